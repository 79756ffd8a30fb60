//! A game's weights, their names, and the files under `assets/weights` that hold them.

use std::collections::BTreeMap;

use super::piece_type::WEIGHTS_PER_TYPE;
use super::{Evaluate, king_safety, pawns, threats};

/// A weight in the middlegame and in the endgame, in centipawns.
pub type Tapered = (i32, i32);

// Where the groups of weights start that follow those of `threats`, `king_safety` and `pawns`.
pub const VARIANT: usize = pawns::END;
pub const PIECE_WEIGHTS: usize = 1_024;
pub const COUNT: usize = 2_048;

/// A pair as one number, so that one addition serves both.
fn pack((middlegame, endgame): Tapered) -> i64 {
    (i64::from(endgame) << 32) + i64::from(middlegame)
}

#[inline(always)]
pub fn unpack(packed: i64) -> Tapered {
    (packed as i32, ((packed + (1 << 31)) >> 32) as i32)
}

/// What a row of weights is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is part of bare material.
    Material,
    Positional,
    /// It keeps its priors. Self-play is adjudicated before the mate, so it cannot teach mop-up.
    Fixed,
}

/// A row of weights, with the priors from which fitting starts.
pub struct Term {
    pub name: &'static str,
    pub purpose: Purpose,
    pub priors: &'static [Tapered],
}

/// Defines `TERMS`, for each term a constant with the index of its first weight, and `END`, the
/// index after the last. A term is positional unless another [`Purpose`] follows its name.
macro_rules! terms {
    (from $start:expr; $($(#[$doc:meta])* $name:ident $(: $purpose:ident)? = $priors:expr;)*) => {
        pub const TERMS: &[Term] = &[$(Term {
            name: stringify!($name),
            purpose: terms!(purpose $($purpose)?),
            priors: &$priors,
        }),*];
        terms!(at $start; $($(#[$doc])* $name = $priors;)*);
    };
    (purpose) => {
        terms!(purpose Positional)
    };
    (purpose $purpose:ident) => {
        $crate::engine::eval::weights::Purpose::$purpose
    };
    (at $at:expr;) => {
        pub const END: usize = $at;
        const _: () = assert!(END <= $crate::engine::eval::weights::PIECE_WEIGHTS);
    };
    (at $at:expr; $(#[$doc:meta])* $name:ident = $priors:expr; $($rest:tt)*) => {
        $(#[$doc])*
        const $name: usize = $at;
        terms!(at $name + $priors.len(); $($rest)*);
    };
}

/// Defines `Evaluate::fitted` from a game's file.
macro_rules! fitted {
    ($id:literal) => {
        fn fitted() -> &'static Weights {
            static FITTED: std::sync::OnceLock<Weights> = std::sync::OnceLock::new();
            FITTED.get_or_init(|| {
                let text = include_str!(concat!("../../../../assets/weights/", $id, ".ron"));
                Weights::read(&crate::engine::eval::rows::<Self>(), text)
                    .expect("the built-in weights can be read")
            })
        }
    };
}

pub(super) use {fitted, terms};

/// A named row of a game's weights.
pub struct WeightRow {
    name: String,
    purpose: Purpose,
    at: usize,
    priors: Vec<Tapered>,
}

/// Every row of a game, in the order of its file.
pub fn rows<G: Evaluate>() -> Vec<WeightRow> {
    let mut rows = Vec::new();
    let mut lay = |mut at: usize, group: Vec<(String, Purpose, Vec<Tapered>)>| {
        for (name, purpose, priors) in group {
            let next = at + priors.len();
            rows.push(WeightRow { name, purpose, at, priors });
            at = next;
        }
    };
    let terms = [threats::TERMS, king_safety::TERMS, pawns::TERMS, G::TERMS].into_iter().flatten();
    let row = |term: &Term| {
        (term.name.to_lowercase().replace('_', " "), term.purpose, term.priors.to_vec())
    };
    lay(0, terms.map(row).collect());
    for (i, piece) in G::PIECE_TYPES.iter().enumerate() {
        let named = piece
            .priors()
            .into_iter()
            .map(|(name, purpose, row)| (format!("{}: {name}", piece.name), purpose, row));
        lay(PIECE_WEIGHTS + i * WEIGHTS_PER_TYPE, named.collect());
    }
    debug_assert!(rows.windows(2).all(|two| two[0].at + two[0].priors.len() <= two[1].at));
    rows
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(Box<[i64; COUNT]>);

impl Weights {
    pub fn from_fn(mut pair_at: impl FnMut(usize) -> Tapered) -> Weights {
        Weights(Box::new(std::array::from_fn(|index| pack(pair_at(index)))))
    }

    #[inline(always)]
    pub fn packed(&self, index: usize) -> i64 {
        self.0[index % COUNT]
    }

    pub fn at(&self, index: usize) -> Tapered {
        unpack(self.packed(index))
    }

    fn of(&self, row: &WeightRow) -> Vec<Tapered> {
        (row.at..row.at + row.priors.len()).map(|index| self.at(index)).collect()
    }

    fn from_rows(rows: &[WeightRow], mut pairs: impl FnMut(&WeightRow) -> Vec<Tapered>) -> Weights {
        let mut weights = Box::new([0; COUNT]);
        for row in rows {
            let places = &mut weights[row.at..row.at + row.priors.len()];
            for (place, pair) in places.iter_mut().zip(pairs(row)) {
                *place = pack(pair);
            }
        }
        Weights(weights)
    }

    /// The priors from which fitting starts.
    pub fn from_priors(rows: &[WeightRow]) -> Weights {
        Weights::from_rows(rows, |row| row.priors.clone())
    }

    /// Bare material: the guessed values of pieces, buried, spare and healing ones included.
    pub fn material(rows: &[WeightRow]) -> Weights {
        Weights::from_rows(rows, |row| {
            let values = row.priors.iter().filter(|_| row.purpose == Purpose::Material);
            values
                .map(|(middlegame, endgame)| (middlegame + endgame) / 2)
                .map(|mean| (mean, mean))
                .collect()
        })
    }

    /// These weights, with the priors in the rows that are [`Purpose::Fixed`].
    pub fn with_fixed_priors(&self, rows: &[WeightRow]) -> Weights {
        Weights::from_rows(rows, |row| match row.purpose {
            Purpose::Fixed => row.priors.clone(),
            _ => self.of(row),
        })
    }

    /// Reads a file of weights. A row that it lacks or has in another length, as a new or changed
    /// term's, gets its priors.
    pub fn read(rows: &[WeightRow], text: &str) -> Result<Weights, ron::error::SpannedError> {
        let mut named: BTreeMap<String, Vec<Tapered>> = ron::from_str(text)?;
        Ok(Weights::from_rows(rows, |row| {
            let pairs = named.remove(&row.name).filter(|pairs| pairs.len() == row.priors.len());
            pairs.unwrap_or(row.priors.clone())
        }))
    }

    /// The text of their file.
    pub fn write(&self, rows: &[WeightRow]) -> String {
        let line = |row: &WeightRow| format!("    {:?}: {:?},\n", row.name, self.of(row));
        let head =
            "// From `stackmate tune`. A pair is centipawns in the middlegame and in the endgame.";
        format!("{head}\n{{\n{}}}\n", rows.iter().map(line).collect::<String>())
    }
}
