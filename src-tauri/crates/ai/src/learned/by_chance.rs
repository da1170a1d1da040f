//! What a count would come to if the fleets had been placed at random.

use rand::seq::IteratorRandom;
use sjoslag_rules::{CellSet, Dice, Ship};

use crate::Encounter;

/// For all games together.
const FLEETS: usize = 320;

/// Random fleets, each with the game whose rules it follows.
pub(super) struct RandomFleets<'a>(Vec<(&'a Encounter, Vec<Ship>)>);

impl<'a> RandomFleets<'a> {
    /// They are made by moving the player's own ships about. That is quick on any board, and on one too
    /// crowded to move on they stay like the player's, so that nothing is told.
    pub fn like(games: &[&'a Encounter], dice: &mut Dice) -> Self {
        let mut fleets = Vec::new();
        for &game in games {
            let land: CellSet = game.islands.iter().copied().collect();
            let (water, mut fleet) = (CellSet::board(game.size) - land, game.fleet.clone());
            for _ in 0..FLEETS / games.len() {
                move_each_ship(&mut fleet, water, game.no_touching, dice);
                let symmetry = land.random_symmetry(game.size, dice);
                fleets.push((game, fleet.iter().map(|ship| ship.mirrored(game.size, symmetry)).collect()));
            }
        }
        Self(fleets)
    }

    /// Those with the same ships and touching rule as `game`.
    pub fn matching(&self, game: &Encounter) -> impl Iterator<Item = &[Ship]> {
        let lengths = |game: &Encounter| game.fleet.iter().map(|ship| ship.length()).collect::<Vec<_>>();
        let wanted = (game.no_touching, lengths(game));
        let by_game = self.0.chunk_by(|(one, _), (other, _)| std::ptr::eq(*one, *other));
        let alike = by_game.filter(move |fleets| (fleets[0].0.no_touching, lengths(fleets[0].0)) == wanted);
        alike.flatten().map(|(_, fleet)| &fleet[..])
    }
}

fn move_each_ship(fleet: &mut [Ship], all_water: CellSet, no_touching: bool, dice: &mut Dice) {
    let mut claims: Vec<CellSet> = fleet.iter().map(|ship| ship.claim(no_touching)).collect();
    for (at, ship) in fleet.iter_mut().enumerate() {
        claims[at] = CellSet::EMPTY;
        let water = claims.iter().fold(all_water, |water, &claim| water - claim);
        let places: Vec<Ship> = Ship::all_within(water, ship.length()).collect();
        *ship = places.into_iter().choose(dice).unwrap_or(*ship);
        claims[at] = ship.claim(no_touching);
    }
}

/// The chance of each total, over the games so far.
pub(super) struct Totals(Vec<f64>);

impl Totals {
    pub fn new() -> Self {
        Self(vec![1.0])
    }

    /// Adds a game in which each of `counts` is as likely.
    pub fn add(&mut self, counts: impl Iterator<Item = usize>) {
        let mut tally: Vec<f64> = Vec::new();
        for count in counts {
            tally.resize(tally.len().max(count + 1), 0.0);
            tally[count] += 1.0;
        }
        let (all, mut totals) = (tally.iter().sum::<f64>(), vec![0.0; self.0.len() + tally.len()]);
        for (before, chance) in self.0.iter().enumerate() {
            totals[before..].iter_mut().zip(&tally).for_each(|(total, times)| *total += chance * times / all);
        }
        self.0 = totals;
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().zip(0..).map(|(chance, total)| chance * f64::from(total)).sum()
    }

    pub fn chance_of_reaching(&self, total: usize) -> f64 {
        self.0.iter().skip(total).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_dice_add_up_as_dice_do() {
        let mut totals = Totals::new();
        (0..2).for_each(|_| totals.add(1..=6));
        assert!((totals.mean() - 7.0).abs() < 1e-12);
        assert!((totals.chance_of_reaching(11) - 3.0 / 36.0).abs() < 1e-12);
        assert_eq!(totals.chance_of_reaching(13), 0.0);
    }
}
