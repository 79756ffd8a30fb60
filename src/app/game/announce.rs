//! Tells whatever holds the app about the game on the board.

use bevy::prelude::*;

use super::{ActiveGame, Online};
use crate::app::platform::{Announcement, Bookmark};
use crate::app::state::{Mode, Navigation, Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Phase::React).run_if(resource_changed::<ActiveGame>))
        .add_systems(PostUpdate, bookmark);
}

fn announce(game: Res<ActiveGame>, mut announcement: ResMut<Announcement>) {
    if game.mode() == Mode::Show {
        announcement.set_if_neq(default());
        return;
    }
    let said =
        [game.sentence(game.cursor()), game.ending().map(|it| format!("{}.", it.headline()))];
    let words = said.into_iter().flatten().collect::<Vec<_>>().join(" ");
    announcement.set_if_neq(Announcement { words, position: game.position().to_string() });
}

fn bookmark(
    game: Res<ActiveGame>,
    navigation: Res<Navigation>,
    online: Res<Online>,
    mut bookmark: ResMut<Bookmark>,
) {
    let place = match game.remote() {
        _ if navigation.has(Screen::Invite) => {
            online.awaited().map(|table| table.invitation().to_string())
        }
        _ if !navigation.has(Screen::Board) => None,
        Some(remote) => Some(remote.game.to_string()),
        None => game
            .file
            .as_ref()
            .filter(|_| game.is_live())
            .and_then(|file| Some(file.path()?.display().to_string())),
    };
    bookmark.set_if_neq(Bookmark(place));
}
