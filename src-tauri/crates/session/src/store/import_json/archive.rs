//! What the older files meant, as an archive.

use serde::Deserialize;
use sjoslag_game::Side;
use sjoslag_rules::Preset;

use super::formats::*;
use crate::career::{Baseline, Career, DayResult, Scoreboard, Totals, seen_of};
use crate::play::{GameEntry, GameId, Mode, PlayerId, fingerprint};
use crate::refusal::BadExport;
use crate::store::Archive;
use crate::store::careers::BaselineRow;
use crate::store::entry::Entry;
use crate::store::games::FinishedGame;

pub struct Reading {
    pub archive: Archive,
    /// The games that were played after an import that can still be undone.
    pub since_import: Option<Vec<GameId>>,
    /// Something could not be read, and is left out.
    pub is_damaged: bool,
}

pub fn from_export(older: Older, seed: i64) -> Result<Archive, BadExport> {
    let Reading { archive, is_damaged, .. } = older.read(Vec::new(), seed);
    if is_damaged { Err(BadExport::Damaged { part: None }) } else { Ok(archive) }
}

impl Older {
    /// Players 1 and 2 get ids of their own, which follow from `seed`.
    pub fn read(self, mut files: Vec<GameFile>, seed: i64) -> Reading {
        let Self { settings: stored, history: Data { data: history }, habits: Data { data: habits } } = self;
        let defaults = || SettingsFile::default().restore().expect("the defaults are sound");
        let mut settings = stored.restore().unwrap_or_else(defaults);
        let restore = |game| add_players(&mut Entry::deserialize(game).ok()?).restore();
        let kept: Vec<GameEntry> = history.games.iter().filter_map(restore).collect();
        files.iter_mut().for_each(|file| _ = add_players(&mut file.game.played));
        files.retain(|file| file.game.played.people().all(|id| !stored.removed.contains(&id)));
        files.sort_by_key(|file| file.order);
        let is_damaged = stored.restore().is_none()
            || kept.len() < history.games.len()
            || files.iter().any(|file| file.game.restore().is_none());

        // Each file counted a finished game by itself. The history came last, except in version 1.
        let unsettled = files.iter().filter(|it| !it.settled).filter_map(|it| it.game.played.restore());
        let unsettled: Vec<_> = unsettled.filter(|entry| settings.roster.counts(entry.seats)).collect();
        let is_long_counted = |id| history.counted.iter().skip(1).any(|&it| it == id);
        let missing_from = |counted: &[GameId]| -> Vec<&GameEntry> {
            unsettled.iter().filter(|it| !counted.contains(&it.id) && !is_long_counted(it.id)).collect()
        };
        missing_from(&stored.counted).into_iter().for_each(|entry| settings.scoreboard.add(entry));
        let uncounted = missing_from(&history.counted);

        let mut baselines = Vec::new();
        for player in settings.roster.players().iter().map(|player| player.id) {
            let mut sums = history.sums_of(player, &kept, &settings.scoreboard);
            uncounted.iter().for_each(|entry| sums.add(entry, player, false, false));
            let mut unseen = missing_from(&habits.counted);
            unseen.retain(|entry| entry.seats.computer().is_some() && entry.seats.has(player));
            sums.career.memory = owned_by(&habits.games, player).into();
            sums.career.memory.extend(unseen.into_iter().filter_map(|entry| seen_of(entry, Side::First)));
            if sums != Baseline::default() {
                // Nothing tells whose a dropped game was.
                sums.covers.extend(history.counted.iter().filter(|&&id| kept.iter().all(|it| it.id != id)));
                let key = fingerprint(serde_json::json!(sums).to_string());
                baselines.push(BaselineRow { player, key, sums });
            }
        }

        let added = history.added.unwrap_or(history.totals_of(FIRST_TWO.first).unwrap_or_default().games);
        let since_import = stored.games_at_import.map(|then| {
            let since = history.counted.iter().take(added.saturating_sub(then) as usize).copied();
            since.chain(uncounted.iter().map(|entry| entry.id)).collect()
        });
        let numbered = kept.iter().chain(uncounted).zip(i64::from(added.saturating_sub(kept.len() as u32))..);
        let games = numbered.map(|(entry, number)| FinishedGame::new(entry, number)).collect();
        let saved = files.into_iter().map(|file| file.game).collect();
        let archive =
            Archive { settings, saved, baselines, games, sightings: Default::default() }.with_ids(|id| {
                match id.0 {
                    1 | 2 => PlayerId(fingerprint(format!("{} {seed}", id.0))),
                    _ => id,
                }
            });
        Reading { archive, since_import, is_damaged }
    }
}

/// Version 1 had no players. Its names went with the seats, so a game for two keeps those that it had.
fn add_players(entry: &mut Entry) -> &Entry {
    if entry.players.first.is_none() {
        entry.names_are_fixed = matches!(entry.mode, Mode::PassAndPlay | Mode::Table);
        entry.players.first = Some(FIRST_TWO.first);
        entry.players.second = entry.names_are_fixed.then_some(FIRST_TWO.second);
    }
    entry
}

impl HistoryFile {
    /// What the kept games add up to, with the stored sums of all games laid over it.
    fn sums_of(&self, player: PlayerId, kept: &[GameEntry], scoreboard: &Scoreboard) -> Baseline {
        let mut sums = Baseline { scoreboard: scoreboard.wins_of(player), ..Baseline::default() };
        kept.iter().for_each(|entry| sums.add(entry, player, false, false));
        let Career { totals, level_stats, medals, day_results, .. } = &mut sums.career;
        *totals = self.totals_of(player).unwrap_or(*totals);
        for mut stored in owned_by(&self.pairings, player) {
            // Where wins were dropped, nothing tells which set the best. They earn their medals all the same.
            let from_kept = level_stats.extract_if(.., |row| row.is_same_row(&stored)).next();
            match from_kept {
                Some(row) if row.wins == stored.wins => {
                    (stored.fewest_shots, stored.best_game) = (row.fewest_shots, row.best_game)
                }
                _ if stored.wins > 0 => {
                    medals.add_win(Some(stored.level), Preset::matching(&stored.setup), None)
                }
                _ => {}
            }
            level_stats.push(stored);
        }
        if let Some(honours) = self.honours.iter().find(|honours| honours.owner == player) {
            medals.earned = honours.medals.iter().copied().collect();
            medals.presets_won = honours.presets_won.clone();
            for &StoredDay { day, game, shots, par, late } in &honours.days {
                day_results.0.insert(day, DayResult { game, shots, par, is_late: late, was_seen: false });
            }
        }
        sums
    }

    fn totals_of(&self, player: PlayerId) -> Option<Totals> {
        match *self.totals.as_ref()? {
            AllTotals::ByPlayer(ref all) => owned_by(all, player).pop(),
            AllTotals::Device(all) if player == FIRST_TWO.first => Some(all),
            AllTotals::Device(Totals { two_player_games: games, .. }) => (player == FIRST_TWO.second)
                .then_some(Totals { games, two_player_games: games, ..Totals::default() }),
        }
    }
}
