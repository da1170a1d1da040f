//! A game as it is stored and exported: who played it, what kind it is, and its record.

use serde::{Deserialize, Serialize};
use sjoslag_game::Side;
use sjoslag_hunt::{Day, Letter};
use sjoslag_rules::Rules;

use super::record::Record;
use crate::play::{
    self, ActiveGame, BySide, Duel, GameEntry, GameId, Leg, MAX_ID, Mode, PlayerId, Progress, Rival, Seats,
    Way,
};
use crate::players::stored_name;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub played: Entry,
    #[serde(flatten)]
    progress: Progress,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entry {
    pub id: GameId,
    #[serde(default)]
    pub mode: Mode,
    hunt: Option<Hunt>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_seen: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub voyage: Option<Leg>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duel: Option<Duel>,
    #[serde(default)]
    pub players: BySide<Option<PlayerId>>,
    names: BySide<String>,
    #[serde(default)]
    pub names_are_fixed: bool,
    rules_name: Option<String>,
    hints: u32,
    pub record: Record,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Hunt {
    Sea { day: Day, par: u32, late: bool },
    Challenge,
}

impl SavedGame {
    pub fn new(active: &ActiveGame) -> Self {
        Self { played: Entry::new(active.entry()), progress: active.progress() }
    }

    /// An unfinished game's fleets are secret. They must not stay in its rules, where "Random" could take
    /// after them, so those are searched for anew.
    pub fn restore(&self) -> Option<ActiveGame> {
        let unfinished = || self.played.replay(Rules::new(self.played.record.rules.clone()).ok()?);
        let entry = self.played.restore().or_else(unfinished)?;
        ActiveGame::restore(entry, self.progress.clone())
    }
}

impl Entry {
    pub fn new(entry: &GameEntry) -> Self {
        let GameEntry {
            id,
            seats,
            names_are_fixed,
            hints,
            hunt,
            was_seen,
            ref names,
            ref rules_name,
            ref voyage,
            ref duel,
            ref game,
        } = *entry;
        let hunt = hunt.map(|hunt| match hunt {
            play::Hunt::Sea { day, par, is_late } => Hunt::Sea { day, par, late: is_late },
            play::Hunt::Challenge => Hunt::Challenge,
        });
        let (players, record) = (BySide::from_fn(|side| seats.player(side)), Record::new(game.record()));
        let (names, rules_name) = (names.clone(), rules_name.clone());
        Self {
            id,
            mode: seats.into(),
            hunt,
            was_seen,
            voyage: voyage.clone(),
            duel: duel.clone(),
            players,
            names,
            names_are_fixed,
            rules_name,
            hints,
            record,
        }
    }

    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        [self.players.first, self.players.second].into_iter().flatten()
    }

    /// Nothing unless the game is finished. One of its fleets proves its rules, so no layout is searched for.
    pub fn restore(&self) -> Option<GameEntry> {
        let rules = Rules::proven_by(self.record.rules.clone(), self.record.any_fleet()?).ok()?;
        self.replay(rules).filter(|entry| entry.is_finished())
    }

    fn replay(&self, rules: Rules) -> Option<GameEntry> {
        let Self { id, mode, players, names_are_fixed, hints, was_seen, ref names, ref rules_name, .. } =
            *self;
        let hunt = self.hunt.map(|hunt| match hunt {
            Hunt::Sea { day, par, late } => play::Hunt::Sea { day, par, is_late: late },
            Hunt::Challenge => play::Hunt::Challenge,
        });
        let first = players.first?;
        // Older releases kept a challenge's own fleet as a hunt of nothing. It is now an invitation.
        let (mode, duel) = if (mode, hunt, &self.voyage) == (Mode::Hunt, None, &None) {
            let [invitation, own_id] = [id.0, first.0].map(|id| Letter::id_from(id as u64));
            (Mode::Rival(Rival::ANYBODY), Some(Duel::new(invitation, own_id, Side::First)))
        } else {
            (mode, self.duel.clone())
        };
        let seats = Seats::new(mode, BySide { first, second: players.second.unwrap_or(PlayerId::GUEST) });
        let mut names = names.clone();
        if seats.rival().is_some() {
            names.second = stored_name(&names.second);
        }
        let (rules_name, voyage, game) =
            (rules_name.clone(), self.voyage.clone(), self.record.replay(rules)?);
        let entry = GameEntry {
            id,
            seats,
            names,
            names_are_fixed,
            rules_name,
            hints,
            hunt,
            was_seen,
            voyage,
            duel,
            game,
        };
        let ids = self.people().chain(seats.both().second.person()).map(|it| it.0).chain([id.0]);
        let has_ids = ids.into_iter().all(|it| (0..=MAX_ID).contains(&it));
        let is_seated =
            players.first != players.second && players == BySide::from_fn(|side| seats.player(side));
        (has_ids && is_seated && is_of_its_kind(&entry)).then_some(entry)
    }
}

/// Whether the record has only what the game's seats and kind allow.
fn is_of_its_kind(entry: &GameEntry) -> bool {
    let GameEntry { seats, hunt, voyage, duel, game, .. } = entry;
    let may_have_clues = |side| side == Side::First && voyage.is_some();
    let has_sound_clues =
        Side::BOTH.iter().all(|&side| may_have_clues(side) || game.chart(side).clues().is_empty());
    let has_sound_hunt = game.hunted() == seats.is_hunt().then_some(Side::Second);
    let is_seen = game.elsewhere().is_none();
    has_sound_clues
        && match (hunt, voyage, duel, seats.rival()) {
            (None, None, None, None) => has_sound_hunt && is_seen,
            (Some(_), None, None, None) => seats.is_hunt() && has_sound_hunt,
            (None, Some(leg), None, None) => {
                leg.suits(game) && !seats.share_device() && has_sound_hunt && is_seen
            }
            (None, None, Some(duel), Some(Rival { id, way: Way::Duel })) => {
                duel.suits(game)
                    && is_seen
                    && (i64::from(!entry.is_invitation())..=Letter::IDS.into()).contains(&id.0)
            }
            (None, None, None, Some(Rival { way: Way::OwnBoards, .. })) => {
                has_sound_hunt && game.fleet(Side::Second).is_none() && game.elsewhere() != Some(Side::First)
            }
            _ => false,
        }
}
