//! The banner at the end of a game: who won and why, and what to do next.

use bevy_egui::egui::{self, Align2, Color32, Ui};

use super::context::Context;
use super::shortcuts::Shortcut;
use crate::app::game::{GameCommand, OnlineCommand, player_name};
use crate::app::ui::text::{BODY, bold, plain, write};
use crate::app::ui::widgets::{self, Stress};
use crate::app::ui::{colour, frames, icon, palette};
use crate::record::{Record, Verdict};
use crate::rules::Reason;

pub const FIRST_BUTTON: &str = "Rematch";
/// The height of [`Headline::show`].
pub const HEADLINE: f32 = 82.0;

pub struct Headline {
    pub icon: &'static str,
    pub ink: Color32,
    pub what: String,
    pub why: String,
}

impl Headline {
    /// Each way of ending has its own icon, and wins, flags and draws each have their colour.
    pub fn of(ctx: &egui::Context, record: &Record, verdict: Verdict) -> Headline {
        let colours = palette(ctx);
        let (icon, why) = match verdict.reason {
            Some(Reason::Checkmate) => (icon::CROWN, "by checkmate"),
            Some(Reason::Stalemate) => (icon::LOCK_SIMPLE, "by stalemate"),
            Some(Reason::NoPieces) => (icon::SWORD, "with no piece left to take"),
            Some(Reason::NoKings) => (icon::SKULL, "as the last King has fallen"),
            Some(Reason::KingRemoved) => (icon::SKULL, "by taking the King"),
            Some(Reason::DeadPosition) => (icon::PROHIBIT, "as nobody can mate"),
            Some(Reason::Repetition) => (icon::REPEAT, "by threefold repetition"),
            Some(Reason::FiftyMoves) => (icon::HOURGLASS, "by the fifty-move rule"),
            Some(Reason::Agreement) => (icon::HANDSHAKE, "by agreement"),
            Some(Reason::Resignation) => (icon::FLAG, "by resignation"),
            Some(Reason::Time) if verdict.winner.is_none() => {
                (icon::TIMER, "on time, with too little to win")
            }
            Some(Reason::Time) => (icon::TIMER, "on time"),
            None => (icon::TROPHY, verdict.score()),
        };
        let (what, ink) = match verdict.winner {
            _ if verdict.reason.is_none() => (verdict.headline(), colours.accent),
            None => ("Draw".to_owned(), colours.text),
            Some(winner) => {
                let ink = if verdict.reason == Some(Reason::Time) {
                    colours.warning
                } else {
                    colours.accent
                };
                (format!("{} wins", player_name(record, winner)), ink)
            }
        };
        let why = format!("{why}{}", if verdict.on_points { ", on points" } else { "" });
        Headline { icon, ink: colour(ink), what, why }
    }

    pub fn show(&self, ui: &mut Ui) {
        let (top, bottom) = widgets::line(ui, HEADLINE - 6.0).split_top_bottom_at_fraction(0.64);
        write(
            ui,
            top,
            Align2::CENTER_CENTER,
            &format!("{}  {}", self.icon, self.what),
            bold(38.0),
            self.ink,
        );
        write(
            ui,
            bottom,
            Align2::CENTER_CENTER,
            &self.why,
            plain(BODY),
            colour(palette(ui.ctx()).text),
        );
    }
}

pub fn show(ctx: &egui::Context, cx: &mut Context, verdict: Verdict) {
    let headline = Headline::of(ctx, cx.game.record(), verdict);
    let played = cx.game.record().seats.0.iter().find_map(|seat| seat.player.level());
    let next = cx.aftermath.next_level.filter(|&level| Some(level) != played);
    let rematch = cx.table().and_then(|table| table.rematch_offer).zip(cx.game.remote().cloned());
    let rows = if next.is_some() || rematch.is_some() { 2.0 } else { 1.0 };
    frames::banner(ctx, HEADLINE + rows * widgets::row_height(ctx) + 16.0, headline.ink, |ui| {
        headline.show(ui);
        let buttons = [
            (FIRST_BUTTON, Shortcut::Rematch),
            ("Review", Shortcut::Review),
            ("Watch", Shortcut::Watch),
        ];
        if let Some(shortcut) =
            widgets::stressed_row(
                ui,
                &buttons,
                |i| if i == 0 { Stress::Main } else { Stress::Plain },
            )
        {
            shortcut.run(cx);
        }
        if let Some((by, remote)) = rematch {
            let (words, button) = match cx.game.is_human(by) {
                true => ("You have offered a rematch.".to_owned(), "Withdraw"),
                false => {
                    (format!("{} offers a rematch.", player_name(cx.game.record(), by)), "Decline")
                }
            };
            let (left, right) =
                widgets::control_line(ui, widgets::HEIGHT).split_left_right_at_fraction(0.7);
            write(ui, left, Align2::LEFT_CENTER, &words, plain(BODY), headline.ink);
            if widgets::button_at(ui, right, button, Stress::Plain) {
                cx.commands.trigger(OnlineCommand::DeclineRematch(remote.game));
            }
        }
        if let Some(level) =
            next.filter(|level| widgets::button(ui, &format!("Next, try level {level}")))
        {
            cx.send(GameCommand::Challenge(level));
        }
    });
}
