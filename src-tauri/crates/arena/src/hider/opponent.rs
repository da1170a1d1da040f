use rand::RngExt;
use rand::seq::IndexedRandom;
use sjoslag_ai::{Computer, Encounter, Heat, Level, Memory, people_leanings};
use sjoslag_rules::{Cell, Chart, Dice, Direction, Fleet, Rules, Ship, lean_layout, scatter_mines};

use super::Hider;

/// The weight of a place that goes against a habit.
const RARELY: f64 = 0.01;
/// The weight of a place, beside one that is a step nearer the corner.
const SLOPE: f64 = 0.7;
const SWEEPS: usize = 8;

/// A hider through one match.
pub(crate) struct Opponent<'a> {
    hider: Hider,
    rules: &'a Rules,
    /// Drawn at the first game: which way the board is turned, and the favourite layouts.
    quirks: Option<(u8, [Fleet; 3])>,
    people: Option<Heat>,
    memory: Memory,
    /// From the last game.
    last_shots: Vec<Cell>,
    last_ships: Vec<Ship>,
}

impl<'a> Opponent<'a> {
    pub fn new(hider: Hider, rules: &'a Rules) -> Self {
        let people = (hider == Hider::People).then(|| people_leanings(rules));
        Self {
            hider,
            rules,
            quirks: None,
            people,
            memory: Memory::default(),
            last_shots: Vec::new(),
            last_ships: Vec::new(),
        }
    }

    pub fn hide(&mut self, dice: &mut Dice) -> Fleet {
        let rules = self.rules;
        match self.hider {
            Hider::Uniform => return Fleet::random(rules, dice),
            Hider::Admiral => {
                return Computer::new(Level::Admiral, rules, &self.memory, dice.random()).hide();
            }
            _ => {}
        }
        let draw_quirks = || (dice.random_range(0..8), std::array::from_fn(|_| Fleet::random(rules, dice)));
        let (turn, favourites) = self.quirks.get_or_insert_with(draw_quirks).clone();
        let mut layout = favourites[0].layout().clone();
        match self.hider {
            Hider::Repeat => {}
            Hider::Favourites => layout = favourites.choose(dice).unwrap_or(&favourites[0]).layout().clone(),
            Hider::Alternate if self.last_ships == layout.ships => layout = favourites[1].layout().clone(),
            Hider::Alternate => {}
            Hider::Mirror => {
                let symmetry = rules.land().random_symmetry(rules.size(), dice);
                layout.ships.iter_mut().for_each(|ship| *ship = ship.mirrored(rules.size(), symmetry));
            }
            _ => {
                let pet = layout.ships.last().copied();
                layout = Fleet::random(rules, dice).layout().clone();
                let mut kept: Vec<Ship> = pet.filter(|_| self.hider == Hider::Pet).into_iter().collect();
                if self.hider == Hider::Lazy && !self.last_ships.is_empty() {
                    layout.ships.clone_from(&self.last_ships);
                    kept.extend(layout.ships.iter().filter(|_| dice.random()));
                }
                lean_layout(rules, &mut layout.ships, SWEEPS, dice, |ship, others| match &self.people {
                    Some(leanings) => leanings.product(ship),
                    None if kept.contains(&ship) => RARELY.powi(-3),
                    None if self.hider == Hider::Slope => {
                        let start = ship.mirrored(rules.size(), turn).start();
                        SLOPE.powi((start.row() + start.column()).into())
                    }
                    None if self.likes(ship, turn, others) => 1.0,
                    None => RARELY,
                });
            }
        }
        self.last_ships.clone_from(&layout.ships);
        layout.mines = scatter_mines(rules.water() - layout.hulls(), rules.mines(), dice);
        Fleet::new(rules, layout).expect("every move keeps the fleet legal")
    }

    /// Sees how the shooter searched.
    pub fn watch(&mut self, chart: &Chart) {
        let shots = chart.shots().iter().map(|shot| shot.cell);
        self.last_shots = shots.clone().collect();
        self.memory.remember(Encounter::new(&Chart::new(self.rules), &[], shots));
    }

    fn likes(&self, ship: Ship, turn: u8, others: &[Ship]) -> bool {
        let size = self.rules.size();
        let turned = ship.mirrored(size, turn);
        let inset = |cell: Cell| [cell.row(), cell.column()].map(|line| line.min(size - 1 - line));
        let is_near = |other: &Ship| other.claim(true).meets(ship.body());
        let is_under = |shots: usize| self.last_shots.iter().take(shots).any(|&cell| ship.covers(cell));
        let early = usize::from(size).pow(2) / 5;
        let quarter =
            |ship: Ship| [Cell::row, Cell::column].map(|axis| axis(ship.start()) + axis(ship.end()) < size);
        let lengths = self.rules.lengths();
        match self.hider {
            Hider::Rim => ship.cells().all(|cell| inset(cell).contains(&0)),
            Hider::Centre => ship.cells().flat_map(inset).all(|depth| depth >= size / 5),
            Hider::Side => turned.end().column() < size / 2,
            Hider::Corners => ship.cells().any(|cell| inset(cell).iter().all(|&depth| depth < size / 5)),
            Hider::Diagonal => turned.cells().any(|cell| cell.row() == cell.column()),
            Hider::Direction => turned.direction() == Direction::Across,
            Hider::Lanes => {
                turned.cells().all(|cell| cell.row() % 2 == 0)
                    || turned.cells().all(|cell| cell.column() % 2 == 0)
            }
            Hider::Apart => !others.iter().any(is_near),
            Hider::Huddle => others.iter().any(is_near),
            Hider::Dodge => !is_under(early),
            Hider::Stack => {
                let is_beside = |other: &Ship| other.claim(true).with_halo().meets(ship.body());
                turned.direction() == Direction::Across && others.iter().any(is_beside)
            }
            Hider::Ring => ship.cells().all(|cell| inset(cell).into_iter().min() == Some(1)),
            Hider::Escort => {
                let pair = [lengths[0], lengths[lengths.len() - 1]];
                let is_partner = |other: &&Ship| {
                    [ship.length(), other.length()] == pair || [other.length(), ship.length()] == pair
                };
                others.iter().find(is_partner).is_none_or(is_near)
            }
            Hider::Bait => is_under(early / 2),
            Hider::Quarters => {
                let sharing = others.iter().filter(|&&other| quarter(other) == quarter(ship)).count();
                sharing == 0 || sharing == 1 && Some(&ship.length()) == lengths.last()
            }
            Hider::Crossed => (turned.direction() == Direction::Across) == (ship.length() > 3),
            Hider::Piers => ship.cells().filter(|&cell| inset(cell).contains(&0)).count() == 1,
            Hider::Blocks => ship.cells().flat_map(inset).all(|depth| depth < size / 2 - 1),
            Hider::Untried => !is_under(usize::MAX),
            _ => true,
        }
    }
}
