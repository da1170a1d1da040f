//! Every medal, with how far one player has come towards it.

use serde::Serialize;
use specta::Type;
use strum::VariantArray;

use super::{Career, Medal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct MedalProgress {
    pub medal: Medal,
    pub is_earned: bool,
    /// How many are done and how many are needed, for a medal that takes several games.
    pub progress: Option<(u32, u32)>,
}

impl MedalProgress {
    pub(crate) fn all(career: &Career) -> Vec<Self> {
        let Career { medals, day_results, .. } = career;
        let longest_streak = day_results.streaks().map(|(streak, _)| streak).max().unwrap_or(0);
        let progress_towards = |medal| {
            let is_earned = career.earning_of(medal).is_some();
            let progress = match medal {
                _ if is_earned => None,
                Medal::EveryPreset => Some((medals.presets_won.len() as u32, Medal::PRESETS)),
                Medal::OftenUnderPar => Some((day_results.days_under_par() as u32, Medal::DAYS_UNDER_PAR)),
                _ => medal.streak().map(|days| (longest_streak.min(days - 1), days)),
            };
            Self { medal, is_earned, progress }
        };
        Medal::VARIANTS.iter().copied().map(progress_towards).collect()
    }
}
