//! Messages that must change nothing, and what must stay secret.

use serde_json::{Value, json};
use stackmate::play::Color::{Black, White};
use tungstenite::Message;

use crate::player::{id, secret};
use crate::process::{self, Server};
use crate::raw::{Raw, act, create, join, mv, watch};

/// White's and Black's connections after `1. e4`, which is event 2.
fn after_e4(server: &Server) -> [Raw; 2] {
    let mut white = Raw::enter(server, &create(1));
    let mut black = Raw::enter(server, &join(1, Black));
    assert_eq!(white.next().unwrap()["event"]["action"], "join");
    assert_eq!(white.ask(&mv(1, "e2e4"))["status"]["seq"], 2);
    assert_eq!(black.next().unwrap()["event"]["move"], "e2e4");
    [white, black]
}

fn log(server: &Server) -> Value {
    Raw::connect(server).ask(&watch(1))["events"].take()
}

fn with(mut message: Value, key: &str, value: Value) -> Value {
    message[key] = value;
    message
}

#[test]
fn a_wrong_action_is_refused_and_changes_nothing() {
    let server = Server::start("");
    let [white, black] = after_e4(&server);
    let stranger = with(join(1, Black), "secret", json!("0".repeat(32)));
    let mut senders =
        [white, black, Raw::enter(&server, &watch(1)), Raw::enter(&server, &stranger)];
    let before = log(&server);
    for (sender, message, code) in [
        (0, mv(2, "d2d4"), "not-allowed"),
        (0, mv(2, "e7e5"), "not-allowed"),
        (0, with(mv(2, "e7e5"), "by", json!("black")), "not-allowed"),
        (0, mv(1, "e2e4"), "stale"),
        (0, act(2, "flag"), "bad-message"),
        (0, with(act(2, "join"), "name", json!("Eve")), "bad-message"),
        (0, act(2, "accept"), "not-allowed"),
        (0, act(2, "rematch"), "not-allowed"),
        (1, mv(2, "e7e4"), "not-allowed"),
        (1, mv(2, "0000"), "not-allowed"),
        (1, mv(2, "é"), "not-allowed"),
        (1, mv(1, "e7e5"), "stale"),
        (1, mv(u64::MAX, "e7e5"), "stale"),
        (2, mv(2, "e7e5"), "no-seat"),
        (2, act(2, "resign"), "no-seat"),
        (3, mv(2, "e7e5"), "no-seat"),
    ] {
        let answer = senders[sender].ask(&message);
        assert_eq!(answer["code"], code, "{message}");
        for field in ["after", "action", "move"] {
            assert_eq!(answer[field], message[field], "{message}");
        }
    }
    assert_eq!(log(&server), before);
    assert_eq!(senders[1].ask(&mv(2, "e7e5"))["status"]["seq"], 3);
}

#[test]
fn a_bad_or_oversized_message_closes_its_connection_and_changes_nothing() {
    let server = Server::start("");
    let [_white, mut black] = after_e4(&server);
    let before = log(&server);
    for message in [
        Message::text("e7e5"),
        Message::text(""),
        Message::text("[".repeat(4000)),
        Message::text(act(2, "move").to_string()),
        Message::text(act(2, "pause").to_string()),
        Message::text(json!({"type": "list"}).to_string()),
        Message::text(with(mv(2, "e7e5"), "after", json!(-1)).to_string()),
        Message::text(with(mv(2, "e7e5"), "padding", json!("x".repeat(5000))).to_string()),
        Message::binary(mv(2, "e7e5").to_string()),
    ] {
        let mut raw = Raw::enter(&server, &join(1, Black));
        raw.0.send(message.clone()).unwrap();
        assert_eq!(raw.next().unwrap()["code"], "bad-message", "{message}");
        assert_eq!(raw.next(), None);
    }
    assert_eq!(log(&server), before);
    assert_eq!(black.ask(&mv(2, "e7e5"))["status"]["seq"], 3);
}

#[test]
fn a_bad_greeting_is_told_why() {
    let server = Server::start("");
    let _host = Raw::enter(&server, &create(1));
    let clock = |base_ms: u64| json!({"mine": {"base_ms": base_ms, "increment_ms": 0}});
    for (greeting, code, words) in [
        (json!({"type": "hello", "version": 0}), "version", "Update it"),
        (with(watch(1), "version", json!(2)), "version", "server is too old"),
        (mv(0, "e2e4"), "bad-message", "first message"),
        (watch(2), "not-found", "no such game"),
        (join(2, Black), "not-found", "no such game"),
        (with(watch(1), "game", json!("../1")), "bad-message", "16 to 32"),
        (with(join(1, Black), "secret", json!("short")), "bad-message", "32 to 64"),
        (with(create(1), "secret", json!(secret(Black))), "taken", "Another game"),
        (with(create(2), "spec", json!("go")), "bad-setup", "unknown game"),
        (with(create(2), "position", json!("8/8/8/8/8/8/8/8 w")), "bad-setup", "King"),
        (with(create(2), "position", json!("k7/1Q6/1K6/8/8/8/8/8 b")), "bad-setup", "is over"),
        (with(create(2), "controls", clock(0)), "bad-setup", "some time"),
        (with(create(2), "controls", clock(u64::MAX)), "bad-setup", "24 hours"),
    ] {
        let mut raw = Raw::connect(&server);
        let answer = raw.ask(&greeting);
        assert_eq!(answer["code"], code, "{greeting}");
        assert!(answer["message"].as_str().unwrap().contains(words), "{answer}");
        assert_eq!(raw.next(), None);
    }
    assert_eq!(log(&server), json!([]));
}

#[test]
fn no_secret_or_address_is_logged_stored_or_shown() {
    let mut server = Server::start_in(process::folder(), "--trust-proxy 127.0.0.1", "trace");
    let _players = after_e4(&server);
    let mut proxied = Raw::with_headers(&server, &[("x-forwarded-for", "192.0.2.77")]).unwrap();
    assert_eq!(proxied.ask(&join(1, White))["you"], "white");
    Raw::connect(&server).ask(&with(join(1, White), "version", json!(secret(White))));
    let shown = Raw::connect(&server).ask(&watch(1)).to_string();
    server.kill();
    let files = [server.database(), server.database().with_extension("sqlite-wal")];
    let stored =
        String::from_utf8_lossy(&files.map(|it| std::fs::read(it).unwrap()).concat()).into_owned();
    let logged = server.log();
    assert!(logged.contains("refused a connection") && stored.contains("e2e4"));
    for private in [secret(White).expose(), secret(Black).expose(), "192.0.2.77"] {
        assert_eq!([&shown, &stored, &logged].map(|text| text.contains(private)), [false; 3]);
    }
    assert!(!logged.contains(id(1).as_str()));
}

#[test]
fn other_sites_pages_are_refused_unless_allowed() {
    let server = Server::start("--allow-origin https://friend.example");
    let own = format!("http://{}", server.address);
    let refusal = |headers: &[(&'static str, &str)]| Raw::with_headers(&server, headers).err();
    assert_eq!(refusal(&[("origin", &own)]), None);
    assert_eq!(refusal(&[("origin", "https://friend.example")]), None);
    assert_eq!(refusal(&[("origin", "https://other.example")]), Some(403));
    let renamed = [("origin", "https://chess.example"), ("host", "chess.example")];
    assert_eq!(refusal(&renamed), Some(403));
    assert!(Raw::with_headers(&Server::start("--trust-proxy 127.0.0.1"), &renamed).is_ok());
}
