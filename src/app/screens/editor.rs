//! Sets up any position. The mouse puts figures down at once; a gamepad goes to the board for that.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::clipboard::copy_position;
use super::context::{Context, add_screen};
use super::game_setup::GameSetup;
use crate::app::board::move_input::MoveInput;

use crate::app::board::move_input::cursor::Cursor;
use crate::app::board::scene::Mark;
use crate::app::board::{CameraRig, Markers, Marking};
use crate::app::game::{ActiveGame, Advise, GameCommand, Opening};
use crate::app::input::{Mouse, Press};
use crate::app::platform::clipboard::Clipboard;
use crate::app::state::{Action, Navigation, Notices, Phase, Progress, Screen};
use crate::app::ui::{Gui, emblem, focus, frames, text, widgets};
use crate::learn::Draft;
use crate::record::Record;
use crate::rules::describe::Place;
use crate::rules::{AnyPosition, Color, Spec, Square};

pub(super) fn plugin(app: &mut App) {
    let is_open = |navigation: Res<Navigation>| navigation.has(Screen::Editor);
    app.init_resource::<Editor>()
        .add_systems(Update, (edit.in_set(Phase::Decide), mark.in_set(Marking)).run_if(is_open));
    app.add_systems(OnExit(Screen::Editor), |mut input: ResMut<MoveInput>| input.lifted = None);
    add_screen(app, Screen::Editor, draw);
    add_screen(app, Screen::Placing, draw);
}

#[derive(Resource)]
pub struct Editor {
    draft: Draft,
    color: Color,
    /// Which figure of the palette is put down.
    figure: usize,
    cursor: Cursor,
    /// Where the mouse went down, and whether it has left that square since.
    grab: Option<(Square, bool)>,
    shows_counters: bool,
}

impl Default for Editor {
    fn default() -> Editor {
        Editor::of(&Spec::default(), &AnyPosition::start(&Spec::default()))
    }
}

impl Editor {
    pub fn of(spec: &Spec, position: &AnyPosition) -> Editor {
        Editor {
            draft: Draft::of(spec, position),
            color: Color::White,
            figure: 0,
            cursor: Cursor::on(Square::at(4, 3)),
            grab: None,
            shows_counters: false,
        }
    }

    /// Goes so many figures along the palette, which stays in range when the side changes.
    fn turn_palette(&mut self, steps: i32) {
        self.figure = widgets::stepped(self.figure, steps, self.draft.palette(self.color).len());
    }

    /// A click puts a figure down, a right click takes one away, and a drag moves what is there.
    fn point(&mut self, input: &mut MoveInput, mouse: &Mouse, game: &ActiveGame) {
        let hovered = input.hovered.and_then(Place::square);
        if let Some(square) =
            hovered.filter(|_| mouse.pressed || mouse.right_clicked || self.grab.is_some())
        {
            self.cursor = Cursor::on(square);
        }
        if mouse.pressed {
            self.grab = hovered.map(|square| (square, false));
        }
        if let Some((from, has_left)) = &mut self.grab {
            *has_left |= hovered != Some(*from);
            let is_lifted = *has_left && !game.layout().piles(Place::Square(*from)).is_empty();
            input.lifted = is_lifted.then_some((*from).into());
        }
        match (self.grab.take_if(|_| mouse.released), hovered) {
            (Some((_, false)), _) => self.touch(true),
            (Some((from, true)), Some(to)) => self.draft.shift(from, to),
            (None, Some(_)) if mouse.right_clicked => self.touch(false),
            _ => {}
        }
        if self.grab.is_none() && input.lifted.take().is_some() {
            input.cancel();
        }
    }

    fn touch(&mut self, put: bool) {
        match self.cursor.place.square() {
            Some(square) if put => self.draft.put(square, self.color, self.figure),
            Some(square) => self.draft.remove(square),
            None => {}
        }
    }
}

fn edit(
    (mut editor, mut press, game): (ResMut<Editor>, ResMut<Press>, Res<ActiveGame>),
    mut commands: MessageWriter<GameCommand>,
    (mut input, mouse, navigation, rig): (
        ResMut<MoveInput>,
        Res<Mouse>,
        Res<Navigation>,
        Res<CameraRig>,
    ),
) {
    editor.point(&mut input, &mouse, &game);
    let is_ours = |action: Action| !matches!(action, Action::Back | Action::Copy);
    if let Some((action, _)) =
        press.0.take_if(|(action, _)| navigation.top() == Screen::Placing && is_ours(*action))
    {
        match action {
            Action::Confirm | Action::Undo => editor.touch(action == Action::Confirm),
            Action::Previous | Action::Next => {
                editor.turn_palette(if action == Action::Next { 1 } else { -1 })
            }
            Action::Inspect => editor.color = !editor.color,
            _ => {
                if let Some(step) = action.direction() {
                    editor.cursor.step(step, rig.quarter());
                }
            }
        }
    }
    editor.turn_palette(0);
    let figures = editor.draft.figures();
    if figures != *game.layout() {
        commands.write(GameCommand::LayOut(figures));
    }
}

