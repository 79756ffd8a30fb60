//! Saves all games, settings and progress to one file, and adds such a file to what is here.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::files::announce;
use super::{FileBrowser, LibraryCommand, Unsaved};
use crate::app::platform::{Done, Jobs, Source, Storage, files};
use crate::app::state::{self, Navigation, Notices, Screen};
use crate::record::{self, Backup, Format};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|command: On<BackupCommand>, mut commands: Commands| match command.clone() {
        BackupCommand::Save => commands.run_system_cached(save),
        BackupCommand::Load(source) => commands.run_system_cached_with(load, source),
    });
}

#[derive(Event, Clone)]
pub enum BackupCommand {
    Save,
    Load(Source),
}

/// A backup also rescues what storage has refused: the documents and unsaved games come from memory.
fn save(world: &mut World) {
    let (documents, storage) = (state::write_documents(world), world.resource::<Storage>().clone());
    let folder = world.resource::<FileBrowser>().folder.clone();
    let unsaved: Vec<_> = world.resource::<Unsaved>().records().collect();
    let write = move || {
        let stored = storage.games().map_or(Ok(Vec::new()), |store| store.texts());
        let mut games = stored.map_err(|it| format!("A game cannot be read: {it}"))?;
        games.extend(unsaved.iter().map(|game| record::write(game, Format::Ron)));
        let name = format!("backup-{}", record::today().replace('.', "-"));
        let text = Backup::new(documents, games).write();
        let path = files::save(&folder, &name, Backup::EXTENSION, &text)?;
        Ok(format!("Saved as {}", path.display()))
    };
    world.resource::<Jobs>().queue(write, announce).detach();
}

fn load(In(source): In<Source>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let storage = storage.clone();
    let read = move || {
        let backup = Backup::read(&source.text(Backup::MAX_BYTES)?)
            .map_err(|cause| format!("{} cannot be loaded: {cause}.", source.name()))?;
        let added = storage.games()?.add_texts(&backup.games);
        Ok((
            backup.documents,
            added.map_err(|it| format!("Not all the games could be added: {it}"))?,
        ))
    };
    jobs.queue(read, adopt).detach();
}

fn adopt(In(done): Done<(BTreeMap<String, String>, usize)>, world: &mut World) {
    let (documents, added) = match done {
        Ok(done) => done,
        Err(cause) => return world.resource_mut::<Notices>().warn(cause),
    };
    let games = if added == 1 { "1 game was".to_owned() } else { format!("{added} games were") };
    world.resource_mut::<Notices>().tell(format!("The backup is loaded. {games} added."));
    state::adopt_documents(world, &documents);
    world.trigger(LibraryCommand::FindUnfinished);
    if world.resource::<Navigation>().top() == Screen::Library {
        world.trigger(LibraryCommand::ListOwn);
    }
}
