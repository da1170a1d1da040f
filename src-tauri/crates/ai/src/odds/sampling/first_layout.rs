//! Searches for one layout that agrees with the answers.
//!
//! Ships are put down one by one, over the hits first. One that has no room takes a place that upsets
//! little, and the ships in its way are lifted again.

use sjoslag_rules::Dice;

use super::super::bits::Bits;
use super::places::{Places, below};

/// How many places are compared when none is free. With more, the search goes round in circles.
const COMPARED: usize = 12;

/// The number of each ship's place, unless `tries` places are not enough. They are counted down.
pub(super) fn find<const WORDS: usize>(
    fleet: &[&Places<WORDS>],
    hits: Bits<WORDS>,
    tries: &mut usize,
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let (mut layout, mut boxes) = (vec![0; fleet.len()], vec![Bits::EMPTY; fleet.len()]);
    loop {
        let taken = boxes.iter().fold(Bits::EMPTY, |taken, &it| taken | it);
        let bare = hits - taken;
        let hit: Bits<WORDS> = bare.nth(below(bare.len(), dice)).into_iter().collect();
        let waiting = boxes.iter().position(|it| it.is_empty());
        if bare.is_empty() && waiting.is_none() {
            return Some(layout);
        }

        let mut best = None;
        for _ in 0..COMPARED * (1 + below(4, dice)) {
            *tries = tries.checked_sub(1)?;
            let ship = waiting.filter(|_| bare.is_empty()).unwrap_or_else(|| below(fleet.len(), dice));
            let free = fleet[ship].open(taken - boxes[ship], hit).draw(dice);
            let Some((place, _)) = free.or_else(|| fleet[ship].open(Bits::EMPTY, hit).draw(dice)) else {
                continue;
            };
            let wanted = fleet[ship].boxes[place];
            let in_the_way = boxes.iter().filter(|it| it.meets(wanted));
            let (lifted, left) =
                in_the_way.fold((0, taken - boxes[ship]), |(lifted, left), &it| (lifted + 1, left - it));
            let upset = lifted + (hits - left - wanted).len();
            if best.is_none_or(|(least, _, _)| upset < least) {
                best = Some((upset, ship, place));
            }
            if upset == 0 {
                break;
            }
        }
        if let Some((_, ship, place)) = best {
            let wanted = fleet[ship].boxes[place];
            boxes.iter_mut().filter(|it| it.meets(wanted)).for_each(|lifted| *lifted = Bits::EMPTY);
            (layout[ship], boxes[ship]) = (place, wanted);
        }
    }
}
