//! Counts a finished game for its players, and finds their next opponent.

use bevy::prelude::*;

use super::{ActiveGame, GameEvent, Opened};
use crate::app::state::{Phase, Progress, Standing};
use crate::engine::ladder;
use crate::level::Level;
use crate::record::Record;
use crate::rules::{ByColor, Color};
use crate::session::Event;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aftermath>()
        .add_observer(|_: On<Opened>, mut aftermath: ResMut<Aftermath>| *aftermath = default())
        .add_systems(Update, count.in_set(Phase::React));
}

/// What the game that has just ended means for its players.
#[derive(Resource, Default)]
pub struct Aftermath {
    /// Each side's rating before and after, if it changed.
    pub ratings: ByColor<Option<(i32, i32)>>,
    /// The level to play next, after a game against the computer.
    pub next_level: Option<Level>,
}

fn count(
    mut events: MessageReader<GameEvent>,
    game: Res<ActiveGame>,
    (mut progress, mut aftermath): (ResMut<Progress>, ResMut<Aftermath>),
) {
    let endings = events.read().filter(|it| matches!(it, GameEvent::Session(Event::Ended(_))));
    let Some(session) = endings.last().and(game.session()) else { return };
    let (record, Some(verdict)) = (session.record(), session.result()) else { return };
    let (id, has_begun) = (record.spec().game().id, !record.children(Record::ROOT).is_empty());
    let people = ByColor::from_fn(|color| {
        progress.find(&record.seats[color].name).filter(|_| session.is_human(color))
    });
    let before = ByColor::from_fn(|color| {
        let of_person = people[color].map(|person| progress.players[person].standing(id));
        of_person.or(record.seats[color].player.level().map(Standing::of_level))
    });
    *aftermath = default();
    for color in Color::ALL {
        let (mut standing, score) = (before[color], verdict.half_points(color));
        let counts = session.is_rated().filter(|_| has_begun);
        if let Some(((person, standing), is_rated)) =
            people[color].zip(standing.as_mut()).zip(counts)
        {
            standing.count(score);
            if let Some(opponent) = before[!color].filter(|_| is_rated) {
                let old = standing.rating();
                standing.rate(opponent, score);
                aftermath.ratings[color] = Some((old, standing.rating()));
            }
            progress.players[person].standings.insert(id.to_owned(), *standing);
        }
        if let Some(level) = record.seats[!color].player.level().filter(|_| session.is_human(color))
        {
            let even = standing.map_or(level, |standing| standing.even_level());
            aftermath.next_level = Some(ladder::next_step(level, even, score));
        }
    }
}
