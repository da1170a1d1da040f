use serde::{Deserialize, Serialize};

/// The last games that a file has counted. It is written together with what it guards, so a
/// game is counted once wherever the app is stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counted(Vec<u32>);

impl Counted {
    const KEPT: usize = 8;

    /// True the first time for each game.
    pub fn admit(&mut self, game: u32) -> bool {
        let is_new = !self.0.contains(&game);
        if is_new {
            self.0.insert(0, game);
            self.0.truncate(Self::KEPT);
        }
        is_new
    }
}
