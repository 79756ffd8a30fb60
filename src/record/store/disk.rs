//! The file system as a [`Volume`].

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, UNIX_EPOCH};

use super::volume::Volume;
use crate::record::read::MAX_BYTES;
use crate::record::write_file;

#[derive(Debug)]
pub struct Disk;

fn make_room_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

impl Volume for Disk {
    fn files(&self, folder: &Path) -> Vec<(Duration, PathBuf)> {
        let dated = |path: PathBuf| {
            let written = path.metadata().ok().filter(|it| it.is_file())?.modified().ok()?;
            Some((written.duration_since(UNIX_EPOCH).unwrap_or_default(), path))
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| dated(entry.path())).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(2 * MAX_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        make_room_for(path)?;
        write_file(path, text.as_bytes())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        make_room_for(to)?;
        fs::rename(from, to)
    }

    /// Waits up to two seconds. A file system without locks counts as giving it.
    fn lock(&self, path: &Path) -> Option<Box<dyn Any>> {
        let Ok(file) = make_room_for(path).and_then(|()| File::create(path)) else {
            return Some(Box::new(()));
        };
        for _ in 0..400 {
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Some(Box::new(file));
            }
            sleep(Duration::from_millis(5));
        }
        None
    }

    /// On Windows, a user's own folders are so already.
    fn make_private(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        #[cfg(unix)]
        fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(())
    }

    fn describe(&self, path: &Path) -> String {
        path.display().to_string()
    }
}
