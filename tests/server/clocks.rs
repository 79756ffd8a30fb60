//! Flags, claims and downtime.

use std::time::{Duration, Instant};

use stackmate::client::{Client, Link};
use stackmate::play::Color::{Black, White};
use stackmate::play::Command;

use crate::player::{Player, agree, moves, pair, play, record};
use crate::process::Server;

#[test]
fn the_server_lets_a_flag_fall() {
    let server = Server::start("");
    let mut players = pair(&server, 1, &record("chess", Some("0.002+0")));
    play(&mut players, "e4");
    assert_eq!(players.each_mut().map(Player::wait_for_result), ["1-0 time", "1-0 time"]);
    assert_eq!(players[0].session().time_left(Black, players[0].now()), Some(Duration::ZERO));
}

#[test]
fn a_flag_falls_with_both_gone_and_the_game_not_even_loaded() {
    let mut server = Server::start("");
    let mut players = pair(&server, 1, &record("chess", Some("0.01+0")));
    play(&mut players, "e4");
    drop(players);
    server.restart_elsewhere("--restart-grace 0");
    std::thread::sleep(Duration::from_millis(700));
    assert_eq!(Player::watch(&server, 1).result().unwrap(), "1-0 time");
}

#[test]
fn a_timed_game_can_be_claimed_from_an_opponent_who_stays_away() {
    let mut server = Server::start("--claim-wait 3600");
    let [mut white, black] = pair(&server, 1, &record("chess", Some("60+0")));
    white.act(Client::claim);
    assert!(white.refusal().unwrap().contains("that your opponent has left"));
    drop(black);
    white.wait("an absence", |client| !client.is_present(Black));
    assert!(white.client().until_claim(white.now()).unwrap() > Duration::from_secs(3000));
    white.act(Client::claim);
    assert!(white.refusal().unwrap().starts_with("You can claim the game in 3"));
    let black = Player::join(&server, 1, Black);
    white.wait("a return", |client| client.is_present(Black));
    assert_eq!(white.client().until_claim(white.now()), None);
    drop((white, black));

    server.restart_elsewhere("--claim-wait 0");
    let mut white = Player::join(&server, 1, White);
    assert_eq!(white.client().until_claim(white.now()), Some(Duration::ZERO));
    white.act(Client::claim);
    assert_eq!(white.wait_for_result(), "1-0 time");

    let [mut white, black] = pair(&server, 2, &record("chess", None));
    drop(black);
    white.wait("an absence", |client| !client.is_present(Black));
    white.act(Client::claim);
    assert!(white.refusal().unwrap().starts_with("Only a timed game"));
}

#[test]
fn downtime_is_charged_to_nobody() {
    let mut server = Server::start("");
    let mut players = pair(&server, 1, &record("chess", Some("60+0")));
    let before = Instant::now();
    play(&mut players, "e4");
    server.kill();
    let up_before = before.elapsed();
    std::thread::sleep(Duration::from_secs(1));
    let after = Instant::now();
    server.restart_elsewhere("--restart-grace 0");
    let black = Player::join(&server, 1, Black);
    let used = Duration::from_secs(3600) - black.session().time_left(Black, black.now()).unwrap();
    // The server counts whole milliseconds.
    assert!(used <= up_before + after.elapsed() + Duration::from_millis(2), "{used:?}");
    assert!(black.session().until_flag(black.now()).is_some());

    server.restart_elsewhere("--restart-grace 3600");
    let black = Player::join(&server, 1, Black);
    assert_eq!(black.session().until_flag(black.now()), None);
}

#[test]
fn a_move_made_while_the_server_is_down_arrives_when_it_is_back() {
    let mut server = Server::start("");
    let mut players = pair(&server, 1, &record("chess", Some("60+0")));
    play(&mut players, "e4");
    server.kill();
    players[1].wait("a lost link", |client| matches!(client.link(), Link::Reconnecting(_)));
    players[1].command(Command::Move(players[1].session().position().read("c5").unwrap()));
    server.restart("");
    agree(&mut players);
    assert_eq!(moves(&players[0].session()), ["e2e4", "c7c5"]);
    assert_eq!(players[1].refusal(), None);
}
