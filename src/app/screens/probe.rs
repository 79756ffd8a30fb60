//! Describes each frame to a test in a browser: what a player could read, and where to point.

use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui};
use serde_json::{Value, json};

use super::inspector::Inspector;
use super::projection::ScreenProjection;
use crate::app::board::scene::{Style, space};
use crate::app::game::{ActiveGame, Animating};
use crate::app::platform::Probe;
use crate::app::state::Navigation;
use crate::app::ui::{Gui, focus};
use crate::rules::Bitboard;
use crate::rules::describe::Place;

pub(super) fn plugin(app: &mut App) {
    let describe =
        describe.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, describe.run_if(resource_exists::<Probe>));
}

fn describe(
    (mut gui, projection, output): (Gui, ScreenProjection, Single<&EguiFullOutput>),
    (game, animating, navigation): (Res<ActiveGame>, Res<Animating>, Res<Navigation>),
    (inspector, style, probe): (Res<Inspector>, Res<Style>, Res<Probe>),
) {
    let ctx = gui.ctx();
    let zoom = ctx.zoom_factor();
    let pixels = |rect: egui::Rect| {
        [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|it| it * zoom)
    };
    let (controls, focused) = focus::controls(&ctx);
    let control = |it: &focus::Control| json!({ "label": it.label, "rect": pixels(it.rect), "seen": pixels(it.seen) });
    let squares = (!Bitboard::EMPTY).into_iter().filter_map(|square| {
        let at = projection.project(&ctx, space::centre(Place::Square(square)))? * zoom;
        Some((square.to_string(), json!([at.x, at.y])))
    });
    let text = output.0.iter().flat_map(|output| &output.shapes).filter_map(|it| match &it.shape {
        egui::Shape::Text(text) => Some(text.galley.text()),
        _ => None,
    });
    let moves = game.allowed().into_iter().map(|mv| format!("{}{}", mv.from(), mv.to()));
    let frame = json!({
        "screen": format!("{:?}", navigation.top()),
        "quality": style.quality.name(),
        "controls": Value::from_iter(controls.iter().map(control)),
        "focused": focused.map(|index| &controls[index].label),
        "answers": Value::from_iter(inspector.buttons.iter().map(|&rect| pixels(rect))),
        "squares": Value::from_iter(squares),
        "text": Value::from_iter(text),
        "moves": Value::from_iter(moves),
        "isAnimating": animating.0,
    });
    probe.0(&frame.to_string());
}
