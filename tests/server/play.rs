//! Games that go as they should.

use serde_json::{Value, json};
use stackmate::client::{Client, Update};
use stackmate::play::Color::{Black, White};
use stackmate::play::{AnyPosition, Command, Event, GAMES, Record, Request, Session};
use stackmate::protocol::Secret;

use crate::player::{Player, agree, id, moves, pair, play, record, secret};
use crate::process::Server;
use crate::raw::{self, Raw};

#[test]
fn two_clients_play_each_game_as_they_would_on_one_machine() {
    let server = Server::start("--max-messages-per-second 10000");
    let mut rng = fastrand::Rng::with_seed(19);
    assert_eq!(GAMES.len(), 7);
    for (game, info) in (1..).zip(GAMES) {
        let record = record(info.id, Some("60+1"));
        let mut local = Session::new(record.clone(), Default::default());
        let mut players = pair(&server, game, &record);
        let mut watcher = Player::watch(&server, game);
        while local.result().is_none() {
            let (turn, legal) = (local.position().turn(), local.position().moves());
            let command = match moves(&local).len() {
                ..150 => Command::Move(legal[rng.usize(..legal.len())]),
                _ => Command::Resign,
            };
            local.apply(turn, command.clone(), Default::default()).unwrap();
            players[turn as usize].command(command);
            agree(&mut players);
        }
        let [white, black] = &mut players;
        for player in [white, black, &mut watcher] {
            assert_eq!(
                player.wait_for_result(),
                local.result().unwrap().to_string(),
                "{}",
                info.id
            );
            assert_eq!(moves(&player.session()), moves(&local), "{}", info.id);
            let seats = player.session().record().seats.clone();
            assert_eq!(seats.0.map(|seat| seat.name), ["Ann", "Bob"]);
        }
    }
}

#[test]
fn options_position_and_uneven_clocks_are_kept_with_a_random_colour() {
    let server = Server::start("");
    let spec = "trojan,extra-horse".parse().unwrap();
    let start = AnyPosition::start(&spec);
    let start = start.after(start.moves()[0]);
    let mut record = Record::undated(spec, start.clone());
    record.seats[White].control = Some("5+3".parse().unwrap());
    record.seats[White].name = "<b>Ann</b>\x1b[2J".to_owned();
    let host = Player::online(&server, Client::create(id(1), secret(White), &record, None));
    let friend = Player::join(&server, 1, Black);
    let mine = host.client().color().unwrap();
    assert_eq!(friend.client().color(), Some(!mine));
    let seen = friend.session().record().clone();
    assert_eq!(seen.spec(), record.spec());
    assert_eq!(seen.position(Record::ROOT).to_string(), start.to_string());
    assert_eq!(seen.seats[mine].control, record.seats[White].control);
    assert_eq!(seen.seats[!mine].control, None);
    assert_eq!(seen.seats[mine].name, "<b>Ann</b> [2J");
}

#[test]
fn the_first_to_join_plays_and_a_repeat_changes_nothing() {
    let server = Server::start("");
    let chess = record("chess", None);
    let mut host = Player::host(&server, 1, &chess);
    let early = Player::watch(&server, 1);
    assert!(early.client().is_watcher() && early.client().is_waiting());
    assert_eq!(Player::host(&server, 1, &chess).client().color(), Some(White));
    assert_eq!(Player::join(&server, 1, White).client().color(), Some(White));
    host.command(Command::Move(chess.position(Record::ROOT).moves()[0]));
    assert_eq!(host.refusal().unwrap(), "Your friend has not joined yet.");

    assert_eq!(Player::join(&server, 1, Black).client().color(), Some(Black));
    let late = Client::join(id(1), Secret::from_random([3; 20]), "Cy");
    assert!(Player::online(&server, late).client().is_watcher());
    assert_eq!(Player::join(&server, 1, Black).client().color(), Some(Black));
    host.wait("a friend", |client| client.is_my_turn());
    assert_eq!(host.updates.iter().filter(|it| **it == Update::Joined).count(), 1);
}

