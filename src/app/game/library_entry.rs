//! A game that the library lists: its summary, and where to find the rest. Every call here reads
//! files, so it belongs in a job.

use std::path::PathBuf;

use crate::app::platform::files::Source;
use crate::app::platform::{GameFile, Storage};
use crate::record::store::Summary;
use crate::record::{self, Guess, Record, Unnamed};

#[derive(Clone)]
enum Origin {
    Stored(PathBuf),
    Sample(usize),
    /// The text, what to take games for that name none, and the game's number in it.
    Import(Source, Unnamed, usize),
}

#[derive(Clone)]
pub struct LibraryEntry {
    origin: Origin,
    /// Or why it cannot be read.
    pub summary: Result<Summary, String>,
}

pub struct Loaded {
    pub record: Record,
    pub file: Option<GameFile>,
    pub warnings: Vec<String>,
}

impl Loaded {
    fn new(record: Record, file: Option<GameFile>, mut warnings: Vec<String>) -> Loaded {
        warnings.extend(record.unread());
        Loaded { record, file, warnings }
    }

    pub(super) fn stored(storage: &Storage, path: &std::path::Path) -> Result<Loaded, String> {
        let (record, file) = storage.open_game(path)?;
        Ok(Loaded::new(record, Some(file), Vec::new()))
    }
}

impl LibraryEntry {
    pub fn stored_at(&self) -> Option<&PathBuf> {
        if let Origin::Stored(path) = &self.origin { Some(path) } else { None }
    }

    pub fn is_example(&self) -> bool {
        matches!(self.origin, Origin::Sample(_))
    }

    pub fn is_import(&self) -> bool {
        matches!(self.origin, Origin::Import(..))
    }

    pub(super) fn load(&self, storage: &Storage) -> Result<Loaded, String> {
        let gone = || "That game is no longer there.".to_owned();
        match &self.origin {
            Origin::Stored(path) => Loaded::stored(storage, path),
            Origin::Sample(index) => Ok(Loaded::new(
                record::samples().into_iter().nth(*index).ok_or_else(gone)?,
                None,
                Vec::new(),
            )),
            Origin::Import(source, unnamed, number) => {
                let read = source
                    .games(unnamed.clone())?
                    .find(|read| read.number == *number)
                    .ok_or_else(gone)?;
                Ok(Loaded::new(read.game.map_err(|error| error.to_string())?, None, read.warnings))
            }
        }
    }
}

/// The saved games, newest first, and then the examples.
pub(super) fn own_games(storage: &Storage) -> Vec<LibraryEntry> {
    let stored = storage.games().map(|store| store.list()).unwrap_or_default();
    let stored = stored
        .into_iter()
        .map(|it| LibraryEntry { origin: Origin::Stored(it.path), summary: it.summary });
    let samples = record::samples().into_iter().enumerate().map(|(index, record)| LibraryEntry {
        origin: Origin::Sample(index),
        summary: Ok(Summary::of(&record)),
    });
    stored.chain(samples).collect()
}

/// The games of a source, and how the first that names no game was read.
pub(super) fn games_of(
    source: &Source,
    unnamed: &Unnamed,
) -> Result<(Vec<LibraryEntry>, Option<Guess>), String> {
    let (name, mut entries, mut guess) = (source.name(), Vec::new(), None);
    for read in source.games(unnamed.clone())? {
        let summary = read.game.as_ref().map(Summary::of);
        entries.push(LibraryEntry {
            origin: Origin::Import(source.clone(), unnamed.clone(), read.number),
            summary: summary.map_err(|error| format!("{name}, game {}: {error}", read.number)),
        });
        guess = guess.or(read.guess);
    }
    if entries.is_empty() { Err(format!("{name} holds no game.")) } else { Ok((entries, guess)) }
}
