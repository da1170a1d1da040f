/// The games that a file has counted, the last first. It is written together with what it guards,
/// so a game is counted once wherever the app is stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CountedGames(Vec<u32>);

impl CountedGames {
    /// How far back the history knows a game that turns up again.
    const KEPT_BY_HISTORY: usize = 5_000;
    const KEPT_BY_OTHERS: usize = 8;

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.0.iter().copied()
    }

    pub fn has(&self, game: u32) -> bool {
        self.0.contains(&game)
    }

    /// For the history's list. True the first time for each game.
    pub(super) fn admit(&mut self, game: u32) -> bool {
        let is_new = !self.has(game);
        if is_new {
            self.0.insert(0, game);
            self.0.truncate(Self::KEPT_BY_HISTORY);
        }
        is_new
    }

    /// For another file's list, which leaves older games to the `history`'s.
    pub fn admit_beside(&mut self, history: &Self, game: u32) -> bool {
        let is_new = !self.has(game) && !history.vouches_for(game);
        if is_new {
            self.0.insert(0, game);
        }
        is_new
    }

    /// Keeps another file's list short. The `history` must be as it is on the disk.
    pub fn leave_older_to(&mut self, history: &Self) {
        let older = self.0.split_off(self.0.len().min(Self::KEPT_BY_OTHERS));
        self.0.extend(older.into_iter().filter(|&id| !history.vouches_for(id)));
    }

    /// The history is the last file to count a game, so the others have counted it too. Its newest game is
    /// excepted: in files of format 1 the history came first.
    fn vouches_for(&self, game: u32) -> bool {
        self.ids().skip(1).any(|id| id == game)
    }
}

impl From<Vec<u32>> for CountedGames {
    fn from(ids: Vec<u32>) -> Self {
        Self(ids)
    }
}
