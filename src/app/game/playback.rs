//! Plays a replay as a film: whole, or only its highlights.

use std::collections::VecDeque;

use std::time::Duration;

use bevy::prelude::*;

use super::computer::balance;
use super::{ActiveGame, Animating, GameCommand, Opened, Seek, line_of_turns};
use crate::app::platform::{Done, FramePacing, Job, Jobs, Worker};
use crate::app::state::{Mode, Navigation, Notices, Phase, Screen, Settings};
use crate::learn::film::{self, Moment};
use crate::offload::{Analyse, GameSoFar};
use crate::record::{NodeId, Record};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_observer(|opened: On<Opened>, mut playback: ResMut<Playback>| {
            *playback = Playback { playing: opened.autoplay, ..default() };
        })
        .add_observer(find_highlights)
        .add_systems(
            Update,
            turn_to_move.in_set(Phase::React).run_if(resource_changed::<ActiveGame>),
        )
        .add_systems(Update, roll.after(Phase::Figures).before(Phase::Scene));
}

#[derive(Event)]
pub struct PlayHighlights;

#[derive(Resource, Default)]
pub struct Playback {
    pub playing: bool,
    /// The moves alone, at an even pace, with no words and no ending.
    pub is_bare: bool,
    /// Where to stop, short of the end of the line.
    pub until: Option<NodeId>,
    /// When the film goes on, once the last move has come to rest.
    pub due: Option<Duration>,
    /// The words for the position at the cursor. At the start, the first page is the title's.
    pages: Vec<String>,
    page: usize,
    is_on_top: bool,
    /// The first nodes of the highlights that are still to come, while those are played.
    reel: Option<VecDeque<NodeId>>,
    /// The board has been set for the next highlight.
    is_cued: bool,
    finding: Option<Job>,
}

impl Playback {
    pub fn is_rolling(&self) -> bool {
        self.playing && self.is_on_top && !self.is_bare
    }

    pub fn is_finding_highlights(&self) -> bool {
        self.finding.is_some()
    }

    pub fn words(&self) -> &str {
        self.pages.get(self.page).map_or("", String::as_str)
    }

    pub fn shows_title(&self, game: &ActiveGame) -> bool {
        game.cursor() == Record::ROOT && self.page == 0 && !self.is_cued
    }

    /// Whether the last move is one that the film has shown.
    pub fn shows_move(&self) -> bool {
        !self.is_cued
    }

    /// Stops the film. It will go on move by move.
    pub fn pause(&mut self) {
        (self.playing, self.reel, self.is_cued, self.finding) = (false, None, false, None);
    }

    fn is_at_end(&self, game: &ActiveGame) -> bool {
        self.until == Some(game.cursor()) || game.record().children(game.cursor()).is_empty()
    }

    /// How long to stay on a page: longer for drama, and for as long as there is something to read.
    fn dwell(&self, game: &ActiveGame) -> Duration {
        let is_last = self.is_at_end(game) && self.page + 1 >= self.pages.len();
        let is_told = !game.caption().is_empty() || !game.commentary().is_empty();
        let reading = film::reading_time(if is_told { self.words() } else { "" });
        let millis = match () {
            () if self.is_bare && is_last => 2_500,
            () if self.is_bare => 600,
            () if self.is_cued => 700,
            () if is_last => 4_000,
            () if self.shows_title(game) => 2_400,
            () if self.reel.is_some() => return Duration::from_millis(2_300),
            () if game.spectacle().is_some() || game.position().endangered().any() => 1_500,
            () => 800,
        };
        Duration::from_millis(millis).max(if self.is_bare || self.is_cued {
            Duration::ZERO
        } else {
            reading
        })
    }

