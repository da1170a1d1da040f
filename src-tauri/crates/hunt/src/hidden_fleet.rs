use sjoslag_ai::hard_choices;
use sjoslag_rules::{Chart, Fleet, IslandMap, Layout, Preset, Rules, Setup, Ship};
use strum::VariantArray;

use crate::BadCode;
use crate::mixing::mix;

/// How many games of Hard's the par is the median of.
const PAR_GAMES: u64 = 15;

/// A fleet to be hunted, with its rules. It is a secret, so it has no TypeScript type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HiddenFleet {
    pub(crate) rules: Rules,
    pub(crate) fleet: Fleet,
}

/// What is left of `setup` when nobody fires back: the board with its map, the ships and the touching
/// rule. If a preset has those, it is that preset, so that it keeps its name.
fn hunt_setup(setup: &Setup) -> Setup {
    without_turns(setup, false)
}

/// What is left of `setup` in a duel: as in a hunt, but a hit may shoot again. The lot tells who starts.
pub fn duel_setup(setup: &Setup) -> Setup {
    without_turns(setup, true)
}

fn without_turns(setup: &Setup, may_shoot_again: bool) -> Setup {
    let bare = |Setup { size, fleet, no_touching, hit_shoots_again, islands, .. }| Setup {
        size,
        fleet,
        no_touching,
        hit_shoots_again: hit_shoots_again && may_shoot_again,
        islands,
        ..Setup::default()
    };
    // A code can only name a map.
    let islands = IslandMap::islands_of(IslandMap::matching(setup), setup.size);
    let wanted = bare(Setup { islands, ..setup.clone() });
    Preset::VARIANTS
        .iter()
        .map(|preset| preset.setup())
        .find(|it| bare(it.clone()) == wanted)
        .unwrap_or(wanted)
}

impl HiddenFleet {
    /// The `ships`, under what a hunt keeps of `setup`.
    pub fn new(setup: &Setup, ships: Vec<Ship>) -> Result<Self, BadCode> {
        // These ships would prove the rules sooner, but the rules would then give them away.
        let rules = Rules::new(hunt_setup(setup)).map_err(|_| BadCode::Unplayable)?;
        let fleet =
            Fleet::new(&rules, Layout { ships, mines: Vec::new() }).map_err(|_| BadCode::Unplayable)?;
        Ok(Self { rules, fleet })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The median of Hard's shots in games that break their ties in fixed ways.
    pub fn par(&self) -> u32 {
        let mut shots: Vec<u32> = (0..PAR_GAMES).map(|game| self.shots_of_hard(game)).collect();
        shots.sort_unstable();
        shots[shots.len() / 2]
    }

    fn shots_of_hard(&self, game: u64) -> u32 {
        let aim = |chart: &Chart| {
            let choices = hard_choices(chart);
            let draw = mix([game, chart.shots().len() as u64]).checked_rem(choices.len() as u64)?;
            choices.nth(draw as usize)
        };
        let mut chart = Chart::new(&self.rules);
        while !chart.afloat().is_empty()
            && let Some(cell) = aim(&chart)
        {
            chart.mark(cell, self.fleet.answer(&chart, cell)).expect("a true answer fits the chart");
        }
        chart.shots().len() as u32
    }
}
