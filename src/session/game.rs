//! The session: who may do what, and when a game ends.

use std::time::Duration;

use super::clock::Clock;
use super::{Command, Event, Offer, Refusal, Request, turns};
use crate::record::{NodeId, Player, Record, Verdict};
use crate::rules::{AnyPosition, ByColor, Color, Move, Outcome, Reason};

/// The tag of a game that was left with moves taken back: the ply to go on from.
const BOOKMARK: &str = "ResumeAt";
/// The tag of a game that counts for its players: `yes`, or `no` after a hint or a takeback.
const RATED: &str = "Rated";

/// No command removes a move, a comment or a result from the record.
#[derive(Clone, Debug)]
pub struct Session {
    record: Record,
    /// Where the game stands, on the main line. Moves that were taken back follow it.
    head: NodeId,
    clock: Clock,
    offer: Option<Offer>,
    is_paused: bool,
    is_practice: bool,
    /// The players are on different machines, and a server rules on flags and on the end.
    is_online: bool,
    /// Half points from the earlier games of a series.
    earlier: Option<ByColor<u32>>,
}

impl Session {
    /// Starts a game, or goes on with a stored one.
    pub fn new(record: Record, now: Duration) -> Session {
        Session::open(record, false, now)
    }

    /// Marks a new game as one that counts for its players.
    pub fn rate(record: &mut Record) {
        record.tags.push((RATED.to_owned(), "yes".to_owned()));
    }

    /// Makes a game count for nobody, as it must once it leaves its players' machine.
    pub fn unrate(record: &mut Record) {
        record.tags.retain(|(name, _)| name != RATED);
    }

    /// Whether the game counts toward ratings. `None` if its result does not count either.
    pub fn is_rated(&self) -> Option<bool> {
        self.record.tags.iter().find(|(name, _)| name == RATED).map(|(_, value)| value == "yes")
    }

    fn note_help(&mut self) {
        for (_, value) in self.record.tags.iter_mut().filter(|(name, _)| name == RATED) {
            "no".clone_into(value);
        }
    }

    /// A game with no result, whose moves can be rewound: a lesson's or a puzzle's.
    pub fn practice(record: Record) -> Session {
        Session::open(record, true, Duration::ZERO)
    }

    /// A game that a server referees, with the half points of the series so far. Every offer needs
    /// consent, and neither a flag nor a move ends the game until [`Session::conclude`] is called.
    pub fn online(record: Record, earlier: Option<ByColor<u32>>, now: Duration) -> Session {
        Session { is_online: true, earlier, ..Session::new(record, now) }
    }

    /// Ends the game on the server's word, unless it is over.
    pub fn conclude(&mut self, outcome: Outcome, now: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        if self.result().is_none() {
            self.end(outcome, now, &mut events);
        }
        events
    }

    /// Takes the server's word for the time that each side has at `now`, and for whether it passes.
    pub fn set_clocks(&mut self, left: ByColor<Option<Duration>>, may_run: bool, now: Duration) {
        self.clock.set(left);
        if may_run {
            self.run_clock(now);
        }
    }

    /// Names a player who came after the game was set up.
    pub fn set_name(&mut self, color: Color, name: String) {
        self.record.seats[color].name = name;
    }

    fn open(mut record: Record, is_practice: bool, now: Duration) -> Session {
        let bookmark = record.tags.extract_if(.., |(name, _)| name == BOOKMARK).last();
        let head = bookmark
            .filter(|_| record.result().is_none())
            .and_then(|(_, ply)| record.line(Record::ROOT).nth(ply.parse().ok()?))
            .unwrap_or(record.line_end(Record::ROOT));
        record.is_study = false;
        let clock = Clock::of(&record, head);
        let mut session = Session {
            record,
            head,
            clock,
            offer: None,
            is_paused: false,
            is_practice,
            is_online: false,
            earlier: None,
        };
        if session.result().is_none() {
            session.go_on(now, &mut Vec::new());
        }
        session
    }

    /// The next game of the series, from the same start with colours swapped.
    pub fn rematch(&self, date: String, now: Duration) -> Session {
        let mut record = self.sequel(Record::ROOT, date);
        record.seats.0.reverse();
        if self.is_rated().is_some() {
            Session::rate(&mut record);
        }
        let mut score = self.with_this_game(self.earlier.unwrap_or_default());
        score.0.reverse();
        Session { earlier: Some(score), ..Session::new(record, now) }
    }

    /// A new game between the same players, with this one's moves and times up to a node.
    pub fn branch(&self, at: NodeId, date: String, now: Duration) -> Session {
        Session { earlier: self.score(), ..Session::new(self.sequel(at, date), now) }
    }

