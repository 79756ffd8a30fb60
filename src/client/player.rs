//! The client: messages and commands in, messages and updates out.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::connection::{Connection, Link};
use super::mirror::Mirror;
use super::update::{Update, Updates};
use crate::protocol::{
    Act, Action, ClientMessage, Code, Controls, Create, Event, GameId, Refusal, Secret,
    ServerMessage, Snapshot, Status, VERSION, clean_name,
};
use crate::record::{Record, label};
use crate::rules::{ByColor, Color};
use crate::session::{Command, Request, Session};

const CATCHING_UP: &str = "Catching up with the server.";
const NOT_UNDERSTOOD: &str = "The server sent a game that this Stackmate cannot follow. Update it.";

/// One game on one server, through as many connections as it takes.
///
/// Every `now` counts from one fixed moment, which is also that of the mirror's clocks.
#[derive(Debug)]
pub struct Client {
    game: GameId,
    greeting: ClientMessage,
    connection: Connection,
    mirror: Option<Mirror>,
    present: ByColor<bool>,
    watchers: usize,
    /// When we may claim the game.
    claim_at: Option<Duration>,
    updates: Updates,
}

impl Client {
    /// Creates a game from a record's starting position and time controls. My seat in the record
    /// is that of `color`; with none it is White's, and the server draws the colours.
    ///
    /// Store the id and the secret first. With the same two, this is safe to repeat.
    pub fn create(game: GameId, secret: Secret, record: &Record, color: Option<Color>) -> Client {
        let seat = color.unwrap_or(Color::White);
        let (mine, theirs) = (&record.seats[seat], &record.seats[!seat]);
        let create = Create {
            version: VERSION,
            game: game.clone(),
            secret,
            name: clean_name(&mine.name),
            spec: record.spec().to_string(),
            position: Some(record.position(Record::ROOT).to_string()),
            color: color.map(Into::into),
            controls: Controls {
                mine: mine.control.map(Into::into),
                theirs: theirs.control.map(Into::into),
            },
        };
        Client::new(game, ClientMessage::Create(create))
    }

    /// Comes back to the secret's seat, or else takes the open one, or else watches.
    pub fn join(game: GameId, secret: Secret, name: &str) -> Client {
        let name = clean_name(name);
        Client::new(game.clone(), ClientMessage::Join { version: VERSION, game, secret, name })
    }

    /// Watches, and leaves an open seat open.
    pub fn watch(game: GameId) -> Client {
        Client::new(game.clone(), ClientMessage::Watch { version: VERSION, game })
    }

    fn new(game: GameId, greeting: ClientMessage) -> Client {
        let mut seed = DefaultHasher::new();
        greeting.to_json().hash(&mut seed);
        Client {
            game,
            greeting,
            connection: Connection::new(seed.finish()),
            mirror: None,
            present: ByColor::default(),
            watchers: 0,
            claim_at: None,
            updates: Updates::default(),
        }
    }
}

/// What the program reads.
impl Client {
    pub fn game_id(&self) -> &GameId {
        &self.game
    }

    pub fn link(&self) -> &Link {
        self.connection.link()
    }

    /// The mirror, once the server has answered. A node keeps its id for the whole round, unless
    /// it is of a move that is rolled back. Its clocks may show zero before the server rules.
    pub fn session(&self) -> Option<&Session> {
        self.mirror.as_ref().map(Mirror::session)
    }

    /// My side in this round. `None` for a watcher, and before the server has answered.
    pub fn color(&self) -> Option<Color> {
        self.mirror.as_ref()?.color()
    }

    pub fn is_watcher(&self) -> bool {
        self.mirror.is_some() && self.color().is_none()
    }

    /// Whether the game exists and a seat is still open.
    pub fn is_waiting(&self) -> bool {
        self.mirror.as_ref().is_some_and(|mirror| mirror.game().open_seat().is_some())
    }

    pub fn is_my_turn(&self) -> bool {
        let turn = self.session().filter(|it| it.result().is_none()).map(|it| it.position().turn());
        !self.is_waiting() && turn.is_some() && turn == self.color()
    }

    /// 1 for the first game, and one more for each rematch.
    pub fn round(&self) -> Option<u32> {
        self.mirror.as_ref().map(|mirror| mirror.game().setup().round)
    }

    /// Whether a side is connected, as last heard.
    pub fn is_present(&self, color: Color) -> bool {
        self.present[color]
    }

    pub fn watchers(&self) -> usize {
        self.watchers
    }

