//! A set of small numbers in as few words as it needs. A small board then fits in two registers.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Shr, Sub};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Every member is below this.
    pub const ROOM: usize = 64 * WORDS;

    #[inline]
    pub fn contains(self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(at * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// The member that has `skip` smaller ones.
    #[inline]
    pub fn nth(self, mut skip: usize) -> Option<usize> {
        for (at, mut word) in self.0.into_iter().enumerate() {
            let ones = word.count_ones() as usize;
            if skip < ones {
                (0..skip).for_each(|_| word &= word - 1);
                return Some(at * 64 + word.trailing_zeros() as usize);
            }
            skip -= ones;
        }
        None
    }
}

/// Takes `by`, from 1 to 63, off every member.
impl<const WORDS: usize> Shr<usize> for Bits<WORDS> {
    type Output = Self;
    #[inline]
    fn shr(self, by: usize) -> Self {
        Self(from_fn(|at| self.0[at] >> by | self.0.get(at + 1).map_or(0, |next| next << (64 - by))))
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & !other.0[at]))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut bits = Self::EMPTY;
        members.into_iter().for_each(|member| bits.insert(member));
        bits
    }
}
