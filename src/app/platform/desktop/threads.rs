//! Jobs run on threads, where nothing need wait for anything else.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use bevy::tasks::block_on;

use crate::offload::Computation;

pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    thread::spawn(move || block_on(work()));
}

/// One thread, which finishes its work before this is dropped.
pub struct Queue(Option<(Sender<Box<dyn FnOnce() + Send>>, JoinHandle<()>)>);

impl Queue {
    pub fn start() -> Queue {
        let (sender, queued) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        let thread = thread::spawn(move || {
            for work in queued {
                work();
            }
        });
        Queue(Some((sender, thread)))
    }

    pub fn push(&self, work: impl AsyncFnOnce() + Send + 'static) {
        if let Some((sender, _)) = &self.0 {
            sender.send(Box::new(move || block_on(work()))).expect("a job catches every panic");
        }
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

/// What a job works with.
#[derive(Default)]
pub struct Worker {
    stop: AtomicBool,
}

impl Worker {
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub async fn compute<C: Computation>(&self, computation: C) -> Result<C::Output, String> {
        self.breathe().await?;
        computation.run(&self.stop)
    }

    /// Fails once the job is not wanted.
    pub async fn breathe(&self) -> Result<(), String> {
        if self.is_stopped() { Err("The job was stopped.".to_owned()) } else { Ok(()) }
    }
}
