use serde::Serialize;
use sjoslag_rules::{Cell, IslandMap, Preset, RulesError, Setup};
use specta::Type;
use strum::VariantArray;

use super::Terms;
use crate::household::Settings;
use crate::options::RulesDraft;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RulesEditor {
    /// The next game, under the last rules that could be played.
    pub terms: Terms,
    pub setup: Setup,
    /// Why `setup` cannot be played.
    pub problem: Option<RulesError>,
    /// The own rules that are ticked, or else the preset.
    pub own_rules: Option<String>,
    pub preset: Option<Preset>,
    /// Each map with its land on a board of this size, after the board with none.
    pub maps: Vec<(Option<IslandMap>, Vec<Cell>)>,
}

impl RulesEditor {
    pub(crate) fn new(RulesDraft { setup, problem, .. }: &RulesDraft, settings: &Settings) -> Self {
        let own_rules = settings.options.rules_name().filter(|_| problem.is_none());
        let preset = Preset::matching(setup).filter(|_| own_rules.is_none());
        let maps = [None].into_iter().chain(IslandMap::VARIANTS.iter().copied().map(Some));
        Self {
            terms: Terms::for_next_game(settings),
            setup: setup.clone(),
            problem: *problem,
            own_rules,
            preset,
            maps: maps.map(|map| (map, IslandMap::islands_of(map, setup.size))).collect(),
        }
    }
}
