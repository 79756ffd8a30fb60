//! The client against a scripted server, for orders of events that a real one gives only by chance.

use std::time::Duration;

use super::*;
use crate::protocol::{
    Act, Action, ClientMessage, Clocks, Code, Control, Event, Game, GameId, Refusal, Secret,
    ServerMessage, Setup, Side, Sides, Snapshot, Status,
};
use crate::rules::Color::{Black, White};
use crate::rules::{AnyPosition, Color, Spec};
use crate::session::{self, Command};

const NOW: Duration = Duration::ZERO;

fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn mv(id: &str) -> Action {
    Action::Move { id: id.to_owned() }
}

/// A game of a minute each, and White's client.
struct Script {
    game: Game,
    client: Client,
}

impl Script {
    fn after(moves: &[&str]) -> Script {
        let setup = Setup {
            spec: "chess".to_owned(),
            position: AnyPosition::start(&Spec::default()).to_string(),
            date: String::new(),
            names: Sides::from_fn(|color| Some(color.to_string())),
            controls: Sides::from_fn(|_| Some(Control { base_ms: 60_000, increment_ms: 0 })),
            round: 1,
            score: None,
            seq: 0,
        };
        let client = Client::join(GameId::from_random([1; 10]), Secret::from_random([1; 20]), "");
        let mut script = Script { game: Game::new(setup, NOW).unwrap(), client };
        for id in moves {
            script.happen(script.game.session().position().turn(), mv(id));
        }
        script.connect();
        script.client.take_updates();
        script
    }

    fn status(&self) -> Status {
        let session = self.game.session();
        Status {
            seq: self.game.seq(),
            waiting: false,
            position: session.position().to_string(),
            turn: session.position().turn().into(),
            clocks: Clocks::of(session, NOW),
            running: true,
            offer: None,
            result: session.result(),
            present: Sides::default(),
            watchers: 0,
            claim: None,
        }
    }

    fn connect(&mut self) {
        self.client.opened(NOW);
        self.client.take_outgoing();
        let (setup, events) = (self.game.setup().clone(), self.game.log().to_vec());
        let snapshot = Snapshot { you: Some(Side::White), setup, events, status: self.status() };
        self.client.received(&ServerMessage::Game(Box::new(snapshot)).to_json(), NOW);
    }

    /// Gives the message, for the test to deliver or lose.
    fn happen(&mut self, by: Color, action: Action) -> String {
        let event = Event { by: by.into(), action, clocks: None };
        self.game.apply(event.clone(), NOW).unwrap();
        ServerMessage::Event { event, status: self.status() }.to_json()
    }

    fn tell(&mut self, by: Color, action: Action) -> Vec<Update> {
        let message = self.happen(by, action);
        self.client.received(&message, NOW);
        self.client.take_updates()
    }

    fn refuse(&mut self, action: Action, refusal: Refusal) -> Vec<Update> {
        let act = Some(Act { after: self.game.seq(), action });
        self.client.received(&ServerMessage::Error { refusal, act }.to_json(), NOW);
        self.client.take_updates()
    }

    fn play(&mut self, id: &str) {
        let mv = self.client.session().unwrap().position().read(id).unwrap();
        self.client.command(Command::Move(mv), NOW);
    }

    fn sent(&mut self) -> Vec<ClientMessage> {
        self.client.take_outgoing().iter().map(|text| ClientMessage::parse(text).unwrap()).collect()
    }

    fn is_in_step(&self) -> bool {
        let (ours, theirs) = (self.client.session().unwrap(), self.game.session());
        ours.head() == theirs.head() && ours.position().key() == theirs.position().key()
    }
}

#[test]
fn a_move_shows_at_once_but_only_the_server_ends_the_game() {
    let mut script = Script::after(&["e2e4", "f7f6", "d2d4", "g7g5"]);
    script.play("d1h5");
    assert!(matches!(script.client.take_updates()[..], [Update::Event(session::Event::Moved(_))]));
    assert_eq!(script.sent(), [ClientMessage::Act(Act { after: 4, action: mv("d1h5") })]);
    assert_eq!(script.client.session().unwrap().result(), None);
    let updates = script.tell(White, mv("d1h5"));
    assert!(matches!(updates[..], [Update::Event(session::Event::Ended(_))]));
    assert!(script.is_in_step() && script.client.is_settled());
}

#[test]
fn a_clock_at_zero_warns_once_and_waits_for_the_server() {
    let mut script = Script::after(&["e2e4", "e7e5"]);
    script.client.closed("Gone.");
    script.client.take_updates();
    for now in [45, 46, 100] {
        script.client.tick(secs(now));
    }
    assert_eq!(script.client.take_updates(), [Update::Event(session::Event::LowOnTime(White))]);
    assert_eq!(script.client.session().unwrap().result(), None);
}