fn mark(editor: Res<Editor>, mut markers: ResMut<Markers>) {
    markers.shown.push((editor.cursor.place, Mark::Cursor));
}

fn draw(
    mut gui: Gui,
    (mut editor, mut cx): (ResMut<Editor>, Context),
    (setup, progress): (Res<GameSetup>, Res<Progress>),
    (mut clipboard, mut notices, mut press): (
        MessageWriter<Clipboard>,
        ResMut<Notices>,
        ResMut<Press>,
    ),
) {
    let by_key = press.take(Action::Copy).map(|_| 2);
    let ctx = gui.ctx();
    // Under the board, only a narrow panel leaves it room to be touched.
    let is_under = frames::is_tall(&ctx) && frames::is_touchscreen(&ctx);
    frames::panel(&ctx, frames::NARROW + if is_under { 0.0 } else { 90.0 }, |ui| {
        text::heading(ui, "Set up");
        let position = editor.draft.position();
        frames::above_footer(ui, 26.0 + 2.0 * widgets::row_height(&ctx), |ui| {
            if widgets::button(ui, "Go to the board") && cx.navigation.top() == Screen::Editor {
                cx.navigation.push(Screen::Placing);
            }
            figures(ui, &mut editor);
            fields(ui, &mut editor);
        });
        match position {
            Err(error) => {
                let rect = widgets::line(ui, 66.0);
                let mut inside = ui.new_child(bevy_egui::egui::UiBuilder::new().max_rect(rect));
                frames::scroll(&mut inside, "fault", |ui| {
                    text::warning(ui, &format!("Not a position: {error}."))
                });
            }
            Ok(position) => {
                widgets::line(ui, 20.0);
                let record = Record::new(editor.draft.spec().clone(), position);
                match widgets::row(ui, &[("Play", 0), ("Analyse", 1), ("Copy", 2)]).or(by_key) {
                    Some(0) => setup.begin(setup.seated(record, &progress), &mut cx),
                    Some(1) => {
                        cx.open(Opening::Replay(record, None));
                        cx.advise(Advise::Analyse(true));
                    }
                    Some(_) => {
                        copy_position(&record, Record::ROOT, &mut clipboard, &mut notices);
                    }
                    None => {}
                }
            }
        }
        match widgets::row(ui, &[("Back", 0), ("Clear", 1), ("Reset", 2)]) {
            Some(0) => cx.navigation.back(),
            Some(1) => editor.draft.clear(),
            Some(_) => editor.draft.reset(),
            None => {}
        }
    });
}

fn figures(ui: &mut Ui, editor: &mut Editor) {
    const COLUMNS: usize = 6;
    widgets::one_of(ui, "Side", &mut editor.color, &Color::ALL, Color::to_string);
    let palette = editor.draft.palette(editor.color);
    for (row, figures) in palette.chunks(COLUMNS).enumerate() {
        for (column, (figure, rect)) in
            figures.iter().zip(widgets::control_cells(ui, COLUMNS, 48.0)).enumerate()
        {
            let index = row * COLUMNS + column;
            widgets::ground(ui, rect, (editor.figure == index).into());
            emblem(
                ui,
                bevy_egui::egui::Rect::from_center_size(rect.center(), [38.0; 2].into()),
                figure.shape,
                figure.owner,
            );
            if focus::control(ui, rect, &figure.to_string(), false).chosen {
                editor.figure = index;
            }
        }
    }
    text::note(ui, &palette.get(editor.figure).map(ToString::to_string).unwrap_or_default());
}

/// The state of the figure under the cursor, and then the position's own.
fn fields(ui: &mut Ui, editor: &mut Editor) {
    for square in editor.cursor.place.square().into_iter().map(Some).chain([None]) {
        for (index, field) in editor.draft.fields(square).into_iter().enumerate() {
            if field.is_counter && !editor.shows_counters {
                continue;
            }
            let (steps, _) = widgets::stepper(ui, &field.label, &field.value);
            if steps != 0 {
                editor.draft.adjust(square, index, steps);
            }
        }
    }
    let state = if editor.shows_counters { "Hide" } else { "Show" };
    editor.shows_counters ^= widgets::stepper(ui, "Counters", state).0 != 0;
}