    /// How long until I may claim the game, while my opponent is away from a timed one.
    pub fn until_claim(&self, now: Duration) -> Option<Duration> {
        self.claim_at.filter(|_| self.connection.is_online()).map(|at| at.saturating_sub(now))
    }

    /// The side that has asked for a rematch.
    pub fn rematch_offer(&self) -> Option<Color> {
        self.mirror.as_ref()?.game().rematch_offer()
    }

    /// Whether the server has answered all that I have done.
    pub fn is_settled(&self) -> bool {
        self.mirror.as_ref().is_none_or(Mirror::is_settled)
    }

    pub fn has_updates(&self) -> bool {
        !self.updates.is_empty()
    }

    /// What has happened since the last call. Read the mirror before anything more is fed in.
    pub fn take_updates(&mut self) -> Vec<Update> {
        self.updates.take()
    }
}

/// What the player does. Each is kept while the link is down, and is sent when it is back. A
/// refusal, ours or the server's, comes as [`Update::Refused`].
impl Client {
    /// A move shows in the mirror at once; the other commands when the server has confirmed them.
    pub fn command(&mut self, command: Command, now: Duration) {
        let action = match command {
            Command::Move(mv) => {
                return self.act(now, |mirror, color, updates| match mirror.game().open_seat() {
                    Some(_) => updates.push(refused("Your friend has not joined yet.")),
                    None => match mirror.play(color, mv, now) {
                        Ok(events) => updates.extend(events),
                        Err(refusal) => updates.push(refused(&refusal.to_string())),
                    },
                });
            }
            Command::Offer(Request::Draw) => Action::OfferDraw,
            Command::Offer(Request::Takeback) => Action::OfferTakeback,
            Command::Accept => Action::Accept,
            Command::Decline => Action::Decline,
            Command::Resign => Action::Resign,
            _ => return self.updates.push(refused("That cannot be done in an online game.")),
        };
        self.request(action, now);
    }

    pub fn claim(&mut self, now: Duration) {
        self.request(Action::Claim, now);
    }

    /// Offers a rematch, or agrees to the opponent's.
    pub fn rematch(&mut self, now: Duration) {
        self.request(Action::Rematch, now);
    }

    /// Turns a rematch down, or withdraws my offer of one.
    pub fn decline_rematch(&mut self, now: Duration) {
        self.request(Action::DeclineRematch, now);
    }

    /// Withdraws an invitation that nobody has taken.
    pub fn cancel(&mut self, now: Duration) {
        self.request(Action::Cancel, now);
    }

    fn request(&mut self, action: Action, now: Duration) {
        self.act(now, |mirror, _, _| mirror.request(action));
    }

    fn act(&mut self, now: Duration, act: impl FnOnce(&mut Mirror, Color, &mut Updates)) {
        match (self.connection.link(), self.color(), &mut self.mirror) {
            (Link::Closed(why), ..) => self.updates.push(refused(why)),
            (_, _, None) => self.updates.push(refused("The server has not answered yet.")),
            (_, None, _) => self.updates.push(refused("You are watching this game.")),
            (_, Some(color), Some(mirror)) => act(mirror, color, &mut self.updates),
        }
        self.send_due(now);
    }

    fn send_due(&mut self, now: Duration) {
        if self.connection.is_online()
            && let Some(message) = self.mirror.as_mut().and_then(|mirror| mirror.due(now))
        {
            self.connection.send(&message);
        }
    }
}

/// What the transport calls. After each call it sends [`Client::take_outgoing`], and looks at
/// [`Client::wants_reconnect`].
impl Client {
    pub fn opened(&mut self, now: Duration) {
        self.noting_link(|client| client.connection.open(&client.greeting, now));
    }

    /// The link has gone, or could not be made. `why` is a sentence for the player.
    pub fn closed(&mut self, why: &str) {
        self.noting_link(|client| client.connection.closed(why));
    }

    /// Call it about once a second. It does no harm to call it far less often, or more.
    pub fn tick(&mut self, now: Duration) {
        self.noting_link(|client| client.connection.tick(now));
        self.send_due(now);
        if let Some(mirror) = &mut self.mirror {
            self.updates.extend(mirror.tick(now));
        }
    }

    pub fn received(&mut self, text: &str, now: Duration) {
        if !self.connection.is_open() {
            return;
        }
        self.connection.hear(now);
        self.noting_link(|client| match ServerMessage::parse(text) {
            Ok(message) => client.handle(message, now),
            Err(_) => client.give_up(NOT_UNDERSTOOD),
        });
        self.send_due(now);
    }

    pub fn take_outgoing(&mut self) -> Vec<String> {
        self.connection.take_outgoing()
    }

