use super::record::{restore_setup, store_setup};
use super::version::{Number, Stored};
use super::{v1, v2};
use crate::play::BySide;
use crate::records::{
    CheckedOptions, Counted, Language, Limits, Options, OwnRules, Scoreboard, Settings, tidy_name,
};
use crate::store::json::{Flaws, Loose};

impl Stored for Settings {
    type Latest = v2::SettingsFile;

    fn to_file(&self) -> v2::SettingsFile {
        let Scoreboard { easy, medium, hard, admiral, two_players } = self.scoreboard;
        let [easy, medium, hard, admiral, two_players] =
            [easy, medium, hard, admiral, two_players].map(store_sides);
        v2::SettingsFile {
            version: Number,
            saves: self.saves.into(),
            options: store_options(self.options.options().clone()).into(),
            scoreboard: v1::Scoreboard { easy, medium, hard, admiral, two_players }.into(),
            counted: self.counted.ids().collect(),
            games_at_import: self.games_at_import.into(),
        }
    }

    fn from_file(file: v2::SettingsFile, flaws: &mut Flaws) -> Option<Self> {
        restore_settings(file, Self::default(), flaws)
    }
}

/// Lays each good field of the file over `settings`.
pub fn restore_settings(
    file: v2::SettingsFile,
    mut settings: Settings,
    flaws: &mut Flaws,
) -> Option<Settings> {
    let (options, scoreboard) =
        (flaws.take("options", file.options), flaws.take("scoreboard", file.scoreboard));
    if options.is_none() && scoreboard.is_none() {
        return None;
    }
    if let Some(stored) = options {
        settings.options =
            CheckedOptions::stored(restore_options(stored, settings.options.into(), flaws)).ok()?;
    }
    if let Some(stored) = scoreboard {
        let Scoreboard { easy, medium, hard, admiral, two_players } = &mut settings.scoreboard;
        for (name, score, stored) in [
            ("easy", easy, stored.easy),
            ("medium", medium, stored.medium),
            ("hard", hard, stored.hard),
            ("admiral", admiral, stored.admiral),
            ("twoPlayers", two_players, stored.two_players),
        ] {
            restore_sides(&format!("scoreboard.{name}"), stored, score, flaws, Some);
        }
    }
    if let Some(counted) = flaws.take_entries("counted", file.counted, usize::MAX, Some) {
        settings.counted = Counted::from(counted);
    }
    settings.saves = flaws.take("saves", file.saves).unwrap_or(0);
    settings.games_at_import =
        flaws.take("gamesAtImport", file.games_at_import).unwrap_or(settings.games_at_import);
    Some(settings)
}

fn store_options(options: Options) -> v1::Options {
    let store_own = |OwnRules { name, setup }| v1::OwnRules { name, setup: store_setup(&setup) };
    v1::Options {
        language: options.language.map(|language| language.tag().to_owned()).into(),
        theme: Loose::Good(options.theme.into()),
        sound: options.sound.into(),
        haptics: options.haptics.into(),
        confirm_shots: options.confirm_shots.into(),
        pace: Loose::Good(options.pace.into()),
        letters: Loose::Good(options.letters.into()),
        opponent: Loose::Good(options.opponent.into()),
        level: Loose::Good(options.level.into()),
        table_mode: options.table_mode.into(),
        names: store_sides(options.names),
        rules: store_setup(&options.rules).into(),
        own_rules: options.own_rules.into_iter().map(store_own).collect(),
    }
}

fn restore_options(stored: v1::Options, mut spare: Options, flaws: &mut Flaws) -> Options {
    let restore_language =
        |tag: Option<String>| tag.map_or(Some(None), |tag| Language::serving(&tag).map(Some));
    let restore_own = |v1::OwnRules { name, setup }| {
        let name = tidy_name(&name).ok().filter(|name| !name.is_empty())?;
        Some(OwnRules { name, setup: restore_setup(setup)? })
    };
    restore_sides("options.names", stored.names, &mut spare.names, flaws, |name| tidy_name(&name).ok());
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
        names: spare.names,
        rules: flaws.take_checked("options.rules", stored.rules, restore_setup).unwrap_or(spare.rules),
        own_rules: flaws
            .take_entries("options.ownRules", stored.own_rules, Limits::ALL.own_rules.into(), restore_own)
            .unwrap_or(spare.own_rules),
    }
}

fn store_sides<T>(BySide { first, second }: BySide<T>) -> Loose<v1::Sides<Loose<T>>> {
    v1::Sides { first: first.into(), second: second.into() }.into()
}

fn restore_sides<T>(
    name: &str,
    stored: Loose<v1::Sides<Loose<T>>>,
    sides: &mut BySide<T>,
    flaws: &mut Flaws,
    check: impl Fn(T) -> Option<T>,
) {
    let Some(v1::Sides { first, second }) = flaws.take(name, stored) else { return };
    for (side, stored, live) in [("first", first, &mut sides.first), ("second", second, &mut sides.second)] {
        if let Some(value) = flaws.take_checked(&format!("{name}.{side}"), stored, &check) {
            *live = value;
        }
    }
}
