//! A score for each player against each level, and for each pair.

use std::collections::BTreeMap;

use serde::de::{Deserializer, IgnoredAny};
use serde::{Deserialize, Serialize};
use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::Setup;

use crate::play::{BySide, GameEntry, PlayerId, Seat};

/// A pair is kept in the order of its seats, so that it has one score whoever sits first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(BySide<Seat>, Score)>", into = "Vec<(BySide<Seat>, Score)>")]
pub(crate) struct Scoreboard(BTreeMap<(Seat, Seat), Score>);

/// How things stand between two sides.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Score {
    pub wins: BySide<u32>,
    /// Each side's losses running since a head start was last set or declined, up to [`HeadStart::LOSSES`].
    #[serde(deserialize_with = "counted_or_listed")]
    pub losses: BySide<u8>,
    /// For their next games.
    pub head_start: Option<HeadStart>,
}

/// Older releases stored a list, with a number for each loss.
fn counted_or_listed<'de, D: Deserializer<'de>>(stored: D) -> Result<BySide<u8>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Losses {
        Counted(u8),
        Listed(Vec<IgnoredAny>),
    }
    let losses = BySide::<Losses>::deserialize(stored)?;
    Ok(BySide::from_fn(|side| match &losses[side] {
        Losses::Counted(count) => *count,
        Losses::Listed(list) => list.len().try_into().unwrap_or(u8::MAX),
    }))
}

impl Scoreboard {
    pub fn between(&self, BySide { first, second }: BySide<Seat>) -> Score {
        let score = self.0.get(&(first.min(second), first.max(second))).cloned().unwrap_or_default();
        if first > second { score.swapped() } else { score }
    }

    pub fn update(&mut self, seats: BySide<Seat>, change: impl FnOnce(&mut Score)) {
        let (BySide { first, second }, mut score) = (seats, self.between(seats));
        change(&mut score);
        let key = (first.min(second), first.max(second));
        if score == Score::default() {
            self.0.remove(&key);
        } else {
            self.0.insert(key, if first > second { score.swapped() } else { score });
        }
    }

    pub fn all(&self) -> impl Iterator<Item = (BySide<Seat>, &Score)> {
        self.0.iter().map(|(&(first, second), score)| (BySide { first, second }, score))
    }

    /// Adds a finished game.
    pub fn add(&mut self, entry: &GameEntry) {
        if let Some(outcome) = entry.game.outcome().filter(|_| entry.is_scored()) {
            self.update(entry.seats.both(), |score| score.add_win(outcome.winner));
        }
    }

    /// The player's scores, with no head start and no run of losses.
    pub fn wins_of(&self, player: PlayerId) -> Self {
        let own = self
            .all()
            .filter(|(seats, _)| Side::BOTH.iter().any(|&side| seats[side].player() == Some(player)));
        own.map(|(seats, score)| (seats, Score { wins: score.wins, ..Score::default() })).collect()
    }

    pub(super) fn add_wins(&mut self, other: &Self) {
        for (seats, more) in other.all() {
            let sum = |wins: BySide<u32>| BySide::from_fn(|side| wins[side].saturating_add(more.wins[side]));
            self.update(seats, |score| score.wins = sum(score.wins));
        }
    }

    /// Takes the wins from each player's own count. Where a pair's two counts differ, the fuller one holds.
    pub fn set_wins(&mut self, counts: &[Self]) {
        self.0.values_mut().for_each(|score| score.wins = BySide::default());
        self.0.retain(|_, score| *score != Score::default());
        let games = |score: &Score| score.wins.first.saturating_add(score.wins.second);
        for (seats, counted) in counts.iter().flat_map(Self::all) {
            if games(counted) > games(&self.between(seats)) {
                self.update(seats, |score| score.wins = counted.wins);
            }
        }
    }

    /// The same scores, for players who go by other ids.
    pub fn with_ids(&self, new_id: impl Fn(PlayerId) -> PlayerId) -> Self {
        let new_seat =
            |seat: Seat| seat.player().map_or(seat, |player| Seat::Person { player: new_id(player) });
        let moved = |(seats, score): (BySide<Seat>, &Score)| {
            (BySide::from_fn(|side| new_seat(seats[side])), score.clone())
        };
        self.all().map(moved).collect()
    }

    /// Whether scores from a file could have come from play.
    pub fn is_sound(&self) -> bool {
        let is_possible = |seats: BySide<Seat>, head_start: HeadStart| {
            matches!(seats[head_start.side], Seat::Person { .. })
                && head_start.within(&Setup::default()).is_some()
        };
        self.all().all(|(seats, score)| {
            Side::BOTH.iter().all(|&side| score.losses[side] <= HeadStart::LOSSES)
                && score.head_start.is_none_or(|head_start| is_possible(seats, head_start))
        })
    }

    /// Keeps the scores between those who are `known`, the computer and the guest.
    pub fn keep_only(&mut self, is_known: impl Fn(PlayerId) -> bool) {
        let stays =
            |seat| !matches!(seat, Seat::Person { player } if player != PlayerId::GUEST && !is_known(player));
        self.0.retain(|&(first, second), _| stays(first) && stays(second));
    }
}

impl From<Vec<(BySide<Seat>, Score)>> for Scoreboard {
    fn from(scores: Vec<(BySide<Seat>, Score)>) -> Self {
        scores.into_iter().collect()
    }
}

impl FromIterator<(BySide<Seat>, Score)> for Scoreboard {
    fn from_iter<I: IntoIterator<Item = (BySide<Seat>, Score)>>(scores: I) -> Self {
        let mut scoreboard = Self::default();
        scores.into_iter().for_each(|(seats, score)| scoreboard.update(seats, |known| *known = score));
        scoreboard
    }
}

impl From<Scoreboard> for Vec<(BySide<Seat>, Score)> {
    fn from(scoreboard: Scoreboard) -> Self {
        scoreboard.all().map(|(seats, score)| (seats, score.clone())).collect()
    }
}

impl Score {
    fn add_win(&mut self, winner: Side) {
        self.wins[winner] = self.wins[winner].saturating_add(1);
        self.losses[winner] = 0;
        self.losses[winner.other()] = self.losses[winner.other()].saturating_add(1).min(HeadStart::LOSSES);
    }

    /// The head start is a choice, and stays.
    pub fn reset(&mut self) {
        *self = Self { head_start: self.head_start, ..Self::default() };
    }

    pub fn set_head_start(&mut self, head_start: Option<HeadStart>) {
        self.head_start = head_start;
        self.end_runs();
    }

    /// An offer has been answered, so the next one waits for as many new losses.
    pub fn end_runs(&mut self) {
        self.losses = BySide::default();
    }

    pub fn head_start_under(&self, setup: &Setup) -> Option<HeadStart> {
        self.head_start?.within(setup)
    }

    fn swapped(self) -> Self {
        let head_start = self.head_start.map(|it| HeadStart { side: it.side.other(), ..it });
        Self { wins: self.wins.swapped(), losses: self.losses.swapped(), head_start }
    }
}
