//! Each limit refuses clearly, and the rest play on.

use serde_json::{Value, json};
use stackmate::client::{Client, Link};
use stackmate::play::Color::{Black, White};
use stackmate::play::{Command, Request};
use tungstenite::Message;

use crate::player::{Player, agree, id, moves, pair, play, record};
use crate::process::Server;
use crate::raw::{Raw, act, create, join, watch};

/// The type of the answer to a greeting that a proxy has passed on, or its code if it is an error.
fn greet(server: &Server, forwarded_for: &str, greeting: &Value) -> (Raw, String) {
    let mut raw = Raw::with_headers(server, &[("x-forwarded-for", forwarded_for)]).unwrap();
    let answer = raw.ask(greeting);
    let kind = answer.get("code").unwrap_or(&answer["type"]).as_str().unwrap().to_owned();
    (raw, kind)
}

#[test]
fn limits_for_an_address_hold_behind_a_proxy_and_cannot_be_dodged_without_one() {
    for (limit, code) in [
        ("--max-games-per-hour 2", "limit"),
        ("--max-connections-per-address 2", "busy"),
        ("--max-connects-per-minute 2", "busy"),
    ] {
        for (proxy, other) in [("--trust-proxy 127.0.0.1", "game"), ("", code)] {
            let server = Server::start(&format!("{limit} {proxy}"));
            let senders = ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"];
            let answers: Vec<_> = (1..)
                .zip(senders)
                .map(|(game, from)| greet(&server, from, &create(game)))
                .collect();
            let kinds: Vec<_> = answers.iter().map(|(_, kind)| kind).collect();
            assert_eq!(kinds, ["game", "game", code, other], "{limit} {proxy}");
        }
    }
}

#[test]
fn a_client_that_meets_a_full_server_says_so_and_gets_in_later() {
    for limit in ["--max-connections 3", "--max-watchers 1"] {
        let server = Server::start(limit);
        let mut players = pair(&server, 1, &record("chess", None));
        let first = Player::watch(&server, 1);
        let mut second = Player::connect(&server.url(), Client::watch(id(1)));
        second.wait(
            "a refusal",
            |client| matches!(client.link(), Link::Reconnecting(why) if why.contains("too many")),
        );
        play(&mut players, "e4");
        drop(first);
        second.wait("the game", |client| client.session().is_some());
        assert_eq!(moves(&second.session()), ["e2e4"]);
    }
}

#[test]
fn a_flood_of_messages_ends_only_its_own_connection() {
    let server = Server::start("");
    let mut players = pair(&server, 1, &record("chess", None));
    let mut flooder = Raw::enter(&server, &watch(1));
    for _ in 0..2000 {
        flooder.0.write(Message::text(r#"{"type":"ping"}"#)).unwrap();
    }
    flooder.0.flush().unwrap();
    assert_eq!(flooder.next().unwrap()["message"], "You are sending messages too fast.");
    assert_eq!(flooder.next(), None);
    play(&mut players, "e4 e5");
    assert_eq!(moves(&players[0].session()), ["e2e4", "e7e5"]);
}

#[test]
fn a_game_that_is_too_long_can_still_be_ended() {
    let server = Server::start("--max-moves 2 --max-offers 1");
    let mut players = pair(&server, 1, &record("chess", None));
    play(&mut players, "e4 e5 Nf3");
    assert!(players[0].refusal().unwrap().contains("allows 2 moves"));
    assert_eq!(moves(&players[0].session()), ["e2e4", "e7e5"]);
    let draw = Command::Offer(Request::Draw);
    for command in [&draw, &Command::Decline, &draw] {
        players[0].command(command.clone());
        agree(&mut players);
    }
    assert!(players[0].refusal().unwrap().contains("allows 1 offers"));
    for (by, command) in [(1, draw), (0, Command::Accept)] {
        players[by].command(command);
        agree(&mut players);
    }
    assert_eq!(players[1].result().unwrap(), "1/2-1/2 agreement");
}

#[test]
fn a_position_that_costs_too_much_is_refused() {
    let server = Server::start("--max-legal-moves 20");
    let mut dear = create(2);
    dear["position"] = json!("k7/8/8/8/3Q4/8/8/7K w");
    assert_eq!(Raw::connect(&server).ask(&dear)["code"], "limit");
    let mut players = pair(&server, 1, &record("chess", None));
    play(&mut players, "e4 e5");
    assert!(players[1].refusal().unwrap().contains("has 29 legal moves"));
}

#[test]
fn a_watcher_that_never_reads_is_dropped_while_the_game_goes_on() {
    let server = Server::start("--max-messages-per-second 1000000 --max-offers 2000");
    let mut white = Raw::enter(&server, &create(1));
    drop(Raw::enter(&server, &join(1, Black)));
    assert_eq!(white.next().unwrap()["status"]["present"]["white"], true);
    // The answers to these are more than the two ends' kernels will hold.
    let mut deaf = Raw::enter(&server, &watch(1));
    deaf.0.get_ref().set_nonblocking(true).unwrap();
    for _ in 0..60_000 {
        let _ = deaf.0.write(Message::text(r#"{"type":"ping"}"#));
    }
    let is_dropped = (1..4000).any(|seq| {
        let _ = deaf.0.flush();
        let answer = white.ask(&act(seq, if seq % 2 == 1 { "offer-draw" } else { "decline" }));
        assert_eq!(answer["status"]["seq"], seq + 1);
        answer["status"]["watchers"] == 0
    });
    assert!(is_dropped);
    assert_eq!(Player::join(&server, 1, White).client().color(), Some(White));
}
