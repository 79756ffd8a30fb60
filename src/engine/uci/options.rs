//! The options: how `uci` lists them and `setoption` sets them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::rules::{GAMES, Spec};

const LEVELS: RangeInclusive<u8> = 1..=10;
const HASH_MEGABYTES: RangeInclusive<usize> = 1..=1_024;
const THREADS: RangeInclusive<usize> = 1..=64;
const MULTI_PV: RangeInclusive<usize> = 1..=500;

pub struct Options {
    pub spec: Spec,
    pub level: u8,
    pub threads: usize,
    pub multi_pv: usize,
    pub hash_megabytes: usize,
    /// Whether `bestmove` names the reply to ponder on.
    pub ponder: bool,
}

/// What a new value of an option puts out of date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stale {
    Nothing,
    Memory,
    MemoryAndPosition,
}

impl Default for Options {
    fn default() -> Options {
        let level = *LEVELS.end();
        Options {
            spec: Spec::default(),
            level,
            threads: 1,
            multi_pv: 1,
            hash_megabytes: 16,
            ponder: false,
        }
    }
}

impl Options {
    /// A line for each option.
    pub fn list() -> String {
        let usual = Options::default();
        let games: String = GAMES.iter().map(|game| format!(" var {}", game.id)).collect();
        let lines = [
            spin("Hash", usual.hash_megabytes, HASH_MEGABYTES),
            spin("Threads", usual.threads, THREADS),
            spin("MultiPV", usual.multi_pv, MULTI_PV),
            spin("Level", usual.level, LEVELS),
            format!("option name Ponder type check default {}", usual.ponder),
            format!("option name UCI_Variant type combo default {}{games}", usual.spec),
        ];
        lines.join("\n")
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<Stale, String> {
        match name.to_lowercase().as_str() {
            "multipv" => {
                self.multi_pv = number(name, value, MULTI_PV)?;
                Ok(Stale::Nothing)
            }
            "ponder" => {
                let refusal = |_| format!("{name} cannot be {value:?}; give true or false");
                self.ponder = value.to_lowercase().parse().map_err(refusal)?;
                Ok(Stale::Nothing)
            }
            "threads" => {
                self.threads = number(name, value, THREADS)?;
                Ok(Stale::Nothing)
            }
            "hash" => {
                self.hash_megabytes = number(name, value, HASH_MEGABYTES)?;
                Ok(Stale::Memory)
            }
            "level" => {
                self.level = number(name, value, LEVELS)?;
                Ok(Stale::Memory)
            }
            // The list has only the games, but a client may also give their options.
            "uci_variant" => {
                let spec: Spec = value.parse().map_err(|error| format!("{error}"))?;
                self.spec = spec.drawn(|n| fastrand::usize(..n));
                Ok(Stale::MemoryAndPosition)
            }
            _ => Err(format!("there is no option {name:?}; uci lists the options")),
        }
    }
}

fn spin<T: Display>(name: &str, default: T, range: RangeInclusive<T>) -> String {
    let (least, most) = range.into_inner();
    format!("option name {name} type spin default {default} min {least} max {most}")
}

fn number<T>(name: &str, value: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let (least, most) = (range.start(), range.end());
    let read = value.parse().ok().filter(|number| range.contains(number));
    read.ok_or_else(|| format!("{name} cannot be {value:?}; give a number from {least} to {most}"))
}
