//! What a move looks like, and what is said about it.

use super::Piece::*;
use super::{Piece, Trojan};
use crate::rules::base::castling::Castle;
use crate::rules::base::{Form, attacks, pawns};
use crate::rules::describe::{Beat, Change, EffectKind, Place, Route, Script, Spot, with_article};
use crate::rules::{Color, Explain, Move, Position, Square};

struct Scene<'a> {
    position: &'a Trojan,
    us: Color,
    script: Script,
    /// Where a Pawn becomes a Prince by getting off.
    new_prince: Option<Square>,
}

pub fn of(position: &Trojan, mv: Move) -> Vec<Beat> {
    let (us, mover) = (position.state.turn, position.mover(mv));
    let new_prince = mv.off().filter(|&off| position.play(mv).board.kind(Prince).has(off));
    let mut scene = Scene { position, us, script: Script::new(position.figures()), new_prince };
    let own = position.board.piece_at(mv.to()).filter(|&(color, _)| color == us);
    match (mv.form(), Castle::of(mv), own) {
        (Form::Drop, ..) => scene.bring_spare(mv.to()),
        (Form::Detach, ..) => scene.detach(EffectKind::GetOff, mover, mv),
        (_, Some(castle), _) => _ = scene.script.castle(us, castle),
        (.., Some((_, rider))) if mover == Horse => scene.scoop_up(rider, mv),
        (.., Some((_, horse))) => scene.mount(mover, horse, mv),
        _ => scene.travel(mover, mv),
    }
    if let Some(square) = new_prince {
        scene.script.then();
        scene.show_as(square, Prince);
    }
    scene.script.finish()
}

fn saddle(square: Square) -> Spot {
    Spot::from(square).at_height(1)
}

impl Scene<'_> {
    fn name(&self, piece: Piece) -> &'static str {
        self.position.name(piece)
    }

    /// Gives the figure at `at` the look of `piece`, if it has another.
    fn show_as(&mut self, at: impl Into<Spot>, piece: Piece) -> &mut Script {
        self.script.turn(EffectKind::Transform, at, self.position.figure(self.us, piece))
    }

    fn bring_spare(&mut self, to: Square) {
        self.script
            .shift(EffectKind::Enter, Spot::base(Place::Reserve(self.us)), to, Route::Leap)
            .say(format!("{} brings in the spare Horse on {to}", self.us));
    }

    fn travel(&mut self, mover: Piece, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let hops = mover == MountedKing && !attacks::king(from).has(to);
        let route = if hops { Route::Leap } else { Route::between(from, to) };
        if pawns::victim(self.us, mv) != to {
            self.script.en_passant(to, self.us);
        }
        self.script.capture(to, self.us).travel(from, to, route);
        match mv.letter().map(Piece::promoted) {
            Some(Knight) => self.promote_to_knight(to),
            Some(AbsoluteKnight) => {
                let horse = self.script.then().mention(to);
                self.show_as(to, AbsoluteKnight).say(format!("{horse} becomes an Absolute Knight"));
            }
            Some(piece) => _ = self.script.promote(to, self.position.figure(self.us, piece)),
            None => self.detach(EffectKind::GetOff, mover, mv),
        }
    }

    fn promote_to_knight(&mut self, square: Square) {
        let (pawn, figures) =
            (self.script.mention(square), vec![self.position.figure(self.us, Horse)]);
        self.script
            .then()
            .add(EffectKind::Enter, Change::Appear { at: Spot::from(square).in_pile(1), figures })
            .then()
            .shift(EffectKind::ScoopUp, square, saddle(square), Route::Leap)
            .say(format!("{pawn} is promoted to a Knight, with a Horse of his own"));
    }

    fn scoop_up(&mut self, rider: Piece, mv: Move) {
        let to = mv.to();
        self.script
            .shift(EffectKind::Travel, mv.from(), Spot::from(to).in_pile(1), Route::Leap)
            .then()
            .shift(EffectKind::ScoopUp, to, saddle(to), Route::Leap);
        self.seat(
            rider,
            to,
            format!("{}'s Horse picks up the {} on {to}", self.us, self.name(rider)),
        );
    }

    /// A piece on foot gets onto `horse`, which has a rider only if a Queen throws him off.
    fn mount(&mut self, rider: Piece, horse: Piece, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        self.detach(EffectKind::ThrownOff, horse, mv);
        self.script.shift(EffectKind::Mount, from, saddle(to), Route::between(from, to));
        self.seat(
            rider,
            to,
            format!("{}'s {} mounts the Horse on {to}", self.us, self.name(rider)),
        );
    }

    /// Says what a rider who has just come to sit on `square` makes with the Horse, and shows it.
    fn seat(&mut self, rider: Piece, square: Square, deed: String) {
        let pair = with_article(self.name(rider.mounted()));
        self.script.say(format!("{deed}, making {pair}")).then();
        if rider == Prince {
            self.show_as(saddle(square), Pawn).say("A Prince who rides is a Pawn again");
        }
        self.show_as(square, rider.mounted());
    }

    /// The rider of `ridden` leaves it, if the move says so. The Horse is at the move's destination.
    fn detach(&mut self, kind: EffectKind, ridden: Piece, mv: Move) {
        let Some((rider, off)) = ridden.rider().zip(mv.off()) else { return };
        let (horse, name, thrown) = (mv.to(), self.name(rider), kind == EffectKind::ThrownOff);
        self.script.then();
        if self.position.board.kind_at(off) == Some(Horse) {
            let (kind, verb) =
                if thrown { (kind, "is thrown onto") } else { (EffectKind::Mount, "changes to") };
            self.script
                .shift(kind, saddle(horse), saddle(off), Route::Leap)
                .say(format!("{}'s {name} {verb} the Horse on {off}", self.us));
            self.show_as(horse, Horse);
            self.show_as(off, ridden);
            return;
        }
        // A rider thrown onto the Queen's own square stands beside her until she has left it.
        let spot = Spot::from(off).in_pile(self.script.layout().piles(Place::Square(off)).len());
        let verb = if thrown { "is thrown off onto" } else { "gets off on" };
        let sequel = if self.new_prince.is_some() { " and becomes a Prince" } else { "" };
        self.script
            .shift(kind, saddle(horse), spot, Route::Leap)
            .say(format!("{}'s {name} {verb} {off}{sequel}", self.us));
        self.show_as(horse, Horse);
    }
}
