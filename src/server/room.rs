//! One game while it is in use: lets people in, has the referee rule, stores, and then tells all.

use std::sync::Arc;
use std::time::Duration;

use super::address::Address;
use super::audience::{Audience, MemberId, Outbox};
use super::referee::{Moment, Referee, Ruling};
use super::services::Services;
use super::store::{Change, SecretHash};
use crate::protocol::{
    Act, Action, Claim, Clocks, Code, Create, GameId, OpenOffer, Refusal, ServerMessage, Sides,
    Snapshot, Status,
};
use crate::rules::Color;
use crate::session::Request;

/// Tabs and devices on one seat, with those whose death has not been noticed yet.
const CONNECTIONS_PER_SEAT: usize = 16;

pub enum Entrance {
    Create(Box<Create>),
    Join { secret: SecretHash, name: String },
    Watch,
}

/// What a connection tells its room.
pub enum Mail {
    Enter { entrance: Entrance, address: Address, outbox: Outbox },
    Act(Act),
    Ping,
    Legal,
    RoundTrip(Duration),
    Leave,
}

pub struct Room {
    id: GameId,
    services: Arc<Services>,
    /// The refusal says why there is no game.
    referee: Result<Referee, Refusal>,
    audience: Audience,
}

impl Room {
    pub async fn open(id: GameId, services: Arc<Services>) -> Room {
        let referee = load(&id, &services).await;
        Room { audience: Audience::new(services.uptime.now()), id, services, referee }
    }

    pub fn is_empty(&self) -> bool {
        self.audience.is_empty()
    }

    pub fn has_game(&self) -> bool {
        self.referee.is_ok()
    }

    pub fn until_flag(&self) -> Option<Duration> {
        self.referee.as_ref().ok()?.until_flag(self.moment())
    }

    /// Lets a flag fall. A game that nobody had open learns of it here, before anybody sees it.
    pub async fn tick(&mut self) -> Result<(), Refusal> {
        self.check_flag(self.moment()).await
    }

    async fn check_flag(&mut self, moment: Moment) -> Result<(), Refusal> {
        match self.referee.as_ref().ok().and_then(|referee| referee.flag(moment)) {
            Some(ruling) => self.adopt(ruling).await,
            None => Ok(()),
        }
    }

    pub async fn handle(&mut self, from: MemberId, mail: Mail) {
        match mail {
            Mail::Enter { entrance, address, outbox } => {
                match self.admit(entrance, address).await {
                    Ok(seat) => self.welcome(from, seat, outbox),
                    Err(refusal) => {
                        drop(outbox.try_send(ServerMessage::from(refusal).to_json().into()))
                    }
                }
            }
            Mail::Act(act) => {
                if let Err(refusal) = self.act(from, act.clone()).await {
                    self.audience.send(from, &ServerMessage::Error { refusal, act: Some(act) });
                }
            }
            Mail::Ping => {
                if let Ok(referee) = &self.referee {
                    self.audience.send(from, &ServerMessage::Status(self.status(referee)));
                }
            }
            Mail::Legal => {
                if let Ok(referee) = &self.referee {
                    self.audience.send(from, &legal_moves(referee));
                }
            }
            Mail::RoundTrip(time) => self.audience.set_round_trip(from, time),
            Mail::Leave => self.audience.remove(from),
        }
        if self.audience.take_attendance(self.services.uptime.now()) {
            self.broadcast_status();
        }
    }

    fn referee(&self) -> Result<&Referee, Refusal> {
        self.referee.as_ref().map_err(Refusal::clone)
    }

    fn moment(&self) -> Moment {
        let round_trip = self.referee.as_ref().map(|it| self.audience.round_trip(it.turn()));
        let lag = round_trip.unwrap_or_default().min(self.services.config.limits.max_lag);
        Moment { now: self.services.uptime.now(), lag }
    }

