//! Drawing arrows and circles on a replay's board. They are kept in the move's comment.

use bevy::prelude::*;

use super::arrows::ink;
use super::context::{Context, add_screen};
use crate::app::board::move_input::MoveInput;
use crate::app::board::move_input::cursor::Cursor;
use crate::app::board::{Markers, Marking, scene};
use crate::app::game::{Edit, GameCommand, Playback};
use crate::app::input::{Mouse, Press};
use crate::app::state::{Action, Phase, Screen};
use crate::app::ui::{Gui, focus, frames, text, widgets};
use crate::record::{Mark, MarkColor};
use crate::rules::Square;
use crate::rules::describe::Place;

const COLOURS: [(&str, MarkColor); 4] = [
    ("Green", MarkColor::Green),
    ("Red", MarkColor::Red),
    ("Yellow", MarkColor::Yellow),
    ("Blue", MarkColor::Blue),
];

pub(super) fn plugin(app: &mut App) {
    let begin = |mut pen: ResMut<Pen>, mut playback: ResMut<Playback>| {
        pen.from = None;
        playback.pause();
    };
    app.insert_resource(Pen { cursor: Cursor::on(Square::at(4, 3)), from: None, colour: 0 })
        .add_systems(OnEnter(Screen::Drawing), begin)
        .add_systems(
            Update,
            (steer.in_set(Phase::Decide), mark.in_set(Marking)).run_if(in_state(Screen::Drawing)),
        );
    add_screen(app, Screen::Drawing, draw);
}

#[derive(Resource)]
struct Pen {
    cursor: Cursor,
    /// Where it has been put down.
    from: Option<Square>,
    colour: usize,
}

fn send(cx: &mut Context, mark: Mark) {
    cx.send(GameCommand::Edit(Edit::Mark(cx.game.cursor(), mark)));
}

fn clear(cx: &mut Context) {
    for mark in cx.game.record().node(cx.game.cursor()).comment.marks() {
        send(cx, mark);
    }
}

fn steer(
    mut cx: Context,
    (mut pen, mut press): (ResMut<Pen>, ResMut<Press>),
    (input, mouse): (Res<MoveInput>, Res<Mouse>),
) {
    let hovered = input.hovered.and_then(Place::square);
    let mut is_touched = false;
    if mouse.pressed || mouse.released {
        pen.from = pen.from.filter(|_| mouse.released && hovered.is_some());
        is_touched = hovered.is_some() && (mouse.pressed || pen.from.is_some());
        pen.cursor = hovered.map_or(pen.cursor, Cursor::on);
    }
    let is_drawing = pen.from.is_some();
    match press
        .0
        .take_if(|(action, _)| *action != Action::Back || is_drawing)
        .map(|(action, _)| action)
    {
        Some(Action::Confirm) => is_touched = true,
        Some(Action::Back) => pen.from = None,
        Some(Action::Next) => pen.colour = widgets::stepped(pen.colour, 1, COLOURS.len()),
        Some(Action::Previous) => pen.colour = widgets::stepped(pen.colour, -1, COLOURS.len()),
        Some(Action::Undo) => clear(&mut cx),
        other => {
            if let Some(step) = other.and_then(Action::direction) {
                pen.cursor.step(step, cx.rig.quarter());
            }
        }
    }
    if let Some(square) = pen.cursor.place.square().filter(|_| is_touched) {
        match pen.from.take() {
            Some(from) => send(&mut cx, Mark::between(from, square, COLOURS[pen.colour].1)),
            None => pen.from = Some(square),
        }
    }
}

fn mark(pen: Res<Pen>, mut markers: ResMut<Markers>) {
    markers.shown.extend(pen.from.map(|from| (Place::Square(from), scene::Mark::Selection)));
    markers.shown.push((pen.cursor.place, scene::Mark::Cursor));
}

fn draw(mut gui: Gui, mut cx: Context, mut pen: ResMut<Pen>) {
    frames::menu(&gui.ctx(), frames::NARROW + 40.0, "Draw", |ui| {
        text::note(
            ui,
            "From one square to another makes an arrow, and one square a circle. Draw it again to rub it out.",
        );
        for (i, (rect, (name, colour))) in
            widgets::control_cells(ui, 4, 48.0).into_iter().zip(COLOURS).enumerate()
        {
            widgets::ground(ui, rect, (pen.colour == i).into());
            ui.painter().circle_filled(rect.center(), 14.0, ink(colour));
            if focus::control(ui, rect, name, false).chosen {
                pen.colour = i;
            }
        }
        match widgets::row(ui, &[("Back", false), ("Clear", true)]) {
            Some(true) => clear(&mut cx),
            Some(false) => cx.navigation.back(),
            None => {}
        }
    });
}
