//! The clipboard, as messages: in a browser its text comes some time after it is asked for.

use bevy::prelude::*;

#[derive(Message)]
pub enum Clipboard {
    Copy(String),
    /// Answered by [`Pasted`].
    Paste,
}

/// The clipboard's text, which is empty if it has none.
#[derive(Event)]
pub struct Pasted(pub String);
