//! Stackmate: chess and six variants in which pieces ride, stack, transform and heal.

// Only the desktop's build with a window uses all of what the modules offer.
#![cfg_attr(any(not(feature = "gui"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
#[warn(dead_code, unused_imports)]
mod app;
mod art;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod cli;
mod engine;
mod learn;
mod link;
mod offload;
mod record;
mod rules;
mod session;

#[cfg(all(feature = "gui", feature = "harness"))]
#[doc(hidden)]
pub use app::harness;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
#[doc(hidden)]
pub use {learn::Miner, offload::compute};
