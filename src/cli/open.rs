//! `open`: does what a browser does with a link.

use super::Failure;
use super::window::{self, Launch};
use crate::link::Link;

#[derive(clap::Args)]
pub struct Args {
    /// A shared game or an invitation
    link: String,
}

pub fn run(Args { link }: &Args) -> Result<(), Failure> {
    let read = Link::read(link).map_err(Failure::Input)?;
    let link = read.ok_or_else(|| Failure::input("that link holds no game"))?;
    window::open(Launch::Link(link))
}
