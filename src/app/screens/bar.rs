//! The bar that names the buttons that work now, for the device last used.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, vec2};

use super::viewer::Stir;
use crate::app::board::move_input::MoveInput;
use crate::app::game::{ActiveGame, Gate};
use crate::app::input::{Device, LastDevice};
use crate::app::state::{Action, Binding, Brand, Mode, Navigation, Screen, Settings};
use crate::app::ui::text::{SMALL, plain};
use crate::app::ui::{Gui, Pass, colour, frames, palette};
use crate::rules::describe::Place;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prompts>().add_systems(EguiPrimaryContextPass, draw.in_set(Pass::Overlay));
}

/// What the bar says: a button's name, and what it does.
#[derive(Resource, Default)]
pub struct Prompts(pub Vec<(String, String)>);

/// Names inputs as the device in use has them.
#[derive(SystemParam)]
pub struct Labels<'w, 's> {
    settings: Res<'w, Settings>,
    device: Res<'w, LastDevice>,
    pads: Query<'w, 's, &'static Gamepad>,
}

impl Labels<'_, '_> {
    pub fn brand(&self) -> Brand {
        let in_use =
            if let Device::Pad(pad) = self.device.0 { self.pads.get(pad).ok() } else { None };
        self.settings
            .pad_labels
            .or(in_use.or(self.pads.iter().next()).map(Brand::of))
            .unwrap_or(Brand::Xbox)
    }

    fn of(&self, actions: &[Action]) -> Option<String> {
        let bindings = &self.settings.bindings;
        let label = |&action: &Action| match self.device.0 {
            Device::Pad(_) => bindings.button(action).map(Binding::Button),
            _ => bindings.key(action).map(Binding::Key),
        };
        let labels: Vec<String> =
            actions.iter().filter_map(label).map(|binding| binding.label(self.brand())).collect();
        (!labels.is_empty()).then(|| labels.join(" / "))
    }
}

const SHOULDERS: &[Action] = &[Action::Previous, Action::Next];

fn at_board(input: &MoveInput) -> Vec<(&'static [Action], &'static str)> {
    if input.chooser.selected().is_none() {
        return vec![
            (&[Action::Confirm], "Select"),
            (SHOULDERS, "Pieces"),
            (&[Action::Inspect], "Inspect"),
            (&[Action::Undo], "Undo"),
            (&[Action::Menu], "Menu"),
            (&[Action::Rules], "Rules"),
            (&[Action::TopView], "From above"),
        ];
    }
    let cursor = input.cursor();
    let target = input
        .chooser
        .targets()
        .into_iter()
        .find(|&(square, _)| Place::Square(square) == cursor.place);
    let confirm = if cursor.offer.is_some() {
        "Choose"
    } else {
        target.map_or("Select", |(_, intent)| intent.name())
    };
    vec![
        (&[Action::Confirm], confirm),
        (SHOULDERS, "Targets and options"),
        (&[Action::Back], "Step back"),
    ]
}

