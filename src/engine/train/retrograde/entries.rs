//! Which of the solution's positions go into the engine's tablebase.

use std::collections::{BTreeMap, HashMap};

use super::summary::pieces_of;
use super::{Solution, position_of};
use crate::engine::tablebase::{Key, Placement, SIGHT, SLOTS};
use crate::rules::games::troll::Troll;
use crate::rules::{Color, Position};

/// Every win with no wound, and the wounded positions that keep its best line within [`SIGHT`] of
/// an entry, whatever the defence.
pub fn entries(solution: &Solution) -> BTreeMap<Key, u8> {
    let placements = || SLOTS.into_iter().flat_map(Placement::all);
    let wins = placements().filter_map(|it| Some((it.key(), solution.of_placement(it)?))).collect();
    let mut walk = Walk { solution, wins, distances: HashMap::new() };
    for placement in placements().filter(|&it| solution.of_placement(it).is_some()) {
        let (force, lone_king) = pieces_of(placement);
        if let Some(start) = position_of(force, lone_king, Color::White) {
            walk.distance(&start);
        }
    }
    walk.wins
}

struct Walk<'a> {
    solution: &'a Solution,
    wins: BTreeMap<Key, u8>,
    distances: HashMap<Key, u8>,
}

impl Walk<'_> {
    /// The most turns that White needs to get from a won position to an entry or the end. The
    /// position becomes an entry if they would reach [`SIGHT`].
    fn distance(&mut self, position: &Troll) -> u8 {
        if position.has_lost_king() {
            return 0;
        }
        if position.state().turn == Color::Black {
            let moves = position.moves();
            return moves.iter().map(|&mv| self.distance(&position.play(mv))).max().unwrap_or(0);
        }
        let key = Key::of(position);
        if let Some(&distance) = key.and_then(|key| self.distances.get(&key)) {
            return distance;
        }
        let (mv, turns) = self.solution.best_move(position);
        let mut distance = self.distance(&position.play(mv)) + u8::from(!position.is_choosing());
        if let Some(key) = key {
            if distance >= SIGHT || self.wins.contains_key(&key) {
                self.wins.insert(key, turns.expect("the best line of a win stays won"));
                distance = 0;
            }
            self.distances.insert(key, distance);
        }
        distance
    }
}
