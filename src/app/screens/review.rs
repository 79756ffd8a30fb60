//! "Review game": a graph of the game, and its mistakes with the better moves.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, Ui, vec2};

use super::context::{Context, add_screen};
use crate::app::game::{Advise, Edit, GameCommand, Review, Seek};
use crate::app::state::Screen;
use crate::app::ui::{Gui, colour, focus, frames, palette, widgets};
use crate::record::glyph_sign;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Review, draw);
}

fn draw(mut gui: Gui, mut cx: Context, review: Res<Review>) {
    let mistakes = &review.mistakes;
    frames::menu(&gui.ctx(), frames::NARROW + 60.0, "Review", |ui| {
        let here = review.nodes.iter().position(|&node| node == cx.game.cursor()).unwrap_or(0);
        let faults: Vec<usize> = mistakes.iter().map(|mistake| mistake.ply).collect();
        if let Some(&node) = graph(ui, &review, here, &faults).and_then(|ply| review.nodes.get(ply))
        {
            cx.seek(Seek::Jump(node));
        }
        widgets::note(
            ui,
            &match (review.is_done(), mistakes.len()) {
                (false, _) => format!(
                    "Judging position {} of {}…",
                    review.balances.len() + 1,
                    review.nodes.len()
                ),
                (true, 0) => "No mistake was found.".to_owned(),
                (true, _) => "Choose a mistake to see the better move.".to_owned(),
            },
        );
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
        if review.is_done()
            && !mistakes.is_empty()
            && widgets::button(ui, "Write these into the game")
        {
            for mistake in mistakes {
                let (node, glyph, better) = (mistake.node, mistake.glyph, mistake.better);
                cx.send(GameCommand::Edit(Edit::Mistake { node, glyph, better }));
            }
            cx.navigation.back_to(Screen::Viewer);
        }
        for mistake in mistakes {
            let position = cx.game.record().position(mistake.from);
            let played =
                cx.game.record().mv(mistake.node).map(|mv| position.show(mv)).unwrap_or_default();
            let number = format!("{}{}", position.state().number, position.turn().fold(".", "…"));
            let label =
                format!("{number} {played}{}", glyph_sign(mistake.glyph).unwrap_or_default());
            let better = format!("{} was better", position.show(mistake.better));
            if widgets::entry(ui, &label, &better, None, cx.game.cursor() == mistake.from).chosen {
                cx.seek(Seek::Jump(mistake.from));
                cx.advise(Advise::PointOut(mistake.better));
            }
        }
    });
}

/// White's prospects over the game. Gives the ply that was clicked or stepped to.
fn graph(ui: &mut Ui, review: &Review, here: usize, faults: &[usize]) -> Option<usize> {
    let (rect, colours) = (widgets::line(ui, 120.0), palette(ui.ctx()));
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