fn prompts(
    labels: &Labels,
    navigation: &Navigation,
    input: &MoveInput,
    game: &ActiveGame,
) -> Vec<(String, String)> {
    let busy = input.chooser.selected().is_some();
    if labels.device.0 == Device::Mouse && navigation.has(Screen::Editor) {
        return [("Click", "Put down"), ("Drag", "Move"), ("Right click", "Take away")]
            .map(|(input, meaning)| (input.to_owned(), meaning.to_owned()))
            .into();
    }
    if labels.device.0 == Device::Mouse && navigation.top() == Screen::Drawing {
        return [("Drag", "Arrow"), ("Click", "Circle")]
            .map(|(input, meaning)| (input.to_owned(), meaning.to_owned()))
            .into();
    }
    if labels.device.0 == Device::Mouse {
        let all = [("Right click", "Step back"), ("Right drag", "Orbit"), ("Wheel", "Zoom")];
        let shown = all.iter().skip(usize::from(!busy)).filter(|_| navigation.at_board());
        return shown.map(|&(input, meaning)| (input.to_owned(), meaning.to_owned())).collect();
    }
    let actions: Vec<(&[Action], &str)> = match navigation.top() {
        Screen::Rebind => Vec::new(),
        Screen::Title => vec![(&[Action::Confirm], "Choose")],
        Screen::NewGame => vec![
            (&[Action::Confirm], "Choose"),
            (&[Action::Menu], "Start"),
            (SHOULDERS, "Game"),
            (&[Action::Inspect], "Who plays"),
            (&[Action::Back], "Back"),
        ],
        Screen::History => {
            vec![(&[Action::Left, Action::Right], "Step"), (&[Action::Back], "Back")]
        }
        Screen::Drawing => vec![
            (&[Action::Confirm], "From here, to here"),
            (SHOULDERS, "Colour"),
            (&[Action::Undo], "Clear"),
            (&[Action::Back], "Back"),
        ],
        Screen::Retry if busy => at_board(input),
        Screen::Retry if !game.is_over() => vec![
            (&[Action::Confirm], "Select"),
            (SHOULDERS, "Pieces"),
            (&[Action::Inspect], "Inspect"),
            (&[Action::Back], "Back"),
        ],
        Screen::Placing => vec![
            (&[Action::Confirm], "Put down"),
            (&[Action::Undo], "Take away"),
            (SHOULDERS, "Figure"),
            (&[Action::Inspect], "Side"),
            (&[Action::Back], "Back"),
        ],
        Screen::Board if game.gate() == Gate::Finished || game.offer().is_some() => {
            vec![(&[Action::Confirm], "Choose"), (&[Action::Back], "Back")]
        }
        Screen::Board if game.mode() == Mode::Task && !busy => vec![
            (&[Action::Confirm], "Select"),
            (SHOULDERS, "Pieces"),
            (&[Action::Inspect], "Inspect"),
            (&[Action::Menu], "Hint and more"),
            (&[Action::Back], "Back"),
        ],
        Screen::Board if game.is_over() => vec![
            (&[Action::Confirm], "Choose"),
            (&[Action::Undo], "Undo"),
            (&[Action::Menu], "Menu"),
        ],
        Screen::Board => at_board(input),
        Screen::Viewer if busy => at_board(input),
        Screen::Viewer => vec![
            (&[Action::Confirm], "Choose"),
            (SHOULDERS, "Step"),
            (&[Action::Inspect], "Play or pause"),
            (&[Action::Undo], "Export"),
            (&[Action::Menu], "More"),
            (&[Action::Back], "Back"),
        ],
        _ => vec![(&[Action::Confirm], "Choose"), (&[Action::Back], "Back")],
    };
    actions
        .into_iter()
        .filter_map(|(actions, meaning)| Some((labels.of(actions)?, meaning.to_owned())))
        .collect()
}

fn draw(
    mut gui: Gui,
    labels: Labels,
    (mut shown, stir): (ResMut<Prompts>, Res<Stir>),
    (navigation, input, game): (Res<Navigation>, Res<MoveInput>, Res<ActiveGame>),
) {
    let ctx = gui.ctx();
    shown.0 = prompts(&labels, &navigation, &input, &game);
    let is_by_finger = frames::is_touchscreen(&ctx) && labels.device.0 == Device::Mouse;
    if is_by_finger || stir.is_film && navigation.top() == Screen::Viewer {
        shown.0.clear();
    }
    let (free, colours) = (frames::free_rect(&ctx), palette(&ctx));
    let painter = ctx.layer_painter(egui::LayerId::background());
    let mut at = free.left_bottom() + vec2(10.0, -frames::BAR / 2.0 + 1.0);
    for (input, meaning) in &shown.0 {
        let text = |text: &str| {
            painter.layout_no_wrap(text.to_owned(), plain(SMALL), colour(colours.text))
        };
        let (input, meaning) = (text(input), text(meaning));
        let chip = Align2::LEFT_CENTER.anchor_size(at, input.size() + vec2(14.0, 2.0));
        at.x = chip.right() + meaning.size().x + 22.0;
        if at.x > free.right() + 10.0 {
            break;
        }
        painter.rect_filled(chip.with_max_x(at.x - 8.0), 11.0, colour(colours.background));
        painter.rect(
            chip,
            11.0,
            colour(colours.raised),
            (1.0, colour(colours.line)),
            egui::StrokeKind::Inside,
        );
        painter.galley(chip.min + vec2(7.0, 1.0), input, colour(colours.text));
        painter.galley(chip.right_top() + vec2(6.0, 1.0), meaning, colour(colours.text));
    }
}