    /// Whether the transport should drop its link and call [`Client::closed`].
    pub fn wants_reconnect(&self) -> bool {
        self.connection.wants_reconnect()
    }

    /// How long to wait before the next attempt; call it once for each. `None` means stop.
    pub fn next_retry(&mut self) -> Option<Duration> {
        self.connection.next_retry()
    }

    fn noting_link(&mut self, change: impl FnOnce(&mut Client)) {
        let before = self.link().clone();
        change(self);
        if *self.link() != before {
            self.updates.push(Update::Status);
        }
    }
}

/// What the server says.
impl Client {
    fn handle(&mut self, message: ServerMessage, now: Duration) {
        let is_online = self.connection.is_online();
        let followed = match message {
            ServerMessage::Game(snapshot) => self.on_snapshot(&snapshot, now),
            ServerMessage::Event { event, status } if is_online => {
                self.on_event(&event, &status, now)
            }
            ServerMessage::Status(status) if is_online => return self.on_status(&status, now),
            ServerMessage::Error { refusal, act } => return self.on_error(&refusal, act),
            _ => return,
        };
        if followed.is_err() {
            self.give_up(NOT_UNDERSTOOD);
        }
    }

    fn on_snapshot(&mut self, snapshot: &Snapshot, now: Duration) -> Result<(), Refusal> {
        let is_rematch = self.round().is_some_and(|round| round < snapshot.setup.round);
        if self.connection.is_online() && !is_rematch {
            return Ok(());
        }
        if let Some(mirror) = &mut self.mirror
            && let Some(missed) = mirror.missed(snapshot)
        {
            mirror.forget_sending();
            for event in missed {
                mirror.advance(event, now, &mut self.updates)?;
            }
        } else {
            self.mirror = Some(Mirror::new(snapshot, now)?);
            if is_rematch {
                self.updates.push(Update::RematchBegun);
            }
            self.updates.push(Update::Replaced);
        }
        // Should the server forget the game, that is news, and no reason to make it again.
        if let ClientMessage::Create(Create { game, secret, name, .. }) = self.greeting.clone() {
            self.greeting = ClientMessage::Join { version: VERSION, game, secret, name };
        }
        self.connection.establish(now);
        self.on_status(&snapshot.status, now);
        Ok(())
    }

    fn on_event(&mut self, event: &Event, status: &Status, now: Duration) -> Result<(), Refusal> {
        if let Some(mirror) = &mut self.mirror
            && status.seq.checked_sub(1) == Some(mirror.game().seq())
        {
            mirror.advance(event, now, &mut self.updates)?;
        }
        self.on_status(status, now);
        Ok(())
    }

    fn on_status(&mut self, status: &Status, now: Duration) {
        let Some(mirror) = self.mirror.as_mut().filter(|it| status.seq >= it.game().seq()) else {
            return;
        };
        if status.seq > mirror.game().seq() {
            return self.connection.restart(CATCHING_UP);
        }
        if mirror.game().is_cancelled() {
            return self.give_up("The invitation was cancelled.");
        }
        mirror.follow_clocks(status, now);
        let claim = status.claim.filter(|claim| Some(claim.by.into()) == mirror.color());
        let before = (self.present, self.watchers, self.claim_at.is_some());
        (self.present, self.watchers) = (status.present.into(), status.watchers);
        self.claim_at = claim.map(|claim| now + Duration::from_millis(claim.in_ms));
        if before != (self.present, self.watchers, self.claim_at.is_some()) {
            self.updates.push(Update::Status);
        }
    }

    fn give_up(&mut self, why: &str) {
        if let Some(mirror) = &mut self.mirror {
            mirror.abandon(&mut self.updates);
        }
        self.connection.give_up(why);
    }

    fn on_error(&mut self, refusal: &Refusal, act: Option<Act>) {
        let why = label(&refusal.message, 400);
        match (act, &mut self.mirror) {
            (Some(act), Some(mirror)) if mirror.is_in_flight(&act) => {
                if refusal.code == Code::Stale {
                    // We have not seen the event that made it so, which may be this very action.
                    return self.connection.restart(CATCHING_UP);
                }
                mirror.reject(&mut self.updates);
                self.updates.push(Update::Refused(why));
            }
            // The answer to a repeat of an action whose fate is known.
            (Some(_), _) => {}
            (None, _) if refusal.code.is_temporary() => self.connection.restart(&why),
            (None, _) => {
                if refusal.code == Code::Cancelled {
                    self.updates.push(Update::Cancelled);
                }
                self.give_up(&why);
            }
        }
    }
}

fn refused(why: &str) -> Update {
    Update::Refused(why.to_owned())
}
