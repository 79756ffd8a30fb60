//! Rebinding keys and buttons.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::bar::Labels;
use super::context::{add_screen, edit};
use crate::app::input::{InputQueue, Press};
use crate::app::platform::FramePacing;
use crate::app::state::{
    Action, Binding, Bindings, Brand, Navigation, Notices, Phase, Screen, Settings,
};
use crate::app::ui::{Gui, colour, focus, frames, palette, text, widgets};

/// Every key and button is an answer here, so waiting is the way out.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Controls, list);
    add_screen(app, Screen::Rebind, prompt);
    let listen =
        listen.after(Phase::Actions).before(Phase::MoveInput).run_if(in_state(Screen::Rebind));
    app.insert_resource(Rebinding { action: Action::Confirm, deadline: Duration::ZERO })
        .add_systems(Update, listen);
}

#[derive(Resource)]
struct Rebinding {
    action: Action,
    deadline: Duration,
}

fn list(
    mut gui: Gui,
    mut access: ParamSet<(Labels, ResMut<Settings>)>,
    (mut navigation, mut rebinding, pacing): (
        ResMut<Navigation>,
        ResMut<Rebinding>,
        Res<FramePacing>,
    ),
) {
    let ctx = gui.ctx();
    frames::panel(&ctx, frames::WIDE, |ui| {
        text::heading(ui, "Keys and buttons");
        let (brand, accent) = (access.p0().brand(), colour(palette(ui.ctx()).accent));
        let mut settings = access.p1();
        let bindings = &settings.bindings;
        frames::above_footer(ui, widgets::row_height(&ctx) + 2.0, |ui| {
            for action in Bindings::actions() {
                let rect = widgets::control_line(ui, 36.0);
                let (name, inputs) =
                    rect.shrink2(vec2(10.0, 0.0)).split_left_right_at_fraction(0.42);
                text::write(
                    ui,
                    name,
                    Align2::LEFT_CENTER,
                    action.name(),
                    text::plain(text::SMALL),
                    widgets::ground(ui, rect, widgets::Stress::Plain),
                );
                let bound = [
                    bindings.key(action).map(Binding::Key),
                    bindings.button(action).map(Binding::Button),
                ];
                let (key, button) = inputs.split_left_right_at_fraction(0.5);
                for (binding, cell) in bound.into_iter().zip([key, button]) {
                    text::write(
                        ui,
                        cell,
                        Align2::LEFT_CENTER,
                        &binding.map_or("none".into(), |binding| binding.label(brand)),
                        text::plain(text::SMALL),
                        accent,
                    );
                }
                if focus::control(ui, rect, action.name(), false).chosen {
                    *rebinding = Rebinding { action, deadline: pacing.now + PATIENCE };
                    navigation.push(Screen::Rebind);
                }
            }
        });
        match widgets::row(ui, &[("Back", false), ("Reset all", true)]) {
            Some(true) => edit(&mut settings, |it| it.bindings = Bindings::default()),
            Some(false) => navigation.back(),
            None => {}
        }
    });
}

fn prompt(mut gui: Gui, mut navigation: ResMut<Navigation>, rebinding: Res<Rebinding>) {
    frames::menu(&gui.ctx(), frames::WIDE, rebinding.action.name(), |ui| {
        ui.label("Press the new key or gamepad button.");
        text::note(ui, &format!("Wait {} seconds to leave it as it is.", PATIENCE.as_secs()));
        if widgets::button(ui, "Cancel") {
            navigation.back();
        }
    });
}

fn listen(
    (queue, mut press, mut pacing): (Res<InputQueue>, ResMut<Press>, ResMut<FramePacing>),
    (mut navigation, mut settings, mut notices): (
        ResMut<Navigation>,
        ResMut<Settings>,
        ResMut<Notices>,
    ),
    rebinding: Res<Rebinding>,
) {
    let Rebinding { action, deadline } = *rebinding;
    press.0 = None;
    let wait = deadline.saturating_sub(pacing.now);
    pacing.wake_in(wait);
    if let Some(binding) = queue.pressed {
        let label = binding.label(settings.pad_labels.unwrap_or(Brand::Xbox));
        match settings.bindings.bind(action, binding) {
            Ok(None) => {}
            Ok(Some(rival)) => notices.warn(format!(
                "{label} was in use for {}, which now has what {} had.",
                rival.name(),
                action.name()
            )),
            Err(rival) => notices
                .warn(format!("{label} is in use for {}, which cannot do without.", rival.name())),
        }
    }
    if queue.pressed.is_some() || pacing.now >= deadline {
        navigation.back();
    }
}
