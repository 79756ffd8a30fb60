//! Takes what comes from outside, and sends it where it belongs: a file, a pasted text or a link.

use bevy::prelude::*;

use super::backup::BackupCommand;
use super::{GameCommand, LibraryCommand, OnlineCommand, Opening, Seats};
use crate::app::platform::clipboard::Pasted;
use crate::app::platform::{Received, Reopen, Source};
use crate::app::state::{Navigation, Notices, Phase, Screen};
use crate::link::Link;
use crate::record::Backup;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_file)
        .add_observer(take_text)
        .add_observer(open_link)
        .add_observer(reopen)
        .add_systems(Update, take_dropped_files.in_set(Phase::Decide));
}

#[derive(Event)]
pub struct OpenLink(pub Link);

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Received(Ok(Source::File(path_buf.clone()))));
        }
    }
}

fn take_file(
    received: On<Received>,
    (mut navigation, mut notices): (ResMut<Navigation>, ResMut<Notices>),
    mut commands: Commands,
) {
    match received.0.clone() {
        Ok(source) if Backup::is_named(&source.name()) => {
            commands.trigger(BackupCommand::Load(source))
        }
        Ok(source) => {
            commands.trigger(LibraryCommand::Import(source));
            navigation.go_to(Screen::Library);
        }
        Err(cause) => notices.warn(cause),
    }
}

fn take_text(pasted: On<Pasted>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let text = pasted.0.as_str();
    if text.trim().is_empty() {
        return notices.warn("There is no text to paste.");
    }
    match if Link::is_address(text) { Link::read(text) } else { Ok(None) } {
        Ok(Some(link)) => commands.trigger(OpenLink(link)),
        // A game may be copied with the address of its page above it.
        Ok(None) if !Link::is_address(text) || text.trim().contains('\n') => {
            commands.trigger(Received(Ok(Source::Pasted(text.into()))));
        }
        Ok(None) => notices.warn("This link holds no game."),
        Err(cause) => notices.warn(cause),
    }
}

fn reopen(bookmark: On<Reopen>, mut commands: Commands) {
    match bookmark.0.parse() {
        Ok(invitation) => commands.trigger(OnlineCommand::Open(invitation)),
        Err(_) => commands.trigger(LibraryCommand::Resume(bookmark.0.clone().into())),
    }
}

fn open_link(link: On<OpenLink>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let opening = match link.0.clone() {
        Link::Invitation(invitation) => return commands.trigger(OnlineCommand::Open(invitation)),
        Link::New(record) => Opening::Play(record, Seats::default()),
        Link::Shared(record) => {
            notices.warn_all(record.unread());
            match record.result().is_some() || record.is_study {
                true => Opening::Film(record, None),
                false => Opening::Shared(record),
            }
        }
    };
    commands.write_message(GameCommand::open(opening));
}
