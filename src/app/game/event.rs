//! What the game tells the layers above it.

use bevy::prelude::*;

use crate::app::platform::GameFile;
use crate::record::Record;
use crate::rules::Color;
use crate::rules::describe::{Beat, Figure, Layout};
use crate::session;

#[derive(Message, Clone)]
pub enum GameEvent {
    /// The figures stand so, with no motion to lead there.
    LaidOut(Layout<Figure>),
    Advanced(Vec<Beat>),
    Retreated(Vec<Beat>),
    Session(session::Event),
}

/// Another game is on the board.
#[derive(Event)]
pub struct Opened {
    /// Whose seat it is best seen from.
    pub side: Color,
    pub autoplay: bool,
}

/// A game has changed, and this is its state.
#[derive(Message)]
pub struct Changed(pub GameFile, pub Record);

/// Whether the figures are still showing a move. The board sets it.
#[derive(Resource, Default, PartialEq)]
pub struct Animating(pub bool);
