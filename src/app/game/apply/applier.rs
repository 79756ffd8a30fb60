//! Carries out commands, and brings the view up to the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::game::active::Content;
use crate::app::game::event::Changed;
use crate::app::game::view::View;
use crate::app::game::{
    ActiveGame, Edit, GameCommand, GameEvent, Gate, Online, Opened, Opening, Seats, Seek, Sender,
    Table, edit, player_name,
};
use crate::app::platform::{FramePacing, GameFile};
use crate::app::state::{Mode, Navigation, Notices, Screen};
use crate::level::Level;
use crate::record::{self, NodeId, Player, Record};
use crate::rules::{Color, Move};
use crate::session::{Command, Event, Refusal, Session, turns};

#[derive(SystemParam)]
pub(super) struct Applier<'w, 's> {
    pub game: ResMut<'w, ActiveGame>,
    pub online: ResMut<'w, Online>,
    pub seats: ResMut<'w, Seats>,
    pub navigation: ResMut<'w, Navigation>,
    mode: ResMut<'w, NextState<Mode>>,
    pub notices: ResMut<'w, Notices>,
    pub pacing: Res<'w, FramePacing>,
    pub events: MessageWriter<'w, GameEvent>,
    changes: MessageWriter<'w, Changed>,
    commands: Commands<'w, 's>,
}

impl Applier<'_, '_> {
    pub fn apply(&mut self, command: GameCommand) {
        let now = self.pacing.now;
        match command {
            GameCommand::Open(opening) => self.open(*opening),
            GameCommand::Show(..) if self.navigation.has_game() => {}
            GameCommand::Show(spec, position) => {
                let shown = ActiveGame::new(Content::Show(Record::undated(spec, position)), None);
                let is_shown = self.game.mode() == Mode::Show
                    && self.game.record().spec() == shown.record().spec()
                    && self.game.layout() == shown.layout();
                if !is_shown {
                    self.replace(shown, Color::White, false);
                }
            }
            GameCommand::LayOut(layout) => {
                if self.game.mode() == Mode::Show && *self.game.layout() != layout {
                    self.game.view.layout = layout;
                    self.lay_out();
                }
            }
            GameCommand::Perform(beats) if self.game.mode() == Mode::Show => {
                let beats = self.game.view.play(beats);
                self.events.write(GameEvent::Advanced(beats));
            }
            GameCommand::Perform(_) => {}
            GameCommand::Session(sender, command) => self.send(sender, command),
            GameCommand::Seek(seek) => self.seek(seek),
            GameCommand::Edit(edit) => self.edit(edit),
            GameCommand::SetGate(gate) if self.game.mode() == Mode::Task => self.game.gate = gate,
            GameCommand::SetGate(_) => {}
            GameCommand::ShareSeats => {
                *self.seats = Seats::default();
                for color in Color::ALL {
                    self.send(Sender::Side(color), Command::Sit(None));
                }
            }
            GameCommand::Rematch => match self.table() {
                Some(table) => table.act(|client| client.rematch(now)),
                None => self.rematch(None),
            },
            GameCommand::Challenge(level) => self.rematch(Some(level)),
            GameCommand::Watch => {
                self.open(Opening::Film(self.game.to_record(now), self.game.file.clone()))
            }
            GameCommand::Review => {
                self.open(Opening::Replay(self.game.to_record(now), self.game.file.clone()));
                self.navigation.push(Screen::Review);
            }
            GameCommand::Sidestep(line) => self.sidestep(Some(*line)),
            GameCommand::Return => self.sidestep(None),
            GameCommand::PlayFromHere => {
                let mut record = turns::line_to(self.game.record(), self.game.cursor());
                record.date = record::today();
                self.open(Opening::Play(record, Seats::default()));
            }
            GameCommand::Keep => {
                self.change_record(|_| ());
                self.notices.tell("The game is now in your library.");
            }
        }
    }

