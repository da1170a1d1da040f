//! Each player's medals and results, in the history.

use sjoslag_rules::Preset;
use strum::VariantArray;

use super::v3;
use crate::career::{Career, DayResult, DayResults, History, Medal, Medals};
use crate::play::PlayerId;
use crate::store::json::{Flaws, List};

pub(super) fn store_honours(
    (player, Career { medals, day_results, .. }): (&PlayerId, &Career),
) -> v3::Honours {
    let store_day = |(&day, &DayResult { game, shots, par, is_late })| v3::DayResult {
        day,
        game,
        shots,
        par,
        late: is_late,
    };
    v3::Honours {
        owner: player.0,
        medals: medals.earned.iter().map(|(&medal, &game)| (medal.into(), game)).collect(),
        presets_won: medals.presets_won.iter().map(|&preset| preset.into()).collect(),
        days: day_results.0.iter().map(store_day).collect(),
    }
}

/// Takes the stored honours in the place of those that the kept games show, which may have a second try
/// for a first that is gone. Where some are damaged, those of the games fill in.
pub(super) fn restore_honours(stored: List<v3::Honours>, history: &mut History, flaws: &mut Flaws) {
    for stored in flaws.take_entries("honours", stored, usize::MAX, Some).unwrap_or_default() {
        let Some(career) = history.careers.get_mut(&PlayerId(stored.owner)) else { continue };
        let medals = flaws.take_entries("honours", stored.medals, Medal::VARIANTS.len(), |(medal, game)| {
            Some((medal.into(), game))
        });
        let presets =
            flaws.take_entries("honours", stored.presets_won, usize::MAX, |it| Some(Preset::from(it)));
        let days = flaws.take_entries("honours", stored.days, DayResults::DAYS, |stored| {
            let v3::DayResult { day, game, shots, par, late } = stored;
            Some((day, DayResult { game, shots, par, is_late: late }))
        });
        if !flaws.bad.contains("honours") && !flaws.missing.contains("honours") {
            (career.medals, career.day_results) = (Medals::default(), DayResults::default());
        }
        career.medals.earned.extend(medals.unwrap_or_default());
        career.medals.presets_won.extend(presets.unwrap_or_default());
        career.day_results.0.extend(days.unwrap_or_default());
    }
}
