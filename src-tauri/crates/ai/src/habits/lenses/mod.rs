//! Ways to sort the places of a ship into kinds. None names a habit: a habit is whichever kinds
//! an opponent turns out to favour, through however many lenses it takes.

mod beside_all;
mod beside_found;
mod beside_past;
mod measures;
mod place_alone;

use std::fmt;
use std::ops::Range;

use sjoslag_rules::Ship;

use super::lens_context::LensContext;

/// Every kind is below this: the finest lens has one for each place.
pub(super) const KINDS: usize = Ship::SLOTS;

/// The first lenses look at the place alone, so their kinds are the same in every game.
pub(super) const OF_PLACE_ALONE: usize = 26;
/// The lenses from here on are for the last ship afloat.
const FOR_ANY_SHIP: usize = 49;

/// When in a game a lens is of use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    AnyShip,
    LastShip,
}

impl Stage {
    /// Where its lenses stand in [`LENSES`].
    pub fn lenses(self) -> Range<usize> {
        if self == Self::AnyShip { 0..FOR_ANY_SHIP } else { FOR_ANY_SHIP..LENSES.len() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub name: &'static str,
    /// It shows a habit that many people have, so less evidence is asked of it.
    pub is_common: bool,
    kind: fn(Ship, &LensContext) -> Option<usize>,
}

impl Lens {
    /// `None` for every place, when the lens has nothing to go by.
    pub fn kind_of(self, ship: Ship, context: &LensContext) -> Option<usize> {
        (self.kind)(ship, context)
    }
}

impl fmt::Debug for Lens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

macro_rules! lenses {
    ($($module:ident::$name:ident $(: $common:ident)?,)*) => {
        [$(Lens {
            name: stringify!($name),
            is_common: !stringify!($($common)?).is_empty(),
            kind: |ship, context| $module::$name(ship, context).into(),
        }),*]
    };
}

pub(super) const LENSES: [Lens; 56] = lenses![
    place_alone::direction: common,
    place_alone::least_depth: common,
    place_alone::greatest_depth: common,
    place_alone::distance_to_corner,
    place_alone::distance_to_centre,
    place_alone::first_row,
    place_alone::last_row,
    place_alone::first_column,
    place_alone::last_column,
    place_alone::upper_or_lower_half,
    place_alone::left_or_right_half,
    place_alone::band_of_rows,
    place_alone::band_of_columns,
    place_alone::quarter,
    place_alone::ninth,
    place_alone::twenty_fifth,
    place_alone::rising_diagonal,
    place_alone::falling_diagonal,
    place_alone::distance_to_diagonals,
    place_alone::lane,
    place_alone::odd_or_even_lane,
    place_alone::colour_of_start,
    place_alone::odd_or_even_start,
    place_alone::start_cell,
    place_alone::place_or_its_mirror_images,
    place_alone::exact_place: common,
    beside_past::mean_use,
    beside_past::least_use,
    beside_past::overlap_with_last_fleet: common,
    beside_past::overlap_with_fleet_before_last,
    beside_past::steps_from_last_place,
    beside_past::steps_from_earlier_places,
    beside_past::games_since_used,
    beside_past::distance_to_last_fleet,
    beside_past::turned_from_last_fleet,
    beside_past::when_searched_last_game,
    beside_past::when_usually_searched,
    beside_past::when_opponent_searches,
    beside_past::in_a_matching_fleet: common,
    beside_past::in_last_fleet_mirrored,
    beside_found::touching: common,
    beside_found::gap: common,
    beside_found::same_direction: common,
    beside_found::alignment,
    beside_found::distance_to_found,
    beside_found::rows_from_found,
    beside_found::columns_from_found,
    beside_found::on_rim_like_found,
    beside_found::mirrors_found,
    beside_all::gap_to_all,
    beside_all::distance_to_all,
    beside_all::alignment_with_all,
    beside_all::gap_to_longest,
    beside_all::gap_to_next_longer,
    beside_all::gap_to_loneliest,
    beside_all::ships_in_its_quarter,
];

#[cfg(test)]
mod tests {
    use sjoslag_rules::{CellSet, MAX_LENGTH, MAX_SIZE, MIN_SIZE};

    use super::super::examples::{game, ships};
    use super::super::past::Past;
    use super::*;

    fn kinds(lens: &str, context: &LensContext, places: &str) -> Vec<usize> {
        let lens = LENSES.iter().find(|known| known.name == lens).unwrap();
        ships(places).into_iter().map(|ship| lens.kind_of(ship, context).unwrap()).collect()
    }

    #[test]
    fn places_are_sorted_as_the_names_say() {
        let past = Past::new(10);
        let context = LensContext::new(&past, &[], false);
        assert_eq!(kinds("direction", &context, "A1-C1 A1-A3"), [0, 1]);
        assert_eq!(kinds("least_depth", &context, "A5-C5 B2-D2 E5-F5"), [0, 1, 4]);
        assert_eq!(kinds("greatest_depth", &context, "A5-C5 A1-A3"), [2, 0]);
        assert_eq!(kinds("upper_or_lower_half", &context, "A1-A3 A4-A6 A8-A10"), [0, 1, 2]);
        assert_eq!(kinds("quarter", &context, "A1-B1 I1-J1 A10-B10 I10-J10"), [0, 1, 2, 3]);
        assert_eq!(kinds("rising_diagonal", &context, "A1 A10 J1 J10"), [0, 4, 4, 7]);
        assert_eq!(kinds("falling_diagonal", &context, "J1 A1 J10 A10"), [0, 4, 4, 7]);
        let mirrored = kinds("place_or_its_mirror_images", &context, "A1-C1 J8-J10 B1-D1");
        assert!(mirrored[0] == mirrored[1] && mirrored[0] != mirrored[2]);
    }

    #[test]
    fn places_are_set_beside_earlier_fleets_and_found_ships() {
        let mut past = Past::new(10);
        past.add(&game(ships("A1-C1 E5-E6")));
        let found = ships("E5-E6");
        let context = LensContext::new(&past, &found, true);
        assert_eq!(kinds("overlap_with_last_fleet", &context, "A3-C3 C1-C3 B1-D1 A1-C1"), [0, 1, 2, 3]);
        assert_eq!(kinds("steps_from_last_place", &context, "A1-C1 B2-D2 A1-A3 H9-J9"), [0, 1, 3, 6]);
        assert_eq!(kinds("in_last_fleet_mirrored", &context, "A1-C1 A10-C10 B1-D1"), [0, 1, 8]);
        assert_eq!(kinds("in_a_matching_fleet", &context, "A3-C3 A1-C1"), [5, 8]);
        let moved = ships("G6-G7");
        assert_eq!(
            kinds("in_a_matching_fleet", &LensContext::new(&past, &moved, false), "A1-C1 C2-E2"),
            [5, 6]
        );
        assert_eq!(kinds("touching", &context, "F5-H5 F7-H7 G5-I5"), [1, 1, 0]);
        assert_eq!(kinds("gap", &context, "F5-H5 F7-H7 G5-I5 A10-C10"), [0, 1, 2, 4]);
        assert_eq!(kinds("gap_to_longest", &context, "F5-H5 F7-H7 G5-I5 A10-C10"), [0, 0, 1, 3]);
        assert_eq!(kinds("same_direction", &context, "A1-C1 A1-A3"), [0, 3]);
    }

    #[test]
    fn every_kind_is_within_bounds_and_only_the_first_lenses_ignore_the_context() {
        for size in [MIN_SIZE, 10, MAX_SIZE] {
            let (no_past, mut past, found) = (Past::new(size), Past::new(size), ships("A1-C1 A3 A5"));
            past.add(&game(ships("A1-C1 E4-E5")));
            let (bare, full) =
                (LensContext::new(&no_past, &[], false), LensContext::new(&past, &found, true));
            let early = LensContext::new(&past, &found, false);
            let places =
                || (1..=MAX_LENGTH).flat_map(|length| Ship::all_within(CellSet::board(size), length));
            for (at, lens) in LENSES.iter().enumerate() {
                assert!(places().all(|ship| lens.kind_of(ship, &full) < Some(KINDS)), "{lens:?}");
                let ignores_context =
                    places().all(|ship| lens.kind_of(ship, &bare) == lens.kind_of(ship, &full));
                let is_for_the_last = places().all(|ship| lens.kind_of(ship, &early).is_none());
                assert_eq!(is_for_the_last, at >= FOR_ANY_SHIP, "{lens:?}");
                assert_eq!(ignores_context, at < OF_PLACE_ALONE, "{lens:?}");
            }
        }
    }
}
