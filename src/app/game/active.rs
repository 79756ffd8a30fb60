//! The game on the board, as everything but `apply` sees it: read only.

use std::time::Duration;

use bevy::prelude::*;

use super::view::View;
use crate::app::platform::GameFile;
use crate::app::state::{Mode, Navigation, Screen};

use crate::learn::phrase;
use crate::offload::GameSoFar;
use crate::protocol::Invitation;
use crate::record::{NodeId, Record, Verdict};
use crate::rules::describe::{Figure, Layout};
use crate::rules::{AnyPosition, Bitboard, Color, Move, Spec};
use crate::session::{Offer, Session, recorded_time, turns};

pub(super) enum Content {
    Show(Record),
    Play(Session),
    Replay(Record),
    Task(Session),
}

impl Content {
    pub fn record(&self) -> &Record {
        match self {
            Content::Show(record) | Content::Replay(record) => record,
            Content::Play(session) | Content::Task(session) => session.record(),
        }
    }
}

/// Whether a person's move is taken in a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Open,
    /// Not until the last move has been judged.
    Shut,
    /// Not any more.
    Finished,
}

/// The game is on a server, and the session here is its mirror.
#[derive(Clone, PartialEq)]
pub struct Remote {
    pub game: Invitation,
    /// A watcher has none.
    pub side: Option<Color>,
}

#[derive(Resource)]
pub struct ActiveGame {
    pub(super) remote: Option<Remote>,
    pub(super) content: Content,
    pub(super) view: View,
    pub(super) gate: Gate,
    pub(super) file: Option<GameFile>,
    /// The replay that waits while a line of its review is on the board.
    pub(super) set_aside: Option<Box<ActiveGame>>,
}

impl Default for ActiveGame {
    fn default() -> ActiveGame {
        let spec = Spec::default();
        ActiveGame::new(
            Content::Show(Record::undated(spec.clone(), AnyPosition::start(&spec))),
            None,
        )
    }
}

impl ActiveGame {
    pub(super) fn new(content: Content, file: Option<GameFile>) -> ActiveGame {
        let cursor = match &content {
            Content::Play(session) | Content::Task(session) => session.head(),
            Content::Show(_) | Content::Replay(_) => Record::ROOT,
        };
        ActiveGame {
            view: View::at(content.record(), cursor),
            content,
            gate: Gate::Open,
            file,
            set_aside: None,
            remote: None,
        }
    }

    pub fn mode(&self) -> Mode {
        match self.content {
            Content::Show(_) => Mode::Show,
            Content::Play(_) => Mode::Play,
            Content::Replay(_) => Mode::Replay,
            Content::Task(_) => Mode::Task,
        }
    }

    pub fn record(&self) -> &Record {
        self.content.record()
    }

    /// The record as it is to be stored or copied.
    pub fn to_record(&self, now: Duration) -> Record {
        self.session().map_or_else(|| self.record().clone(), |session| session.to_record(now))
    }

    /// The game that is being played, or has just been.
    pub fn session(&self) -> Option<&Session> {
        if let Content::Play(session) = &self.content { Some(session) } else { None }
    }

    /// The same, while it is not over.
    pub fn live(&self) -> Option<&Session> {
        self.session().filter(|session| session.result().is_none())
    }

    pub fn is_live(&self) -> bool {
        self.live().is_some()
    }

    /// Whether the clocks stand in a pause, during which nobody may study the position.
    pub fn is_hidden(&self) -> bool {
        self.live().is_some_and(|session| session.is_paused() && session.is_timed())
    }

    /// The offer that a person has to answer.
    pub fn offer(&self) -> Option<Offer> {
        self.live()?.offer().filter(|offer| self.is_human(!offer.by))
    }

    pub fn cursor(&self) -> NodeId {
        self.view.cursor
    }

    pub fn position(&self) -> &AnyPosition {
        self.record().position(self.cursor())
    }

    pub fn layout(&self) -> &Layout<Figure> {
        &self.view.layout
    }

    pub fn caption(&self) -> &str {
        &self.view.caption
    }

    /// What the record says about the move at the cursor, as far as anyone would read it.
    pub fn commentary(&self) -> String {
        self.record().commentary(self.cursor(), 4_000)
    }

