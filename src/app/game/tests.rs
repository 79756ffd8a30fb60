//! Sends random commands, and checks that whatever was once saved is still stored.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use fastrand::Rng;

use super::{ActiveGame, Edit, GameCommand, Opening, Seats, Seek, Sender, autosave, core_plugin};
use crate::app::input::Device;
use crate::app::platform::{self, FramePacing, Jobs, Storage};
use crate::app::state::{self, Mode};
use crate::record::Record;
use crate::rules::{AnyPosition, Color, GAMES, Spec};
use crate::session::{Command, Request};

/// Each move, comment and result in the library, with its file and the moves that lead to it.
fn stored_facts(storage: &Storage) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    for entry in storage.games().unwrap().list() {
        let (record, _) = storage.open_game(&entry.path).unwrap();
        for node in record.nodes() {
            let moves: Vec<String> = record.moves_to(node).map(|mv| mv.to_string()).collect();
            let place = format!("{} {}", entry.path.display(), moves.join(" "));
            let words = record.node(node).comment.text().split_whitespace().map(str::to_owned);
            let said = words.chain(record.result_at(node).map(|result| result.to_string()));
            facts.extend(said.map(|it| format!("{place}: {it}")).chain([place.clone()]));
        }
    }
    facts
}

fn new_game(rng: &mut Rng) -> Opening {
    // Bare endings finish soon.
    let (spec, position) = match rng.usize(..GAMES.len() + 3).checked_sub(3) {
        Some(game) => (Spec::of(GAMES[game]), None),
        None => (Spec::default(), Some("7k/5Q2/5K2/8/8/8/8/R7 w")),
    };
    let mut record = Record::undated(spec.clone(), AnyPosition::new(&spec, position).unwrap());
    let control = rng.bool().then(|| "0.5+1".parse().unwrap());
    for seat in &mut record.seats.0 {
        seat.control = control;
    }
    Opening::Play(record, Seats::default())
}

fn random_command(game: &ActiveGame, storage: &Storage, rng: &mut Rng) -> Option<GameCommand> {
    let (turn, node) =
        (game.position().turn(), rng.choice(game.record().nodes().collect::<Vec<_>>())?);
    let from = |side, command| GameCommand::Session(Sender::Device(Device::Mouse, side), command);
    let side = rng.choice(Color::ALL)?;
    Some(match rng.u8(..40) {
        _ if game.mode() == Mode::Show => GameCommand::open(new_game(rng)),
        0..=14 => from(turn, Command::Move(rng.choice(game.allowed())?)),
        15..=18 if game.is_live() => from(side, Command::Offer(Request::Takeback)),
        19..=20 if game.is_live() => from(turn, Command::Redo),
        15..=18 => GameCommand::Seek(Seek::Back),
        19..=20 => GameCommand::Seek(Seek::Forward),
        21 => from(side, Command::Offer(Request::Draw)),
        22 => from(side, rng.choice([Command::Accept, Command::Decline, Command::Resign])?),
        23 => from(side, rng.choice([Command::Pause, Command::Sit(Some("Pad".into()))])?),
        24..=25 => from(side, rng.choice([Command::Resume, Command::Accept])?),
        26..=27 => GameCommand::Seek(Seek::Jump(node)),
        28..=30 => GameCommand::Edit(Edit::Promote(node)),
        31..=32 => {
            let comment =
                format!("{} word{}", game.record().node(node).comment.text(), rng.u16(..));
            GameCommand::Edit(Edit::Comment(node, comment))
        }
        33..=34 => GameCommand::Watch,
        35 => rng.choice([GameCommand::Rematch, GameCommand::PlayFromHere])?,
        36 => GameCommand::open(new_game(rng)),
        _ => {
            let (record, file) =
                storage.open_game(&rng.choice(storage.games().ok()?.list())?.path).ok()?;
            let open = if rng.bool() { Opening::Resume } else { Opening::Replay };
            GameCommand::open(open(record, Some(file)))
        }
    })
}

#[test]
fn every_move_comment_and_result_that_was_once_saved_is_still_stored() {
    let mut all = BTreeSet::new();
    for seed in 0..12 {
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(seed));
        let storage = Storage::under(folder.path());
        let mut app = App::new();
        app.insert_resource(storage.clone())
            .init_resource::<state::Settings>()
            .add_message::<bevy::window::RequestRedraw>()
            .add_plugins((
                StatesPlugin,
                platform::plugin,
                state::plugin,
                core_plugin,
                autosave::plugin,
            ));
        let mut saved = BTreeSet::new();
        for step in 0..150 {
            let world = app.world_mut();
            let command = random_command(world.resource::<ActiveGame>(), &storage, &mut rng);
            world.write_message_batch(command);
            world.resource_mut::<FramePacing>().fixed =
                Some(Duration::from_secs(rng.u64(..4).pow(2)));
            app.update();
            app.world_mut().resource_mut::<FramePacing>().fixed = Some(Duration::ZERO);
            while !app.world().resource::<Jobs>().are_done() {
                std::thread::yield_now();
                app.update();
            }
            let now = stored_facts(&storage);
            assert_eq!(saved.difference(&now).next(), None, "seed {seed}, step {step}");
            saved = now;
        }
        all.extend(saved);
    }
    for kind in ["word", "checkmate", "time", "resignation"] {
        assert!(all.iter().any(|fact| fact.contains(kind)), "no {kind} was saved");
    }
}
