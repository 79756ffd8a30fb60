//! Lines of input, as commands.

use std::io::{BufRead, Read};
use std::sync::Arc;

use super::signals::Signals;

/// Longer lines are refused, so that one with no end cannot use up memory.
const LONGEST_LINE: u64 = 1 << 20;

/// A command, with the words after it where it has any.
pub enum Command {
    Uci,
    IsReady,
    SetOption(String),
    NewGame,
    Position(String),
    Go(String, Arc<Signals>),
    Stop,
    PonderHit,
    Quit,
    /// One that the protocol has and this engine does not need.
    Ignored,
    /// A line with no command.
    Unknown(String),
    TooLong {
        is_position: bool,
    },
}

impl Command {
    /// The next command, or `None` at the end of the input.
    pub fn read(input: &mut impl BufRead) -> Option<Command> {
        loop {
            let mut bytes = Vec::new();
            let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
            if length == 0 {
                return None;
            }
            let command = Command::parse(String::from_utf8_lossy(&bytes).trim());
            if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n').ok()?;
                let is_position = matches!(command, Some(Command::Position(_)));
                return Some(Command::TooLong { is_position });
            }
            if command.is_some() {
                return command;
            }
        }
    }

    /// A line's command, unless it is blank. As UCI asks, unknown words before one are skipped.
    fn parse(line: &str) -> Option<Command> {
        let mut words = line.split_whitespace();
        while let Some(word) = words.next() {
            let rest = || words.clone().collect::<Vec<_>>().join(" ");
            return Some(match word {
                "uci" => Command::Uci,
                "isready" => Command::IsReady,
                "setoption" => Command::SetOption(rest()),
                "ucinewgame" => Command::NewGame,
                "position" => Command::Position(rest()),
                "go" => Command::Go(rest(), Arc::new(Signals::for_go(words.clone()))),
                "stop" => Command::Stop,
                "ponderhit" => Command::PonderHit,
                "quit" => Command::Quit,
                "debug" | "register" => Command::Ignored,
                _ => continue,
            });
        }
        (!line.is_empty()).then(|| Command::Unknown(line.to_owned()))
    }
}
