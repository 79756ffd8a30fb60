//! The library of saved games and examples, or the games of a file.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::backdrop::Preview;
use super::clipboard::Clip;
use super::context::{Context, add_screen, edit};
use super::files;
use crate::app::game::{Library, LibraryCommand, LibraryEntry, Purpose};
use crate::app::state::{Phase, Screen};
use crate::app::ui::{Gui, focus, frames, icon, text, widgets};
use crate::record::label;
use crate::rules::GAMES;

const PAGE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Library>.or_else(resource_changed::<Filter>);
    app.init_resource::<Filter>()
        .init_resource::<Listing>()
        .add_systems(OnEnter(Screen::Library), list_own)
        .add_systems(Update, apply_filter.in_set(Phase::Scene).run_if(is_stale));
    add_screen(app, Screen::Library, list);
    add_screen(app, Screen::Entry, entry);
}

#[derive(Resource, Clone, Default, PartialEq)]
struct Filter {
    game: Option<usize>,
    search: String,
    /// Whether the examples are listed and not the player's games. Unset, it goes by which there are.
    examples: Option<bool>,
}

#[derive(Resource, Default)]
struct Listing {
    /// The entries that pass the filter.
    shown: Vec<usize>,
    shows_examples: bool,
    page: usize,
    chosen: Option<LibraryEntry>,
    source: Option<String>,
}

fn list_own(mut commands: Commands, library: Res<Library>) {
    if library.source.is_none() {
        commands.trigger(LibraryCommand::ListOwn);
    }
}

fn apply_filter(library: Res<Library>, mut filter: ResMut<Filter>, mut listing: ResMut<Listing>) {
    if listing.source != library.source {
        (listing.source, listing.page, *filter) = (library.source.clone(), 0, default());
    }
    let wanted = filter.search.trim().to_lowercase();
    let examples = filter.examples.unwrap_or_else(|| {
        library.entries.iter().all(LibraryEntry::is_example) && !library.can_undo()
    });
    listing.shows_examples = examples;
    let passes = |entry: &LibraryEntry| {
        if entry.is_example() != examples {
            return false;
        }
        let Ok(summary) = &entry.summary else { return filter.game.is_none() && wanted.is_empty() };
        let texts = [Some(&summary.title), summary.players.as_ref(), Some(&summary.date)];
        filter.game.is_none_or(|game| summary.game.game().id == GAMES[game].id)
            && (wanted.is_empty()
                || texts.iter().flatten().any(|text| text.to_lowercase().contains(&wanted)))
    };
    listing.shown = (0..library.entries.len()).filter(|&i| passes(&library.entries[i])).collect();
}

