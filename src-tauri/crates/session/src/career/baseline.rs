//! Sums that cannot be worked out from games. Older releases kept the totals of all games, but only the last games.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Career, Scoreboard};
use crate::play::{GameEntry, GameId, PlayerId};

/// What a player's games had added up to on one device. Every other game of theirs comes on top.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Baseline {
    pub career: Career,
    /// Only the player's own scores.
    pub scoreboard: Scoreboard,
    /// The games that are in these sums, whether or not they are kept.
    pub covers: BTreeSet<GameId>,
}

impl Baseline {
    /// Two baselines that share a game are from one device at different times, so only the fuller one is
    /// summed. Any game that is kept of the other is then not covered, and counts by itself.
    pub fn combine(mut baselines: Vec<Self>) -> Self {
        baselines
            .sort_by_key(|it| Reverse((it.career.totals.games, it.covers.len(), it.covers.last().copied())));
        let mut baselines = baselines.into_iter();
        let mut sum = baselines.next().unwrap_or_default();
        for other in baselines {
            if sum.covers.is_disjoint(&other.covers) {
                sum.career.add_sums(other.career);
                sum.scoreboard.add_wins(&other.scoreboard);
                sum.covers.extend(other.covers);
            } else {
                sum.career.add_honours(&other.career);
            }
        }
        sum
    }

    /// Adds a finished game of the `player`, once. A score that was reset, or a memory that was
    /// cleared, does not get it back.
    pub fn add(&mut self, entry: &GameEntry, player: PlayerId, is_scored: bool, is_learned: bool) {
        let Some(side) = entry.seats.side_of(player).filter(|_| self.covers.insert(entry.id)) else { return };
        self.career.add(entry, side, is_learned);
        if is_scored {
            self.scoreboard.add(entry);
        }
    }
}
