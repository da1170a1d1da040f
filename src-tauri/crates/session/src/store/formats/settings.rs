use super::players::{restore_roster, restore_scores, store_players, store_scores};
use super::record::{restore_setup, store_setup};
use super::version::{Number, Stored};
use super::{v1, v3};
use crate::career::CountedGames;
use crate::options::{Language, Options, OwnRules};
use crate::play::PlayerId;
use crate::players::tidy_name;
use crate::store::Settings;
use crate::store::json::{Flaws, Loose};

impl Stored for Settings {
    type Latest = v3::SettingsFile;

    fn to_file(&self) -> v3::SettingsFile {
        let chosen = self.roster.chosen();
        v3::SettingsFile {
            version: Number,
            saves: self.saves.into(),
            options: store_options(self.options.clone()).into(),
            players: store_players(&self.roster),
            chosen: v1::Sides { first: chosen.first.0, second: chosen.second.0 }.into(),
            removed: self.removed.iter().map(|id| id.0).collect(),
            scoreboard: store_scores(&self.scoreboard),
            counted: self.counted.ids().collect(),
            games_at_import: self.games_at_import.into(),
        }
    }

    fn from_file(file: v3::SettingsFile, flaws: &mut Flaws) -> Option<Self> {
        restore_settings(file, Self::default(), flaws)
    }
}

/// Lays each good field of the file over `settings`.
pub fn restore_settings(
    file: v3::SettingsFile,
    mut settings: Settings,
    flaws: &mut Flaws,
) -> Option<Settings> {
    let options = flaws.take("options", file.options);
    let has_lists = matches!(file.scoreboard, Loose::Good(_)) || matches!(file.players, Loose::Good(_));
    if options.is_none() && !has_lists {
        return None;
    }
    if let Some(stored) = options {
        settings.options = restore_options(stored, settings.options, flaws);
    }
    settings.roster = restore_roster(file.players, file.chosen, settings.roster, flaws);
    settings.scoreboard = restore_scores(file.scoreboard, settings.scoreboard, flaws);
    if let Some(removed) = flaws.take_entries("removed", file.removed, usize::MAX, |id| Some(PlayerId(id))) {
        settings.removed = removed;
    }
    settings.removed.retain(|&id| id != PlayerId::GUEST && settings.roster.get(id).is_none());
    if let Some(counted) = flaws.take_entries("counted", file.counted, usize::MAX, Some) {
        settings.counted = CountedGames::from(counted);
    }
    settings.saves = flaws.take("saves", file.saves).unwrap_or(0);
    settings.games_at_import =
        flaws.take("gamesAtImport", file.games_at_import).unwrap_or(settings.games_at_import);
    Some(settings)
}

fn store_options(options: Options) -> v3::Options {
    let store_own = |OwnRules { name, setup }| v1::OwnRules { name, setup: store_setup(&setup) };
    v3::Options {
        language: options.language.map(|language| <&str>::from(language).to_owned()).into(),
        theme: Loose::Good(options.theme.into()),
        sound: options.sound.into(),
        haptics: options.haptics.into(),
        confirm_shots: options.confirm_shots.into(),
        pace: Loose::Good(options.pace.into()),
        letters: Loose::Good(options.letters.into()),
        opponent: Loose::Good(options.opponent.into()),
        level: Loose::Good(options.level.into()),
        table_mode: options.table_mode.into(),
        rules: store_setup(&options.rules).into(),
        own_rules: options.own_rules.into_iter().map(store_own).collect(),
        picked_rules: options.picked_rules.into(),
    }
}

fn restore_options(stored: v3::Options, spare: Options, flaws: &mut Flaws) -> Options {
    let restore_language =
        |tag: Option<String>| tag.map_or(Some(None), |tag| Language::from_locale(&tag).map(Some));
    let restore_own = |v1::OwnRules { name, setup }| {
        let name = tidy_name(&name).ok().filter(|name| !name.is_empty())?;
        Some(OwnRules { name, setup: restore_setup(setup)? })
    };
    Options {
        language: flaws
            .take_checked("options.language", stored.language, restore_language)
            .unwrap_or(spare.language),
        theme: flaws.take("options.theme", stored.theme).map_or(spare.theme, Into::into),
        sound: flaws.take("options.sound", stored.sound).unwrap_or(spare.sound),
        haptics: flaws.take("options.haptics", stored.haptics).unwrap_or(spare.haptics),
        confirm_shots: flaws
            .take("options.confirmShots", stored.confirm_shots)
            .unwrap_or(spare.confirm_shots),
        pace: flaws.take("options.pace", stored.pace).map_or(spare.pace, Into::into),
        letters: flaws.take("options.letters", stored.letters).map_or(spare.letters, Into::into),
        opponent: flaws.take("options.opponent", stored.opponent).map_or(spare.opponent, Into::into),
        level: flaws.take("options.level", stored.level).map_or(spare.level, Into::into),
        table_mode: flaws.take("options.tableMode", stored.table_mode).unwrap_or(spare.table_mode),
        rules: flaws.take_checked("options.rules", stored.rules, restore_setup).unwrap_or(spare.rules),
        own_rules: flaws
            .take_entries("options.ownRules", stored.own_rules, OwnRules::MAX, restore_own)
            .unwrap_or(spare.own_rules),
        picked_rules: flaws.take("options.pickedRules", stored.picked_rules).unwrap_or(spare.picked_rules),
    }
}
