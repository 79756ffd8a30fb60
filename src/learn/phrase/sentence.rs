//! Any move in one plain sentence.

use crate::learn::theme::movers;
use crate::learn::{Fate, aftermath};
use crate::rules::base::{Form, Role};
use crate::rules::describe::{Badge, EffectKind, Figure, Intent, Pick, Series, Spot};
use crate::rules::{AnyPosition, Move, Reason, Square};

/// The most figures that are named one by one.
const MOST_NAMED: usize = 3;

/// A legal move or a null move, as in "White's Bishop carries the Queen to c3, with check."
pub fn sentence(position: &AnyPosition, mv: Move) -> String {
    let us = position.turn();
    if mv == Move::NULL {
        return format!("{us} skips a turn.");
    }
    let deed = if mv == Move::PASS {
        format!("{us} has no move and passes")
    } else if let Some(castle) = position.facts(mv).castle {
        format!("{us} castles {}", if castle.is_short() { "kingside" } else { "queenside" })
    } else {
        let deed = Deed::of(position, mv);
        format!("{us}'s {} {}", deed.subject(), listed(&deed.clauses()))
    };
    format!("{deed}{}.", upshot(&position.after(mv)))
}

/// Check, or the end of the game.
fn upshot(after: &AnyPosition) -> String {
    if !after.moves().is_empty() {
        return if after.in_check() { ", with check" } else { "" }.to_owned();
    }
    let ending = after.ending();
    match (ending.reason, ending.winner) {
        (Reason::Checkmate, _) => ", with checkmate".to_owned(),
        (_, Some(winner)) => format!(", which wins for {winner}"),
        (reason, None) => format!(", with {}", reason.words()),
    }
}

/// "a", "a and b" or "a, b and c".
fn listed(words: &[String]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => words.concat(),
    }
}

/// A King is the King, whatever he moves as.
fn title(figure: &Figure) -> &'static str {
    if figure.badges.contains(&Badge::Royal) { Role::King.name() } else { figure.name }
}

/// Figures, given bottom first, as "the Rook and Bishop" or "4 pieces".
fn in_words(figures: &[Figure]) -> String {
    let titles: Vec<String> = figures.iter().rev().map(|figure| title(figure).to_owned()).collect();
    let repeats = (1..titles.len()).any(|i| titles[..i].contains(&titles[i]));
    if repeats || titles.len() > MOST_NAMED {
        format!("{} pieces", titles.len())
    } else {
        format!("the {}", listed(&titles))
    }
}

/// A move that is made by a figure.
struct Deed<'a> {
    position: &'a AnyPosition,
    mv: Move,
    picks: Series,
    /// What moves, bottom first.
    pile: Vec<Figure>,
    fates: Vec<Fate>,
}

