//! What most screens need: the game to read, and ways to ask for changes.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::board::CameraRig;
use crate::app::game::{
    ActiveGame, Advise, Aftermath, GameCommand, Online, Opening, Seats, Seek, Sender, TableState,
};
use crate::app::input::LastDevice;
use crate::app::platform::FramePacing;
use crate::app::state::{Navigation, Screen};
use crate::app::ui::Pass;
use crate::rules::Color;
use crate::session::Command;

/// Runs `draw` while the screen is on top.
pub fn add_screen<M>(
    app: &mut App,
    screen: Screen,
    draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Pass::Screen).run_if(in_state(screen)));
}

/// Lets widgets work on a copy of a resource, which then counts as changed only if they change it.
pub fn edit<R: Resource<Mutability = bevy::ecs::component::Mutable> + Clone + PartialEq, T>(
    resource: &mut ResMut<R>,
    widgets: impl FnOnce(&mut R) -> T,
) -> T {
    let mut copy = resource.clone();
    let result = widgets(&mut copy);
    resource.set_if_neq(copy);
    result
}

#[derive(SystemParam)]
pub struct Context<'w, 's> {
    pub game: Res<'w, ActiveGame>,
    pub seats: Res<'w, Seats>,
    pub online: Res<'w, Online>,
    pub aftermath: Res<'w, Aftermath>,
    pub device: Res<'w, LastDevice>,
    pub pacing: Res<'w, FramePacing>,
    pub navigation: ResMut<'w, Navigation>,
    pub rig: ResMut<'w, CameraRig>,
    pub commands: Commands<'w, 's>,
    game_commands: MessageWriter<'w, GameCommand>,
    advice: MessageWriter<'w, Advise>,
}

impl Context<'_, '_> {
    pub fn send(&mut self, command: GameCommand) {
        self.game_commands.write(command);
    }

    /// How the game on the board stands with its server, if it has one.
    pub fn table(&self) -> Option<&TableState> {
        Some(&self.online.table(&self.game.remote()?.game)?.state)
    }

    pub fn open(&mut self, opening: Opening) {
        self.send(GameCommand::open(opening));
    }

    pub fn seek(&mut self, seek: Seek) {
        self.send(GameCommand::Seek(seek));
    }

    pub fn advise(&mut self, request: Advise) {
        self.advice.write(request);
    }

    /// Sends a command for a side, from the device last used.
    pub fn speak(&mut self, side: Color, command: Command) {
        self.send(GameCommand::Session(Sender::Device(self.device.0, side), command));
    }

    /// The side that the device last used speaks for: its own, or else the person on move.
    pub fn speaker(&self) -> Color {
        let turn = self.game.turn();
        self.seats.side_of(self.device.0).unwrap_or(if self.game.is_human(turn) {
            turn
        } else {
            !turn
        })
    }
}
