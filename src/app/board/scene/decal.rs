//! The small flat pictures of the scene: medallions, numbers, pips, marks and shadows.

use super::Mark;
use crate::art::flat::decal::{self, Livery};
use crate::art::flat::{Picture, Theme};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decal {
    /// A figure's emblem on a disc of its owner's colour.
    Medallion(&'static str, Option<Color>),
    /// How many figures stand on a square.
    Count(u8),
    /// Turns to wait, beside an hourglass.
    Wait(u8),
    /// A filled pip for each level, and a hollow one for each that is still to heal.
    Pips {
        now: u8,
        full: u8,
    },
    Mark(Mark),
    Shadow,
}

impl Decal {
    /// Shadows fall on the wash of the last move, and the other marks lie over both.
    pub fn layer(self) -> i8 {
        match self {
            Decal::Mark(Mark::LastMove) => -30,
            Decal::Shadow => -29,
            Decal::Mark(mark) => mark as i8 - 28,
            _ => 0,
        }
    }

    pub fn picture(self, theme: &Theme) -> Picture {
        match self {
            Decal::Medallion(shape, owner) => {
                let livery =
                    owner.map_or(Livery::Neutral, |it| it.fold(Livery::White, Livery::Black));
                decal::medallion(shape, livery, theme)
            }
            Decal::Count(count) => decal::count(count, theme),
            Decal::Wait(turns) => decal::wait(turns, theme),
            Decal::Pips { now, full } => decal::pips(now, full, theme),
            Decal::Mark(mark) => {
                let (id, colour) = mark.look(&theme.marks);
                decal::mark(id, colour)
            }
            Decal::Shadow => decal::shadow(),
        }
    }
}
