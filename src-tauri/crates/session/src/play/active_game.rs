//! One game at this device: the referee's game, and who holds the device and what they are doing.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sjoslag_ai::{Computer, Level, Memory};
use sjoslag_game::{self as game, Game, Side};
use sjoslag_rules::{Cell, Dice, Rules, Starter};
use specta::Type;

use crate::play::draft::Draft;
use crate::{Action, BySide, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mode {
    /// The computer is the second side.
    Computer {
        level: Level,
    },
    PassAndPlay,
    /// The device lies between the players, and no fleet is shown.
    Table,
}

impl Mode {
    pub fn level(self) -> Option<Level> {
        if let Self::Computer { level } = self { Some(level) } else { None }
    }
}

/// What is kept of a game after it has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameEntry {
    pub id: u32,
    pub mode: Mode,
    pub names: BySide<String>,
    pub hints: u32,
    #[serde(rename = "record")]
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ActiveGame {
    pub played: GameEntry,
    /// Every move of the computer follows from this. It has 53 bits, so any JSON tool keeps it.
    seed: u64,
    /// Who holds the device, or is about to get it.
    pub holder: Side,
    pub draft: Draft,
    pub aimed: Vec<Cell>,
    /// How many shots the player had fired at the last hint, so that asking twice counts once.
    hinted_at: Option<u32>,
    /// The finished game is safely in the scoreboard, the history and Admiral's memory.
    pub settled: bool,
    /// The hand-over is up. Not stored: a game that is opened is always covered first.
    #[serde(skip)]
    pub covered: bool,
}

/// The screens of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScreenKind {
    Handover,
    Placing,
    Battle,
    Finished,
}

impl ActiveGame {
    pub fn new(rules: Rules, mode: Mode, names: BySide<String>, memory: &Memory, dice: &mut Dice) -> Self {
        let starter = match rules.setup().starter {
            Starter::First => Side::First,
            Starter::Second => Side::Second,
            Starter::Lot => Side::BOTH[dice.random_range(0..2)],
        };
        let mut active = Self {
            draft: Draft::new(&rules),
            played: GameEntry { id: dice.random(), mode, names, hints: 0, game: Game::new(rules, starter) },
            seed: dice.random::<u64>() >> 11,
            holder: Side::First,
            aimed: Vec::new(),
            hinted_at: None,
            settled: false,
            covered: false,
        };
        if let Some(computer) = active.computer(memory) {
            let fleet = game::Action::Place(computer.hide().layout().clone());
            active.played.game.apply(Side::Second, fleet).expect("the computer hides legally");
        }
        active
    }

    /// Whether a game from a file is one that play could have led to.
    pub fn is_sound(&self) -> bool {
        let (game, holder) = (self.game(), self.holder);
        let has_placed = |side| game.fleet(side).is_some();
        let holder_is_right = match self.played.mode {
            Mode::Computer { .. } => holder == Side::First && has_placed(Side::Second),
            _ if !has_placed(Side::Second) => has_placed(Side::First) == (holder == Side::Second),
            Mode::Table => has_placed(Side::First) && game.turn().is_none_or(|turn| turn == holder),
            Mode::PassAndPlay => has_placed(Side::First),
        };
        let aims_are_legal = self.aimed.len() <= game.volley_size(holder)
            && (self.aimed.iter().enumerate()).all(|(at, cell)| {
                game.check_target(holder, *cell).is_ok() && !self.aimed[..at].contains(cell)
            });
        holder_is_right
            && aims_are_legal
            && self.draft.suits(game.rules())
            && (!self.settled || game.outcome().is_some())
    }

    pub fn into_settled(self) -> Self {
        Self { settled: true, ..self }
    }

    pub fn game(&self) -> &Game {
        &self.played.game
    }

    pub fn computer(&self, memory: &Memory) -> Option<Computer> {
        self.played.mode.level().map(|level| Computer::new(level, self.game().rules(), memory, self.seed))
    }

