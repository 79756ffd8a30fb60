//! A user's own files: browsing, reading, writing and exporting. Every call waits, so it belongs
//! in a job.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use etcetera::BaseStrategy;

use super::threads::Worker;
use crate::app::platform::source::{DirEntry, ExportOrder, file_stem};
use crate::record::store::{Disk, Volume};
use crate::record::{self, Format};

pub fn volume() -> Arc<dyn Volume> {
    Arc::new(Disk)
}

/// The folders for games and for settings, unless the user has no home.
pub fn own_folders() -> Option<[PathBuf; 2]> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some([folders.data_dir(), folders.config_dir()].map(|folder| folder.join("stackmate")))
}

/// Where the file browser starts.
pub fn documents() -> PathBuf {
    etcetera::home_dir().or_else(|_| std::env::current_dir()).unwrap_or_default()
}

/// A folder's folders and then its records, by name. At the top of a drive, the other drives too.
pub fn list(folder: &Path) -> Result<Vec<DirEntry>, String> {
    let entries = std::fs::read_dir(folder)
        .map_err(|error| format!("This folder cannot be read: {error}"))?;
    let mut listing: Vec<DirEntry> = Vec::new();
    for entry in entries.flatten() {
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        let is_backup = path.extension().is_some_and(|it| it == record::Backup::EXTENSION);
        let is_file = path.is_file() && (is_backup || Format::of_path(&path).is_some());
        if !name.starts_with('.') && (is_file || path.is_dir()) {
            listing.push(DirEntry { path, name, is_file });
        }
    }
    listing.sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
    if cfg!(windows) && folder.parent().is_none() {
        listing.splice(..0, drives().filter(|drive| drive.path != folder && drive.path.is_dir()));
    }
    Ok(listing)
}

fn drives() -> impl Iterator<Item = DirEntry> {
    ('A'..='Z').map(|letter| DirEntry {
        path: format!("{letter}:\\").into(),
        name: format!("{letter}:"),
        is_file: false,
    })
}

/// A path in the folder that no file has, so that nothing is overwritten.
fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let name = file_stem(name, extension);
    let numbered = (2..).map(|n: u32| format!("{name}-{n}"));
    let names = std::iter::once(name.clone()).chain(numbered);
    let mut paths = names.map(|name| folder.join(format!("{name}.{extension}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

fn cannot_write(path: &Path, error: std::io::Error) -> String {
    format!("{} cannot be written: {error}", path.display())
}

/// Writes under a name that no file has, and gives it.
pub fn save(folder: &Path, name: &str, extension: &str, text: &str) -> Result<PathBuf, String> {
    let path = free_path(folder, name, extension);
    record::write_file(&path, text.as_bytes()).map_err(|error| cannot_write(&path, error))?;
    Ok(path)
}

/// Runs `stackmate export`, and gives the file that it wrote.
pub async fn export(
    (folder, name): (&Path, &str),
    order: &ExportOrder,
    percent: Arc<AtomicU32>,
    worker: &Worker,
) -> Result<PathBuf, String> {
    let path = &free_path(folder, name, &order.extension);
    let flags = [order.flipped.then_some("--flip"), order.from_above.then_some("--view=top")];
    let run = || {
        // All its temporary files are in this folder, so none is left if it is killed.
        let folder = tempfile::tempdir()?;
        let (input, errors) = (folder.path().join("game.ron"), folder.path().join("errors"));
        std::fs::write(&input, &order.record)?;
        let mut command = Command::new(std::env::current_exe()?);
        command
            .arg("export")
            .arg(input)
            .arg("--out")
            .arg(path)
            .arg("--progress")
            .args(flags.iter().flatten());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path())));
        let mut child = command.stdout(Stdio::piped()).stderr(File::create(&errors)?).spawn()?;
        let lines = child.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines());
        for line in lines.map_while(Result::ok) {
            if worker.is_stopped() {
                child.kill()?;
            }
            percent.store(line.parse().unwrap_or(0), Ordering::Relaxed);
        }
        Ok((child.wait()?, std::fs::read(errors)?))
    };
    let (status, said) = run().map_err(|error| cannot_write(path, error))?;
    match status.success() {
        true => Ok(path.clone()),
        false => Err(String::from_utf8_lossy(&said)
            .lines()
            .last()
            .unwrap_or("The export failed.")
            .to_owned()),
    }
}
