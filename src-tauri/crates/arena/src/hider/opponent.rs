use rand::RngExt;
use rand::seq::IndexedRandom;
use sjoslag_ai::{Computer, Encounter, Heat, Level, Memory, people_leanings};
use sjoslag_rules::{Cell, CellSet, Chart, Dice, Direction, Fleet, Rules, Ship, lean_layout, scatter_mines};

use super::Hider;

/// The weight of a place that goes against a habit.
const RARELY: f64 = 0.01;
const SWEEPS: usize = 8;

/// A hider through one match.
pub(crate) struct Opponent<'a> {
    hider: Hider,
    rules: &'a Rules,
    /// Drawn at the first game: which way the board is turned, and the favourite layouts.
    quirks: Option<(u8, [Fleet; 3])>,
    people: Option<Heat>,
    memory: Memory,
    early_shots: CellSet,
}

impl<'a> Opponent<'a> {
    pub fn new(hider: Hider, rules: &'a Rules) -> Self {
        let people = (hider == Hider::People).then(|| people_leanings(rules));
        Self { hider, rules, quirks: None, people, memory: Memory::default(), early_shots: CellSet::EMPTY }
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
            Hider::Mirror => {
                let symmetry = dice.random_range(0..8);
                layout.ships.iter_mut().for_each(|ship| *ship = ship.mirrored(rules.size(), symmetry));
            }
            _ => {
                let pet = layout.ships.last().copied();
                layout = Fleet::random(rules, dice).layout().clone();
                lean_layout(rules, &mut layout.ships, SWEEPS, dice, |ship, others| match &self.people {
                    Some(leanings) => leanings.product(ship),
                    None if self.hider == Hider::Pet && Some(ship) == pet => RARELY.powi(-3),
                    None if self.likes(ship, turn, others) => 1.0,
                    None => RARELY,
                });
            }
        }
        layout.mines = scatter_mines(rules.board() - layout.hulls(), rules.mines(), dice);
        Fleet::new(rules, layout).expect("every move keeps the fleet legal")
    }

    /// Sees how the shooter searched.
    pub fn watch(&mut self, chart: &Chart) {
        let shots = chart.shots().iter().map(|shot| shot.cell);
        self.early_shots = shots.clone().take(chart.rules().board().len() / 5).collect();
        self.memory.remember(Encounter::new(&Chart::new(self.rules), &[], shots));
    }

    fn likes(&self, ship: Ship, turn: u8, others: &[Ship]) -> bool {
        let size = self.rules.size();
        let turned = ship.mirrored(size, turn);
        let inset = |cell: Cell| [cell.row(), cell.column()].map(|line| line.min(size - 1 - line));
        let is_near = |other: &Ship| other.claim(true).meets(ship.body());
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
            Hider::Dodge => !ship.body().meets(self.early_shots),
            _ => true,
        }
    }
}
