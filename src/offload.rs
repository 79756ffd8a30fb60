//! Long computations as data. A desktop runs them on a thread. A browser sends them as JSON to a
//! worker, which is this crate built without Bevy, as a closure cannot go there.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::art::solid::{self, Detail, MeshData};
use crate::engine::{self, Line, Question};
use crate::level::Level;
use crate::record::{NodeId, Record};
use crate::rules::{AnyPosition, Color, Move, Spec};

pub trait Computation: Into<Request> {
    type Output: Serialize + DeserializeOwned;

    /// Ends early, with a result that nobody wants, once `stop` is set.
    fn run(self, stop: &AtomicBool) -> Result<Self::Output, String>;
}

macro_rules! requests {
    ($($kind:ident),*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($kind($kind),)*
        }

        $(impl From<$kind> for Request {
            fn from(computation: $kind) -> Request {
                Request::$kind(computation)
            }
        })*

        /// Carries out a [`Request`] in JSON, and gives its output in JSON.
        #[cfg(any(test, all(target_arch = "wasm32", not(feature = "gui"))))]
        #[cfg_attr(not(test), wasm_bindgen::prelude::wasm_bindgen)]
        pub fn compute(request: &str) -> Result<String, String> {
            let never = AtomicBool::new(false);
            let output = match serde_json::from_str(request).map_err(|error| error.to_string())? {
                $(Request::$kind(computation) => serde_json::to_string(&computation.run(&never)?),)*
            };
            output.map_err(|error| error.to_string())
        }
    };
}

requests!(Choose, Analyse, WeighDraw, Carve);

/// A game up to one of its positions.
#[derive(Serialize, Deserialize)]
pub struct GameSoFar {
    spec: String,
    start: String,
    moves: Vec<Move>,
}

impl GameSoFar {
    pub fn at(record: &Record, node: NodeId) -> GameSoFar {
        GameSoFar {
            spec: record.spec().to_string(),
            start: record.position(Record::ROOT).to_string(),
            moves: record.moves_to(node).collect(),
        }
    }

    fn question(self) -> Result<Question, String> {
        let spec = self.spec.parse::<Spec>().map_err(|error| error.to_string())?;
        let start = AnyPosition::new(&spec, Some(&self.start)).map_err(|it| it.to_string())?;
        let mut record = Record::undated(spec, start);
        let end = self.moves.into_iter().fold(Record::ROOT, |at, mv| record.append(at, mv));
        let (start, moves) = record.legal_line_to(end);
        Ok(Question { start: start.clone(), moves })
    }
}

/// What a level does on its turn.
#[derive(Serialize, Deserialize)]
pub struct Choose {
    pub game: GameSoFar,
    pub level: Level,
    /// The time left, and the increment.
    pub clock: Option<(Duration, Duration)>,
    pub seed: u64,
    pub may_resign: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    Move(Move),
    Resign,
}

impl Computation for Choose {
    type Output = Option<Decision>;

    fn run(self, stop: &AtomicBool) -> Result<Option<Decision>, String> {
        let question = self.game.question()?;
        if self.may_resign && engine::is_hopeless(&question) {
            return Ok(Some(Decision::Resign));
        }
        Ok(engine::choose(&question, self.level, self.clock, self.seed, stop).map(Decision::Move))
    }
}

/// The best lines, best first.
#[derive(Serialize, Deserialize)]
pub struct Analyse {
    pub game: GameSoFar,
    pub lines: usize,
    pub nodes: u64,
}

impl Computation for Analyse {
    type Output = Vec<Line>;

    fn run(self, stop: &AtomicBool) -> Result<Vec<Line>, String> {
        Ok(engine::analyse(&self.game.question()?, self.lines, self.nodes, stop))
    }
}

/// Whether the computer, playing this side, agrees to end the game.
#[derive(Serialize, Deserialize)]
pub struct WeighDraw {
    pub game: GameSoFar,
    pub side: Color,
}

impl Computation for WeighDraw {
    type Output = bool;

    fn run(self, _: &AtomicBool) -> Result<bool, String> {
        Ok(engine::accepts_draw(&self.game.question()?, self.side))
    }
}

/// The fine mesh of the shape with this id.
#[derive(Serialize, Deserialize)]
pub struct Carve(pub String);

impl Computation for Carve {
    type Output = Option<MeshData>;

    fn run(self, _: &AtomicBool) -> Result<Option<MeshData>, String> {
        Ok(solid::shape(&self.0).map(|shape| shape.mesh(Detail::High)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::samples;

    #[test]
    fn a_search_through_json_finds_what_it_finds_directly_in_every_game() {
        for record in samples() {
            let node = record.line(Record::ROOT).nth(2).unwrap();
            let (start, moves) = record.legal_line_to(node);
            let question = Question { start: start.clone(), moves };
            let direct = engine::analyse(&question, 2, 2_000, &AtomicBool::new(false));
            let request = Analyse { game: GameSoFar::at(&record, node), lines: 2, nodes: 2_000 };
            let output = compute(&serde_json::to_string(&Request::from(request)).unwrap()).unwrap();
            assert_eq!(serde_json::from_str::<Vec<Line>>(&output).unwrap(), direct);
        }
    }
}
