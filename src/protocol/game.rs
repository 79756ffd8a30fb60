//! A game as its log makes it.

use std::fmt::Write;
use std::time::Duration;

use super::{Action, Clocks, Code, Event, Refusal, Setup, Sides, bad_setup, clean_name};
use crate::rules::{AnyPosition, Color, Move, Outcome, Reason};
use crate::session::{self, Command, Request, Session};

/// One round of an online game. The same setup and log give the same record, node for node.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    log: Vec<Event>,
    session: Session,
    open_seat: Option<Color>,
    rematch_offer: Option<Color>,
}

impl Game {
    pub fn new(setup: Setup, now: Duration) -> Result<Game, Refusal> {
        if setup.score.is_some_and(|score| score.white.max(score.black) > u32::MAX / 2) {
            return Err(bad_setup("the score is too high to count on from"));
        }
        let mut session = Session::online(setup.record()?, setup.score.map(Into::into), now);
        if let Some(result) = session.result() {
            return Err(bad_setup(format!("it is over before it starts ({result})")));
        }
        let open_seat = Color::ALL.into_iter().find(|&color| setup.names.get(color).is_none());
        if open_seat.is_some() {
            // A forced pass in the starting position has started them.
            session.set_clocks(Clocks::of(&session, now).left(), false, now);
        }
        Ok(Game { setup, log: Vec::new(), session, open_seat, rematch_offer: None })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// The number of the last event.
    pub fn seq(&self) -> u64 {
        self.setup.seq.saturating_add(self.log.len() as u64)
    }

    /// The events after a numbered one. `None` if that is of an earlier round, or yet to come.
    pub fn since(&self, seq: u64) -> Option<&[Event]> {
        self.log.get(usize::try_from(seq.checked_sub(self.setup.seq)?).ok()?..)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn open_seat(&self) -> Option<Color> {
        self.open_seat
    }

    /// The side that has asked for a rematch.
    pub fn rematch_offer(&self) -> Option<Color> {
        self.rematch_offer
    }

    pub fn is_cancelled(&self) -> bool {
        self.log.last().is_some_and(|event| event.action == Action::Cancel)
    }

    /// Corrects the clocks between events.
    pub fn set_clocks(&mut self, clocks: Clocks, may_run: bool, now: Duration) {
        self.session.set_clocks(clocks.left(), may_run, now);
    }

    /// Lets time pass, which may give a warning but never ends the game.
    pub fn tick(&mut self, now: Duration) -> Vec<session::Event> {
        self.session.tick(now)
    }

    /// Adds an event to the log. A refusal leaves the clocks at the event's, so try it on a copy.
    /// Whether a flag has fallen or a claim is due is for the server to say, and is not checked.
    pub fn apply(&mut self, event: Event, now: Duration) -> Result<Vec<session::Event>, Refusal> {
        self.check_stage(&event)?;
        if let Some(clocks) = event.clocks {
            self.set_clocks(clocks, true, now);
        }
        let mut events = self.carry_out(event.by.into(), &event.action, now)?;
        if let Some(outcome) = self.session.record().outcome_at(self.session.head()) {
            events.extend(self.session.conclude(outcome, now));
        }
        self.log.push(event);
        Ok(events)
    }

    /// Whether the action belongs before, during or after the play, as the game is.
    fn check_stage(&self, event: &Event) -> Result<(), Refusal> {
        let is_over = self.session.result().is_some();
        let why = match (&event.action, self.open_seat) {
            _ if self.is_cancelled() => "The invitation was cancelled.",
            (Action::Join { .. }, Some(seat)) if seat == event.by.into() => return Ok(()),
            (Action::Cancel, Some(_)) => return Ok(()),
            (_, Some(_)) => "Your friend has not joined yet.",
            (Action::Join { .. } | Action::Cancel, None) => "The invitation has been taken.",
            (Action::Rematch | Action::DeclineRematch, None) if is_over => return Ok(()),
            (Action::Rematch | Action::DeclineRematch, None) => "The game is not over yet.",
            _ if is_over => return Err(session::Refusal::Over.into()),
            _ => return Ok(()),
        };
        Err(Code::NotAllowed.because(why))
    }

    fn carry_out(
        &mut self,
        by: Color,
        action: &Action,
        now: Duration,
    ) -> Result<Vec<session::Event>, session::Refusal> {
        let position = self.session.position();
        let command = match action {
            Action::Move { .. } if by != position.turn() => {
                return Err(session::Refusal::OutOfTurn);
            }
            Action::Move { id } => {
                Command::Move(legal_move(position, id).ok_or(session::Refusal::Illegal)?)
            }
            Action::OfferDraw => Command::Offer(Request::Draw),
            Action::OfferTakeback => Command::Offer(Request::Takeback),
            Action::Accept => Command::Accept,
            Action::Decline => Command::Decline,
            Action::Resign => Command::Resign,
            Action::Flag => return Ok(self.session.conclude(loss_on_time(position, by), now)),
            Action::Claim => return Ok(self.session.conclude(loss_on_time(position, !by), now)),
            Action::Join { name } => {
                self.open_seat = None;
                self.session.set_name(by, clean_name(name));
                return Ok(Vec::new());
            }
            Action::Rematch if self.rematch_offer.is_some() => {
                return Err(session::Refusal::OfferOpen);
            }
            Action::Rematch => {
                self.rematch_offer = Some(by);
                return Ok(Vec::new());
            }
            Action::DeclineRematch => {
                self.rematch_offer.take().ok_or(session::Refusal::NoOffer)?;
                return Ok(Vec::new());
            }
            Action::Cancel => return Ok(Vec::new()),
        };
        self.session.apply(by, command, now)
    }

    /// The next round: the same start, with the players and their clocks changing sides.
    pub fn rematch(&self, date: String, now: Duration) -> Result<Game, Refusal> {
        let next = self.session.rematch(date.clone(), now);
        let setup = Setup {
            date,
            names: Sides::from_fn(|color| Some(next.record().seats[color].name.clone())),
            controls: Sides::from_fn(|color| *self.setup.controls.get(!color)),
            round: self.setup.round + 1,
            score: next.score().map(|score| Sides::from_fn(|color| score[color])),
            // The agreement takes a number, so that all that was sent before it is stale.
            seq: self.seq() + 1,
            ..self.setup.clone()
        };
        Game::new(setup, now)
    }
}

/// Only ids are read, as the lenient readers of notation can be made to work hard.
fn legal_move(position: &AnyPosition, id: &str) -> Option<Move> {
    let mut text = String::new();
    position.moves().into_iter().find(|mv| {
        text.clear();
        write!(text, "{mv}").is_ok() && text == id
    })
}

fn loss_on_time(position: &AnyPosition, loser: Color) -> Outcome {
    if position.wins_on_time(!loser) {
        Outcome::win(!loser, Reason::Time)
    } else {
        Outcome::draw(Reason::Time)
    }
}