    /// The seat that a newcomer gets, or none for a watcher.
    async fn admit(
        &mut self,
        entrance: Entrance,
        address: Address,
    ) -> Result<Option<Color>, Refusal> {
        if let Entrance::Create(create) = &entrance
            && self.referee.as_ref().is_err_and(|refusal| refusal.code == Code::NotFound)
        {
            self.create(create, address).await?;
        }
        // If the flag cannot be stored, the game can still be looked at.
        let _ = self.tick().await;
        let referee = self.referee()?;
        if referee.game().is_cancelled() {
            return Err(Code::Cancelled.because("The invitation was cancelled."));
        }
        let seat = match entrance {
            Entrance::Create(create) => {
                let seat = referee.seat_of(SecretHash::of(&create.secret));
                Some(seat.ok_or_else(|| Code::Taken.because("Another game has that id."))?)
            }
            Entrance::Join { secret, name } => {
                match (referee.seat_of(secret), referee.game().open_seat()) {
                    (None, Some(open)) => {
                        self.adopt(referee.seat(open, secret, &name, self.moment())?).await?;
                        Some(open)
                    }
                    (own, _) => own,
                }
            }
            Entrance::Watch => None,
        };
        let (most, why) = match seat {
            Some(_) => (CONNECTIONS_PER_SEAT, "This game is open in too many windows."),
            None => (self.services.config.limits.max_watchers, "This game has too many watchers."),
        };
        if self.audience.count(seat) >= most {
            return Err(Code::Busy.because(why));
        }
        Ok(seat)
    }

    async fn create(&mut self, create: &Create, address: Address) -> Result<(), Refusal> {
        let Services { config, uptime, new_games, .. } = &*self.services;
        if !new_games.take(address) {
            let why = "Too many games have been started from your address. Try again later.";
            return Err(Code::Limit.because(why));
        }
        self.adopt(Referee::create(create, &config.limits, uptime.now())?).await
    }

    fn welcome(&mut self, id: MemberId, seat: Option<Color>, outbox: Outbox) {
        self.audience.add(id, seat, outbox);
        let is_news = self.audience.take_attendance(self.services.uptime.now());
        if let Ok(referee) = &self.referee {
            self.audience.send(id, &self.snapshot(referee, seat));
        }
        if is_news {
            self.broadcast_status();
        }
    }

    async fn act(&mut self, from: MemberId, Act { after, action }: Act) -> Result<(), Refusal> {
        let seat = self.audience.seat(from).flatten();
        let by = seat.ok_or_else(|| Code::NoSeat.because("You are watching this game."))?;
        let moment = self.moment();
        self.check_flag(moment).await?;
        let (referee, is_claim) = (self.referee()?, action == Action::Claim);
        let ruling = referee.judge(by, after, action, &self.services.config.limits, moment)?;
        if is_claim {
            match self.until_claim(referee, by, moment.now) {
                Some(Duration::ZERO) => {}
                Some(wait) => {
                    let why = format!("You can claim the game in {} s.", wait.as_secs() + 1);
                    return Err(Code::NotAllowed.because(why));
                }
                None => {
                    let why = "Only a timed game that your opponent has left can be claimed.";
                    return Err(Code::NotAllowed.because(why));
                }
            }
        }
        self.adopt(ruling).await
    }

    fn until_claim(&self, referee: &Referee, by: Color, now: Duration) -> Option<Duration> {
        let since = self.audience.away_since(!by).filter(|_| referee.is_claimable())?;
        Some((since + self.services.config.limits.claim_wait).saturating_sub(now))
    }

