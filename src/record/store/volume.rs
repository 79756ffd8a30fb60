//! Where named files are kept: a disk, or a browser's storage.

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Folders come into being with the first file in them.
pub trait Volume: Debug + Send + Sync {
    /// A folder's files, each with the time since 1970 at which it was last written.
    fn files(&self, folder: &Path) -> Vec<(Duration, PathBuf)>;

    fn exists(&self, path: &Path) -> bool;

    /// A file's bytes, or enough of them to show that it is over the limit of a record.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Replaces a file in one step. After a failure it is as it was.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    /// Needs no free space, and keeps the file's date.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Keeps other running copies out until the guard is dropped. `None` if one of them holds on.
    fn lock(&self, path: &Path) -> Option<Box<dyn Any>>;

    /// Keeps a folder from the machine's other users.
    fn make_private(&self, folder: &Path) -> io::Result<()>;

    /// What messages call a file or a folder.
    fn describe(&self, path: &Path) -> String;
}
