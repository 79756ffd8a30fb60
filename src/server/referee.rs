//! Decides what a game's players may do, and keeps its clocks. There is no I/O here.
//!
//! A decision changes nothing. It gives the game as it would be and the change to store, and the
//! room adopts the one when the other is on disk.

use std::time::Duration;

use super::config::Limits;
use super::store::{Change, Seats, SecretHash, StoredGame};
use crate::protocol::{
    Action, Clocks, Code, Create, Event, Game, Refusal, Setup, Sides, bad_setup, clean_name,
};
use crate::record::today;
use crate::rules::{AnyPosition, ByColor, Color, Spec};

pub struct Referee {
    game: Game,
    seats: Seats,
}

pub struct Ruling {
    pub next: Referee,
    pub change: Change,
}

/// When something is judged.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Duration,
    /// What the side to move is forgiven.
    pub lag: Duration,
}

impl Moment {
    /// The time that the running clock is charged up to.
    fn charged(self) -> Duration {
        self.now.saturating_sub(self.lag)
    }
}

impl Referee {
    pub fn create(create: &Create, limits: &Limits, now: Duration) -> Result<Ruling, Refusal> {
        let spec = create.spec.parse::<Spec>().map_err(bad_setup)?;
        let spec = spec.drawn(|count| fastrand::usize(..count));
        let position = AnyPosition::new(&spec, create.position.as_deref()).map_err(bad_setup)?;
        check_cost(&position, limits)?;
        let host = create.color.map_or_else(|| Color::ALL[fastrand::usize(..2)], Color::from);
        let controls = create.controls;
        let setup = Setup {
            spec: spec.to_string(),
            position: position.to_string(),
            date: today(),
            names: Sides::from_fn(|color| (color == host).then(|| clean_name(&create.name))),
            controls: Sides::from_fn(|it| if it == host { controls.mine } else { controls.theirs }),
            round: 1,
            score: None,
            seq: 0,
        };
        let seats = ByColor::from_fn(|it| (it == host).then(|| SecretHash::of(&create.secret)));
        Ok(Referee::begin(Game::new(setup, now)?, seats, now))
    }

    fn begin(game: Game, seats: Seats, at: Duration) -> Ruling {
        let change = Change::Begin { setup: game.setup().clone(), seats, at };
        Ruling { next: Referee { game, seats }, change }
    }

    /// Plays a stored log at its own times, which leaves the clocks as they were.
    pub fn restore(stored: StoredGame) -> Result<Referee, Refusal> {
        let mut game = Game::new(stored.setup, stored.at)?;
        for (at, event) in stored.events {
            game.apply(event, at)?;
        }
        Ok(Referee { game, seats: stored.seats })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn turn(&self) -> Color {
        self.game.session().position().turn()
    }

    pub fn seat_of(&self, secret: SecretHash) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color] == Some(secret))
    }

    /// Whether a side that is away for long enough may lose by it.
    pub fn is_claimable(&self) -> bool {
        let session = self.game.session();
        session.is_timed() && session.result().is_none() && self.game.open_seat().is_none()
    }

    pub fn until_flag(&self, moment: Moment) -> Option<Duration> {
        self.game.session().until_flag(moment.charged())
    }

    /// The end of the game, if a flag has fallen.
    pub fn flag(&self, moment: Moment) -> Option<Ruling> {
        self.until_flag(moment).filter(Duration::is_zero)?;
        self.append(self.turn(), Action::Flag, None, moment).ok()
    }

    pub fn seat(
        &self,
        color: Color,
        secret: SecretHash,
        name: &str,
        moment: Moment,
    ) -> Result<Ruling, Refusal> {
        let mut seats = self.seats;
        seats[color] = Some(secret);
        self.append(color, Action::Join { name: clean_name(name) }, Some(seats), moment)
    }

    /// Rules on an action whose sender had seen the events up to `after`.
    pub fn judge(
        &self,
        by: Color,
        after: u64,
        action: Action,
        limits: &Limits,
        moment: Moment,
    ) -> Result<Ruling, Refusal> {
        if matches!(action, Action::Join { .. } | Action::Flag) {
            return Err(Code::BadMessage.because("Only the server can say that."));
        }
        let unseen = self.game.since(after);
        if !unseen.is_some_and(|unseen| unseen.iter().all(|event| action.survives(by, event))) {
            return Err(Code::Stale.because("The game has moved on."));
        }
        if action == Action::Rematch && self.game.rematch_offer() == Some(!by) {
            let seats = ByColor::from_fn(|color| self.seats[!color]);
            return Ok(Referee::begin(self.game.rematch(today(), moment.now)?, seats, moment.now));
        }
        self.check_length(by, &action, limits)?;
        let is_move = is_move(&action);
        let ruling = self.append(by, action, None, moment)?;
        if is_move {
            check_cost(ruling.next.game.session().position(), limits)?;
        }
        Ok(ruling)
    }

    /// Offers are counted for each side, so that neither can use up the other's.
    fn check_length(&self, by: Color, action: &Action, limits: &Limits) -> Result<(), Refusal> {
        let log = self.game.log().iter();
        let why = if is_move(action) {
            let moves = log.filter(|event| is_move(&event.action)).count();
            (moves >= limits.max_moves).then(|| {
                format!(
                    "This server allows {} moves in a game. Agree a draw, or resign.",
                    limits.max_moves
                )
            })
        } else if is_offer(action) {
            let offers =
                log.filter(|event| event.by == by.into() && is_offer(&event.action)).count();
            (offers >= limits.max_offers)
                .then(|| format!("This server allows {} offers in a game.", limits.max_offers))
        } else {
            None
        };
        why.map_or(Ok(()), |why| Err(Code::Limit.because(why)))
    }

    fn append(
        &self,
        by: Color,
        action: Action,
        seats: Option<Seats>,
        moment: Moment,
    ) -> Result<Ruling, Refusal> {
        let session = self.game.session();
        // An offer leaves the clocks alone, or each would earn the allowance for lag anew.
        let sets_clocks =
            session.is_timed() && !action.is_negotiation() && action != Action::Cancel;
        let clocks = sets_clocks.then(|| Clocks::of(session, moment.charged()));
        let event = Event { by: by.into(), action, clocks };
        let mut game = self.game.clone();
        game.apply(event.clone(), moment.now)?;
        let change = Change::Append { seq: game.seq(), at: moment.now, event, seats };
        Ok(Ruling { next: Referee { game, seats: seats.unwrap_or(self.seats) }, change })
    }
}