/// An entry's title, and the line under it.
fn lines(entry: &LibraryEntry) -> (String, String) {
    let summary = match &entry.summary {
        Ok(summary) => summary,
        Err(why) => return ("Cannot be read".to_owned(), label(why, 400)),
    };
    let game = summary.game.game().name.to_owned();
    let name = Some(&summary.title).filter(|title| !title.is_empty()).or(summary.players.as_ref());
    let facts = [
        name.map(|_| game.clone()),
        Some(summary.result.map_or("unfinished".to_owned(), |result| result.score().to_owned())),
        Some(format!("{} {}", summary.turns, if summary.turns == 1 { "move" } else { "moves" })),
        Some(summary.date.clone()).filter(|date| !date.is_empty() && !date.starts_with('?')),
    ];
    (name.cloned().unwrap_or(game), facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

#[derive(Clone, Copy)]
enum Top {
    Back,
    OpenFile,
    Paste,
}

fn list(
    mut gui: Gui,
    mut cx: Context,
    library: Res<Library>,
    (mut filter, mut listing, mut preview): (ResMut<Filter>, ResMut<Listing>, ResMut<Preview>),
) {
    frames::menu(
        &gui.ctx(),
        frames::WIDE + 60.0,
        &label(library.source.as_deref().unwrap_or("Library"), 60),
        |ui| {
            match widgets::row(
                ui,
                &[("Back", Top::Back), ("Open a file", Top::OpenFile), ("Paste", Top::Paste)],
            ) {
                Some(Top::Back) if library.source.is_some() => {
                    cx.commands.trigger(LibraryCommand::ListOwn)
                }
                Some(Top::Back) => cx.navigation.back(),
                Some(Top::OpenFile) => files::open(&mut cx),
                Some(Top::Paste) => cx.commands.trigger(Clip::Paste),
                None => {}
            }
            if library.can_undo() && widgets::button(ui, "Undo delete") {
                cx.commands.trigger(LibraryCommand::UndoDelete);
            }
            let mut spec = library.read_as.clone();
            if library.readings.len() > 1
                && widgets::one_of(ui, "Read as", &mut spec, &library.readings, |it| {
                    it.game().name.into()
                })
            {
                cx.commands.trigger(LibraryCommand::ReadAs(spec));
            }
            let mut examples = listing.shows_examples;
            if library.source.is_none() {
                widgets::tabs(ui, ["My games", "Examples"], &mut examples);
            }
            if examples != listing.shows_examples {
                filter.examples = Some(examples);
            }
            edit(&mut filter, |filter| filters(ui, filter));
            let Listing { shown, page, chosen, .. } = &mut *listing;
            if shown.is_empty() {
                text::note(ui, if library.is_reading() { "Reading…" } else { "No game matches." });
            }
            let entries: Vec<&LibraryEntry> = widgets::page(ui, shown, PAGE, page)
                .iter()
                .filter_map(|&i| library.entries.get(i))
                .collect();
            let last = |entry: &LibraryEntry| {
                entry.summary.as_ref().ok().map(|it| (it.game.clone(), it.position.clone()))
            };
            let mut pointed =
                entries.iter().position(|entry| last(entry) == preview.0).unwrap_or(0);
            for (i, &entry) in entries.iter().enumerate() {
                let ((title, detail), line) = (lines(entry), widgets::control_line(ui, 58.0));
                let more = line.with_min_x(line.right() - frames::touchable(ui.ctx(), 44.0));
                let face = line.with_max_x(more.left() - 6.0);
                widgets::entry_face(ui, face, &title, &detail, &[], i == pointed);
                let is_opened = focus::control(ui, face, &title, false).chosen;
                if focus::is_on_last(ui) {
                    pointed = i;
                }
                let is_asked = widgets::icon_at(
                    ui,
                    more,
                    icon::DOTS_THREE_OUTLINE,
                    &format!("More: {title}"),
                    "More",
                );
                if is_opened && entry.summary.is_ok() {
                    cx.commands.trigger(LibraryCommand::Open(entry.clone().into(), Purpose::Watch));
                } else if is_opened || is_asked {
                    (*chosen, pointed) = (Some(entry.clone()), i);
                    cx.navigation.push(Screen::Entry);
                }
            }
            if preview.set_if_neq(Preview(entries.get(pointed).and_then(|entry| last(entry)))) {
                ui.ctx().request_repaint();
            }
        },
    );
}

fn filters(ui: &mut Ui, filter: &mut Filter) {
    let games: Vec<_> = [None].into_iter().chain((0..GAMES.len()).map(Some)).collect();
    widgets::one_of(ui, "Show", &mut filter.game, &games, |game| {
        game.map_or("All games", |game| GAMES[game].name).to_owned()
    });
    widgets::text_box(ui, "Search titles, players and dates", &mut filter.search, 1);
}

fn entry(mut gui: Gui, mut cx: Context, listing: Res<Listing>) {
    let Some(entry) = &listing.chosen else { return cx.navigation.back() };
    let (ctx, (title, detail)) = (gui.ctx(), lines(entry));
    focus::prefer(&ctx, "Watch", 0);
    frames::menu(&ctx, frames::WIDE + 60.0, &title, |ui| {
        ui.label(detail);
        ui.add_space(8.0);
        if let Ok(summary) = &entry.summary {
            let mut purpose = widgets::main_button(ui, "Watch").then_some(Purpose::Watch);
            for (label, is_offered, meant) in [
                ("Continue playing", summary.result.is_none(), Purpose::Continue),
                ("Keep in the library", entry.is_import(), Purpose::Keep),
            ] {
                purpose = purpose.or((is_offered && widgets::button(ui, label)).then_some(meant));
            }
            if let Some(purpose) = purpose {
                cx.commands.trigger(LibraryCommand::Open(entry.clone().into(), purpose));
            }
        }
        if let Some(path) = entry.stored_at()
            && widgets::button(ui, "Delete")
        {
            cx.commands.trigger(LibraryCommand::Delete(path.clone()));
            cx.navigation.back();
        }
        if widgets::button(ui, "Back") {
            cx.navigation.back();
        }
    });
}
