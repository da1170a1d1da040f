use crate::{Area, Cell, CellSet, Clue, Rules, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk(Ship),
    Mine,
}

impl Answer {
    pub fn struck_ship(self) -> bool {
        matches!(self, Self::Hit | Self::Sunk(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChartError {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("{0} is an island")]
    Island(Cell),
    #[error("{0} is already shot")]
    AlreadyShot(Cell),
    #[error("the wreck {0} is not made of this shot and earlier hits")]
    WreckNotHit(Ship),
    #[error("no ship as long as {0} is afloat")]
    WreckNotInFleet(Ship),
}

/// All that a shooter knows of the other side's waters: the rules, the answers so far, and any clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: Rules,
    shots: Vec<Shot>,
    shot: CellSet,
    hits: CellSet,
    wrecks: Vec<Ship>,
    /// The wrecks, and their halos where ships may not touch.
    claimed: CellSet,
    afloat: Vec<u8>,
    clues: Vec<Clue>,
}

impl Chart {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            shots: Vec::new(),
            shot: CellSet::EMPTY,
            hits: CellSet::EMPTY,
            wrecks: Vec::new(),
            claimed: CellSet::EMPTY,
            afloat: rules.lengths().to_vec(),
            clues: Vec::new(),
        }
    }

    /// Notes an answer. On an error the chart is unchanged.
    pub fn mark(&mut self, cell: Cell, answer: Answer) -> Result<(), ChartError> {
        self.check_water(cell)?;
        if self.shot.contains(cell) {
            return Err(ChartError::AlreadyShot(cell));
        }
        match answer {
            Answer::Miss | Answer::Mine => {}
            Answer::Hit => self.hits.insert(cell),
            Answer::Sunk(wreck) => {
                if !(wreck.body() - self.hits).iter().eq([cell]) {
                    return Err(ChartError::WreckNotHit(wreck));
                }
                let ship = self.afloat.iter().position(|&length| length == wreck.length());
                self.afloat.remove(ship.ok_or(ChartError::WreckNotInFleet(wreck))?);
                self.hits = self.hits - wreck.body();
                self.claimed |= wreck.claim(self.rules.no_touching());
                self.wrecks.push(wreck);
            }
        }
        self.shot.insert(cell);
        self.shots.push(Shot { cell, answer });
        Ok(())
    }

    pub fn learn(&mut self, clue: Clue) {
        self.clues.push(clue);
    }

    /// Checks that `cell` is on the board, and is no island.
    pub fn check_water(&self, cell: Cell) -> Result<(), ChartError> {
        if !self.rules.board().contains(cell) {
            Err(ChartError::OffBoard(cell))
        } else if self.rules.land().contains(cell) {
            Err(ChartError::Island(cell))
        } else {
            Ok(())
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every shot, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Hits on ships that are still afloat.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The hits and the wrecks.
    pub fn struck(&self) -> CellSet {
        self.wrecks.iter().fold(self.hits, |struck, wreck| struck | wreck.body())
    }

    /// Oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many times the sonar has been used.
    pub fn soundings(&self) -> usize {
        self.clues.iter().filter(|clue| matches!(clue.area, Area::Square(_))).count()
    }

    /// Whether the clues tell of every row and column.
    pub fn has_counts(&self) -> bool {
        self.clues.iter().any(|clue| matches!(clue.area, Area::Row(_)))
    }

    pub fn wrecks(&self) -> &[Ship] {
        &self.wrecks
    }

    /// The lengths of the ships not yet sunk, longest first.
    pub fn afloat(&self) -> &[u8] {
        &self.afloat
    }

    pub fn unshot(&self) -> CellSet {
        self.rules.water() - self.shot
    }

    /// Unshot cells round a wreck, where ships may not touch.
    pub fn sure_water(&self) -> CellSet {
        self.unshot() & self.claimed
    }

    /// The cells that may be fired at.
    pub fn targets(&self) -> CellSet {
        self.unshot() - self.claimed
    }

    /// The targets, less those diagonal to a hit where ships may not touch, and those in an area whose ship cells
    /// are all found.
    pub fn sensible_targets(&self) -> CellSet {
        let corners = if self.rules.no_touching() { self.hits.diagonals() } else { CellSet::EMPTY };
        let struck = self.struck();
        let complete = self.clues.iter().filter(|clue| clue.missing(struck) == 0);
        complete.fold(self.targets() - corners, |targets, clue| targets - clue.cells)
    }

    /// Every place where a ship of `length` could be afloat, judged without the other ships.
    pub fn places(&self, length: u8) -> impl Iterator<Item = Ship> {
        let (hits, struck, no_touching) = (self.hits, self.struck(), self.rules.no_touching());
        let near_hits = if no_touching { hits.with_halo() } else { hits };
        Ship::all_within((self.sensible_targets() | hits) - self.claimed, length).filter(move |ship| {
            if !self.clues.iter().all(|clue| clue.allows(struck | ship.body())) {
                return false;
            } else if !ship.cells().any(|cell| near_hits.contains(cell)) {
                return true;
            }
            let (body, claim) = (ship.body(), ship.claim(no_touching));
            // A ship with every cell hit would have been answered "sunk".
            !(body - hits).is_empty() && !(claim - body).meets(hits)
        })
    }
}
