//! The games in SQLite.

use std::collections::HashSet;
use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use sha2::{Digest, Sha256};

use crate::protocol::{Event, GameId, Secret, Setup};
use crate::rules::ByColor;

/// SQLite's `user_version`. A change of the schema, or of the JSON in it, needs a migration.
const SCHEMA_VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("another server is using it")]
    InUse,
    #[error(
        "it is from a newer Stackmate: its schema is version {0}, and this one reads {SCHEMA_VERSION}"
    )]
    Newer(u32),
    #[error("a stored game is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("the store has stopped")]
    Stopped,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub fn is_disk_full(&self) -> bool {
        self.code() == Some(ErrorCode::DiskFull)
    }

    /// Whether the disk is at fault, and not one game's data.
    pub fn is_outage(&self) -> bool {
        self.code().is_some_and(|code| code != ErrorCode::ConstraintViolation)
    }

    fn code(&self) -> Option<ErrorCode> {
        match self {
            Error::Sqlite(error) => error.sqlite_error_code(),
            _ => None,
        }
    }
}

/// Only this is kept of a secret, so neither a backup nor the time that a comparison takes gives
/// a seat away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretHash([u8; 32]);

impl SecretHash {
    pub fn of(secret: &Secret) -> SecretHash {
        SecretHash(Sha256::digest(secret.expose()).into())
    }
}

pub type Seats = ByColor<Option<SecretHash>>;

/// One round. Its times are uptimes.
pub struct StoredGame {
    pub setup: Setup,
    pub seats: Seats,
    pub at: Duration,
    pub events: Vec<(Duration, Event)>,
}

pub enum Change {
    /// A new game, or a rematch in place of the last round.
    Begin { setup: Setup, seats: Seats, at: Duration },
    /// With the seats, if the event changes them.
    Append { seq: u64, at: Duration, event: Event, seats: Option<Seats> },
}

pub struct Database {
    connection: Connection,
    /// Two servers would each referee the same games. SQLite's own lock would keep backups out too.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path, max_kib: u32) -> Result<Database, Error> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Error::InUse,
            TryLockError::Error(error) => error.into(),
        })?;

        let mut connection = Connection::open(folder.join("games.sqlite"))?;
        let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > SCHEMA_VERSION {
            return Err(Error::Newer(version));
        }
        connection.pragma_update(None, "journal_mode", "WAL")?;
        // In WAL mode, anything less may lose the last commits when the power fails.
        connection.pragma_update(None, "synchronous", "FULL")?;
        // Moves wait during a checkpoint, so many short ones are better than the default's long ones.
        connection.pragma_update(None, "wal_autocheckpoint", 128)?;
        connection.pragma_update(None, "foreign_keys", true)?;
        if version == 0 {
            let transaction = connection.transaction()?;
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
            transaction.commit()?;
        }
        let page: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        let pages = (u64::from(max_kib) * 1024 / u64::from(page)).max(1);
        connection.pragma_update(None, "max_page_count", pages)?;
        Ok(Database { connection, _lock: lock })
    }

    pub fn uptime(&self) -> Result<Duration, Error> {
        let ms = self.connection.query_row("SELECT uptime_ms FROM server", [], |row| row.get(0))?;
        Ok(Duration::from_millis(ms))
    }

    pub fn has_games(&self) -> Result<bool, Error> {
        Ok(self.connection.prepare("SELECT 1 FROM games")?.exists([])?)
    }

    pub fn load(&self, id: &GameId) -> Result<Option<StoredGame>, Error> {
        let Some((key, setup, white, black, at_ms)) = self
            .connection
            .prepare_cached("SELECT key, setup, white, black, at_ms FROM games WHERE id = ?")?
            .query_row([id.as_str()], |row| {
                <(i64, String, Option<[u8; 32]>, Option<[u8; 32]>, u64)>::try_from(row)
            })
            .optional()?
        else {
            return Ok(None);
        };
        let events = self
            .connection
            .prepare_cached("SELECT at_ms, event FROM events WHERE game = ? ORDER BY seq")?
            .query_and_then([key], |row| {
                let (at_ms, event): (u64, String) = row.try_into()?;
                Ok((Duration::from_millis(at_ms), serde_json::from_str(&event)?))
            })?
            .collect::<Result<_, Error>>()?;
        Ok(Some(StoredGame {
            setup: serde_json::from_str(&setup)?,
            seats: ByColor([white.map(SecretHash), black.map(SecretHash)]),
            at: Duration::from_millis(at_ms),
            events,
        }))
    }

    /// Makes all the changes or none, with the uptime, and returns when they are on disk.
    pub fn commit<'a>(
        &self,
        changes: impl IntoIterator<Item = (&'a GameId, &'a Change)>,
        uptime: Duration,
    ) -> Result<(), Error> {
        let transaction = self.connection.unchecked_transaction()?;
        for (id, change) in changes {
            self.write(id.as_str(), change)?;
        }
        transaction.prepare_cached("UPDATE server SET uptime_ms = ?")?.execute([ms(uptime)])?;
        Ok(transaction.commit()?)
    }

    fn write(&self, id: &str, change: &Change) -> Result<(), Error> {
        let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
            self.connection.prepare_cached(sql)?.execute(values)
        };
        let hashes = |seats: &Seats| seats.0.map(|seat| seat.map(|hash| hash.0));
        match change {
            Change::Begin { setup, seats, at } => {
                let ([white, black], setup) = (hashes(seats), serde_json::to_string(setup)?);
                run("DELETE FROM games WHERE id = ?", params![id])?;
                run(
                    "INSERT INTO games (id, setup, white, black, at_ms, day) VALUES (?, ?, ?, ?, ?, ?)",
                    params![id, setup, white, black, ms(*at), today()],
                )?;
            }
            Change::Append { seq, at, event, seats } => {
                run(
                    "INSERT INTO events VALUES ((SELECT key FROM games WHERE id = ?), ?, ?, ?)",
                    params![id, seq, ms(*at), serde_json::to_string(event)?],
                )?;
                run("UPDATE games SET day = ?2 WHERE id = ?1 AND day <> ?2", params![id, today()])?;
                if let Some([white, black]) = seats.as_ref().map(hashes) {
                    let sql = "UPDATE games SET white = ?, black = ? WHERE id = ?";
                    run(sql, params![white, black, id])?;
                }
            }
        }
        Ok(())
    }

    /// Succeeds if the database can take some more pages. A smaller write may fit into old ones.
    pub fn probe(&self) -> Result<(), Error> {
        self.connection.execute("UPDATE server SET probe = zeroblob(32768)", [])?;
        self.connection.execute("UPDATE server SET probe = NULL", [])?;
        Ok(())
    }

    /// Deletes at most so many of the games that have been idle for more than `days`, and says how many.
    pub fn expire(&self, days: u16, in_use: &HashSet<GameId>, most: usize) -> Result<usize, Error> {
        let transaction = self.connection.unchecked_transaction()?;
        let ids: Vec<String> = transaction
            .prepare_cached("SELECT id FROM games WHERE day < ?")?
            .query_map([today() - i64::from(days)], |row| row.get::<_, String>(0))?
            .filter(|id| {
                !id.as_ref().is_ok_and(|id| id.parse().is_ok_and(|id| in_use.contains(&id)))
            })
            .take(most)
            .collect::<Result<_, _>>()?;
        for id in &ids {
            transaction.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id])?;
        }
        transaction.commit()?;
        Ok(ids.len())
    }
}

fn ms(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn today() -> i64 {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400) as i64
}
