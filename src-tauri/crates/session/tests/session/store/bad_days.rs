//! Random play, migration and imports on a disk where any step may fail, for a moment or for long,
//! and with kills in between any two steps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;
use sjoslag_rules::{Dice, dice};

use super::frozen::{EXPORT_V1, migrated, version_1};
use crate::support::*;

/// The games that all files together should have, counted apart from the app.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ledger {
    games: Vec<u64>,
    /// By matchup and side.
    wins: BTreeMap<(String, String), u64>,
    games_against_computer: u64,
}

impl Ledger {
    fn new(export: &Value) -> Self {
        let (history, mut wins) = (&export["history"]["data"], BTreeMap::new());
        for score in export["settings"]["scoreboard"].as_array().unwrap() {
            let matchup = score["rival"]["level"].as_str().unwrap_or("twoPlayers");
            for (side, count) in score["wins"].as_object().unwrap().iter().filter(|(_, count)| **count != 0) {
                wins.insert((matchup.into(), side.clone()), count.as_u64().unwrap());
            }
        }
        let mut games: Vec<u64> =
            history["games"].as_array().unwrap().iter().flat_map(|it| it["id"].as_u64()).collect();
        games.sort_unstable();
        let learned = export["habits"]["data"]["games"].as_array().unwrap().len();
        assert!(
            history["totals"][0]["games"].as_u64().unwrap_or(0) == games.len() as u64 && learned < 40,
            "{}",
            history["totals"]
        );
        Self { games, wins, games_against_computer: learned as u64 }
    }

    fn add(&mut self, played: &Value) {
        let game = replayed(&played["record"]);
        let (level, winner) = (played["mode"]["level"].as_str(), game.outcome().unwrap().winner);
        let key = (level.unwrap_or("twoPlayers").into(), format!("{winner:?}").to_lowercase());
        *self.wins.entry(key).or_default() += 1;
        self.games_against_computer += u64::from(level.is_some());
        self.games.push(played["id"].as_u64().unwrap());
        self.games.sort_unstable();
    }
}

/// What the device should hold, and what undoing an import would bring back.
type Expected = (Ledger, Option<Ledger>);

struct Day {
    device: Device,
    dice: Dice,
    /// How many steps the faults stay the same, on average. Over many, games pile up uncounted.
    steadiness: u32,
    /// After a kill during an import there are two right answers.
    expected: BTreeSet<Expected>,
    /// The finished games that have reached the disk, in that order.
    stored: Arc<Mutex<Vec<Value>>>,
    games_entered: usize,
    /// The games that this run has shown as finished.
    shown: Vec<u32>,
}

impl Day {
    fn new(seed: u64) -> Self {
        let mut dice = dice(seed, 0);
        let disk = if dice.random() { version_1() } else { FakeDisk::default() };
        let expected = BTreeSet::from([(Ledger::new(&Device::open(disk.copy(), 0).exported()), None)]);
        let stored = Arc::<Mutex<Vec<Value>>>::default();
        let seen = stored.clone();
        disk.watch(move |name, bytes| {
            let Some(mut file) =
                serde_json::from_slice::<Value>(bytes).ok().filter(|_| name.starts_with("game"))
            else {
                return;
            };
            let (played, mut seen) = (file["data"]["played"].take(), seen.lock().unwrap());
            let is_over = replayed(&played["record"]).outcome().is_some();
            if is_over && !seen.iter().any(|earlier| earlier["id"] == played["id"]) {
                seen.push(played);
            }
        });
        draw_new_faults(&disk, &mut dice);
        Self {
            device: Device::open(disk, dice.random()),
            steadiness: if dice.random() { 20 } else { 500 },
            dice,
            expected,
            stored,
            games_entered: 0,
            shown: Vec::new(),
        }
    }

    fn step(&mut self) {
        let disk = self.device.disk.clone();
        if disk.was_cut() {
            disk.fail_after(self.dice.random_ratio(1, 4).then(|| self.dice.random_range(0..20) as isize));
            (self.device, self.shown) = (Device::open(disk, self.dice.random()), Vec::new());
            return self.enter_stored_games();
        } else if self.dice.random_ratio(1, self.steadiness) {
            draw_new_faults(&disk, &mut self.dice);
        }
        match self.dice.random_range(0..100) {
            0..4 => self.replace_all(Change::Import),
            4..7 => self.replace_all(Change::UndoImport),
            7..10 => _ = self.device.try_act(Go::Menu),
            10..12 => _ = self.device.stats(),
            _ => self.play(),
        }
        self.enter_stored_games();
        if let Screen::Finished(game) = &self.device.view.screen {
            self.shown.push(game.id);
        }
        let is_stored = |id: &u32| self.stored.lock().unwrap().iter().any(|game| game["id"] == *id);
        assert!(
            !self.device.is_saved() || self.shown.iter().all(is_stored),
            "a game is unsaved, with no warning"
        );
    }

