//! The network's features. They come in groups, and each fact about a position picks one row.

/// A group with a row for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub struct FeatureGroup<const N: usize> {
    pub first: usize,
    pub sizes: [usize; N],
}

impl<const N: usize> FeatureGroup<N> {
    /// The row after its last.
    pub const fn end(self) -> usize {
        self.first + feature_count(&self.sizes)
    }

    /// The group whose rows come next.
    pub const fn followed_by<const M: usize>(self, sizes: [usize; M]) -> FeatureGroup<M> {
        FeatureGroup { first: self.end(), sizes }
    }
}

/// How many rows a group with these sizes has.
pub const fn feature_count(sizes: &[usize]) -> usize {
    match sizes {
        [] => 1,
        [first, others @ ..] => *first * feature_count(others),
    }
}

/// Defines a constant for each group, `SHAPES` with the sizes of all, and `END`, the row after them.
macro_rules! feature_groups {
    (from $start:expr; $($(#[$doc:meta])* $name:ident = $sizes:expr;)*) => {
        pub const SHAPES: &[&[usize]] = &[$(&$sizes),*];
        feature_groups!(at $start; $($(#[$doc])* $name = $sizes;)*);
    };
    (at $at:expr;) => {
        pub const END: usize = $at;
    };
    (at $at:expr; $(#[$doc:meta])* $name:ident = $sizes:expr; $($rest:tt)*) => {
        $(#[$doc])*
        const $name: FeatureGroup<{ $sizes.len() }> = FeatureGroup { first: $at, sizes: $sizes };
        feature_groups!(at $name.end(); $($rest)*);
    };
}

pub(super) use feature_groups;

/// The rows that hold for one side. Those beyond 255 are lost, which no real army comes near.
pub struct ActiveFeatures {
    rows: [u16; 256],
    len: u8,
}

impl ActiveFeatures {
    #[inline(always)]
    pub fn new() -> ActiveFeatures {
        ActiveFeatures { rows: [0; 256], len: 0 }
    }

    /// Adds a group's row. A number that is too large counts as the largest.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, group: FeatureGroup<N>, numbers: [usize; N]) {
        let mut row = 0;
        // Unrolled here, as a dev build would not do it.
        macro_rules! step {
            ($($i:literal)*) => {$(
                if let (Some(&size), Some(&number)) = (group.sizes.get($i), numbers.get($i)) {
                    row = row * size + number.min(size - 1);
                }
            )*};
        }
        const { assert!(N <= 7) };
        step!(0 1 2 3 4 5 6);
        self.rows[usize::from(self.len)] = (group.first + row) as u16;
        self.len = self.len.saturating_add(1);
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..usize::from(self.len)]
    }
}
