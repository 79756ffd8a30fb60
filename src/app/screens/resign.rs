//! Asks whether a resignation is meant.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use crate::app::state::Screen;
use crate::app::ui::{Gui, frames, widgets};
use crate::rules::Color;
use crate::session::Command;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Resigner>()
        .add_systems(OnEnter(Screen::Resign), |cx: Context, mut side: ResMut<Resigner>| {
            side.0 = cx.speaker()
        });
    add_screen(app, Screen::Resign, draw);
}

#[derive(Resource, Default)]
struct Resigner(Color);

fn draw(mut gui: Gui, mut cx: Context, side: Res<Resigner>) {
    frames::menu(&gui.ctx(), frames::NARROW, "Resign", |ui| {
        ui.label(format!("Does {} give up this game?", side.0));
        ui.add_space(8.0);
        let is_meant = widgets::main_button(ui, "Yes");
        if is_meant {
            cx.speak(side.0, Command::Resign);
        }
        if widgets::button(ui, "No") || is_meant || !cx.game.is_live() {
            cx.navigation.back();
        }
    });
}
