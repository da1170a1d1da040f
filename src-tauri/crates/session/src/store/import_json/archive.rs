//! What the older files meant, as an archive.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sjoslag_game::Side;
use sjoslag_rules::Preset;

use super::formats::*;
use crate::career::{Baseline, Career, DayResult, Medals, Score, Scoreboard, Totals, seen_of};
use crate::play::{BySide, GameEntry, GameId, PlayerId, Seat};
use crate::players::{Look, Player, is_visible, tidy_name};
use crate::store::Archive;
use crate::store::careers::BaselineRow;
use crate::store::database::fingerprint;
use crate::store::games::FinishedGame;
use crate::store::record::Entry;

/// A file's name and its JSON, which is null if it has none.
type Document = (String, Value);

pub struct Documents {
    pub settings: Option<Document>,
    pub history: Option<Document>,
    pub habits: Option<Document>,
    pub games: Vec<Document>,
}

pub struct Reading {
    pub archive: Archive,
    /// The games that were played after an import that can still be undone.
    pub since_import: Option<Vec<GameId>>,
    /// The parts that are damaged, and left out.
    pub flaws: Vec<String>,
}

impl Documents {
    pub fn from_export(export: &Value) -> Self {
        let part = |name: &str| Some((name.into(), export[name].clone()));
        Self {
            settings: part("settings"),
            history: part("history"),
            habits: part("habits"),
            games: Vec::new(),
        }
    }

    /// Players 1 and 2 get ids of their own, which follow from `seed`.
    pub fn read(self, seed: i64) -> Reading {
        let mut flaws = Vec::new();
        let settings: Option<SettingsFile> =
            self.settings.and_then(|(name, file)| parse(&name, &file, &mut flaws));
        let history =
            self.history.and_then(|(name, file)| Some((parse(&name, &file["data"], &mut flaws)?, name)));
        let (mut history, history_name): (HistoryFile, _) = history.unwrap_or_default();
        let habits =
            self.habits.and_then(|(name, file)| parse(&name, &file["data"], &mut flaws)).unwrap_or_default();
        let mut kept: Vec<GameEntry> = Vec::new();
        for game in &mut history.games {
            let entry = parse::<Entry>(&history_name, with_players(game), &mut flaws);
            kept.extend(entry.and_then(|it| it.restore().or_else(|| note(&history_name, &mut flaws))));
        }
        let mut games: Vec<GameFile> = Vec::new();
        for (name, mut file) in self.games {
            file.pointer_mut("/data/played").map(with_players);
            let game = parse::<GameFile>(&name, &file["data"], &mut flaws);
            games.extend(
                game.and_then(|it| it.game.restore().map(|_| it).or_else(|| note(&name, &mut flaws))),
            );
        }

        let players = players_of(settings.as_ref(), &kept);
        let mut settings = settings.unwrap_or_default();
        games.retain(|file| file.game.played.people().all(|id| !settings.removed.contains(&id)));
        games.sort_by_key(|file| file.order);
        let counts = |entry: &GameEntry| entry.seats.players().all(|id| players.iter().any(|it| it.id == id));
        let unsettled: Vec<_> = games
            .iter()
            .filter(|file| !file.settled)
            .filter_map(|file| file.game.played.restore())
            .filter(counts)
            .collect();
        // The history counted a game last, except in version 1. So its newest game may be missing elsewhere.
        let lacks = |counted: &[GameId], id| {
            !counted.contains(&id) && !history.counted.iter().skip(1).any(|&it| it == id)
        };
        let mut scoreboard = scoreboard_of(settings.scoreboard.take());
        unsettled.iter().filter(|it| lacks(&settings.counted, it.id)).for_each(|entry| scoreboard.add(entry));
        let is_new = |entry: &&GameEntry| {
            !history.counted.contains(&entry.id) && kept.iter().all(|it| it.id != entry.id)
        };
        let uncounted: Vec<&GameEntry> = unsettled.iter().filter(is_new).collect();

        let mut baselines = Vec::new();
        for player in players.iter().map(|player| player.id) {
            let mut sums = sums_of(player, &history, &kept);
            uncounted.iter().for_each(|entry| sums.add(entry, player, false, false));
            let HabitsFile { counted, games } = &habits;
            let unseen = unsettled
                .iter()
                .filter(|it| it.seats.computer().is_some() && it.seats.has(player) && lacks(counted, it.id));
            sums.career.memory = owned_by(games, player).into();
            sums.career.memory.extend(unseen.filter_map(|entry| seen_of(entry, Side::First)));
            let own = scoreboard
                .all()
                .filter(|(seats, _)| Side::BOTH.iter().any(|&side| seats[side] == Seat::Person { player }));
            sums.scoreboard = own
                .map(|(seats, score)| (seats, Score { wins: score.wins, ..Score::default() }))
                .collect::<Vec<_>>()
                .into();
            if sums != Baseline::default() {
                // Nothing tells whose a dropped game was.
                sums.covers
                    .extend(history.counted.iter().filter(|&&id| kept.iter().all(|entry| entry.id != id)));
                baselines.push(BaselineRow { player, key: fingerprint(json!(sums).to_string()), sums });
            }
        }

        let added =
            history.added.unwrap_or_else(|| sums_of(FIRST_TWO.first, &history, &kept).career.totals.games);
        let since_import = settings.games_at_import.map(|then| {
            let since = history.counted.iter().take(added.saturating_sub(then) as usize).copied();
            since.chain(uncounted.iter().map(|entry| entry.id)).collect()
        });
        let numbers = i64::from(added.saturating_sub(kept.len() as u32))..;
        let finished = kept
            .iter()
            .chain(uncounted)
            .zip(numbers)
            .map(|(entry, at)| FinishedGame::new(entry, at))
            .collect();
        let (mut options, chosen) = (settings.options.options, settings.chosen.unwrap_or(FIRST_TWO));
        options.own_rules.iter_mut().for_each(|own| own.name = tidy_name(&own.name).unwrap_or_default());
        let saved = games.into_iter().map(|file| file.game).collect();
        let archive = Archive { options, players, chosen, scoreboard, saved, baselines, games: finished };
        let new_id = |id: PlayerId| {
            if matches!(id.0, 1 | 2) { PlayerId(fingerprint(format!("{} {seed}", id.0))) } else { id }
        };
        Reading { archive: archive.with_ids(new_id), since_import, flaws }
    }
}

