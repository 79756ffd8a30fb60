//! Everything that a key, button or stick can mean.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(
    Actionlike,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
pub enum Action {
    Confirm,
    Back,
    Menu,
    Up,
    Down,
    Left,
    Right,
    Previous,
    Next,
    Inspect,
    Undo,
    Redo,
    Hint,
    Rules,
    Flip,
    TopView,
    ZoomIn,
    ZoomOut,
    TypeMove,
    Copy,
    Paste,
    /// The left mouse button.
    Point,
    /// The right mouse button.
    Look,
    #[actionlike(Axis)]
    Wheel,
    #[actionlike(DualAxis)]
    Stick,
    #[actionlike(DualAxis)]
    Orbit,
}

use Action::*;

impl Action {
    pub const DIRECTIONS: [Action; 4] = [Up, Down, Left, Right];

    /// The actions that happen once for each press.
    pub const PRESSES: [Action; 19] = [
        Copy, Paste, Confirm, Back, Menu, Up, Down, Left, Right, Previous, Next, Inspect, Undo,
        Redo, Hint, Rules, Flip, TopView, TypeMove,
    ];

    /// Steps to the right and up.
    pub fn direction(self) -> Option<(i8, i8)> {
        let steps = [(0, 1), (0, -1), (-1, 0), (1, 0)];
        Action::DIRECTIONS.iter().position(|&direction| direction == self).map(|i| steps[i])
    }

    pub fn repeats(self) -> bool {
        self.direction().is_some() || matches!(self, Previous | Next)
    }

    /// Without these a player could not reach the screen that binds them.
    pub fn is_essential(self) -> bool {
        matches!(self, Confirm | Back | Menu)
    }

    pub fn name(self) -> &'static str {
        match self {
            Confirm => "Confirm",
            Back => "Back",
            Menu => "Menu",
            Up => "Up",
            Down => "Down",
            Left => "Left",
            Right => "Right",
            Previous => "Previous",
            Next => "Next",
            Inspect => "Inspect",
            Undo => "Undo",
            Redo => "Redo",
            Hint => "Hint",
            Rules => "Rules",
            Flip => "Flip",
            TopView => "View from above",
            ZoomIn => "Zoom in",
            ZoomOut => "Zoom out",
            TypeMove => "Type a move",
            Copy => "Copy",
            Paste => "Paste",
            Point => "Point",
            Look => "Look",
            Wheel => "Wheel",
            Stick => "Stick",
            Orbit => "Orbit",
        }
    }
}
