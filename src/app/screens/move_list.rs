//! The list of moves, with comments and variations in a replay.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, vec2};

use super::inspector::Inspector;
use crate::app::game::{ActiveGame, MERITS, Turn, line_of_turns};
use crate::app::state::{Mode, Phase, Settings};
use crate::app::ui::text::{SMALL, plain};
use crate::app::ui::{colour, emblem, frames, palette, text, widgets};
use crate::learn::phrase::Letters;
use crate::record::{NodeId, Record, glyph_sign, label};
use crate::rules::Color;

const ROW: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveList>().add_systems(
        Update,
        refresh
            .in_set(Phase::Scene)
            .run_if(resource_changed::<ActiveGame>.or_else(resource_changed::<Settings>)),
    );
}

enum Row {
    /// White's turn and Black's, as numbers in the line.
    Pair([Option<usize>; 2]),
    /// A turn whose text needs the whole width.
    Long(usize),
    Comment(NodeId),
    Variation(Turn),
}

/// The line that the cursor is on.
#[derive(Resource, Default)]
pub struct MoveList {
    pub turns: Vec<Turn>,
    /// How many of the turns lie behind the cursor.
    pub done: usize,
    rows: Vec<Row>,
    is_scrolled_to_cursor: bool,
    /// Those in which the turns are written.
    pub letters: Letters,
}

fn refresh(mut list: ResMut<MoveList>, game: Res<ActiveGame>, settings: Res<Settings>) {
    (list.is_scrolled_to_cursor, list.letters) = (false, settings.letters);
    let record = game.record();
    list.turns = line_of_turns(record, game.cursor(), settings.letters);
    let behind: HashSet<NodeId> = record.path(game.cursor()).into_iter().collect();
    list.done =
        list.turns.iter().rposition(|turn| behind.contains(&turn.node)).map_or(0, |last| last + 1);
    list.rows = rows(record, &list.turns, game.mode() == Mode::Replay, settings.letters);
}

fn rows(record: &Record, turns: &[Turn], annotated: bool, letters: Letters) -> Vec<Row> {
    let mut rows = Vec::new();
    for (i, turn) in turns.iter().enumerate() {
        match (rows.last_mut(), turn.color) {
            _ if turn.text.chars().count() > 7 => rows.push(Row::Long(i)),
            (Some(Row::Pair([_, black @ None])), Color::Black) => *black = Some(i),
            (_, color) => rows.push(Row::Pair(color.fold([Some(i), None], [None, Some(i)]))),
        }
        if annotated {
            rows.extend(
                (!record.commentary(turn.node, 1).is_empty()).then_some(Row::Comment(turn.node)),
            );
            let others = record.children(turn.from).iter().filter(|&&child| child != turn.first);
            rows.extend(
                others
                    .filter_map(|&child| Turn::starting_with(record, child, letters))
                    .map(Row::Variation),
            );
        }
    }
    rows
}

impl MoveList {
    /// Fills the panel down to a footer with the list and the inspector under it, which says the
    /// sentence of a move that is pointed at. Gives the node that was clicked.
    pub fn show_with(
        &mut self,
        inspector: &mut Inspector,
        ui: &mut Ui,
        game: &ActiveGame,
        footer: f32,
    ) -> Option<NodeId> {
        let (rect, row) = (
            widgets::line(ui, (ui.available_height() - footer).max(1.0)),
            frames::touchable(ui.ctx(), ROW),
        );
        let (list, rest) = match frames::is_short(ui.ctx()) {
            true => rect.split_left_right_at_fraction(0.54),
            false => rect.split_top_bottom_at_y(
                rect.top() + ((rect.height() - 150.0) / row).floor().max(1.0) * row,
            ),
        };
        if inspector.needs_room() || rect.height() < 2.0 * ROW {
            self.is_scrolled_to_cursor = false;
            inspector.show(ui, rect);
            return None;
        }
        let touch = self.show(ui, game, list);
        if let Some(sentence) = touch.and_then(|(node, _)| game.sentence(node)) {
            inspector.quote(sentence);
        }
        let (edge, inset) = match frames::is_short(ui.ctx()) {
            true => (rest.left_bottom(), 10.0),
            false => (rest.right_top(), 4.0),
        };
        ui.painter().line_segment([rest.left_top(), edge], (1.0, colour(palette(ui.ctx()).line)));
        inspector.show(ui, rest.shrink(4.0).with_min_x(rest.left() + inset));
        touch.filter(|&(_, is_clicked)| is_clicked).map(|(node, _)| node)
    }

