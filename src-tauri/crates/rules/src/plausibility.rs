//! Whether any fleet could have given some answers. Those that a person calls out may be misheard.

use crate::{Answer, Cell, CellSet, Chart, Layout, Ship};

/// How many places a search may look at before it gives up. It is work and not time, so all devices agree.
const LOOKS: usize = 300_000;

impl Chart {
    /// False only if no fleet could give this answer too. Where the search gives up, it is true.
    pub fn allows(&self, cell: Cell, answer: Answer) -> bool {
        let mut chart = self.clone();
        chart.mark(cell, answer).is_ok() && chart.has_room_for_mines() && chart.has_room_for_ships()
    }

    /// The wrecks that a shot at `cell` may have made, the longest first.
    pub fn wrecks_by(&self, cell: Cell) -> Vec<Ship> {
        let (mut struck, mut lengths) = (self.hits(), self.afloat().to_vec());
        struck.insert(cell);
        lengths.dedup();
        let ships = lengths.into_iter().flat_map(|length| Ship::all_within(struck, length));
        ships.filter(|&ship| self.allows(cell, Answer::Sunk(ship))).collect()
    }

    fn has_room_for_mines(&self) -> bool {
        let hulls: usize = self.afloat().iter().map(|&length| usize::from(length)).sum();
        let mines_hit = self.shots().iter().filter(|shot| shot.answer == Answer::Mine).count();
        let mines_left = self.rules().mines().checked_sub(mines_hit);
        mines_left.is_some_and(|mines| hulls + mines <= self.unshot().len() + self.hits().len())
    }

    fn has_room_for_ships(&self) -> bool {
        let claimed = |ship: Ship| Place { body: ship.body(), claim: ship.claim(self.rules().no_touching()) };
        let kinds = self.afloat().chunk_by(u8::eq).map(|twins| Kind {
            length: twins[0].into(),
            ships: twins.len(),
            places: self.places(twins[0]).map(claimed).collect(),
        });
        let wrecks = Layout { ships: self.wrecks().to_vec(), mines: Vec::new() };
        wrecks.check_places(self.rules()).is_ok() && may_fit(kinds.collect(), self.hits(), &mut { LOOKS })
    }
}

/// The ships of one length that are yet to be put down, and the places that are left to them.
struct Kind {
    length: usize,
    ships: usize,
    places: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    body: CellSet,
    claim: CellSet,
}

/// Whether the ships can be put down so that they cover the `hits`, or no `looks` are left to tell.
fn may_fit(mut kinds: Vec<Kind>, hits: CellSet, looks: &mut usize) -> bool {
    kinds.retain(|kind| kind.ships > 0);
    if kinds.is_empty() {
        return hits.is_empty();
    }
    // Each round tries one place, and then does without it.
    loop {
        let places = || kinds.iter().flat_map(|kind| &kind.places);
        let Some(left) = looks.checked_sub(1 + places().count() * (1 + hits.len())) else { return true };
        *looks = left;
        let reach = places().fold(CellSet::EMPTY, |reach, place| reach | place.body);
        let hulls: usize = kinds.iter().map(|kind| kind.length * kind.ships).sum();
        if !(hits.len()..=reach.len()).contains(&hulls) {
            return false;
        }
        let Some((kind, at)) = most_pressing(&kinds, hits) else { return false };
        let Place { body, claim } = kinds[kind].places.swap_remove(at);
        let rest = kinds.iter().enumerate().map(|(nth, it)| Kind {
            ships: it.ships - usize::from(nth == kind),
            places: it.places.iter().filter(|place| !place.body.meets(claim)).copied().collect(),
            ..*it
        });
        if may_fit(rest.collect(), hits - body, looks) {
            return true;
        }
    }
}

/// A kind and one of its places: over the hit with the fewest places, or else of the kind with the fewest to spare.
fn most_pressing(kinds: &[Kind], hits: CellSet) -> Option<(usize, usize)> {
    let over = |hit: Cell| {
        let places = kinds.iter().enumerate().flat_map(|(nth, kind)| {
            kind.places.iter().enumerate().map(move |(at, place)| ((nth, at), place.body))
        });
        places.filter(move |(_, body)| body.contains(hit)).map(|(choice, _)| choice)
    };
    let spare = kinds.iter().map(|kind| kind.places.len().checked_sub(kind.ships));
    let (spare, tightest) = spare.zip(0..).min()?;
    spare?;
    match hits.iter().min_by_key(|&hit| over(hit).count()) {
        Some(hit) => over(hit).next(),
        None => Some((tightest, 0)),
    }
}
