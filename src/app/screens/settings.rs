//! The settings screen.

use bevy::prelude::*;

use bevy_egui::egui::Ui;

use super::context::{add_screen, edit};
use crate::app::board::scene::Style;
use crate::app::platform::{ABILITIES, FullScreen};
use crate::app::state::{Brand, Navigation, Quality, Screen, Settings};
use crate::app::ui::{Gui, focus, frames, text, widgets};
use crate::art::flat::themes;
use crate::learn::phrase::Letters;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Settings, draw);

    if ABILITIES.starts_full_screen {
        app.add_systems(Update, follow_setting.run_if(resource_changed::<Settings>));
    }
}

fn follow_setting(settings: Res<Settings>, mut full_screen: ResMut<FullScreen>) {
    full_screen.set_if_neq(FullScreen(settings.full_screen));
}

fn percent(value: u16) -> String {
    if value == 0 { "Off".into() } else { format!("{value}%") }
}

fn draw(
    mut gui: Gui,
    mut settings: ResMut<Settings>,
    mut navigation: ResMut<Navigation>,
    (style, mut full_screen): (Res<Style>, ResMut<FullScreen>),
) {
    let ctx = gui.ctx();
    frames::panel(&ctx, frames::WIDE, |ui| {
        text::heading(ui, "Settings");
        let mut help = "";
        // A finger points at nothing, so there is no help to make room for.
        let room = if frames::is_touchscreen(&ctx) { 0.0 } else { 76.0 };
        frames::above_footer(ui, room + 6.0 + widgets::row_height(&ctx), |ui| {
            let mut is_full = full_screen.0;
            help = edit(&mut settings, |settings| {
                let help = choices(ui, settings, &mut is_full, &style);
                // Where it cannot be kept, it is each tab's own.
                if ABILITIES.starts_full_screen && is_full != full_screen.0 {
                    settings.full_screen = is_full;
                }
                help
            });
            full_screen.set_if_neq(FullScreen(is_full));
        });
        let rect = widgets::line(ui, room);
        if room > 0.0 {
            text::note(&mut frames::within(ui, rect), help);
        }
        let row = widgets::control_line(ui, widgets::HEIGHT);
        let buttons = [
            ("Back", 0.0..0.25, None),
            ("Keys and buttons", 0.26..0.72, Some(Screen::Controls)),
            ("Backup", 0.73..1.0, Some(Screen::Backup)),
        ];
        for (label, share, screen) in buttons {
            let [left, right] = [share.start, share.end].map(|it| row.left() + it * row.width());
            if widgets::button_at(
                ui,
                row.with_min_x(left).with_max_x(right),
                label,
                widgets::Stress::Plain,
            ) {
                match screen {
                    Some(screen) => navigation.push(screen),
                    None => navigation.back(),
                }
            }
        }
    });
}

/// Gives what the setting that is pointed at does.
fn choices(
    ui: &mut Ui,
    settings: &mut Settings,
    full_screen: &mut bool,
    style: &Style,
) -> &'static str {
    let mut help = "";
    let mut about = |ui: &Ui, words: &'static str| {
        if focus::is_on_last(ui) {
            help = words;
        }
    };
    let ids: Vec<String> = themes().iter().map(|theme| theme.id.clone()).collect();
    let name = settings.theme().name.clone();
    widgets::one_of(ui, "Theme", &mut settings.theme, &ids, |_| name.clone());
    about(ui, "The colours of the set and the panels. High contrast is for weak sight.");
    let qualities: Vec<_> = [None].into_iter().chain(Quality::ALL.map(Some)).collect();
    widgets::one_of(ui, "Quality", &mut settings.quality, &qualities, |quality| match quality {
        Some(quality) => quality.name().to_owned(),
        None => format!("Automatic ({})", style.quality.name()),
    });
    about(
        ui,
        "Low suits a computer with no graphics card. Medium has finer pieces, and High adds shadows and reflections.",
    );
    for (label, value, limits, step, words) in [
        (
            "Animation speed",
            &mut settings.speed,
            Settings::SPEEDS,
            25,
            "How fast pieces move, and films play. Off, the computer also answers without a pause.",
        ),
        ("Volume", &mut settings.volume, (0, 100), 10, "How loud the pieces are."),
    ] {
        let text = percent(*value);
        widgets::slider(ui, label, value, limits, step, &text);
        about(ui, words);
    }
    // Not a slider, as it would move under the pointer that drags it.
    let sizes: Vec<u16> = (Settings::SIZES.0..=Settings::SIZES.1).step_by(10).collect();
    widgets::one_of(ui, "Size of panels", &mut settings.size, &sizes, |&size| percent(size));
    about(ui, "Larger text and buttons leave less room for the board.");
    for (label, value, words) in [
        ("Full screen", full_screen, "Fills the screen, with no frame round the window."),
        (
            "Turn to the mover",
            &mut settings.turn_camera,
            "The camera goes to the seat of the person whose turn it is.",
        ),
        (
            "Director's camera",
            &mut settings.director,
            "In a film, the camera goes in close for a variant's own moves.",
        ),
        (
            "Threats and previews",
            &mut settings.threats,
            "Marks each piece that is under attack, and shows what heals next.",
        ),
        ("Rumble", &mut settings.rumble, "A gamepad shakes for a capture, a hit or a check."),
        (
            "Computer resigns",
            &mut settings.computer_resigns,
            "It gives up a game that has been hopeless for three turns. Off, you play on to the mate.",
        ),
    ] {
        widgets::toggle(ui, label, value);
        about(ui, words);
    }
    widgets::one_of(
        ui,
        "Piece letters",
        &mut settings.letters,
        &[Letters::English, Letters::Publishers],
        |letters| {
            if *letters == Letters::English { "English" } else { "The publisher's" }.to_owned()
        },
    );
    about(
        ui,
        "The letters in lists of moves. Das Trojanische Spiel was published with German ones.",
    );
    let brands: Vec<_> = [None].into_iter().chain(Brand::ALL.map(Some)).collect();
    widgets::one_of(ui, "Button names", &mut settings.pad_labels, &brands, |brand| {
        brand.map_or("Automatic".into(), |brand| brand.name().to_owned())
    });
    about(ui, "Whose names the bar gives a gamepad's buttons. Automatic goes by its maker.");
    help
}
