//! What each hit of the selected piece would leave of its victims, written over them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Stroke, StrokeKind, vec2};

use super::projection::ScreenProjection;
use crate::app::board::move_input::MoveInput;
use crate::app::board::scene::space;
use crate::app::game::ActiveGame;
use crate::app::state::{Navigation, Settings};
use crate::app::ui::text::bold;
use crate::app::ui::{Gui, Pass, colour, palette};
use crate::learn::{Fate, aftermath, heals_next};
use crate::rules::describe::{Badge, Figure, Intent, Place};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Pass::Overlay));
}

fn level(figure: &Figure) -> Option<u8> {
    figure
        .badges
        .iter()
        .find_map(|badge| if let Badge::Level { now, .. } = *badge { Some(now) } else { None })
}

/// As in "3 → 1", for a figure that has levels.
fn change(fate: &Fate) -> Option<String> {
    Some(format!("{} → {}", level(&fate.before)?, fate.after.as_ref().and_then(level).unwrap_or(0)))
}

fn draw(
    mut gui: Gui,
    projection: ScreenProjection,
    (input, game): (Res<MoveInput>, Res<ActiveGame>),
    (navigation, settings): (Res<Navigation>, Res<Settings>),
) {
    if !navigation.at_board() {
        return;
    }
    let (ctx, chooser) = (gui.ctx(), &input.chooser);
    let targets = chooser
        .targets()
        .into_iter()
        .filter(|(_, intent)| matches!(intent, Intent::Hit | Intent::Capture));
    let half_made = chooser.likeliest().filter(|_| chooser.given() > 1);
    let moves = targets.filter_map(|(square, _)| chooser.move_to(square)).chain(half_made);
    let hits: Vec<Fate> = moves.flat_map(|mv| aftermath(game.position(), mv)).collect();
    let mut heals = if settings.threats { heals_next(game.position()) } else { Vec::new() };
    heals.retain(|heal| hits.iter().all(|hit| hit.square != heal.square));

    let (painter, colours) = (ctx.layer_painter(egui::LayerId::background()), palette(&ctx));
    for (fates, ground) in [(heals, colours.background), (hits, colours.alarm)] {
        for crowd in fates.chunk_by(|a, b| a.square == b.square) {
            let lines: Vec<String> = crowd.iter().filter_map(change).collect();
            let over = projection
                .project(&ctx, space::centre(Place::Square(crowd[0].square)) + Vec3::Y * 0.9);
            let Some(over) = over.filter(|_| !lines.is_empty()) else { continue };
            let galley = painter.layout_no_wrap(lines.join("\n"), bold(22.0), colour(colours.text));
            let rect = Align2::CENTER_BOTTOM.anchor_size(over, galley.size() + vec2(14.0, 0.0));
            painter.rect(
                rect,
                10.0,
                colour(ground),
                Stroke::new(1.5, colour(colours.text)),
                StrokeKind::Outside,
            );
            painter.galley(rect.min + vec2(7.0, 0.0), galley, colour(colours.text));
        }
    }
}
