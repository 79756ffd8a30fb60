//! The server under many games at once, beside one game alone in the same run.
//!
//! `cargo bench --profile dev --no-default-features --features server --bench server [-- GAMES...]`
//!
//! The real server runs in a process of its own, and writes to the disk that holds `target`. This
//! process plays every seat through the real client, over loopback. A move's latency runs from the
//! mover's command until the opponent's mirror has the move. The games start at all ages and end in
//! rematches, so that their total length, and with it the memory that they need, is steady.
//! No move can be quicker than the disk, so a plain synced write is timed beside the games.

#[allow(dead_code)]
#[path = "../tests/server/process.rs"]
mod process;

use std::io::{self, ErrorKind, Read, Seek, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use fastrand::Rng;
use process::Server;
use stackmate::client::Client;
use stackmate::play::{AnyPosition, Color, Command, GAMES, Record, Session, Spec};
use stackmate::protocol::{GameId, Secret};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

/// Long enough for every game to end and begin again.
const CROWD: Pace = Pace { interval: Duration::from_secs(5), length: Duration::from_secs(300) };
/// One game alone moves faster, to give enough samples.
const ALONE: Pace = Pace { interval: Duration::from_millis(250), length: Duration::from_secs(45) };
const PLIES_IN_A_GAME: usize = 60;
const TICK: Duration = Duration::from_secs(1);
const MOST_TIMES_ALONE: f64 = 10.0;
const MOST_MEGABYTES: f64 = 500.0;
/// Of memory, over the last two thirds of the time.
const MOST_GROWTH: f64 = 1.1;
/// All the players share one address here.
const LIMITS: &str = "--max-connections-per-address 10000 --max-connects-per-minute 100000 \
                      --max-games-per-hour 100000";

#[derive(Clone, Copy)]
struct Pace {
    /// Between the moves of one game.
    interval: Duration,
    length: Duration,
}

/// A stream that never blocks, for `tungstenite` to drive.
struct Wire(TcpStream);

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.try_read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Seat {
    client: Client,
    socket: WebSocket<Wire>,
}

impl Seat {
    async fn connect(server: SocketAddr, mut client: Client, now: Duration) -> Seat {
        let stream = std::net::TcpStream::connect(server).unwrap();
        stream.set_nodelay(true).unwrap();
        tungstenite::client(format!("ws://{server}/ws"), &stream).unwrap();
        stream.set_nonblocking(true).unwrap();
        let stream = TcpStream::from_std(stream).unwrap();
        stream.writable().await.unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        client.opened(now);
        Seat {
            client,
            socket: WebSocket::from_raw_socket(Wire(stream), Role::Client, Some(config)),
        }
    }

    fn exchange(&mut self, now: Duration) {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => self.client.received(&text, now),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) => panic!("{error}: {:?}", self.client.link()),
            }
        }
        self.client.tick(now);
        self.client.take_updates();
        assert!(!self.client.wants_reconnect(), "{:?}", self.client.link());
        for text in self.client.take_outgoing() {
            self.socket.send(Message::text(text)).unwrap();
        }
    }

    fn session(&self) -> &Session {
        self.client.session().unwrap()
    }
}

/// Both ends of one game.
struct Table {
    seats: [Seat; 2],
    start: Instant,
    rng: Rng,
}

impl Table {
    async fn open(server: SocketAddr, number: usize) -> Table {
        let (mut rng, start) = (Rng::with_seed(number as u64), Instant::now());
        let spec = Spec::of(GAMES[number % GAMES.len()]);
        let mut record = Record::undated(spec.clone(), AnyPosition::start(&spec));
        for seat in &mut record.seats.0 {
            seat.control = Some("30+5".parse().unwrap());
        }
        let id = GameId::from_random(std::array::from_fn(|_| rng.u8(..)));
        let [one, two] = [1, 2].map(|byte| Secret::from_random([byte; 20]));
        let host = Client::create(id.clone(), one, &record, Some(Color::White));
        let mut host = Seat::connect(server, host, start.elapsed()).await;
        host.exchange(start.elapsed());
        while host.client.session().is_none() {
            host.socket.get_ref().0.readable().await.unwrap();
            host.exchange(start.elapsed());
        }
        let friend = Seat::connect(server, Client::join(id, two, "Bob"), start.elapsed()).await;
        let mut table = Table { seats: [host, friend], start, rng };
        table.until(|seat| seat.client.session().is_some() && !seat.client.is_waiting()).await;
        table
    }

    /// Waits for a message or a tick, but not past a deadline.
    async fn pump(&mut self, deadline: Instant) {
        let [one, two] = self.seats.each_ref().map(|seat| seat.socket.get_ref().0.readable());
        tokio::select! {
            _ = one => {}
            _ = two => {}
            () = sleep_until(deadline.min(Instant::now() + TICK)) => {}
        }
        self.exchange();
    }

    fn exchange(&mut self) {
        for seat in &mut self.seats {
            seat.exchange(self.start.elapsed());
        }
    }

    async fn until(&mut self, holds: impl Fn(&Seat) -> bool) {
        self.exchange();
        while !self.seats.iter().all(&holds) {
            self.pump(Instant::now() + TICK).await;
        }
    }

    async fn idle_until(&mut self, deadline: Instant) {
        while Instant::now() < deadline {
            self.pump(deadline).await;
        }
    }

