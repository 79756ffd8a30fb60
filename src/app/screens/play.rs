//! The panel beside a game in play.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::context::{Context, add_screen};
use super::move_list::MoveList;
use super::shortcuts::Shortcut;
use super::{players, request};
use crate::app::game::{GameEvent, Opened, Seek};
use crate::app::input::Press;
use crate::app::state::{Action, Mode, Notices, Screen};
use crate::app::ui::{Gui, focus, frames, widgets};
use crate::rules::notation::split_moves;
use crate::session::{Command, Event};

const MOVE_BOX: &str = "Type a move";
const WATCH: &str = "Watch the replay";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedMoves>()
        .add_observer(|_: On<Opened>, mut typed: ResMut<TypedMoves>| *typed = default());
    add_screen(app, Screen::Board, draw.run_if(not(in_state(Mode::Task))));
}

#[derive(Resource, Default)]
struct TypedMoves {
    text: String,
    /// Enter has been pressed. One move is sent in each frame, so each is read after the last.
    is_sending: bool,
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut list, mut typed): (ResMut<MoveList>, ResMut<TypedMoves>),
    (mut press, mut notices): (ResMut<Press>, ResMut<Notices>),
    mut events: MessageReader<GameEvent>,
) {
    let ctx = gui.ctx();
    for event in events.read() {
        match event {
            GameEvent::Session(Event::Ended(_)) => focus::give(&ctx, WATCH),
            GameEvent::Session(Event::Offered(_)) if cx.game.offer().is_some() => {
                focus::give(&ctx, "Yes")
            }
            _ => {}
        }
    }
    let is_over = cx.game.is_over();
    frames::panel(&ctx, frames::NARROW, |ui| {
        widgets::title(ui, cx.game.record().spec().game().name);
        players::show(ui, &cx);
        if let Some(offer) = cx.game.offer() {
            let is_dismissed = press.take(Action::Back).is_some();
            return frames::scroll(ui, "request", |ui| {
                request::show(ui, &mut cx, offer, is_dismissed)
            });
        }
        let buttons = 3.0 * (widgets::HEIGHT + 6.0) + if is_over { 8.0 } else { 0.0 };
        if let Some(node) = list.show(ui, &cx.game, ui.available_height() - buttons) {
            cx.seek(Seek::Jump(node));
        }
        let chosen = if is_over {
            let watch = widgets::main_button(ui, WATCH).then_some(Shortcut::Watch);
            widgets::row(ui, &[("Rematch", Shortcut::Rematch), ("New game", Shortcut::NewGame)])
                .or(watch)
        } else {
            move_box(ui, &mut typed, press.take(Action::TypeMove).is_some());
            if typed.is_sending {
                notices.warn_all(send_first_move(&mut typed, &mut cx).err());
            }
            let buttons = [
                ("Hint", Shortcut::Hint),
                ("Rules", Shortcut::Rules),
                ("Flip", Shortcut::Flip),
                ("Top", Shortcut::TopView),
            ];
            widgets::row(ui, &buttons)
        };
        // A variation is entered from the viewer, which has the menu.
        let way_out = match cx.game.mode() {
            Mode::Replay => ("Back", Shortcut::Back),
            _ => ("Menu", Shortcut::Menu),
        };
        let last = widgets::row(ui, &[("Undo", Shortcut::Undo), ("Redo", Shortcut::Redo), way_out]);
        if let Some(shortcut) = chosen.or(last) {
            shortcut.run(&mut cx);
        }
    });
}

fn move_box(ui: &mut Ui, typed: &mut TypedMoves, is_wanted: bool) {
    let response = widgets::text_box(ui, MOVE_BOX, &mut typed.text, 1);
    if is_wanted {
        focus::give(ui.ctx(), MOVE_BOX);
        response.request_focus();
    }
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if is_entered && !typed.text.trim().is_empty() {
        typed.is_sending = true;
        response.request_focus();
    }
}

fn send_first_move(typed: &mut TypedMoves, cx: &mut Context) -> Result<(), String> {
    typed.is_sending = false;
    let moves = split_moves(&typed.text);
    let Some((text, rest)) = moves.split_first() else { return Ok(()) };
    let position = cx.game.position();
    let mv = position.read(text).map_err(|error| format!("{text}: {error}."))?;
    if !cx.game.allowed().contains(&mv) || !cx.seats.may_move(cx.device.0, &cx.game) {
        return Err(crate::session::Refusal::OutOfTurn.to_string());
    }
    cx.speak(position.turn(), Command::Move(mv));
    *typed = TypedMoves { text: rest.join(" "), is_sending: !rest.is_empty() };
    Ok(())
}
