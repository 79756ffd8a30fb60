//! Legal moves. Each enemy piece that aims at the King has one path to him, which gives the masks
//! for check and pins. A rider that gets off is never pinned, as its mount stays in the way.

use super::reach::{reach, steps};
use super::{Horseman, Mount};
use crate::rules::base::pawns::EN_PASSANT;
use crate::rules::base::{attacks, castling, pawns};
use crate::rules::games::chess::Role;
use crate::rules::{Bitboard, Move, MoveList, Position, Square};

/// What the safety of the King asks of his other pieces.
struct Guard {
    king: Square,
    /// Where a move must end to answer every check.
    targets: Bitboard,
    /// The enemy pieces with exactly one obstacle on their path, and those obstacles.
    pinners: Bitboard,
    pinned: Bitboard,
}

impl Horseman {
    pub(super) fn add_moves(&self, moves: &mut MoveList) {
        let guard = self.guard();
        self.add_king_moves(guard.king, moves);
        if guard.targets == Bitboard::FULL {
            self.add_castlings(guard.king, moves);
        }
        self.add_others(&guard, Bitboard::FULL, moves);
    }

    /// Adds the legal captures and promotions, among some other legal moves.
    pub fn add_captures(&self, moves: &mut MoveList) {
        let (guard, prey) = (self.guard(), self.held(!self.state.turn));
        if (self.targets(Role::King, self.mounts.at(guard.king), guard.king) & prey).any() {
            self.add_king_moves(guard.king, moves);
        }
        self.add_others(&guard, prey, moves);
    }

    /// Adds the moves of all but the King that end on a `wanted` square, promote or take en passant.
    #[inline(always)]
    fn add_others(&self, guard: &Guard, wanted: Bitboard, moves: &mut MoveList) {
        let us = self.state.turn;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::Pawn] {
            let wanted = if role == Role::Pawn { wanted | Bitboard::rank(us, 8) } else { wanted };
            for from in self.pieces.pieces(us, role) {
                let mount = self.mounts.at(from);
                let targets = self.targets(role, mount, from) & self.allowed(guard, from) & wanted;
                self.add_each(role, from, targets, 0, moves);
                if mount.is_some() {
                    let on_foot = self.targets(role, None, from) & guard.targets & wanted;
                    self.add_each(role, from, on_foot, 1, moves);
                }
            }
        }
        if let Some(crossed) = self.state.en_passant {
            moves.extend(self.en_passant_moves(crossed));
        }
    }

    #[inline]
    fn guard(&self) -> Guard {
        let (king, empty) = (self.pieces.king(self.state.turn), Bitboard::EMPTY);
        let mut guard = Guard { king, targets: Bitboard::FULL, pinners: empty, pinned: empty };
        for enemy in self.aiming_at(king, !self.state.turn) {
            let path = self.path(enemy, king);
            let obstacles = path & self.occupied();
            if obstacles.is_empty() {
                guard.targets &= path | enemy.bit();
            } else if !obstacles.several() {
                guard.pinners |= enemy.bit();
                guard.pinned |= obstacles;
            }
        }
        guard
    }

    /// Where a move that empties `from` may end. Bent paths cross, so it may have several pins.
    #[inline]
    fn allowed(&self, guard: &Guard, from: Square) -> Bitboard {
        if !guard.pinned.has(from) {
            return guard.targets;
        }
        let paths =
            guard.pinners.into_iter().map(|enemy| self.path(enemy, guard.king) | enemy.bit());
        paths.filter(|path| path.has(from)).fold(guard.targets, |all, path| all & path)
    }

    /// Where a piece can go on this mount or on foot, whatever that does to its King.
    #[inline]
    pub(super) fn targets(&self, role: Role, mount: Option<Mount>, from: Square) -> Bitboard {
        let (us, occupied) = (self.state.turn, self.occupied());
        let enemies = self.held(!us);
        // Only a piece on foot may end on an empty mount that it can ride.
        let open = if mount.is_some() { !occupied } else { !(self.pieces.occupied() | enemies) };
        let attacked = reach(role, mount, us, from, occupied);
        if role != Role::Pawn {
            return attacked & (open | enemies);
        }
        steps(mount, us, from, occupied) & open | attacked & enemies
    }

    /// Adds a move to each target, with `:1` if `part` is 1.
    #[inline]
    fn add_each(
        &self,
        role: Role,
        from: Square,
        targets: Bitboard,
        part: u8,
        moves: &mut MoveList,
    ) {
        for to in targets {
            let mv = Move::new(from, to).with_part(part);
            if role == Role::Pawn && pawns::promotes(self.state.turn, to) {
                moves.extend(Role::PROMOTIONS.map(|role| mv.with_letter(role.letter())));
            } else {
                moves.push(mv);
            }
        }
    }

    fn add_king_moves(&self, king: Square, moves: &mut MoveList) {
        let (them, occupied) = (!self.state.turn, self.occupied());
        let safe = |squares: Bitboard, occupied: Bitboard| -> Bitboard {
            squares.into_iter().filter(|&to| !self.is_attacked(to, them, occupied)).collect()
        };
        let mount = self.mounts.at(king);
        let reached = safe(self.targets(Role::King, mount, king), occupied ^ king.bit());
        // Every square that he crosses is a target too, so it has just been tested.
        let crosses_safely = |&to: &Square| (attacks::between(king, to) & !reached).is_empty();
        moves.extend(reached.into_iter().filter(crosses_safely).map(|to| Move::new(king, to)));
        if mount.is_some() {
            let on_foot = safe(self.targets(Role::King, None, king), occupied);
            self.add_each(Role::King, king, on_foot, 1, moves);
        }
    }

    fn add_castlings(&self, king: Square, moves: &mut MoveList) {
        let (us, without_king) = (self.state.turn, self.occupied() ^ king.bit());
        for castle in castling::open(us, self.state.castling, without_king) {
            let path = [castle.rook_to, castle.king_to];
            if !path.into_iter().any(|square| self.is_attacked(square, !us, without_king)) {
                moves.push(castle.to_move());
            }
        }
    }

    /// The legal captures en passant. Each is tried, as it empties a square away from its path.
    pub(super) fn en_passant_moves(&self, crossed: Square) -> impl Iterator<Item = Move> {
        let us = self.state.turn;
        let pawns = self.pieces.pieces(us, Role::Pawn);
        let beside = attacks::pawn(!us, crossed) & pawns;
        let from_afar = reach(Role::Pawn, Some(Mount::Charger), !us, crossed, self.occupied())
            & pawns
            & self.mounts.kind(Mount::Charger);
        let taking = move |from| Move::new(from, crossed).with_tag(EN_PASSANT);
        let getting_off =
            (beside & self.mounts.all()).into_iter().map(move |from| taking(from).with_part(1));
        let all = (beside | from_afar).into_iter().map(taking).chain(getting_off);
        all.filter(|&mv| self.keeps_king_safe(mv))
    }

    /// Tries a move on a copy. Kept out of line, since `play` comes back here after a double step.
    #[inline(never)]
    fn keeps_king_safe(&self, mv: Move) -> bool {
        !self.play(mv).is_checked(self.state.turn)
    }
}
