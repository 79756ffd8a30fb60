//! Watching a record: as a film, and with a panel once the player stirs.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::context::{Context, add_screen};
use super::inspector::Inspector;
use super::move_list::MoveList;
use super::{film, players};
use crate::app::game::{Animating, Opened, PlayHighlights, Playback, Seek, Turn};
use crate::app::input::{Mouse, Press};
use crate::app::platform::FramePacing;
use crate::app::state::{Action, Screen};
use crate::app::ui::{Gui, colour, focus, frames, icon, palette, text, widgets};
use crate::learn::phrase::Letters;
use crate::record::{Record, label};

/// How long the panel stays over a film after the last input.
const LINGER: Duration = Duration::from_secs(3);
/// How far the pointer may wander, in pixels, without calling the panel.
const JITTER: f32 = 30.0;
const TIMELINE: &str = "Move";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stir>()
        .add_observer(|_: On<Opened>, mut stir: ResMut<Stir>| *stir = default())
        .add_systems(PostUpdate, wake_for_the_film.after(bevy_egui::EguiPostUpdateSet::EndPass));
    add_screen(app, Screen::Viewer, draw);
}

/// Whether the player has called for the panel.
#[derive(Resource, Default)]
pub struct Stir {
    until: Duration,
    pointer: Option<Vec2>,
    /// The last frame of the viewer had no panel.
    pub is_film: bool,
}

fn wake_for_the_film(stir: Res<Stir>, playback: Res<Playback>, mut pacing: ResMut<FramePacing>) {
    if let Some(wait) = stir.until.checked_sub(pacing.now).filter(|_| playback.playing) {
        pacing.wake_in(wait);
    }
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
    let was_playing = playback.playing;
    playback.pause();
    playback.playing = button == Transport::PlayOrPause && !was_playing;
    let end = cx.game.record().line_end(cx.game.cursor());
    cx.seek(match button {
        Transport::Start => Seek::Jump(Record::ROOT),
        Transport::Back => Seek::Back,
        Transport::PlayOrPause if was_playing => return,
        Transport::PlayOrPause if end == cx.game.cursor() => Seek::Jump(Record::ROOT),
        Transport::PlayOrPause | Transport::Forward => Seek::Forward,
        Transport::End => Seek::Jump(end),
    });
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (mut list, mut inspector, mut playback): (
        ResMut<MoveList>,
        ResMut<Inspector>,
        ResMut<Playback>,
    ),
    (mut press, mut stir, mouse, animating): (
        ResMut<Press>,
        ResMut<Stir>,
        Res<Mouse>,
        Res<Animating>,
    ),
) {
    let ctx = gui.ctx();
    let keys = [
        (Action::Previous, Transport::Back),
        (Action::Next, Transport::Forward),
        (Action::Inspect, Transport::PlayOrPause),
    ];
    let mut button =
        keys.into_iter().find_map(|(action, button)| press.take(action).map(|_| button));
    if press.take(Action::Undo).is_some() {
        cx.navigation.push(Screen::Export);
    }
    // In a film and on the timeline, left and right step and confirm plays or pauses.
    focus::prefer(&ctx, TIMELINE, 0);
    let (is_on_timeline, is_pressed) =
        (stir.is_film || focus::is_held(&ctx, TIMELINE), focus::has_press(&ctx));
    match focus::take_press(&ctx, |action| {
        is_on_timeline && (stir.is_film || !matches!(action, Action::Up | Action::Down))
    }) {
        Some(Action::Left) => button = Some(Transport::Back),
        Some(Action::Right) => button = Some(Transport::Forward),
        Some(Action::Confirm) => button = Some(Transport::PlayOrPause),
        _ => {}
    }
    let has_moved =
        mouse.position.is_some_and(|at| stir.pointer.get_or_insert(at).distance(at) > JITTER);
    if has_moved || mouse.pressed || is_pressed && button.is_none() {
        (stir.until, stir.pointer) = (cx.pacing.now + LINGER, mouse.position);
    }
    stir.is_film = playback.playing && cx.pacing.now >= stir.until;
    if stir.is_film {
        film::show(&ctx, &cx.game, &playback, animating.0, list.letters);
    } else {
        frames::panel(&ctx, frames::NARROW + 40.0, |ui| {
            button = panel(ui, &mut cx, (&mut list, &mut inspector), &mut playback).or(button);
        });
    }
    if let Some(button) = button {
        transport(&mut cx, &mut playback, button);
        ctx.request_repaint();
    }
}

