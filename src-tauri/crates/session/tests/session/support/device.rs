use rand::seq::IteratorRandom;
use serde_json::Value;
use sjoslag_game::Game;
use sjoslag_rules::{Cell, Dice};
use sjoslag_session::*;

use super::FakeDisk;

pub fn against(level: Level, rules: Setup) -> Options {
    Options { level, rules, ..Options::default() }
}

pub fn for_two(table_mode: bool, rules: Setup) -> Options {
    Options { opponent: Opponent::Person, table_mode, rules, ..Options::default() }
}

/// A running app, and the last view that it gave.
pub struct Device {
    pub app: App,
    pub view: View,
    pub disk: FakeDisk,
}

impl Device {
    /// With nothing stored.
    pub fn new() -> Self {
        Self::open(FakeDisk::default(), 1)
    }

    pub fn open(disk: FakeDisk, seed: u64) -> Self {
        let app = App::open(disk.clone(), seed, "en-GB");
        Self { view: app.bootstrap(), app, disk }
    }

    /// At the first placing of a new game.
    pub fn start(options: Options, seed: u64) -> Self {
        let mut device = Self::open(FakeDisk::default(), seed);
        device.start_another(options);
        device
    }

    /// At the first turn of a new game.
    pub fn in_battle(options: Options, seed: u64) -> Self {
        let mut device = Self::start(options, seed);
        while !matches!(device.view.screen, Screen::Battle(_)) {
            device.step(|_| unreachable!());
        }
        device
    }

    /// Opens a disk and goes on with its game, past any hand-over.
    pub fn resume(disk: FakeDisk, seed: u64) -> Self {
        let mut device = Self::open(disk, seed);
        device.act(Action::Continue);
        if matches!(device.view.screen, Screen::Handover(_)) {
            device.act(Action::TakeDevice);
        }
        device
    }

    pub fn start_another(&mut self, options: Options) {
        let _ = self.try_act(Action::Menu);
        self.view = self.app.set_options(options).unwrap();
        self.act(Action::Start { discard: true });
    }

    /// From the menu, with the options as they are but for `change`.
    pub fn start_with(&mut self, change: impl FnOnce(&mut Options)) {
        let mut options = self.view.options.clone();
        change(&mut options);
        self.start_another(options);
    }

    pub fn try_act(&mut self, action: Action) -> Result<(), Refusal> {
        self.view = self.app.act(self.view.revision, action)?;
        Ok(())
    }

    pub fn act(&mut self, action: Action) {
        assert_eq!(self.try_act(action), Ok(()), "{action:?}");
    }

    pub fn try_change(&mut self, change: Change) -> Result<(), Refusal> {
        self.view = self.app.change(change)?;
        Ok(())
    }

    pub fn change(&mut self, change: Change) {
        assert_eq!(self.try_change(change.clone()), Ok(()), "{change:?}");
    }

    /// The new player takes the seat on `side`.
    pub fn add_player(&mut self, name: &str, side: Side) -> PlayerId {
        self.change(Change::AddPlayer { name: name.into(), look: self.free_look(), side });
        self.view.chosen[side].id
    }

    pub fn free_look(&self) -> Look {
        let taken = || self.view.players.iter().flat_map(|player| player.look);
        Look {
            colour: *Colour::ALL.iter().find(|&&it| taken().all(|look| look.colour != it)).unwrap(),
            emblem: *Emblem::ALL.iter().find(|&&it| taken().all(|look| look.emblem != it)).unwrap(),
        }
    }

    pub fn advance(&mut self) {
        self.view = self.app.advance(self.view.revision).unwrap();
    }

    /// Does the next thing that the screen asks for. False once the game is over.
    pub fn step(&mut self, pick: impl FnOnce(&Battle) -> Cell) -> bool {
        let action = match &self.view.screen {
            Screen::Finished(_) | Screen::Challenge(_) => return false,
            Screen::Menu(_) => Action::Continue,
            Screen::Handover(_) => Action::TakeDevice,
            Screen::Placing(placing) if placing.is_ready => Action::Ready,
            Screen::Placing(_) => Action::Random,
            Screen::Battle(battle) => match battle.phase {
                Phase::EndTurn => Action::EndTurn,
                Phase::Aim if battle.aimed.len() == battle.volley_size as usize => Action::Fire,
                Phase::Aim if battle.volley_size > 1 => Action::Aim { cell: pick(battle) },
                Phase::Aim => Action::Shoot { cell: pick(battle) },
                Phase::AwaitComputer => {
                    self.advance();
                    return true;
                }
            },
        };
        self.act(action);
        true
    }

    pub fn step_at_random(&mut self, dice: &mut Dice) -> bool {
        self.step(|battle| open_cells(battle).choose(dice).unwrap())
    }

    /// A step in which the first side hits whenever it can, and the second misses.
    pub fn step_to_win(&mut self) -> bool {
        let game = self.game();
        self.step(|battle| {
            let hulls = game.fleet(battle.viewer.other()).unwrap().layout().hulls();
            open_cells(battle)
                .min_by_key(|&cell| hulls.contains(cell) != (battle.viewer == Side::First))
                .unwrap()
        })
    }

    pub fn win(&mut self) {
        while self.step_to_win() {}
    }

    /// The game that was played last, replayed from its record.
    pub fn game(&self) -> Game {
        let names = self
            .disk
            .names()
            .into_iter()
            .filter(|name| name.starts_with("game") && !name.contains("set-aside"));
        let files = names.filter_map(|name| serde_json::from_slice::<Value>(&self.disk.files()[&name]).ok());
        let mut last = files.max_by_key(|file| file["data"]["order"].as_u64()).unwrap();
        serde_json::from_value(last["data"]["played"]["record"].take()).unwrap()
    }

    pub fn menu(&self) -> &Menu {
        let Screen::Menu(menu) = &self.view.screen else { panic!("{:?}", self.view.screen) };
        menu
    }

    pub fn handover(&self) -> &Handover {
        let Screen::Handover(handover) = &self.view.screen else { panic!("{:?}", self.view.screen) };
        handover
    }

    pub fn score(&self) -> (u32, u32) {
        (self.view.score.first, self.view.score.second)
    }

    pub fn placing(&self) -> &Placing {
        let Screen::Placing(placing) = &self.view.screen else { panic!("{:?}", self.view.screen) };
        placing
    }

    pub fn battle(&self) -> &Battle {
        let Screen::Battle(battle) = &self.view.screen else { panic!("{:?}", self.view.screen) };
        battle
    }

    pub fn finished(&self) -> &Finished {
        let Screen::Finished(finished) = &self.view.screen else { panic!("{:?}", self.view.screen) };
        finished
    }
}

fn open_cells(battle: &Battle) -> impl Iterator<Item = Cell> {
    battle.targets.iter().copied().filter(|cell| !battle.aimed.contains(cell))
}