    fn open(&mut self, opening: Opening) {
        let (now, autoplay) = (self.pacing.now, matches!(opening, Opening::Film(..)));
        match opening {
            Opening::Play(mut record, seats) => {
                seats.write_to(&mut record);
                *self.seats = seats;
                self.play(Session::new(record, now), None);
            }
            Opening::Resume(record, file) => {
                *self.seats = Seats::of(&record);
                let session = Session::new(record, now);
                let waits = session.is_timed() || self.seats.holders.0.iter().any(Option::is_some);
                self.play(session, file);
                if waits && self.game.is_live() {
                    self.navigation.push(Screen::Pause);
                    self.send(Sender::Side(Color::White), Command::Pause);
                }
            }
            Opening::Shared(record) => {
                let session = Session::new(record, now);
                let (turn, is_for_two) =
                    (session.position().turn(), Color::ALL.iter().all(|&it| session.is_human(it)));
                *self.seats = Seats::default();
                self.play(session, None);
                if is_for_two {
                    self.commands.trigger(Opened { side: turn, autoplay });
                    self.notices.tell(format!(
                        "Make {turn}'s move. Then Share, in the menu, sends the game back."
                    ));
                }
            }
            Opening::Film(record, file) | Opening::Replay(record, file) => {
                self.replace(
                    ActiveGame::new(Content::Replay(record), file),
                    Color::White,
                    autoplay,
                );
                self.navigation.back_to(Screen::Library);
                self.navigation.push(Screen::Viewer);
            }
            Opening::Task(record) => {
                let side = record.position(Record::ROOT).turn();
                self.replace(
                    ActiveGame::new(Content::Task(Session::practice(record)), None),
                    side,
                    false,
                );
                self.navigation.back_to(Screen::Course);
                self.navigation.push(Screen::Board);
            }
        }
    }

    fn rematch(&mut self, level: Option<Level>) {
        let now = self.pacing.now;
        let Some(mut next) = self.game.session().map(|it| it.rematch(record::today(), now)) else {
            return;
        };
        let mut record = next.to_record(now);
        let computer = record.seats.0.iter_mut().find(|seat| seat.player != Player::Human);
        if let Some((seat, level)) = computer.zip(level) {
            seat.player = Player::Level(level);
            next = Session::new(record, now);
        }
        let names = Color::ALL.map(|color| player_name(next.record(), color));
        if Color::ALL.iter().any(|color| names[*color as usize] != color.to_string()) {
            self.notices.tell(format!("{} has White, and {} has Black.", names[0], names[1]));
        }
        self.seats.holders.0.reverse();
        self.play(next, None);
    }

    /// Puts a line on the board in the replay's stead, or with `None` the replay again.
    fn sidestep(&mut self, line: Option<Record>) {
        if self.game.set_aside.is_none() && (line.is_none() || self.game.mode() != Mode::Replay) {
            return;
        }
        if let Some(replay) = self.game.set_aside.take() {
            *self.game = *replay;
        }
        if let Some(line) = line {
            let task = ActiveGame::new(Content::Task(Session::practice(line)), None);
            self.game.set_aside = Some(Box::new(std::mem::replace(&mut *self.game, task)));
        }
        self.mode.set(self.game.mode());
        self.lay_out();
    }

    fn play(&mut self, session: Session, file: Option<GameFile>) {
        let sits_as_black = session.is_human(Color::Black) && !session.is_human(Color::White);
        let side = if sits_as_black { Color::Black } else { Color::White };
        self.replace(ActiveGame::new(Content::Play(session), file), side, false);
        self.navigation.go_to(Screen::Board);
    }

    pub fn replace(&mut self, game: ActiveGame, side: Color, autoplay: bool) {
        if self.game.is_stored() && self.game.live().is_some_and(Session::is_timed) {
            self.save();
        }
        *self.game = game;
        self.mode.set(self.game.mode());
        self.lay_out();
        self.commands.trigger(Opened { side, autoplay });
    }

    fn lay_out(&mut self) {
        self.events.write(GameEvent::LaidOut(self.game.layout().clone()));
    }

