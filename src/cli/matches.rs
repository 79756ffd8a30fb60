//! `match`: games between two computer players.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Failure;
use super::setup::Start;
use crate::engine::arena::{Entrant, MOST_MOVES, Results};
use crate::engine::{Question, Task};
use crate::level::Level;
use crate::record::{Player, Record, Seat, TimeControl, write_games};
use crate::rules::{ByColor, Color};
use crate::session::{Command, Request, Session};

#[derive(clap::Args)]
pub struct Args {
    /// A level from 1 to 10, such as 3 or 3.5, or random. It has White in the odd games
    #[arg(value_parser = side)]
    a: Side,
    /// The other player, likewise
    #[arg(value_parser = side)]
    b: Side,
    #[command(flatten)]
    start: Start,
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Think no longer than this for a move, even if the level has nodes left
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..))]
    movetime: Option<u64>,
    /// Minutes for each side, then seconds added for each move
    #[arg(long, value_name = "5+3")]
    clock: Option<TimeControl>,
    /// Without --movetime and --clock, the same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write the games to X.ron, X.pgn or X.txt
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// A level, or with `None` random moves.
#[derive(Clone, Copy)]
struct Side(Option<Level>);

fn side(text: &str) -> Result<Side, &'static str> {
    match text.parse().ok() {
        Some(level) => Ok(Side(Some(level))),
        None if text == "random" => Ok(Side(None)),
        None => Err("a player is a level from 1 to 10, or random"),
    }
}

impl Side {
    fn entrant(self, movetime: Option<u64>) -> Entrant<'static> {
        let Some(level) = self.0 else { return Entrant::Random };
        let mut task = Task::at_level(level, 0);
        task.limits.time = movetime.map(Duration::from_millis);
        Entrant::Searcher(task)
    }

    fn seat(self, control: Option<TimeControl>) -> Seat {
        let name = self.0.map_or("Random".into(), |level| format!("Level {level}"));
        let player = self.0.map(Player::Level).unwrap_or_default();
        Seat { name, player, control, ..Seat::default() }
    }
}

/// Plays a game in which A has `color`.
fn play(args: &Args, mut record: Record, color: Color, seed: u64) -> Record {
    let sides = ByColor::from_fn(|side| if side == color { args.a } else { args.b });
    let entrants = ByColor(sides.0.map(|side| side.entrant(args.movetime)));
    record.seats = ByColor(sides.0.map(|side| side.seat(args.clock)));
    let last_move = record.position(Record::ROOT).state().number + MOST_MOVES;
    let (began, mut rng) = (Instant::now(), fastrand::Rng::with_seed(seed));
    let mut session = Session::new(record, began.elapsed());
    while session.result().is_none() {
        let turn = session.position().turn();
        let (by, command) = match session.offer() {
            Some(offer) => (!offer.by, Command::Accept),
            None if session.position().state().number >= last_move => {
                (turn, Command::Offer(Request::Draw))
            }
            None => {
                let (start, moves) = session.record().legal_line_to(session.head());
                let question = Question { start: start.clone(), moves };
                let mv = entrants[turn].choose(
                    &question,
                    session.time_to_think(began.elapsed()),
                    &mut rng,
                );
                (turn, Command::Move(mv.expect("a game that goes on has a move")))
            }
        };
        session.apply(by, command, began.elapsed()).expect("a player sends only what is allowed");
    }
    session.record().clone()
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let file =
        args.out.as_deref().map(|path| super::files::format_of(path).map(|format| (path, format)));
    let file = file.transpose()?;
    let (mut rng, mut results, mut fault) =
        (fastrand::Rng::with_seed(args.seed), Results::default(), None);
    let mut next = |number: u32| -> Result<Record, Failure> {
        // The two games of a pair draw the same setup.
        let mut chance = fastrand::Rng::with_seed(args.seed ^ u64::from(number.div_ceil(2)) << 32);
        let color = if number % 2 == 1 { Color::White } else { Color::Black };
        let record = play(args, args.start.record_drawn(&mut chance)?, color, rng.u64(..));
        if let Some(result) = record.result() {
            let [white, black] = record.seats.0.each_ref().map(|seat| &seat.name);
            results.add(result.winner, color);
            writeln!(out, "{number}\t{white}\t{black}\t{result}").and_then(|()| out.flush())?;
        }
        Ok(record)
    };
    let games = (1..=args.games).map_while(|n| next(n).map_err(|bad| fault = Some(bad)).ok());
    match file {
        Some((path, format)) => write_games(path, format, games)
            .map(drop)
            .map_err(|error| Failure::input(format!("cannot write {}: {error}", path.display())))?,
        None => games.for_each(drop),
    }
    fault.map_or_else(|| Ok(writeln!(out, "{results}")?), Err)
}
