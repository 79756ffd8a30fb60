//! The settings screen.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};

use super::context::{add_screen, edit};
use crate::app::board::scene::Style;
use crate::app::state::{Brand, Navigation, Quality, Screen, Settings};
use crate::app::ui::{Gui, frames, widgets};
use crate::art::flat::themes;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Settings, draw);
    app.add_systems(PostUpdate, fill_the_screen.run_if(resource_changed::<Settings>));
}

fn fill_the_screen(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut applied: Local<bool>,
) {
    if std::mem::replace(&mut *applied, settings.full_screen) != settings.full_screen {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

fn percent(value: u16) -> String {
    if value == 0 { "Off".into() } else { format!("{value}%") }
}

fn draw(
    mut gui: Gui,
    mut settings: ResMut<Settings>,
    mut navigation: ResMut<Navigation>,
    style: Res<Style>,
) {
    frames::menu(&gui.ctx(), frames::WIDE, "Settings", |ui| {
        edit(&mut settings, |settings| choices(ui, settings, &style));
        if widgets::button(ui, "Keys and buttons") {
            navigation.push(Screen::Controls);
        }
        if widgets::button(ui, "Back") {
            navigation.back();
        }
    });
}

fn choices(ui: &mut bevy_egui::egui::Ui, settings: &mut Settings, style: &Style) {
    let ids: Vec<String> = themes().iter().map(|theme| theme.id.clone()).collect();
    let name = settings.theme().name.clone();
    widgets::one_of(ui, "Theme", &mut settings.theme, &ids, |_| name.clone());
    let qualities: Vec<_> = [None].into_iter().chain(Quality::ALL.map(Some)).collect();
    widgets::one_of(ui, "Quality", &mut settings.quality, &qualities, |quality| match quality {
        Some(quality) => quality.name().to_owned(),
        None => format!("Automatic ({})", style.quality.name()),
    });
    for (label, value, limits, step) in [
        ("Animation speed", &mut settings.speed, Settings::SPEEDS, 25),
        ("Volume", &mut settings.volume, (0, 100), 10),
    ] {
        let text = percent(*value);
        widgets::slider(ui, label, value, limits, step, &text);
    }
    // Not a slider, as it would move under the pointer that drags it.
    let sizes: Vec<u16> = (Settings::SIZES.0..=Settings::SIZES.1).step_by(10).collect();
    widgets::one_of(ui, "Size of panels", &mut settings.size, &sizes, |&size| percent(size));
    widgets::toggle(ui, "Full screen", &mut settings.full_screen);
    widgets::toggle(ui, "Turn to the mover", &mut settings.turn_camera);
    widgets::toggle(ui, "Director's camera", &mut settings.director);
    widgets::toggle(ui, "Threats and previews", &mut settings.threats);
    widgets::toggle(ui, "Rumble", &mut settings.rumble);
    let brands: Vec<_> = [None].into_iter().chain(Brand::ALL.map(Some)).collect();
    widgets::one_of(ui, "Button names", &mut settings.pad_labels, &brands, |brand| {
        brand.map_or("Automatic".into(), |brand| brand.name().to_owned())
    });
}
