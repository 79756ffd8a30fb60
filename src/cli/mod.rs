//! The command line: one file per subcommand.

mod bench;
mod check;
mod convert;
#[cfg(feature = "gui")]
mod export;
mod failure;
mod files;
mod games;
mod matches;
mod moves;
#[cfg(feature = "gui")]
mod open;
mod perft;
#[cfg(feature = "gui")]
mod play;
#[cfg(feature = "gui")]
mod replay;
#[cfg(feature = "server")]
mod serve;
mod setup;
mod show;
mod train;
mod tune;
mod uci;
#[cfg(feature = "gui")]
mod window;

use std::io::{BufWriter, Write, stdout};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Chess and six variants in which pieces ride, stack, transform and heal.
///
/// With no command, opens the game.
#[derive(Parser)]
#[command(name = "stackmate", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight to the board
    #[cfg(feature = "gui")]
    Play(play::Args),
    /// Open a record and play it
    #[cfg(feature = "gui")]
    Replay(replay::Args),
    /// Open a link to a game
    #[cfg(feature = "gui")]
    Open(open::Args),
    /// List the games and their options
    Games,
    /// Print a position as a board, with its text and result
    Show(setup::Line),
    /// List the legal moves: id, token and the position after
    Moves(setup::Line),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Read games, and print each one's number, spec, plies, result and final position
    Check(check::Args),
    /// Write a file's games as RON, PGN or score sheets
    Convert(convert::Args),
    /// Run the engine for another program, by the Universal Chess Interface
    Uci,
    /// Play games between two levels; the last line is A's wins, draws and losses
    Match(matches::Args),
    /// Search every game to a fixed depth, and print nodes and nodes per second
    Bench(bench::Args),
    /// Host games between distant players, and serve the browser build
    #[cfg(feature = "server")]
    Serve(serve::Args),
    /// Fit a game's evaluation to self-play
    #[command(hide = true)]
    Tune(tune::Args),
    /// Train the network of orthodox chess on self-play
    #[command(hide = true, subcommand)]
    Train(train::TrainCommand),
    /// Render a record, or the moves given, as PNG, GIF or MP4, with no display
    #[cfg(feature = "gui")]
    Export(export::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let command = Cli::parse().command;
    let out = &mut BufWriter::new(stdout());
    let done = match command {
        #[cfg(feature = "gui")]
        None => window::open(window::Launch::Title),
        #[cfg(feature = "gui")]
        Some(Command::Play(args)) => play::run(&args),
        #[cfg(feature = "gui")]
        Some(Command::Replay(args)) => replay::run(&args),
        #[cfg(feature = "gui")]
        Some(Command::Open(args)) => open::run(&args),
        #[cfg(feature = "gui")]
        Some(Command::Export(args)) => export::run(&args),
        #[cfg(not(feature = "gui"))]
        None => Err(Failure::input("this build has no window; --help lists what it can do")),
        Some(Command::Games) => games::run(out),
        Some(Command::Show(line)) => show::run(&line, out),
        Some(Command::Moves(line)) => moves::run(&line, out),
        Some(Command::Perft(args)) => perft::run(&args, out),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Uci) => uci::run(out),
        Some(Command::Match(args)) => matches::run(&args, out),
        Some(Command::Bench(args)) => bench::run(&args, out),
        #[cfg(feature = "server")]
        Some(Command::Serve(args)) => serve::run(args, out),
        Some(Command::Tune(args)) => tune::run(&args, out),
        Some(Command::Train(command)) => train::run(&command, out),
    };
    let flushed = out.flush().map_err(Failure::Output);
    done.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
