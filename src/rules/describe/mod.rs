//! The terms in which a game tells the app what stands where, what a move does, and how a player
//! enters it.

mod effect;
mod figure;
mod layout;
mod pick;
mod script;

pub use effect::{Beat, Change, Effect, EffectKind, Route, reversed};
pub use figure::{Badge, Figure, with_article};
pub use layout::{Layout, Place, Spot};
pub use pick::{Intent, Pick, Series};
pub use script::Script;
