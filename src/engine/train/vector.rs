//! A number for each hidden unit, with arithmetic that compiles to vector instructions.

use crate::engine::eval::network::WIDTH;

pub const UNITS: usize = 2 * WIDTH;

/// For each of a side's own units, then for each of the other side's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<T>(pub [T; UNITS]);

impl<T: Copy + Default> Vector<T> {
    #[inline(always)]
    pub fn zero() -> Vector<T> {
        Vector([T::default(); UNITS])
    }

    #[inline(always)]
    pub fn from_fn(mut number: impl FnMut(usize) -> T) -> Vector<T> {
        let mut row = Vector::zero();
        for i in 0..UNITS {
            row.0[i] = number(i);
        }
        row
    }

    /// As the other side sees it.
    #[inline(always)]
    pub fn flipped(&self) -> Vector<T> {
        let mut flipped = *self;
        flipped.0[..WIDTH].copy_from_slice(&self.0[WIDTH..]);
        flipped.0[WIDTH..].copy_from_slice(&self.0[..WIDTH]);
        flipped
    }
}

impl Vector<f32> {
    #[inline(always)]
    pub fn add(&mut self, other: &Vector<f32>, times: f32) {
        for i in 0..UNITS {
            self.0[i] += times * other.0[i];
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Vector<f32>) -> f32 {
        let mut totals = [0.0; 8];
        for (ours, theirs) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            for i in 0..8 {
                totals[i] += ours[i] * theirs[i];
            }
        }
        totals.iter().sum()
    }

    /// The nearest whole numbers, after scaling. They must fit.
    #[inline(always)]
    pub fn quantized(&self, scale: f32) -> Vector<i16> {
        /// Adding this leaves a number's whole part in its lowest bits, which is quicker than a cast.
        const SHIFT: f32 = (3 << 22) as f32;
        Vector::from_fn(|i| (scale * self.0[i] + SHIFT).to_bits() as i16)
    }
}

impl Vector<i16> {
    #[inline(always)]
    pub fn add(&mut self, other: &Vector<i16>) {
        for i in 0..UNITS {
            self.0[i] = self.0[i].saturating_add(other.0[i]);
        }
    }

    #[inline(always)]
    pub fn dequantized(&self, scale: f32) -> Vector<f32> {
        Vector::from_fn(|i| scale * f32::from(self.0[i]))
    }
}
