//! What is drawn over the board: the engine's advice, and an annotator's arrows and circles.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Stroke, vec2};

use super::projection::ScreenProjection;
use crate::app::board::scene::{Style, space};
use crate::app::game::{ActiveGame, Analysis};
use crate::app::state::{Mode, Settings};
use crate::app::ui::text::{SMALL, plain};
use crate::app::ui::{Gui, Pass, colour, frames};
use crate::engine::{Line, Score};
use crate::learn::phrase::{Letters, turn_label};
use crate::record::{Mark, MarkColor};
use crate::rules::describe::Place;
use crate::rules::{AnyPosition, Move, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Pass::Overlay));
}

fn draw(
    mut gui: Gui,
    projection: ScreenProjection,
    analysis: Option<Res<Analysis>>,
    game: Res<ActiveGame>,
    (style, settings): (Res<Style>, Res<Settings>),
) {
    let (ctx, theme, none) = (gui.ctx(), style.theme, Analysis::default());
    let analysis = analysis.as_deref().unwrap_or(&none);
    let painter = ctx.layer_painter(egui::LayerId::background());
    for (rank, &mv) in analysis.arrows.iter().enumerate().rev().filter(|&(_, &mv)| mv != Move::PASS)
    {
        let point = |square: Square| projection.project(&ctx, space::centre(Place::Square(square)));
        let ink = colour(theme.marks.join).gamma_multiply(if rank == 0 { 0.9 } else { 0.55 });
        let mut stops: Vec<_> =
            [mv.from(), mv.to()].into_iter().chain(mv.off()).filter_map(point).collect();
        stops.dedup();
        let width = 11.0 - 3.0 * rank as f32;
        match stops[..] {
            [only] => drop(painter.circle_stroke(only, 28.0, Stroke::new(width / 2.0, ink))),
            _ => {
                for leg in stops.windows(2) {
                    arrow(&painter, leg[0], leg[1], width, ink);
                }
            }
        }
    }

    let drawn = game.record().node(game.cursor()).comment.marks();
    for mark in drawn.into_iter().filter(|_| game.mode() == Mode::Replay) {
        let point = |square| projection.project(&ctx, space::centre(Place::Square(square)));
        match mark {
            Mark::Arrow { from, to, color } => {
                if let Some((from, to)) = point(from).zip(point(to)) {
                    arrow(&painter, from, to, 10.0, ink(color));
                }
            }
            Mark::Circle { square, color } => {
                let middle = space::centre(Place::Square(square));
                let turn =
                    |i: u8| Quat::from_rotation_y(f32::from(i) * std::f32::consts::TAU / 32.0);
                let ring = (0..32)
                    .filter_map(|i| projection.project(&ctx, middle + turn(i) * Vec3::X * 0.45));
                painter.add(egui::Shape::closed_line(ring.collect(), Stroke::new(5.0, ink(color))));
            }
        }
    }

    let Some(balance) = analysis.balance.filter(|_| analysis.is_on && game.mode() == Mode::Replay)
    else {
        return;
    };
    let free = frames::free_rect(&ctx);
    let bar = egui::Rect::from_min_size(
        free.min + vec2(10.0, 10.0),
        vec2(14.0, (free.height() * 0.24).max(20.0)),
    );
    painter.rect(
        bar,
        2.0,
        colour(theme.black.base),
        Stroke::new(1.5, colour(theme.panel.line)),
        egui::StrokeKind::Outside,
    );
    painter.rect_filled(
        bar.split_top_bottom_at_fraction(1.0 - balance).1,
        2.0,
        colour(theme.white.base),
    );
    for (i, line) in analysis.lines.iter().enumerate() {
        let at = bar.right_top() + vec2(10.0, 25.0 * i as f32);
        let galley = painter.layout_no_wrap(
            in_words(game.position(), line, settings.letters),
            plain(SMALL),
            colour(theme.panel.text),
        );
        painter.rect_filled(
            Align2::LEFT_TOP.anchor_size(at, galley.size()).expand2(vec2(5.0, 0.0)),
            4.0,
            colour(theme.panel.background),
        );
        painter.galley(at, galley, colour(theme.panel.text));
    }
}

pub fn ink(color: MarkColor) -> Color32 {
    let [r, g, b] = match color {
        MarkColor::Green => [40, 170, 70],
        MarkColor::Red => [220, 45, 45],
        MarkColor::Yellow => [245, 200, 30],
        MarkColor::Blue => [50, 120, 240],
    };
    Color32::from_rgba_unmultiplied(r, g, b, 215)
}

/// A line's score for White, and its first moves.
fn in_words(position: &AnyPosition, line: &Line, letters: Letters) -> String {
    let turn = position.turn();
    let mut words = match line.score {
        Score::Centipawns(score) => format!("{:+.1} ", f64::from(score * turn.fold(1, -1)) / 100.0),
        Score::WinIn(turns) => format!("{turn} wins in {turns}: "),
        Score::LossIn(turns) => format!("{} wins in {turns}: ", !turn),
    };
    let mut position = position.clone();
    for &mv in line.moves.iter().take(3) {
        words += &format!(" {}", turn_label(&position, &[mv], letters).text);
        position = position.after(mv);
    }
    words
}

fn arrow(painter: &egui::Painter, from: egui::Pos2, to: egui::Pos2, width: f32, ink: Color32) {
    let along = (to - from).normalized() * width;
    let neck = to - 2.2 * along;
    painter.line_segment([from, neck], Stroke::new(width, ink));
    painter.add(egui::Shape::convex_polygon(
        vec![to, neck - 1.4 * along.rot90(), neck + 1.4 * along.rot90()],
        ink,
        Stroke::NONE,
    ));
}