    fn play(&mut self) {
        let Self { device, dice, .. } = self;
        match &device.view.screen {
            Screen::Finished(game) if game.terms.setup == tiny() && dice.random() => {
                device.act(Go::PlayAgain)
            }
            Screen::Menu(menu)
                if menu.last_game.as_ref().is_some_and(|it| it.terms.setup == tiny()) && dice.random() =>
            {
                device.act(Resume);
            }
            Screen::Menu(_) | Screen::Finished(_) => {
                let opponents =
                    [against(Level::Easy, tiny()), against(Level::Hard, tiny()), for_two(true, tiny())];
                device.start_another(opponents.choose(dice).unwrap().clone());
            }
            Screen::Battle(battle) if battle.news_count > 0 && dice.random() => device.act(GiveUp),
            _ => _ = device.step_at_random(dice),
        }
    }

    fn replace_all(&mut self, action: Change) {
        if action == Change::Import && self.device.preview(EXPORT_V1.as_bytes()).is_err() {
            return;
        }
        let is_done = self.device.try_act(action.clone()).is_ok();
        self.enter_stored_games();
        let imported = Ledger::new(&migrated(EXPORT_V1));
        let replaced = self.expected.iter().cloned().filter_map(|(now, before)| match action {
            Change::Import => Some((imported.clone(), Some(now))),
            _ => Some((before?, None)),
        });
        if self.device.disk.was_cut() {
            self.expected = replaced.chain(self.expected.clone()).collect();
        } else if is_done {
            self.expected = replaced.collect();
        }
    }

    fn enter_stored_games(&mut self) {
        for played in &self.stored.lock().unwrap()[self.games_entered..] {
            self.games_entered += 1;
            let add = |(mut now, mut before): Expected| {
                before.iter_mut().chain([&mut now]).for_each(|ledger| ledger.add(played));
                (now, before)
            };
            self.expected = std::mem::take(&mut self.expected).into_iter().map(add).collect();
        }
    }

    /// With the faults gone, in this run if it is alive, and after a restart.
    fn check(&mut self) {
        let disk = self.device.disk.clone();
        let is_alive = !disk.was_cut();
        disk.mend();
        for restarts in [!is_alive, true] {
            if restarts {
                self.device = Device::open(disk.clone(), self.dice.random());
            }
            self.device.act(Change::TryAgain);
            self.enter_stored_games();
            let found = (Ledger::new(&self.device.exported()), self.device.view.can_undo_import);
            self.expected.retain(|(now, before)| (now, before.is_some()) == (&found.0, found.1));
            assert!(!self.expected.is_empty() && self.device.is_saved(), "{found:?}");
        }
        self.shown.clear();
        // Only the key-value store is written in place, and can be torn.
        assert!(
            !disk.names().iter().any(|name| name.contains("set-aside") && !name.starts_with("settings.set"))
        );
    }
}

/// Some kinds of step fail for long on some files, any step may fail once, and a kill may be due.
fn draw_new_faults(disk: &FakeDisk, dice: &mut Dice) {
    const OPS: [Op; 5] = [Op::Read, Op::Write, Op::Rename, Op::Remove, Op::List];
    let files: Vec<_> =
        "|game|game.json|game.2|settings.json|settings.good|history|habits|import|undo".split('|').collect();
    let lasting: Vec<_> = (0..dice.random_range(0..4))
        .map(|_| (*OPS.choose(dice).unwrap(), *files.choose(dice).unwrap()))
        .collect();
    let (passing, mut own_dice) =
        (*[0.0, 0.02, 0.2].choose(dice).unwrap(), sjoslag_rules::dice(dice.random(), 0));
    disk.fail_when(move |op, name| {
        own_dice.random_bool(passing)
            || lasting.iter().any(|&(failing, files)| op == failing && name.starts_with(files))
    });
    disk.fail_after(dice.random_ratio(2, 3).then(|| dice.random_range(0..120) as isize));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_finished_game_is_lost_or_counted_twice(seed: u64) {
        let mut day = Day::new(seed);
        for steps in [100, 40] {
            (0..steps).for_each(|_| day.step());
            day.check();
            draw_new_faults(&day.device.disk, &mut day.dice);
        }
    }
}