    /// The table of the game on the board, if that is online.
    pub fn table(&self) -> Option<&Table> {
        self.online.table(&self.game.remote()?.game)
    }

    /// An online game is the server's to keep until it has ended.
    fn save(&mut self) {
        if self.game.remote().is_some() {
            return;
        }
        let record = self.game.to_record(self.pacing.now);
        self.changes.write(Changed(self.game.file.get_or_insert_default().clone(), record));
    }

    /// Time passes in every frame, and that alone is no change to the game.
    pub fn tick(&mut self) {
        if let ActiveGame { content: Content::Play(session), remote: None, .. } =
            self.game.bypass_change_detection()
        {
            let events = session.tick(self.pacing.now);
            self.follow(events);
        }
    }

    fn send(&mut self, sender: Sender, command: Command) {
        let side = sender.side();
        let is_persons = matches!(sender, Sender::Device(..));
        if let Sender::Device(device, _) = sender
            && self.game.mode() == Mode::Play
            && !self.seats.may_play(device, side)
        {
            return self.notices.tell(format!("Only {side} can do that."));
        }
        if let Command::Move(mv) = command {
            if is_persons && !self.game.allowed().contains(&mv) {
                return;
            }
            match self.game.mode() {
                Mode::Replay => return self.add_variation(mv),
                Mode::Task if is_persons => self.game.gate = Gate::Shut,
                Mode::Play if is_persons && !self.game.is_live() => self.branch(),
                _ => {}
            }
        }
        if let Some(table) = self.table() {
            // Menus and pads that come and go are this machine's own affair.
            if !matches!(command, Command::Pause | Command::Resume | Command::Sit(_)) {
                table.act(|client| client.command(command, self.pacing.now));
            }
            return;
        }
        // A lesson's reply adds to what was said of the move before it.
        let keeps_caption = self.game.mode() == Mode::Task && !is_persons;
        let is_move = matches!(command, Command::Move(_) | Command::Redo);
        let (Content::Play(session) | Content::Task(session)) = &mut self.game.content else {
            return;
        };
        match session.apply(side, command, self.pacing.now) {
            Ok(events) => {
                if is_move && !keeps_caption {
                    self.game.view.caption.clear();
                }
                self.follow(events);
            }
            Err(Refusal::NothingToRedo | Refusal::NothingToTakeBack) => {}
            Err(refusal) if is_persons => self.notices.tell(refusal.to_string()),
            Err(_) => {}
        }
    }

    /// Goes on from an earlier point of a finished game, as a new game with a file of its own.
    fn branch(&mut self) {
        let Some(finished) = self.game.session() else { return };
        let session = finished.branch(self.game.cursor(), record::today(), self.pacing.now);
        *self.game = ActiveGame::new(Content::Play(session), None);
        self.notices.tell("This is a new game. The finished one is in the library.");
    }

    /// Brings the view up to the session, tells the listeners, and saves.
    pub fn follow(&mut self, events: Vec<Event>) {
        let (mut beats, mut has_moved, mut has_changed) = (Vec::new(), None, false);
        for event in events {
            self.events.write(GameEvent::Session(event));
            if matches!(event, Event::Offered(_) | Event::Declined { .. } | Event::LowOnTime(_)) {
                continue;
            }
            has_changed = true;
            let ActiveGame { content, view, .. } = &mut *self.game;
            let record = content.record();
            match event {
                Event::Moved(node) => {
                    // A move brings back a player who was looking at an earlier position.
                    if let Some(from) = record.parent(node).filter(|&from| from != view.cursor) {
                        *view = View::at(record, from);
                        self.events.write(GameEvent::LaidOut(view.layout.clone()));
                    }
                    beats.extend(view.descend(record, node));
                    has_moved.get_or_insert(true);
                }
                Event::TakenBack(node) if !record.path(view.cursor).contains(&node) => {
                    *view = View::at(record, node);
                    self.events.write(GameEvent::LaidOut(view.layout.clone()));
                }
                Event::TakenBack(node) => {
                    beats.extend(view.ascend(record, node));
                    has_moved.get_or_insert(false);
                }
                _ => {}
            }
        }
        if let Some(forward) = has_moved {
            self.events.write(if forward {
                GameEvent::Advanced(beats)
            } else {
                GameEvent::Retreated(beats)
            });
        }
        let Some(session) = self.game.session().filter(|_| has_changed) else { return };
        // A game that ends with moves taken back ends at a node of its own.
        let (head, has_moves) =
            (session.head(), !session.record().children(Record::ROOT).is_empty());
        if head != self.game.cursor() && has_moved.is_some() {
            self.game.view.cursor = head;
        } else if head != self.game.cursor() && !self.game.is_live() {
            self.jump(head);
        }
        if has_moves || self.game.is_stored() {
            self.save();
        }
    }

