//! The one place in the panel that speaks about the board: the chooser's question, a refusal, what
//! the marks mean, what stands under the pointer, or the last move. So none of them covers
//! another, or any square.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, vec2};

use crate::app::board::move_input::MoveInput;
use crate::app::board::move_input::chooser::Offer;
use crate::app::board::scene::Mark;
use crate::app::board::{Markers, Marking};
use crate::app::game::{ActiveGame, Seats};
use crate::app::input::{Device, LastDevice};
use crate::app::platform::{FramePacing, Touchscreen};
use crate::app::state::{Navigation, Phase};
use crate::app::ui::text::{self, SMALL, bold, plain, write};
use crate::app::ui::widgets::{self, Emblem};
use crate::app::ui::{Pass, colour, emblem, frames, palette, swatch};
use crate::rules::describe::{Figure, Place};

const ROW: f32 = 28.0;
const ANSWER: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspector>()
        .add_systems(Update, compose.after(Marking).in_set(Phase::Scene))
        .add_systems(EguiPrimaryContextPass, answer.in_set(Pass::Overlay));
}

struct Answer {
    offer: Offer,
    emblems: Vec<Emblem>,
    is_chosen: bool,
}

enum Sign {
    Figure(Emblem),
    Mark(Mark),
}

#[derive(Resource, Default)]
pub struct Inspector {
    question: String,
    answers: Vec<Answer>,
    /// The answer that a pad or the keys are on.
    focus: Option<usize>,
    words: String,
    is_warning: bool,
    lines: Vec<(Sign, String)>,
    /// The last move in words, kept until the game changes.
    account: String,
    /// Where each answer's button is.
    pub buttons: Vec<Rect>,
    hovered: Option<usize>,
    clicked: Option<Offer>,
}

/// The figures of a place, top first, under the game's own name for them if it has one.
pub fn listing(game: &ActiveGame, place: Place) -> (Option<&'static str>, Vec<&Figure>) {
    let piles = game.layout().piles(place);
    let name = if let [pile] = piles { game.position().pile_name(pile) } else { None };
    (name, piles.iter().flat_map(|pile| pile.iter().rev()).collect())
}

/// Each kind of mark that is on the board, with what it means there.
fn legend(input: &MoveInput, markers: &Markers) -> Vec<(Sign, String)> {
    let targets =
        input.chooser.targets().into_iter().map(|(_, intent)| (intent.into(), intent.name()));
    let is_selecting = input.chooser.selected().is_some();
    let others =
        markers.shown.iter().rev().filter(|(_, mark)| !is_selecting || *mark == Mark::Obstacle);
    let mut meanings: Vec<(Mark, &str)> = Vec::new();
    for meaning in others.filter_map(|&(_, mark)| Some((mark, mark.meaning()?))).chain(targets) {
        if !meanings.contains(&meaning) {
            meanings.push(meaning);
        }
    }
    meanings.into_iter().map(|(mark, meaning)| (Sign::Mark(mark), meaning.to_owned())).collect()
}

fn compose(
    mut inspector: ResMut<Inspector>,
    (input, game, markers): (Res<MoveInput>, Res<ActiveGame>, Res<Markers>),
    (navigation, device, touchscreen): (Res<Navigation>, Res<LastDevice>, Res<Touchscreen>),
) {
    if game.is_changed() {
        inspector.account = game.account();
    }
    let answer = |offer: Offer| {
        let moving = offer.spot().or(input.part().filter(|_| matches!(offer, Offer::Form(..))));
        let standing = moving.map_or(&[][..], |spot| game.layout().from(spot));
        let figures = offer.figure().map_or(standing, std::slice::from_ref);
        let emblems = figures.iter().map(|figure| (figure.shape, figure.owner)).collect();
        let is_chosen = matches!(offer, Offer::Form(form, _) if Some(form) == input.chooser.form());
        Answer { offer, emblems, is_chosen }
    };
    inspector.answers = input.chooser.offers().into_iter().map(answer).collect();
    inspector.question = input.chooser.question().unwrap_or_default();
    inspector.focus = input.cursor().offer.filter(|_| device.0 != Device::Mouse);
    inspector.buttons.clear();

    let has_cursor = device.0 == Device::Mouse || game.has_cursor(&navigation);
    let is_busy = input.chooser.selected().is_some() || input.inspection.is_some();
    // A finger cannot hover, so what it inspects is named.
    let is_held = touchscreen.0 && input.inspection.is_some();
    let pointed = input
        .pointed_at(device.0)
        .filter(|place| has_cursor && (is_held || !is_busy) && !matches!(place, Place::Tray(_)));
    let (name, figures) = pointed.map(|place| listing(&game, place)).unwrap_or_default();
    // A lone piece of chess needs no introduction.
    let is_telling = is_held
        || figures.len() > 1
        || figures.iter().any(|it| it.role.is_none() || !it.badges.is_empty());
    inspector.is_warning = input.refusal.is_some();
    (inspector.words, inspector.lines) = match &input.refusal {
        Some(refusal) => (format!("{refusal}."), legend(&input, &markers)),
        None if is_busy && !is_held => (String::new(), legend(&input, &markers)),
        None if is_telling => {
            let line = |figure: &Figure| {
                (Sign::Figure((figure.shape, figure.owner)), figure.name_and_state())
            };
            (name.unwrap_or_default().to_owned(), figures.into_iter().map(line).collect())
        }
        None => (inspector.account.clone(), legend(&input, &markers)),
    };
}

