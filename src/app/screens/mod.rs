//! The screens. They draw and send commands; only the top one is drawn, beside the board.

mod arrows;
mod backdrop;
mod backup;
mod bar;
mod clipboard;
mod connection;
mod context;
mod controls;
mod drawing;
mod editor;
mod ending;
mod export;
mod files;
mod film;
mod game_setup;
mod history;
mod hits;
mod inspector;
mod invite;
mod join;
mod learn;
mod library;
mod messages;
mod move_list;
mod name;
mod new_game;
mod notes;
mod online;
mod pause;
mod people;
mod play;
mod players;
mod probe;
mod projection;
mod request;
mod resign;
mod retry;
mod review;
mod rules;
mod save_as;
mod server;
mod settings;
mod share;
mod shortcuts;
mod task;
mod title;
mod viewer;
mod viewer_menu;

use bevy::prelude::*;
#[cfg(feature = "harness")]
pub use {
    bar::Prompts,
    inspector::{Inspector, listing},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((shortcuts::plugin, backdrop::plugin, clipboard::plugin))
        .add_plugins((title::plugin, new_game::plugin, join::plugin, editor::plugin))
        .add_plugins((play::plugin, history::plugin, pause::plugin, resign::plugin, rules::plugin))
        .add_plugins((learn::plugin, task::plugin, people::plugin, name::plugin))
        .add_plugins((settings::plugin, controls::plugin, backup::plugin, share::plugin))
        .add_plugins((library::plugin, files::plugin, save_as::plugin, export::plugin))
        .add_plugins((viewer::plugin, viewer_menu::plugin, notes::plugin, drawing::plugin))
        .add_plugins((online::plugin, invite::plugin, server::plugin))
        .add_plugins((review::plugin, retry::plugin))
        .add_plugins((move_list::plugin, inspector::plugin, hits::plugin, arrows::plugin))
        .add_plugins((messages::plugin, bar::plugin, probe::plugin));
}

/// A film and nothing else, for an export.
pub fn film_plugin(app: &mut App) {
    app.add_plugins((film::plugin, arrows::plugin));
}