fn parse<T: DeserializeOwned>(name: &str, value: &Value, flaws: &mut Vec<String>) -> Option<T> {
    serde_path_to_error::deserialize(value)
        .map_or_else(|it| note(format!("{name}.{}", it.path()).trim_end_matches('.'), flaws), Some)
}

fn note<T>(part: &str, flaws: &mut Vec<String>) -> Option<T> {
    flaws.push(part.into());
    None
}

/// In version 1 names went with the seats, so a game for two keeps those that it was played under.
fn with_players(entry: &mut Value) -> &Value {
    if entry.is_object() && entry["players"].is_null() {
        let is_for_two = entry["mode"]["kind"] != "computer";
        entry["players"] =
            json!({ "first": FIRST_TWO.first, "second": is_for_two.then_some(FIRST_TWO.second) });
        entry["namesAreFixed"] = json!(is_for_two);
    }
    entry
}

/// If the settings are lost, whoever has a game is a player, by the name in their last one.
fn players_of(settings: Option<&SettingsFile>, kept: &[GameEntry]) -> Vec<Player> {
    let player = |id: PlayerId, name: &str, look| {
        let name = tidy_name(name).ok().filter(|name| is_visible(name)).unwrap_or_default();
        Player { number: id.0.clamp(1, 3) as u8, ..Player::new(id, name, look) }
    };
    if let Some(stored) = settings.and_then(|it| it.players.as_ref()) {
        return stored.iter().map(|it| player(it.id, &it.name, it.look)).collect();
    }
    let names = settings.map(|it| it.options.names.clone()).unwrap_or_default();
    let mut players = Side::BOTH.map(|side| player(FIRST_TWO[side], &names[side], Look::default())).to_vec();
    for entry in kept.iter().filter(|_| settings.is_none()) {
        for (side, id) in entry.seats.people().zip(entry.seats.players()) {
            let found = player(id, &entry.names[side], Look::default());
            match players.iter_mut().find(|known| known.id == id) {
                Some(known) if found.is_named() => *known = found,
                Some(_) => {}
                None => players.push(found),
            }
        }
    }
    players
}

fn scoreboard_of(stored: Option<Scores>) -> Scoreboard {
    let score = |player, rival, score| {
        let second = match rival {
            Rival::Level(level) => Seat::Computer { level },
            Rival::Player(player) => Seat::Person { player },
        };
        (BySide { first: Seat::Person { player }, second }, score)
    };
    let scores: Vec<_> = match stored {
        Some(Scores::ByPlayer(all)) => {
            all.into_iter().map(|it| score(it.player, it.rival, it.score)).collect()
        }
        Some(Scores::ByMatchup { two_players, levels }) => {
            let levels = levels.into_iter().map(|(level, wins)| (Rival::Level(level), wins));
            let all = levels.chain([(Rival::Player(FIRST_TWO.second), two_players)]);
            all.map(|(rival, wins)| score(FIRST_TWO.first, rival, Score { wins, ..Score::default() }))
                .collect()
        }
        None => Vec::new(),
    };
    scores.into()
}

/// What the kept games add up to, with the stored sums of all games laid over it.
fn sums_of(player: PlayerId, history: &HistoryFile, kept: &[GameEntry]) -> Baseline {
    let mut sums = Baseline::default();
    kept.iter().for_each(|entry| sums.add(entry, player, false, false));
    let Career { totals, level_stats, medals, day_results, .. } = &mut sums.career;
    *totals = match &history.totals {
        Some(AllTotals::ByPlayer(all)) => owned_by(all, player).pop().unwrap_or(*totals),
        Some(AllTotals::Device(all)) if player == FIRST_TWO.first => *all,
        Some(AllTotals::Device(all)) => {
            Totals { games: all.two_player_games, two_player_games: all.two_player_games, ..*totals }
        }
        None => *totals,
    };
    for mut stored in owned_by(&history.pairings, player) {
        let from_kept = level_stats.extract_if(.., |row| row.is_same_row(&stored)).next();
        // Where wins were dropped, nothing tells which game set the best. They earn their medals all the same.
        match from_kept.filter(|row| row.wins == stored.wins) {
            Some(row) => stored.best_game = row.best_game,
            None if stored.wins > 0 => {
                medals.add_win(Some(stored.level), Preset::matching(&stored.setup), None)
            }
            None => {}
        }
        level_stats.push(stored);
    }
    if let Some(honours) = history.honours.iter().flatten().find(|honours| honours.owner == player) {
        *medals = Medals {
            earned: honours.medals.iter().copied().collect(),
            presets_won: honours.presets_won.clone(),
        };
        let result =
            |&StoredDay { day, game, shots, par, late }| (day, DayResult { game, shots, par, is_late: late });
        day_results.0 = honours.days.iter().map(result).collect();
    }
    sums
}
