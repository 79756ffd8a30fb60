//! Work off the main thread. Each job ends by running a system with its result.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::waker::Waker;

pub(super) fn plugin(app: &mut App) {
    let (outbox, inbox) = mpsc::channel();
    let (queue, queued) = mpsc::channel::<Work>();
    let worker = thread::spawn(move || {
        for work in queued {
            work();
        }
    });
    app.insert_resource(Jobs {
        waker: app.world().resource::<Waker>().clone(),
        outbox,
        inbox: Mutex::new(inbox),
        queue: Some((queue, worker)),
        pending: AtomicUsize::new(0),
        #[cfg(feature = "harness")]
        prologue: None,
    })
    .add_systems(PreUpdate, deliver);
}

/// What a job gave, or why it failed. A panic is a failure like any other.
pub type Done<T> = In<Result<T, String>>;

type Work = Box<dyn FnOnce() + Send>;
type Delivery = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub struct Jobs {
    waker: Waker,
    outbox: Sender<Delivery>,
    inbox: Mutex<Receiver<Delivery>>,
    queue: Option<(Sender<Work>, JoinHandle<()>)>,
    pending: AtomicUsize,
    /// Runs before each job, so that a test can hold it up or make it panic.
    #[cfg(feature = "harness")]
    pub prologue: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// A job under way. Dropping this tells it to stop, and its result is never seen.
#[must_use]
pub struct Job(Option<Arc<AtomicBool>>);

impl Job {
    /// Lets the job run to its end.
    pub fn detach(mut self) {
        self.0 = None;
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some(stop) = &self.0 {
            stop.store(true, Ordering::Relaxed);
        }
    }
}

impl Jobs {
    /// Runs `work` on a thread of its own. It is given a flag that is set once it is not wanted.
    pub fn spawn<T: Send + 'static, M>(
        &self,
        work: impl FnOnce(&AtomicBool) -> Result<T, String> + Send + 'static,
        then: impl IntoSystem<Done<T>, (), M> + Send + 'static,
    ) -> Job {
        let (job, work) = self.prepare(work, then);
        thread::spawn(work);
        job
    }

    /// Runs `work` after all that was queued before it, so a read sees every earlier write. The
    /// queue is finished before the app ends.
    pub fn queue<T: Send + 'static, M>(
        &self,
        work: impl FnOnce() -> Result<T, String> + Send + 'static,
        then: impl IntoSystem<Done<T>, (), M> + Send + 'static,
    ) -> Job {
        let (job, work) = self.prepare(|_| work(), then);
        if let Some((queue, _)) = &self.queue {
            queue.send(work).expect("the queue's thread catches every panic");
        }
        job
    }

    fn prepare<T: Send + 'static, M>(
        &self,
        work: impl FnOnce(&AtomicBool) -> Result<T, String> + Send + 'static,
        then: impl IntoSystem<Done<T>, (), M> + Send + 'static,
    ) -> (Job, Work) {
        self.pending.fetch_add(1, Ordering::Relaxed);
        let stop = Arc::new(AtomicBool::new(false));
        let (job, outbox, waker) =
            (Job(Some(stop.clone())), self.outbox.clone(), self.waker.clone());
        #[cfg(feature = "harness")]
        let prologue = self.prologue.clone();
        let run = move || {
            let guarded = AssertUnwindSafe(|| {
                #[cfg(feature = "harness")]
                if let Some(prologue) = prologue {
                    prologue();
                }
                work(&stop)
            });
            let result = catch_unwind(guarded).unwrap_or_else(|panic| Err(describe(&*panic)));
            let delivery = move |world: &mut World| {
                if !stop.load(Ordering::Relaxed) {
                    world
                        .run_system_once_with(then, result)
                        .expect("a job's system can always run");
                }
            };
            // This fails only once the app has closed.
            outbox.send(Box::new(delivery)).ok();
            waker.wake();
        };
        (job, Box::new(run))
    }

    #[cfg(feature = "harness")]
    pub fn are_done(&self) -> bool {
        self.pending.load(Ordering::Relaxed) == 0
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        if let Some((queue, worker)) = self.queue.take() {
            drop(queue);
            worker.join().ok();
        }
    }
}

fn describe(panic: &(dyn std::any::Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause was given");
    format!("Stackmate met a fault of its own: {cause}.")
}

fn deliver(world: &mut World) {
    let mut jobs = world.resource_mut::<Jobs>();
    let deliveries: Vec<Delivery> =
        jobs.inbox.get_mut().map(|inbox| inbox.try_iter().collect()).unwrap_or_default();
    jobs.pending.fetch_sub(deliveries.len(), Ordering::Relaxed);
    for delivery in deliveries {
        delivery(world);
    }
}
