//! Stackmate: chess and six variants in which pieces ride, stack, transform and heal.

#[cfg(feature = "gui")]
mod app;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod art;
#[doc(hidden)]
pub mod bench;
mod cli;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod engine;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod learn;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod record;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod rules;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod session;

#[cfg(all(feature = "gui", feature = "harness"))]
#[doc(hidden)]
pub use app::harness;
pub use cli::run;
#[doc(hidden)]
pub use learn::Miner;
