//! The game's description and set-ups, and position text in both directions.

use super::{Horseman, Mount, Mounts};
use crate::rules::base::{Board, Setup, castling, pawns};
use crate::rules::games::chess::Role;
use crate::rules::{
    Choice, Color, Game, GameInfo, GameOption, OptionKind, PositionError, Spec, Square,
};

fn setups() -> Vec<Choice> {
    let draws = vec!["rush-heads".to_owned(), "rush-tails".to_owned()];
    vec![
        Choice::new("standard", "Standard: the Pawns ride"),
        Choice::new("equestrian", "Equestrian: the back rank rides"),
        Choice::new("rush-heads", "Rush: Jumpers on light squares"),
        Choice::new("rush-tails", "Rush: Jumpers on dark squares"),
        Choice { draws, ..Choice::new("rush", "Rush: toss a coin") },
    ]
}

impl Game for Horseman {
    const INFO: &'static GameInfo = &GameInfo {
        id: "horseman",
        name: "Horseman's Chess",
        inventor: "Frank MacCrory",
        pitch: "On foot, no piece goes more than two squares. \
                Mount a Jumper to leap, or a Charger to cross the board.",
        tagline: "Ride Jumpers and Chargers",
        emblems: &["jumper", "charger"],
        showcase: "8/8/2(rc)1k3/1j4(nj)1/3(PJ)1C2/1(NC)1K2(QJ)1/8/8 w - - 0 1",
        letters: "KQRBNPVX",
        options: &[GameOption {
            key: "setup",
            title: "Set-up",
            about: "Where the mounts start; in Rush they wait in the middle for either side.",
            kind: OptionKind::one_of(setups),
        }],
    };

    fn start_text(spec: &Spec) -> String {
        const PIECES: &str = "rnbqkbnr";
        const PAWNS: &str = "pppppppp";
        let (pieces, pawns, middle) = match spec.value("setup").as_str() {
            "standard" => (PIECES, "(pc)(pc)(pj)(pj)(pj)(pj)(pc)(pc)", "8/8"),
            "equestrian" => ("(rj)(nj)(bj)(qj)(kj)(bj)(nj)(rj)", PAWNS, "8/8"),
            "rush-tails" => (PIECES, PAWNS, "JCJCJCJC/CJCJCJCJ"),
            _ => (PIECES, PAWNS, "CJCJCJCJ/JCJCJCJC"),
        };
        let white = format!("{pawns}/{pieces}").to_uppercase();
        format!("{pieces}/{pawns}/8/{middle}/8/{white} w KQkq - 0 1")
    }

    fn from_setup(spec: &Spec, setup: &Setup) -> Result<Horseman, PositionError> {
        let mounts = Mounts::empty(spec.value("setup").starts_with("rush"));
        let mut position = Horseman { pieces: Board::empty(), mounts, state: setup.state() };
        setup.read_cells(|square, text| position.read_cell(square, text))?;
        let (us, pieces) = (setup.turn, position.pieces);
        for color in Color::ALL {
            PositionError::unless_one_king(color, pieces.pieces(color, Role::King))?;
        }
        position.state.castling =
            castling::parse(&setup.castling, |color, castle| pieces.is_in_place(color, castle))?;
        if position.is_checked(!us) {
            return Err(PositionError::opposite_check(us));
        }
        if let Some(crossed) = setup.crossed_square(&setup.en_passant)?
            && pieces.pieces(!us, Role::Pawn).has(pawns::passed(us, crossed))
            && !position.occupied().has(crossed)
            // The Pawn may have left its mount where it started, but nothing else can be there.
            && !(pieces.occupied() | position.held(us)).has(crossed.up(us.forward()))
        {
            position.offer_en_passant(crossed);
        }
        Ok(position)
    }
}

impl Horseman {
    fn read_cell(&mut self, square: Square, text: &str) -> Result<(), String> {
        let letters: Vec<char> = text.chars().collect();
        let color = Color::of_letter(letters[0]);
        let role = Role::from_letter(letters[0]);
        let mount = Mount::from_letter(letters[letters.len() - 1]);
        if usize::from(role.is_some()) + usize::from(mount.is_some()) != letters.len() {
            return Err("a square holds a piece (K Q R B N P), a mount (J C), \
                        or a piece and then its mount, as in (RJ)"
                .into());
        }
        if letters.iter().any(|&letter| Color::of_letter(letter) != color) {
            return Err("a mount is written in its rider's case; \
                        no piece rides the other side's mount"
                .into());
        }
        if role.is_none() && color == Color::Black && self.mounts.are_neutral() {
            return Err("in a rush set-up every mount is neutral, \
                        and an empty one is written in upper case"
                .into());
        }
        if role == Some(Role::Pawn) {
            pawns::unless_promoted(color, square)?;
        }
        if let Some(role) = role {
            self.pieces.put(square, color, role);
        }
        if let Some(mount) = mount {
            self.mounts.put(square, color, mount);
        }
        Ok(())
    }

    /// A square's text, without its brackets.
    pub(super) fn cell(&self, square: Square) -> String {
        let color = if self.held(Color::Black).has(square) { Color::Black } else { Color::White };
        let letters = [
            self.pieces.kind_at(square).map(Role::letter),
            self.mounts.at(square).map(Mount::letter),
        ];
        letters.into_iter().flatten().map(|letter| color.letter(letter)).collect()
    }
}
