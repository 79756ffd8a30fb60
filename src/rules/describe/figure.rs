//! The physical pieces.

use std::fmt;

use crate::rules::Color;
use crate::rules::base::Role;

/// State that a figure wears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// Its level now, and the level that it heals to.
    Level { now: u8, full: u8 },
    /// Turns until it may transform.
    Wait(u8),
    /// The shape and name of what it was.
    Former { shape: &'static str, name: &'static str },
    /// It is a King, whatever its shape.
    Royal,
    /// The shape of a small sign for one way that it moves, and that way's name.
    Crest { shape: &'static str, name: &'static str },
}

/// One piece of wood. It prints as its owner, name and state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The id of its shape and emblem among the assets.
    pub shape: &'static str,
    pub name: &'static str,
    /// The piece of chess that it is, however it moves in this game.
    pub role: Option<Role>,
    pub owner: Option<Color>,
    pub badges: Vec<Badge>,
}

impl Role {
    pub fn figure(self, color: Color) -> Figure {
        let shape = ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize];
        Figure { role: Some(self), ..Figure::new(shape, self.name(), color) }
    }
}

/// A name after "a" or "an".
pub fn with_article(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" })
}

impl Figure {
    /// A figure that chess does not have.
    pub fn new(shape: &'static str, name: &'static str, owner: impl Into<Option<Color>>) -> Figure {
        Figure { shape, name, role: None, owner: owner.into(), badges: Vec::new() }
    }

    pub fn with(mut self, badge: Badge) -> Figure {
        self.badges.push(badge);
        self
    }

    pub fn is_wounded(&self) -> bool {
        self.badges.iter().any(|badge| matches!(badge, Badge::Level { now, full } if now < full))
    }

    /// The name after "a" or "an".
    pub fn a_name(&self) -> String {
        with_article(self.name)
    }

    /// The name with the badges in words, as in "Pawn (level 1, heals to 6)".
    pub fn name_and_state(&self) -> String {
        // The name of a King, or of a piece that has one way of moving, says that much already.
        let crests =
            self.badges.iter().filter(|badge| matches!(badge, Badge::Crest { .. })).count();
        let telling = self.badges.iter().filter(|badge| match badge {
            Badge::Royal => self.role != Some(Role::King),
            Badge::Crest { .. } => crests > 1,
            _ => true,
        });
        let words = telling.map(|badge| match *badge {
            Badge::Level { now, full } if now < full => format!("level {now}, heals to {full}"),
            Badge::Level { now, .. } => format!("level {now}"),
            Badge::Wait(1) => "waits 1 turn".to_owned(),
            Badge::Wait(turns) => format!("waits {turns} turns"),
            Badge::Former { name, .. } => format!("was a {name}"),
            Badge::Royal => "the King".to_owned(),
            Badge::Crest { name, .. } => name.to_owned(),
        });
        let state: Vec<String> = words.collect();
        if state.is_empty() {
            self.name.to_owned()
        } else {
            format!("{} ({})", self.name, state.join(", "))
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let owner = self.owner.map_or("Neutral", |color| color.fold("White", "Black"));
        write!(f, "{owner} {}", self.name_and_state())
    }
}
