//! What is on disk: through kills, a full disk, old age and other versions.

use std::thread;
use std::time::Duration;

use rusqlite::Connection;
use stackmate::client::{Client, Link, Update};
use stackmate::play::Color::{Black, White};
use stackmate::play::{Command, GAMES};

use crate::player::{Player, agree, id, moves, pair, play, record};
use crate::process::{self, Server};
use crate::raw::get;

const UNLIMITED: &str = "--max-messages-per-second 100000";

/// Plays at random until the link or the game ends, and gives the moves that were acknowledged.
fn play_until_killed(mut players: [Player; 2], seed: u64) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut known = players[0].session();
    while known.result().is_none() {
        let (mover, legal) =
            (&mut players[known.position().turn() as usize], known.position().moves());
        let is_down = |client: &Client| *client.link() != Link::Online;
        mover.wait("a turn", |it| is_down(it) || it.session().unwrap().head() == known.head());
        mover.command(Command::Move(legal[rng.usize(..legal.len())]));
        mover.wait("an answer", |client| is_down(client) || client.is_settled());
        if is_down(&mover.client()) {
            break;
        }
        known = mover.session();
    }
    moves(&known)
}

#[test]
fn a_hundred_kills_lose_no_acknowledged_move() {
    let mut server = Server::start(UNLIMITED);
    let mut rng = fastrand::Rng::with_seed(100);
    let (mut games, mut last_game, mut acknowledged) = (Vec::<u8>::new(), 0, 0);
    for _ in 0..100 {
        while games.len() < 2 {
            last_game += 1;
            pair(&server, last_game, &record(GAMES[usize::from(last_game) % 7].id, Some("60+0")));
            games.push(last_game);
        }
        let tables =
            games.iter().map(|&game| [White, Black].map(|it| Player::join(&server, game, it)));
        let threads: Vec<_> = tables
            .collect::<Vec<_>>()
            .into_iter()
            .map(|players| {
                let (before, seed) = (moves(&players[0].session()).len(), rng.u64(..));
                (before, thread::spawn(move || play_until_killed(players, seed)))
            })
            .collect();
        thread::sleep(Duration::from_micros(rng.u64(..30_000)));
        server.kill();
        let played: Vec<_> = threads.into_iter().map(|(at, it)| (at, it.join().unwrap())).collect();
        server.restart_elsewhere(UNLIMITED);
        for (game, (before, known)) in std::mem::take(&mut games).into_iter().zip(played) {
            let stored = Player::watch(&server, game).session();
            assert!(moves(&stored).starts_with(&known), "{known:?} became {:?}", moves(&stored));
            acknowledged += known.len() - before;
            games.extend(stored.result().is_none().then_some(game));
        }
    }
    assert!(acknowledged > 0);
    println!("{acknowledged} moves were acknowledged in {last_game} games");
}

#[test]
fn a_full_disk_refuses_the_move_says_so_and_stops_the_clocks() {
    // SQLite fails at this limit exactly as it does on a full disk.
    let mut server = Server::start(&format!("--max-data-kib 1 {UNLIMITED}"));
    let mut players = pair(&server, 1, &record("chess", Some("60+0")));
    let mut rng = fastrand::Rng::with_seed(5);
    let (before, mover, why) = loop {
        let before = players[0].session();
        let (mover, legal) = (before.position().turn() as usize, before.position().moves());
        players[mover].command(Command::Move(legal[rng.usize(..legal.len())]));
        agree(&mut players);
        if players[mover].updates.iter().any(|it| matches!(it, Update::Refused(_))) {
            break (before, mover, players[mover].refusal().unwrap());
        }
    };
    assert!(why.starts_with("The server's disk is full"), "{why}");
    assert_eq!(moves(&players[mover].session()), moves(&before));
    let watcher = Player::watch(&server, 1);
    assert_eq!(moves(&watcher.session()), moves(&before));
    assert_eq!(watcher.session().until_flag(watcher.now()), None);
    assert!(get(&server, "/healthz", "").0.contains(" 503 "));

    server.restart("");
    players[mover].command(Command::Move(before.position().moves()[0]));
    agree(&mut players);
    assert_eq!(moves(&players[0].session()).len(), moves(&before).len() + 1);
}

#[test]
fn old_games_are_deleted_and_others_kept() {
    let mut server = Server::start("");
    for game in [1, 2] {
        play(&mut pair(&server, game, &record("chess", None)), "e4");
    }
    server.kill();
    let database = Connection::open(server.database()).unwrap();
    for (game, age) in [(1, 32), (2, 28)] {
        database
            .execute("UPDATE games SET day = day - ? WHERE id = ?", (age, id(game).as_str()))
            .unwrap();
    }
    server.restart_elsewhere("--keep-days 30");
    assert_eq!(moves(&Player::watch(&server, 2).session()), ["e2e4"]);
    let mut late = Player::connect(&server.url(), Client::watch(id(1)));
    assert!(late.farewell().contains("expired"));
    assert_eq!(database.query_row("SELECT count(*) FROM events", [], |row| row.get(0)), Ok(2));
}

fn folder_with(sql: &str) -> tempfile::TempDir {
    let folder = process::folder();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    Connection::open(folder.path().join("data/games.sqlite")).unwrap().execute_batch(sql).unwrap();
    folder
}

#[test]
fn a_database_of_version_1_is_read() {
    let folder = folder_with(include_str!("../formats/server-1.sql"));
    let server = Server::start_in(folder, "--keep-days 65535 --restart-grace 3600", "info");
    let mut players = [Black, White].map(|color| Player::join(&server, 1, color));
    let session = players[0].session();
    assert_eq!(session.record().seats[White].name, "Bob");
    assert_eq!((moves(&session), session.score().unwrap().0), (vec!["d2d4".to_owned()], [2, 0]));
    assert_eq!(session.time_left(Black, Duration::ZERO), Some(Duration::from_secs(290)));
    play(&mut players, "d5");
    assert_eq!(moves(&players[0].session()), ["d2d4", "d7d5"]);
}

#[test]
fn a_newer_database_and_one_in_use_are_left_alone() {
    let complaint = |folder: &tempfile::TempDir| {
        let output = process::command(folder, "127.0.0.1:0", "").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(complaint(&folder_with("PRAGMA user_version = 2")).contains("from a newer Stackmate"));
    assert!(complaint(Server::start("").folder()).contains("another server is using it"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_stops_the_server_cleanly() {
    let mut server = Server::start("");
    let mut players = pair(&server, 1, &record("chess", None));
    play(&mut players, "e4");
    let mut watcher = crate::raw::Raw::enter(&server, &crate::raw::watch(1));
    // SAFETY: `kill` takes no pointer, and the id is that of a child that has not been waited for.
    assert_eq!(unsafe { libc::kill(server.child.id() as i32, libc::SIGTERM) }, 0);
    assert_eq!(watcher.next(), None);
    assert!(server.child.wait().unwrap().success(), "{}", server.log());
    assert!(!server.database().with_extension("sqlite-wal").exists());
    server.restart_elsewhere("");
    assert_eq!(moves(&Player::watch(&server, 1).session()), ["e2e4"]);
}
