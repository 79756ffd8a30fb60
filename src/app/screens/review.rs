//! The review: a graph of the game, each side's accuracy, and the mistakes with what shows them up.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, Ui, vec2};

use super::context::{Context, add_screen};
use crate::app::game::{
    Advise, Coach, Edit, GameCommand, GoOver, Mistake, Review, Seek, Turn, player_name,
};
use crate::app::state::{Mode, Progress, Screen, Settings};
use crate::app::ui::text::{SMALL, bold, plain, write};
use crate::app::ui::{Gui, colour, focus, frames, palette, text, widgets};
use crate::record::{Player, Record, glyph_sign};
use crate::rules::Color;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Whose>().add_systems(OnEnter(Screen::Review), choose_own);
    add_screen(app, Screen::Review, draw);
}

/// Whose mistakes are listed; both sides' if `None`.
#[derive(Resource, Default)]
pub struct Whose(Option<Color>);

impl Whose {
    /// The places in the review of the mistakes that are listed.
    pub fn listed<'a>(&'a self, review: &'a Review) -> impl Iterator<Item = usize> + 'a {
        (0..review.mistakes.len())
            .filter(|&i| self.0.is_none_or(|side| side == review.mistakes[i].by))
    }
}

/// The player's own side is the only one with a person, or else the one with their name.
fn choose_own(mut whose: ResMut<Whose>, cx: Context, progress: Res<Progress>) {
    if cx.game.mode() == Mode::Replay {
        let seats = &cx.game.record().seats;
        let is_only_person = |&side: &Color| {
            seats[side].player == Player::Human && seats[!side].player != Player::Human
        };
        let is_named = |&side: &Color| seats[side].name == progress.player().name;
        whose.0 =
            Color::ALL.into_iter().find(is_only_person).or(Color::ALL.into_iter().find(is_named));
    }
}

fn draw(
    mut gui: Gui,
    mut cx: Context,
    (review, coach, settings): (Res<Review>, Res<Coach>, Res<Settings>),
    mut whose: ResMut<Whose>,
) {
    let Some(record) = review.record.as_deref() else { return };
    let shown = review.mistakes.get(coach.mistake).filter(|_| cx.game.mode() == Mode::Task);
    frames::menu(&gui.ctx(), frames::WIDE, "Review", |ui| {
        accuracies(ui, record, &review);
        let here = shown
            .map(|mistake| mistake.ply)
            .or(review.nodes.iter().position(|&node| node == cx.game.cursor()));
        let listed: Vec<usize> = whose.listed(&review).collect();
        let faults: Vec<usize> = listed.iter().map(|&i| review.mistakes[i].ply).collect();
        if let Some(&node) =
            graph(ui, &review, here.unwrap_or(0), &faults).and_then(|ply| review.nodes.get(ply))
        {
            cx.send(GameCommand::Return);
            cx.seek(Seek::Jump(node));
        }
        let sides = [None, Some(Color::White), Some(Color::Black)];
        widgets::one_of(ui, "Mistakes of", &mut whose.0, &sides, |side| {
            side.map_or("Both".to_owned(), |side| player_name(record, side))
        });
        if !review.is_done() {
            widgets::progress(ui, review.balances.len() as f32 / review.nodes.len() as f32);
        } else if listed.is_empty() {
            text::note(ui, "No mistake was found.");
        } else if widgets::main_button(ui, "Find a better move") {
            let is_shown = shown.is_some() && listed.contains(&coach.mistake);
            cx.commands.trigger(GoOver::Retry(if is_shown { coach.mistake } else { listed[0] }));
        }
        for &index in &listed {
            let (mistake, is_shown) =
                (&review.mistakes[index], shown.is_some() && index == coach.mistake);
            let turn =
                Turn::ending_at(record, mistake.node, settings.letters).map(|turn| turn.numbered());
            let label = turn.unwrap_or_default() + glyph_sign(mistake.glyph).unwrap_or_default();
            if widgets::entry(ui, &label, &mistake.fault, &[], is_shown).chosen {
                cx.commands.trigger(GoOver::Refute(index));
            }
            if is_shown {
                ui.label(&mistake.explanation);
                if widgets::button(ui, "Show the better move") {
                    cx.send(GameCommand::Return);
                    cx.seek(Seek::Jump(mistake.from));
                    cx.advise(Advise::PointOut(mistake.better));
                }
            }
        }
        if review.is_done()
            && !review.mistakes.is_empty()
            && widgets::button(ui, "Write these into the game")
        {
            cx.send(GameCommand::Return);
            for &Mistake { node, glyph, better, .. } in &review.mistakes {
                cx.send(GameCommand::Edit(Edit::Mistake { node, glyph, better }));
            }
            cx.navigation.back_to(Screen::Viewer);
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
}

fn accuracies(ui: &mut Ui, record: &Record, review: &Review) {
    let colours = palette(ui.ctx());
    for (cell, color) in widgets::cells(ui, 2, 62.0).into_iter().zip(Color::ALL) {
        let accuracy = review.accuracy(color).filter(|_| review.is_done());
        let figure = accuracy.map_or("…".to_owned(), |percent| format!("{percent:.0}% accurate"));
        write(
            ui,
            cell,
            Align2::CENTER_TOP,
            &player_name(record, color),
            plain(SMALL),
            colour(colours.faint_text),
        );
        write(ui, cell, Align2::CENTER_BOTTOM, &figure, bold(26.0), colour(colours.text));
    }
}

/// White's prospects over the game. Gives the ply that was clicked or stepped to.
fn graph(ui: &mut Ui, review: &Review, here: usize, faults: &[usize]) -> Option<usize> {
    let (rect, colours) = (widgets::line(ui, 96.0), palette(ui.ctx()));
    let last = review.nodes.len().saturating_sub(1).max(1) as f32;
    let point = |ply: usize, balance: f32| rect.lerp_inside(vec2(ply as f32 / last, 1.0 - balance));
    ui.painter().rect_filled(rect, 0.0, colour(colours.raised));
    for (ply, pair) in review.balances.windows(2).enumerate() {
        let corners = vec![
            point(ply, pair[0]),
            point(ply + 1, pair[1]),
            point(ply + 1, 0.0),
            point(ply, 0.0),
        ];
        let mut mesh = egui::Mesh::default();
        for corner in corners {
            mesh.colored_vertex(corner, colour(colours.faint_text));
        }
        mesh.indices = vec![0, 1, 2, 0, 2, 3];
        ui.painter().add(mesh);
    }
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(1.0, colour(colours.line)));
    ui.painter().vline(
        point(here, 0.0).x,
        rect.y_range(),
        Stroke::new(2.0, colour(colours.accent)),
    );
    for &ply in faults {
        ui.painter().circle(
            point(ply, review.balances[ply]),
            4.5,
            colour(colours.warning),
            Stroke::new(1.5, colour(colours.background)),
        );
    }
    let touch = focus::control(ui, rect, "Graph", true);
    let pointed = touch
        .response
        .interact_pointer_pos()
        .map(|at| ((at.x - rect.left()) / rect.width() * last).round() as usize);
    pointed.or(here.checked_add_signed(touch.nudge as isize)).filter(|&ply| ply != here)
}
