//! How far one side is behind the other, by all their games. A head start is offered from it.

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Chart, Rules, Setup, Shot, Starter};

use crate::Level;
use crate::density::coverage;

/// Fewer games than this tell too little.
const FEWEST_GAMES: f64 = 3.0;
/// After so many games, their results weigh as much as their aim.
const GAMES_TO_TRUST_RESULTS: f64 = 15.0;
/// Judging the aim is slow, and after so many games it weighs little.
const GAMES_WITH_AIM_JUDGED: u32 = 60;
// The next two are fitted with `sjoslag-arena head-starts`.
/// The share of a wasted shot that makes the game longer. A miss also tells where the ships are not.
const COST_OF_WASTE: f64 = 0.58;
/// What an extra salvo is worth, in shots for each ship. The ships that it sinks fire no more.
const SALVO_WORTH: f64 = 1.6;

/// What a pair's finished games tell, as one of the two sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form(Vec<Deficit>);

/// How many more shots than the other this side needs under one `setup`, summed over the `games`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Deficit {
    setup: Setup,
    games: u32,
    /// By how the games went. It has luck in it, and three losses running have much.
    by_result: i64,
    /// By how well the shots of the first games were aimed. It has no luck in it, but misses such skills as hiding well.
    by_aim: i64,
}

impl Form {
    /// Adds a finished battle, from the volleys that this side and the other fired.
    pub fn add(&mut self, rules: &Rules, own: &[&[Shot]], theirs: &[&[Shot]]) {
        let setup = whoever_starts(rules.setup());
        let known = self.0.iter().position(|known| known.setup == setup);
        let judges_aim = known.is_none_or(|at| self.0[at].games < GAMES_WITH_AIM_JUDGED);
        let [own, theirs] = [own, theirs].map(|volleys| Shooting::new(rules, volleys, judges_aim));
        // A game that is given up early tells nothing of who is better.
        if own.progress.max(theirs.progress) < 0.5 {
            return;
        }
        let more_waste = (own.waste - theirs.waste) / (1.0 - own.waste.min(theirs.waste)).max(0.1);
        let by_aim = COST_OF_WASTE * more_waste * own.shots_needed.max(theirs.shots_needed);
        let by_result = own.shots_needed - theirs.shots_needed;

        let mut sums =
            known.map_or(Deficit { setup, games: 0, by_result: 0, by_aim: 0 }, |at| self.0.remove(at));
        sums.games = sums.games.saturating_add(1);
        sums.by_result = sums.by_result.saturating_add(by_result.round() as i64);
        sums.by_aim = sums.by_aim.saturating_add(by_aim.round() as i64);
        self.0.push(sums);
    }

    /// How many turns this side is behind under `setup`, or ahead if negative. Nothing if too few games
    /// tell, or none under these rules.
    pub fn turns_behind(&self, setup: &Setup) -> Option<f64> {
        let setup = whoever_starts(setup);
        let own = self.0.iter().find(|known| known.setup == setup)?;
        let others = || self.0.iter().filter(|known| known.setup != setup);
        let (games, other_games) =
            (f64::from(own.games), others().map(|it| f64::from(it.games)).sum::<f64>());
        // Skill pays differently under other rules, so those games only stand in for what is lacking.
        let lacking = (FEWEST_GAMES - games).max(0.0);
        let on_this_board = |other: &Deficit| {
            other.shots() * f64::from(setup.water_cells()) / f64::from(other.setup.water_cells())
        };
        let stand_in = others().map(on_this_board).sum::<f64>() / other_games.max(1.0);
        let shots = (own.shots() + lacking * stand_in) / (games + lacking);
        (other_games >= lacking).then_some(shots / shots_a_turn(&setup))
    }

    /// How many turns a stranger is behind `level`, if they play as Medium does. Skill pays more on a larger
    /// board and against longer ships. Each ship of 1 takes from it, since most cells must then be tried anyway.
    pub fn guess(level: Level, setup: &Setup) -> f64 {
        let room_for_skill = |setup @ Setup { fleet, .. }: &Setup| {
            let mean_length = f64::from(fleet.iter().sum::<u32>()) / fleet.len() as f64;
            let boats = fleet.iter().filter(|&&length| length == 1).count() as f64;
            f64::from(setup.water_cells()) * (mean_length - 1.0) / (1.0 + boats / 2.0)
        };
        let in_classic = Level::Medium.classic_mean() - level.classic_mean();
        in_classic * room_for_skill(setup) / room_for_skill(&Setup::default()) / shots_a_turn(setup)
    }
}

impl Deficit {
    /// Of all the games together.
    fn shots(&self) -> f64 {
        let trust = f64::from(self.games) / (f64::from(self.games) + GAMES_TO_TRUST_RESULTS);
        let by_aim = self.by_aim as f64 * (f64::from(self.games) / f64::from(GAMES_WITH_AIM_JUDGED)).max(1.0);
        trust * self.by_result as f64 + (1.0 - trust) * by_aim
    }
}

/// How one side fired in one game.
struct Shooting {
    /// The share of the fleet that it hit.
    progress: f64,
    /// Those that it fired, and those that it would still have needed.
    shots_needed: f64,
    /// The share of its shots that better aim would have saved.
    waste: f64,
}

impl Shooting {
    fn new(rules: &Rules, volleys: &[&[Shot]], judges_aim: bool) -> Self {
        let (mut chart, mut wasted) = (Chart::new(rules), 0.0);
        for volley in volleys {
            if judges_aim {
                wasted += shots_wasted(volley, &chart);
            }
            for shot in *volley {
                chart.mark(shot.cell, shot.answer).expect("the referee marked the same answers");
            }
        }
        let (all, fired) = (f64::from(rules.setup().fleet.iter().sum::<u32>()), chart.shots().len() as f64);
        let hits = chart.shots().iter().filter(|shot| shot.answer.struck_ship()).count() as f64;
        // It would go on at its pace so far, or at random if that is quicker. One more of each gives a side
        // with no hit a pace too.
        let at_random = (chart.targets().len() + 1) as f64 / (all - hits + 1.0);
        let pace = at_random.min((fired + 1.0) / (hits + 1.0));
        Self {
            progress: hits / all,
            shots_needed: fired + (all - hits) * pace,
            waste: wasted / fired.max(1.0),
        }
    }
}

/// The best shot of the volley is set against the likeliest cell, the next against the next, and so on.
fn shots_wasted(volley: &[Shot], chart: &Chart) -> f64 {
    let heat = coverage(chart);
    let (mut open, mut chosen) =
        (chart.targets(), volley.iter().map(|shot| heat[shot.cell]).collect::<Vec<_>>());
    chosen.sort_unstable_by(|one, other| other.total_cmp(one));
    let passed_up = |chosen: f64| {
        let best = heat.hottest(open).first().filter(|&best| heat[best] > 0.0)?;
        open.remove(best);
        Some(1.0 - chosen / heat[best])
    };
    // While ships of 1 are afloat most cells must be tried anyway, so the order matters less.
    let boats = chart.afloat().iter().filter(|&&length| length == 1).count() as f64;
    let excuse = if chart.hits().is_empty() { boats } else { boats / 2.0 };
    chosen.into_iter().filter_map(passed_up).sum::<f64>() / (1.0 + excuse)
}

fn shots_a_turn(setup: &Setup) -> f64 {
    if setup.salvo { SALVO_WORTH * setup.fleet.len() as f64 } else { 1.0 }
}

fn whoever_starts(setup: &Setup) -> Setup {
    Setup { starter: Starter::First, ..setup.clone() }
}
