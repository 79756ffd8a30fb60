//! Writes a move's beats.

use super::{Beat, Change, Effect, EffectKind, Figure, Layout, Place, Route, Spot};
use crate::rules::base::castling::Castle;
use crate::rules::base::pawns;
use crate::rules::{Color, Square};

/// Collects effects while it acts them out, so that each one sees the figures as the last left them.
pub struct Script {
    layout: Layout<Figure>,
    beats: Vec<Beat>,
}

impl Script {
    pub fn new(before: Layout<Figure>) -> Script {
        Script { layout: before, beats: vec![Beat::new()] }
    }

    /// The figures as they stand after the effects so far.
    pub fn layout(&self) -> &Layout<Figure> {
        &self.layout
    }

    /// Whose the figure at `at` is, what and where, to start a sentence: "White's Bishop on g8".
    pub fn mention(&self, at: impl Into<Spot>) -> String {
        let at = at.into();
        let figure = &self.layout.from(at)[0];
        let whose = figure.owner.map_or("The".to_owned(), |owner| format!("{owner}'s"));
        let square = at.place.square().map(|square| format!(" on {square}")).unwrap_or_default();
        format!("{whose} {}{square}", figure.name)
    }

    /// Starts the next beat.
    pub fn then(&mut self) -> &mut Script {
        self.beats.push(Beat::new());
        self
    }

    pub fn add(&mut self, kind: EffectKind, change: Change) -> &mut Script {
        change.apply(&mut self.layout);
        if let Some(beat) = self.beats.last_mut() {
            beat.push(Effect { kind, change, sentence: None });
        }
        self
    }

    /// Gives the last effect its sentence.
    pub fn say(&mut self, sentence: impl Into<String>) -> &mut Script {
        if let Some(effect) = self.beats.iter_mut().flatten().last() {
            effect.sentence = Some(sentence.into());
        }
        self
    }

    pub fn shift(
        &mut self,
        kind: EffectKind,
        from: impl Into<Spot>,
        to: impl Into<Spot>,
        route: Route,
    ) -> &mut Script {
        self.add(kind, Change::Shift { from: from.into(), to: to.into(), route })
    }

    /// Moves a square's pile to an empty square.
    pub fn travel(&mut self, from: Square, to: Square, route: Route) -> &mut Script {
        self.shift(EffectKind::Travel, from, to, route)
    }

    /// Sends the figure at `victim`, with what it carries, to the captor's tray, if there is one.
    pub fn capture(&mut self, victim: impl Into<Spot>, captor: Color) -> &mut Script {
        let victim = victim.into();
        if self.layout.from(victim).is_empty() {
            return self;
        }
        self.shift(EffectKind::Captured, victim, Spot::base(Place::Tray(captor)), Route::Leap)
    }

    /// Captures the Pawn that has just crossed the square `crossed`.
    pub fn en_passant(&mut self, crossed: Square, captor: Color) -> &mut Script {
        let victim = pawns::passed(captor, crossed);
        let sentence = format!("{}'s Pawn on {victim} is taken en passant", !captor);
        self.capture(victim, captor).say(sentence)
    }

    /// Turns the figure at `at` into another, unless it is that already.
    pub fn turn(&mut self, kind: EffectKind, at: impl Into<Spot>, after: Figure) -> &mut Script {
        let at = at.into();
        let before = self.layout.from(at)[0].clone();
        if before == after { self } else { self.add(kind, Change::Become { at, before, after }) }
    }

    /// Promotes the Pawn at `at`, in a beat of its own.
    pub fn promote(&mut self, at: impl Into<Spot>, after: Figure) -> &mut Script {
        let at = at.into();
        let sentence = format!("{} is promoted to {}", self.mention(at), after.a_name());
        self.then().turn(EffectKind::Transform, at, after).say(sentence)
    }

    pub fn castle(&mut self, color: Color, castle: Castle) -> &mut Script {
        let wing = if castle.is_short() { "kingside" } else { "queenside" };
        self.travel(castle.king, castle.king_to, Route::Slide)
            .say(format!("{color} castles {wing}"))
            .then()
            .travel(castle.rook, castle.rook_to, Route::Leap)
    }

    pub fn finish(mut self) -> Vec<Beat> {
        self.beats.retain(|beat| !beat.is_empty());
        self.beats
    }
}
