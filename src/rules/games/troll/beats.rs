//! What a move does to the figures: the blow, the wounds, a promotion, then the healing.

use std::array;

use super::explain::spot_in;
use super::{Piece, Slot, Troll, castle_of, is_en_passant, slot_of};
use crate::rules::base::{Form, attacks};
use crate::rules::describe::{Beat, EffectKind, Place, Route, Script, Spot};
use crate::rules::{Bitboard, Explain, Move, Square};

pub fn of(position: &Troll, mv: Move) -> Vec<Beat> {
    let crowds = array::from_fn(|i| position.crowd(Square::new(i as u8)));
    let mut scene = CrowdScript { position, script: Script::new(position.figures()), crowds };
    match (mv.form(), castle_of(mv)) {
        (Form::Transform, _) => scene.choose(mv),
        (Form::Travel, None) => {
            scene.remove(mv);
            scene.travel(mv);
            scene.wound(mv);
            scene.promote(mv);
            scene.heal(position.target(mv).into_iter().collect());
        }
        (_, castle) => {
            if let Some(castle) = castle {
                scene.script.castle(position.state.turn, castle);
            }
            scene.heal(Bitboard::EMPTY);
        }
    }
    scene.script.finish()
}

/// A script that knows which piece each figure is, and so can keep every crowd in text order.
struct CrowdScript<'a> {
    position: &'a Troll,
    script: Script,
    crowds: [Vec<Piece>; 64],
}

