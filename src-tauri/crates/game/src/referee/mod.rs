mod clues;
mod firing;

use std::cmp::Reverse;

use sjoslag_rules::{Cell, Chart, Clue, Fleet, FleetError, Layout, Rules, Ship, Shot};

use crate::turns::Turns;
use crate::{Action, HeadStart, Record, Side};

/// Why an action was refused. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("the game is over")]
    GameOver,
    #[error("it is not this side's turn to do that")]
    OutOfTurn,
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("this turn has {0} shots")]
    ShotCount(usize),
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("{0} is an island")]
    Island(Cell),
    #[error("{0} is already shot")]
    AlreadyShot(Cell),
    #[error("{0} is sure water")]
    SureWater(Cell),
    #[error("the sonar has already been used on that square")]
    AlreadySounded,
    #[error("a head start has 1 to {0} turns")]
    HeadStart(u8),
    #[error("no fleet could give that answer")]
    FalseAnswer,
}

/// Something that both sides saw happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Fired(Side, Vec<Shot>),
    Skipped(Side),
    Sounded(Side, Clue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Side,
    pub gave_up: bool,
}

/// A game is stored as its [`Record`], and loading it replays every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    fleets: [Option<Fleet>; 2],
    hunted: Option<Side>,
    elsewhere: Option<Side>,
    /// The volley in the air, at a fleet that is elsewhere: the shots that are answered, and the other cells.
    landed: Vec<Shot>,
    unanswered: Vec<Cell>,
    /// What each side knows of the other's waters.
    charts: [Chart; 2],
    turns: Turns,
    events: Vec<Event>,
    outcome: Option<Outcome>,
}

impl Game {
    pub fn new(rules: Rules, starter: Side) -> Self {
        Self {
            fleets: [None, None],
            hunted: None,
            elsewhere: None,
            landed: Vec::new(),
            unanswered: Vec::new(),
            charts: [Chart::new(&rules), Chart::new(&rules)],
            turns: Turns { shooter: starter, owed: [0, 0] },
            events: Vec::new(),
            outcome: None,
            record: Record { rules, starter, actions: Vec::new() },
        }
    }

    /// A game in which the first side fires at `fleet`, has none of its own, and is never fired at.
    pub fn hunt(rules: Rules, fleet: Layout) -> Result<Self, Foul> {
        Self::replay(Record {
            rules,
            starter: Side::First,
            actions: vec![(Side::Second, Action::Hide(fleet))],
        })
    }

    pub fn replay(record: Record) -> Result<Self, Foul> {
        let mut game = Self::new(record.rules, record.starter);
        record.actions.into_iter().try_for_each(|(side, action)| game.apply(side, action))?;
        Ok(game)
    }

