//! Watching a record: play, pause, step and scrub.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::context::{Context, add_screen, edit};
use super::move_list::MoveList;
use super::players;
use crate::app::game::{Playback, Seek, Turn};
use crate::app::input::Press;
use crate::app::state::{Action, Screen, Settings};
use crate::app::ui::{Gui, focus, frames, widgets};
use crate::record::{Record, label};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Viewer, draw);
}

#[derive(Clone, Copy, PartialEq)]
enum Transport {
    Start,
    Back,
    PlayOrPause,
    Forward,
    End,
}

fn transport(cx: &mut Context, playback: &mut Playback, button: Transport) {
    playback.playing = button == Transport::PlayOrPause && !playback.playing;
    let end = cx.game.record().line_end(cx.game.cursor());
    cx.seek(match button {
        Transport::Start => Seek::Jump(Record::ROOT),
        Transport::Back => Seek::Back,
        Transport::PlayOrPause if !playback.playing => return,
        Transport::PlayOrPause if end == cx.game.cursor() => Seek::Jump(Record::ROOT),
        Transport::PlayOrPause | Transport::Forward => Seek::Forward,
        Transport::End => Seek::Jump(end),
    });
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut list, mut playback): (ResMut<MoveList>, ResMut<Playback>),
    (mut press, mut settings): (ResMut<Press>, ResMut<Settings>),
) {
    let ctx = gui.ctx();
    let keys = [
        (Action::Previous, Transport::Back),
        (Action::Next, Transport::Forward),
        (Action::Inspect, Transport::PlayOrPause),
    ];
    let mut button =
        keys.into_iter().find_map(|(action, button)| press.take(action).map(|_| button));
    let play = if playback.playing { "⏸" } else { "▶" };
    focus::prefer(&ctx, play, 3);
    frames::panel(&ctx, frames::NARROW + 30.0, |ui| {
        let record = cx.game.record();
        widgets::title(
            ui,
            &label(
                if record.title.is_empty() { record.spec().game().name } else { &record.title },
                80,
            ),
        );
        players::show(ui, &cx);
        let comment = cx.game.commentary();
        let rest = 4.0 * (widgets::HEIGHT + 6.0);
        let room = ui.available_height() - rest;
        let comment_height = if comment.is_empty() { 0.0 } else { (room * 0.5).min(130.0) };
        let mut jump = list.show(ui, &cx.game, room - comment_height);
        if !comment.is_empty() {
            let rect = widgets::line(ui, (comment_height - 6.0).max(10.0));
            let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect));
            frames::scroll(&mut inside, "comment", |ui| {
                drop(ui.label(RichText::new(comment).size(16.0)))
            });
        }

        let (mut done, total) = (list.done as u16, list.turns.len().min(u16::MAX.into()) as u16);
        if widgets::slider(ui, "Move", &mut done, (0, total), 1, &format!("{}/{total}", list.done))
        {
            jump = Some(
                done.checked_sub(1).map_or(Record::ROOT, |turn| list.turns[usize::from(turn)].node),
            );
        }
        let buttons = [
            ("⏮", Transport::Start),
            ("⏴", Transport::Back),
            (play, Transport::PlayOrPause),
            ("⏵", Transport::Forward),
            ("⏭", Transport::End),
        ];
        button = button.or(widgets::row(ui, &buttons));
        if !variations(ui, &mut cx, list.done.checked_sub(1).map(|last| &list.turns[last])) {
            let text =
                if settings.speed == 0 { "Off".into() } else { format!("{}%", settings.speed) };
            edit(&mut settings, |it| {
                widgets::slider(ui, "Speed", &mut it.speed, Settings::SPEEDS, 25, &text)
            });
        }
        match widgets::row(ui, &[("Back", false), ("More", true)]) {
            Some(true) => cx.navigation.push(Screen::ViewerMenu),
            Some(false) => cx.navigation.back(),
            None => {}
        }
        if let Some(node) = jump {
            playback.playing = false;
            cx.seek(Seek::Jump(node));
        }
    });
    if let Some(button) = button {
        transport(&mut cx, &mut playback, button);
    }
}

/// Goes through the alternatives to the last move. False if there are none.
fn variations(ui: &mut Ui, cx: &mut Context, last: Option<&Turn>) -> bool {
    let record = cx.game.record();
    let Some(turn) = last.filter(|turn| record.children(turn.from).len() > 1) else {
        return false;
    };
    let siblings = record.children(turn.from).to_vec();
    let index = siblings.iter().position(|&child| child == turn.first).unwrap_or(0);
    let (steps, _) =
        widgets::stepper(ui, "Variation", &format!("{} of {}", index + 1, siblings.len()));
    if let Some(other) =
        Turn::starting_with(record, siblings[widgets::stepped(index, steps, siblings.len())])
            .filter(|_| steps != 0)
    {
        cx.seek(Seek::Jump(other.from));
        cx.seek(Seek::Into(other.first));
    }
    true
}
