//! All that a user has stored, as one file. Each part keeps its own format and version inside it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stored::RON;

const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    version: u32,
    /// The settings and the like, by the name of their file.
    pub documents: BTreeMap<String, String>,
    /// Oldest first.
    pub games: Vec<String>,
}

impl Backup {
    pub const EXTENSION: &str = "stackmate";
    pub const MAX_BYTES: u64 = 256 << 20;

    pub fn new(documents: BTreeMap<String, String>, games: Vec<String>) -> Backup {
        Backup { version: VERSION, documents, games }
    }

    pub fn is_named(file: &str) -> bool {
        file.rsplit_once('.').is_some_and(|(_, it)| it.eq_ignore_ascii_case(Backup::EXTENSION))
    }

    pub fn write(&self) -> String {
        let pretty = ron::ser::PrettyConfig::new().new_line("\n");
        RON.to_string_pretty(self, pretty).expect("a backup is only strings and lists") + "\n"
    }

    pub fn read(text: &str) -> Result<Backup, String> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u32,
        }
        if RON.from_str(text).is_ok_and(|AnyVersion { version }| version > VERSION) {
            return Err("it is from a newer Stackmate".to_owned());
        }
        RON.from_str(text).map_err(|error| format!("it is damaged, or no backup ({error})"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read_stored;

    #[test]
    fn a_backup_of_version_1_opens_and_is_written_back_the_same() {
        let backup = Backup::read(include_str!("../../tests/formats/backup-1.stackmate")).unwrap();
        assert_eq!(read_stored(backup.games[0].as_bytes()).unwrap().spec().game().id, "trojan");
        assert!(backup.documents["progress.ron"].contains("Ада"));
        assert_eq!(Backup::read(&backup.write()), Ok(backup));
    }

    #[test]
    fn a_newer_or_cut_backup_is_refused_by_name() {
        assert!(Backup::read("(version: 2, other: [])").unwrap_err().contains("newer"));
        assert!(Backup::read("(version: 1, games: [\"").unwrap_err().contains("damaged"));
    }
}
