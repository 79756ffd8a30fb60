//! Games on a server. Each in progress keeps a connection, whether or not it is on the board.

mod lobby;
mod table;

use bevy::prelude::*;

pub use lobby::OnlineCommand;
pub use table::{Online, Table, TableState};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(lobby::plugin);
}
