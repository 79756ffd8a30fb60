//! The players, with what each has solved and how each has done, and the last set-up.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Setup, Standing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// It outlasts a change of name.
    id: u64,
    pub name: String,
    /// The ids of tasks.
    pub solved: BTreeSet<String>,
    /// By the id of the game.
    pub standings: BTreeMap<String, Standing>,
}

fn unchosen_name(id: u64) -> String {
    format!("Player {}", id.saturating_add(1))
}

impl Profile {
    pub const LONGEST_NAME: usize = 16;

    /// Empty until the player has chosen one, as both ends of a game might be "Player 1".
    pub fn public_name(&self) -> &str {
        if self.name == unchosen_name(self.id) { "" } else { &self.name }
    }

    pub fn standing(&self, game: &str) -> Standing {
        self.standings.get(game).copied().unwrap_or_default()
    }
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    /// The offer to a newcomer has been seen.
    pub welcomed: bool,
    /// There are always two or more.
    pub players: Vec<Profile>,
    /// Who takes the lessons and plays the computer.
    pub current: usize,
    pub setup: Setup,
    /// Version 1 had one player, and kept what was solved here.
    #[serde(skip_serializing)]
    solved: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Progress {
        let (players, setup, solved) = default();
        Progress { version: 0, welcomed: false, players, current: 0, setup, solved }.repaired()
    }
}

impl Progress {
    pub fn player(&self) -> &Profile {
        &self.players[self.current]
    }

    pub fn player_mut(&mut self) -> &mut Profile {
        &mut self.players[self.current]
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|player| player.name.to_lowercase() == name.to_lowercase())
    }

    pub fn add(&mut self, name: String) {
        self.players.push(Profile { id: fastrand::u64(..), name, ..default() });
    }
}

impl Document for Progress {
    const NAME: &str = "progress.ron";
    const VERSION: u32 = 2;

    fn repaired(mut self) -> Progress {
        for id in self.players.len() as u64..2 {
            self.players.push(Profile { id, name: unchosen_name(id), ..default() });
        }
        self.players[0].solved.append(&mut self.solved);
        self.current = self.current.min(self.players.len() - 1);
        Progress { version: Progress::VERSION, ..self }
    }

    fn merged(mut self, stored: Progress) -> Progress {
        for theirs in stored.players {
            let Some(ours) = self.players.iter_mut().find(|ours| ours.id == theirs.id) else {
                self.players.push(theirs);
                continue;
            };
            ours.solved.extend(theirs.solved);
            for (game, standing) in theirs.standings {
                if standing.games() > ours.standing(&game).games() {
                    ours.standings.insert(game, standing);
                }
            }
        }
        self
    }

    /// Who is playing stays each tab's own.
    fn refreshed(mut self, stored: Progress) -> Progress {
        for theirs in &stored.players {
            if let Some(ours) = self.players.iter_mut().find(|ours| ours.id == theirs.id) {
                ours.name.clone_from(&theirs.name);
            }
        }
        self.welcomed |= stored.welcomed;
        self.merged(stored)
    }

    /// The first two players have the same ids on every machine, so people are matched by name.
    /// One who has no namesake here takes a place that nobody has used, or else a new one.
    fn joined(mut self, mut other: Progress) -> Progress {
        let unused = Progress::default().players;
        other.players.retain(|theirs| !unused.contains(theirs));
        for theirs in &mut other.players {
            let vacant = || self.players.iter().position(|ours| unused.contains(ours));
            let place = self.find(&theirs.name).or_else(vacant).unwrap_or(self.players.len());
            if place == self.players.len() {
                self.add(String::new());
            }
            self.players[place].name.clone_from(&theirs.name);
            theirs.id = self.players[place].id;
        }
        self.welcomed |= other.welcomed;
        self.merged(other)
    }
}