    /// The one way in which a game changes: first on disk, then in memory, then for the audience.
    async fn adopt(&mut self, Ruling { next, change }: Ruling) -> Result<(), Refusal> {
        let event = match &change {
            Change::Begin { .. } => None,
            Change::Append { event, .. } => Some(event.clone()),
        };
        self.services.store.write(self.id.clone(), change).await.map_err(|error| {
            tracing::debug!(%error, "a change was not stored");
            Code::Storage.because(match error.is_disk_full() {
                true => {
                    "The server's disk is full, so nothing was changed. The clocks are stopped."
                }
                false => "The server cannot write to its disk, so nothing was changed.",
            })
        })?;
        match event {
            Some(event) => {
                if let Action::Join { .. } = event.action {
                    self.audience.expect(event.by.into());
                    self.audience.restart_absences(self.services.uptime.now());
                }
                self.audience
                    .broadcast(&ServerMessage::Event { event, status: self.status(&next) });
            }
            None => {
                let setup = next.game().setup();
                tracing::info!(spec = setup.spec, round = setup.round, "a game begins");
                self.audience.swap_seats();
                self.audience.restart_absences(self.services.uptime.now());
                for seat in [Some(Color::White), Some(Color::Black), None] {
                    self.audience.send_to_seat(seat, &self.snapshot(&next, seat));
                }
            }
        }
        if next.game().is_cancelled() {
            self.audience.clear();
        }
        self.referee = Ok(next);
        Ok(())
    }

    fn broadcast_status(&mut self) {
        if let Ok(referee) = &self.referee {
            self.audience.broadcast(&ServerMessage::Status(self.status(referee)));
        }
    }

    fn snapshot(&self, referee: &Referee, seat: Option<Color>) -> ServerMessage {
        ServerMessage::Game(Box::new(Snapshot {
            you: seat.map(Into::into),
            setup: referee.game().setup().clone(),
            events: referee.game().log().to_vec(),
            status: self.status(referee),
        }))
    }

    fn status(&self, referee: &Referee) -> Status {
        let (game, now) = (referee.game(), self.services.uptime.now());
        let session = game.session();
        let present = Sides::from_fn(|color| self.audience.away_since(color).is_none());
        let offer = session.offer().map(|offer| match offer.request {
            Request::Draw => (offer.by, Action::OfferDraw),
            Request::Takeback => (offer.by, Action::OfferTakeback),
        });
        let offer = offer.or(game.rematch_offer().map(|by| (by, Action::Rematch)));
        let claim = Color::ALL.into_iter().filter(|&by| *present.get(by)).find_map(|by| {
            let in_ms = self.until_claim(referee, by, now)?.as_micros().div_ceil(1000) as u64;
            Some(Claim { by: by.into(), in_ms })
        });
        Status {
            seq: game.seq(),
            waiting: game.open_seat().is_some(),
            position: session.position().to_string(),
            turn: referee.turn().into(),
            clocks: Clocks::of(session, now),
            running: session.until_flag(now).is_some() && self.services.uptime.is_running(),
            offer: offer.map(|(by, action)| OpenOffer { by: by.into(), action }),
            result: session.result(),
            present,
            watchers: self.audience.count(None),
            claim,
        }
    }
}

fn legal_moves(referee: &Referee) -> ServerMessage {
    let session = referee.game().session();
    let moves = match session.result() {
        Some(_) => Vec::new(),
        None => session.position().moves().iter().map(ToString::to_string).collect(),
    };
    ServerMessage::Legal { seq: referee.game().seq(), moves }
}

async fn load(id: &GameId, services: &Services) -> Result<Referee, Refusal> {
    let unreadable = |error: &dyn std::error::Error| {
        tracing::error!(%error, "a game cannot be read");
        Code::Storage.because("The server cannot read this game.")
    };
    let stored = services.store.load(id.clone()).await.map_err(|error| unreadable(&error))?;
    let stored = stored.ok_or_else(|| {
        Code::NotFound.because("There is no such game. The link is wrong, or the game has expired.")
    })?;
    // A long game takes a while to replay, and the games in play must not wait for it.
    let restored = tokio::task::spawn_blocking(|| Referee::restore(stored)).await;
    restored.map_err(|error| unreadable(&error))?.map_err(|error| unreadable(&error))
}
