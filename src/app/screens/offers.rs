//! The chooser's named answers, shown at the piece.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, vec2};

use super::projection::ScreenProjection;
use crate::app::board::move_input::MoveInput;
use crate::app::board::move_input::cursor::home;
use crate::app::game::{ActiveGame, Seats};
use crate::app::input::{Device, LastDevice};
use crate::app::state::Navigation;
use crate::app::ui::{Gui, Pass, colour, frames, palette, widgets};
use crate::rules::describe::Place;

const ROW: f32 = 34.0;
const GAP: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OfferButtons>()
        .add_systems(EguiPrimaryContextPass, draw.in_set(Pass::Overlay));
}

/// Where each offer's button is.
#[derive(Resource, Default)]
pub struct OfferButtons(pub Vec<Rect>);

/// The place near `piece` for a card of this size that hides least of what must stay clickable.
fn place_card(piece: Rect, size: egui::Vec2, keep_clear: &[Rect], within: Rect) -> Rect {
    let around = (-14..=14).flat_map(|x| (-12..=12).map(move |y| vec2(x as f32, y as f32) * 30.0));
    let candidates = around.map(|offset| {
        let rect = Rect::from_center_size(piece.center() + offset, size);
        Rect::from_min_size(rect.min.min(within.max - size).max(within.min), size)
    });
    let cost = |rect: &Rect| {
        let hidden = |other: &Rect| {
            Some(rect.intersect(*other))
                .filter(Rect::is_positive)
                .map_or(0.0, |shared| shared.area())
        };
        keep_clear.iter().chain([&piece]).map(hidden).sum::<f32>()
            + rect.distance_to_pos(piece.center())
            + 0.2 * rect.center().distance(piece.center())
    };
    candidates.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(piece)
}

fn draw(
    mut gui: Gui,
    projection: ScreenProjection,
    (mut input, mut buttons): (ResMut<MoveInput>, ResMut<OfferButtons>),
    (game, navigation, seats, device): (
        Res<ActiveGame>,
        Res<Navigation>,
        Res<Seats>,
        Res<LastDevice>,
    ),
) {
    buttons.0.clear();
    input.hovered_offer = None;
    let offers = input.chooser.offers();
    let Some(place) = home(&input.chooser)
        .filter(|_| !offers.is_empty() && navigation.at_board() && !input.is_dragging())
    else {
        return;
    };
    let ctx = gui.ctx();
    let question = input.chooser.question().unwrap_or_default();
    let width_of = |text: &str, size| {
        ctx.fonts_mut(|fonts| {
            fonts.layout_no_wrap(text.to_owned(), FontId::proportional(size), default()).size().x
        })
    };
    let widest = offers
        .iter()
        .map(|offer| width_of(offer.name(), 18.0) + 54.0)
        .fold(width_of(&question, 15.0), f32::max)
        .min(380.0);
    let free = frames::stage_rect(&ctx);
    let heading = if question.is_empty() { 0.0 } else { 22.0 };
    let row = ((free.height() - 60.0) / offers.len() as f32 - GAP).clamp(12.0, ROW);
    let inner = vec2(widest, heading + offers.len() as f32 * (row + GAP) - GAP);

    let mut keep_clear: Vec<Rect> = input
        .chooser
        .targets()
        .iter()
        .map(|&(square, _)| projection.cover(&ctx, Place::Square(square), 0.0))
        .collect();
    keep_clear.extend(input.chooser.selected().map(|from| projection.cover(&ctx, from, 1.2)));
    let card =
        place_card(projection.cover(&ctx, place, 1.3), inner + vec2(22.0, 16.0), &keep_clear, free);

    let mut chosen = None;
    frames::card(&ctx, "offers", card.min, Align2::LEFT_TOP, true, |ui| {
        let (area, _) = ui.allocate_exact_size(inner, Sense::hover());
        widgets::write(
            ui,
            area,
            Align2::LEFT_TOP,
            &question,
            15.0,
            colour(palette(&ctx).faint_text),
        );
        for (i, offer) in offers.iter().enumerate() {
            let rect = Rect::from_min_size(
                area.min + vec2(0.0, heading + i as f32 * (row + GAP)),
                vec2(widest, row),
            );
            let figure = offer.figure().or_else(|| game.layout().from(offer.spot()?).first());
            let response = ui.interact(rect, egui::Id::new(("offer", i)), Sense::CLICK);
            widgets::entry_face(
                ui,
                rect,
                offer.name(),
                "",
                figure.map(|figure| (figure.shape, figure.owner)),
                input.cursor().offer == Some(i),
            );
            if response.hovered() && device.0 == Device::Mouse {
                input.hovered_offer = Some(i);
            }
            chosen = chosen.or(response.clicked().then_some(offer));
            buttons.0.push(rect);
        }
    });
    if let Some(offer) = chosen.filter(|_| seats.may_move(Device::Mouse, &game)) {
        input.accept(offer);
        ctx.request_repaint();
    }
}
