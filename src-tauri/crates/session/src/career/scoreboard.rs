//! A score for each player against each level, and for each pair.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sjoslag_game::{Game, HeadStart, Side};
use sjoslag_rules::Setup;

use crate::play::{BySide, GameEntry, PlayerId, Seat, Seats};

/// A pair is kept in the order of its seats, so that it has one score whoever sits first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(BySide<Seat>, Score)>", into = "Vec<(BySide<Seat>, Score)>")]
pub(crate) struct Scoreboard(BTreeMap<(Seat, Seat), Score>);

/// How things stand between two sides.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Score {
    pub wins: BySide<u32>,
    /// The [`Game::shortfall`] of each of a side's last losses running, since the head start was set.
    pub losses: BySide<Vec<i32>>,
    /// For their next games.
    pub head_start: Option<HeadStart>,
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

    /// Adds a finished game. A hunt has no score.
    pub fn add(&mut self, entry: &GameEntry) {
        if !entry.seats.is_hunt() {
            self.update(entry.seats.both(), |score| score.add(&entry.game));
        }
    }

    /// The player's scores, with no head start and no run of losses.
    pub fn wins_of(&self, player: PlayerId) -> Self {
        let own = self
            .all()
            .filter(|(seats, _)| Side::BOTH.iter().any(|&side| seats[side].player() == Some(player)));
        own.map(|(seats, score)| (seats, Score { wins: score.wins, ..Score::default() }))
            .collect::<Vec<_>>()
            .into()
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
        self.all().map(moved).collect::<Vec<_>>().into()
    }

    /// Whether scores from a file could have come from play.
    pub fn is_sound(&self) -> bool {
        let is_possible = |seats: BySide<Seat>, head_start: HeadStart| {
            matches!(seats[head_start.side], Seat::Person { .. })
                && head_start.within(&Setup::default()).is_some()
        };
        self.all().all(|(seats, score)| {
            Side::BOTH.iter().all(|&side| score.losses[side].len() <= HeadStart::LOSSES)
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
    fn add(&mut self, game: &Game) {
        let Some(winner) = game.outcome().map(|outcome| outcome.winner) else { return };
        self.wins[winner] = self.wins[winner].saturating_add(1);
        self.losses[winner].clear();
        let losses = &mut self.losses[winner.other()];
        losses.extend(game.shortfall());
        losses.drain(..losses.len().saturating_sub(HeadStart::LOSSES));
    }

    /// The head start is a choice, and stays.
    pub fn reset(&mut self) {
        *self = Self { head_start: self.head_start, ..Self::default() };
    }

    /// It answers any offer, so the next one waits for as many new losses.
    pub fn set_head_start(&mut self, head_start: Option<HeadStart>) {
        (self.head_start, self.losses) = (head_start, BySide::default());
    }

    pub fn head_start_under(&self, setup: &Setup) -> Option<HeadStart> {
        self.head_start?.within(setup)
    }

    /// For a person who has lost enough games running, unless it is the head start in force.
    pub fn offer(&self, seats: Seats, setup: &Setup) -> Option<HeadStart> {
        let loser = seats.people().find(|&side| self.losses[side].len() >= HeadStart::LOSSES)?;
        let offer = HeadStart::to_even_out(loser, &self.losses[loser], setup);
        (seats.player(offer.side).is_some() && Some(offer) != self.head_start_under(setup)).then_some(offer)
    }

    fn swapped(self) -> Self {
        let head_start = self.head_start.map(|it| HeadStart { side: it.side.other(), ..it });
        Self { wins: self.wins.swapped(), losses: self.losses.swapped(), head_start }
    }
}
