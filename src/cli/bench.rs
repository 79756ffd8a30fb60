//! `bench`: searches every game to a fixed depth. The nodes are a fingerprint of the engine.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use super::Failure;
use crate::engine::{Limits, Memory, Question, SearchInfo, Task};
use crate::rules::{AnyPosition, GAMES, Spec};

#[derive(clap::Args)]
pub struct Args {
    /// The number of plies, from 1 to 30
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(i32).range(1..=30))]
    depth: i32,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let task = Task::new(Limits { depth: args.depth, ..Limits::default() });
    let mut print = |name: &str, sum: &SearchInfo| {
        writeln!(out, "{name}\t{} nodes\t{} nodes per second", sum.nodes, sum.nodes_per_second())?;
        out.flush()
    };
    let mut total = SearchInfo::default();
    for game in GAMES {
        let mut sum = SearchInfo::default();
        for text in [None, Some(game.showcase)] {
            let start = AnyPosition::new(&Spec::of(game), text).map_err(Failure::input)?;
            let (question, memory) =
                (Question { start, moves: Vec::new() }, &mut Memory::new(16 << 20));
            let report = task.run(&question, memory, &AtomicBool::new(false), &mut |_| {});
            for sum in [&mut sum, &mut total] {
                sum.nodes += report.nodes;
                sum.time += report.time;
            }
        }
        print(game.id, &sum)?;
    }
    Ok(print("total", &total)?)
}