    fn seek(&mut self, seek: Seek) {
        if matches!(self.game.mode(), Mode::Show | Mode::Task) || self.game.is_hidden() {
            return;
        }
        let (record, cursor) = (self.game.record(), self.game.cursor());
        // In a game that is still on, only what has been played can be looked at.
        let played = self.game.live().map(|session| record.path(session.head()));
        let is_ahead = |node| played.as_ref().is_some_and(|played| !played.contains(&node));
        match seek {
            Seek::Jump(node) | Seek::Into(node) if is_ahead(node) => {}
            Seek::Forward
                if record.children(cursor).first().is_some_and(|&next| is_ahead(next)) => {}
            Seek::Jump(node) => self.jump(node),
            Seek::Into(child) if record.parent(child) != Some(cursor) => {}
            Seek::Into(child) => self.advance(child),

            Seek::Forward => {
                if let Some(&next) = record.children(cursor).first() {
                    self.advance(next);
                }
            }
            Seek::Back => {
                let to = turns::back(record, cursor, |node| self.game.is_stop(node));
                let ActiveGame { content, view, .. } = &mut *self.game;
                self.events.write(GameEvent::Retreated(view.ascend(content.record(), to)));
            }
        }
    }

    pub fn jump(&mut self, node: NodeId) {
        self.game.view = View::at(self.game.record(), node);
        self.lay_out();
    }

    /// Goes on a turn, starting with this child of the cursor.
    fn advance(&mut self, child: NodeId) {
        let line: Vec<NodeId> = self.game.record().line(child).collect();
        let head = self.game.live().map(Session::head);
        let last = line
            .iter()
            .position(|&node| self.game.is_stop(node) || Some(node) == head)
            .unwrap_or(line.len() - 1);
        self.descend(&line[..=last]);
    }

    fn descend(&mut self, nodes: &[NodeId]) {
        let ActiveGame { content, view, .. } = &mut *self.game;
        view.caption.clear();
        let beats = nodes.iter().flat_map(|&node| view.descend(content.record(), node));
        self.events.write(GameEvent::Advanced(beats.collect()));
    }

    fn add_variation(&mut self, mv: Move) {
        let (record, cursor) = (self.game.record(), self.game.cursor());
        let known =
            record.children(cursor).iter().copied().find(|&child| record.mv(child) == Some(mv));
        let node =
            known.or_else(|| self.change_record(|record| edit::add_move(record, cursor, mv))?);
        if let Some(node) = node {
            self.descend(&[node]);
        }
    }

    fn edit(&mut self, edit: Edit) {
        if let Edit::DeleteVariation(first) = edit {
            self.seek(Seek::Jump(self.game.record().parent(first).unwrap_or(Record::ROOT)));
        }
        self.change_record(|record| edit.apply(record));
    }

    /// Changes and saves a replay's record.
    fn change_record<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> Option<T> {
        let is_new = !self.game.is_stored();
        let Content::Replay(record) = &mut self.game.content else { return None };
        // Continue is for games that were left in play.
        record.is_study |= is_new || record.result().is_some();
        let changed = change(record);
        self.save();
        Some(changed)
    }
}