    /// Gives the node that is pointed at, and whether it was clicked.
    pub fn show(&mut self, ui: &mut Ui, game: &ActiveGame, rect: Rect) -> Option<(NodeId, bool)> {
        let (mut ui, height) = (frames::within(ui, rect), frames::touchable(ui.ctx(), ROW));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = egui::ScrollArea::vertical()
            .id_salt("moves")
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        if !std::mem::replace(&mut self.is_scrolled_to_cursor, true) {
            let current = self.done.checked_sub(1);
            let is_current = |row: &Row| match row {
                Row::Pair(turns) => current.is_some() && turns.contains(&current),
                Row::Long(turn) => Some(*turn) == current,
                _ => false,
            };
            let row = self.rows.iter().position(is_current).unwrap_or(0);
            let furthest = (self.rows.len() as f32 * height - rect.height()).max(0.0);
            area = area.vertical_scroll_offset(
                ((row as f32 - (rect.height() / height / 2.0).floor()) * height)
                    .clamp(0.0, furthest),
            );
        }
        let mut clicked = None;
        area.show_rows(&mut ui, height, self.rows.len(), |ui, range| {
            for row in &self.rows[range] {
                let rect = widgets::line(ui, height);
                clicked = clicked.or(self.row(ui, rect, row, game));
            }
        });
        clicked
    }

    fn row(&self, ui: &Ui, rect: Rect, row: &Row, game: &ActiveGame) -> Option<(NodeId, bool)> {
        let faint = colour(palette(ui.ctx()).faint_text);
        let (margin, body) = rect.split_left_right_at_x(rect.left() + 36.0);
        let number = |turn: &Turn| {
            text::write(
                ui,
                margin,
                Align2::LEFT_CENTER,
                &turn.number.to_string(),
                plain(SMALL),
                faint,
            )
        };
        match *row {
            Row::Pair(pair) => {
                let (left, right) = body.split_left_right_at_fraction(0.5);
                if let Some(&i) = pair.iter().flatten().next() {
                    number(&self.turns[i]);
                }
                let halves = pair.into_iter().zip([left, right]);
                halves
                    .filter_map(|(i, half)| {
                        self.cell(ui, half, &self.turns[i?], i? < self.done, game)
                    })
                    .reduce(|first, _| first)
            }
            Row::Long(i) => {
                number(&self.turns[i]);
                self.cell(ui, body, &self.turns[i], i < self.done, game)
            }
            Row::Comment(node) => {
                text::write(
                    ui,
                    body,
                    Align2::LEFT_CENTER,
                    &label(&game.record().commentary(node, 80), 80),
                    plain(SMALL),
                    faint,
                );
                None
            }
            Row::Variation(ref turn) => {
                text::write(ui, body, Align2::LEFT_CENTER, "or", plain(SMALL), faint);
                self.cell(ui, body.with_min_x(body.left() + 22.0), turn, false, game)
            }
        }
    }

    fn cell(
        &self,
        ui: &Ui,
        rect: Rect,
        turn: &Turn,
        played: bool,
        game: &ActiveGame,
    ) -> Option<(NodeId, bool)> {
        let colours = palette(ui.ctx());
        let is_current = turn.node == game.cursor();
        let response = ui.interact(rect, ui.id().with(turn.node), Sense::CLICK);
        if is_current || response.hovered() {
            ui.painter().rect_filled(
                rect.shrink(1.0),
                4.0,
                colour(if is_current { colours.hovered } else { colours.raised }),
            );
        }
        if let Some(shape) = turn.shape {
            emblem(
                ui,
                Rect::from_center_size(rect.left_center() + vec2(13.0, 0.0), vec2(24.0, 24.0)),
                shape,
                Some(turn.color),
            );
        }
        let glyphs = game
            .record()
            .node(turn.node)
            .glyphs
            .iter()
            .filter(|&glyph| MERITS.contains(glyph))
            .filter_map(|&glyph| glyph_sign(glyph))
            .take(2);
        let text = glyphs.fold(turn.text.clone(), |text, glyph| text + glyph);
        text::write(
            ui,
            rect.with_min_x(rect.left() + 27.0),
            Align2::LEFT_CENTER,
            &text,
            plain(SMALL),
            colour(if played { colours.text } else { colours.faint_text }),
        );
        response.hovered().then_some((turn.node, response.clicked()))
    }
}
