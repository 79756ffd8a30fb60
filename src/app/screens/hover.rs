//! Cards about the square that is pointed at: what stands there, and what a hit on it would leave.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, RichText, Sense, vec2};

use super::projection::ScreenProjection;
use crate::app::board::figures::READABLE;
use crate::app::board::move_input::MoveInput;
use crate::app::game::ActiveGame;
use crate::app::input::{Device, LastDevice};
use crate::app::state::{Navigation, Settings};
use crate::app::ui::{Gui, Pass, colour, emblem, frames, palette};
use crate::learn::{Fate, aftermath, heals_next};
use crate::rules::describe::{Figure, Place};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (contents, preview).in_set(Pass::Overlay));
}

/// The figures of a place, top first, under the game's own name for them if it has one.
pub fn listing(game: &ActiveGame, place: Place) -> (Option<&'static str>, Vec<&Figure>) {
    let piles = game.layout().piles(place);
    let name = if let [pile] = piles { game.position().pile_name(pile) } else { None };
    (name, piles.iter().flat_map(|pile| pile.iter().rev()).collect())
}

/// One figure is named in the corner. Several are listed beside their square.
fn contents(
    mut gui: Gui,
    projection: ScreenProjection,
    (input, game): (Res<MoveInput>, Res<ActiveGame>),
    (navigation, device): (Res<Navigation>, Res<LastDevice>),
) {
    let has_cursor = device.0 == Device::Mouse || game.has_cursor(&navigation);
    let pointed = input
        .pointed_at(device.0)
        .filter(|_| has_cursor && navigation.at_board() && !input.is_dragging());
    let Some(place) = pointed.filter(|place| !matches!(place, Place::Tray(_))) else { return };
    let (name, figures) = listing(&game, place);
    // A long list would hide the targets of a selected stack or crowd, which is open to be read.
    if figures.is_empty() || figures.len() > READABLE && input.chooser.selected() == Some(place) {
        return;
    }
    let ctx = gui.ctx();
    let free = frames::free_rect(&ctx);
    let (at, pivot) = if figures.len() > 2 && input.chooser.selected().is_none() {
        let cover = projection.cover(&ctx, place, 1.2);
        if cover.center().x < free.center().x {
            (cover.right_top() + vec2(14.0, 0.0), Align2::LEFT_TOP)
        } else {
            (cover.left_top() - vec2(14.0, 0.0), Align2::RIGHT_TOP)
        }
    } else {
        (
            free.right_bottom()
                - vec2(8.0, if device.0 == Device::Mouse { 4.0 } else { frames::BAR + 2.0 }),
            Align2::RIGHT_BOTTOM,
        )
    };
    frames::card(&ctx, "contents", at, pivot, false, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        if let Some(name) = name {
            ui.label(RichText::new(name).size(17.0).color(colour(palette(&ctx).accent)));
        }
        let size = if figures.len() > 20 { 16.0 } else { 22.0 };
        for figure in figures {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(size, size), Sense::hover());
                emblem(ui, rect, figure.shape, figure.owner);
                ui.label(RichText::new(figure.to_string()).size(size * 0.75));
            });
        }
    });
}

/// Lists what the hit under the pointer would leave, and what heals after this move.
fn preview(
    mut gui: Gui,
    (input, game, navigation): (Res<MoveInput>, Res<ActiveGame>, Res<Navigation>),
    settings: Res<Settings>,
    device: Res<LastDevice>,
) {
    if !settings.threats || !navigation.at_board() {
        return;
    }
    let target = input.pointed_at(device.0).and_then(Place::square);
    let mv = target
        .and_then(|square| input.chooser.first_move_to(square))
        .filter(|mv| game.allowed().contains(mv));
    let mut hits = mv.map(|mv| aftermath(game.position(), mv)).unwrap_or_default();
    let mut heals = heals_next(game.position());
    heals.retain(|heal| hits.iter().all(|hit| hit.square != heal.square));
    // A plain capture needs no words.
    if hits.iter().all(|hit| hit.after.is_none()) {
        hits.clear();
    }
    if hits.is_empty() && heals.is_empty() {
        return;
    }
    let ctx = gui.ctx();
    let corner = frames::free_rect(&ctx).left_bottom() + vec2(8.0, -frames::BAR - 4.0);
    frames::card(&ctx, "preview", corner, Align2::LEFT_BOTTOM, false, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        for (heading, fates) in [("This hit leaves", hits), ("Heals next, unless hit", heals)] {
            if !fates.is_empty() {
                ui.label(RichText::new(heading).size(15.0).color(colour(palette(&ctx).accent)));
            }
            for Fate { square, before, after } in fates {
                let fate = after.map_or("is removed".to_owned(), |after| {
                    format!("to {}", after.name_and_state())
                });
                ui.label(RichText::new(format!("{square}: {} {fate}", before.name)).size(15.0));
            }
        }
    });
}
