//! Stand-ins for the people who play the voyage. They go by rules of thumb, and never by the odds.

use rand::seq::IteratorRandom;
use serde::Serialize;
use sjoslag_ai::Deduction;
use sjoslag_game::Action;
use sjoslag_rules::{Area, Cell, CellSet, Chart, Clue, Dice, Fleet, Layout, Rules, Ship, scatter_mines};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Sailor {
    Random,
    /// Tries the neighbours of a hit, and otherwise fires at random.
    Child,
    /// Does what the battles teach.
    Careful,
}

impl Sailor {
    pub fn place(self, rules: &Rules, dice: &mut Dice) -> Layout {
        let mut layout = Fleet::random(rules, dice).layout().clone();
        let beside_ships = (layout.hulls().with_sides() & rules.water()) - layout.hulls();
        if self == Self::Careful && beside_ships.len() >= rules.mines() {
            layout.mines = scatter_mines(beside_ships, rules.mines(), dice);
        }
        layout
    }

    /// A use of the sonar, or a volley of so many `shots`.
    pub fn act(self, chart: &Chart, shots: usize, has_sonar: bool, dice: &mut Dice) -> Action {
        let wishes = match self {
            Self::Random => Vec::new(),
            Self::Child => vec![chart.hits().with_sides()],
            Self::Careful if chart.has_counts() => {
                let step = Deduction::new(chart).next_step_beyond(chart.rules().board());
                step.map(|step| step.cells).into_iter().collect()
            }
            Self::Careful => {
                let outlook = Outlook::new(chart);
                if let Some(centre) = outlook.square_to_sound(dice).filter(|_| has_sonar) {
                    return Action::Sonar(centre);
                }
                outlook.wishes()
            }
        };
        let mut volley = Vec::new();
        for cells in wishes.into_iter().chain([chart.targets()]) {
            let open = (cells & chart.targets()) - volley.iter().copied().collect();
            volley.extend(open.iter().sample(dice, shots - volley.len()));
        }
        Action::Fire(volley)
    }
}

/// What a careful person sees on the board.
struct Outlook<'a> {
    chart: &'a Chart,
    places: Vec<CellSet>,
    room: CellSet,
}

impl<'a> Outlook<'a> {
    fn new(chart: &'a Chart) -> Self {
        let struck = chart.struck();
        let explains_sonar = |body: &CellSet| {
            chart.afloat().len() > 1 || chart.clues().iter().all(|clue| clue.missing(struck | *body) == 0)
        };
        let places = chart.afloat().iter().flat_map(|&length| chart.places(length)).map(Ship::body);
        let places: Vec<CellSet> = places.filter(explains_sonar).collect();
        let room = places.iter().flat_map(CellSet::iter).collect::<CellSet>() & chart.targets();
        Self { chart, places, room }
    }

    /// The best cells first: on along a row of hits, beside a hit, and then on a checkerboard, in the square where
    /// the sonar has heard most.
    fn wishes(&self) -> Vec<CellSet> {
        let hits = self.chart.hits();
        let beside = |fewest_hits: usize| {
            let over_hits = self.places.iter().filter(|&&body| (body & hits).len() >= fewest_hits);
            over_hits.flat_map(|&body| ((body & hits).with_sides() & body).iter()).collect()
        };
        let checkerboard: CellSet = self.room.iter().filter(|cell| cell.colour() == 0).collect();
        let heard = self.loudest_square().map_or(CellSet::EMPTY, |clue| clue.cells & self.room);
        vec![beside(2), beside(1), heard & checkerboard, heard, checkerboard, self.room]
    }

    fn loudest_square(&self) -> Option<&Clue> {
        let missing = |clue: &Clue| clue.missing(self.chart.struck());
        let with_ships = self.chart.clues().iter().filter(|clue| missing(clue) > 0);
        with_ships.max_by_key(|clue| 100 * missing(clue) / (clue.cells & self.room).len().max(1))
    }

    /// With no lead to follow, it is the square that has the most room. A square that has heard a ship of 1 is
    /// halved, since no checkerboard helps there.
    fn square_to_sound(&self, dice: &mut Dice) -> Option<Cell> {
        let heard = self.loudest_square().map(|clue| clue.cells & self.room);
        let (cells, wanted) = match heard {
            None if self.chart.hits().is_empty() => (self.room, 9),
            Some(cells) if self.chart.afloat()[0] == 1 && cells.len() > 3 => (cells, cells.len() / 2),
            _ => return None,
        };
        let size = self.chart.rules().size();
        let squares = self.chart.rules().board().iter().map(|cell| (cell, Area::square_at(cell, size)));
        let unused = squares.filter(|&(_, area)| self.chart.clues().iter().all(|clue| clue.area != area));
        let misfits: Vec<_> =
            unused.map(|(cell, area)| (cell, (area.cells(size) & cells).len().abs_diff(wanted))).collect();
        let least = misfits.iter().map(|&(_, misfit)| misfit).min()?;
        misfits.into_iter().filter(|&(_, misfit)| misfit == least).map(|(cell, _)| cell).choose(dice)
    }
}
