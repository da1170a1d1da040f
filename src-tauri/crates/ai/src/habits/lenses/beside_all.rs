//! Lenses for the last ship afloat, which set its place beside all the others.
//!
//! That hunt is the longest, and every ship of an earlier fleet can stand as the last. So these
//! learn the shape of a fleet several times as fast as the lenses that go by the ships found so far.

use sjoslag_rules::Ship;

use super::super::distances::cells_between;
use super::measures::middle;
use super::{LensContext, beside_found};

/// In cells. Any wider gap counts as this one.
const WIDE_GAP: u8 = 4;

pub(super) fn gap_to_all(ship: Ship, context: &LensContext) -> Option<usize> {
    beside_found::gap(ship, if_last(context)?)
}

pub(super) fn distance_to_all(ship: Ship, context: &LensContext) -> Option<usize> {
    beside_found::distance_to_found(ship, if_last(context)?)
}

pub(super) fn alignment_with_all(ship: Ship, context: &LensContext) -> Option<usize> {
    beside_found::alignment(ship, if_last(context)?)
}

pub(super) fn gap_to_longest(ship: Ship, context: &LensContext) -> Option<usize> {
    let longest = if_last(context)?.found.iter().max_by_key(|other| other.length())?;
    Some(gap(ship, *longest))
}

/// To the nearest of the ships that are next above it in length, or as long.
pub(super) fn gap_to_next_longer(ship: Ship, context: &LensContext) -> Option<usize> {
    let longer = if_last(context)?.found.iter().filter(|other| other.length() >= ship.length());
    Some(longer.map(|&other| (other.length(), gap(ship, other))).min()?.1)
}

/// To the ship that has the most room round it. Those who keep ships together leave none alone.
pub(super) fn gap_to_loneliest(ship: Ship, context: &LensContext) -> Option<usize> {
    Some(gap(ship, if_last(context)?.loneliest?))
}

pub(super) fn ships_in_its_quarter(ship: Ship, context: &LensContext) -> Option<usize> {
    let quarter = |ship: Ship| middle(ship, context).map(|line| line > 0.0);
    Some(if_last(context)?.found.iter().filter(|&&other| quarter(other) == quarter(ship)).count().min(3))
}

fn if_last<'a>(context: &'a LensContext) -> Option<&'a LensContext<'a>> {
    context.is_last.then_some(context)
}

fn gap(ship: Ship, other: Ship) -> usize {
    cells_between(ship, other).min(WIDE_GAP).into()
}
