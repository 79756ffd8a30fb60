//! Saves one game, again and again, without overwriting what another running copy has saved.

use std::io;
use std::path::{Path, PathBuf};

use super::{MAX_BYTES, Store};
use crate::record::{Format, Record, write};

/// One game's file. If someone else has changed it, or is saving and does not finish, the game goes
/// to a new file.
#[derive(Debug)]
pub struct Slot {
    store: Store,
    /// The file, and what it held when this slot last read or wrote it.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Slot {
    pub(super) fn new(store: Store, file: Option<(PathBuf, Vec<u8>)>) -> Slot {
        Slot { store, file }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// Saves the game in one step. After a failure the file is as it was, and saving may be retried.
    pub fn save(&mut self, record: &Record) -> Result<(), String> {
        self.try_save(record).map_err(|error| {
            let folder = self.store.volume.describe(&self.store.games());
            format!("The game could not be saved in {folder}: {error}")
        })
    }

    fn try_save(&mut self, record: &Record) -> io::Result<()> {
        let (text, volume) = (write(record, Format::Ron), &self.store.volume);
        if text.len() > MAX_BYTES {
            // The file could not be opened again, so the last good save stays.
            return Err(io::Error::other(format!("it is over {} MiB", MAX_BYTES >> 20)));
        }
        // The lock makes one step of comparing and replacing.
        let lock = volume.lock(&self.store.data.join("games.lock"));
        let untouched = |(path, known): &&(PathBuf, Vec<u8>)| {
            lock.is_some() && volume.read(path).is_ok_and(|now| now == *known)
        };
        let path = match self.file.as_ref().filter(untouched) {
            Some((_, known)) if known == text.as_bytes() => return Ok(()),
            Some((path, _)) => path.clone(),
            None => self.store.new_path(record.spec().game().id),
        };
        volume.write(&path, &text)?;
        self.file = Some((path, text.into_bytes()));
        Ok(())
    }
}
