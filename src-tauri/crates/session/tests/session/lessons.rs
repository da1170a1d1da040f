//! What a player is told of their own hiding, by Admiral and by the review.

use sjoslag_ai::{Encounter, Fault, HabitKind, Learned, Memory};
use sjoslag_rules::{Chart, Fleet, Rules, dice};

use crate::support::*;

/// The chance of a false habit grows with each look, so one is taken after every game of a match.
#[test]
#[ignore = "a wide sweep"]
fn a_player_with_no_habits_is_told_of_one_in_under_5_percent_of_matches() {
    const MATCHES: u64 = 160;
    let is_told = |&seed: &u64| {
        let dice = &mut dice(seed, 0);
        let mut setup = random_rules(dice);
        while setup.size > 12 {
            setup = random_rules(dice);
        }
        let (rules, mut memory) = (Rules::new(setup).unwrap(), Memory::default());
        (0..20).any(|_| {
            let (fleet, mut chart) = (Fleet::random(&rules, dice), Chart::new(&rules));
            let searched = Fleet::random(&rules, dice).layout().hulls();
            searched.iter().for_each(|cell| _ = chart.mark(cell, fleet.answer(&chart, cell)));
            memory.remember(Encounter::new(&chart, fleet.ships(), []));
            !Learned::from_memory(&memory).unwrap().habits.is_empty()
        })
    };
    let told = (0..MATCHES).filter(is_told).count();
    assert!(told * 20 < MATCHES as usize, "{told} of {MATCHES}");
}

/// The first side uses one fleet in every game and follows the hint, so that its shots have no fault.
fn after_games_with_one_fleet(level: Level, games: u32) -> Device {
    let mut device = Device::start(against(level, Preset::Quick.setup()), 1);
    for game in 0..games {
        if game > 0 {
            device.act(Go::PlayAgain);
            device.act(Place::UseLastFleet);
        }
        loop {
            let best = device.app.hint(device.view.revision).map(|hint| hint.best).unwrap_or_default();
            if !device.step(|_| best[0]) {
                break;
            }
        }
    }
    device
}

fn fault_of(device: &Device, game: GameId, side: Side) -> Option<(Fault, u32, u32)> {
    let mut summaries = std::iter::repeat_with(|| device.app.review(game, side, 0).unwrap().summary);
    let habit = summaries.find_map(|summary| summary)?.story.habit?;
    Some((habit.kind, habit.times, habit.step))
}

#[test]
fn admiral_tells_of_the_same_fleet_until_it_is_made_to_forget() {
    let mut device = after_games_with_one_fleet(Level::Easy, 5);
    let Lessons { size, games, habits, expected, .. } =
        device.app.lessons(device.player(0)).unwrap().unwrap();
    let hulls = device.game().fleet(Side::First).unwrap().layout().hulls();
    let ships = device.game().rules().lengths().len() as u32;
    assert_eq!((size, games), (7, 5));
    assert_eq!(
        (habits[0].kind, habits[0].times, habits[0].of),
        (HabitKind::SamePlaces, 4 * ships, 4 * ships)
    );
    for (cell, chance) in device.game().rules().board().iter().zip(expected.unwrap()) {
        assert!((1..1000).contains(&chance) && (chance > 500) == hulls.contains(cell), "{cell}: {chance}");
    }
    assert_eq!(
        [device.player(1), PlayerId::GUEST].map(|other| device.app.lessons(other).unwrap()),
        [None, None]
    );
    device.act(Go::Menu);
    device.act(Change::ForgetHabits);
    assert_eq!(device.app.lessons(device.player(0)).unwrap(), None);
}

#[test]
fn hiding_in_the_same_places_is_faulted_once_it_is_a_habit_and_the_opponent_remembers() {
    let device = after_games_with_one_fleet(Level::Admiral, 5);
    let (game, games) = (device.game(), device.stats().games);
    let first_hit = game.chart(Side::Second).shots().iter().position(|shot| shot.answer.struck_ship());
    let ships = game.rules().lengths().len() as u32;
    assert_eq!(
        fault_of(&device, games.games[0].id, Side::First),
        Some((Fault::SamePlaces, ships, first_hit.unwrap() as u32))
    );
    // An old game is judged by the games before it, and not by those that came later.
    assert_eq!([3, 4].map(|age| fault_of(&device, games.games[age].id, Side::First)), [None, None]);

    let forgetful = after_games_with_one_fleet(Level::Hard, 5);
    assert_eq!(fault_of(&forgetful, forgetful.finished().id, Side::First), None);
}

#[test]
fn between_two_people_only_the_one_who_was_found_is_faulted_and_admiral_learns_nothing() {
    for table_mode in [false, true] {
        let mut device = Device::start(for_two(table_mode, Preset::Quick.setup()), 1);
        device.win();
        for _ in 0..4 {
            device.act(Go::PlayAgain);
            loop {
                if matches!(&device.view.screen, Screen::Placing(placing) if !placing.is_ready) {
                    device.act(Place::UseLastFleet);
                }
                if !device.step_to_win() {
                    break;
                }
            }
        }
        let is_faulted =
            |side| matches!(fault_of(&device, device.finished().id, side), Some((Fault::SamePlaces, ..)));
        assert_eq!(Side::BOTH.map(is_faulted), [false, true]);
        assert_eq!(device.app.lessons(device.player(1)).unwrap(), None);
    }
}
