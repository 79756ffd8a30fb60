//! The app's own client and socket, with the means to wait for them.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use stackmate::client::socket::Socket;
use stackmate::client::{Client, Link, Update};
use stackmate::play::{AnyPosition, Color, Command, Record, Session, Spec};
use stackmate::protocol::{GameId, Secret, ServerUrl};

use crate::process::Server;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn id(number: u8) -> GameId {
    GameId::from_random([number; 10])
}

pub fn secret(color: Color) -> Secret {
    Secret::from_random([color.fold(101, 202); 20])
}

pub fn record(spec: &str, clock: Option<&str>) -> Record {
    let spec: Spec = spec.parse().unwrap();
    let mut record = Record::undated(spec.clone(), AnyPosition::start(&spec));
    record.seats[Color::White].name = "Ann".to_owned();
    for seat in &mut record.seats.0 {
        seat.control = clock.map(|clock| clock.parse().unwrap());
    }
    record
}

/// The ids of the moves that lead to where the game stands.
pub fn moves(session: &Session) -> Vec<String> {
    session.record().moves_to(session.head()).map(|mv| mv.to_string()).collect()
}

pub struct Player {
    client: Arc<Mutex<Client>>,
    socket: Socket,
    woken: Receiver<()>,
    start: Instant,
    pub updates: Vec<Update>,
}

/// Ann with White and Bob with Black, who have both seen the game begin.
pub fn pair(server: &Server, game: u8, record: &Record) -> [Player; 2] {
    let mut white = Player::host(server, game, record);
    let black = Player::join(server, game, Color::Black);
    white.wait("a friend", |client| !client.is_waiting() && client.is_present(Color::Black));
    [white, black]
}

/// Makes moves by turns, each once both have seen the last.
pub fn play(players: &mut [Player; 2], line: &str) {
    for text in line.split(' ') {
        let position = players[0].session().position().clone();
        let mv = position.read(text).unwrap();
        players[position.turn() as usize].command(Command::Move(mv));
        agree(players);
    }
}

/// Waits until nothing is in flight, and both have the same game.
pub fn agree(players: &mut [Player; 2]) {
    for player in players.iter_mut() {
        player.wait("an answer", Client::is_settled);
    }
    let state = |player: &Player| {
        let session = player.session();
        (session.head(), moves(&session), session.offer(), session.result())
    };
    let deadline = Instant::now() + PATIENCE;
    while state(&players[0]) != state(&players[1]) {
        assert!(Instant::now() < deadline, "{:?}", players.each_ref().map(state));
        std::thread::sleep(Duration::from_micros(200));
    }
}

impl Player {
    pub fn connect(server: &ServerUrl, client: Client) -> Player {
        let (client, start) = (Arc::new(Mutex::new(client)), Instant::now());
        let (wake, woken) = channel();
        let now = move || start.elapsed();
        let socket = Socket::connect(server, Arc::clone(&client), now, move || _ = wake.send(()));
        Player { client, socket: socket.unwrap(), woken, start, updates: Vec::new() }
    }

    pub fn online(server: &Server, client: Client) -> Player {
        let mut player = Player::connect(&server.url(), client);
        player.wait("the game", |client| *client.link() == Link::Online);
        player
    }

    pub fn host(server: &Server, game: u8, record: &Record) -> Player {
        let white = Color::White;
        Player::online(server, Client::create(id(game), secret(white), record, Some(white)))
    }

    /// With the secret of that side in the first round.
    pub fn join(server: &Server, game: u8, color: Color) -> Player {
        Player::online(server, Client::join(id(game), secret(color), "Bob"))
    }

    pub fn watch(server: &Server, game: u8) -> Player {
        Player::online(server, Client::watch(id(game)))
    }

    pub fn client(&self) -> MutexGuard<'_, Client> {
        self.client.lock().unwrap()
    }

    pub fn now(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn session(&self) -> Session {
        self.client().session().unwrap().clone()
    }

    pub fn result(&self) -> Option<String> {
        self.session().result().map(|result| result.to_string())
    }

    pub fn act(&self, act: impl FnOnce(&mut Client, Duration)) {
        act(&mut self.client(), self.now());
        self.socket.flush();
    }

    pub fn command(&self, command: Command) {
        self.act(|client, now| client.command(command, now));
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, holds: impl Fn(&Client) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let mut client = self.client.lock().unwrap();
            self.updates.extend(client.take_updates());
            if holds(&client) {
                return;
            }
            assert!(Instant::now() < deadline, "no {what}: {:?} {:?}", client.link(), self.updates);
            drop(client);
            // Not all that a test waits for is news to an app.
            let _ = self.woken.recv_timeout(Duration::from_millis(1));
        }
    }

    pub fn wait_for_result(&mut self) -> String {
        self.wait("result", |client| client.session().is_some_and(|it| it.result().is_some()));
        self.result().unwrap()
    }

    /// The sentence with which the last command was refused, if it was.
    pub fn refusal(&mut self) -> Option<String> {
        self.wait("an answer", Client::is_settled);
        self.updates.drain(..).rev().find_map(|update| match update {
            Update::Refused(why) => Some(why),
            _ => None,
        })
    }

    /// The sentence with which the client gave up.
    pub fn farewell(&mut self) -> String {
        self.wait("an end", |client| matches!(client.link(), Link::Closed(_)));
        let Link::Closed(why) = self.client().link().clone() else { unreachable!() };
        why
    }
}
