//! A game that the library lists: its summary, and where to find the rest. Every call here reads
//! files, so it belongs in a job.

use std::path::PathBuf;

use crate::app::platform::{GameFile, Source, Storage, Worker};
use crate::record::store::{Entry, Summary};
use crate::record::{self, Guess, Record, Unnamed};

const GONE: &str = "That game is no longer there.";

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

    /// A game of the player's own, or an example.
    pub(super) fn load_own(&self, storage: &Storage) -> Result<Loaded, String> {
        match &self.origin {
            Origin::Stored(path) => Loaded::stored(storage, path),
            Origin::Sample(index) => {
                let sample = record::samples().into_iter().nth(*index).ok_or(GONE)?;
                Ok(Loaded::new(sample, None, Vec::new()))
            }
            Origin::Import(..) => Err(GONE.to_owned()),
        }
    }

    pub(super) async fn load_import(&self, worker: &Worker) -> Result<Loaded, String> {
        let Origin::Import(source, unnamed, number) = &self.origin else { return Err(GONE.into()) };
        for read in source.games(unnamed.clone())? {
            if read.number == *number {
                let record = read.game.map_err(|error| error.to_string())?;
                return Ok(Loaded::new(record, None, read.warnings));
            }
            worker.breathe().await?;
        }
        Err(GONE.to_owned())
    }
}

/// The saved games, newest first, and then the examples.
pub(super) async fn own_games(
    storage: &Storage,
    worker: &Worker,
) -> Result<Vec<LibraryEntry>, String> {
    let mut entries = Vec::new();
    if let Ok(store) = storage.games() {
        for path in store.files() {
            let Entry { path, summary } = store.entry(path);
            entries.push(LibraryEntry { origin: Origin::Stored(path), summary });
            worker.breathe().await?;
        }
    }
    let samples = record::samples().into_iter().enumerate().map(|(index, record)| LibraryEntry {
        origin: Origin::Sample(index),
        summary: Ok(Summary::of(&record)),
    });
    entries.extend(samples);
    Ok(entries)
}

/// The games of a source, and how the first that names no game was read.
pub(super) async fn games_of(
    source: &Source,
    unnamed: &Unnamed,
    worker: &Worker,
) -> Result<(Vec<LibraryEntry>, Option<Guess>), String> {
    let (name, mut entries, mut guess) = (source.name(), Vec::new(), None);
    for read in source.games(unnamed.clone())? {
        let summary = read.game.as_ref().map(Summary::of);
        entries.push(LibraryEntry {
            origin: Origin::Import(source.clone(), unnamed.clone(), read.number),
            summary: summary.map_err(|error| format!("{name}, game {}: {error}", read.number)),
        });
        guess = guess.or(read.guess);
        worker.breathe().await?;
    }
    if entries.is_empty() { Err(format!("{name} holds no game.")) } else { Ok((entries, guess)) }
}
