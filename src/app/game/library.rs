//! The index of the library: the player's own games, or those of a file or a pasted text.

use std::path::PathBuf;

use bevy::prelude::*;

use super::event::Changed;
use super::library_entry::{self, Loaded};
use super::{ActiveGame, GameCommand, LibraryEntry, Opening};

use crate::app::platform::{Done, GameFile, Job, Jobs, Source, Storage, Worker};
use crate::app::state::{Navigation, Notices, Phase, Screen};
use crate::record::store::Deleted;
use crate::record::{Guess, Unnamed};
use crate::rules::Spec;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_observer(carry_out)
        .add_systems(Update, close.in_set(Phase::React).run_if(resource_changed::<Navigation>));
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Watch,
    Continue,
    /// Adds a game from elsewhere to the player's own.
    Keep,
}

#[derive(Event)]
pub enum LibraryCommand {
    ListOwn,
    /// Lists the games of a file or a text.
    Import(Source),
    /// Reads the source again, as this game where it names none.
    ReadAs(Spec),
    Open(Box<LibraryEntry>, Purpose),
    Delete(PathBuf),
    UndoDelete,
    FindUnfinished,
    /// Goes on with the newest unfinished game.
    Continue,
    /// Goes on with this one.
    Resume(PathBuf),
}

#[derive(Resource, Default)]
pub struct Library {
    pub entries: Vec<LibraryEntry>,
    /// The name of the file or text on show; `None` for the player's own games.
    pub source: Option<String>,
    /// The games that the source fits, if it names none, and the one that it is read as.
    pub readings: Vec<Spec>,
    pub read_as: Spec,
    /// Whether there is a game to continue, once that is known.
    pub has_unfinished: Option<bool>,
    imported: Option<Source>,
    reading: Option<Job>,
    opening: Option<Job>,
    deleted: Vec<Deleted>,
}

impl Library {
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }

    fn import(&mut self, source: Source, game: &ActiveGame, jobs: &Jobs) {
        (self.source, self.imported, self.readings) =
            (Some(source.name()), Some(source), Vec::new());
        self.read(Unnamed::Guess(game.record().spec().clone()), jobs);
    }

    fn read(&mut self, unnamed: Unnamed, jobs: &Jobs) {
        self.entries.clear();
        if let Some(source) = self.imported.clone() {
            let read = async move |worker: &Worker| {
                library_entry::games_of(&source, &unnamed, worker).await
            };
            self.reading = Some(jobs.spawn(read, show));
        }
    }

    fn forget_source(&mut self) {
        (self.entries, self.source, self.imported, self.readings) = default();
    }
}

fn carry_out(
    command: On<LibraryCommand>,
    mut library: ResMut<Library>,
    (storage, jobs, game): (Res<Storage>, Res<Jobs>, Res<ActiveGame>),
) {
    let storage = storage.clone();
    match &*command {
        LibraryCommand::ListOwn => {
            if library.source.is_some() {
                library.forget_source();
            }
            // The reading waits for the saves before it, and holds up none after it.
            library.reading = Some(jobs.queue(|| Ok(()), list_own));
        }
        LibraryCommand::Import(source) => library.import(source.clone(), &game, &jobs),
        LibraryCommand::ReadAs(spec) => {
            library.read_as = spec.clone();
            library.read(Unnamed::Given(spec.clone()), &jobs);
        }
        LibraryCommand::Open(entry, purpose) => {
            let (entry, purpose) = (entry.clone(), *purpose);
            // A long file from elsewhere must not hold up the saves.
            library.opening = Some(if entry.is_import() {
                let load =
                    async move |worker: &Worker| Ok((entry.load_import(worker).await?, purpose));
                jobs.spawn(load, open)
            } else {
                jobs.queue(move || Ok((entry.load_own(&storage)?, purpose)), open)
            });
        }
        LibraryCommand::Delete(path) => {
            let path = path.clone();
            jobs.queue(move || storage.games()?.delete(&path).map(Some), note_deletion).detach();
        }
        LibraryCommand::UndoDelete => {
            if let Some(deleted) = library.deleted.pop() {
                jobs.queue(move || storage.games()?.restore(deleted).map(|()| None), note_deletion)
                    .detach();
            }
        }
        LibraryCommand::FindUnfinished => {
            let note = |In(found): Done<bool>, mut library: ResMut<Library>| {
                library.has_unfinished = Some(found == Ok(true));
            };
            jobs.queue(move || Ok(storage.games()?.latest_unfinished().is_some()), note).detach();
        }
        LibraryCommand::Resume(path) => {
            let path = path.clone();
            jobs.queue(move || Ok((Loaded::stored(&storage, &path)?, Purpose::Continue)), open)
                .detach();
        }
        LibraryCommand::Continue => {
            let load = move || {
                let path = storage.games()?.latest_unfinished().ok_or("No game is unfinished.")?;
                Ok((Loaded::stored(&storage, &path)?, Purpose::Continue))
            };
            library.opening = Some(jobs.queue(load, open));
        }
    }
}

fn list_own(_: Done<()>, mut library: ResMut<Library>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let storage = storage.clone();
    let read =
        async move |worker: &Worker| Ok((library_entry::own_games(&storage, worker).await?, None));
    library.reading = Some(jobs.spawn(read, show));
}

fn show(
    In(read): Done<(Vec<LibraryEntry>, Option<Guess>)>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    library.reading = None;
    let (entries, guess) = match read {
        Ok(read) => read,
        Err(cause) => return notices.warn(cause),
    };
    if let [only] = &entries[..]
        && only.is_import()
        && only.summary.is_ok()
        && library.readings.is_empty()
    {
        commands.trigger(LibraryCommand::Open(only.clone().into(), Purpose::Watch));
    }
    if let Some(Guess { spec, others }) = guess {
        let way = if others.is_empty() { "" } else { " In the list, \"Read as\" changes that." };
        notices.tell(format!("This names no game, and is read as {}.{way}", spec.game().name));
        (library.readings, library.read_as) = ([vec![spec.clone()], others].concat(), spec);
    }
    library.entries = entries;
}

fn open(
    In(loaded): Done<(Loaded, Purpose)>,
    mut notices: ResMut<Notices>,
    (mut commands, mut changes): (MessageWriter<GameCommand>, MessageWriter<Changed>),
) {
    let (Loaded { mut record, file, warnings }, purpose) = match loaded {
        Ok(loaded) => loaded,
        Err(cause) => return notices.warn(cause),
    };
    notices.warn_all(warnings);
    let opening = match purpose {
        Purpose::Watch => Opening::Film(record, file),
        Purpose::Continue => Opening::Resume(record, file),
        Purpose::Keep => {
            record.is_study = true;
            changes.write(Changed(GameFile::default(), record));
            return notices.tell("The game is now in your library.");
        }
    };
    commands.write(GameCommand::open(opening));
}

fn note_deletion(
    In(done): Done<Option<Deleted>>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match done {
        Ok(deleted) => library.deleted.extend(deleted),
        Err(cause) => notices.warn(cause),
    }
    if library.source.is_none() {
        commands.trigger(LibraryCommand::ListOwn);
    }
}

/// What was being read is not wanted once the player has gone elsewhere.
fn close(mut library: ResMut<Library>, navigation: Res<Navigation>) {
    if !navigation.has(Screen::Library) {
        (library.reading, library.opening) = (None, None);
        library.forget_source();
    }
}
