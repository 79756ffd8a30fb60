//! The rules of the game on the table, and a card for each of its figures.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, RichText, Stroke, Ui, vec2};

use super::context::{add_screen, edit};
use super::players::clock_face;
use crate::app::board::move_input::MoveInput;
use crate::app::board::scene::Style;
use crate::app::game::ActiveGame;
use crate::app::platform::FramePacing;
use crate::app::state::{Navigation, Screen, Settings};
use crate::app::ui::{Gui, colour, emblem, frames, palette, text, widgets};
use crate::art::flat::Theme;
use crate::learn::{Block, Card, Reach, card_of, cards, rules_text};
use crate::rules::{Bitboard, Square};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Open>().add_systems(OnEnter(Screen::Rules), look_up);
    add_screen(app, Screen::Rules, draw);
}

#[derive(Resource, Default)]
struct Open {
    text: Vec<Block>,
    cards: Vec<Card>,
    card: usize,
    on_cards: bool,
}

/// A piece that is selected or inspected has its card on top.
fn look_up(mut open: ResMut<Open>, game: Res<ActiveGame>, input: Res<MoveInput>) {
    let spec = game.record().spec();
    let place = input.chooser.selected().or(input.inspection.as_ref().map(|shown| shown.place));
    let own =
        place.and_then(|place| place.square()).map(|square| card_of(spec, game.position(), square));
    let mut all = own.unwrap_or_default();
    let on_cards = !all.is_empty();
    all.extend(cards(spec));
    *open = Open { text: rules_text(spec), cards: all, card: 0, on_cards };
}

fn draw(
    mut gui: Gui,
    (mut navigation, mut settings, mut open): (ResMut<Navigation>, ResMut<Settings>, ResMut<Open>),
    (game, style, pacing): (Res<ActiveGame>, Res<Style>, Res<FramePacing>),
) {
    let (ctx, spec, open) = (gui.ctx(), game.record().spec(), &mut *open);
    frames::menu(&ctx, frames::WIDE + 80.0, spec.game().name, |ui| {
        if let Some(left) = game.live().and_then(|session| session.until_flag(pacing.now)) {
            text::warning(
                ui,
                &format!("{}'s clock is running: {}", game.position().turn(), clock_face(left)),
            );
        }
        widgets::one_of(ui, "Show", &mut open.on_cards, &[false, true], |&on| {
            if on { "How each figure moves" } else { "The rules" }.into()
        });
        edit(&mut settings, |it| widgets::toggle(ui, "Threats and previews", &mut it.threats));
        if widgets::button(ui, "Back") {
            navigation.back();
        }
        if let Some(card) = open.cards.get(open.card).filter(|_| open.on_cards) {
            let (steps, _) = widgets::stepper(ui, "Figure", &card.title);
            diagram(ui, card, style.theme);
            text::note(
                ui,
                format!(
                    "{} A dot is a move, a ring a capture, and a dot in a ring both.",
                    card.note
                )
                .trim(),
            );
            open.card = widgets::stepped(open.card, steps, open.cards.len());
            return;
        }
        for block in &open.text {
            match block {
                Block::Heading(text) => drop(
                    ui.label(
                        RichText::new(text)
                            .font(crate::app::ui::text::bold(22.0))
                            .color(colour(palette(&ctx).accent)),
                    ),
                ),
                Block::Paragraph(text) => widgets::passage(ui, RichText::new(text)),
                Block::Item(text) => widgets::passage(ui, RichText::new(format!("•  {text}"))),
            }
        }
    });
}

fn diagram(ui: &mut Ui, card: &Card, theme: &Theme) {
    let side = ui.available_width().min(384.0);
    let board = Rect::from_center_size(widgets::line(ui, side).center(), vec2(side, side));
    let size = side / 8.0;
    let cell = |square: Square| {
        Rect::from_min_size(
            board.min + vec2(square.file().into(), (7 - square.rank()).into()) * size,
            vec2(size, size),
        )
    };
    for square in Square::all() {
        let wood =
            if Bitboard::LIGHT.has(square) { &theme.light_square } else { &theme.dark_square };
        ui.painter().rect_filled(cell(square), 0.0, colour(wood.base));
    }
    let ink = colour(theme.panel.background);
    for &square in &card.hurdles {
        emblem(ui, cell(square).shrink(size * 0.14), "pawn", None);
    }
    for &(square, ref reach) in &card.reach {
        if !matches!(reach, Reach::Capture) {
            ui.painter().circle_filled(cell(square).center(), size * 0.14, ink);
        }
        if !matches!(reach, Reach::Move) {
            ui.painter().circle_stroke(cell(square).center(), size * 0.3, Stroke::new(3.0, ink));
        }
    }
    for (height, figure) in card.pile.iter().enumerate() {
        let shift = if card.pile.len() > 1 {
            vec2(1.0, -1.0) * size * (0.3 * height as f32 - 0.15)
        } else {
            vec2(0.0, 0.0)
        };
        emblem(
            ui,
            cell(card.at)
                .shrink(if card.pile.len() > 1 { size * 0.12 } else { 1.0 })
                .translate(shift),
            figure.shape,
            figure.owner,
        );
    }
}
