//! Figures, names and picks.

use super::Piece::*;
use super::{Compound, Piece, Trojan, beats, far_ranks, text};
use crate::rules::base::castling::Castle;
use crate::rules::base::{Form, Setup, pawns};
use crate::rules::describe::{Beat, Figure, Intent, Layout, Pick, Place, Series, Spot};
use crate::rules::games::chess::Role;
use crate::rules::notation::Facts;
use crate::rules::{Bitboard, Color, Explain, Move, Square};

impl Trojan {
    /// The lowest figure of a piece: itself, or the Horse if it is a ridden one.
    pub(super) fn figure(&self, color: Color, piece: Piece) -> Figure {
        match piece {
            Pawn => Role::Pawn.figure(color),
            Bishop => Role::Bishop.figure(color),
            Rook => Role::Rook.figure(color),
            Queen => Role::Queen.figure(color),
            King => Role::King.figure(color),
            Prince => Figure::new("prince", "Prince", color),
            AbsoluteKnight => Figure::new("absolute-knight", "Absolute Knight", color),
            MountedKing if self.options.unicorn => Figure::new("unicorn", "Unicorn", color),
            Horse | Knight | MountedKing | MountedQueen => Figure::new("horse", "Horse", color),
        }
    }

    pub(super) fn name(&self, piece: Piece) -> &'static str {
        match piece {
            Knight => "Knight",
            MountedKing if self.options.unicorn => "Royal Unicorn",
            MountedKing => "Royal Knight",
            MountedQueen if self.options.queen == Some(Compound::Chancellor) => "Chancellor",
            MountedQueen => "Archbishop",
            _ => self.figure(Color::White, piece).name,
        }
    }

    /// The piece that makes a move. Only the spare Horse starts on an empty square.
    pub(super) fn mover(&self, mv: Move) -> Piece {
        self.board.kind_at(mv.from()).unwrap_or(Horse)
    }

    fn captures(&self, mv: Move) -> bool {
        self.board.side(!self.state.turn).has(pawns::victim(self.state.turn, mv))
    }

    fn intent(&self, mv: Move) -> Intent {
        match self.board.side(self.state.turn).has(mv.to()) {
            true if self.mover(mv) == Horse => Intent::PickUp,
            true => Intent::Mount,
            false if self.captures(mv) => Intent::Capture,
            false => Intent::Move,
        }
    }

    /// The pick that follows the destination, if the move has one.
    fn last_pick(&self, mv: Move, intent: Intent) -> Option<Pick> {
        let (us, mover) = (self.state.turn, self.mover(mv));
        let outcome = mv.letter().map_or(mover, Piece::promoted);
        let figure = Figure { name: self.name(outcome), ..self.figure(us, outcome) };
        match mv.off() {
            Some(off) => Some(Pick::square(off, Intent::GetOff)),
            None if mover == Pawn => mv.letter().map(|_| Pick::promotion(figure)),
            None if intent != Intent::Move => None,
            None if mover == Horse => (self.options.absolute_knight && far_ranks(us).has(mv.to()))
                .then(|| Pick::becoming("Arrive as", figure)),
            None => mover.rider().map(|_| Pick::StayOn),
        }
    }

    fn getting_off(&self, from: Square, rider: Piece, off: Square) -> Series {
        let name = format!("{} alone", self.name(rider));
        let intent = if self.board.occupied().has(off) { Intent::Mount } else { Intent::GetOff };
        vec![Pick::figure(Spot::from(from).at_height(1), name), Pick::square(off, intent)]
    }
}

impl Explain for Trojan {
    fn setup(&self) -> Setup {
        let mut setup = Setup::of(&self.state, |square| {
            let piece = self.board.piece_at(square);
            piece.map(|(color, piece)| text::cell(color, piece)).unwrap_or_default()
        });
        if self.options.extra_horse {
            let unused = Color::ALL.into_iter().filter(|&color| self.spares[color]);
            setup.extra.push(unused.map(|color| color.letter('h')).collect());
        }
        setup
    }

    fn figures(&self) -> Layout<Figure> {
        let mut layout = Layout::of_squares(|square| {
            let Some((color, piece)) = self.board.piece_at(square) else { return Vec::new() };
            [piece].into_iter().chain(piece.rider()).map(|part| self.figure(color, part)).collect()
        });
        for color in Color::ALL.into_iter().filter(|&color| self.spares[color]) {
            layout.push(Place::Reserve(color), vec![self.figure(color, Horse)]);
        }
        layout
    }

    fn beats(&self, mv: Move) -> Vec<Beat> {
        beats::of(self, mv)
    }

    fn picks(&self, mv: Move) -> Vec<Series> {
        let mover = self.mover(mv);
        let piece = match (mv.form(), mover.rider().zip(mv.off())) {
            (Form::Detach, Some((rider, off))) => {
                return vec![self.getting_off(mv.from(), rider, off)];
            }
            (Form::Drop, _) => {
                let spare =
                    Pick::figure(Spot::base(Place::Reserve(self.state.turn)), "Spare Horse");
                return vec![vec![spare, Pick::square(mv.to(), Intent::Move)]];
            }
            _ => Pick::figure(mv.from(), self.name(mover)),
        };
        if let Some(castle) = Castle::of(mv) {
            return Pick::castling(piece, castle);
        }
        let intent = self.intent(mv);
        let mut series = vec![piece, Pick::square(mv.to(), intent)];
        series.extend(self.last_pick(mv, intent));
        vec![series]
    }

    fn facts(&self, mv: Move) -> Facts {
        Facts { piece: self.mover(mv).letter(), capture: self.captures(mv), castle: Castle::of(mv) }
    }

    fn attacks(&self, color: Color) -> Bitboard {
        let occupied = self.board.occupied();
        Square::all().filter(|&square| self.attackers(square, color, occupied).any()).collect()
    }

    fn royals(&self, color: Color) -> Bitboard {
        self.kings(color)
    }

    fn pile_name(&self, pile: &[Figure]) -> Option<&'static str> {
        let [_, top] = pile else { return None };
        Some(self.name(match top.role? {
            Role::King => MountedKing,
            Role::Queen => MountedQueen,
            _ => Knight,
        }))
    }

    fn pile_role(&self, pile: &[Figure]) -> Option<Role> {
        match pile {
            [alone] => alone.role,
            _ => (pile.last()?.role == Some(Role::Pawn)).then_some(Role::Knight),
        }
    }

    fn status(&self) -> Vec<String> {
        let line = |color: Color| match (self.spares[color], self.may_use_spare(color)) {
            (false, _) => format!("{color} has used the spare Horse"),
            (true, false) => format!("{color} has a spare Horse"),
            (true, true) => format!("{color} may bring in the spare Horse"),
        };
        Color::ALL.into_iter().filter(|_| self.options.extra_horse).map(line).collect()
    }
}