fn is_move(action: &Action) -> bool {
    matches!(action, Action::Move { .. })
}

fn is_offer(action: &Action) -> bool {
    matches!(action, Action::OfferDraw | Action::OfferTakeback | Action::Rematch)
}

fn check_cost(position: &AnyPosition, limits: &Limits) -> Result<(), Refusal> {
    let (count, most) = (position.moves().len(), limits.max_legal_moves);
    if count > most {
        let why = format!("That position has {count} legal moves, and this server allows {most}.");
        return Err(Code::Limit.because(why));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;
    use crate::protocol::{Control, Controls, GameId, Secret, Side, VERSION};
    use crate::rules::Color::{Black, White};

    fn limits() -> Limits {
        let matches = Limits::augment_args(Command::new("serve")).get_matches_from(["serve"]);
        Limits::from_arg_matches(&matches).unwrap()
    }

    fn at(now_ms: u64, lag_ms: u64) -> Moment {
        Moment { now: Duration::from_millis(now_ms), lag: Duration::from_millis(lag_ms) }
    }

    fn act(referee: &Referee, by: Color, action: Action, moment: Moment) -> Referee {
        referee.judge(by, referee.game.seq(), action, &limits(), moment).unwrap().next
    }

    fn mv(id: &str) -> Action {
        Action::Move { id: id.to_owned() }
    }

    /// Ten seconds each and one for a move. Black's clock has run since 1,000 ms.
    fn after_e4() -> Referee {
        let control = Some(Control { base_ms: 10_000, increment_ms: 1000 });
        let create = Create {
            version: VERSION,
            game: GameId::from_random([1; 10]),
            secret: Secret::from_random([1; 20]),
            name: String::new(),
            spec: "chess".to_owned(),
            position: None,
            color: Some(Side::White),
            controls: Controls { mine: control, theirs: control },
        };
        let open = Referee::create(&create, &limits(), Duration::ZERO).unwrap().next;
        let secret = SecretHash::of(&Secret::from_random([2; 20]));
        let full = open.seat(Black, secret, "", at(500, 0)).unwrap().next;
        act(&full, White, mv("e2e4"), at(1000, 0))
    }

    fn clocks(referee: &Referee, now_ms: u64) -> [u64; 2] {
        let clocks = Clocks::of(referee.game.session(), at(now_ms, 0).now).0;
        [clocks.white.unwrap(), clocks.black.unwrap()]
    }

    #[test]
    fn lag_is_charged_to_nobody_and_earns_no_time() {
        let slow = act(&after_e4(), Black, mv("e7e5"), at(4000, 300));
        assert_eq!(clocks(&slow, 4000), [11_000, 8300]);
        let instant = act(&after_e4(), Black, mv("e7e5"), at(1100, 300));
        assert_eq!(clocks(&instant, 1100), [11_000, 11_000]);
    }

    #[test]
    fn a_flag_falls_after_the_lag_and_offers_do_not_move_that_moment() {
        let offered = act(&after_e4(), Black, Action::OfferDraw, at(5000, 300));
        let declined = act(&offered, White, Action::Decline, at(11_200, 300));
        assert!(declined.flag(at(11_299, 300)).is_none());
        let result = declined.flag(at(11_300, 300)).unwrap().next.game.session().result();
        assert_eq!(result.unwrap().to_string(), "1-0 time");
    }
}
