//! The screens. They draw and send commands; only the top one is drawn, beside the board.

mod arrows;
mod backdrop;
mod bar;
mod clipboard;
mod context;
mod controls;
mod editor;
mod files;
mod game_setup;
mod hover;
mod join;
mod learn;
mod library;
mod messages;
mod move_list;
mod new_game;
mod notes;
mod offers;
mod pause;
mod play;
mod players;
mod projection;
mod request;
mod resign;
mod review;
mod rules;
mod save_as;
mod settings;
mod shortcuts;
mod title;
mod viewer;
mod viewer_menu;

use bevy::prelude::*;

#[cfg(feature = "harness")]
pub use {bar::Prompts, hover::listing, offers::OfferButtons};

pub fn plugin(app: &mut App) {
    app.add_plugins((shortcuts::plugin, backdrop::plugin, clipboard::plugin))
        .add_plugins((title::plugin, new_game::plugin, join::plugin, editor::plugin))
        .add_plugins((play::plugin, pause::plugin, resign::plugin, rules::plugin, learn::plugin))
        .add_plugins((settings::plugin, controls::plugin))
        .add_plugins((library::plugin, files::plugin, save_as::plugin))
        .add_plugins((viewer::plugin, viewer_menu::plugin, notes::plugin, review::plugin))
        .add_plugins((move_list::plugin, offers::plugin, hover::plugin, arrows::plugin))
        .add_plugins((messages::plugin, bar::plugin));
}
