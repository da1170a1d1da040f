//! One game at this device: the referee's game, and what the person at the device is doing in it.

mod calling;
mod duelling;
mod moves;
mod progress;
mod tools;

use rand::RngExt;
use sjoslag_ai::{Computer, Memory};
use sjoslag_game::{Action, Foul, Game, HeadStart, Side};
use sjoslag_hunt::HiddenFleet;
use sjoslag_rules::{Cell, CellSet, Chart, Dice, Rules, Starter};

pub(crate) use self::progress::Progress;
use super::aims::Aims;
use super::holder::Holder;
use super::{BySide, Draft, GameEntry, GameId, Hunt, PlayerId, Seats, draw_id};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ActiveGame {
    entry: GameEntry,
    /// Every move of the computer follows from this.
    seed: u64,
    holder: Holder,
    draft: Draft,
    aims: Aims,
    /// How many shots the player had fired at the last hint, so that asking twice counts once.
    hinted_at: Option<u32>,
    /// As water, by the player of a battle of counts.
    marked: CellSet,
    /// Said of a duel's letter.
    is_sent: bool,
}

/// What a game is begun with.
pub(crate) struct NewGame {
    pub rules: Rules,
    pub rules_name: Option<String>,
    pub seats: Seats,
    pub names: BySide<String>,
    /// The loser of the game before, who starts unless the rules say by lot.
    pub loser: Option<Side>,
    pub head_start: Option<HeadStart>,
}

/// The screens of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScreenKind {
    Handover,
    Placing,
    Battle,
    Finished,
    /// A duel has a letter to send, and then waits for the reply.
    Letter,
}

/// All that a turn is thought out from. It holds no fleet.
pub(crate) struct Turn {
    pub chart: Chart,
    pub shots: usize,
}

impl ActiveGame {
    pub fn new(new: NewGame, memory: &Memory, dice: &mut Dice) -> Self {
        let NewGame { rules, rules_name, seats, names, loser, head_start } = new;
        let starter = match rules.setup().starter {
            Starter::First => loser.unwrap_or(Side::First),
            Starter::Second => loser.unwrap_or(Side::Second),
            Starter::Lot => Side::BOTH[dice.random_range(0..2)],
        };
        let (draft, game) = (Draft::new(&rules), Game::with_head_start(rules, starter, head_start));
        let mut active = Self {
            draft,
            entry: GameEntry {
                id: GameId(draw_id(dice)),
                seats,
                names,
                names_are_fixed: false,
                rules_name,
                hints: 0,
                hunt: None,
                was_seen: false,
                voyage: None,
                duel: None,
                game,
            },
            seed: draw_id(dice) as u64,
            holder: Holder::first(seats),
            aims: Aims::default(),
            hinted_at: None,
            marked: CellSet::EMPTY,
            is_sent: false,
        };
        if let Some((side, computer)) = active.computer(memory) {
            let fleet = Action::Place(computer.hide().layout().clone());
            active.entry.game.apply(side, fleet).expect("the computer hides legally");
        }
        active
    }

    /// `new` has the seats of a hunt, and the rules of `hidden`.
    pub fn hunting(new: NewGame, hunt: Hunt, hidden: &HiddenFleet, dice: &mut Dice) -> Self {
        let mut active = Self::new(new, &Memory::default(), dice);
        let game = Game::hunt(hidden.rules().clone(), hidden.fleet().layout().clone());
        (active.entry.game, active.entry.hunt) = (game.expect("a hidden fleet is legal"), Some(hunt));
        active
    }

    pub fn with_id(mut self, id: GameId) -> Self {
        self.entry.id = id;
        self
    }

    pub fn entry(&self) -> &GameEntry {
        &self.entry
    }

    pub fn game(&self) -> &Game {
        &self.entry.game
    }

    pub fn seats(&self) -> Seats {
        self.entry.seats
    }

    /// Who holds the device, or is about to get it.
    pub fn viewer(&self) -> Side {
        self.holder.side()
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whose shots the taps are. On own boards the player enters the rival's too.
    pub fn shooter(&self) -> Side {
        self.game().turn().filter(|_| self.is_on_own_boards()).unwrap_or(self.viewer())
    }

    pub fn aimed(&self) -> &[Cell] {
        Some(self.game().unanswered()).filter(|cells| !cells.is_empty()).unwrap_or(self.aims.cells())
    }

    /// The cells where a tap does something. In the computer's turn, that is to wait for the player's.
    pub fn targets(&self) -> Vec<Cell> {
        let is_on = self.game().turn().is_some() && self.game().unanswered().is_empty();
        let may_tap = is_on && !self.must_end_turn() && !self.is_watched();
        if may_tap { self.aims.choices(self.game(), self.shooter()) } else { Vec::new() }
    }

    pub fn computer(&self, memory: &Memory) -> Option<(Side, Computer)> {
        let (side, level) = self.seats().computer()?;
        Some((side, Computer::new(level, self.game().rules(), memory, self.seed)))
    }

    pub fn screen_kind(&self) -> ScreenKind {
        match self.game().must_place(self.viewer()) {
            _ if self.is_finished() => ScreenKind::Finished,
            _ if self.holder.is_covered() => ScreenKind::Handover,
            true => ScreenKind::Placing,
            false if self.duel().is_some() && self.game().turn().is_none() => ScreenKind::Letter,
            false => ScreenKind::Battle,
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.game().events().is_empty() || self.duel().is_some_and(|duel| duel.recorded.second.is_some())
    }

    pub fn is_finished(&self) -> bool {
        self.entry.is_finished()
    }

    /// Between two people nobody can tell who chose to start over, and a hunt has no score.
    pub fn is_lost_by_starting_over(&self) -> bool {
        self.has_begun()
            && !self.is_finished()
            && self.seats().computer().is_some()
            && !self.seats().has(PlayerId::GUEST)
    }

    /// Whether the screen has, or leads to, a fleet that the other person must not see.
    pub fn may_show_secret(&self) -> bool {
        let is_at_table = self.seats().share_screen() && self.game().turn().is_some();
        self.seats().share_device() && !self.is_finished() && !is_at_table
    }

    /// Two people may think for long, with nobody's hand on the device.
    pub fn keeps_screen_on(&self) -> bool {
        (self.seats().share_device() || self.is_on_own_boards()) && !self.is_finished()
    }

    /// The odds as a hint. They would be unfair between two people, and hunts and stars are for comparing.
    pub fn allows_odds(&self) -> bool {
        self.seats().computer().is_some() && self.entry.voyage.is_none()
    }

    pub fn must_end_turn(&self) -> bool {
        self.holder.must_end_turn(&self.entry)
    }

    pub fn computer_turn(&self) -> Result<Turn, Refusal> {
        let (side, _) = self.seats().computer().ok_or(Refusal::NotNow)?;
        self.turn_of(side)
    }

    fn turn_of(&self, shooter: Side) -> Result<Turn, Refusal> {
        self.require_turn(shooter)?;
        Ok(Turn { chart: self.game().chart(shooter).clone(), shots: self.game().volley_size(shooter) })
    }

    fn require_turn(&self, shooter: Side) -> Result<(), Foul> {
        if self.game().turn() == Some(shooter) { Ok(()) } else { Err(Foul::OutOfTurn) }
    }
}
