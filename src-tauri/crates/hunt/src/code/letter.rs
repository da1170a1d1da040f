//! A duel's letter as a code.

use std::fmt;
use std::str::FromStr;

use sjoslag_rules::{CellSet, Setup};

use super::content::{read_sea, read_ships, write_sea, write_ships};
use super::frame::{self, Version};
use super::number::{Choices, Number};
use super::{BadCode, message};
use crate::{Body, Letter, LetterId, Rematch, Shots, duel_setup};

const KINDS: u32 = 3;
/// In code points, of which a letter with marks has several.
const LONGEST_NAME: usize = 63;
/// Each code point of a name takes as many bits as its highest.
const FEWEST_BITS: u32 = 7;
const BIT_COUNTS: u32 = 15;

impl fmt::Display for Letter {
    /// The name in an open invitation is cut until an older release can see all of its code. With none, it always can.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = |longest_name| frame::wrap((Version::Letter, write(self, longest_name)));
        let is_open = matches!(self.body, Body::Invitation { answerer: None, .. });
        let fitting =
            (1..=LONGEST_NAME).rev().map(code).find(|code| !is_open || code.len() <= frame::LONGEST);
        f.write_str(&message::written(&fitting.unwrap_or_else(|| code(0))))
    }
}

impl FromStr for Letter {
    type Err = BadCode;

    /// From a code alone.
    fn from_str(code: &str) -> Result<Self, BadCode> {
        read(&message::symbols(code))
    }
}

fn write(Letter { invitation, sender, setup, body }: &Letter, longest_name: usize) -> Number {
    let mut choices = Choices::default();
    let out = &mut choices;
    [invitation, sender].into_iter().for_each(|&id| write_id(out, id));
    out.add(!setup.islands.is_empty(), 2);
    write_sea(out, setup);
    out.add(setup.hit_shoots_again, 2);
    match body {
        Body::Invitation { answerer, name, ships } => {
            out.add(0_u8, KINDS);
            out.add(answerer.is_some(), 2);
            answerer.iter().for_each(|&id| write_id(out, id));
            write_name(out, name, longest_name);
            write_ships(out, setup, ships);
        }
        Body::Answer { name, ships, shots } => {
            out.add(1_u8, KINDS);
            write_name(out, name, longest_name);
            write_ships(out, setup, ships);
            write_shots(out, setup, shots);
        }
        Body::Result { answerer, seal, shots, rematch } => {
            out.add(2_u8, KINDS);
            write_id(out, *answerer);
            out.add(*seal, Letter::SEALS);
            write_shots(out, setup, shots);
            out.add(rematch.is_some(), 2);
            if let Some(Rematch { invitation, ships }) = rematch {
                write_id(out, *invitation);
                write_ships(out, setup, ships);
            }
        }
    }
    choices.into()
}

pub(super) fn read(symbols: &[u8]) -> Result<Letter, BadCode> {
    let (Version::Letter, mut number) = frame::unwrap(symbols)? else { return Err(BadCode::Mistyped) };
    let from = &mut number;
    let (invitation, sender, has_map) = (read_id(from), read_id(from), from.pop_flag());
    let sea = read_sea(from, has_map)?;
    let setup = duel_setup(&Setup { hit_shoots_again: from.pop_flag(), ..sea });
    let body = match from.pop(KINDS) {
        0 => Body::Invitation {
            answerer: from.pop_flag().then(|| read_id(from)),
            name: read_name(from)?,
            ships: read_ships(from, &setup)?,
        },
        1 => Body::Answer {
            name: read_name(from)?,
            ships: read_ships(from, &setup)?,
            shots: read_shots(from, &setup),
        },
        _ => Body::Result {
            answerer: read_id(from),
            seal: from.pop(Letter::SEALS),
            shots: read_shots(from, &setup),
            rematch: match from.pop_flag() {
                true => Some(Rematch { invitation: read_id(from), ships: read_ships(from, &setup)? }),
                false => None,
            },
        },
    };
    if number.is_zero() { Ok(Letter { invitation, sender, setup, body }) } else { Err(BadCode::Unplayable) }
}

fn write_id(choices: &mut Choices, id: LetterId) {
    choices.add(id - 1, Letter::IDS);
}

fn read_id(number: &mut Number) -> LetterId {
    1 + number.pop(Letter::IDS)
}

fn write_name(choices: &mut Choices, name: &str, longest: usize) {
    let points = || name.chars().take(longest).map(u32::from);
    let bits = points().map(|point| u32::BITS - point.leading_zeros()).fold(FEWEST_BITS, u32::max);
    choices.add(points().count() as u32, LONGEST_NAME as u32 + 1);
    choices.add(bits - FEWEST_BITS, BIT_COUNTS);
    points().for_each(|point| choices.add(point, 1 << bits));
}

fn read_name(number: &mut Number) -> Result<String, BadCode> {
    let (length, bits) = (number.pop(LONGEST_NAME as u32 + 1), FEWEST_BITS + number.pop(BIT_COUNTS));
    (0..length).map(|_| char::from_u32(number.pop(1 << bits)).ok_or(BadCode::Unplayable)).collect()
}

/// Each is a choice among the cells that are left, so later ones take less room.
fn write_shots(choices: &mut Choices, setup: &Setup, Shots { cells, gave_up }: &Shots) {
    let mut left = CellSet::board(setup.size as u8);
    choices.add(*gave_up, 2);
    choices.add(cells.len() as u32, left.len() as u32 + 1);
    for &cell in cells {
        choices.add(left.iter().take_while(|&other| other < cell).count() as u32, left.len() as u32);
        left.remove(cell);
    }
}

fn read_shots(number: &mut Number, setup: &Setup) -> Shots {
    let mut left = CellSet::board(setup.size as u8);
    let (gave_up, count) = (number.pop_flag(), number.pop(left.len() as u32 + 1));
    let next = |_| left.nth(number.pop(left.len() as u32) as usize).inspect(|&cell| left.remove(cell));
    Shots { cells: (0..count).filter_map(next).collect(), gave_up }
}
