//! Work that must not hold up a frame. Each job ends by running a system with its result.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::tasks::futures_lite::FutureExt;

use super::target::{self, Queue, Worker};
use super::waker::Waker;
use crate::offload::Computation;

pub(super) fn plugin(app: &mut App) {
    let (outbox, inbox) = mpsc::channel();
    app.insert_resource(Jobs {
        waker: app.world().resource::<Waker>().clone(),
        outbox,
        inbox: Mutex::new(inbox),
        queue: Queue::start(),
        pending: AtomicUsize::new(0),
        #[cfg(feature = "harness")]
        prologue: None,
    })
    .add_systems(PreUpdate, deliver);
}

/// What a job gave, or why it failed. A panic is a failure like any other.
pub type Done<T> = In<Result<T, String>>;

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub struct Jobs {
    waker: Waker,
    outbox: Sender<Delivery>,
    inbox: Mutex<Receiver<Delivery>>,
    queue: Queue,
    pending: AtomicUsize,
    /// Runs before each job, so that a test can hold it up or make it panic.
    #[cfg(feature = "harness")]
    pub prologue: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// A job under way. Dropping this tells it to stop, and its result is never seen.
#[must_use]
pub struct Job(Option<Arc<Worker>>);

impl Job {
    /// Lets the job run to its end.
    pub fn detach(mut self) {
        self.0 = None;
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some(worker) = &self.0 {
            worker.stop();
        }
    }
}

impl Jobs {
    /// Runs `work` beside the frames. In a browser it shares their thread, so it hands whatever is
    /// long to its [`Worker`], and breathes between the rounds of a loop.
    pub fn spawn<T: Send + 'static, M>(
        &self,
        work: impl AsyncFnOnce(&Worker) -> Result<T, String> + Send + 'static,
        then: impl IntoSystem<Done<T>, (), M> + Send + 'static,
    ) -> Job {
        let worker = Arc::<Worker>::default();
        target::spawn(self.wrap(worker.clone(), work, then));
        Job(Some(worker))
    }

    /// A job that is one computation.
    pub fn compute<C: Computation<Output: Send> + Send + 'static, M>(
        &self,
        computation: C,
        then: impl IntoSystem<Done<C::Output>, (), M> + Send + 'static,
    ) -> Job {
        self.spawn(async move |worker: &Worker| worker.compute(computation).await, then)
    }

    /// Runs short `work` after all that was queued before it, so a read sees every earlier write.
    /// The queue is finished before the app ends.
    pub fn queue<T: Send + 'static, M>(
        &self,
        work: impl FnOnce() -> Result<T, String> + Send + 'static,
        then: impl IntoSystem<Done<T>, (), M> + Send + 'static,
    ) -> Job {
        let worker = Arc::<Worker>::default();
        self.queue.push(self.wrap(worker.clone(), async move |_: &Worker| work(), then));
        Job(Some(worker))
    }

    fn wrap<T, M, W, S>(
        &self,
        worker: Arc<Worker>,
        work: W,
        then: S,
    ) -> impl AsyncFnOnce() + Send + use<T, M, W, S> + 'static
    where
        T: Send + 'static,
        W: AsyncFnOnce(&Worker) -> Result<T, String> + Send + 'static,
        S: IntoSystem<Done<T>, (), M> + Send + 'static,
    {
        self.pending.fetch_add(1, Ordering::Relaxed);
        let (outbox, waker) = (self.outbox.clone(), self.waker.clone());
        #[cfg(feature = "harness")]
        let prologue = self.prologue.clone();
        async move || {
            let guarded = AssertUnwindSafe(async {
                #[cfg(feature = "harness")]
                if let Some(prologue) = prologue {
                    prologue();
                }
                work(&worker).await
            });
            let result = guarded.catch_unwind().await.unwrap_or_else(|it| Err(describe(&*it)));
            let delivery = move |world: &mut World| {
                if !worker.is_stopped() {
                    world
                        .run_system_once_with(then, result)
                        .expect("a job's system can always run");
                }
            };
            // This fails only once the app has closed.
            outbox.send(Box::new(delivery)).ok();
            waker.wake();
        }
    }

    #[cfg(feature = "harness")]
    pub fn are_done(&self) -> bool {
        self.pending.load(Ordering::Relaxed) == 0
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
