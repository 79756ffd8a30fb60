//! One online game: its client, its connection, and how it stands.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::{GameFile, Socket};
use crate::app::state::Ticket;
use crate::client::{Client, Link};
use crate::protocol::{Invitation, ServerUrl};
use crate::record::{Record, label};
use crate::rules::Color;

#[derive(Resource, Default)]
pub struct Online {
    /// Where new games are made: by the setting, or else the page's host if that is one.
    pub server: Option<ServerUrl>,
    pub tables: Vec<Table>,
    /// The game that goes on the board as soon as it has begun.
    pub awaited: Option<Invitation>,
}

impl Online {
    pub fn table(&self, invitation: &Invitation) -> Option<&Table> {
        self.tables.iter().find(|table| table.ticket.is_for(invitation))
    }

    pub fn awaited(&self) -> Option<&Table> {
        self.table(self.awaited.as_ref()?)
    }

    /// The games in progress.
    pub fn open_tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(|table| table.ticket.is_open())
    }
}

pub struct Table {
    pub(super) ticket: Ticket,
    pub(super) client: Arc<Mutex<Client>>,
    /// It is made only once the ticket is in storage.
    pub(super) socket: Option<Socket>,
    /// The round that has ended, in the library.
    pub file: Option<GameFile>,
    /// As of this frame.
    pub state: TableState,
}

/// What the screens say about a table.
#[derive(Clone, PartialEq)]
pub struct TableState {
    pub link: Link,
    /// The game's name and the opponent's, once the server has answered.
    pub title: Option<String>,
    pub is_waiting: bool,
    pub is_my_turn: bool,
    pub is_opponent_away: bool,
    pub until_claim: Option<Duration>,
    pub rematch_offer: Option<Color>,
    pub watchers: usize,
}

impl TableState {
    pub(super) fn of(client: &Client, now: Duration) -> TableState {
        let opponent = client.color().map(|color| !color).filter(|_| !client.is_waiting());
        let title = |record: &Record| {
            let (game, name) =
                (record.spec().game().name, opponent.map(|it| &record.seats[it].name));
            match name.filter(|name| !name.is_empty()) {
                Some(name) => format!("{game} with {}", label(name, 40)),
                None => game.to_owned(),
            }
        };
        TableState {
            link: client.link().clone(),
            title: client.session().map(|session| title(session.record())),
            is_waiting: client.is_waiting(),
            is_my_turn: client.is_my_turn(),
            is_opponent_away: opponent.is_some_and(|color| !client.is_present(color)),
            until_claim: client.until_claim(now),
            rematch_offer: client.rematch_offer(),
            watchers: client.watchers(),
        }
    }
}

impl Table {
    pub(super) fn new(ticket: Ticket, client: Client) -> Table {
        let state = TableState::of(&client, Duration::ZERO);
        Table { ticket, client: Arc::new(Mutex::new(client)), socket: None, file: None, state }
    }

    pub fn invitation(&self) -> Invitation {
        self.ticket.invitation()
    }

    pub fn client(&self) -> MutexGuard<'_, Client> {
        self.client.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does something as the player, and sends it at once.
    pub fn act(&self, act: impl FnOnce(&mut Client)) {
        act(&mut self.client());
        if let Some(socket) = &self.socket {
            socket.flush();
        }
    }
}
