//! Browsing folders, and writing the game on the board to a file of the user's.

use std::path::PathBuf;

use bevy::prelude::*;

use super::ActiveGame;
use crate::app::platform::files::{self, DirEntry};
use crate::app::platform::{Done, FramePacing, Job, Jobs, Storage};
use crate::app::state::Notices;
use crate::record::{Format, Omissions};
use crate::session::turns;

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Storage>().documents.clone();
    app.insert_resource(FileBrowser { folder, listing: None, is_exporting: false, reading: None })
        .add_observer(carry_out);
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Record(Format),
    Png,
    Gif,
    Mp4,
}

impl FileKind {
    fn extension(self) -> &'static str {
        match self {
            FileKind::Record(format) => format.extension(),
            FileKind::Png => "png",
            FileKind::Gif => "gif",
            FileKind::Mp4 => "mp4",
        }
    }
}

#[derive(Event)]
pub enum FileCommand {
    Browse(PathBuf),
    /// Writes the game into the folder, under a name that no file has.
    Save {
        name: String,
        kind: FileKind,
        flipped: bool,
        from_above: bool,
    },
}

#[derive(Resource)]
pub struct FileBrowser {
    pub folder: PathBuf,
    /// Missing while the folder is being read.
    pub listing: Option<Result<Vec<DirEntry>, String>>,
    pub is_exporting: bool,
    reading: Option<Job>,
}

fn carry_out(
    command: On<FileCommand>,
    mut browser: ResMut<FileBrowser>,
    (game, jobs, pacing): (Res<ActiveGame>, Res<Jobs>, Res<FramePacing>),
    mut notices: ResMut<Notices>,
) {
    match *command {
        FileCommand::Browse(ref folder) => {
            (browser.folder, browser.listing) = (folder.clone(), None);
            let folder = folder.clone();
            let show = |In(listing): Done<Vec<DirEntry>>, mut browser: ResMut<FileBrowser>| {
                browser.listing = Some(listing);
            };
            browser.reading = Some(jobs.spawn(move |_| files::list(&folder), show));
        }
        FileCommand::Save { ref name, kind, flipped, from_above } => {
            let (folder, name) = (browser.folder.clone(), name.clone());
            let path = move || files::free_path(&folder, &name, kind.extension());
            let saved_as = |path: PathBuf| format!("Saved as {}", path.display());
            let record = match kind {
                FileKind::Png => turns::line_to(game.record(), game.cursor()),
                _ => game.to_record(pacing.now),
            };
            if let FileKind::Record(format) = kind {
                let write = move || {
                    let path = path();
                    files::write(&path, &record, format)?;
                    Ok(match Omissions::of(&record, format) {
                        none if none.is_empty() => saved_as(path),
                        some => format!("{}. This format leaves out {some}.", saved_as(path)),
                    })
                };
                return jobs.queue(write, announce).detach();
            }
            if std::mem::replace(&mut browser.is_exporting, true) {
                return notices.warn("An export is still under way.");
            }
            notices.tell("Exporting. You can go on meanwhile.");
            let flags = [flipped.then_some("--flip"), from_above.then_some("--view=top")];
            let export = move |_: &_| {
                let (path, flags): (_, Vec<&str>) = (path(), flags.into_iter().flatten().collect());
                files::export(&path, &record, &flags).map(|()| saved_as(path))
            };
            let finish = |In(done): Done<String>,
                          mut browser: ResMut<FileBrowser>,
                          notices: ResMut<Notices>| {
                browser.is_exporting = false;
                announce(In(done), notices);
            };
            jobs.spawn(export, finish).detach();
        }
    }
}

fn announce(In(done): Done<String>, mut notices: ResMut<Notices>) {
    match done {
        Ok(words) => notices.tell(words),
        Err(cause) => notices.warn(cause),
    }
}
