//! Makes a picture or a film of the game on the board, while the player goes on.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;

use super::{ActiveGame, FileBrowser};
use crate::app::platform::{Done, ExportOrder, FramePacing, Job, Jobs, Worker, files};
use crate::app::state::Notices;
use crate::record::{self, Format};
use crate::session::turns;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Export>().add_observer(start);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Png,
    Gif,
    Mp4,
}

/// Writes into the browser's folder, under a name that no file has.
#[derive(Event)]
pub struct StartExport {
    pub name: String,
    pub kind: Picture,
    pub flipped: bool,
    pub from_above: bool,
}

#[derive(Resource, Default)]
pub struct Export {
    /// The job, and how many percent of it are done.
    running: Option<(Job, Arc<AtomicU32>)>,
    /// The file that the last export wrote, or why it failed.
    pub outcome: Option<Result<PathBuf, String>>,
}

impl Export {
    pub fn percent(&self) -> Option<u32> {
        self.running.as_ref().map(|(_, percent)| percent.load(Ordering::Relaxed))
    }

    pub fn cancel(&mut self) {
        *self = Export::default();
    }
}

fn start(
    request: On<StartExport>,
    (mut export, browser): (ResMut<Export>, Res<FileBrowser>),
    (game, jobs, pacing): (Res<ActiveGame>, Res<Jobs>, Res<FramePacing>),
) {
    let (record, extension) = match request.kind {
        Picture::Png => (turns::line_to(game.record(), game.cursor()), "png"),
        Picture::Gif => (game.to_record(pacing.now), "gif"),
        Picture::Mp4 => (game.to_record(pacing.now), "mp4"),
    };
    let order = ExportOrder {
        record: record::write(&record, Format::Ron),
        extension: extension.to_owned(),
        flipped: request.flipped,
        from_above: request.from_above,
    };
    let (folder, name, percent) =
        (browser.folder.clone(), request.name.clone(), Arc::<AtomicU32>::default());
    let reported = percent.clone();
    let work = async move |worker: &Worker| {
        files::export((&folder, &name), &order, reported, worker).await
    };
    *export = Export { running: Some((jobs.spawn(work, finish), percent)), outcome: None };
}

fn finish(In(done): Done<PathBuf>, mut export: ResMut<Export>, mut notices: ResMut<Notices>) {
    match &done {
        Ok(path) => notices.tell(format!("Saved as {}", path.display())),
        Err(cause) => notices.warn(cause),
    }
    *export = Export { running: None, outcome: Some(done) };
}
