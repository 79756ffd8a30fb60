//! The state that a client sets up: options, the game and its position.

use std::io;
use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::{Order, Voice, go};
use crate::engine::{LEVELS, Memory, Question, Score, SearchInfo, Task};
use crate::rules::{AnyPosition, Spec};

/// The table's size in megabytes.
const HASH: RangeInclusive<usize> = 1..=1_024;
const USUAL_HASH: usize = 16;
const LINES: RangeInclusive<usize> = 1..=500;

pub struct Session {
    spec: Spec,
    game: Question,
    level: u8,
    lines: usize,
    megabytes: usize,
    memory: Memory,
}

fn number<T>(name: &str, value: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let (least, most) = (range.start(), range.end());
    let read = value.parse().ok().filter(|number| range.contains(number));
    read.ok_or_else(|| format!("{name} cannot be {value:?}; give a number from {least} to {most}"))
}

/// What comes before a word, and what after it.
fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, &'a str) {
    let bare = || (text.strip_suffix(&format!(" {word}")).unwrap_or(text), "");
    text.split_once(&format!(" {word} ")).unwrap_or_else(bare)
}

impl Session {
    pub fn new() -> Session {
        let spec = Spec::default();
        let game = Question { start: AnyPosition::start(&spec), moves: Vec::new() };
        Session {
            spec,
            game,
            level: *LEVELS.end(),
            lines: 1,
            megabytes: USUAL_HASH,
            memory: Memory::new(USUAL_HASH << 20),
        }
    }

    /// Carries out a command. One that is wrong gets a complaint and changes nothing.
    pub fn obey(&mut self, order: &Order, voice: &Voice) -> io::Result<()> {
        let done = match order.command {
            "uci" => return voice.say(&greeting()),
            "go" => return self.go(order, voice),
            "isready" => return voice.say("readyok"),
            "setoption" => self.set_option(&order.rest),
            "position" => self.set_position(&order.rest),
            "ucinewgame" => {
                self.forget();
                Ok(())
            }
            "" => Err(order.rest.clone()),
            _ => Ok(()),
        };
        done.or_else(|cause| voice.complain(&cause))
    }

    /// Empties the memory. The old table goes first, so that two are never held together.
    fn forget(&mut self) {
        self.memory = Memory::new(0);
        self.memory = Memory::new(self.megabytes << 20);
    }

    fn set_option(&mut self, text: &str) -> Result<(), String> {
        let text = text.strip_prefix("name ").ok_or("write setoption name NAME value VALUE")?;
        let (name, value) = split_at_word(text, "value");
        match name.to_lowercase().as_str() {
            "multipv" => return number(name, value, LINES).map(|lines| self.lines = lines),
            "hash" => self.megabytes = number(name, value, HASH)?,
            "level" => self.level = number(name, value, LEVELS)?,
            "threads" => _ = number(name, value, 1..=1)?,
            "uci_variant" => {
                let spec: Spec = value.parse().map_err(|error| format!("{error}"))?;
                self.spec = spec.drawn(|n| fastrand::usize(..n));
                self.set_position("startpos")?;
            }
            _ => return Err(format!("there is no option {name:?}; uci lists the options")),
        }
        self.forget();
        Ok(())
    }

    fn set_position(&mut self, text: &str) -> Result<(), String> {
        let (start, moves) = split_at_word(text, "moves");
        let fen = match start.strip_prefix("fen ") {
            None if start != "startpos" => {
                return Err("write position startpos or position fen TEXT, then any moves".into());
            }
            fen => fen,
        };
        let start = AnyPosition::new(&self.spec, fen)
            .map_err(|error| format!("bad position for {}: {error}", self.spec))?;
        let (mut position, mut game) = (start.clone(), Question { start, moves: Vec::new() });
        for (number, id) in (1..).zip(moves.split_whitespace()) {
            let mv = position.read(id);
            let mv = mv.map_err(|error| format!("cannot play {id:?}, move {number}: {error}"))?;
            position = position.after(mv);
            game.moves.push(mv);
        }
        self.game = game;
        Ok(())
    }

    /// Searches, and always ends with `bestmove`.
    fn go(&mut self, order: &Order, voice: &Voice) -> io::Result<()> {
        let task = Task { multi_pv: self.lines, ..Task::at_level(self.level, fastrand::u64(..)) };
        let (game, mut said) = (&self.game, Ok(()));
        let (task, faults) = go::read(&order.rest, &game.position(), task, self.level);
        faults.iter().try_for_each(|fault| voice.complain(fault))?;
        let report = task.run(game, &mut self.memory, &order.stop, &mut |report| {
            if let Err(error) = voice.say(&info(report)) {
                order.stop.store(true, SeqCst);
                said = Err(error);
            }
        });
        said?;
        while go::is_endless(&order.rest) && !order.stop.load(SeqCst) {
            std::thread::sleep(Duration::from_millis(2));
        }
        match report.lines.first() {
            Some(line) => voice.say(&format!("bestmove {}", line.moves[0])),
            None => {
                let is_drawn = game.position().ending().winner.is_none();
                let score = if is_drawn { "cp 0" } else { "mate 0" };
                voice.say(&format!("info depth 0 score {score}\nbestmove (none)"))
            }
        }
    }
}

fn greeting() -> String {
    let spin = |name: &str, usual: usize, range: RangeInclusive<usize>| {
        let (least, most) = range.into_inner();
        format!("option name {name} type spin default {usual} min {least} max {most}")
    };
    let (weakest, strongest) = (usize::from(*LEVELS.start()), usize::from(*LEVELS.end()));
    let lines = [
        format!("id name Stackmate {}", env!("CARGO_PKG_VERSION")),
        "id author the Stackmate authors".into(),
        spin("Hash", USUAL_HASH, HASH),
        spin("Threads", 1, 1..=1),
        spin("MultiPV", 1, LINES),
        spin("Level", strongest, weakest..=strongest),
        format!("option name UCI_Variant type string default {}", Spec::default()),
        "uciok".into(),
    ];
    lines.join("\n")
}

/// One line of `info` for each line of play.
fn info(report: &SearchInfo) -> String {
    let SearchInfo { depth, nodes, time, lines } = report;
    let (speed, millis) = (report.nodes_per_second(), time.as_millis());
    let lines = (1..).zip(lines).map(|(place, line)| {
        let score = match line.score {
            Score::Centipawns(lead) => format!("cp {lead}"),
            Score::WinIn(turns) => format!("mate {turns}"),
            Score::LossIn(turns) => format!("mate -{turns}"),
        };
        let moves: String = line.moves.iter().map(|mv| format!(" {mv}")).collect();
        let effort = format!("nodes {nodes} nps {speed} time {millis}");
        format!("info depth {depth} multipv {place} score {score} {effort} pv{moves}")
    });
    lines.collect::<Vec<_>>().join("\n")
}
