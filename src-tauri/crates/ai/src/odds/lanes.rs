//! A small board as one row of 128 numbers, which the compiler turns into vector instructions.

use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

use sjoslag_rules::Cell;

/// One more than the widest board that is counted, so that a shift never wraps a row.
pub(super) const STRIDE: usize = 11;
pub(super) const LANES: usize = 128;
/// The step to the next cell across, and down.
pub(super) const STEPS: [usize; 2] = [1, STRIDE];
/// The farthest that a run reaches: the longest ship, lying down.
const REACH: usize = 8 * STRIDE;

/// A set of cells, one bit for each lane.
pub(super) type Bits = u128;

pub(super) fn lane(cell: Cell) -> usize {
    usize::from(cell.row()) * STRIDE + usize::from(cell.column())
}

/// Arithmetic wraps. That is harmless, since every final count is below 2¹⁶.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Lanes(pub [u16; LANES]);

static BYTE_LANES: [[u16; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u16;
        at += 1;
    }
    table
};

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);

    /// 1 where a bit is set, and 0 elsewhere.
    #[inline(always)]
    pub fn from_bits(bits: Bits) -> Self {
        let mut lanes = Self::ZERO;
        for (eight, byte) in lanes.0.chunks_exact_mut(8).zip(bits.to_le_bytes()) {
            eight.copy_from_slice(&BYTE_LANES[usize::from(byte)]);
        }
        lanes
    }

    #[inline(always)]
    pub fn splat(value: u16) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn total(&self) -> u32 {
        self.0.iter().map(|&value| u32::from(value)).sum()
    }

    /// In each lane, the sum of `run` lanes from there onwards, `step` apart.
    #[inline(always)]
    pub fn sum_ahead(&self, run: usize, step: usize) -> Self {
        self.sum_of_shifts::<0>((0..run).map(|along| along * step))
    }

    /// In each lane, the sum of `run` lanes from there backwards, `step` apart.
    #[inline(always)]
    pub fn sum_behind(&self, run: usize, step: usize) -> Self {
        self.sum_of_shifts::<REACH>((0..run).map(|along| REACH - along * step))
    }

    #[inline(always)]
    fn sum_of_shifts<const ORIGIN: usize>(&self, shifts: impl Iterator<Item = usize>) -> Self {
        let mut padded = [0; LANES + REACH];
        padded[ORIGIN..][..LANES].copy_from_slice(&self.0);
        let mut sum = Self::ZERO;
        for shift in shifts {
            sum.0
                .iter_mut()
                .zip(&padded[shift..][..LANES])
                .for_each(|(sum, &term)| *sum = sum.wrapping_add(term));
        }
        sum
    }
}

macro_rules! lane_by_lane {
    ($trait:ident, $method:ident, $wrapping:ident) => {
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|at| self.0[at].$wrapping(other.0[at])))
            }
        }
    };
}

lane_by_lane!(Add, add, wrapping_add);
lane_by_lane!(Sub, sub, wrapping_sub);
lane_by_lane!(Mul, mul, wrapping_mul);
