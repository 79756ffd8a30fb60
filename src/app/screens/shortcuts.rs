//! What players ask of the game as a whole, whether by a key or from a panel.

use bevy::prelude::*;

use super::context::Context;
use crate::app::game::{Advise, GameCommand, Seek, Sender};
use crate::app::input::Press;
use crate::app::state::{Action, Phase, Screen};
use crate::session::{Command, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_press.in_set(Phase::Decide));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Menu,
    Back,
    Undo,
    Redo,
    OfferDraw,
    Resign,
    Hint,
    Rules,
    Rematch,
    Review,
    Watch,
    LookBack,
    NewGame,
    Flip,
    TopView,
}

impl Shortcut {
    pub fn run(self, cx: &mut Context) {
        match self {
            Shortcut::Menu => cx.navigation.toggle_menu(cx.game.mode()),
            Shortcut::Back => cx.navigation.back(),
            Shortcut::Undo if cx.game.is_live() => {
                cx.speak(cx.speaker(), Command::Offer(Request::Takeback))
            }
            Shortcut::Undo => cx.seek(Seek::Back),
            Shortcut::Redo if cx.game.is_live() => cx.speak(cx.speaker(), Command::Redo),
            Shortcut::Redo => cx.seek(Seek::Forward),
            Shortcut::OfferDraw => cx.speak(cx.speaker(), Command::Offer(Request::Draw)),
            Shortcut::Resign => cx.navigation.push(Screen::Resign),
            Shortcut::Hint => {
                if cx.game.is_live() {
                    cx.send(GameCommand::Session(Sender::Side(cx.speaker()), Command::TakeHint));
                }
                cx.advise(Advise::Hint);
            }
            Shortcut::Review => cx.send(GameCommand::Review),
            Shortcut::LookBack => {
                cx.navigation.push(Screen::History);
                cx.seek(Seek::Back);
            }
            Shortcut::Rules => cx.navigation.push(Screen::Rules),
            Shortcut::Rematch => cx.send(GameCommand::Rematch),
            Shortcut::Watch => cx.send(GameCommand::Watch),
            Shortcut::NewGame => cx.navigation.go_to(Screen::NewGame),
            Shortcut::Flip => {
                let other = !cx.rig.side;
                cx.rig.sit(other);
            }
            Shortcut::TopView => cx.rig.toggle_above(),
        }
    }
}

fn follow_press(mut press: ResMut<Press>, mut cx: Context) {
    let Some((action, _)) = press.0 else { return };
    let shortcut = match action {
        Action::Menu if cx.navigation.top() != Screen::NewGame => Shortcut::Menu,
        Action::Rules if cx.navigation.top() == Screen::Rules => Shortcut::Back,
        _ if !cx.navigation.at_board() => return,
        Action::Undo if cx.navigation.top() == Screen::Viewer => return,
        Action::Undo => Shortcut::Undo,
        Action::Redo => Shortcut::Redo,
        Action::Hint => Shortcut::Hint,
        Action::Rules => Shortcut::Rules,
        Action::Flip => Shortcut::Flip,
        Action::TopView => Shortcut::TopView,
        _ => return,
    };
    press.0 = None;
    shortcut.run(&mut cx);
}
