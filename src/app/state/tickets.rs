//! The player's seats in online games.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::protocol::{GameId, Invitation, Secret, ServerUrl};

/// How many tickets of games that are over are kept, so that their links still lead to the seat.
const MOST_SPENT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    #[serde(with = "as_text")]
    pub server: ServerUrl,
    #[serde(with = "as_text")]
    pub game: GameId,
    #[serde(serialize_with = "expose", deserialize_with = "as_text::deserialize")]
    pub secret: Secret,
    /// The last round that is known to have begun, and the last that is in the library. Both only
    /// grow, so that tabs can be merged.
    pub round: u32,
    pub kept: u32,
}

impl Ticket {
    pub fn invitation(&self) -> Invitation {
        Invitation { server: self.server.clone(), game: self.game.clone() }
    }

    /// Whether there is a game to go on with.
    pub fn is_open(&self) -> bool {
        self.round > self.kept
    }

    pub fn is_for(&self, invitation: &Invitation) -> bool {
        self.game == invitation.game && self.server == invitation.server
    }
}

fn expose<S: serde::Serializer>(secret: &Secret, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(secret.expose())
}

/// RON would write these types in brackets, and they read themselves from plain text.
mod as_text {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(
        value: &impl std::fmt::Display,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T: TryFrom<String, Error = String>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.try_into().map_err(serde::de::Error::custom)
    }
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tickets {
    version: u32,
    /// Oldest first.
    pub tickets: Vec<Ticket>,
}

impl Tickets {
    /// A secret goes only to the server that it was made for.
    pub fn find(&self, invitation: &Invitation) -> Option<&Ticket> {
        self.tickets.iter().find(|ticket| ticket.is_for(invitation))
    }

    /// Adds a ticket, or what is new in it.
    pub fn note(&mut self, new: Ticket) {
        match self.tickets.iter_mut().find(|old| old.is_for(&new.invitation())) {
            Some(old) => (old.round, old.kept) = (old.round.max(new.round), old.kept.max(new.kept)),
            None => self.tickets.push(new),
        }
    }
}

impl Document for Tickets {
    const NAME: &str = "private/online.ron";
    const VERSION: u32 = 1;

    fn repaired(mut self) -> Tickets {
        let spent = self.tickets.iter().filter(|ticket| !ticket.is_open()).count();
        let oldest = self.tickets.extract_if(.., |ticket| !ticket.is_open());
        oldest.take(spent.saturating_sub(MOST_SPENT)).for_each(drop);
        Tickets { version: Tickets::VERSION, ..self }
    }

    fn merged(self, mut stored: Tickets) -> Tickets {
        for ticket in self.tickets {
            stored.note(ticket);
        }
        stored
    }

    fn refreshed(self, stored: Tickets) -> Tickets {
        self.merged(stored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Tickets {
        ron::from_str(include_str!("../../../tests/formats/online-1.ron")).unwrap()
    }

    #[test]
    fn version_1_opens_and_is_written_back_the_same() {
        let tickets = sample();
        assert_eq!(tickets.tickets.iter().map(Ticket::is_open).collect::<Vec<_>>(), [false, true]);
        assert!(ron::from_str::<Tickets>(&ron::to_string(&tickets).unwrap()).unwrap() == tickets);
    }

    #[test]
    fn a_secret_is_not_offered_to_another_server_that_names_the_same_game() {
        let (tickets, server) = (sample(), "https://example.com/".parse().unwrap());
        let own = tickets.tickets[1].invitation();
        assert!(
            tickets.find(&own).is_some() && tickets.find(&Invitation { server, ..own }).is_none()
        );
    }

    #[test]
    fn a_tab_that_is_behind_neither_loses_a_seat_nor_reopens_a_finished_game() {
        let mut behind = sample();
        behind.tickets.truncate(1);
        behind.tickets[0].kept = 0;
        assert!(behind.merged(sample()) == sample());
    }
}
