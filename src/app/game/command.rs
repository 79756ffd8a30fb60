//! Everything that can be asked of the game on the board.

use bevy::prelude::*;

use super::{Edit, Gate, Seats};
use crate::app::input::Device;
use crate::app::platform::GameFile;
use crate::level::Level;
use crate::record::{NodeId, Record};
use crate::rules::describe::{Beat, Figure, Layout};
use crate::rules::{AnyPosition, Color, Spec};
use crate::session::Command;

#[derive(Message)]
pub enum GameCommand {
    Open(Box<Opening>),
    /// Shows a position that nobody plays, unless a game or a draft is on the board.
    Show(Spec, AnyPosition),
    /// Shows the editor's figures, which need not be a position.
    LayOut(Layout<Figure>),
    /// Has the figures that are laid out act, with no game behind it.
    Perform(Vec<Beat>),
    /// For the session. In a replay, a move adds a variation.
    Session(Sender, Command),
    Seek(Seek),
    Edit(Edit),
    SetGate(Gate),
    /// Lets any device play either side.
    ShareSeats,
    Rematch,
    /// A rematch in which the computer plays at this level.
    Challenge(Level),
    /// Turns the game into its replay, and plays it.
    Watch,
    /// Turns the game into its replay, and opens the review.
    Review,
    /// Sets the replay aside, and puts this line on the board as a task.
    Sidestep(Box<Record>),
    /// Brings back the replay that was set aside.
    Return,
    /// Starts a game from the position at the cursor.
    PlayFromHere,
    /// Gives the record a place in the library.
    Keep,
}

impl GameCommand {
    pub fn open(opening: Opening) -> GameCommand {
        GameCommand::Open(Box::new(opening))
    }
}

/// A game to put on the board, with its file if it has one.
pub enum Opening {
    Play(Record, Seats),
    /// One with clocks or fixed sides comes back paused.
    Resume(Record, Option<GameFile>),
    /// One that has come by a link, seen from the side that is to move.
    Shared(Record),
    /// It starts to play at once.
    Film(Record, Option<GameFile>),
    Replay(Record, Option<GameFile>),
    Task(Record),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// A person speaks for a side, which the device must be free to play.
    Device(Device, Color),
    /// The computer, a lesson or the app itself.
    Side(Color),
}

impl Sender {
    pub fn side(self) -> Color {
        let (Sender::Device(_, color) | Sender::Side(color)) = self;
        color
    }
}

/// Looks at another position. The record does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// A turn back, with the motion reversed.
    Back,
    /// A turn on along the line.
    Forward,
    /// A turn on, starting with this child of the cursor.
    Into(NodeId),

    /// Any node, at once.
    Jump(NodeId),
}
