use std::io::{Cursor, Read};

use rand::seq::IteratorRandom;
use serde_json::Value;
use sjoslag_game::{self as game, Game, Record};
use sjoslag_hunt::Day;
use sjoslag_rules::{Dice, Layout, Rules};

use super::*;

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
    pub disk: Disk,
    pub shell: FakeShell,
    pub seed: u64,
    /// The date that it gives with each action.
    pub today: Day,
}

impl Device {
    /// With nothing stored.
    pub fn new() -> Self {
        Self::open(Disk::default(), 1)
    }

    /// Any app that was running on the disk is killed.
    pub fn open(disk: Disk, seed: u64) -> Self {
        Self::on_system(disk, seed, "en-GB")
    }

    pub fn on_system(disk: Disk, seed: u64, locales: &str) -> Self {
        let shell = FakeShell::default();
        *shell.locales.lock().unwrap() = locales.into();
        disk.restart();
        let app = App::new(disk.mount(), shell.clone(), seed);
        Self { view: app.open().unwrap(), app, disk, shell, seed, today: day("2026-12-28") }
    }

    /// At the first placing of a new game.
    pub fn start(options: Options, seed: u64) -> Self {
        let mut device = Self::open(Disk::default(), seed);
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
    pub fn resume(disk: Disk, seed: u64) -> Self {
        let mut device = Self::open(disk, seed);
        device.act(Resume);
        if matches!(device.view.screen, Screen::Handover(_)) {
            device.act(Go::TakeDevice);
        }
        device
    }

    pub fn start_another(&mut self, options: Options) {
        let _ = self.try_act(Go::Menu);
        self.choose_options(options);
        self.act(Go::Start { discard: true });
    }

    /// From the menu, with the options as they are but for `change`.
    pub fn start_with(&mut self, change: impl FnOnce(&mut Options)) {
        let mut options = self.view.options.clone();
        change(&mut options);
        self.start_another(options);
    }

    /// From the menu, one change at a time. Own rules are left as they are.
    pub fn choose_options(&mut self, wish: Options) {
        let settings = |it: &Options| {
            use Setting as S;
            [
                S::Opponent(it.opponent),
                S::Level(it.level),
                S::TableMode(it.table_mode),
                S::ConfirmShots(it.confirm_shots),
            ]
        };
        let changed =
            settings(&wish).into_iter().zip(settings(&self.view.options)).filter(|(new, old)| new != old);
        changed.for_each(|(new, _)| self.act(new));
        if wish.rules != self.view.options.rules {
            self.edit_rules(wish.rules);
        }
    }

    /// With no ships on the board meanwhile, no step on the way needs a long search for a layout.
    fn edit_rules(&mut self, wish: Setup) {
        use RuleEdit::*;
        let map = sjoslag_rules::IslandMap::matching(&wish);
        let Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter, islands: _ } = wish;
        let old = self.view.options.rules.clone();
        self.act(Go::RulesEditor);
        old.fleet
            .chunk_by(u32::eq)
            .for_each(|ships| self.act(Ships { length: ships[0] as u8, step: i8::MIN }));
        self.act([Size(size as i8 - old.size as i8), Mines(mines as i8 - old.mines as i8), Starter(starter)]);
        self.act([NoTouching(no_touching), HitShootsAgain(hit_shoots_again), Salvo(salvo), Map(map)]);
        fleet
            .chunk_by(u32::eq)
            .for_each(|ships| self.act(Ships { length: ships[0] as u8, step: ships.len() as i8 }));
        assert!(matches!(&self.view.screen, Screen::Rules(editor) if editor.problem.is_none()));
        self.act(Go::Menu);
    }

    pub fn try_act(&mut self, steps: impl Steps) -> Result<(), Refusal> {
        steps.take(self)
    }

    pub fn act(&mut self, steps: impl Steps) {
        assert_eq!(self.try_act(steps.clone()), Ok(()), "{steps:?}");
    }

    #[track_caller]
    pub fn refuses(&mut self, steps: impl Steps, refusal: Refusal) {
        assert_eq!(self.try_act(steps), Err(refusal));
    }

    /// The view that a page gets when it loads or is hidden.
    pub fn reopened(&self) -> View {
        self.app.open().unwrap()
    }

    pub fn is_saved(&self) -> bool {
        self.view.storage_error.is_none()
    }

    /// The first chosen player's.
    pub fn stats(&self) -> Statistics {
        self.stats_of(self.view.chosen.first.id)
    }

    pub fn stats_of(&self, player: PlayerId) -> Statistics {
        self.app.statistics(player).unwrap()
    }

