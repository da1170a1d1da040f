//! What tests of the stored data ask of a device.

use serde_json::Value;

use super::*;

/// One boat on the smallest board, for tests that need many games.
pub fn tiny() -> Setup {
    Setup { size: 5, fleet: vec![2], ..Setup::default() }
}

pub fn named(name: &str) -> SideName {
    SideName::Named { name: name.into() }
}

impl Device {
    /// On a sound disk, after a kill.
    pub fn restarted(&self) -> Self {
        Self::open(self.disk.copy(), self.seed.wrapping_mul(31).wrapping_add(7))
    }

    pub fn exported(&self) -> Value {
        serde_json::from_slice::<Value>(&self.export().unwrap()).unwrap()["data"].take()
    }

    /// With what the preview takes for granted. Whoever it asks about is a new player.
    pub fn import(&mut self, export: &[u8]) {
        let arrivals = self.preview(export).unwrap().arrivals;
        self.act(Change::Import { fates: arrivals.iter().map(|it| it.fate.unwrap_or(Fate::New)).collect() });
    }

    /// By their place among the players, from 0.
    pub fn player(&self, place: usize) -> PlayerId {
        self.view.players[place].id
    }

    pub fn called(&self, name: &str) -> PlayerId {
        self.view.players.iter().find(|player| player.name == named(name)).unwrap().id
    }

    /// An unnamed player goes by their number.
    pub fn names(&self) -> Vec<String> {
        let name = |player: &Profile| match &player.name {
            SideName::Named { name } => name.clone(),
            SideName::Numbered { number } => number.to_string(),
            other => panic!("{other:?}"),
        };
        self.view.players.iter().map(name).collect()
    }

    /// Every page of a list, newest first.
    pub fn listed(&self, player: PlayerId, list: GameList) -> Vec<PastGame> {
        let page = |from| self.app.past_games(player, list, from).unwrap();
        let pages = std::iter::successors(Some(page(0)), |last| last.next.map(page));
        pages.flat_map(|page| page.games).collect()
    }

    /// How many battles each player has in their totals.
    pub fn games_of_each(&self) -> Vec<u32> {
        self.view.players.iter().map(|player| self.stats_of(player.id).totals.games).collect()
    }

    /// The sums that the database has of a player.
    pub fn career(&self, player: PlayerId) -> Value {
        self.disk.select(&format!("SELECT career FROM players WHERE id = {}", player.0)).remove(0)
    }

    /// All that is stored, to compare a device with itself.
    pub fn everything(&self) -> (Value, Vec<Value>, bool) {
        let careers = self.view.players.iter().map(|player| self.career(player.id)).collect();
        (self.exported(), careers, self.view.can_undo_import)
    }

    /// Starts games against Easy, and gives each up after one shot.
    pub fn lose_games(&mut self, count: usize) {
        for _ in 0..count {
            self.start_with(|it| {
                (it.opponent, it.level, it.rules) = (Opponent::Computer, Level::Easy, tiny())
            });
            self.act(([Place::Random, Place::Ready], Move::Shoot { cell: cell("A1") }));
            self.act((GiveUp, Go::Menu));
        }
    }

    /// Beats Easy on the smallest board, after so many misses.
    pub fn win_a_game(&mut self, misses: usize) -> Finished {
        self.start_with(|it| (it.opponent, it.level, it.rules) = (Opponent::Computer, Level::Easy, tiny()));
        self.act([Place::Random, Place::Ready]);
        for _ in 0..misses {
            self.miss(1);
            self.advance();
        }
        self.win();
        let finished = self.finished().clone();
        self.act(Go::Menu);
        finished
    }
}
