//! Where a user's games, settings and progress are kept. Every call here waits for the disk, so
//! after start-up it belongs in [`Jobs::queue`](super::Jobs::queue).

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::target::files;
use crate::record::store::{Slot, Store, Volume};
use crate::record::{self, Record};

/// The folder of the documents that hold secrets.
const PRIVATE: &str = "private/";

/// The games and the configuration are missing for a user with no home folder.
#[derive(Resource, Clone)]
pub struct Storage {
    volume: Arc<dyn Volume>,
    games: Option<Store>,
    config: Option<PathBuf>,
    /// Where the file browser starts.
    pub documents: PathBuf,
}

impl Storage {
    pub fn new(folders: Option<[PathBuf; 2]>, documents: PathBuf) -> Storage {
        let (volume, (data, config)) = (files::volume(), folders.map(Into::into).unzip());
        Storage {
            games: data.map(|data| Store::new(volume.clone(), data)),
            volume,
            config,
            documents,
        }
    }

    pub fn of_user() -> Storage {
        Storage::new(files::own_folders(), files::documents())
    }

    /// Everything under one folder.
    #[cfg(feature = "harness")]
    pub fn under(folder: &Path) -> Storage {
        Storage::new(Some([folder.join("data"), folder.join("config")]), folder.to_owned())
    }

    pub fn games(&self) -> Result<&Store, String> {
        self.games.as_ref().ok_or_else(|| "There is no home folder to keep games in.".to_owned())
    }

    pub fn open_game(&self, path: &Path) -> Result<(Record, GameFile), String> {
        let (record, slot) = self.games()?.open(path)?;
        let (path, slot) = (slot.path().map(Path::to_owned).into(), Some(slot).into());
        Ok((record, GameFile(Arc::new(Shared { path, slot, ..default() }))))
    }

    /// What messages call a document of the configuration.
    pub fn describe(&self, name: &str) -> String {
        self.volume.describe(&self.config.clone().unwrap_or_default().join(name))
    }

    /// The text of a document, if there is one.
    pub fn read_document(&self, name: &str) -> io::Result<Option<String>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let Some(folder) = &self.config else { return Ok(None) };
        match self.volume.read(&folder.join(name)) {
            Ok(bytes) => record::decode(&bytes).map(Some),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn write_document(&self, name: &str, text: &str) -> io::Result<()> {
        let Some(folder) = &self.config else { return Ok(()) };
        if name.starts_with(PRIVATE) {
            self.volume.make_private(&folder.join(PRIVATE))?;
        }
        self.volume.write(&folder.join(name), text)
    }

    /// Renames a damaged document, and gives its new name.
    pub fn set_aside(&self, name: &str) -> io::Result<String> {
        let path = self.config.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name);
        let mut names = (1..).map(|n: u32| path.with_extension(format!("damaged-{n}.ron")));
        let aside = names.find(|name| !self.volume.exists(name)).unwrap_or_default();
        self.volume.rename(&path, &aside)?;
        Ok(aside.file_name().unwrap_or_default().display().to_string())
    }
}

/// One game's place in the library. It holds the game's newest state until that is on the disk.
#[derive(Clone, Default)]
pub struct GameFile(Arc<Shared>);

/// A lock for each, as a frame must not wait for a write, which holds the slot.
#[derive(Default)]
struct Shared {
    unwritten: Mutex<Option<Arc<Record>>>,
    path: Mutex<Option<PathBuf>>,
    slot: Mutex<Option<Slot>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl GameFile {
    /// Where it was last read or written.
    pub fn path(&self) -> Option<PathBuf> {
        lock(&self.0.path).clone()
    }

    /// Notes what is to be written. This does not wait.
    pub fn stage(&self, record: Record) {
        *lock(&self.0.unwritten) = Some(Arc::new(record));
    }

    /// What has been staged and is not written yet.
    pub fn unwritten(&self) -> Option<Arc<Record>> {
        lock(&self.0.unwritten).clone()
    }

    /// Writes what was last staged. After a failure that stays staged.
    pub fn write(&self, storage: &Storage) -> Result<(), String> {
        let Some(record) = self.unwritten() else { return Ok(()) };
        let store = storage.games()?;
        let mut slot = lock(&self.0.slot);
        let slot = slot.get_or_insert_with(|| store.new_slot());
        slot.save(&record)?;
        *lock(&self.0.path) = slot.path().map(Path::to_owned);
        lock(&self.0.unwritten).take_if(|staged| Arc::ptr_eq(staged, &record));
        Ok(())
    }
}

impl PartialEq for GameFile {
    fn eq(&self, other: &GameFile) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
