//! The user's saved games: one RON file each, under `games/` in the data folder.

#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod slot;
mod summary;
#[cfg(test)]
mod tests;
mod volume;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(not(target_arch = "wasm32"))]
pub use disk::Disk;
pub use slot::Slot;
pub use summary::Summary;
pub use volume::Volume;

use super::read::{MAX_BYTES, is_unfinished, read_stored};
use super::{Format, Record, decode};

/// How many of the newest games "Continue" looks through.
const RECENT: usize = 100;

#[derive(Clone, Debug)]
pub struct Store {
    volume: Arc<dyn Volume>,
    data: PathBuf,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// For a file that is damaged or from a newer version, a message that names it.
    pub summary: Result<Summary, String>,
}

/// What is needed to undo a deletion.
#[derive(Debug)]
pub struct Deleted {
    was: PathBuf,
    is: PathBuf,
}

impl Store {
    pub fn new(volume: Arc<dyn Volume>, data: PathBuf) -> Store {
        Store { volume, data }
    }

    /// The folder of the games' files.
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The games' files, newest first.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.volume.files(&self.games());
        files.retain(|(_, path)| Format::of_path(path) == Some(Format::Ron));
        files.sort_by_cached_key(|file| Reverse(file.clone()));
        files.into_iter().map(|(_, path)| path).collect()
    }

    pub fn entry(&self, path: PathBuf) -> Entry {
        Entry { summary: self.open(&path).map(|(record, _)| Summary::of(&record)), path }
    }

    /// Every saved game, newest first. This reads them all.
    #[cfg(test)]
    pub fn list(&self) -> Vec<Entry> {
        self.files().into_iter().map(|path| self.entry(path)).collect()
    }

    /// The newest game that has no result, if it is among the most recent.
    pub fn latest_unfinished(&self) -> Option<PathBuf> {
        let mut recent = self.files().into_iter().take(RECENT);
        recent.find(|path| self.volume.read(path).is_ok_and(|bytes| is_unfinished(&bytes)))
    }

    /// The text of every file, oldest first, whether or not this version can play it.
    pub fn texts(&self) -> io::Result<Vec<String>> {
        self.files().iter().rev().map(|path| decode(&self.volume.read(path)?)).collect()
    }

    /// Adds those of another store's [`texts`](Store::texts) that are not here, and counts them.
    pub fn add_texts(&self, texts: &[String]) -> io::Result<usize> {
        let known: HashSet<String> = self.texts()?.into_iter().collect();
        let new: Vec<&String> = texts.iter().filter(|&text| !known.contains(text)).collect();
        for (number, text) in new.iter().enumerate() {
            // The number keeps the order of files that are written in the same instant.
            self.volume.write(&self.new_path(&format!("restored-{number:06}")), text)?;
        }
        Ok(new.len())
    }

    fn new_path(&self, name: &str) -> PathBuf {
        let (now, mark) = (jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"), fastrand::u16(..));
        self.unused(self.games().join(format!("{now}-{name}-{mark:04x}.ron")))
    }

    /// The path, with a random mark in its name if a file is there already.
    fn unused(&self, path: PathBuf) -> PathBuf {
        let mut free = path.clone();
        while self.volume.exists(&free) {
            free = path.with_extension(format!("{:08x}.ron", fastrand::u32(..)));
        }
        free
    }

    /// A place for a new game. No file is made until it is saved.
    pub fn new_slot(&self) -> Slot {
        Slot::new(self.clone(), None)
    }

    /// Reads a saved game. One from outside the store is saved to a new file inside it.
    pub fn open(&self, path: &Path) -> Result<(Record, Slot), String> {
        let name = path.display();
        let bytes =
            self.volume.read(path).map_err(|error| format!("{name} cannot be read: {error}"))?;
        let record = read_stored(&bytes).map_err(|error| format!("{name}, {error}"))?;
        let file = self.holds(path).then(|| (path.to_owned(), bytes));
        Ok((record, Slot::new(self.clone(), file)))
    }

    fn holds(&self, path: &Path) -> bool {
        path.parent() == Some(&self.games())
    }

    /// Moves a game to the folder `deleted/`, which needs no free space and keeps its date.
    pub fn delete(&self, path: &Path) -> Result<Deleted, String> {
        let refuse = |cause: String| format!("{} cannot be deleted: {cause}", path.display());
        let name = path.file_name().filter(|_| self.holds(path));
        let name = name.ok_or_else(|| refuse("it is not one of the saved games".to_owned()))?;
        let is = self.unused(self.data.join("deleted").join(name));
        self.volume.rename(path, &is).map_err(|error| refuse(error.to_string()))?;
        Ok(Deleted { was: path.to_owned(), is })
    }

    pub fn restore(&self, Deleted { was, is }: Deleted) -> Result<(), String> {
        self.volume
            .rename(&is, &self.unused(was))
            .map_err(|error| format!("{} cannot be brought back: {error}", is.display()))
    }
}
