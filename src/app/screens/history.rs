//! Looking at earlier positions of a game that goes on meanwhile.

use bevy::prelude::*;

use super::context::{Context, add_screen};
use super::inspector::Inspector;
use super::move_list::MoveList;
use super::players;
use crate::app::game::Seek;
use crate::app::state::{Action, Navigation, Phase, Screen};
use crate::app::ui::{Gui, focus, frames, icon, text, widgets};

const BACK: &str = "Back to the game";

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::History, draw);
    app.add_systems(
        Update,
        come_back
            .in_set(Phase::Decide)
            .run_if(|navigation: Res<Navigation>| !navigation.has(Screen::History)),
    );
}

fn come_back(mut cx: Context) {
    if let Some(head) = cx.game.live().map(|it| it.head()).filter(|_| cx.game.is_looking_back()) {
        cx.seek(Seek::Jump(head));
    }
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut list, mut inspector): (ResMut<MoveList>, ResMut<Inspector>),
) {
    let ctx = gui.ctx();
    focus::prefer(&ctx, BACK, 2);
    let pushed = focus::take_press(&ctx, |action| matches!(action, Action::Left | Action::Right));
    let mut seek =
        pushed.map(|action| if action == Action::Left { Seek::Back } else { Seek::Forward });
    frames::panel(&ctx, frames::NARROW, |ui| {
        text::title(ui, "Looking back");
        players::show(ui, &cx);
        let clicked =
            list.show_with(&mut inspector, ui, &cx.game, 2.0 * widgets::row_height(&ctx) + 6.0);
        let steps = [
            (icon::CARET_LEFT, "Earlier", Seek::Back),
            (icon::CARET_RIGHT, "Later", Seek::Forward),
        ];
        seek = widgets::icon_row(ui, &steps).or(clicked.map(Seek::Jump)).or(seek);
        // A move or an ending brings the board back to the present.
        let is_present = !cx.game.is_looking_back() || cx.game.offer().is_some();
        if widgets::main_button(ui, BACK) || is_present {
            cx.navigation.back();
        }
    });
    if let Some(seek) = seek {
        cx.seek(seek);
    }
}
