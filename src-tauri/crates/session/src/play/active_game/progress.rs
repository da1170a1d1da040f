//! What is stored of a game beside its record, and going on from that.

use serde::{Deserialize, Serialize};
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Ship};

use super::ActiveGame;
use crate::play::aims::Aims;
use crate::play::holder::Holder;
use crate::play::{Draft, GameEntry};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Progress {
    pub seed: u64,
    pub holder: Side,
    /// Of the fleet that is being placed.
    pub draft: Vec<Option<Ship>>,
    pub aimed: Vec<Cell>,
    pub hinted_at: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marked: Vec<Cell>,
}

impl ActiveGame {
    pub fn progress(&self) -> Progress {
        let (draft, aimed) = (self.draft.places().to_vec(), self.aimed().to_vec());
        let marked = self.marked().iter().collect();
        Progress { seed: self.seed, holder: self.viewer(), draft, aimed, hinted_at: self.hinted_at, marked }
    }

    /// Leaves out any part of `progress` that play could not have led to. Nothing if that goes for
    /// the record itself.
    pub fn restore(entry: GameEntry, progress: Progress) -> Option<Self> {
        let Progress { seed, holder, draft, aimed, hinted_at, marked } = progress;
        let holder = [holder, holder.other()].into_iter().find_map(|side| Holder::restore(side, &entry))?;
        let rules = entry.game.rules();
        let draft = Draft::restore(draft, rules).unwrap_or_else(|| Draft::new(rules));
        let aims = Aims::restore(aimed, &entry.game, holder.side()).unwrap_or_default();
        let marked = marked.into_iter().filter(|_| entry.game.chart(holder.side()).has_counts()).collect();
        Some(Self { entry, seed, holder, draft, aims, hinted_at, marked })
    }
}
