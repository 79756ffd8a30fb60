//! The words after `go`.

use std::collections::HashMap;
use std::time::Duration;

use super::Signals;
use super::options::Options;
use crate::engine::{Limits, Task};
use crate::level::Level;
use crate::rules::AnyPosition;

const NUMBERS: [&str; 9] =
    ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"];
/// These have been read into the [`Signals`].
const FLAGS: [&str; 2] = ["infinite", "ponder"];

/// The task that `go` asks for, and the words that make no sense. At the top level any limit that is
/// given replaces the level's nodes.
pub fn read<'a>(
    text: &str,
    position: &AnyPosition,
    options: &Options,
    signals: &'a Signals,
) -> (Task<'a>, Vec<String>) {
    let mut search_moves = Vec::new();
    let (mut words, mut faults) = (text.split_whitespace().peekable(), Vec::new());
    let (mut given, mut lists_moves) = (HashMap::new(), false);
    while let Some(word) = words.next() {
        if NUMBERS.contains(&word) {
            // A clock that has run out may be sent as a negative time.
            match words.peek().and_then(|number| number.parse::<i64>().ok()) {
                Some(number) => {
                    given.insert(word, number.max(0) as u64);
                    words.next();
                }
                None => faults.push(format!("{word} needs a whole number")),
            }
        } else if word == "searchmoves" {
            lists_moves = true;
        } else if !FLAGS.contains(&word) {
            match position.read(word) {
                Ok(mv) if lists_moves => search_moves.push(mv),
                Err(error) if lists_moves => {
                    faults.push(format!("cannot search {word:?}: {error}"))
                }
                _ => faults.push(format!("go has no limit {word:?}")),
            }
        }
    }
    let (left, increment) = position.turn().fold(("wtime", "winc"), ("btime", "binc"));
    let is_exact =
        ["depth", "nodes", "mate", "movetime"].iter().any(|name| given.contains_key(name));
    let level = Level::whole(options.level);
    let is_top_level = level == Level::HIGHEST;
    let mut task = Task::at_level(level, fastrand::u64(..));
    if is_top_level && (is_exact || signals.is_infinite) {
        task = Task::new(Limits::default());
    } else if is_top_level && given.contains_key(left) {
        task.limits.nodes = u64::MAX;
    }
    (task.multi_pv, task.search_moves) = (options.multi_pv, search_moves);
    // A lower level is its nodes on one thread.
    task.threads = if is_top_level { options.threads } else { 1 };
    task.pondering = Some(&signals.pondering);
    let small = |name| given.get(name).map(|&number: &u64| number.min(1_000) as u32);
    let time = |name| given.get(name).copied().map(Duration::from_millis);
    let limits = &mut task.limits;
    limits.nodes = limits.nodes.min(given.get("nodes").copied().unwrap_or(u64::MAX));
    limits.mate = small("mate").unwrap_or(0);
    // A search for a mate that is not there must end too.
    let depths = [small("depth"), small("mate").map(|turns| 4 * turns + 8)];
    limits.depth = depths.into_iter().flatten().fold(limits.depth, |most, n| most.min(n as i32));
    if let Some(time) = time("movetime") {
        limits.cap_time(time);
    }
    if let Some(left) = time(left) {
        let moves = small("movestogo").filter(|&moves| moves > 0);
        limits.allocate_time(left, time(increment).unwrap_or_default(), moves);
    }
    (task, faults)
}
