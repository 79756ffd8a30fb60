//! A user's own files, as every platform knows them.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::record::{self, Read, Unnamed};

#[derive(Clone)]
pub struct DirEntry {
    pub path: PathBuf,
    pub name: String,
    pub is_file: bool,
}

/// A file or a pasted text, which may hold many games.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    /// A file that a browser has handed over, with its name.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Upload(String, Arc<[u8]>),
    Pasted(Arc<str>),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.file_name().unwrap_or_default().display().to_string(),
            Source::Upload(name, _) => name.clone(),
            Source::Pasted(_) => "Pasted text".to_owned(),
        }
    }

    fn cannot_read(&self, error: std::io::Error) -> String {
        match self {
            Source::File(path) => format!("{} cannot be read: {error}", path.display()),
            _ => format!("{} cannot be read: {error}", self.name()),
        }
    }

    pub fn games(&self, unnamed: Unnamed) -> Result<Box<dyn Iterator<Item = Read>>, String> {
        let refuse = |error| self.cannot_read(error);
        Ok(match self {
            Source::File(path) => record::read_file(path, unnamed).map_err(refuse)?,
            Source::Upload(_, bytes) => {
                Box::new(record::read_bytes(bytes.clone(), unnamed).map_err(refuse)?)
            }
            Source::Pasted(text) => Box::new(record::read_text(text, unnamed).into_iter()),
        })
    }

    /// All of its text, unless it has more bytes than `limit`.
    pub fn text(&self, limit: u64) -> Result<String, String> {
        let within = |size: u64| match size <= limit {
            true => Ok(()),
            false => Err(std::io::Error::other(format!("it is over {} MiB", limit >> 20))),
        };
        let read = || match self {
            Source::File(path) => {
                within(path.metadata()?.len()).and_then(|()| record::decode(&std::fs::read(path)?))
            }
            Source::Upload(_, bytes) => {
                within(bytes.len() as u64).and_then(|()| record::decode(bytes))
            }
            Source::Pasted(text) => Ok(text.to_string()),
        };
        read().map_err(|error| self.cannot_read(error))
    }
}

/// A picture or a film that is to be made outside the app, as a process has only one renderer.
#[derive(Serialize, Deserialize)]
pub struct ExportOrder {
    /// In RON.
    pub record: String,
    pub extension: String,
    pub flipped: bool,
    pub from_above: bool,
}

/// A name that a person has typed, as one that is safe for a file, less its extension.
pub fn file_stem(name: &str, extension: &str) -> String {
    let is_safe = |letter: char| letter.is_alphanumeric() || " -_.".contains(letter);
    let name = name.trim().replace(|letter| !is_safe(letter), "-");
    let name = name.trim_start_matches('.').trim_end_matches(&format!(".{extension}"));
    if name.is_empty() { "game" } else { name }.to_owned()
}