#[test]
fn a_refused_move_is_rolled_back_and_no_update_names_its_node() {
    let mut script = Script::after(&[]);
    script.play("e2e4");
    assert_eq!(
        script.refuse(mv("e2e4"), Code::Storage.because("Full.")),
        [Update::Replaced, Update::Refused("Full.".to_owned())]
    );
    assert!(script.is_in_step() && script.client.is_settled());
}

#[test]
fn a_refusal_that_comes_twice_does_not_fall_on_the_next_action() {
    let mut script = Script::after(&[]);
    let (no, refused) = (Code::NotAllowed.because("No."), Update::Refused("No.".to_owned()));
    script.client.command(Command::Accept, NOW);
    assert_eq!(script.refuse(Action::Accept, no.clone()), std::slice::from_ref(&refused));
    script.play("e2e4");
    script.client.take_updates();
    assert_eq!(script.refuse(Action::Accept, no.clone()), []);

    assert_eq!(script.refuse(mv("e2e4"), no.clone()), [Update::Replaced, refused]);
    script.play("d2d4");
    script.client.take_updates();
    assert_eq!(script.refuse(mv("e2e4"), no), []);
    assert_eq!(script.tell(White, mv("d2d4")), []);
    assert!(script.is_in_step() && script.client.is_settled());
}

#[test]
fn a_move_outlives_an_offer_that_crosses_it_but_not_a_resignation() {
    let mut script = Script::after(&[]);
    script.play("e2e4");
    script.client.take_updates();
    assert_eq!(script.tell(Black, Action::OfferDraw), []);
    assert!(!script.client.is_settled());
    let updates = script.tell(Black, Action::Resign);
    assert!(matches!(
        updates[..],
        [Update::Replaced, Update::Refused(_), Update::Event(session::Event::Ended(_))]
    ));
    assert!(script.is_in_step() && script.client.is_settled());
}

#[test]
fn a_move_from_another_window_on_the_same_seat_wins() {
    let mut script = Script::after(&[]);
    script.play("e2e4");
    assert!(matches!(script.tell(White, mv("d2d4"))[..], [Update::Replaced, Update::Refused(_)]));
    assert!(script.is_in_step() && script.client.is_settled());
}

#[test]
fn after_a_lost_link_a_move_is_sent_again_only_if_it_did_not_arrive() {
    let mut script = Script::after(&[]);
    script.play("e2e4");
    let first = script.sent();
    script.client.closed("Gone.");
    script.connect();
    assert_eq!(script.sent(), first);

    script.client.closed("Gone.");
    script.client.take_updates();
    script.happen(White, mv("e2e4"));
    script.happen(Black, mv("e7e5"));
    script.connect();
    assert_eq!(script.sent(), []);
    let reply = session::Event::Moved(script.game.session().head());
    assert_eq!(script.client.take_updates(), [Update::Event(reply), Update::Status]);
}

#[test]
fn a_server_that_is_back_at_an_older_game_is_followed() {
    let mut script = Script::after(&["e2e4", "e7e5"]);
    script.game = Script::after(&["e2e4"]).game;
    script.connect();
    assert!(script.client.take_updates().contains(&Update::Replaced) && script.is_in_step());
}

#[test]
fn a_link_is_dead_only_when_a_ping_goes_unanswered() {
    let mut script = Script::after(&[]);
    // A hidden tab may tick once a minute.
    script.client.tick(secs(60));
    assert_eq!(script.sent(), [ClientMessage::Ping]);
    script.client.received(&ServerMessage::Status(script.status()).to_json(), secs(60));
    script.client.tick(secs(120));
    assert_eq!(*script.client.link(), Link::Online);
    script.client.tick(secs(124));
    assert!(script.client.wants_reconnect());
    script.client.closed("Closed.");
    assert_eq!(*script.client.link(), Link::Reconnecting("The server does not answer.".to_owned()));
    let delays: Vec<_> = (0..40).map(|_| script.client.next_retry().unwrap()).collect();
    assert!(delays[0] < secs(1) && delays[10..].iter().all(|it| (secs(2)..=secs(4)).contains(it)));
}

#[test]
fn a_server_that_makes_no_sense_ends_the_link() {
    let illegal = Event { by: Side::White, action: mv("e2e5"), clocks: None };
    let status = Status { seq: 1, ..Script::after(&[]).status() };
    for text in ["<html>".to_owned(), ServerMessage::Event { event: illegal, status }.to_json()] {
        let mut script = Script::after(&[]);
        script.play("e2e4");
        script.client.received(&text, NOW);
        assert!(matches!(script.client.link(), Link::Closed(_)) && script.is_in_step());
        assert_eq!(script.client.next_retry(), None);
    }
}