fn panel(
    ui: &mut Ui,
    cx: &mut Context,
    (list, inspector): (&mut MoveList, &mut Inspector),
    playback: &mut Playback,
) -> Option<Transport> {
    let record = cx.game.record();
    let is_short = frames::is_short(ui.ctx());
    if !is_short {
        text::title(
            ui,
            &label(
                if record.title.is_empty() { record.spec().game().name } else { &record.title },
                80,
            ),
        );
    }
    players::show(ui, cx);
    let last = list.done.checked_sub(1);
    let has_variations = last.is_some_and(|last| record.children(list.turns[last].from).len() > 1);
    let (comment, footer) = (
        cx.game.commentary(),
        widgets::row_height(ui.ctx()) * (3.0 + f32::from(has_variations) + f32::from(!is_short)),
    );
    let mut jump = None;
    if comment.is_empty() || inspector.needs_room() {
        jump = list.show_with(inspector, ui, &cx.game, footer);
    } else {
        let rect = widgets::line(ui, (ui.available_height() - footer).max(1.0));
        let (moves, words) =
            rect.split_top_bottom_at_y(rect.top() + (rect.height() / 90.0).floor() * 30.0);
        if moves.height() > 0.0 {
            jump = list.show(ui, &cx.game, moves).filter(|touch| touch.1).map(|touch| touch.0);
        }
        let ink = colour(palette(ui.ctx()).text);
        frames::scroll(&mut frames::within(ui, words), "comment", |ui| {
            text::paragraph(ui, &comment, text::plain(text::SMALL), ink)
        });
    }
    let (mut done, total) = (list.done as u16, list.turns.len().min(u16::MAX.into()) as u16);
    if widgets::slider(ui, TIMELINE, &mut done, (0, total), 1, &format!("{}/{total}", list.done)) {
        jump = Some(
            done.checked_sub(1).map_or(Record::ROOT, |turn| list.turns[usize::from(turn)].node),
        );
    }
    let (play, name) = if playback.playing { (icon::PAUSE, "Pause") } else { (icon::PLAY, "Play") };
    let button = widgets::icon_row(
        ui,
        &[
            (icon::SKIP_BACK, "To the start", Transport::Start),
            (icon::CARET_LEFT, "Earlier", Transport::Back),
            (play, name, Transport::PlayOrPause),
            (icon::CARET_RIGHT, "Later", Transport::Forward),
            (icon::SKIP_FORWARD, "To the end", Transport::End),
        ],
    );
    variations(ui, cx, last.map(|last| &list.turns[last]), list.letters);
    let highlights = if playback.is_finding_highlights() { "Looking…" } else { "Highlights" };
    let buttons = [
        (icon::STAR, highlights, None),
        (icon::CHART_LINE_UP, "Review", Some(Screen::Review)),
        (icon::EXPORT, "Export", Some(Screen::Export)),
        (icon::ARROW_U_UP_LEFT, "Back", Some(Screen::Title)),
        (icon::DOTS_THREE_OUTLINE, "More", Some(Screen::ViewerMenu)),
    ];
    // A short panel has no room for their names.
    let named = buttons.map(|(_, name, screen)| (name, screen));
    let chosen = match is_short {
        true => widgets::icon_row(ui, &buttons),
        false => widgets::row(ui, &named[..3]).or(widgets::row(ui, &named[3..])),
    };
    match chosen {
        Some(Some(Screen::Title)) => cx.navigation.back(),
        Some(Some(screen)) => {
            playback.pause();
            cx.navigation.push(screen);
        }
        Some(None) => cx.commands.trigger(PlayHighlights),
        None => {}
    }
    if let Some(node) = jump {
        playback.pause();
        cx.seek(Seek::Jump(node));
    }
    button
}

/// Goes through the alternatives to the last move, if there are any.
fn variations(ui: &mut Ui, cx: &mut Context, last: Option<&Turn>, letters: Letters) {
    let record = cx.game.record();
    let Some(turn) = last.filter(|turn| record.children(turn.from).len() > 1) else { return };
    let siblings = record.children(turn.from).to_vec();
    let index = siblings.iter().position(|&child| child == turn.first).unwrap_or(0);
    let (steps, _) =
        widgets::stepper(ui, "Variation", &format!("{} of {}", index + 1, siblings.len()));
    if let Some(other) = Turn::starting_with(
        record,
        siblings[widgets::stepped(index, steps, siblings.len())],
        letters,
    )
    .filter(|_| steps != 0)
    {
        cx.seek(Seek::Jump(other.from));
        cx.seek(Seek::Into(other.first));
    }
}
