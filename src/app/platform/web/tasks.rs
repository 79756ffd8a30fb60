//! Jobs run as tasks on the page's one thread, and send their computations to workers.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_time::Instant;

use super::host;
use crate::offload::{Computation, Request};

/// How long tasks may keep the thread before a frame gets its turn.
const SLICE: Duration = Duration::from_millis(12);

pub fn spawn(work: impl AsyncFnOnce() + 'static) {
    spawn_local(work());
}

/// Lets the event loop turn.
pub(super) async fn nap() {
    JsFuture::from(host::nap()).await.ok();
}

/// Storage answers at once, and a page can be closed at any time, so nothing is left waiting.
pub struct Queue;

impl Queue {
    pub fn start() -> Queue {
        Queue
    }

    pub fn push(&self, work: impl AsyncFnOnce()) {
        bevy::tasks::futures::now_or_never(work()).expect("queued work awaits nothing");
    }
}

/// What a job works with.
pub struct Worker {
    pub(super) id: u32,
    stop: AtomicBool,
}

impl Default for Worker {
    fn default() -> Worker {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Worker { id: NEXT.fetch_add(1, Ordering::Relaxed), stop: AtomicBool::new(false) }
    }
}

impl Worker {
    /// A busy worker hears no message, so the host ends it.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        host::cancel(self.id);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub async fn compute<C: Computation>(&self, computation: C) -> Result<C::Output, String> {
        self.breathe().await?;
        let request: Request = computation.into();
        let request = serde_json::to_string(&request).map_err(|error| error.to_string())?;
        let output = JsFuture::from(host::compute(self.id, &request)).await.map_err(host::cause)?;
        serde_json::from_str(&output.as_string().unwrap_or_default()).map_err(|it| it.to_string())
    }

    /// Lets a frame be drawn if one is due. Fails once the job is not wanted.
    pub async fn breathe(&self) -> Result<(), String> {
        thread_local!(static RESUMED: Cell<Instant> = Cell::new(Instant::now()));
        if RESUMED.get().elapsed() > SLICE {
            nap().await;
            RESUMED.set(Instant::now());
        }
        if self.is_stopped() { Err("The job was stopped.".to_owned()) } else { Ok(()) }
    }
}
