//! A network that drops, delays, reorders and repeats messages, and breaks connections.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use fastrand::Rng;
use stackmate::client::{Client, Link, Update};
use stackmate::play::Color::{Black, White};
use stackmate::play::{Command, Event, GAMES, Record, Request, Session};
use stackmate::protocol::{Action, ServerMessage};
use tungstenite::{Error, Message};

use crate::player::{PATIENCE, Player, id, moves, record, secret};
use crate::process::Server;
use crate::raw::{self, Raw};

/// The clients' time passes by this much at each step, so that their timeouts cost the test nothing.
const STEP: Duration = Duration::from_millis(100);
const MOVES_EACH: usize = 15;

/// Messages on their way in one direction, each with the time at which it arrives.
#[derive(Default)]
struct Lane(Vec<(Duration, String)>);

#[derive(Debug, Default)]
struct Faults {
    dropped: u32,
    delayed: u32,
    repeated: u32,
    broken: u32,
}

struct Network {
    rng: Rng,
    now: Duration,
    faults: Faults,
}

impl Network {
    fn carry(&mut self, lane: &mut Lane, text: String) {
        let late = self.now + STEP * self.rng.u32(1..30);
        match self.rng.u32(..100) {
            ..8 => self.faults.dropped += 1,
            8..25 => {
                self.faults.delayed += 1;
                lane.0.push((late, text));
            }
            25..40 => {
                self.faults.repeated += 1;
                lane.0.extend([(self.now, text.clone()), (late, text)]);
            }
            _ => lane.0.push((self.now, text)),
        }
    }

    fn arrivals(&self, lane: &mut Lane) -> Vec<String> {
        lane.0.extract_if(.., |(at, _)| *at <= self.now).map(|(_, text)| text).collect()
    }
}

struct Endpoint {
    client: Client,
    link: Option<(Raw, Lane, Lane)>,
    /// The moves that were made, and not said to be refused.
    made: Vec<String>,
    /// The game as a screen would show it that reads nothing but the updates.
    shown: Vec<String>,
}

impl Endpoint {
    fn new(client: Client) -> Endpoint {
        Endpoint { client, link: None, made: Vec::new(), shown: Vec::new() }
    }

    fn transport(&mut self, server: &Server, network: &mut Network) {
        let (raw, up, down) = self.link.get_or_insert_with(|| {
            let raw = Raw::connect(server);
            raw.0.get_ref().set_nonblocking(true).unwrap();
            self.client.opened(network.now);
            (raw, Lane::default(), Lane::default())
        });
        let mut is_broken = network.rng.u32(..150) == 0;
        network.faults.broken += u32::from(is_broken);
        self.client.tick(network.now);
        for text in self.client.take_outgoing() {
            network.carry(up, text);
        }
        for text in network.arrivals(up) {
            is_broken |= raw.0.send(Message::text(text)).is_err();
        }
        while !is_broken {
            match raw.0.read() {
                Ok(Message::Text(text)) => network.carry(down, text.to_string()),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => is_broken = true,
            }
        }
        for text in network.arrivals(down) {
            self.client.received(&text, network.now);
        }
        if is_broken || self.client.wants_reconnect() {
            self.client.closed("Broken.");
            self.link = None;
        }
        assert!(!matches!(self.client.link(), Link::Closed(_)), "{:?}", self.client.link());
        self.read_updates();
    }

    fn read_updates(&mut self) {
        for update in self.client.take_updates() {
            let session = self.client.session();
            let record = || session.unwrap().record();
            match update {
                Update::Event(Event::Moved(node)) => {
                    self.shown.push(record().mv(node).unwrap().to_string());
                }
                Update::Event(Event::TakenBack(node)) => {
                    self.shown.truncate(record().path(node).len() - 1);
                }
                Update::Replaced => self.shown = moves(session.unwrap()),
                Update::Refused(why) if why.contains("before your move") => drop(self.made.pop()),
                _ => {}
            }
        }
        assert_eq!(self.shown, self.client.session().map(moves).unwrap_or_default());
    }

    fn act(&mut self, network: &mut Network) {
        let (client, rng) = (&mut self.client, &mut network.rng);
        let is_ready = client.is_settled() && !client.is_waiting() && rng.u32(..5) == 0;
        let Some(session) = client.session().filter(|it| is_ready && it.result().is_none()) else {
            return;
        };
        let offer = session.offer().filter(|offer| Some(offer.by) != client.color());
        let legal = session.position().moves();
        let command = match (offer.map(|offer| offer.request), rng.u32(..30)) {
            (Some(Request::Takeback), ..15) => Command::Accept,
            (Some(_), ..22) => Command::Decline,
            (None, 0) => Command::Offer(Request::Draw),
            (None, 1) if session.head() != Record::ROOT => Command::Offer(Request::Takeback),
            _ if client.is_my_turn() => Command::Move(legal[rng.usize(..legal.len())]),
            _ => return,
        };
        if let Command::Move(mv) = command {
            self.made.push(mv.to_string());
        }
        client.command(command, network.now);
        self.read_updates();
    }
}

#[test]
fn on_a_bad_network_both_sides_end_with_the_servers_game() {
    let server = Server::start("--max-messages-per-second 100000 --max-connects-per-minute 100000");
    let mut network =
        Network { rng: Rng::with_seed(7), now: Duration::ZERO, faults: Faults::default() };
    for (game, info) in (1..).zip(GAMES) {
        let record = record(info.id, None);
        let mut ends =
            vec![Endpoint::new(Client::create(id(game), secret(White), &record, Some(White)))];
        let is_over = |end: &Endpoint| end.client.session().and_then(Session::result).is_some();
        let deadline = Instant::now() + PATIENCE;
        while !ends.iter().all(|end| is_over(end) && end.client.is_settled()) {
            assert!(Instant::now() < deadline, "{} is stuck", info.id);
            if ends.len() == 1 && ends[0].client.is_waiting() {
                ends.push(Endpoint::new(Client::join(id(game), secret(Black), "Bob")));
            }
            network.now += STEP;
            for end in &mut ends {
                end.transport(&server, &mut network);
                if end.made.len() < MOVES_EACH {
                    end.act(&mut network);
                } else if end.client.is_settled() && !is_over(end) {
                    end.client.command(Command::Resign, network.now);
                }
            }
            std::thread::sleep(Duration::from_micros(300));
        }

        let truth = Player::watch(&server, game).session();
        let snapshot = Raw::connect(&server).ask(&raw::watch(game)).to_string();
        let Ok(ServerMessage::Game(snapshot)) = ServerMessage::parse(&snapshot) else { panic!() };
        for (end, color) in ends.iter().zip([White, Black]) {
            let session = end.client.session().unwrap();
            assert_eq!((moves(session), session.head()), (moves(&truth), truth.head()));
            assert_eq!(session.result(), truth.result());
            let own = snapshot.events.iter().filter(|event| event.by == color.into());
            let logged = own.filter_map(|event| match &event.action {
                Action::Move { id } => Some(id.clone()),
                _ => None,
            });
            assert_eq!(logged.collect::<Vec<_>>(), end.made, "{} {color}", info.id);
        }
    }
    let Faults { dropped, delayed, repeated, broken } = network.faults;
    assert!(dropped.min(delayed).min(repeated).min(broken) >= 10, "{:?}", network.faults);
    println!("{:?}", network.faults);
}