    fn sequel(&self, at: NodeId, date: String) -> Record {
        let mut record = turns::line_to(&self.record, at);
        (record.date, record.seats) = (date, self.record.seats.clone());
        for (from, to) in
            self.record.path(at).into_iter().zip(record.path(record.line_end(Record::ROOT)))
        {
            record.node_mut(to).clock = self.record.node(from).clock;
        }
        for seat in &mut record.seats.0 {
            seat.time_left = None;
        }
        record
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record as it is to be stored, with the clocks and the place to go on from.
    pub fn to_record(&self, now: Duration) -> Record {
        let mut record = self.record.clone();
        for color in Color::ALL {
            record.seats[color].time_left = self.time_left(color, now);
        }
        if !record.children(self.head).is_empty() {
            let ply = record.path(self.head).len() - 1;
            record.tags.push((BOOKMARK.to_owned(), ply.to_string()));
        }
        record
    }

    pub fn head(&self) -> NodeId {
        self.head
    }

    pub fn position(&self) -> &AnyPosition {
        self.record.position(self.head)
    }

    pub fn result(&self) -> Option<Verdict> {
        self.record.result_at(self.head)
    }

    /// How the game would end if both sides agreed to stop now.
    pub fn agreed_outcome(&self) -> Outcome {
        self.position().settle(Reason::Agreement)
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_timed(&self) -> bool {
        self.clock.is_set()
    }

    pub fn time_left(&self, color: Color, now: Duration) -> Option<Duration> {
        self.clock.left(color, now)
    }

    /// The time that the side to move has left, and its increment.
    pub fn time_to_think(&self, now: Duration) -> Option<(Duration, Duration)> {
        let turn = self.position().turn();
        Some((self.time_left(turn, now)?, self.clock.increment(turn)))
    }

    /// How long until a flag falls, while a clock runs. The host calls [`Session::tick`] by then.
    pub fn until_flag(&self, now: Duration) -> Option<Duration> {
        self.clock.running(now).map(|(_, left)| left)
    }

    /// Half points of the series, with this game. `None` before the first rematch.
    pub fn score(&self) -> Option<ByColor<u32>> {
        self.earlier.map(|earlier| self.with_this_game(earlier))
    }

    fn with_this_game(&self, score: ByColor<u32>) -> ByColor<u32> {
        let gain = |color| self.result().map_or(0, |result| result.half_points(color));
        ByColor::from_fn(|color| score[color] + gain(color))
    }

    pub fn is_human(&self, color: Color) -> bool {
        self.record.seats[color].player == Player::Human
    }

    /// Whether a person starts a turn at this node. Undo and redo stop only there.
    pub fn starts_turn(&self, node: NodeId) -> bool {
        let position = self.record.position(node);
        let is_computers = !self.is_human(position.turn()) && self.is_human(!position.turn());
        !(turns::is_step(&self.record, node) || turns::must_pass(position) || is_computers)
    }

    /// Lets time pass: a flag may fall.
    pub fn tick(&mut self, now: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.check_flag(now, &mut events) {
            events.extend(self.clock.take_warning(now).map(Event::LowOnTime));
        }
        events
    }

    /// Carries out a side's command. If a flag has fallen by `now`, the game ends instead.
    pub fn apply(
        &mut self,
        by: Color,
        command: Command,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        if self.check_flag(now, &mut events) {
            return Ok(events);
        }
        match command {
            Command::Sit(device) => {
                self.record.seats[by].device = device;
                events.push(Event::Seated(by));
            }
            _ if self.result().is_some() => return Err(Refusal::Over),
            Command::Pause | Command::Resume => {
                self.is_paused = command == Command::Pause;
                self.run_clock(now);
                events.push(if self.is_paused { Event::Paused } else { Event::Resumed });
            }
            Command::TakeHint => {
                self.note_help();
                events.push(Event::Hinted(by));
            }
            Command::Resign => self.end(Outcome::win(!by, Reason::Resignation), now, &mut events),
            Command::Offer(request) => self.ask(Offer { by, request }, now, &mut events)?,
            Command::Accept => {
                let offer = self.offer.ok_or(Refusal::NoOffer)?;
                if offer.by == by {
                    return Err(Refusal::NeedsConsent(!by));
                }
                self.grant(offer, now, &mut events);
            }
            Command::Decline => {
                events.push(Event::Declined {
                    offer: self.offer.take().ok_or(Refusal::NoOffer)?,
                    by,
                });
            }
            Command::Rewind(_) if !self.is_practice => return Err(Refusal::NotPractice),
            Command::Rewind(plies) => {
                let to = self.record.path(self.head).get(plies).copied();
                self.take_back(to.ok_or(Refusal::NothingToTakeBack)?, now, &mut events);
            }
            Command::Move(_) | Command::Redo if self.is_paused => return Err(Refusal::Paused),
            Command::Move(_) | Command::Redo if by != self.position().turn() => {
                return Err(Refusal::OutOfTurn);
            }
            Command::Move(mv) if !self.position().moves().contains(&mv) => {
                return Err(Refusal::Illegal);
            }
            Command::Move(mv) => {
                self.make(mv, now, &mut events);
                self.go_on(now, &mut events);
            }
            Command::Redo => self.redo(now, &mut events)?,
        }
        Ok(events)
    }

    fn check_flag(&mut self, now: Duration, events: &mut Vec<Event>) -> bool {
        let has_fallen = !self.is_online && self.until_flag(now) == Some(Duration::ZERO);
        if has_fallen {
            self.end(self.position().out_of_time(), now, events);
        }
        has_fallen
    }

    /// The clock of the side to move runs from the game's first move on, except in a pause.
    fn run_clock(&mut self, now: Duration) {
        let has_begun = !self.record.children(Record::ROOT).is_empty();
        let runs = has_begun && !self.is_paused && self.result().is_none();
        self.clock.switch(runs.then(|| self.position().turn()), now);
    }

    fn make(&mut self, mv: Move, now: Duration, events: &mut Vec<Event>) {
        let (mover, record) = (self.position().turn(), &mut self.record);
        // A line that has a result is a finished game, and is not played into.
        let is_open = |&child: &NodeId| record.result_at(record.line_end(child)).is_none();
        let mut known = record.children(self.head).iter().copied().filter(is_open);
        let known = known.find(|&child| record.mv(child) == Some(mv));
        self.head = known.unwrap_or_else(|| record.append(self.head, mv));
        record.promote(self.head);
        if record.position(self.head).turn() != mover
            && let Some(left) = self.clock.end_turn(mover, now)
        {
            record.node_mut(self.head).clock = Some(left);
        }
        self.offer = None;
        events.push(Event::Moved(self.head));
    }

    /// Makes the passes that are forced, and then ends the game or starts the next side's clock.
    fn go_on(&mut self, now: Duration, events: &mut Vec<Event>) {
        loop {
            match self.record.outcome_at(self.head) {
                Some(outcome) if !self.is_practice && !self.is_online => {
                    return self.end(outcome, now, events);
                }
                None if turns::must_pass(self.position()) => self.make(Move::PASS, now, events),
                _ => return self.run_clock(now),
            }
        }
    }

    fn redo(&mut self, now: Duration, events: &mut Vec<Event>) -> Result<(), Refusal> {
        while let Some(mv) = self.next_move() {
            self.make(mv, now, events);
            if self.starts_turn(self.head) {
                break;
            }
        }
        if events.is_empty() {
            return Err(Refusal::NothingToRedo);
        }
        self.go_on(now, events);
        Ok(())
    }

    /// The move that was taken back from here, unless it is one that only a record may hold.
    fn next_move(&self) -> Option<Move> {
        let mv = self.record.mv(*self.record.children(self.head).first()?)?;
        self.position().moves().contains(&mv).then_some(mv)
    }

    /// Whether this side is a person with a device of their own, who must be asked.
    fn is_own_party(&self, color: Color) -> bool {
        self.is_online || self.is_human(color) && self.record.seats[color].device.is_some()
    }

    fn ask(&mut self, offer: Offer, now: Duration, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match offer.request {
            _ if self.offer.is_some() => return Err(Refusal::OfferOpen),
            Request::Takeback if self.head == Record::ROOT => {
                return Err(Refusal::NothingToTakeBack);
            }
            Request::Takeback if !self.is_own_party(!offer.by) => self.grant(offer, now, events),
            _ => {
                self.offer = Some(offer);
                events.push(Event::Offered(offer));
            }
        }
        Ok(())
    }

    fn grant(&mut self, Offer { by, request }: Offer, now: Duration, events: &mut Vec<Event>) {
        match request {
            Request::Draw => self.end(self.agreed_outcome(), now, events),
            Request::Takeback => {
                // Who has to ask gets their own move back, with the reply to it.
                let is_askers = |node| self.record.position(node).turn() == by;
                let stops =
                    |node| self.starts_turn(node) && (is_askers(node) || !self.is_own_party(!by));
                self.take_back(turns::back(&self.record, self.head, stops), now, events);
            }
        }
    }

    fn take_back(&mut self, to: NodeId, now: Duration, events: &mut Vec<Event>) {
        while let Some(parent) = self.record.parent(self.head).filter(|_| self.head != to) {
            let mover = self.record.position(parent).turn();
            if mover != self.position().turn() {
                self.clock.take_back_turn(mover);
            }
            self.head = parent;
        }
        self.offer = None;
        self.note_help();
        events.push(Event::TakenBack(to));
        if turns::must_pass(self.position()) {
            self.go_on(now, events);
        }
        self.run_clock(now);
    }

    fn end(&mut self, outcome: Outcome, now: Duration, events: &mut Vec<Event>) {
        // A result ends a line, so moves that were taken back become a variation of the last move.
        // Before the first move there is none to vary, and the game ends after them.
        if !self.record.children(self.head).is_empty() {
            self.head = turns::repeat_last_move(&mut self.record, self.head)
                .unwrap_or_else(|| self.record.line_end(self.head));
            self.record.promote(self.head);
        }
        self.record.set_result(self.head, Some(outcome.into()));
        (self.offer, self.is_paused) = (None, false);
        self.run_clock(now);
        events.push(Event::Ended(outcome.into()));
    }
}
