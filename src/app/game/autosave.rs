//! Saves each game after every change, off the main thread. A save that fails is kept and retried.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::ActiveGame;
use super::event::Changed;
use crate::app::platform::{ABILITIES, Done, FramePacing, GameFile, Jobs, Storage};
use crate::app::state::{Notices, Phase};
use crate::record::Record;

const RETRY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>()
        .add_systems(Update, (save_changes, retry).in_set(Phase::React))
        .add_systems(Last, save_on_exit.after(ExitSystems).run_if(on_message::<AppExit>));
    if !ABILITIES.quits {
        app.add_systems(Update, save_running_clock.in_set(Phase::React));
    }
}

/// The games whose last save failed, whether or not they are still on the board.
#[derive(Resource, Default)]
pub struct Unsaved {
    files: Vec<(GameFile, String)>,
    next_try: Duration,
}

impl Unsaved {
    pub(super) fn records(&self) -> impl Iterator<Item = Arc<Record>> {
        self.files.iter().filter_map(|(file, _)| file.unwritten())
    }

    /// What to show for as long as there are any.
    pub fn warning(&self) -> Option<String> {
        let (_, cause) = self.files.last()?;
        Some(match self.files.len() {
            1 => format!("Not saved. {cause}"),
            count => format!("{count} games are not saved. {cause}"),
        })
    }
}

fn write(file: GameFile, storage: &Storage, jobs: &Jobs) {
    let (written, storage) = (file.clone(), storage.clone());
    let note = move |In(done): Done<()>,
                     mut unsaved: ResMut<Unsaved>,
                     mut notices: ResMut<Notices>,
                     pacing: Res<FramePacing>| {
        let was_failing = !unsaved.files.is_empty();
        unsaved.files.retain(|(other, _)| *other != file);
        match done {
            Ok(()) if was_failing && unsaved.files.is_empty() => {
                notices.tell("Everything is saved now.")
            }
            Ok(()) => {}
            Err(cause) => {
                unsaved.files.push((file.clone(), cause));
                unsaved.next_try = pacing.now + RETRY;
            }
        }
    };
    jobs.queue(move || written.write(&storage), note).detach();
}

fn save_changes(mut changes: ResMut<Messages<Changed>>, storage: Res<Storage>, jobs: Res<Jobs>) {
    for Changed(file, record) in changes.drain() {
        file.stage(record);
        write(file, &storage, &jobs);
    }
}

fn retry(
    mut unsaved: ResMut<Unsaved>,
    storage: Res<Storage>,
    jobs: Res<Jobs>,
    mut pacing: ResMut<FramePacing>,
) {
    // With no home folder there is nothing to wait for.
    if unsaved.files.is_empty() || storage.games().is_err() {
        return;
    }
    if pacing.now >= unsaved.next_try {
        unsaved.next_try = pacing.now + RETRY;
        for (file, _) in &unsaved.files {
            write(file.clone(), &storage, &jobs);
        }
    }
    let wait = unsaved.next_try - pacing.now;
    pacing.wake_in(wait);
}

/// A page is closed without warning, and a reload must not give time back.
fn save_running_clock(
    game: Res<ActiveGame>,
    (storage, jobs, pacing): (Res<Storage>, Res<Jobs>, Res<FramePacing>),
    mut due: Local<Duration>,
) {
    let running =
        game.live().filter(|it| pacing.now >= *due && it.until_flag(pacing.now).is_some());
    if let Some((file, session)) = game.file.as_ref().zip(running) {
        *due = pacing.now + Duration::from_secs(2);
        file.stage(session.to_record(pacing.now));
        write(file.clone(), &storage, &jobs);
    }
}

/// Saves the running clock, and gives the failed saves a last try.
fn save_on_exit(
    game: Res<ActiveGame>,
    unsaved: Res<Unsaved>,
    (storage, jobs, pacing): (Res<Storage>, Res<Jobs>, Res<FramePacing>),
) {
    if let Some((file, session)) =
        game.file.as_ref().zip(game.live()).filter(|(_, it)| it.is_timed())
    {
        file.stage(session.to_record(pacing.now));
        write(file.clone(), &storage, &jobs);
    }
    for (file, _) in &unsaved.files {
        write(file.clone(), &storage, &jobs);
    }
}
