//! The network's arithmetic. It is in whole numbers, so every processor gives the same results.

/// The hidden units of one side.
pub const WIDTH: usize = 64;
/// The sum at which a unit is fully on.
pub const CLIP: i16 = 1_024;
/// What a unit gives when it is fully on.
pub const MAX_ACTIVATION: i32 = 4_096;

/// A number for each hidden unit of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct HalfAccumulator(pub [i16; WIDTH]);

/// For a side's own units, and for the other side's.
pub type Accumulator = [HalfAccumulator; 2];

pub const ZERO: Accumulator = [HalfAccumulator([0; WIDTH]); 2];

/// The arithmetic, with one set of instructions.
pub trait Simd: Copy {
    /// `sums` with the chosen rows added.
    fn add(self, sums: Accumulator, rows: &[Accumulator], chosen: &[u16]) -> Accumulator;

    /// What the units give for these sums, times their weights. The activation is SCReLU.
    fn output(self, sums: &Accumulator, weights: &Accumulator) -> i32;
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn add(self, mut sums: Accumulator, rows: &[Accumulator], chosen: &[u16]) -> Accumulator {
        for &index in chosen {
            for (sums, row) in sums.iter_mut().zip(&rows[usize::from(index)]) {
                for (sum, &more) in sums.0.iter_mut().zip(&row.0) {
                    *sum = sum.wrapping_add(more);
                }
            }
        }
        sums
    }

    #[inline(always)]
    fn output(self, sums: &Accumulator, weights: &Accumulator) -> i32 {
        let mut total = 0_i32;
        for (sums, weights) in sums.iter().zip(weights) {
            for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
                let activation = i32::from(sum.clamp(0, CLIP)).pow(2) >> 8;
                total = total.wrapping_add(activation * i32::from(weight));
            }
        }
        total
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Accumulator, CLIP, Simd};
    use crate::engine::cpu::Avx2;

    type Vectors = [__m256i; 8];

    /// Runs a statement for each vector. It is unrolled here, as a dev build would not do it.
    macro_rules! each {
        ($i:ident => $step:expr) => {
            each!($i => $step; 0 1 2 3 4 5 6 7)
        };
        ($i:ident => $step:expr; $($n:literal)*) => {$(
            let $i: usize = $n;
            $step;
        )*};
    }

    // SAFETY: an `Avx2` exists only where the processor has those instructions. `Accumulator`,
    // `Vectors` and the arrays of sums are plain numbers, for which all bits are valid.
    impl Simd for Avx2 {
        #[inline(always)]
        fn add(self, sums: Accumulator, rows: &[Accumulator], chosen: &[u16]) -> Accumulator {
            unsafe {
                let mut sums: Vectors = transmute(sums);
                for &index in chosen {
                    let row: Vectors = transmute(rows[usize::from(index)]);
                    each!(i => sums[i] = _mm256_add_epi16(sums[i], row[i]));
                }
                transmute(sums)
            }
        }

        #[inline(always)]
        fn output(self, sums: &Accumulator, weights: &Accumulator) -> i32 {
            unsafe {
                let sums: Vectors = transmute(*sums);
                let weights: Vectors = transmute(*weights);
                let (zero, on) = (_mm256_setzero_si256(), _mm256_set1_epi16(CLIP));
                let mut totals = zero;
                each!(i => {
                    let clamped = _mm256_min_epi16(_mm256_max_epi16(sums[i], zero), on);
                    let raised = _mm256_slli_epi16::<4>(clamped);
                    let activation = _mm256_mulhi_epi16(raised, raised);
                    totals = _mm256_add_epi32(totals, _mm256_madd_epi16(activation, weights[i]));
                });
                transmute::<__m256i, [i32; 8]>(totals).into_iter().fold(0, i32::wrapping_add)
            }
        }
    }
}
