//! Where a user's games, settings and progress are kept. Every call here waits for the disk, so
//! after start-up it belongs in [`Jobs::queue`](super::Jobs::queue).

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use bevy::prelude::*;
use etcetera::BaseStrategy;

use crate::record::store::{Slot, Store};
use crate::record::{self, Record};

/// Each part is missing for a user with no home folder.
#[derive(Resource, Clone, Default)]
pub struct Storage {
    games: Option<Store>,
    config: Option<PathBuf>,
    /// Where the file browser starts.
    pub documents: PathBuf,
}

impl Storage {
    pub fn of_user() -> Storage {
        let folders = etcetera::base_strategy::choose_native_strategy().ok();
        let documents = folders.as_ref().map(|folders| folders.home_dir().to_owned());
        Storage {
            games: Store::in_home(),
            config: folders.map(|folders| folders.config_dir().join("stackmate")),
            documents: documents.or_else(|| std::env::current_dir().ok()).unwrap_or_default(),
        }
    }

    /// Everything under one folder.
    #[cfg(feature = "harness")]
    pub fn under(folder: &Path) -> Storage {
        Storage {
            games: Some(Store::at(folder.join("data"))),
            config: Some(folder.join("config")),
            documents: folder.to_owned(),
        }
    }

    pub fn games(&self) -> Result<&Store, String> {
        self.games.as_ref().ok_or_else(|| "There is no home folder to keep games in.".to_owned())
    }

    pub fn open_game(&self, path: &Path) -> Result<(Record, GameFile), String> {
        let (record, slot) = self.games()?.open(path)?;
        Ok((record, GameFile(Arc::new(Shared { slot: Mutex::new(Some(slot)), ..default() }))))
    }

    /// What messages call a document of the configuration.
    pub fn describe(&self, name: &str) -> String {
        self.config.clone().unwrap_or_default().join(name).display().to_string()
    }

    /// The text of a document, if there is one.
    pub fn read_document(&self, name: &str) -> io::Result<Option<String>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let Some(folder) = &self.config else { return Ok(None) };
        match fs::read(folder.join(name)) {
            Ok(bytes) => record::decode(&bytes).map(Some),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn write_document(&self, name: &str, text: &str) -> io::Result<()> {
        let Some(folder) = &self.config else { return Ok(()) };
        fs::create_dir_all(folder)?;
        record::write_file(&folder.join(name), text.as_bytes())
    }

    /// Renames a damaged document, and gives its new name.
    pub fn set_aside(&self, name: &str) -> io::Result<String> {
        let path = self.config.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name);
        let mut names = (1..).map(|n: u32| path.with_extension(format!("damaged-{n}.ron")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&path, &aside)?;
        Ok(aside.file_name().unwrap_or_default().display().to_string())
    }
}

/// One game's place in the library. It holds the game's newest state until that is on the disk.
#[derive(Clone, Default)]
pub struct GameFile(Arc<Shared>);

/// Two locks, as a frame takes the first and must not wait for a write, which holds the second.
#[derive(Default)]
struct Shared {
    unwritten: Mutex<Option<Arc<Record>>>,
    slot: Mutex<Option<Slot>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl GameFile {
    /// Notes what is to be written. This does not wait.
    pub fn stage(&self, record: Record) {
        *lock(&self.0.unwritten) = Some(Arc::new(record));
    }

    /// Writes what was last staged. After a failure that stays staged.
    pub fn write(&self, storage: &Storage) -> Result<(), String> {
        let Some(record) = lock(&self.0.unwritten).clone() else { return Ok(()) };
        let store = storage.games()?;
        lock(&self.0.slot).get_or_insert_with(|| store.new_slot()).save(&record)?;
        lock(&self.0.unwritten).take_if(|staged| Arc::ptr_eq(staged, &record));
        Ok(())
    }
}

impl PartialEq for GameFile {
    fn eq(&self, other: &GameFile) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
