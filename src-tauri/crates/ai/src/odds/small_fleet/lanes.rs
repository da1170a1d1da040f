//! A small board as one row of 128 numbers, worked on eight at a time.
//!
//! The vectors are spelled out, since the app is linked for size and then nothing is vectorised for us.

use std::ops::{Add, Mul, Sub};

use sjoslag_rules::Cell;
use wide::{u16x8, u32x8};

/// One more than the widest board that is counted, so that a shift never wraps a row.
pub(super) const STRIDE: usize = 11;
const LANES: usize = 128;
const VECTORS: usize = LANES / 8;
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
pub(super) struct Lanes([u16x8; VECTORS]);

static BYTE_LANES: [[u16; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u16;
        at += 1;
    }
    table
};

impl Lanes {
    pub const ZERO: Self = Self([u16x8::ZERO; VECTORS]);

    /// 1 where a bit is set, and 0 elsewhere.
    #[inline(always)]
    pub fn from_bits(bits: Bits) -> Self {
        let bytes = bits.to_le_bytes();
        Self::from_fn(|at| u16x8::from_array(BYTE_LANES[usize::from(bytes[at])]))
    }

    #[inline(always)]
    pub fn splat(value: u16) -> Self {
        Self([u16x8::splat(value); VECTORS])
    }

    #[inline(always)]
    pub fn total(&self) -> u32 {
        self.0.iter().fold(u32x8::ZERO, |sum, &eight| sum + u32x8::from(eight)).to_array().iter().sum()
    }

    /// In each lane, the sum of `run` lanes from there onwards, `step` apart.
    #[inline(always)]
    pub fn sum_ahead(&self, run: usize, step: usize) -> Self {
        let padded = self.padded::<0>();
        let mut sum = if run > 0 { *self } else { Self::ZERO };
        for along in 1..run {
            sum = sum + Self::at(&padded, along * step);
        }
        sum
    }

    /// In each lane, the sums of `run` − 1 and of `run` lanes from there backwards, `step` apart.
    #[inline(always)]
    pub fn sums_behind(&self, run: usize, step: usize) -> (Self, Self) {
        let padded = self.padded::<REACH>();
        let shifted = |along: usize| Self::at(&padded, REACH - along * step);
        let mut shorter = if run > 1 { *self } else { Self::ZERO };
        for along in 1..run - 1 {
            shorter = shorter + shifted(along);
        }
        (shorter, shorter + shifted(run - 1))
    }

    #[inline(always)]
    fn from_fn(mut vector: impl FnMut(usize) -> u16x8) -> Self {
        let mut lanes = Self::ZERO;
        for (at, eight) in lanes.0.iter_mut().enumerate() {
            *eight = vector(at);
        }
        lanes
    }

    #[inline(always)]
    fn padded<const ORIGIN: usize>(&self) -> [u16; LANES + REACH] {
        let mut padded = [0; LANES + REACH];
        for (to, eight) in padded[ORIGIN..].as_chunks_mut().0.iter_mut().zip(&self.0) {
            *to = eight.to_array();
        }
        padded
    }

    #[inline(always)]
    fn at(padded: &[u16; LANES + REACH], shift: usize) -> Self {
        let eights = padded[shift..][..LANES].as_chunks().0;
        Self::from_fn(|at| u16x8::from_array(eights[at]))
    }
}

/// Sums of many [`Lanes`]. No place is used by 2³² layouts: four other ships have under 180⁴ places.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals([u32x8; VECTORS]);

impl Totals {
    #[inline(always)]
    pub fn add(&mut self, lanes: &Lanes) {
        for (total, &eight) in self.0.iter_mut().zip(&lanes.0) {
            *total += u32x8::from(eight);
        }
    }

    pub fn add_to_lane(&mut self, lane: usize, more: u64) {
        let mut eight = self.0[lane / 8].to_array();
        eight[lane % 8] += more as u32;
        self.0[lane / 8] = u32x8::from_array(eight);
    }

    pub fn count(&self, lane: usize) -> u32 {
        self.0[lane / 8].to_array()[lane % 8]
    }
}

macro_rules! lane_by_lane {
    ($trait:ident, $method:ident) => {
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|at| self.0[at].$method(other.0[at]))
            }
        }
    };
}

lane_by_lane!(Add, add);
lane_by_lane!(Sub, sub);
lane_by_lane!(Mul, mul);
