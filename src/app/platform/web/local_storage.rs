//! `localStorage` as a [`Volume`]. It is the one storage that has written by the time that it
//! returns, so a reload loses nothing, and a failure is known at once.
//!
//! A file's value is the milliseconds since 1970 at which it was written, a line break, and its text.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::host;
use crate::record::store::Volume;

#[derive(Debug)]
pub struct LocalStorage;

fn load(path: &Path) -> io::Result<String> {
    // Reading fails only where the browser allows no storage at all.
    let refused = |error| io::Error::new(io::ErrorKind::Unsupported, host::cause(error));
    host::load(&path.to_string_lossy()).map_err(refused)?.ok_or(io::ErrorKind::NotFound.into())
}

fn store(path: &Path, value: Option<&str>) -> io::Result<()> {
    host::store(&path.to_string_lossy(), value)
        .map_err(|error| io::Error::other(host::cause(error)))
}

fn split(value: &str) -> (Duration, &str) {
    let (written, text) = value.split_once('\n').unwrap_or(("", value));
    (Duration::from_millis(written.parse().unwrap_or(0)), text)
}

impl Volume for LocalStorage {
    fn files(&self, folder: &Path) -> Vec<(Duration, PathBuf)> {
        let paths = host::stored_paths().unwrap_or_default().into_iter().map(PathBuf::from);
        let inside = paths.filter(|path| path.parent() == Some(folder));
        inside.filter_map(|path| Some((split(&load(&path).ok()?).0, path))).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        load(path).is_ok()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(split(&load(path)?).1.into())
    }

    /// The same text is not written again, as other tabs would hear of it and answer in kind.
    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        if load(path).is_ok_and(|value| split(&value).1 == text) {
            return Ok(());
        }
        store(path, Some(&format!("{}\n{text}", js_sys::Date::now() as u64)))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        store(to, Some(&load(from)?))?;
        store(from, None)
    }

    /// A tab's reading and writing are one task, with no wait in which another could come between.
    fn lock(&self, _: &Path) -> Option<Box<dyn Any>> {
        Some(Box::new(()))
    }

    /// All of it belongs to one user's profile.
    fn make_private(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn describe(&self, path: &Path) -> String {
        match path.extension().and(path.file_name()) {
            Some(name) => name.display().to_string(),
            None => "this browser".to_owned(),
        }
    }
}