    /// What follows the page on show, unless that is only another page or the end.
    fn go_on(&mut self, game: &ActiveGame) -> Option<Seek> {
        if self.page + 1 < self.pages.len() && !self.is_bare {
            self.page += 1;
            return None;
        }
        let next = self.reel.as_ref().map(|reel| reel.front().copied());
        if self.is_at_end(game) || next == Some(None) {
            self.pause();
            return None;
        }
        let Some(next) = next.flatten() else { return Some(Seek::Forward) };
        let from = game.record().parent(next)?;
        self.is_cued = from != game.cursor();
        Some(if self.is_cued {
            Seek::Jump(from)
        } else {
            Seek::Into(self.reel.as_mut()?.pop_front()?)
        })
    }
}

fn turn_to_move(mut playback: ResMut<Playback>, game: Res<ActiveGame>) {
    let comment = if playback.reel.is_some() { String::new() } else { game.commentary() };
    let words = match comment.is_empty() {
        _ if playback.is_cued => String::new(),
        true => game.account(),
        false => format!("{} {comment}", game.caption()),
    };
    (playback.pages, playback.page, playback.due) = (film::pages(&words), 0, None);
    if game.cursor() == Record::ROOT && !words.is_empty() {
        playback.pages.insert(0, String::new());
    }
}

fn roll(
    (mut playback, mut pacing): (ResMut<Playback>, ResMut<FramePacing>),
    (game, animating): (Res<ActiveGame>, Res<Animating>),
    (navigation, settings): (Res<Navigation>, Res<Settings>),
    mut commands: MessageWriter<GameCommand>,
) {
    playback.is_on_top = navigation.top() == Screen::Viewer && game.mode() == Mode::Replay;
    if !playback.playing || !playback.is_on_top || animating.0 {
        playback.due = None;
        return;
    }
    let speed = if settings.speed == 0 { 1.0 } else { f32::from(settings.speed) / 100.0 };
    let due = playback.due.unwrap_or_else(|| pacing.now + playback.dwell(&game).div_f32(speed));
    playback.due = Some(due).filter(|&due| pacing.now < due);
    if playback.due.is_some() {
        let wait = due - pacing.now;
        pacing.wake_in(wait);
    } else {
        commands.write_batch(playback.go_on(&game).map(GameCommand::Seek));
        pacing.stay_awake();
    }
}

/// The first nodes of the main line's highlights, by a quick look at each position.
async fn highlights(record: &Record, worker: &Worker) -> Result<VecDeque<NodeId>, String> {
    const NODES: u64 = 3_000;
    let judge = async |node: NodeId| {
        let search = Analyse { game: GameSoFar::at(record, node), lines: 1, nodes: NODES };
        worker.compute(search).await.map(|lines| balance(record.position(node), &lines))
    };
    let turns = line_of_turns(record, Record::ROOT, default());
    let (mut before, mut moments) = (judge(Record::ROOT).await?, Vec::new());
    for turn in &turns {
        let made = record.parent(turn.node).zip(record.mv(turn.node));
        let beats = made.map(|(from, mv)| record.position(from).beats(mv)).unwrap_or_default();
        let after = judge(turn.node).await?;
        moments.push(Moment { swing: (after - before).abs(), spectacle: film::spectacle(&beats) });
        before = after;
    }
    Ok(film::highlights(&moments).into_iter().map(|i| turns[i].first).collect())
}

fn find_highlights(
    _: On<PlayHighlights>,
    mut playback: ResMut<Playback>,
    game: Res<ActiveGame>,
    jobs: Res<Jobs>,
) {
    let play = |In(found): Done<VecDeque<NodeId>>,
                (mut playback, mut notices): (ResMut<Playback>, ResMut<Notices>),
                mut commands: MessageWriter<GameCommand>| {
        playback.pause();
        match found {
            Ok(reel) => (playback.reel, playback.playing) = (Some(reel), true),
            Err(cause) => return notices.warn(cause),
        }
        commands.write(GameCommand::Seek(Seek::Jump(Record::ROOT)));
    };
    let record = game.record().clone();
    playback.pause();
    playback.finding =
        Some(jobs.spawn(async move |worker: &Worker| highlights(&record, worker).await, play));
}
