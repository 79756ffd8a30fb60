//! Opens a game's room when somebody asks for it, closes it when all have left, and does the chores.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::audience::MemberId;
use super::quota::lock;
use super::room::{Mail, Room};
use super::services::Services;
use crate::protocol::GameId;

/// An empty room stays for this long, so that a reload does not replay the game.
const LINGER: Duration = Duration::from_secs(10);
/// The shortest wait for a flag. While the uptime stands still, the wait never shrinks.
const FLAG_RESOLUTION: Duration = Duration::from_millis(10);
/// A crash gives the running clocks back at most this much.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// With nobody connected, only every so many heartbeats go to the disk.
const IDLE_HEARTBEATS: u64 = 60;
const EXPIRY_INTERVAL: Duration = Duration::from_secs(3600);

pub type Mailbox = mpsc::Sender<(MemberId, Mail)>;

#[derive(Clone)]
pub struct Hub {
    pub services: Arc<Services>,
    rooms: Arc<Mutex<HashMap<GameId, Mailbox>>>,
}

impl Hub {
    pub fn new(services: Arc<Services>) -> Hub {
        Hub { services, rooms: Arc::default() }
    }

    /// The room stays open for as long as its mailbox is held.
    pub fn mailbox(&self, id: &GameId) -> Mailbox {
        let mut rooms = lock(&self.rooms);
        // One that is closed is of a room that has panicked. Its game is safe on disk.
        if let Some(mailbox) = rooms.get(id).filter(|mailbox| !mailbox.is_closed()) {
            return mailbox.clone();
        }
        let (mailbox, inbox) = mpsc::channel(16);
        rooms.insert(id.clone(), mailbox.clone());
        tokio::spawn(self.clone().run_room(id.clone(), inbox));
        mailbox
    }

    async fn run_room(self, id: GameId, mut inbox: mpsc::Receiver<(MemberId, Mail)>) {
        let mut room = Room::open(id.clone(), Arc::clone(&self.services)).await;
        // A flag that the disk has refused is not tried again at once.
        let mut is_stored = true;
        loop {
            let linger = if room.has_game() { LINGER } else { HEARTBEAT };
            let flag = room.until_flag().filter(|_| is_stored && !room.is_empty());
            let wait = flag.map_or(linger, |left| left.clamp(FLAG_RESOLUTION, linger));
            match timeout(wait, inbox.recv()).await {
                Ok(Some((from, mail))) => room.handle(from, mail).await,
                Ok(None) => return,
                Err(_) if room.is_empty() && self.retire(&id, &inbox) => return,
                Err(_) => {}
            }
            // After mail too, or a steady stream of it would hold a flag up.
            is_stored = room.tick().await.is_ok();
        }
    }

    /// Forgets a room unless somebody is on the way in. The lock keeps a newcomer from slipping by.
    fn retire(&self, id: &GameId, inbox: &mpsc::Receiver<(MemberId, Mail)>) -> bool {
        let mut rooms = lock(&self.rooms);
        inbox.sender_strong_count() == 1 && inbox.is_empty() && rooms.remove(id).is_some()
    }

    /// Stores the uptime, for ever.
    pub async fn keep_time(&self) {
        let Services { store, uptime, sockets, connects, new_games, .. } = &*self.services;
        for beat in 1.. {
            sleep(HEARTBEAT).await;
            let is_round = beat % IDLE_HEARTBEATS == 0;
            if is_round || !sockets.is_empty() || !uptime.is_running() {
                // The store logs a failure, and stops the clocks.
                let _ = store.heartbeat().await;
            }
            if is_round {
                connects.prune();
                new_games.prune();
            }
        }
    }

    /// Deletes old games, for ever.
    pub async fn expire_games(&self) {
        let Services { store, config, .. } = &*self.services;
        loop {
            // Queued under the lock, so that a room that opens later reads its game later.
            let batch = {
                let rooms = lock(&self.rooms);
                store.expire(config.limits.keep_days, rooms.keys().cloned().collect())
            };
            match batch.await {
                Ok(0) => sleep(EXPIRY_INTERVAL).await,
                Ok(games) => tracing::info!(games, "deleted old games"),
                Err(error) => {
                    tracing::error!(%error, "cannot delete old games");
                    sleep(EXPIRY_INTERVAL).await;
                }
            }
        }
    }
}
