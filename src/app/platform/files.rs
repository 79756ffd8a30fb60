//! A user's own files: browsing, reading, writing and exporting. Every call waits, so it belongs
//! in a job.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crate::record::{self, Format, Read, Record, Unnamed};

#[derive(Clone)]
pub struct DirEntry {
    pub path: PathBuf,
    pub name: String,
    pub is_file: bool,
}

/// A folder's folders and then its records, by name. At the top of a drive, the other drives too.
pub fn list(folder: &Path) -> Result<Vec<DirEntry>, String> {
    let entries = std::fs::read_dir(folder)
        .map_err(|error| format!("This folder cannot be read: {error}"))?;
    let mut listing: Vec<DirEntry> = Vec::new();
    for entry in entries.flatten() {
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        let is_file = path.is_file() && Format::of_path(&path).is_some();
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

/// A file or a pasted text, which may hold many games.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.file_name().unwrap_or_default().display().to_string(),
            Source::Pasted(_) => "Pasted text".to_owned(),
        }
    }

    pub fn games(&self, unnamed: Unnamed) -> Result<Box<dyn Iterator<Item = Read>>, String> {
        match self {
            Source::File(path) => match record::read_file(path, unnamed) {
                Ok(games) => Ok(Box::new(games)),
                Err(error) => Err(format!("{} cannot be read: {error}", path.display())),
            },
            Source::Pasted(text) => Ok(Box::new(record::read_text(text, unnamed).into_iter())),
        }
    }
}

/// A path in the folder that no file has, so that nothing is overwritten.
pub fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let is_safe = |letter: char| letter.is_alphanumeric() || " -_.".contains(letter);
    let name = name.trim().replace(|letter| !is_safe(letter), "-");
    let name = name.trim_start_matches('.').trim_end_matches(&format!(".{extension}"));
    let name = if name.is_empty() { "game" } else { name };
    let numbered = (2..).map(|n: u32| format!("{name}-{n}"));
    let names = std::iter::once(name.to_owned()).chain(numbered);
    let mut paths = names.map(|name| folder.join(format!("{name}.{extension}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

fn cannot_write(path: &Path, error: std::io::Error) -> String {
    format!("{} cannot be written: {error}", path.display())
}

pub fn write(path: &Path, record: &Record, format: Format) -> Result<(), String> {
    let text = record::write(record, format);
    record::write_file(path, text.as_bytes()).map_err(|error| cannot_write(path, error))
}

/// Runs `stackmate export` on a copy of the record. A process has only one renderer to give.
pub fn export(
    path: &Path,
    record: &Record,
    flags: &[&str],
    percent: &AtomicU32,
    stop: &AtomicBool,
) -> Result<(), String> {
    let run = || {
        // All its temporary files are in this folder, so none is left if it is killed.
        let folder = tempfile::tempdir()?;
        let (input, errors) = (folder.path().join("game.ron"), folder.path().join("errors"));
        std::fs::write(&input, record::write(record, Format::Ron))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("export").arg(input).arg("--out").arg(path).arg("--progress").args(flags);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path())));
        let mut child = command.stdout(Stdio::piped()).stderr(File::create(&errors)?).spawn()?;
        let lines = child.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines());
        for line in lines.map_while(Result::ok) {
            if stop.load(Ordering::Relaxed) {
                child.kill()?;
            }
            percent.store(line.parse().unwrap_or(0), Ordering::Relaxed);
        }
        Ok((child.wait()?, std::fs::read(errors)?))
    };
    let (status, said) = run().map_err(|error| cannot_write(path, error))?;
    match status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&said)
            .lines()
            .last()
            .unwrap_or("The export failed.")
            .to_owned()),
    }
}
