//! Each day's fleet.
//!
//! A *throw* gives every ship a place, and the first throw with no clash is the fleet, so all layouts are
//! as likely. Free throws would repeat a Quick fleet within ten years as often as not. So each weekday has
//! its own shuffled order of all throws, and each week takes its own stretch of that order.

use sjoslag_rules::{Fleet, Layout, Preset, Rules, Setup};
use time::Weekday;

use crate::mixing::mix;
use crate::places::{numbered_place, place_count};
use crate::{Day, HiddenFleet};

/// How many weeks share the throws: 95 years. That leaves Quick 65 for each, of which most are legal.
const WEEKS: u64 = 5000;
const SHUFFLE_ROUNDS: u64 = 4;

impl HiddenFleet {
    pub fn for_day(day: Day) -> Self {
        let rules = Rules::new(setup_on(day)).expect("every day's rules are playable");
        let (size, lengths) = (rules.size(), rules.lengths());
        let counts: Vec<u64> = lengths.iter().map(|&length| place_count(size, length).into()).collect();
        let stretch = counts.iter().copied().fold(1, u64::saturating_mul) / WEEKS;
        let (week, weekday) = (day.number() as u64 / 7 % WEEKS, day.number() as u64 % 7);

        let mut throws = (week * stretch..).map(|throw| {
            let places = lengths.iter().zip(shuffled(throw, &counts, weekday));
            places.map(|(&length, place)| numbered_place(size, length, place as u32)).collect()
        });
        let fleet = throws.find_map(|ships| Fleet::new(&rules, Layout { ships, mines: Vec::new() }).ok());
        Self { fleet: fleet.expect("the throws go on until one is legal"), rules }
    }
}

/// The rules of a day's sea, which are no secret.
pub fn setup_on(day: Day) -> Setup {
    match day.weekday() {
        Weekday::Monday => Preset::Quick.setup(),
        Weekday::Wednesday => Setup { no_touching: true, ..Preset::Classic.setup() },
        Weekday::Friday => Preset::Russian.setup(),
        _ => Preset::Classic.setup(),
    }
}

/// A place below each of `counts`. Each step moves one ship by what the others decide, which can be
/// undone, so different throws never give the same places.
fn shuffled(mut throw: u64, counts: &[u64], order: u64) -> Vec<u64> {
    let mut places = Vec::with_capacity(counts.len());
    for count in counts {
        places.push(throw % count);
        throw /= count;
    }
    for round in 0..SHUFFLE_ROUNDS {
        for (ship, count) in counts.iter().enumerate() {
            let others = places[..ship].iter().chain(&places[ship + 1..]).copied();
            let step = mix([order, round, ship as u64].into_iter().chain(others)) % count;
            places[ship] = (places[ship] + step) % count;
        }
    }
    places
}
