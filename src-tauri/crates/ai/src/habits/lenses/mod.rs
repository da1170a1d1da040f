//! Ways to sort the places of a ship into kinds. None names a habit: a habit is whichever kinds
//! an opponent turns out to favour, through however many lenses it takes.

mod beside_found;
mod beside_past;
mod measures;
mod place_alone;

use std::fmt;

use sjoslag_rules::Ship;

use super::lens_context::LensContext;

/// Every kind is below this: the finest lens has one for each place.
pub(super) const KINDS: usize = Ship::SLOTS;

/// The first lenses look at the place alone, so their kinds are the same in every game.
pub(super) const OF_PLACE_ALONE: usize = 22;

#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub name: &'static str,
    kind: fn(Ship, &LensContext) -> usize,
}

impl Lens {
    pub fn kind_of(self, ship: Ship, context: &LensContext) -> usize {
        (self.kind)(ship, context)
    }
}

impl fmt::Debug for Lens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

macro_rules! lenses {
    ($($module:ident::$name:ident,)*) => { [$(Lens { name: stringify!($name), kind: $module::$name }),*] };
}

/// Of two lenses that fit equally well, the earlier is taken.
pub(super) const LENSES: [Lens; 34] = lenses![
    place_alone::direction,
    place_alone::least_depth,
    place_alone::greatest_depth,
    place_alone::distance_to_corner,
    place_alone::distance_to_centre,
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
    place_alone::exact_place,
    beside_past::mean_use,
    beside_past::least_use,
    beside_past::overlap_with_last_fleet,
    beside_past::overlap_with_fleet_before_last,
    beside_past::when_searched_last_game,
    beside_past::when_usually_searched,
    beside_past::in_a_matching_fleet,
    beside_found::gap,
    beside_found::same_direction,
    beside_found::alignment,
    beside_found::distance_to_found,
    beside_found::on_rim_like_found,
];

#[cfg(test)]
mod tests {
    use sjoslag_rules::{CellSet, MAX_LENGTH, MAX_SIZE, MIN_SIZE};

    use super::super::examples::{game, ships};
    use super::super::lens_context::Past;
    use super::*;

    fn kinds(lens: &str, context: &LensContext, places: &str) -> Vec<usize> {
        let lens = LENSES.iter().find(|known| known.name == lens).unwrap();
        ships(places).into_iter().map(|ship| lens.kind_of(ship, context)).collect()
    }

    #[test]
    fn places_are_sorted_as_the_names_say() {
        let past = Past::new(10);
        let context = LensContext::new(&past, &[]);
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
        let context = LensContext::new(&past, &found);
        assert_eq!(kinds("overlap_with_last_fleet", &context, "A3-C3 C1-C3 B1-D1 A1-C1"), [1, 2, 3, 4]);
        assert_eq!(kinds("in_a_matching_fleet", &context, "A3-C3 A1-C1"), [4, 6]);
        assert_eq!(kinds("gap", &context, "F5-H5 F7-H7 G5-I5 A10-C10"), [1, 2, 3, 5]);
        assert_eq!(kinds("same_direction", &context, "A1-C1 A1-A3"), [1, 4]);
    }

    #[test]
    fn every_kind_is_within_bounds_and_only_the_first_lenses_ignore_the_context() {
        for size in [MIN_SIZE, 10, MAX_SIZE] {
            let (no_past, mut past, found) = (Past::new(size), Past::new(size), ships("A1-C1"));
            past.add(&game(ships("A1-C1 E4-E5")));
            let (bare, full) = (LensContext::new(&no_past, &[]), LensContext::new(&past, &found));
            let places =
                || (1..=MAX_LENGTH).flat_map(|length| Ship::all_within(CellSet::board(size), length));
            for (at, lens) in LENSES.iter().enumerate() {
                assert!(places().all(|ship| lens.kind_of(ship, &full) < KINDS), "{lens:?}");
                let ignores_context =
                    places().all(|ship| lens.kind_of(ship, &bare) == lens.kind_of(ship, &full));
                assert_eq!(ignores_context, at < OF_PLACE_ALONE, "{lens:?}");
            }
        }
    }
}
