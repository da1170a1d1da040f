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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_sent: bool,
}

impl ActiveGame {
    pub fn progress(&self) -> Progress {
        let (draft, aimed) = (self.draft.places().to_vec(), self.aims.cells().to_vec());
        let (marked, Self { seed, hinted_at, is_sent, .. }) = (self.marked().iter().collect(), self);
        Progress {
            seed: *seed,
            holder: self.viewer(),
            draft,
            aimed,
            hinted_at: *hinted_at,
            marked,
            is_sent: *is_sent,
        }
    }

    /// A finished game that is no longer in hand, to be looked at again.
    pub fn reopened(entry: GameEntry) -> Option<Self> {
        let (draft, aimed, marked) = Default::default();
        Self::restore(
            entry,
            Progress { seed: 0, holder: Side::First, draft, aimed, hinted_at: None, marked, is_sent: true },
        )
    }

    /// Leaves out any part of `progress` that play could not have led to. Nothing if that goes for
    /// the record itself.
    pub fn restore(entry: GameEntry, progress: Progress) -> Option<Self> {
        let Progress { seed, holder, draft, aimed, hinted_at, marked, is_sent } = progress;
        let holder = [holder, holder.other()].into_iter().find_map(|side| Holder::restore(side, &entry))?;
        let rules = entry.game.rules();
        let draft = Draft::restore(draft, rules).unwrap_or_else(|| Draft::new(rules));
        let marked = marked.into_iter().filter(|_| entry.game.chart(holder.side()).has_counts()).collect();
        let active = Self { entry, seed, holder, draft, aims: Aims::default(), hinted_at, marked, is_sent };
        Some(Self {
            aims: Aims::restore(aimed, active.game(), active.shooter()).unwrap_or_default(),
            ..active
        })
    }
}
