//! The messages, each one JSON object in one text frame.

use serde::{Deserialize, Serialize};

use super::{Action, Clocks, Code, Control, Event, GameId, Refusal, Secret, Setup, Side, Sides};
use crate::record::{Verdict, label};

/// Goes up with any change that an older peer would misread, a change of a game's rules included.
pub const VERSION: u32 = 1;

/// The first message on a connection is `Create`, `Join` or `Watch`: its greeting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClientMessage {
    Create(Create),
    /// Comes back to the secret's seat, or else takes the open one, or else watches.
    Join {
        version: u32,
        game: GameId,
        secret: Secret,
        #[serde(default)]
        name: String,
    },
    Watch {
        version: u32,
        game: GameId,
    },
    Act(Act),
    /// Asks for the status.
    Ping,
    /// Asks for the legal moves, so that a bot needs no rules.
    Legal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Create {
    pub version: u32,
    pub game: GameId,
    pub secret: Secret,
    #[serde(default)]
    pub name: String,
    pub spec: String,
    /// With none, the game's own start.
    pub position: Option<String>,
    /// With none, the server tosses a coin.
    pub color: Option<Side>,
    #[serde(default)]
    pub controls: Controls,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Act {
    /// The number of the last event that the sender has seen.
    pub after: u64,
    #[serde(flatten)]
    pub action: Action,
}

/// By player, as the colours may not be known yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    pub mine: Option<Control>,
    pub theirs: Option<Control>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    /// The answer to a greeting, and the start of a rematch.
    Game(Box<Snapshot>),
    /// The event's number is that of the status, which shows the game after it.
    Event {
        event: Event,
        status: Status,
    },
    Status(Status),
    Legal {
        seq: u64,
        moves: Vec<String>,
    },
    /// Its shape is the same in every version.
    Error {
        #[serde(flatten)]
        refusal: Refusal,
        /// What is refused, in full: a refusal adds no event, so the next act has the same `after`.
        #[serde(flatten)]
        act: Option<Act>,
    },
    /// A message from a later server, which a client may ignore.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// None for a watcher.
    pub you: Option<Side>,
    pub setup: Setup,
    pub events: Vec<Event>,
    pub status: Status,
}

/// How a game stands. A client with no rules of its own needs nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The number of the last event.
    pub seq: u64,
    /// A seat is still open.
    pub waiting: bool,
    pub position: String,
    pub turn: Side,
    pub clocks: Clocks,
    /// Whether the time of the side to move is passing.
    pub running: bool,
    pub offer: Option<OpenOffer>,
    pub result: Option<Verdict>,
    pub present: Sides<bool>,
    pub watchers: usize,
    pub claim: Option<Claim>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenOffer {
    pub by: Side,
    #[serde(flatten)]
    pub action: Action,
}

/// A side may claim the game after this wait, unless its opponent comes back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub by: Side,
    pub in_ms: u64,
}

impl ClientMessage {
    pub fn parse(text: &str) -> Result<ClientMessage, Refusal> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u32,
        }

        // The version is read alone first, as another version's greeting may have another shape.
        match serde_json::from_str(text) {
            Ok(AnyVersion { version }) if version < VERSION => Err(Code::Version.because(
                "This Stackmate is too old for the server. Update it, or reload the page.",
            )),
            Ok(AnyVersion { version }) if version > VERSION => Err(Code::Version
                .because("The server is too old for this Stackmate. Ask its owner to update it.")),
            _ => serde_json::from_str(text).map_err(|error| {
                let cause = label(&error.to_string(), 250);
                Code::BadMessage.because(format!("The server cannot read that message: {cause}."))
            }),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message has no map whose keys are not text")
    }
}

impl ServerMessage {
    pub fn parse(text: &str) -> serde_json::Result<ServerMessage> {
        serde_json::from_str(text)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message has no map whose keys are not text")
    }
}

impl From<Refusal> for ServerMessage {
    fn from(refusal: Refusal) -> ServerMessage {
        ServerMessage::Error { refusal, act: None }
    }
}
