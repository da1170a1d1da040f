//! The "Random" button.

use rand::seq::SliceRandom;
use sjoslag_rules::{Dice, Fleet, Layout, Rules, complete_layout, scatter_mines};

use super::{Draft, length, places_of};

impl Draft {
    /// Places the pieces in the list. If there are none, or no room for them, it places all anew.
    pub fn randomise(&mut self, rules: &Rules, dice: &mut Dice) {
        let layout = self.completed(rules, dice).unwrap_or_else(|| drawn(rules, dice));
        self.replace_all(places_of(&layout));
    }

    fn completed(&self, rules: &Rules, dice: &mut Dice) -> Option<Layout> {
        if self.is_complete() || self.places.iter().all(Option::is_none) {
            return None;
        }
        let (fixed, ships) = (self.layout(rules), &self.places[..rules.lengths().len()]);
        let missing: Vec<u8> =
            (0..ships.len()).filter(|&at| ships[at].is_none()).map(|at| length(rules, at)).collect();
        let mut added = complete_layout(rules, &fixed, &missing, dice)?.into_iter();
        let ships = ships.iter().filter_map(|place| place.or_else(|| added.next())).collect();

        let mut layout = Layout { ships, mines: fixed.mines };
        let water = rules.water() - layout.hulls();
        layout.mines.retain(|&mine| water.contains(mine));
        let free = water - layout.mines.iter().copied().collect();
        layout.mines.extend(scatter_mines(free, rules.mines() - layout.mines.len(), dice));
        Some(layout)
    }
}

/// A fleet comes sorted by place. Left so, a wreck's name would tell on which side its twin lies.
fn drawn(rules: &Rules, dice: &mut Dice) -> Layout {
    let mut layout = Fleet::random(rules, dice).layout().clone();
    layout
        .ships
        .chunk_by_mut(|one, other| one.length() == other.length())
        .for_each(|twins| twins.shuffle(dice));
    layout
}
