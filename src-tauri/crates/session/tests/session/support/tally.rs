use serde_json::Value;

use super::*;

/// One boat on the smallest board, for tests that need many games.
pub fn tiny() -> Setup {
    Setup { size: 5, fleet: vec![2], ..Setup::default() }
}

/// How many games each of the three files has counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub scoreboard: u64,
    pub history: u64,
    pub habits: u64,
}

impl Tally {
    /// What a restart on a sound disk finds.
    pub fn on(disk: &FakeDisk) -> Self {
        Device::open(disk.copy(), 99).tally()
    }

    pub const fn all(games: u64) -> Self {
        Self { scoreboard: games, history: games, habits: games }
    }

    /// With more games against the computer.
    pub const fn plus(self, games: u64) -> Self {
        Self {
            scoreboard: self.scoreboard + games,
            history: self.history + games,
            habits: self.habits + games,
        }
    }
}

impl Device {
    pub fn exported(&self) -> Value {
        serde_json::from_slice(&self.export().unwrap()).unwrap()
    }

    pub fn tally(&self) -> Tally {
        let all = self.exported();
        let scores = all["settings"]["scoreboard"].as_array().unwrap().iter();
        Tally {
            scoreboard: scores
                .flat_map(|score| score["wins"].as_object().unwrap().values())
                .flat_map(Value::as_u64)
                .sum(),
            history: all["history"]["data"]["added"].as_u64().unwrap(),
            habits: all["habits"]["data"]["games"].as_array().unwrap().len() as u64,
        }
    }

    /// Starts games against Easy and gives each up after one shot, without a look at the files.
    pub fn lose_games(&mut self, count: usize) {
        for _ in 0..count {
            self.start_another(Options {
                opponent: Opponent::Computer,
                level: Level::Easy,
                rules: tiny(),
                ..self.view.options.clone()
            });
            self.act(([Place::Random, Place::Ready], Move::Shoot { cell: super::cell("A1") }));
            self.act(GiveUp);
        }
    }

    pub fn import(&mut self, export: &[u8]) {
        self.preview(export).unwrap();
        self.act(Change::Import);
    }
}
