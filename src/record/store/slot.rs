//! Saves one game, again and again, without overwriting what another running copy has saved.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use super::{MAX_BYTES, Store, contents, unused};
use crate::record::{Format, Record, write, write_file};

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

    #[cfg(test)]
    pub fn path(&self) -> Option<&std::path::Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// Saves the game in one step. After a failure the file is as it was, and saving may be retried.
    pub fn save(&mut self, record: &Record) -> Result<(), String> {
        self.try_save(record).map_err(|error| {
            format!("The game could not be saved in {}: {error}", self.store.games().display())
        })
    }

    fn try_save(&mut self, record: &Record) -> io::Result<()> {
        let bytes = write(record, Format::Ron).into_bytes();
        if bytes.len() > MAX_BYTES {
            // The file could not be opened again, so the last good save stays.
            return Err(io::Error::other(format!("it is over {} MiB", MAX_BYTES >> 20)));
        }
        fs::create_dir_all(self.store.games())?;
        // The lock makes one step of comparing and replacing. Closing the file releases it.
        let lock = File::create(self.store.data.join("games.lock"));
        let alone = lock.as_ref().map_or(true, acquire);
        let untouched = |(path, known): &&(PathBuf, Vec<u8>)| {
            alone && contents(path).is_ok_and(|now| now == *known)
        };
        let path = match self.file.as_ref().filter(untouched) {
            Some((_, known)) if *known == bytes => return Ok(()),
            Some((path, _)) => path.clone(),
            None => self.new_path(record),
        };
        write_file(&path, &bytes)?;
        self.file = Some((path, bytes));
        Ok(())
    }

    fn new_path(&self, record: &Record) -> PathBuf {
        let now = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let (game, mark) = (record.spec().game().id, fastrand::u16(..));
        unused(self.store.games().join(format!("{now}-{game}-{mark:04x}.ron")))
    }
}

/// Waits up to two seconds for the lock. A file system without locks counts as giving it.
fn acquire(lock: &File) -> bool {
    (0..400).any(|_| {
        let busy = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if busy {
            sleep(Duration::from_millis(5));
        }
        !busy
    })
}
