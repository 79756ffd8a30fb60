//! Each player takes a side with their own device.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use super::game_setup::GameSetup;
use crate::app::game::{Holder, Opening, Seats};
use crate::app::state::{Action, Progress, Screen};
use crate::app::ui::{Gui, focus, frames, text, widgets};
use crate::rules::Color;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Taken>()
        .add_systems(OnEnter(Screen::Join), |mut taken: ResMut<Taken>| *taken = default());
    add_screen(app, Screen::Join, draw);
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Taken(Seats);

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (setup, mut progress): (Res<GameSetup>, ResMut<Progress>),
    pads: Query<(Entity, &Name), With<Gamepad>>,
    mut seats: ResMut<Taken>,
) {
    let ctx = gui.ctx();
    for holder in &mut seats.holders.0 {
        holder.take_if(|holder| holder.pad().is_some_and(|pad| !pads.contains(pad)));
    }
    let pushed = focus::take_press(&ctx, |action| matches!(action, Action::Left | Action::Right));
    let mut taken =
        pushed.map(|action| if action == Action::Left { Color::White } else { Color::Black });
    frames::menu(&ctx, frames::WIDE, "Take sides", |ui| {
        text::note(
            ui,
            "Each player pushes left for White or right for Black. With a mouse, click a side.",
        );
        for color in Color::ALL {
            let holder = seats.holders[color].as_ref().map(Holder::name);
            let entry = widgets::entry(
                ui,
                &color.to_string(),
                holder.unwrap_or("Free"),
                &[("king", Some(color))],
                holder.is_some(),
            );
            taken = taken.or(entry.chosen.then_some(color));
        }
        if seats.holders.0.iter().all(Option::is_some) && widgets::main_button(ui, "Start") {
            let record = setup.start(&mut progress);
            cx.open(Opening::Play(record, seats.0.clone()));
        }
        if widgets::button(ui, "Play without fixed sides") {
            cx.open(Opening::Play(setup.start(&mut progress), Seats::default()));
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
    if let Some(color) = taken {
        let holder = Some(Holder::of(cx.device.0, &pads));
        let ousted = std::mem::replace(&mut seats.holders[color], holder.clone());
        if seats.holders[!color] == holder {
            seats.holders[!color] = ousted;
        }
        if seats.holders.0.iter().all(Option::is_some) {
            focus::give(&ctx, "Start");
        }
    }
}