impl Deed<'_> {
    fn of(position: &AnyPosition, mv: Move) -> Deed<'_> {
        let (picks, pile) = (position.picks(mv).swap_remove(0), movers(position, mv));
        Deed { position, mv, picks, pile, fates: aftermath(position, mv) }
    }

    fn standing(&self, square: Square) -> Vec<Figure> {
        self.position.figures().from(square.into()).to_vec()
    }

    /// Whether the pile is pieces on pieces, and not a rider on a mount.
    fn is_stack(pile: &[Figure]) -> bool {
        pile.len() > 1 && pile[0].role.is_some()
    }

    /// The game's own name for a rider with his mount.
    fn pair_name(&self, pile: &[Figure]) -> Option<&'static str> {
        self.position.pile_name(pile).filter(|_| !Deed::is_stack(pile))
    }

    fn subject(&self) -> &'static str {
        let top = self.pile.last().expect("a move starts at a figure");
        match self.pair_name(&self.pile) {
            Some(name) => name,
            None if self.position.is_choosing() && !top.badges.contains(&Badge::Royal) => "piece",
            None => title(top),
        }
    }

    fn clauses(&self) -> Vec<String> {
        let Some((to, intent)) = self.picks[1].target() else {
            let new = self.picks[1].outcome().expect("a transformation gives a figure");
            return vec![format!("on {} becomes {}", self.mv.from(), new.a_name())];
        };
        let first = [self.departure(), self.arrival(to, intent), self.capture(), self.wounds()];
        first.into_iter().chain([self.getting_off(intent), self.promotion()]).flatten().collect()
    }

    fn departure(&self) -> Option<String> {
        let Spot { height, .. } = self.picks[0].spot().filter(|spot| spot.height > 0)?;
        let from = self.mv.from();
        Some(format!("leaves {} on {from}", in_words(&self.standing(from)[..height])))
    }

    /// `None` where a capture or a hit says where it goes.
    fn arrival(&self, to: Square, intent: Intent) -> Option<String> {
        let there = self.standing(to);
        let load = Deed::is_stack(&self.pile).then(|| in_words(&self.pile[..self.pile.len() - 1]));
        let top = there.last().map_or("", title);
        Some(match (intent, load) {
            _ if self.mv.form() == Form::Drop => format!("comes in on {to}"),
            (Intent::Mount, _) => format!("mounts the {} on {to}", there.first()?.name),
            (Intent::PickUp, _) => format!("picks up the {top} on {to}"),
            (Intent::Stack, Some(load)) => format!("carries {load} onto the {top} on {to}"),
            (Intent::Stack, None) => format!("climbs onto the {top} on {to}"),
            (_, Some(load)) => format!("carries {load} to {to}"),
            _ if self.fates.iter().any(|fate| fate.square == to) => return None,
            _ if self.departure().is_some() => format!("goes to {to}"),
            _ if self.pile.len() > 1 && self.pair_name(&self.pile).is_none() => {
                format!("rides the {} from {} to {to}", self.pile[0].name, self.mv.from())
            }
            _ => format!("goes from {} to {to}", self.mv.from()),
        })
    }

    /// Where the victims stand, unless the clause before has just said so.
    fn whereabouts(&self, square: Square, is_said: bool) -> String {
        match square == self.mv.to() {
            true if is_said => "there".to_owned(),
            true => format!("on {square}"),
            false => format!("on {square} en passant"),
        }
    }

    fn capture(&self) -> Option<String> {
        let lost = self.fates.iter().filter(|fate| fate.after.is_none());
        let lost: Vec<Figure> = lost.map(|fate| fate.before.clone()).collect();
        let square = self.fates.first().filter(|_| !lost.is_empty())?.square;
        let words = self.pair_name(&lost).map_or_else(|| in_words(&lost), |it| format!("the {it}"));
        Some(format!("takes {words} {}", self.whereabouts(square, Deed::is_stack(&self.pile))))
    }

    fn wounds(&self) -> Option<String> {
        let wounded: Vec<&Fate> = self.fates.iter().filter(|fate| fate.after.is_some()).collect();
        let place = self.whereabouts(wounded.first()?.square, wounded.len() < self.fates.len());
        let figures: Vec<Figure> = wounded.iter().rev().map(|fate| fate.before.clone()).collect();
        Some(match wounded[..] {
            [Fate { after: Some(left), .. }] => {
                format!("knocks {} {place} down to {}", in_words(&figures), left.a_name())
            }
            _ => format!("wounds {} {place}", in_words(&figures)),
        })
    }

    /// What becomes of a rider who ends the move off his mount.
    fn getting_off(&self, intent: Intent) -> Option<String> {
        let off = self.mv.off()?;
        let is_thrown = self.mv.form() == Form::Travel && intent == Intent::Mount;
        let rider =
            if is_thrown { self.standing(self.mv.to()).pop() } else { self.pile.last().cloned() }?;
        let landed = self.position.after(self.mv).figures().from(off.into()).last()?.clone();
        let new = (landed.role != rider.role).then(|| landed.a_name());
        if self.mv.form() == Form::Detach {
            return Some(format!("becomes {}", new?));
        }
        let verb = if is_thrown { "throws" } else { "lets" };
        let new = new.map(|new| format!(" as {new}")).unwrap_or_default();
        Some(format!("{verb} the {} off onto {off}{new}", rider.name))
    }

    fn promotion(&self) -> Option<String> {
        let new =
            self.mv.letter().and(self.picks.get(2)).and_then(Pick::outcome).map(Figure::a_name);
        let effects = self.position.beats(self.mv).concat();
        let leaves = effects.iter().find(|effect| effect.kind == EffectKind::Leave);
        let Some(square) = leaves.and_then(|effect| effect.change.square()) else {
            let is_pawn = self.position.pile_role(&self.pile) == Some(Role::Pawn);
            return Some(format!(
                "{} {}",
                if is_pawn { "is promoted to" } else { "becomes" },
                new?
            ));
        };
        let fate = new.map_or("leaves the board".to_owned(), |new| format!("gives way to {new}"));
        Some(if square == self.mv.to() { fate } else { format!("uncovers a Pawn that {fate}") })
    }
}
