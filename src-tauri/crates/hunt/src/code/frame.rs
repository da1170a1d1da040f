//! What every version of a code has: a first symbol for the version, whole groups, and a check at the end.

use std::ops::RangeInclusive;

use super::BadCode;
use super::number::{BASE, Number};
use crate::mixing::mix;

pub(super) const GROUP: usize = 4;
pub(super) const SHORTEST: usize = 12;
/// All that an older release looks at.
pub(super) const LONGEST: usize = 100;
/// A letter may be longer, so it tells its length in so many symbols after the version.
pub(super) const HEAD_LENGTH: usize = 2;
/// The longest name, the largest fleet and 400 shots take less.
const LONGEST_LETTER: usize = 1000;
const CHECK_LENGTH: usize = 3;

/// Version 1 is written 2. No word begins with these digits, while 0 and 1 also stand for letters.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    OpenWater = 2,
    Islands = 3,
    Letter = 4,
}

const LATER_VERSIONS: RangeInclusive<u8> = 5..=9;

impl Version {
    pub const CHALLENGES: [Self; 2] = [Self::OpenWater, Self::Islands];
}

/// A code, read as one number, is a multiple of this: the largest prime that the check can hold. One wrong
/// symbol, or any two swapped, change the number by something that is no multiple of it.
const PRIME: u32 = 32_749;

pub(super) fn wrap((version, Number(mut digits)): (Version, Number)) -> Vec<u8> {
    let head = if version == Version::Letter { HEAD_LENGTH } else { 0 };
    let length = (1 + head + digits.len() + CHECK_LENGTH).next_multiple_of(GROUP).max(SHORTEST);
    let groups = (length / GROUP) as u32;
    digits.splice(..0, [groups % BASE, groups / BASE].into_iter().take(head).map(|digit| digit as u8));
    digits.resize(length - 1 - CHECK_LENGTH, 0);
    let mut symbols: Vec<u8> =
        [version as u8].into_iter().chain(masked(&digits)).chain([0; CHECK_LENGTH]).collect();

    let mut check = (PRIME - remainder(&symbols)) % PRIME;
    for symbol in symbols.iter_mut().rev().take(CHECK_LENGTH) {
        (*symbol, check) = ((check % BASE) as u8, check / BASE);
    }
    symbols
}

pub(super) fn unwrap(symbols: &[u8]) -> Result<(Version, Number), BadCode> {
    if symbols.len() < SHORTEST || !symbols.len().is_multiple_of(GROUP) || remainder(symbols) != 0 {
        return Err(BadCode::Mistyped);
    }
    let digits = masked(&symbols[1..symbols.len() - CHECK_LENGTH]);
    match Version::CHALLENGES.into_iter().find(|&version| version as u8 == symbols[0]) {
        Some(version) => Ok((version, Number(digits.collect()))),
        None if letter_length(symbols) == Some(symbols.len()) => {
            Ok((Version::Letter, Number(digits.skip(HEAD_LENGTH).collect())))
        }
        None if LATER_VERSIONS.contains(&symbols[0]) => Err(BadCode::Newer),
        None => Err(BadCode::Mistyped),
    }
}

/// The length that a letter which begins with these `symbols` says that it has.
pub(super) fn letter_length(symbols: &[u8]) -> Option<usize> {
    let head = symbols.strip_prefix(&[Version::Letter as u8])?.get(..HEAD_LENGTH)?;
    let groups = masked(head).zip([1, BASE as usize]).map(|(digit, worth)| usize::from(digit) * worth);
    Some(groups.sum::<usize>() * GROUP).filter(|&length| length <= LONGEST_LETTER)
}

fn remainder(symbols: &[u8]) -> u32 {
    symbols.iter().fold(0, |rest, &symbol| (rest * BASE + u32::from(symbol)) % PRIME)
}

/// Done twice, it changes nothing. Without it, ships in the first row would show as a run of zeros.
fn masked(digits: &[u8]) -> impl Iterator<Item = u8> {
    digits.iter().zip(0..).map(|(digit, at)| digit ^ (mix([at]) % u64::from(BASE)) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_places_in_a_code_weigh_the_same_in_the_check() {
        let weights = std::iter::successors(Some(1), |weight| Some(weight * BASE % PRIME));
        let distinct: std::collections::BTreeSet<_> = weights.take(LONGEST_LETTER).collect();
        assert_eq!(distinct.len(), LONGEST_LETTER);
        assert!((2..PRIME).all(|factor| !PRIME.is_multiple_of(factor)));
    }
}
