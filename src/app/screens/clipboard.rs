//! Copying and pasting games and positions.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::game::ActiveGame;
use crate::app::input::Press;
use crate::app::platform::FramePacing;
use crate::app::platform::clipboard::Clipboard;
use crate::app::state::{Action, Navigation, Notices};
use crate::app::ui::Pass;
use crate::record::{self, Format, Record};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clip).add_systems(EguiPrimaryContextPass, follow_press.in_set(Pass::Overlay));
}

#[derive(Event, Clone, Copy)]
pub enum Clip {
    Game,
    Position,
    Paste,
}

/// Copies the position at a node.
pub fn copy_position(
    record: &Record,
    at: record::NodeId,
    clipboard: &mut MessageWriter<Clipboard>,
    notices: &mut Notices,
) {
    clipboard.write(Clipboard::Copy(record::position_text(record, at)));
    notices.tell("The position is copied.");
}

fn follow_press(mut commands: Commands, mut press: ResMut<Press>, navigation: Res<Navigation>) {
    if press.take(Action::Copy).is_some() && navigation.has_game() {
        commands.trigger(Clip::Game);
    }
    if press.take(Action::Paste).is_some() {
        commands.trigger(Clip::Paste);
    }
}

fn clip(
    clip: On<Clip>,
    mut clipboard: MessageWriter<Clipboard>,
    (game, mut notices, mut pacing): (Res<ActiveGame>, ResMut<Notices>, ResMut<FramePacing>),
) {
    match *clip {
        Clip::Game => {
            clipboard.write(Clipboard::Copy(record::write(game.record(), Format::Pgn)));
            notices.tell("The game is copied, as PGN.");
        }
        Clip::Position => copy_position(game.record(), game.cursor(), &mut clipboard, &mut notices),
        Clip::Paste => drop(clipboard.write(Clipboard::Paste)),
    }
    pacing.stay_awake();
}
