//! The small flat pictures of the scene: medallions, numbers, wounds, marks and shadows.

use super::Mark;
use crate::art::flat::decal::{self, Livery};
use crate::art::flat::{self, Picture, Theme};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decal {
    /// A figure's emblem on a disc of its owner's colour.
    Medallion(&'static str, Option<Color>),
    /// Its emblem as a flat board has it.
    Symbol(&'static str, Option<Color>),
    /// Its emblem as it is let into a tier of a stack.
    Inlay(&'static str, Option<Color>),
    Crown(Option<Color>),
    Coordinates,
    /// How many figures stand on a square.
    Count(u8),
    /// Turns to wait, beside an hourglass.
    Wait(u8),
    /// A wounded figure's level, and the level that it heals to.
    Wound {
        now: u8,
        full: u8,
    },
    Mark(Mark),
    /// The faint copy of a mark that is drawn over whatever hides it.
    Glimmer(Mark),
    Shadow,
}

impl Decal {
    /// Shadows fall on the wash of the last move, and the other marks lie over both.
    pub fn layer(self) -> i8 {
        match self {
            Decal::Mark(Mark::LastMove) => -30,
            Decal::Shadow => -29,
            Decal::Mark(mark) => mark as i8 - 28,
            Decal::Glimmer(_) => -1,
            _ => 0,
        }
    }

    pub fn picture(self, theme: &Theme) -> Picture {
        let livery = |owner: Option<Color>| {
            owner.map_or(Livery::Neutral, |it| it.fold(Livery::White, Livery::Black))
        };
        match self {
            Decal::Medallion(shape, owner) => decal::medallion(shape, livery(owner), theme),
            Decal::Symbol(shape, owner) => decal::symbol(shape, livery(owner), theme),
            Decal::Inlay(shape, owner) => decal::inlay(shape, livery(owner), theme),
            Decal::Crown(owner) => decal::crown(livery(owner), theme),
            Decal::Coordinates => flat::coordinates(theme),
            Decal::Count(count) => decal::count(count, theme),
            Decal::Wait(turns) => decal::wait(turns, theme),
            Decal::Wound { now, full } => decal::wound(now, full, theme),
            Decal::Mark(mark) | Decal::Glimmer(mark) => {
                let (id, colour) = mark.look(&theme.marks);
                decal::mark(id, colour)
            }
            Decal::Shadow => decal::shadow(),
        }
    }
}
