//! The screens, as a stack. The top one is a Bevy state.

use bevy::app::MainScheduleOrder;
use bevy::prelude::*;

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Navigation>()
        .init_state::<Screen>()
        .init_state::<Mode>()
        .add_systems(Update, enter_top.after(Phase::Scene).run_if(resource_changed::<Navigation>));
    // A command can change the game and the screen together, and the panels must see both.
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Update, StateTransition);
}

/// `OnEnter` runs when a screen opens, and when it comes back to the top.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    NewGame,
    Join,
    /// The board has the cursor.
    Board,
    /// An earlier position of the game in play.
    History,
    Pause,
    /// Asks whether a resignation is meant.
    Resign,
    Settings,
    Controls,
    /// Waits for the key or button of an action.
    Rebind,
    Library,
    /// What can be done with a game of the library.
    Entry,
    OpenFile,
    SaveAs,
    Share,
    Backup,
    /// The online games in progress.
    Online,
    /// An online game that has not begun: its link, or why there is none yet.
    Invite,
    /// A server's address is entered.
    Server,
    Viewer,
    ViewerMenu,
    Notes,
    /// Arrows and circles are drawn on the board.
    Drawing,
    Export,
    Review,
    /// A mistake of the review, set as a task.
    Retry,
    Players,
    /// A player's name is entered.
    Name,
    Rules,
    Learn,
    /// The tasks of one game.
    Course,
    Editor,
    /// The editor, with the cursor on the board.
    Placing,
}

/// What the board is being used for.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// A position to look at, behind a menu.
    #[default]
    Show,
    Play,
    /// A record is being watched. Moves made on the board become variations.
    Replay,
    /// A lesson, a puzzle or a line of the review, which is not saved.
    Task,
}

#[derive(Resource, Default)]
pub struct Navigation {
    /// The screens above the title. Each has a number, so that one opened anew has a fresh focus.
    stack: Vec<(Screen, u64)>,
    opened: u64,
}

impl Navigation {
    pub fn top(&self) -> Screen {
        self.stack.last().map_or(Screen::Title, |&(screen, _)| screen)
    }

    pub fn has(&self, screen: Screen) -> bool {
        self.stack.iter().any(|&(open, _)| open == screen)
    }

    /// Whether the board can be played on.
    pub fn at_board(&self) -> bool {
        matches!(self.top(), Screen::Board | Screen::Viewer | Screen::Retry)
    }

    /// Whether a game or a draft is on the board, under whatever menu.
    pub fn has_game(&self) -> bool {
        [Screen::Board, Screen::Viewer, Screen::Editor].into_iter().any(|screen| self.has(screen))
    }

    /// Tells this opening of the top screen from any other.
    pub fn scope(&self) -> u64 {
        self.stack.last().map_or(0, |&(_, scope)| scope)
    }

    /// Whether a scope is that of a screen that is still open.
    pub fn has_scope(&self, scope: u64) -> bool {
        scope == 0 || self.stack.iter().any(|&(_, open)| open == scope)
    }

    pub fn push(&mut self, screen: Screen) {
        self.opened += 1;
        self.stack.push((screen, self.opened));
    }

    /// Closes the top screen. A game in play is left only through its menu.
    pub fn back(&mut self) {
        if self.top() != Screen::Board || self.stack.len() > 1 {
            self.stack.pop();
        }
    }

    /// Closes the screens above this one. If it is not open, that is all but the title.
    pub fn back_to(&mut self, screen: Screen) {
        let index = self.stack.iter().position(|&(open, _)| open == screen);
        self.stack.truncate(index.map_or(0, |index| index + 1));
    }

    /// Makes a screen the only one above the title.
    pub fn go_to(&mut self, screen: Screen) {
        self.stack.clear();
        self.push(screen);
    }

    pub fn toggle_menu(&mut self, mode: Mode) {
        match self.top() {
            Screen::Pause | Screen::ViewerMenu | Screen::Retry => self.back(),
            _ if !self.at_board() => {}
            _ if mode == Mode::Replay => self.push(Screen::ViewerMenu),
            _ => self.push(Screen::Pause),
        }
    }
}

fn enter_top(
    navigation: Res<Navigation>,
    mut next: ResMut<NextState<Screen>>,
    mut scope: Local<u64>,
) {
    if std::mem::replace(&mut *scope, navigation.scope()) != navigation.scope() {
        next.set(navigation.top());
    }
}
