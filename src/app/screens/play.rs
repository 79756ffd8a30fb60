//! The panel beside a game in play.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::context::{Context, add_screen};
use super::inspector::Inspector;
use super::move_list::MoveList;
use super::shortcuts::Shortcut;
use super::{connection, ending, players, request};
use crate::app::game::{Animating, GameEvent, Opened, Seek};
use crate::app::input::Press;
use crate::app::state::{Action, Mode, Notices, Screen};
use crate::app::ui::widgets::Stress;
use crate::app::ui::{Gui, focus, frames, icon, text, widgets};
use crate::rules::notation::split_moves;
use crate::session::{Command, Event};

const MOVE_BOX: &str = "Type a move";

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
    (mut list, mut inspector, mut typed): (ResMut<MoveList>, ResMut<Inspector>, ResMut<TypedMoves>),
    animating: Res<Animating>,
    (mut press, mut notices): (ResMut<Press>, ResMut<Notices>),
    mut events: MessageReader<GameEvent>,
) {
    let ctx = gui.ctx();
    for event in events.read() {
        match event {
            GameEvent::Session(Event::Ended(_)) => focus::give(&ctx, ending::FIRST_BUTTON),
            GameEvent::Session(Event::Offered(_)) if cx.game.offer().is_some() => {
                focus::give(&ctx, "Yes")
            }
            _ => {}
        }
    }
    let is_over = cx.game.is_over();
    frames::panel(&ctx, frames::NARROW, |ui| {
        if !frames::is_short(&ctx) {
            text::title(ui, cx.game.record().spec().game().name);
        }
        players::show(ui, &cx);
        connection::show(ui, &mut cx);
        if let Some(offer) = cx.game.offer() {
            let is_dismissed = press.take(Action::Back).is_some();
            return frames::scroll(ui, "request", |ui| {
                request::show(ui, &mut cx, offer, is_dismissed)
            });
        }
        if let Some(node) =
            list.show_with(&mut inspector, ui, &cx.game, 2.0 * widgets::row_height(&ctx))
        {
            cx.seek(Seek::Jump(node));
            if cx.game.is_live() {
                cx.navigation.push(Screen::History);
            }
        }
        let [second, third] = match cx.game.allows_help() {
            true => [
                (icon::ARROW_U_UP_RIGHT, "Redo", Shortcut::Redo),
                (icon::LIGHTBULB, "Hint", Shortcut::Hint),
            ],
            false => [
                (icon::HANDSHAKE, request::agreement(&cx.game), Shortcut::OfferDraw),
                (icon::FLAG, "Resign", Shortcut::Resign),
            ],
        };
        let mut chosen = widgets::icon_row(
            ui,
            &[
                (icon::ARROW_U_UP_LEFT, "Undo", Shortcut::Undo),
                second,
                third,
                (icon::BOOK_OPEN, "Rules", Shortcut::Rules),
                (icon::ARROWS_DOWN_UP, "Flip", Shortcut::Flip),
                (icon::SQUARES_FOUR, "From above", Shortcut::TopView),
            ],
        );
        let (left, right) =
            widgets::control_line(ui, widgets::HEIGHT).split_left_right_at_fraction(0.62);
        let left = left.with_max_x(left.right() - 6.0);
        if !is_over {
            move_box(
                &mut frames::within(ui, left),
                &mut typed,
                press.take(Action::TypeMove).is_some(),
            );
        } else if widgets::button_at(ui, left, "New game", Stress::Plain) {
            chosen = Some(Shortcut::NewGame);
        }
        if typed.is_sending {
            notices.warn_all(send_first_move(&mut typed, &mut cx).err());
        }
        // A variation is entered from the viewer, which has the menu.
        let (label, way_out) = match cx.game.mode() {
            Mode::Replay => ("Back", Shortcut::Back),
            _ => ("Menu", Shortcut::Menu),
        };
        if let Some(shortcut) =
            widgets::button_at(ui, right, label, Stress::Plain).then_some(way_out).or(chosen)
        {
            shortcut.run(&mut cx);
        }
    });
    if let Some(verdict) = cx.game.verdict().filter(|_| is_over && !animating.0) {
        ending::show(&ctx, &mut cx, verdict);
    }
}

fn move_box(ui: &mut Ui, typed: &mut TypedMoves, is_wanted: bool) {
    let response = widgets::text_box(ui, MOVE_BOX, &mut typed.text, 1);
    if is_wanted {
        focus::give(ui.ctx(), MOVE_BOX);
        response.request_focus();
    }
    if widgets::is_entered(ui, &response) && !typed.text.trim().is_empty() {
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
