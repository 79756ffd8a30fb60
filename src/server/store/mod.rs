//! The one thread that owns the database.
//!
//! Waiting for the disk is most of a move's cost, so the changes that arrive during one commit all
//! go into the next (group commit). The queue is short, as each room waits for its own change.

mod database;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{io, iter, thread};

use tokio::sync::oneshot;

use super::uptime::Uptime;
use crate::protocol::GameId;
pub use database::{Change, Database, Error, Seats, SecretHash, StoredGame};

type Reply<T> = oneshot::Sender<Result<T, Error>>;

enum Job {
    Write(Box<Write>),
    Load(GameId, Reply<Option<StoredGame>>),
    Expire { days: u16, in_use: HashSet<GameId>, reply: Reply<usize> },
    Heartbeat(Reply<()>),
    Close(Reply<()>),
}

struct Write {
    game: GameId,
    change: Change,
    reply: Reply<()>,
}

/// Games that are deleted at a time, so that no move waits long behind them.
const EXPIRY_BATCH: usize = 50;

pub struct Store {
    jobs: mpsc::Sender<Job>,
    is_failing: Arc<AtomicBool>,
}

impl Store {
    pub fn spawn(database: Database, uptime: Arc<Uptime>) -> io::Result<Store> {
        let (sender, jobs) = mpsc::channel();
        let is_failing = Arc::new(AtomicBool::new(false));
        let worker = Worker { database, uptime, is_failing: Arc::clone(&is_failing) };
        thread::Builder::new().name("store".to_owned()).spawn(move || worker.run(&jobs))?;
        Ok(Store { jobs: sender, is_failing })
    }

    /// False from a failed write until there is room again.
    pub fn is_healthy(&self) -> bool {
        !self.is_failing.load(Ordering::Relaxed)
    }

    /// The job is queued at once, and not when its answer is awaited.
    fn ask<T, F: FnOnce(Reply<T>) -> Job>(
        &self,
        job: F,
    ) -> impl Future<Output = Result<T, Error>> + use<T, F> {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(job(reply));
        async { answer.await.unwrap_or(Err(Error::Stopped)) }
    }

    pub async fn load(&self, game: GameId) -> Result<Option<StoredGame>, Error> {
        self.ask(|reply| Job::Load(game, reply)).await
    }

    /// Returns when the change is on disk.
    pub async fn write(&self, game: GameId, change: Change) -> Result<(), Error> {
        self.ask(|reply| Job::Write(Box::new(Write { game, change, reply }))).await
    }

    /// Deletes some of the old games, and says how many.
    pub fn expire(
        &self,
        days: u16,
        in_use: HashSet<GameId>,
    ) -> impl Future<Output = Result<usize, Error>> + use<> {
        self.ask(move |reply| Job::Expire { days, in_use, reply })
    }

    /// Stores the uptime, and sees whether a disk that has failed works again.
    pub async fn heartbeat(&self) -> Result<(), Error> {
        self.ask(Job::Heartbeat).await
    }

    pub async fn close(&self) {
        if let Err(error) = self.ask(Job::Close).await {
            tracing::error!(%error, "cannot store the uptime");
        }
    }
}

struct Worker {
    database: Database,
    uptime: Arc<Uptime>,
    is_failing: Arc<AtomicBool>,
}

impl Worker {
    // A reply fails only if nobody waits for it any more.
    fn run(self, jobs: &mpsc::Receiver<Job>) {
        while let Ok(first) = jobs.recv() {
            let mut writes = Vec::new();
            for job in iter::once(first).chain(jobs.try_iter()).collect::<Vec<_>>() {
                match job {
                    Job::Write(write) => writes.push(*write),
                    Job::Load(game, reply) => drop(reply.send(self.database.load(&game))),
                    Job::Expire { days, in_use, reply } => {
                        drop(reply.send(self.database.expire(days, &in_use, EXPIRY_BATCH)));
                    }
                    Job::Heartbeat(reply) => drop(reply.send(self.heartbeat())),
                    Job::Close(reply) => {
                        let stored = self.commit(&[]);
                        // Closing folds the write-ahead log into the database.
                        drop(self);
                        return drop(reply.send(stored));
                    }
                }
            }
            self.write(writes);
        }
    }

    fn write(&self, writes: Vec<Write>) {
        let is_done = writes.len() > 1 && self.commit(&writes).is_ok();
        for write in writes {
            // After a failure each is tried alone, so that one game's trouble is not another's.
            let result = if is_done { Ok(()) } else { self.commit(std::slice::from_ref(&write)) };
            let _ = write.reply.send(result);
        }
    }

    fn commit(&self, writes: &[Write]) -> Result<(), Error> {
        let changes = writes.iter().map(|write| (&write.game, &write.change));
        let result = self.database.commit(changes, self.uptime.now());
        if let Err(error) = &result
            && error.is_outage()
            && !self.is_failing.swap(true, Ordering::Relaxed)
        {
            tracing::error!(%error, "cannot write to the database; the clocks stand still");
            self.uptime.stop();
        }
        result
    }

    fn heartbeat(&self) -> Result<(), Error> {
        if self.is_failing.load(Ordering::Relaxed) {
            self.database.probe()?;
            tracing::info!("the database can be written again; the clocks run");
            self.is_failing.store(false, Ordering::Relaxed);
            self.uptime.start();
        }
        self.commit(&[])
    }
}
