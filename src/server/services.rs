//! What all rooms and connections share.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::config::Config;
use super::quota::{RateLimit, Slots};
use super::store::{self, Database, Store};
use super::uptime::Uptime;

pub struct Services {
    pub config: Config,
    pub uptime: Arc<Uptime>,
    pub store: Store,
    pub sockets: Slots,
    pub connects: RateLimit,
    pub new_games: RateLimit,
}

impl Services {
    pub fn open(config: Config, data: &Path) -> Result<Services, store::Error> {
        let limits = &config.limits;
        let database = Database::open(data, limits.max_data_kib)?;
        let grace = if database.has_games()? { limits.restart_grace } else { Duration::ZERO };
        let uptime = Arc::new(Uptime::resume(database.uptime()?, grace));
        Ok(Services {
            store: Store::spawn(database, Arc::clone(&uptime))?,
            uptime,
            sockets: Slots::new(limits.max_connections, limits.max_connections_per_address),
            connects: RateLimit::new(limits.max_connects_per_minute, Duration::from_secs(60)),
            new_games: RateLimit::new(limits.max_games_per_hour, Duration::from_secs(3600)),
            config,
        })
    }
}
