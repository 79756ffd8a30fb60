//! Carries out commands in their order, and holds what they set up.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::options::{Options, Stale};
use super::{Command, Output, Signals, go};
use crate::engine::{Memory, Question, Score, SearchInfo};
use crate::rules::{AnyPosition, Move, Spec};

pub struct Worker {
    options: Options,
    /// None after a refused `position`: a move for the one before would be played in the wrong place.
    game: Option<Question>,
    memory: Memory,
}

impl Worker {
    pub fn new() -> Worker {
        let options = Options::default();
        let (game, memory) = (new_game(&options.spec), Memory::new(options.hash_megabytes << 20));
        Worker { options, game: Some(game), memory }
    }

    pub fn execute(&mut self, command: Command, output: &Output) -> io::Result<()> {
        let done = match command {
            Command::Uci => return output.send(&greeting()),
            Command::IsReady => return output.send("readyok"),
            Command::Go(text, signals) => return self.go(&text, &signals, output),
            Command::SetOption(text) => self.set_option(&text),
            Command::Position(text) => {
                let game = read_position(&self.options.spec, &text);
                self.game = game.as_ref().ok().cloned();
                game.map(drop)
            }
            Command::NewGame => {
                self.clear_memory();
                Ok(())
            }
            Command::Unknown(line) => Err(format!("unknown command: {line}")),
            Command::TooLong { is_position } => {
                if is_position {
                    self.game = None;
                }
                Err("the line is too long".into())
            }
            Command::Stop | Command::PonderHit | Command::Quit | Command::Ignored => Ok(()),
        };
        done.or_else(|cause| output.send_error(&cause))
    }

    /// The old table goes first, so that two are never held together.
    fn clear_memory(&mut self) {
        self.memory = Memory::new(0);
        self.memory = Memory::new(self.options.hash_megabytes << 20);
    }

    fn set_option(&mut self, text: &str) -> Result<(), String> {
        let text = text.strip_prefix("name ").ok_or("write setoption name NAME value VALUE")?;
        let (name, value) = split_at_word(text, "value");
        let stale = self.options.set(name, value)?;
        if stale != Stale::Nothing {
            self.clear_memory();
        }
        if stale == Stale::MemoryAndPosition {
            self.game = Some(new_game(&self.options.spec));
        }
        Ok(())
    }

    /// Searches, and always ends with `bestmove`.
    fn go(&mut self, text: &str, signals: &Signals, output: &Output) -> io::Result<()> {
        let moves = self.search(text, signals, output)?;
        while signals.awaits_command() {
            std::thread::sleep(Duration::from_millis(2));
        }
        output.send(&match moves {
            None => "bestmove (none)".into(),
            Some((best, None)) => format!("bestmove {best}"),
            Some((best, Some(reply))) => format!("bestmove {best} ponder {reply}"),
        })
    }

    /// The best move if there is one, and the reply to ponder on if that is wanted.
    fn search(
        &mut self,
        text: &str,
        signals: &Signals,
        output: &Output,
    ) -> io::Result<Option<(Move, Option<Move>)>> {
        let Some(game) = &self.game else {
            output.send_error("there is no position, as the last one was refused")?;
            return Ok(None);
        };
        let (position, mut sent) = (game.position(), Ok(()));
        let (task, faults) = go::read(text, &position, &self.options, signals);
        for fault in faults {
            output.send_error(&fault)?;
        }
        let found = task.run(game, &mut self.memory, &signals.stop, &mut |info| {
            if let Err(error) = output.send(&info_lines(info)) {
                signals.stop.store(true, SeqCst);
                sent = Err(error);
            }
        });
        sent?;
        let Some(line) = found.lines.first() else {
            let score = if position.ending().winner.is_none() { "cp 0" } else { "mate 0" };
            output.send(&format!("info depth 0 score {score}"))?;
            return Ok(None);
        };
        // After a step of choosing, the line's second move is still the engine's own.
        let has_reply = self.options.ponder && !position.is_choosing();
        Ok(Some((line.moves[0], line.moves.get(1).copied().filter(|_| has_reply))))
    }
}

fn new_game(spec: &Spec) -> Question {
    Question { start: AnyPosition::start(spec), moves: Vec::new() }
}

/// What comes before a word, and what after it.
fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, &'a str) {
    let bare = || (text.strip_suffix(&format!(" {word}")).unwrap_or(text), "");
    text.split_once(&format!(" {word} ")).unwrap_or_else(bare)
}

fn read_position(spec: &Spec, text: &str) -> Result<Question, String> {
    let (start, moves) = split_at_word(text, "moves");
    let fen = match start.strip_prefix("fen ") {
        None if start != "startpos" => {
            return Err("write position startpos or position fen TEXT, then any moves".into());
        }
        fen => fen,
    };
    let start =
        AnyPosition::new(spec, fen).map_err(|error| format!("bad position for {spec}: {error}"))?;
    let (mut position, mut game) = (start.clone(), Question { start, moves: Vec::new() });
    for (number, id) in (1..).zip(moves.split_whitespace()) {
        let mv = position.read(id);
        let mv = mv.map_err(|error| format!("cannot play {id:?}, move {number}: {error}"))?;
        position = position.after(mv);
        game.moves.push(mv);
    }
    Ok(game)
}

fn greeting() -> String {
    let (version, options) = (env!("CARGO_PKG_VERSION"), Options::list());
    format!("id name Stackmate {version}\nid author the Stackmate authors\n{options}\nuciok")
}

/// One line of `info` for each line of play.
fn info_lines(info: &SearchInfo) -> String {
    let SearchInfo { depth, nodes, time, lines } = info;
    let (nps, millis) = (info.nodes_per_second(), time.as_millis());
    let lines = (1..).zip(lines).map(|(place, line)| {
        let score = match line.score {
            Score::Centipawns(lead) => format!("cp {lead}"),
            Score::WinIn(turns) => format!("mate {turns}"),
            Score::LossIn(turns) => format!("mate -{turns}"),
        };
        let moves: String = line.moves.iter().map(|mv| format!(" {mv}")).collect();
        let effort = format!("nodes {nodes} nps {nps} time {millis}");
        format!("info depth {depth} multipv {place} score {score} {effort} pv{moves}")
    });
    lines.collect::<Vec<_>>().join("\n")
}