#[test]
fn a_takeback_and_a_draw_need_consent_and_a_rematch_swaps_sides() {
    let server = Server::start("");
    let mut players = pair(&server, 1, &record("chess", Some("60+0")));
    let mut watcher = Player::watch(&server, 1);
    let send = |players: &mut [Player; 2], by: usize, command| {
        players[by].command(command);
        agree(players);
    };
    play(&mut players, "e4 e5");
    send(&mut players, 0, Command::Offer(Request::Takeback));
    send(&mut players, 0, Command::Accept);
    assert_eq!(players[0].refusal().unwrap(), "Only Black can say yes.");
    send(&mut players, 1, Command::Accept);
    assert_eq!(players[1].session().head(), Record::ROOT);
    play(&mut players, "f3 e5");
    send(&mut players, 0, Command::Offer(Request::Draw));
    send(&mut players, 1, Command::Decline);
    play(&mut players, "g4 Qh4");
    assert_eq!(watcher.wait_for_result(), "0-1 checkmate");
    // A client that comes late has the same nodes, although a line was taken back.
    assert_eq!(Player::watch(&server, 1).session().head(), watcher.session().head());

    players[0].act(Client::rematch);
    players[1].wait("an offer", |client| client.rematch_offer() == Some(White));
    players[1].act(Client::decline_rematch);
    players[0].wait("a no", |client| client.is_settled() && client.rematch_offer().is_none());
    for player in &players {
        player.act(Client::rematch);
    }
    for player in players.iter_mut().chain([&mut watcher]) {
        player.wait("a rematch", |client| client.round() == Some(2));
        assert!(player.updates.contains(&Update::RematchBegun));
        assert_eq!(player.session().score().unwrap().0, [2, 0]);
        assert_eq!(player.session().record().seats[White].name, "Bob");
    }
    players.reverse();
    play(&mut players, "d4");
    send(&mut players, 0, Command::Offer(Request::Draw));
    send(&mut players, 1, Command::Accept);
    assert_eq!(players[1].wait_for_result(), "1/2-1/2 agreement");
    assert!(matches!(players[1].updates.last(), Some(Update::Event(Event::Ended(_)))));
    assert_eq!(Player::join(&server, 1, White).client().color(), Some(Black));
}

#[test]
fn an_invitation_can_be_cancelled_until_it_is_taken() {
    let server = Server::start("");
    let mut host = Player::host(&server, 1, &record("chess", None));
    host.act(Client::cancel);
    assert_eq!(host.farewell(), "The invitation was cancelled.");
    assert!(host.updates.contains(&Update::Cancelled));
    let mut friend = Player::connect(&server.url(), Client::join(id(1), secret(Black), "Bob"));
    assert_eq!(friend.farewell(), "The invitation was cancelled.");

    let [mut host, _friend] = pair(&server, 2, &record("chess", None));
    host.act(Client::cancel);
    assert_eq!(host.refusal().unwrap(), "The invitation has been taken.");
}

#[test]
fn one_player_keeps_twenty_games_open_within_the_default_limits() {
    let server = Server::start("");
    let games: Vec<_> = (1..=20).map(|game| pair(&server, game, &record("chess", None))).collect();
    assert!(games.iter().all(|[white, black]| {
        white.client().is_my_turn()
            && !black.client().is_my_turn()
            && black.client().is_present(White)
    }));
}

/// Each `C:` line of the page's example is sent, and each `S:` line must be what comes back.
#[test]
fn the_example_in_the_protocols_page_is_true() {
    let server = Server::start("");
    let mut host = Raw::connect(&server);
    let (mut friend, mut lines) = (None, 0);
    for line in include_str!("../../docs/protocol.md").lines() {
        let Some((from @ ("C" | "S"), text)) = line.split_once(": ") else { continue };
        let message: Value = serde_json::from_str(text).unwrap();
        lines += 1;
        if from == "C" {
            host.send(&message);
            continue;
        }
        if message["event"]["action"] == "join" {
            let mut greeting = raw::join(0, Black);
            (greeting["game"], greeting["name"]) = (json!("7k2m9xq4c8vbn3hd"), json!("Bob"));
            friend = Some(Raw::enter(&server, &greeting));
        }
        let mut answer = host.next().unwrap();
        if answer["type"] == "game" {
            answer["setup"]["date"] = message["setup"]["date"].clone();
        }
        assert_eq!(answer, message);
    }
    assert!(friend.is_some() && lines >= 8);
}
