//! A position of any game.

use std::fmt;
use std::ops::Deref;

use super::base::Setup;
use super::games::with_games;
use super::perft::perft;
use super::{
    Bitboard, Color, Explain, Game, GameInfo, Move, Outcome, Position, PositionError, Reason, Spec,
    games,
};

macro_rules! any_position {
    ($($module:ident::$game:ident),* $(,)?) => {
        /// Every game, in the order of menus.
        pub const GAMES: &[&GameInfo] = &[$(games::$module::$game::INFO),*];

        /// A position of any game. It derefs to [`Explain`], and prints as its text.
        #[derive(Clone)]
        pub enum AnyPosition {
            $($game(Box<games::$module::$game>)),*
        }

        impl Deref for AnyPosition {
            type Target = dyn Explain;

            fn deref(&self) -> &(dyn Explain + 'static) {
                match self {
                    $(AnyPosition::$game(position) => position.as_ref()),*
                }
            }
        }

        impl AnyPosition {
            /// Reads position text, or with `None` gives the starting position.
            pub fn new(spec: &Spec, text: Option<&str>) -> Result<AnyPosition, PositionError> {
                $(if spec.game().id == games::$module::$game::INFO.id {
                    return read(spec, text).map(AnyPosition::$game);
                })*
                unreachable!("a spec names a game of the list")
            }

            /// The position after a legal move, or after a null move that is allowed.
            pub fn after(&self, mv: Move) -> AnyPosition {
                if mv == Move::NULL {
                    return self.turn_passed();
                }
                match self {
                    $(AnyPosition::$game(position) => AnyPosition::$game(position.play(mv).into())),*
                }
            }

            /// The same pieces with the other side to move, to show where that side could go.
            pub fn turn_passed(&self) -> AnyPosition {
                match self {
                    $(AnyPosition::$game(position) => {
                        AnyPosition::$game(position.with_turn_passed().into())
                    })*
                }
            }

            /// The number of move sequences of this length.
            pub fn perft(&self, depth: u32) -> u64 {
                match self {
                    $(AnyPosition::$game(position) => perft(position.as_ref(), depth)),*
                }
            }
        }
    };
}

with_games!(any_position);

fn read<G: Game>(spec: &Spec, text: Option<&str>) -> Result<Box<G>, PositionError> {
    let setup = match text {
        Some(text) => Setup::parse(text, G::EXTRA_FIELDS),
        None => Setup::parse(&G::start_text(spec), G::EXTRA_FIELDS),
    }?;
    G::from_setup(spec, &setup).map(Box::new)
}

impl AnyPosition {
    pub fn start(spec: &Spec) -> AnyPosition {
        AnyPosition::new(spec, None).expect("every game's starting position is valid")
    }

    pub fn turn(&self) -> Color {
        self.state().turn
    }

    /// The result when the time of the side to move runs out.
    pub fn out_of_time(&self) -> Outcome {
        match !self.turn() {
            other if self.wins_on_time(other) => Outcome::win(other, Reason::Time),
            _ => Outcome::draw(Reason::Time),
        }
    }

    /// The royal pieces of both sides that are in check, or that can be taken or hit.
    pub fn endangered(&self) -> Bitboard {
        let of = |color: Color| self.royals(color) & self.attacks(!color);
        of(Color::White) | of(Color::Black)
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
