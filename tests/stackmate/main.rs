//! Tests that use Stackmate as a user would. They are one binary, as each would link Bevy anew.

#[cfg(feature = "gui")]
mod app;
mod cli;
mod layers;
