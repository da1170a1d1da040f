//! What Admiral can tell a player about their own hiding.
//!
//! Its aim may lean on a hunch, but its words may not. So each habit that has a name is counted, and is
//! told only if fleets placed at random would all but never reach that count.

mod by_chance;
mod habit_kind;
mod repeated_hiding;

use serde::Serialize;
use sjoslag_rules::{Cell, Chart, Rules, Setup, dice};
use strum::VariantArray;

use crate::habits::Habits;
use crate::{Encounter, Heat, Memory, admiral};
use by_chance::{RandomFleets, Totals};
use habit_kind::Before;
pub use habit_kind::HabitKind;
pub use repeated_hiding::RepeatedHiding;

/// How seldom chance alone may reach a count that is told. It is far below 5 %, since 16 habits are
/// looked for, and again after every game.
const TOO_RARE_FOR_CHANCE: f64 = 1.5e-4;
const MOST_TOLD: usize = 2;
/// Nothing is certain before the first shot.
const EXPECTED_RANGE: (f64, f64) = (0.001, 0.999);

/// What the remembered games on one board show.
#[derive(Clone, Debug, PartialEq)]
pub struct Learned {
    pub size: u8,
    pub islands: Vec<Cell>,
    pub games: u32,
    /// The surest first. None, unless the evidence bears one out.
    pub habits: Vec<Habit>,
    /// Each cell's chance of a ship in the next game, as Admiral sees it. Only where there is a habit.
    pub expected: Option<Heat>,
}

/// It was so these many `times`, out `of` all ships or games where it could have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Habit {
    pub kind: HabitKind,
    pub times: u32,
    pub of: u32,
    /// About how many times it would be so with fleets placed at random.
    pub by_chance: u32,
}

impl Learned {
    /// For the board of the last game. `None` if no fleet is remembered.
    pub fn from_memory(memory: &Memory) -> Option<Self> {
        let games = games_like_the_last(memory);
        let (last, mut habits) = (games.last()?, borne_out(&games, HabitKind::VARIANTS));
        let mut topics = Vec::new();
        habits.retain(|habit| {
            let is_new = !topics.contains(&habit.kind.topic());
            topics.push(habit.kind.topic());
            is_new
        });
        habits.truncate(MOST_TOLD);
        let expected = if habits.is_empty() { None } else { expected(last, memory) };
        Some(Self {
            size: last.size,
            islands: last.islands.clone(),
            games: games.len() as u32,
            habits,
            expected,
        })
    }
}

/// The games that showed a fleet, on the board of the last of them. The oldest comes first.
fn games_like_the_last(memory: &Memory) -> Vec<&Encounter> {
    let games = memory.encounters().iter().filter(|game| !game.fleet.is_empty());
    let board = games.clone().next_back().map(|last| (last.size, &last.islands));
    games.filter(|game| Some((game.size, &game.islands)) == board).collect()
}

/// The habits among `kinds` that chance does not explain, the surest first.
fn borne_out(games: &[&Encounter], kinds: &[HabitKind]) -> Vec<Habit> {
    let random_fleets = RandomFleets::like(games, &mut dice(0, 0));
    let mut counts: Vec<_> =
        kinds.iter().map(|&kind| (Habit { kind, times: 0, of: 0, by_chance: 0 }, Totals::new())).collect();
    let mut before = Before::default();
    for game in games {
        for (habit, totals) in &mut counts {
            let Some(of) = habit.kind.occasions(game, &before) else { continue };
            let times = habit.kind.times(&game.fleet, game.size, &before);
            let by_chance =
                random_fleets.matching(game).map(|fleet| habit.kind.times(fleet, game.size, &before));
            // The fleet itself is one that chance could have placed, so nothing is called impossible.
            totals.add(by_chance.chain([times]));
            (habit.times, habit.of) = (habit.times + times as u32, habit.of + of as u32);
        }
        before.add(game);
    }

    let mut found: Vec<(f64, Habit)> = (counts.into_iter())
        .map(|(habit, totals)| {
            let by_chance = totals.mean().round() as u32;
            (totals.chance_of_reaching(habit.times as usize), Habit { by_chance, ..habit })
        })
        .filter(|&(chance, _)| chance < TOO_RARE_FOR_CHANCE)
        .collect();
    found.sort_by(|one, other| one.0.total_cmp(&other.0));
    found.into_iter().map(|(_, habit)| habit).collect()
}

fn expected(last: &Encounter, memory: &Memory) -> Option<Heat> {
    let (size, fleet) = (last.size.into(), last.fleet.iter().map(|ship| ship.length().into()).collect());
    let (no_touching, islands) = (last.no_touching, last.islands.clone());
    let rules = Rules::new(Setup { size, fleet, no_touching, islands, ..Setup::default() }).ok()?;
    let habits = Habits::learn(&rules, &memory.on_board(&rules));
    let mut chances = admiral::expectation(&Chart::new(&rules), &habits, &mut dice(0, 1))?;
    let (least, most) = EXPECTED_RANGE;
    rules.water().iter().for_each(|cell| chances[cell] = chances[cell].clamp(least, most));
    Some(chances)
}