    /// Makes a move, and gives its latency.
    async fn play(&mut self) -> Duration {
        let session = self.seats[0].session();
        if session.result().is_some()
            || session.record().path(session.head()).len() > PLIES_IN_A_GAME
        {
            self.rematch().await;
        }
        let mover = self.seats.iter_mut().find(|seat| seat.client.is_my_turn()).unwrap();
        let legal = mover.session().position().moves();
        let (mv, began) = (legal[self.rng.usize(..legal.len())], Instant::now());
        mover.client.command(Command::Move(mv), self.start.elapsed());
        let head = mover.session().head();
        self.until(|seat| seat.client.is_settled() && seat.session().head() == head).await;
        began.elapsed()
    }

    async fn rematch(&mut self) {
        let round = self.seats[0].client.round();
        if self.seats[0].session().result().is_none() {
            self.seats[0].client.command(Command::Resign, self.start.elapsed());
            self.until(|seat| seat.session().result().is_some()).await;
        }
        for seat in &mut self.seats {
            seat.client.rematch(self.start.elapsed());
        }
        self.until(|seat| seat.client.round() > round).await;
    }

    /// Moves at a steady pace from the moment that is announced, and gives the latencies.
    async fn run(
        mut self,
        Pace { interval, length }: Pace,
        begin: watch::Receiver<Option<Instant>>,
    ) -> Vec<Duration> {
        while begin.borrow().is_none() {
            self.pump(Instant::now() + TICK).await;
        }
        let begin = begin.borrow().unwrap();
        let (mut due, mut latencies) = (begin + interval.mul_f64(self.rng.f64()), Vec::new());
        while due < begin + length {
            self.idle_until(due).await;
            latencies.push(self.play().await);
            due += interval;
        }
        self.idle_until(begin + length + TICK).await;
        latencies
    }
}

struct Figures {
    latencies: Vec<Duration>,
    disk: Vec<Duration>,
    /// The server's resident memory after each third of the time.
    megabytes: [f64; 3],
}

fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.select_nth_unstable((times.len() - 1) * percent / 100).1.as_secs_f64() * 1000.0
}

/// How long each of a steady series of synced writes is done after it was due.
fn probe_disk(begin: Instant, length: Duration) -> Vec<Duration> {
    let mut file = tempfile::tempfile_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (mut due, mut times) = (begin, Vec::new());
    while due < begin + length {
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        file.rewind().unwrap();
        file.write_all(&[1; 4096]).unwrap();
        file.sync_all().unwrap();
        times.push(due.elapsed());
        due += Duration::from_millis(100);
    }
    times
}

fn resident_megabytes(server: &Server) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id()));
    let status = status.expect("the benchmark reads memory from Linux's /proc");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<f64>().unwrap() * 1024.0 / 1e6
}

async fn measure(games: usize) -> Figures {
    let server = Server::start(LIMITS);
    let pace = if games == 1 { ALONE } else { CROWD };
    let (announce, begin) = watch::channel(None);
    let mut running = JoinSet::new();
    for batch in (0..games).collect::<Vec<_>>().chunks(50) {
        let mut opening = JoinSet::new();
        for &number in batch {
            let address = server.address;
            opening.spawn(async move {
                let mut table = Table::open(address, number).await;
                for _ in 0..table.rng.usize(..PLIES_IN_A_GAME) {
                    table.play().await;
                }
                table
            });
        }
        while let Some(table) = opening.join_next().await {
            running.spawn(table.unwrap().run(pace, begin.clone()));
        }
    }
    let begin = Instant::now() + 2 * TICK;
    announce.send_replace(Some(begin));
    let disk = tokio::task::spawn_blocking(move || probe_disk(begin, pace.length));
    let mut megabytes = [0.0; 3];
    for (third, sample) in (1..).zip(&mut megabytes) {
        sleep_until(begin + pace.length * third / 3).await;
        *sample = resident_megabytes(&server);
    }
    Figures { latencies: running.join_all().await.concat(), disk: disk.await.unwrap(), megabytes }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut sizes: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![200, 2000];
    }
    println!(
        "games   moves  median ms  99th ms  99th / median alone  disk's 99th ms  MB after each third"
    );
    let (mut alone, mut holds) = (None, true);
    for games in [1].into_iter().chain(sizes) {
        let mut figures = measure(games).await;
        let [median, tail] = [50, 99].map(|it| percentile_ms(&mut figures.latencies, it));
        let disk = percentile_ms(&mut figures.disk, 99);
        let ratio = tail / *alone.get_or_insert(median);
        let (moves, [early, middle, late]) = (figures.latencies.len(), figures.megabytes);
        println!(
            "{games:5} {moves:7} {median:10.2} {tail:8.2} {ratio:20.1} {disk:15.2} {early:8.1} {middle:5.1} {late:5.1}"
        );
        let is_small = late < MOST_MEGABYTES && late <= early * MOST_GROWTH;
        holds &= games == 1 || ratio <= MOST_TIMES_ALONE && is_small;
    }
    if !holds {
        println!(
            "Over {MOST_TIMES_ALONE} times the median alone, over {MOST_MEGABYTES} MB, or growing."
        );
    }
    ExitCode::from(u8::from(!holds))
}
