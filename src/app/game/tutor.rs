//! Sets a lesson's task or a puzzle on the board, and judges each move that is made.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{ActiveGame, Advise, Animating, GameCommand, Gate, Opening, Sender};
use crate::app::state::{Navigation, Phase, Progress, Screen};
use crate::learn::puzzles::next_for;
use crate::learn::{Course, Response, Task, courses};
use crate::record::Record;
use crate::rules::Move;
use crate::session::Command;

pub(super) fn plugin(app: &mut App) {
    let in_task = |game: Res<ActiveGame>| game.is_lesson();
    app.init_resource::<Tutor>()
        .add_observer(begin)
        .add_systems(Update, hint.in_set(Phase::Decide))
        .add_systems(
            Update,
            judge.in_set(Phase::React).run_if(resource_changed::<ActiveGame>).run_if(in_task),
        )
        .add_systems(Update, answer.in_set(Phase::Scene).run_if(in_task));
}

/// Sets a task of the tutor's course, or after the last goes back to the list.
#[derive(Event)]
pub struct BeginTask(pub usize);

/// What is done once the move on the board has been seen.
enum Next {
    TakeBack,
    Reply(Vec<Move>),
}

#[derive(Resource)]
pub struct Tutor {
    pub course: &'static Course,
    pub index: usize,
    /// What was said about the last move, and whether it was right.
    pub answer: Option<(String, bool)>,
    pub hinted: bool,
    /// The tasks whose answers have been shown since the course was opened. They earn no tick.
    shown: BTreeSet<String>,
    /// How many plies of the game have been accepted.
    accepted: usize,
    next: Option<Next>,
}

impl Default for Tutor {
    fn default() -> Tutor {
        Tutor::of(&courses()[0])
    }
}

impl Tutor {
    pub fn of(course: &'static Course) -> Tutor {
        Tutor {
            course,
            index: 0,
            answer: None,
            hinted: false,
            shown: BTreeSet::new(),
            accepted: 0,
            next: None,
        }
    }

    pub fn task(&self) -> &'static Task {
        &self.course.tasks[self.index]
    }

    pub fn was_shown(&self) -> bool {
        self.shown.contains(&self.task().id)
    }

    /// Where to go on: the first lesson that is not done, or the puzzle that suits the solver.
    pub fn suggestion(&self, progress: &Progress, but: Option<usize>) -> Option<usize> {
        let (tasks, mut done) = (&self.course.tasks, &progress.player().solved | &self.shown);
        done.extend(but.map(|index| tasks[index].id.clone()));
        match tasks.first()?.grade {
            Some(_) => next_for(self.course, &done),
            None => tasks.iter().position(|task| !done.contains(&task.id)),
        }
    }

    /// The task after this one. Past the last, that is no task.
    pub fn following(&self, progress: &Progress) -> usize {
        match self.task().grade {
            Some(_) => self.suggestion(progress, Some(self.index)).unwrap_or(usize::MAX),
            None => self.index + 1,
        }
    }

    /// The move that solves the task from here.
    pub fn solution(&self, game: &ActiveGame) -> Option<Move> {
        self.task().next_move(&game.moves_made()).filter(|_| game.gate() == Gate::Open)
    }
}

fn begin(
    task: On<BeginTask>,
    mut tutor: ResMut<Tutor>,
    mut navigation: ResMut<Navigation>,
    mut commands: MessageWriter<GameCommand>,
) {
    let BeginTask(index) = *task;
    let Some(task) = tutor.course.tasks.get(index) else {
        return navigation.back_to(Screen::Course);
    };
    let (spec, start) = task.start();
    *tutor = Tutor { index, shown: std::mem::take(&mut tutor.shown), ..Tutor::of(tutor.course) };
    commands.write(GameCommand::open(Opening::Task(Record::undated(spec, start))));
}

/// Gives the hint in words, and the second time shows the move.
fn hint(
    mut tutor: ResMut<Tutor>,
    mut requests: ParamSet<(MessageReader<Advise>, MessageWriter<Advise>)>,
    game: Res<ActiveGame>,
) {
    let hints = requests.p0().read().filter(|request| matches!(request, Advise::Hint)).count();
    if hints > 0
        && game.is_lesson()
        && game.gate() == Gate::Open
        && std::mem::replace(&mut tutor.hinted, true)
    {
        let id = tutor.task().id.clone();
        tutor.shown.insert(id);
        requests.p1().write_batch(tutor.solution(&game).map(Advise::PointOut));
    }
}

fn judge(
    mut tutor: ResMut<Tutor>,
    game: Res<ActiveGame>,
    mut progress: ResMut<Progress>,
    mut commands: MessageWriter<GameCommand>,
) {
    let moves = game.moves_made();
    if game.gate() == Gate::Open {
        tutor.accepted = moves.len();
    }
    let Some(&mv) = moves.get(tutor.accepted).filter(|_| game.gate() == Gate::Shut) else { return };
    (tutor.next, tutor.answer) = match tutor.task().respond(&moves[..tutor.accepted], mv) {
        Response::Wrong(why) => (Some(Next::TakeBack), Some((why, false))),
        Response::GoOn(reply) => (Some(Next::Reply(reply)), None),
        Response::Solved(words) => {
            if !tutor.was_shown() {
                progress.player_mut().solved.insert(tutor.task().id.clone());
            }
            commands.write(GameCommand::SetGate(Gate::Finished));
            (None, Some((words, true)))
        }
    };
}

fn answer(
    mut tutor: ResMut<Tutor>,
    (game, animating): (Res<ActiveGame>, Res<Animating>),
    mut commands: MessageWriter<GameCommand>,
) {
    let Some(next) = tutor.next.take_if(|_| !animating.0) else { return };
    let mut position = game.position().clone();
    match next {
        Next::TakeBack => {
            commands.write(GameCommand::Session(
                Sender::Side(position.turn()),
                Command::Rewind(tutor.accepted),
            ));
        }
        // The session makes forced passes by itself, and refuses them a second time.
        Next::Reply(reply) => {
            for mv in reply {
                if position.moves().contains(&mv) {
                    commands.write(GameCommand::Session(
                        Sender::Side(position.turn()),
                        Command::Move(mv),
                    ));
                    position = position.after(mv);
                }
            }
        }
    }
    commands.write(GameCommand::SetGate(Gate::Open));
}