    pub fn export(&self) -> Result<Vec<u8>, Refusal> {
        self.app.export(String::new()).map(|_| self.shell.saved.lock().unwrap().clone())
    }

    pub fn preview(&self, file: &[u8]) -> Result<ImportPreview, Refusal> {
        self.preview_from(Cursor::new(file.to_vec()))
    }

    pub fn preview_from(&self, file: impl Read + Send + 'static) -> Result<ImportPreview, Refusal> {
        *self.shell.picked.lock().unwrap() = Some(Box::new(file));
        self.app.preview_import(String::new()).map(Option::unwrap)
    }

    /// Names the two chosen players.
    pub fn name_players(&mut self, first: &str, second: &str) {
        for (side, name) in Side::BOTH.into_iter().zip([first, second]) {
            let Profile { id, look, .. } = self.view.chosen[side];
            self.act(Change::EditPlayer { player: id, name: name.into(), look: look.unwrap() });
        }
    }

    pub fn chosen_names(&self) -> [&str; 2] {
        Side::BOTH
            .map(|side| if let SideName::Named { name } = &self.view.chosen[side].name { name } else { "" })
    }

    /// The new player takes the seat on `side`.
    pub fn add_player(&mut self, name: &str, side: Side) -> PlayerId {
        self.act(Change::AddPlayer { name: name.into(), look: self.free_look(), side });
        self.view.chosen[side].id
    }

    pub fn free_look(&self) -> Look {
        let taken = || self.view.players.iter().flat_map(|player| player.look);
        Look {
            colour: *Colour::VARIANTS.iter().find(|&&it| taken().all(|look| look.colour != it)).unwrap(),
            emblem: *Emblem::VARIANTS.iter().find(|&&it| taken().all(|look| look.emblem != it)).unwrap(),
        }
    }

    pub fn advance(&mut self) {
        self.view = self.app.advance(self.view.revision).unwrap();
    }

    /// Does the next thing that the screen asks for. False once the game is over.
    pub fn step(&mut self, pick: impl FnOnce(&Battle) -> Cell) -> bool {
        match &self.view.screen {
            Screen::Finished(_) | Screen::Letter(_) | Screen::Rules(_) => return false,
            Screen::Menu(_) => self.act(Resume),
            Screen::Handover(_) => self.act(Go::TakeDevice),
            Screen::Placing(placing) if placing.is_ready => self.act(Place::Ready),
            Screen::Placing(_) => self.act(Place::Random),
            Screen::Battle(battle) => match battle.phase {
                Phase::EndTurn => self.act(Move::EndTurn),
                Phase::Aim if battle.aimed.len() == battle.volley_size as usize => self.act(Move::Fire),
                Phase::Aim if battle.volley_size > 1 => self.act(Move::Aim { cell: pick(battle) }),
                Phase::Aim => self.act(Move::Shoot { cell: pick(battle) }),
                Phase::AwaitComputer => self.advance(),
                Phase::Listen => panic!("only the rival knows what comes next"),
            },
        }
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
        replayed(&self.disk.last_game()["played"]["record"])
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

/// The game of a stored record.
pub fn replayed(record: &Value) -> Game {
    fn read<T: serde::de::DeserializeOwned>(value: &Value) -> Option<T> {
        serde_json::from_value(value.clone()).ok()
    }
    let layout = |it: &Value| {
        Some(Layout { ships: read(&it["ships"])?, mines: read(&it["mines"]).unwrap_or_default() })
    };
    let action = |it: &Value| {
        let placed =
            layout(&it["place"]).map(game::Action::Place).or(layout(&it["hide"]).map(game::Action::Hide));
        let fired = read(&it["fire"]).map(game::Action::Fire);
        placed
            .or(fired)
            .or(read(&it["sonar"]).map(game::Action::Sonar))
            .or(read(&it["counts"]).map(game::Action::Counts))
            .or(read(&it["headStart"]).map(game::Action::HeadStart))
            .unwrap_or(if it == "holdFire" { game::Action::HoldFire } else { game::Action::GiveUp })
    };
    let volley = |text: &str| {
        let side = if text.starts_with('1') { Side::First } else { Side::Second };
        (side, game::Action::Fire(text[2..].split(',').map(cell).collect()))
    };
    let actions =
        record["actions"].as_array().unwrap().iter().flat_map(|it| match it[1]["volleys"].as_str() {
            Some(volleys) => volleys.split(' ').map(volley).collect(),
            None => vec![(read(&it[0]).unwrap(), action(&it[1]))],
        });
    let (rules, starter) =
        (Rules::new(read(&record["rules"]).unwrap()).unwrap(), read(&record["starter"]).unwrap());
    Game::replay(Record { rules, starter, actions: actions.collect() }).unwrap()
}