    pub fn screen_kind(&self) -> ScreenKind {
        match self.game().fleet(self.holder) {
            _ if self.game().outcome().is_some() => ScreenKind::Finished,
            _ if self.covered => ScreenKind::Handover,
            None => ScreenKind::Placing,
            Some(_) => ScreenKind::Battle,
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.game().events().is_empty()
    }

    /// Whether starting over is a loss. Between two people nobody can tell who chose to.
    pub fn is_at_stake(&self) -> bool {
        self.has_begun() && self.game().outcome().is_none() && self.played.mode.level().is_some()
    }

    /// Puts up the hand-over, if two people are playing.
    pub fn cover(&mut self) {
        self.covered = self.played.mode.level().is_none();
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Result<(), Refusal> {
        let rules = &self.game().rules().clone();
        match (self.screen_kind(), action) {
            (ScreenKind::Handover, Action::TakeDevice) => self.covered = false,
            (ScreenKind::Placing, Action::Lift { piece, grip }) => self.draft.lift(rules, piece, grip)?,
            (ScreenKind::Placing, Action::Put { cell }) => self.draft.put(rules, cell)?,
            (ScreenKind::Placing, Action::Release) => self.draft.release(),
            (ScreenKind::Placing, Action::Rotate) => self.draft.rotate(rules)?,
            (ScreenKind::Placing, Action::Random) => self.draft.randomise(rules, dice),
            (ScreenKind::Placing, Action::Clear) => self.draft = Draft::new(rules),
            (ScreenKind::Placing, Action::Ready) => self.ready(rules)?,
            (ScreenKind::Battle, Action::Aim { cell }) => self.aim(cell)?,
            (ScreenKind::Battle, Action::Fire) => self.fire(self.holder, self.aimed.clone())?,
            (ScreenKind::Battle, Action::Shoot { cell }) => self.fire(self.holder, vec![cell])?,
            (ScreenKind::Battle, Action::EndTurn) if self.must_end_turn() => {
                self.pass_to(self.holder.other())
            }
            (ScreenKind::Battle, Action::GiveUp) => self.give_up()?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn fire(&mut self, shooter: Side, volley: Vec<Cell>) -> Result<(), Refusal> {
        if self.game().turn() != Some(shooter) {
            return Err(Refusal::OutOfTurn);
        }
        self.played.game.apply(shooter, game::Action::Fire(volley))?;
        self.aimed.clear();
        if self.played.mode == Mode::Table {
            self.holder = self.game().turn().unwrap_or(shooter);
        }
        Ok(())
    }

    pub fn give_up(&mut self) -> Result<(), Refusal> {
        self.played.game.apply(self.holder, game::Action::GiveUp)?;
        self.aimed.clear();
        Ok(())
    }

    pub fn must_end_turn(&self) -> bool {
        self.played.mode == Mode::PassAndPlay && self.game().turn() == Some(self.holder.other())
    }

    pub fn count_hint(&mut self) {
        let shots = Some(self.game().chart(self.holder).shots().len() as u32);
        if std::mem::replace(&mut self.hinted_at, shots) != shots {
            self.played.hints = self.played.hints.saturating_add(1);
        }
    }

    fn ready(&mut self, rules: &Rules) -> Result<(), Refusal> {
        self.played.game.apply(self.holder, game::Action::Place(self.draft.layout(rules)))?;
        self.draft = Draft::new(rules);
        match (self.played.mode, self.game().turn()) {
            (Mode::Computer { .. }, _) => {}
            (Mode::Table, Some(starter)) => self.holder = starter,
            (_, starter) => self.pass_to(starter.unwrap_or(Side::Second)),
        }
        Ok(())
    }

    fn pass_to(&mut self, side: Side) {
        (self.holder, self.covered) = (side, true);
    }

    fn aim(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.game().check_target(self.holder, cell)?;
        let shots = self.game().volley_size(self.holder);
        if self.aimed.contains(&cell) {
            self.aimed.retain(|&aimed| aimed != cell);
        } else if shots == 1 {
            self.aimed = vec![cell];
        } else if self.aimed.len() < shots {
            self.aimed.push(cell);
        } else {
            return Err(Refusal::ShotCount { shots: shots as u32 });
        }
        Ok(())
    }
}
