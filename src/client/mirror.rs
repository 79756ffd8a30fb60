//! The client's copy of the game: what the server has confirmed, and our own moves on top of it.
//!
//! This is client-side prediction with server reconciliation. One action at a time is in flight,
//! and it leaves the queue only when the log shows its fate.

use std::collections::VecDeque;
use std::time::Duration;

use super::update::{Update, Updates};
use crate::protocol::{Act, Action, ClientMessage, Event, Game, Refusal, Snapshot, Status};
use crate::rules::{Color, Move};
use crate::session::{self, Command, Session};

/// An action with no answer is sent again after this.
const RESEND_AFTER: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(super) struct Mirror {
    confirmed: Game,
    color: Option<Color>,
    pending: VecDeque<Pending>,
    /// The confirmed session with the pending moves, while there are any.
    predicted: Option<Session>,
}

#[derive(Debug)]
struct Pending {
    action: Action,
    mv: Option<Move>,
    /// The last event that had been seen when it was first sent.
    after: Option<u64>,
    /// When it was last sent on this connection.
    sent_at: Option<Duration>,
}

impl Mirror {
    pub fn new(snapshot: &Snapshot, now: Duration) -> Result<Mirror, Refusal> {
        let mut confirmed = Game::new(snapshot.setup.clone(), now)?;
        for event in &snapshot.events {
            confirmed.apply(event.clone(), now)?;
        }
        let color = snapshot.you.map(Color::from);
        Ok(Mirror { confirmed, color, pending: VecDeque::new(), predicted: None })
    }

    pub fn game(&self) -> &Game {
        &self.confirmed
    }

    pub fn session(&self) -> &Session {
        self.predicted.as_ref().unwrap_or(self.confirmed.session())
    }

    pub fn color(&self) -> Option<Color> {
        self.color
    }

    pub fn is_settled(&self) -> bool {
        self.pending.is_empty()
    }

    fn has_pending_move(&self) -> bool {
        self.predicted.is_some()
    }

    /// The events of a snapshot that are new, if it goes on from this game.
    pub fn missed<'a>(&self, snapshot: &'a Snapshot) -> Option<&'a [Event]> {
        let is_same = snapshot.setup == *self.confirmed.setup()
            && snapshot.you.map(Color::from) == self.color;
        snapshot.events.strip_prefix(self.confirmed.log()).filter(|_| is_same)
    }

    /// Makes a move at once, and queues it.
    pub fn play(
        &mut self,
        by: Color,
        mv: Move,
        now: Duration,
    ) -> Result<Vec<session::Event>, session::Refusal> {
        let mut predicted = self.session().clone();
        let events = predicted.apply(by, Command::Move(mv), now)?;
        self.predicted = Some(predicted);
        let action = Action::Move { id: mv.to_string() };
        self.pending.push_back(Pending { action, mv: Some(mv), after: None, sent_at: None });
        Ok(events)
    }

    /// Queues an action that shows only once it is confirmed. A second press adds nothing.
    pub fn request(&mut self, action: Action) {
        if self.pending.back().is_none_or(|last| last.action != action) {
            self.pending.push_back(Pending { action, mv: None, after: None, sent_at: None });
        }
    }

    /// The message for the action at the front, if it has not been sent or its answer is overdue.
    pub fn due(&mut self, now: Duration) -> Option<ClientMessage> {
        let front = self.pending.front_mut()?;
        if front.sent_at.is_some_and(|sent_at| now < sent_at + RESEND_AFTER) {
            return None;
        }
        front.sent_at = Some(now);
        let after = *front.after.get_or_insert(self.confirmed.seq());
        Some(ClientMessage::Act(Act { after, action: front.action.clone() }))
    }

    /// What was sent on an earlier connection may never have arrived.
    pub fn forget_sending(&mut self) {
        if let Some(front) = self.pending.front_mut() {
            front.sent_at = None;
        }
    }

    pub fn is_in_flight(&self, act: &Act) -> bool {
        self.pending
            .front()
            .is_some_and(|it| it.after == Some(act.after) && it.action == act.action)
    }

    /// Drops the action in flight. If it is a move, the moves on top of it go too.
    pub fn reject(&mut self, updates: &mut Updates) {
        if self.pending.pop_front().is_some_and(|front| front.mv.is_some()) {
            self.roll_back(updates);
        }
    }

    /// Drops all that is pending, as it will never be sent.
    pub fn abandon(&mut self, updates: &mut Updates) {
        if self.has_pending_move() {
            self.roll_back(updates);
        }
        self.pending.clear();
    }

    fn roll_back(&mut self, updates: &mut Updates) {
        self.pending.retain(|it| it.mv.is_none());
        self.predicted = None;
        updates.push(Update::Replaced);
    }

    /// Takes in the next event of the server's log.
    pub fn advance(
        &mut self,
        event: &Event,
        now: Duration,
        updates: &mut Updates,
    ) -> Result<(), Refusal> {
        let mut events = self.confirmed.apply(event.clone(), now)?;
        let by = Color::from(event.by);
        let is_ours = |front: &mut Pending| Some(by) == self.color && front.action == event.action;
        let done = self.pending.pop_front_if(is_ours);
        if done.as_ref().is_some_and(|done| done.mv.is_some()) {
            events.retain(|event| !matches!(event, session::Event::Moved(_)));
        }
        let moves_before = self.pending_moves().count();
        match (done, self.color) {
            // A move that was made behind our own `Accept` was meant for the board before it.
            (Some(done), _) if done.action == Action::Accept => {
                self.pending.retain(|it| it.mv.is_none());
            }
            (None, Some(color)) => self.pending.retain(|it| it.action.survives(color, event)),
            _ => {}
        }
        if self.pending_moves().count() < moves_before || self.predict(now).is_err() {
            self.roll_back(updates);
            updates.push(Update::Refused("The game changed before your move arrived.".to_owned()));
        }
        // An offer that crossed our move has lapsed already.
        let offer = self.session().offer();
        events.retain(|event| !matches!(event, session::Event::Offered(it) if Some(*it) != offer));
        updates.extend(events);
        match event.action {
            Action::Join { .. } => updates.push(Update::Joined),
            Action::Rematch => updates.push(Update::RematchOffered(by)),
            Action::DeclineRematch => updates.push(Update::RematchDeclined(by)),
            Action::Cancel => updates.push(Update::Cancelled),
            _ => {}
        }
        Ok(())
    }

    fn pending_moves(&self) -> impl Iterator<Item = Move> {
        self.pending.iter().filter_map(|it| it.mv)
    }

    /// Plays the pending moves anew on the confirmed game.
    fn predict(&mut self, now: Duration) -> Result<(), session::Refusal> {
        let Some(color) = self.color else { return Ok(()) };
        let mut predicted = None;
        for mv in self.pending_moves() {
            let session = predicted.get_or_insert_with(|| self.confirmed.session().clone());
            session.apply(color, Command::Move(mv), now)?;
        }
        self.predicted = predicted;
        Ok(())
    }

    pub fn follow_clocks(&mut self, status: &Status, now: Duration) {
        self.confirmed.set_clocks(status.clocks, status.running, now);
    }

    /// Warnings come from the confirmed clocks, so that none is given twice.
    pub fn tick(&mut self, now: Duration) -> Vec<session::Event> {
        if self.has_pending_move() { Vec::new() } else { self.confirmed.tick(now) }
    }
}