    /// The result, if the line ends at the cursor. A record's own comes before that of the rules.
    pub fn verdict(&self) -> Option<Verdict> {
        let (record, cursor) = (self.record(), self.cursor());
        let is_end = self.mode() == Mode::Replay && record.children(cursor).is_empty();
        record
            .result_at(cursor)
            .or_else(|| Some(is_end.then(|| record.outcome_at(cursor))??.into()))
    }

    /// The same, or the end to which a task has been played.
    pub fn ending(&self) -> Option<Verdict> {
        let of_task =
            || (self.gate == Gate::Finished).then(|| self.record().outcome_at(self.cursor()))?;
        self.verdict().or_else(|| of_task().map(Verdict::from))
    }

    /// The side to move in the game, whatever position is being looked at.
    pub fn turn(&self) -> Color {
        self.live().map_or(self.position(), Session::position).turn()
    }

    /// Whether an earlier position of a game in play is on the board.
    pub fn is_looking_back(&self) -> bool {
        self.live().is_some_and(|session| session.head() != self.cursor())
    }

    /// Whether the task on the board is the tutor's.
    pub fn is_lesson(&self) -> bool {
        self.mode() == Mode::Task && self.set_aside.is_none()
    }

    /// The time that a side has at the cursor, or now if the game is still on.
    pub fn time_left(&self, color: Color, now: Duration) -> Option<Duration> {
        match self.session().filter(|session| self.is_live() || session.head() == self.cursor()) {
            Some(session) => session.time_left(color, now),
            None => recorded_time(self.record(), self.cursor(), color),
        }
    }

    /// Whether the game has a place in the library.
    pub fn is_stored(&self) -> bool {
        self.file.is_some()
    }

    pub fn gate(&self) -> Gate {
        self.gate
    }

    /// Whether a game or a task has ended at the cursor.
    pub fn is_over(&self) -> bool {
        self.gate == Gate::Finished || self.mode() == Mode::Play && self.verdict().is_some()
    }

    /// Whether a pad or the arrow keys are on the board, and not in the panel.
    pub fn has_cursor(&self, navigation: &Navigation) -> bool {
        matches!(navigation.top(), Screen::Board | Screen::Retry)
            && !self.is_over()
            && self.offer().is_none()
    }

    pub fn remote(&self) -> Option<&Remote> {
        self.remote.as_ref()
    }

    /// Whether the engine may say what it thinks of the game.
    pub fn allows_help(&self) -> bool {
        self.remote.is_none() || !self.is_live()
    }

    /// Whether a person at this machine plays a side.
    pub fn is_human(&self, color: Color) -> bool {
        match &self.remote {
            Some(remote) => remote.side == Some(color),
            None => self.session().is_none_or(|session| session.is_human(color)),
        }
    }

    /// The moves that a person may make now.
    pub fn allowed(&self) -> Vec<Move> {
        let open = match self.mode() {
            Mode::Show => false,
            Mode::Play => {
                !self.is_over() && !self.is_looking_back() && self.is_human(self.position().turn())
            }
            Mode::Replay | Mode::Task => self.gate == Gate::Open,
        };
        if open { self.position().moves().to_vec() } else { Vec::new() }
    }

    pub fn last_move_squares(&self) -> Bitboard {
        self.view.trail
    }

    /// Where the move that has just been shown happened, if it is worth a closer look.
    pub fn spectacle(&self) -> Option<Bitboard> {
        self.view.spectacle
    }

    /// The move that leads to a node, in a sentence.
    pub fn sentence(&self, node: NodeId) -> Option<String> {
        let record = self.record();
        Some(phrase::sentence(record.position(record.parent(node)?), record.mv(node)?))
    }

    /// The caption of the last move, or else its sentence.
    pub fn account(&self) -> String {
        let caption = Some(self.caption().to_owned()).filter(|caption| !caption.is_empty());
        caption.or_else(|| self.sentence(self.cursor())).unwrap_or_default()
    }

    /// The moves that lead to the cursor.
    pub fn moves_made(&self) -> Vec<Move> {
        self.record().moves_to(self.cursor()).collect()
    }

    /// The game up to a node, for the engine.
    pub fn so_far(&self, node: NodeId) -> GameSoFar {
        GameSoFar::at(self.record(), node)
    }

    /// Whether stepping through the game stops at a node.
    pub(super) fn is_stop(&self, node: NodeId) -> bool {
        match self.session().filter(|_| !self.is_live()) {
            Some(session) => session.starts_turn(node),
            None => !turns::is_step(self.record(), node),
        }
    }
}