impl Inspector {
    /// Whether a move is being entered, or a square has a long list.
    pub fn needs_room(&self) -> bool {
        !self.answers.is_empty() || self.lines.len() > 4
    }

    /// Whether it has more to say than what the last move was.
    pub fn is_busy(&self) -> bool {
        self.needs_room() || self.words != self.account
    }

    /// Says this instead, in this frame.
    pub fn quote(&mut self, words: String) {
        (self.words, self.is_warning, self.lines) = (words, false, Vec::new());
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect) {
        let (mut ui, colours) = (frames::within(ui, rect), palette(ui.ctx()));
        ui.set_clip_rect(rect.expand2(vec2(5.0, 2.0)).intersect(ui.clip_rect()));
        ui.spacing_mut().item_spacing.y = 2.0;
        if !self.answers.is_empty() {
            self.ask(&mut ui);
        }
        if !self.words.is_empty() {
            let ink = if self.is_warning { colours.warning } else { colours.text };
            text::paragraph(&mut ui, &self.words, plain(SMALL), colour(ink));
        }
        for (i, (sign, words)) in self.lines.iter().enumerate() {
            let left = self.lines.len() - i;
            let room = rect.bottom() - ui.cursor().top();
            if room < ROW {
                break;
            }
            if room < 2.0 * ROW && left > 1 && matches!(sign, Sign::Figure(_)) {
                text::note(&mut ui, &format!("and {left} more"));
                break;
            }
            ui.horizontal_top(|ui| {
                let picture = ui.allocate_space(vec2(26.0, 26.0)).1;
                match *sign {
                    Sign::Figure((shape, owner)) => emblem(ui, picture, shape, owner),
                    Sign::Mark(mark) => swatch(ui, picture, mark),
                }
                text::note(ui, words);
            });
        }
    }

    /// Many answers stand in columns.
    fn ask(&mut self, ui: &mut Ui) {
        let (colours, heading) = (palette(ui.ctx()), widgets::line(ui, ROW));
        write(
            ui,
            heading,
            Align2::LEFT_CENTER,
            &self.question,
            bold(SMALL),
            colour(colours.accent),
        );
        let (least, count) = (frames::touchable(ui.ctx(), 26.0) + 4.0, self.answers.len());
        let fit = ((ui.available_height() / least) as usize).max(1);
        let columns = count.div_ceil(fit).min(if frames::is_touchscreen(ui.ctx()) { 6 } else { 2 });
        let rows = count.div_ceil(columns);
        let height = (ui.available_height() / rows as f32).clamp(8.0, ANSWER.max(least)) - 2.0;
        let cells: Vec<Rect> =
            (0..rows).flat_map(|_| widgets::cells(ui, columns, height)).collect();
        for (i, (answer, cell)) in self.answers.iter().zip(cells).enumerate() {
            let rect = cell.shrink2(vec2(0.0, 1.0));
            widgets::entry_face(
                ui,
                rect,
                answer.offer.name(),
                "",
                &answer.emblems,
                answer.is_chosen,
            );
            if self.focus == Some(i) {
                ui.painter().rect_stroke(
                    rect,
                    8.0,
                    (3.0, colour(colours.text)),
                    egui::StrokeKind::Outside,
                );
            }
            let response = ui.interact(rect, egui::Id::new(("answer", i)), Sense::CLICK);
            self.hovered = self.hovered.or(response.hovered().then_some(i));
            if response.clicked() {
                self.clicked = Some(answer.offer.clone());
            }
            self.buttons.push(rect);
        }
    }
}

fn answer(
    (mut inspector, mut input): (ResMut<Inspector>, ResMut<MoveInput>),
    (game, seats, device): (Res<ActiveGame>, Res<Seats>, Res<LastDevice>),
    mut pacing: ResMut<FramePacing>,
) {
    let hovered = inspector.hovered.take().filter(|_| device.0 == Device::Mouse);
    if std::mem::replace(&mut input.hovered_offer, hovered) != hovered {
        pacing.stay_awake();
    }
    if let Some(offer) = inspector.clicked.take().filter(|_| seats.may_move(Device::Mouse, &game)) {
        input.accept(&offer);
        pacing.stay_awake();
    }
}
