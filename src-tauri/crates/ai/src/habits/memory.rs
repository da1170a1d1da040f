use serde::{Deserialize, Serialize};
use sjoslag_rules::{Cell, CellSet, Chart, MAX_LENGTH, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Rules, Ship};

/// What one finished game showed of the opponent. A person at the table would have seen as much.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Encounter {
    pub size: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub islands: Vec<Cell>,
    pub no_touching: bool,
    /// The opponent's ships. Empty if they were never shown.
    pub fleet: Vec<Ship>,
    /// The opponent's shots, in order.
    pub incoming: Vec<Cell>,
    /// The computer's own shots, in order.
    pub outgoing: Vec<Cell>,
}

impl Encounter {
    pub fn new(chart: &Chart, fleet: &[Ship], incoming: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            size: chart.rules().size(),
            islands: chart.rules().setup().islands.clone(),
            no_touching: chart.rules().no_touching(),
            fleet: fleet.to_vec(),
            incoming: incoming.into_iter().collect(),
            outgoing: chart.shots().iter().map(|shot| shot.cell).collect(),
        }
    }

    /// Whether such a game could have been played.
    fn is_sound(&self) -> bool {
        let on_board = |cells: &[Cell]| {
            let board = CellSet::board(self.size);
            cells.len() <= board.len() && cells.iter().all(|&cell| board.contains(cell))
        };
        (MIN_SIZE..=MAX_SIZE).contains(&self.size)
            && self.fleet.len() <= MAX_SHIPS.into()
            && self.fleet.iter().all(|ship| ship.fits(self.size) && ship.length() <= MAX_LENGTH)
            && on_board(&self.islands)
            && on_board(&self.incoming)
            && on_board(&self.outgoing)
    }
}

/// All that Admiral remembers: the last [`Memory::GAMES`] games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Encounter>")]
pub struct Memory(Vec<Encounter>);

impl Memory {
    pub const GAMES: usize = 40;

    /// Adds a game, unless it could not have been played, and forgets the oldest if need be.
    pub fn remember(&mut self, mut encounter: Encounter) {
        if encounter.is_sound() {
            encounter.fleet.sort_by_key(|&ship| (std::cmp::Reverse(ship.length()), ship));
            self.0.push(encounter);
            self.0.drain(..self.0.len().saturating_sub(Self::GAMES));
        }
    }

    pub fn encounters(&self) -> &[Encounter] {
        &self.0
    }

    /// Each map is a board of its own, since land keeps a fleet from some places whatever its owner likes.
    pub(crate) fn on_board(&self, rules: &Rules) -> Self {
        let is_same = |game: &&Encounter| game.size == rules.size() && game.islands == rules.setup().islands;
        Self(self.0.iter().filter(is_same).cloned().collect())
    }
}

impl Extend<Encounter> for Memory {
    fn extend<T: IntoIterator<Item = Encounter>>(&mut self, encounters: T) {
        encounters.into_iter().for_each(|encounter| self.remember(encounter));
    }
}

impl From<Vec<Encounter>> for Memory {
    fn from(encounters: Vec<Encounter>) -> Self {
        let mut memory = Self::default();
        memory.extend(encounters);
        memory
    }
}
