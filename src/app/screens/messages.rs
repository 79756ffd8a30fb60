//! The notices, at the top of the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, vec2};

use crate::app::game::Unsaved;
use crate::app::platform::FramePacing;
use crate::app::state::Notices;
use crate::app::ui::text::{SMALL, plain};
use crate::app::ui::{Gui, Pass, colour, frames, palette};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Pass::Overlay));
}

fn draw(
    mut gui: Gui,
    notices: Res<Notices>,
    (unsaved, mut pacing): (Res<Unsaved>, ResMut<FramePacing>),
) {
    let ctx = gui.ctx();
    let (free, colours) = (frames::stage_rect(&ctx), palette(&ctx));

    let told = notices.iter().map(|notice| {
        (notice.text.as_str(), if notice.is_warning { colours.warning } else { colours.accent })
    });
    let mut at = free.center_top() + vec2(0.0, 6.0);
    let painter =
        ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("messages")));
    let unsaved = unsaved.warning();
    let unsaved = unsaved.as_deref().map(|warning| (warning, colours.warning));
    for (text, ink) in unsaved.into_iter().chain(told) {
        let galley = painter.layout(
            text.to_owned(),
            plain(SMALL),
            colour(ink),
            (free.width() - 50.0).max(40.0),
        );
        let rect = Align2::CENTER_TOP.anchor_size(at, galley.size() + vec2(24.0, 10.0));
        painter.rect(
            rect,
            8.0,
            colour(colours.background),
            (1.0, colour(colours.line)),
            egui::StrokeKind::Inside,
        );
        painter.galley(rect.min + vec2(12.0, 5.0), galley, colour(ink));
        at.y = rect.bottom() + 5.0;
    }
    if let Some(wait) = notices.next_change() {
        pacing.wake_in(wait);
    }
}
