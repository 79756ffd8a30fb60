//! Browsing folders, and writing the game on the board to a file of the user's.

use std::path::PathBuf;

use bevy::prelude::*;

use super::ActiveGame;

use crate::app::platform::{DirEntry, Done, FramePacing, Job, Jobs, Storage, Worker, files};
use crate::app::state::Notices;
use crate::record::{self, Format, Omissions};

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Storage>().documents.clone();
    app.insert_resource(FileBrowser { folder, listing: None, reading: None })
        .add_observer(carry_out);
}

#[derive(Event)]
pub enum FileCommand {
    Browse(PathBuf),
    /// Writes the game into the folder, under a name that no file has.
    Save {
        name: String,
        format: Format,
    },
}

#[derive(Resource)]
pub struct FileBrowser {
    pub folder: PathBuf,
    /// Missing while the folder is being read.
    pub listing: Option<Result<Vec<DirEntry>, String>>,

    reading: Option<Job>,
}

fn carry_out(
    command: On<FileCommand>,
    mut browser: ResMut<FileBrowser>,
    (game, jobs, pacing): (Res<ActiveGame>, Res<Jobs>, Res<FramePacing>),
) {
    match *command {
        FileCommand::Browse(ref folder) => {
            (browser.folder, browser.listing) = (folder.clone(), None);
            let folder = folder.clone();
            let show = |In(listing): Done<Vec<DirEntry>>, mut browser: ResMut<FileBrowser>| {
                browser.listing = Some(listing);
            };
            browser.reading = Some(jobs.spawn(async move |_: &Worker| files::list(&folder), show));
        }
        FileCommand::Save { ref name, format } => {
            let (folder, name, record) =
                (browser.folder.clone(), name.clone(), game.to_record(pacing.now));
            let write = move || {
                let path = files::save(
                    &folder,
                    &name,
                    format.extension(),
                    &record::write(&record, format),
                )?;
                Ok(match Omissions::of(&record, format) {
                    none if none.is_empty() => format!("Saved as {}", path.display()),
                    some => format!("Saved as {}. This format leaves out {some}.", path.display()),
                })
            };
            jobs.queue(write, announce).detach();
        }
    }
}

pub(super) fn announce(In(done): Done<String>, mut notices: ResMut<Notices>) {
    match done {
        Ok(words) => notices.tell(words),
        Err(cause) => notices.warn(cause),
    }
}
