//! The turns that are skipped for mines, as the status and the hand-over tell of them.

use serde::Serialize;
use sjoslag_game::{Game, Side};
use specta::Type;

use super::News;
use crate::play::BySide;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Skip {
    /// `side` has so many turns left to skip.
    Owes { side: Side, turns: u32 },
    /// `side` skips the turn that is due now, and has so many `more` left to skip.
    Skips { side: Side, more: u32 },
    /// `side` has skipped so many turns since it last fired.
    Skipped { side: Side, turns: u32 },
    /// Both sides owed a turn. If `in_full`, neither owes any now.
    #[serde(rename_all = "camelCase")]
    Cancel { in_full: bool },
}

impl Skip {
    /// Those that followed the last volley in `news`, and those that are still to come.
    pub(super) fn pending(game: &Game, news: &[News]) -> Vec<Self> {
        let owed = |side| u32::from(game.owed(side));
        let owing = |side| (owed(side) > 0).then_some(Self::Owes { side, turns: owed(side) });
        if let Some(side) = head_start_in_use(game) {
            return owing(side).into_iter().collect();
        }
        let skipped = latest_skips(news);
        let cancelled = skipped.first.min(skipped.second);
        let [first, second] = Side::BOTH.map(|side| {
            (skipped[side] > cancelled).then_some(Self::Skips { side, more: owed(side) }).or(owing(side))
        });
        let cancel = (cancelled > 0).then_some(Self::Cancel { in_full: first.or(second).is_none() });
        [cancel, first, second].into_iter().flatten().collect()
    }

    /// Those before the last volley in `news`, less any that the other side's have cancelled.
    pub(super) fn served_by(side: Side, game: &Game, news: &[News]) -> Option<Self> {
        let earlier = &news[..news.iter().rposition(|item| item.shots().is_some())?];
        let count = |by| earlier.iter().filter(|&item| *item == News::Skipped { by }).count();
        let turns = count(side).saturating_sub(count(side.other())) as u32;
        (turns > 0 && head_start_in_use(game) != Some(side.other())).then_some(Self::Skipped { side, turns })
    }
}

/// The side with a head start, until the other has fired. That one has hit no mine: what it skips is the head start.
pub(super) fn head_start_in_use(game: &Game) -> Option<Side> {
    game.head_start().map(|it| it.side).filter(|side| game.chart(side.other()).shots().is_empty())
}

/// How many turns each side has skipped since the last volley.
pub(super) fn latest_skips(news: &[News]) -> BySide<u32> {
    let latest = news.iter().rev().take_while(|item| matches!(item, News::Skipped { .. }));
    BySide::from_fn(|side| latest.clone().filter(|item| item.by() == side).count() as u32)
}
