//! What a client tells the program around it.

use crate::rules::Color;
use crate::session::Event;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// This has happened to the mirror. Moves that were missed while offline come this way too.
    Event(Event),
    /// The mirror is new, or a move of ours was rolled back: read it afresh, its result included.
    Replaced,
    /// Something that the player asked for was not done. The text is a sentence for them.
    Refused(String),
    /// The open seat has been taken, and the record has the name.
    Joined,
    RematchOffered(Color),
    /// This side turned the rematch down, or withdrew it.
    RematchDeclined(Color),
    /// The mirror is now the next game of the series, and the colours are swapped. The game's id
    /// and the secret stay. `Replaced` follows.
    RematchBegun,
    /// The invitation was withdrawn, and the link is closed.
    Cancelled,
    /// The link's state, who is present or the wait for a claim has changed.
    Status,
}

/// The updates that have not been taken yet.
///
/// They are read beside the mirror as it is by then. So a batch with `Replaced` has no event that
/// names a node: one from before might name a node that is gone, and one from after is already in
/// the mirror that is read afresh.
#[derive(Debug, Default)]
pub(super) struct Updates(Vec<Update>);

impl Updates {
    pub fn push(&mut self, update: Update) {
        match update {
            Update::Event(Event::Moved(_) | Event::TakenBack(_))
                if self.0.contains(&Update::Replaced) =>
            {
                return;
            }
            Update::Status if self.0.contains(&Update::Status) => return,
            Update::Replaced => {
                self.0.retain(|it| !matches!(it, Update::Event(_) | Update::Replaced))
            }
            _ => {}
        }
        self.0.push(update);
    }

    pub fn extend(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.push(Update::Event(event));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.0)
    }
}
