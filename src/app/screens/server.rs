//! Entering a server's address, on a keyboard or letter by letter with a pad.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use crate::app::state::{Screen, Settings};
use crate::app::ui::{Gui, frames, text, widgets};
use crate::protocol::ServerUrl;

const LETTERS: [&str; 6] = ["abcdefg", "hijklmn", "opqrstu", "vwxyz.-", "0123456", "789:/_~"];

pub(super) fn plugin(app: &mut App) {
    let begin =
        |settings: Res<Settings>, mut typed: ResMut<Address>| typed.0.clone_from(&settings.server);
    app.init_resource::<Address>().add_systems(OnEnter(Screen::Server), begin);
    add_screen(app, Screen::Server, draw);
}

#[derive(Resource, Default)]
struct Address(String);

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut address, mut settings): (ResMut<Address>, ResMut<Settings>),
) {
    let address = &mut address.0;
    frames::menu(&gui.ctx(), frames::WIDE, "Server", |ui| {
        let typed = widgets::text_box(ui, "Its address, as in example.org", address, 1);
        let is_entered = widgets::is_entered(ui, &typed);
        address.extend(widgets::letter_keys(ui, &LETTERS));
        match widgets::row(ui, &[("Clear", true), ("Rub out", false)]) {
            Some(true) => address.clear(),
            Some(false) => drop(address.pop()),
            None => {}
        }
        let read = Some(address.trim()).filter(|it| !it.is_empty()).map(str::parse::<ServerUrl>);
        match read.transpose() {
            Ok(server) if widgets::main_button(ui, "Done") || is_entered => {
                settings.server = server.map(|it| it.to_string()).unwrap_or_default();
                cx.navigation.back();
            }
            Ok(_) => {}
            Err(cause) => text::warning(ui, &cause),
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
}
