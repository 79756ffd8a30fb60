//! The real `stackmate serve`, in a process of its own, on loopback.

mod clocks;
mod durability;
mod faults;
mod http;
mod limits;
mod play;
mod player;
mod process;
mod raw;
mod refusals;