    pub fn apply(&mut self, side: Side, action: Action) -> Result<(), Foul> {
        if self.outcome.is_some() {
            return Err(Foul::GameOver);
        }
        match &action {
            Action::Place(layout) => self.place(side, layout)?,
            Action::Hide(layout) => self.hide(side, layout)?,
            Action::Fire(cells) => self.fire(side, cells)?,
            &Action::Sonar(cell) => self.sound(side, cell)?,
            Action::Counts(given) => self.give_counts(side, given)?,
            Action::HoldFire => self.hold_fire(side)?,
            Action::PlaceElsewhere if self.must_place(side) && self.elsewhere.is_none() => {
                self.elsewhere = Some(side)
            }
            &Action::Answer(answer) if self.elsewhere == Some(side) => self.land(answer)?,
            Action::PlaceElsewhere | Action::Answer(_) => return Err(Foul::OutOfTurn),
            &Action::HeadStart(turns) => self.give_head_start(side, turns)?,
            Action::GiveUp if self.turn().is_none() || self.hunted() == Some(side) => {
                return Err(Foul::OutOfTurn);
            }
            Action::GiveUp => self.outcome = Some(Outcome { winner: side.other(), gave_up: true }),
        }
        self.record.actions.push((side, action));
        Ok(())
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// A side's own fleet, once it is placed.
    pub fn fleet(&self, owner: Side) -> Option<&Fleet> {
        self.fleets[owner as usize].as_ref()
    }

    /// Longest first, and those of one length in the order that their owner gave them.
    pub fn ships_as_placed(&self, owner: Side) -> Vec<Ship> {
        let placed = self.record.actions.iter().find_map(|(side, action)| match action {
            Action::Place(layout) | Action::Hide(layout) if *side == owner => Some(layout.ships.clone()),
            _ => None,
        });
        let mut ships = placed.unwrap_or_default();
        ships.sort_by_key(|ship| Reverse(ship.length()));
        ships
    }

    /// What `shooter` knows of the other side's waters.
    pub fn chart(&self, shooter: Side) -> &Chart {
        &self.charts[shooter as usize]
    }

    /// In a hunt, the side that never fires.
    pub fn hunted(&self) -> Option<Side> {
        self.hunted
    }

    /// The side whose fleet the referee cannot see.
    pub fn elsewhere(&self) -> Option<Side> {
        self.elsewhere
    }

    /// The cells that have been fired at, and wait for their answers in this order.
    pub fn unanswered(&self) -> &[Cell] {
        &self.unanswered
    }

    /// Whether `side` has yet to place a fleet.
    pub fn must_place(&self, side: Side) -> bool {
        self.fleet(side).is_none() && self.hunted.is_none() && self.elsewhere != Some(side)
    }

    /// Who is to fire: nobody while a fleet is missing, or after the end.
    pub fn turn(&self) -> Option<Side> {
        let is_placing = Side::BOTH.iter().any(|&side| self.must_place(side));
        (self.outcome.is_none() && !is_placing).then_some(self.turns.shooter)
    }

    pub fn head_start(&self) -> Option<HeadStart> {
        match self.record.actions.first() {
            Some(&(side, Action::HeadStart(turns))) => Some(HeadStart { side, turns }),
            _ => None,
        }
    }

    /// How many turns `side` must still skip, for the mines that it has hit or the other side's head start.
    pub fn owed(&self, side: Side) -> u8 {
        self.turns.owed[side as usize]
    }

    /// How many shots a turn of `shooter` has now.
    pub fn volley_size(&self, shooter: Side) -> usize {
        let guns = if self.rules().setup().salvo { self.chart(shooter.other()).afloat().len() } else { 1 };
        guns.min(self.chart(shooter).targets().len())
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The shots of each of `shooter`'s turns, oldest first.
    pub fn volleys(&self, shooter: Side) -> Vec<&[Shot]> {
        let volleys = self.events.iter().filter_map(|event| match event {
            Event::Fired(by, shots) if *by == shooter => Some(shots.as_slice()),
            _ => None,
        });
        volleys.collect()
    }

    /// The cells that were given with the counts are not among them.
    pub fn shots_fired(&self, shooter: Side) -> u32 {
        self.volleys(shooter).iter().map(|volley| volley.len() as u32).sum()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Checks that `shooter` may fire at `cell` now.
    pub fn check_target(&self, shooter: Side, cell: Cell) -> Result<(), Foul> {
        let chart = self.chart(shooter);
        if self.turn() != Some(shooter) || !self.unanswered.is_empty() {
            Err(Foul::OutOfTurn)
        } else if !self.rules().board().contains(cell) {
            Err(Foul::OffBoard(cell))
        } else if self.rules().land().contains(cell) {
            Err(Foul::Island(cell))
        } else if !chart.unshot().contains(cell) {
            Err(Foul::AlreadyShot(cell))
        } else if chart.sure_water().contains(cell) {
            Err(Foul::SureWater(cell))
        } else {
            Ok(())
        }
    }

    fn give_head_start(&mut self, side: Side, turns: u8) -> Result<(), Foul> {
        let most = HeadStart::most_turns(self.rules().setup());
        if side != self.record.starter || !self.record.actions.is_empty() {
            Err(Foul::OutOfTurn)
        } else if !(1..=most).contains(&turns) {
            Err(Foul::HeadStart(most))
        } else {
            self.turns.owed[side.other() as usize] = turns;
            Ok(())
        }
    }

    fn hide(&mut self, side: Side, layout: &Layout) -> Result<(), Foul> {
        if side == self.record.starter || !self.record.actions.is_empty() {
            return Err(Foul::OutOfTurn);
        }
        self.place(side, layout).map(|()| self.hunted = Some(side))
    }

    fn hold_fire(&mut self, side: Side) -> Result<(), Foul> {
        if self.record.actions.len() != 2 || self.fleets.contains(&None) {
            return Err(Foul::OutOfTurn);
        }
        (self.hunted, self.turns.shooter) = (Some(side), side.other());
        Ok(())
    }

    fn place(&mut self, side: Side, layout: &Layout) -> Result<(), Foul> {
        if !self.must_place(side) {
            return Err(Foul::OutOfTurn);
        }
        self.fleets[side as usize] = Some(Fleet::new(self.rules(), layout.clone())?);
        Ok(())
    }
}