impl CrowdScript<'_> {
    fn name(&self, piece: Piece) -> &'static str {
        self.position.figure(piece).name
    }

    /// What a sentence calls a piece: a King is the King, whatever he moves as.
    fn title(&self, piece: Piece) -> &'static str {
        if piece.is_king() { "King" } else { self.name(piece) }
    }

    /// As in "White's Bishop on g8".
    fn mention(&self, piece: Piece) -> String {
        format!("{}'s {} on {}", piece.color(), self.title(piece), piece.square())
    }

    /// What a piece has become, as in "an Alfil".
    fn become_words(&self, piece: Piece) -> String {
        match piece.slot() {
            Slot::Unchosen => "level 3".to_owned(),
            Slot::King => "full strength".to_owned(),
            _ => self.position.figure(piece).a_name(),
        }
    }

    /// What a piece is in full health. A position does not keep the kind of one of level 3.
    fn whole_words(&self, piece: Piece) -> String {
        let a_name = |slot| self.position.figure(piece.as_slot(slot)).a_name();
        match piece.whole().slot() {
            Slot::Unchosen => format!("{} or {}", a_name(Slot::Knight), a_name(Slot::Bishop)),
            slot => a_name(slot),
        }
    }

    /// Takes a piece out of its crowd, and gives where it stood.
    fn lift(&mut self, piece: Piece) -> Spot {
        let crowd = &mut self.crowds[piece.square().index()];
        let spot = spot_in(crowd, piece);
        crowd.remove(spot.pile);
        spot
    }

    /// Puts a piece into its crowd, and gives where it belongs.
    fn set(&mut self, piece: Piece) -> Spot {
        let crowd = &mut self.crowds[piece.square().index()];
        let pile = crowd.partition_point(|&other| other < piece);
        crowd.insert(pile, piece);
        Spot::from(piece.square()).in_pile(pile)
    }

    /// Turns a piece into another on the same square, which then finds its place in the crowd.
    fn turn(&mut self, kind: EffectKind, before: Piece, after: Piece, sentence: Option<String>) {
        let (from, to) = (self.lift(before), self.set(after));
        self.script.turn(kind, from, self.position.figure(after));
        if let Some(sentence) = sentence {
            self.script.say(sentence);
        }
        if from != to {
            self.script.shift(EffectKind::Regroup, from, to, Route::Leap);
        }
    }

    fn choose(&mut self, mv: Move) {
        let piece = self.position.mover(mv);
        let chosen = piece.as_slot(slot_of(mv).expect("a choice names a kind"));
        let title = if piece.is_king() { "King" } else { "piece" };
        let (us, kind) = (piece.color(), self.become_words(chosen));
        let sentence = format!("{us}'s {title} on {} becomes {kind}", mv.to());
        self.turn(EffectKind::Transform, piece, chosen, Some(sentence));
    }

    fn remove(&mut self, mv: Move) {
        let (position, us) = (self.position, self.position.state.turn);
        for (piece, _) in position.victims(mv).filter(|(_, left)| left.is_none()) {
            let (spot, victim) = (self.lift(piece), self.mention(piece));
            self.script.capture(spot, us);
            if is_en_passant(mv) {
                self.script.say(format!("{victim} is taken en passant"));
            } else if piece.is_king() {
                self.script.say(format!("{victim} is removed"));
            } else if piece.is_wounded() {
                let once = self.whole_words(piece);
                self.script.say(format!("{victim}, once {once}, is removed for good"));
            }
            let tray = Spot::base(Place::Tray(us));
            self.script.turn(EffectKind::Captured, tray, position.figure(piece.whole()));
        }
    }

    fn travel(&mut self, mv: Move) {
        let (position, from, to) = (self.position, mv.from(), mv.to());
        let piece = position.mover(mv);
        let (start, end) = (self.lift(piece), self.set(piece.on(to)));
        let unblockable = position.armies[piece.color()].reach(piece, Bitboard::FULL);
        let leaps = (unblockable & !attacks::king(from)).has(to);
        let crowded = !self.crowds[from.index()].is_empty() || self.crowds[to.index()].len() > 1;
        let route = if leaps || crowded { Route::Leap } else { Route::Slide };
        self.script.shift(EffectKind::Travel, start, end, route);
    }

    fn wound(&mut self, mv: Move) {
        let victims = self.position.victims(mv);
        let wounds: Vec<_> = victims.filter_map(|(piece, left)| Some((piece, left?))).collect();
        let Some((&(first, left), others)) = wounds.split_first() else { return };
        let more = match *others {
            [] => String::new(),
            [(piece, left)] => {
                format!(" and the {} down to {}", self.title(piece), self.become_words(left))
            }
            _ => format!(" and wounds {} more", others.len()),
        };
        let (us, attacker) = (self.position.state.turn, self.title(self.position.mover(mv)));
        let (victim, left) = (self.mention(first), self.become_words(left));
        let mut sentence = Some(format!("{us}'s {attacker} knocks {victim} down to {left}{more}"));
        self.script.then();
        for (piece, left) in wounds {
            self.turn(EffectKind::Wounded, piece, left, sentence.take());
        }
    }

    fn promote(&mut self, mv: Move) {
        let Some(slot) = slot_of(mv) else { return };
        let pawn = self.position.mover(mv).on(mv.to());
        let promoted = pawn.promoted(slot);
        let outcome = if pawn.is_king() {
            "back to full strength".to_owned()
        } else {
            format!("to {}", self.position.figure(promoted).a_name())
        };
        let sentence = format!("{} is promoted {outcome}", self.mention(pawn));
        self.script.then();
        self.turn(EffectKind::Transform, pawn, promoted, Some(sentence));
    }

    /// All heal in one beat, under one sentence.
    fn heal(&mut self, hit: Bitboard) {
        let them = !self.position.state.turn;
        let pieces: Vec<Piece> = self.position.troops[them].healing(hit).collect();
        let heals = |piece: Piece| {
            format!("{} heals to {}", self.mention(piece), self.become_words(piece.healed()))
        };
        let mut sentence = match pieces[..] {
            [] => return,
            [piece] => Some(heals(piece)),
            [one, two] => {
                let (title, healed) = (self.title(two), self.become_words(two.healed()));
                Some(format!("{}, and the {title} on {} to {healed}", heals(one), two.square()))
            }
            _ => Some(format!("{} of {them}'s pieces heal one level", pieces.len())),
        };
        self.script.then();
        for piece in pieces {
            self.turn(EffectKind::Heal, piece, piece.healed(), sentence.take());
        }
    }
}
