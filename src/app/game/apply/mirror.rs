//! Keeps an online game on the board equal to its client's mirror of the server.

use bevy::prelude::*;

use super::applier::Applier;
use crate::app::game::active::{Content, Remote};
use crate::app::game::{ActiveGame, GameEvent, Seats, player_name};
use crate::app::state::Screen;
use crate::client::Update;
use crate::rules::Color;
use crate::session::{Event, Request, Session};

impl Applier<'_, '_> {
    pub fn follow_server(&mut self) {
        let awaited = self.online.awaited().filter(|_| self.navigation.has(Screen::Invite));
        let Some(table) = awaited.or(self.table()) else { return };
        let (is_awaited, file, mut client) =
            (awaited.is_some(), table.file.clone(), table.client());
        let Some(session) = client.session().filter(|_| !client.is_waiting()).cloned() else {
            return;
        };
        let (remote, updates) =
            (Remote { game: table.invitation(), side: client.color() }, client.take_updates());
        drop(client);
        if is_awaited || updates.contains(&Update::RematchBegun) {
            return self.take_seat(session, remote);
        }
        // The clocks are corrected all the time, and that alone is no change to the game.
        let game = self.game.bypass_change_detection();
        (game.file, game.content) =
            (file.filter(|_| session.result().is_some()), Content::Play(session));
        let mut events = Vec::new();
        for update in updates {
            match update {
                Update::Event(event) => events.push(event),
                Update::Replaced => {
                    self.jump(self.game.session().map_or(self.game.cursor(), Session::head))
                }
                Update::Refused(why) => self.notices.warn(why),
                Update::RematchDeclined(by) => self.tell_of(by, "does not want a rematch"),
                _ => {}
            }
        }
        for event in &events {
            match *event {
                Event::Moved(_) => self.game.view.caption.clear(),
                Event::Offered(offer) if self.game.is_human(!offer.by) => {
                    self.game.set_changed();
                    self.navigation.back_to(Screen::Board);
                }
                Event::Declined { offer, by } => {
                    self.game.set_changed();
                    let words = match offer.request {
                        _ if by == offer.by => "withdraws the offer",
                        Request::Draw => "would rather play on",
                        Request::Takeback => "lets the move stand",
                    };
                    self.tell_of(by, words);
                }
                _ => {}
            }
        }
        self.follow(events);
    }

    fn take_seat(&mut self, session: Session, remote: Remote) {
        let (side, result) = (remote.side, session.result());
        *self.seats = Seats::default();
        let mut game = ActiveGame::new(Content::Play(session), None);
        game.remote = Some(remote);
        self.replace(game, side.unwrap_or(Color::White), false);
        self.navigation.go_to(Screen::Board);
        match result {
            Some(verdict) => drop(self.events.write(GameEvent::Session(Event::Ended(verdict)))),
            None => self.notices.tell(
                side.map_or("Both seats are taken, so you watch.".to_owned(), |side| {
                    format!("You have {side}.")
                }),
            ),
        }
    }

    /// Says what a distant player has done.
    fn tell_of(&mut self, side: Color, deed: &str) {
        if !self.game.is_human(side) {
            self.notices.tell(format!("{} {deed}.", player_name(self.game.record(), side)));
        }
    }
}
