//! Today's sea. 2026-12-28 is a Monday, with the nine cells of Quick; Classic has 17, and Friday 20.

use serde_json::json;
use sjoslag_hunt::HiddenFleet;

use crate::support::*;

const MONDAY: &str = "2026-12-28";
const TUESDAY: &str = "2026-12-29";
const WEDNESDAY: &str = "2026-12-30";

fn on_time(day: &str, shots: u32) -> (String, Option<u32>, bool) {
    (day.into(), Some(shots), false)
}

#[test]
fn a_hunt_has_no_hint_no_answering_fire_and_a_review() {
    let mut device = Device::new();
    device.hunt(sea(MONDAY, MONDAY));
    assert_eq!(device.battle().terms.hunt, Some(Hunt::Sea { day: day(MONDAY), par: 19, is_late: false }));
    device.miss(2);
    let Battle { phase, controls, status, fleet, waters, .. } = device.battle().clone();
    assert_eq!(
        (phase, controls.hint, controls.cost_of_giving_up),
        (Phase::Aim, Control::Hidden, LeavingCost::Hunt)
    );
    assert_eq!((status.next, fleet, waters.second.latest.len()), (Next::Hunt { shots: 2 }, None, 1));
    let revision = device.view.revision;
    assert!(device.app.hint(revision).is_err() && device.app.advance(revision).is_err());

    device.win();
    let Finished { id, shots, .. } = *device.finished();
    let mut parts = (0..5).map(|_| device.app.review(id, Side::First, 0).unwrap());
    assert_eq!((shots, parts.find(|part| part.summary.is_some()).unwrap().steps.len()), (11, 11));
    assert_eq!(device.results(MONDAY), [on_time(MONDAY, 11)]);
}

#[test]
fn a_hunt_stands_outside_the_scores_the_totals_and_admirals_memory() {
    let mut device = Device::start(against(Level::Admiral, tiny()), 1);
    device.win();
    let sums = |device: &Device| {
        (device.exported()["settings"].take(), device.career(device.player(0))["memory"].take())
    };
    let before = sums(&device);
    device.play_sea(TUESDAY);
    let stats = device.stats();
    assert_eq!(sums(&device), before);
    assert_eq!((stats.totals.games, stats.totals.streak, stats.trend.len()), (1, 1, 0));
    assert_eq!((stats.games.games[0].number, stats.games.games.len(), stats.hunts.games.len()), (1, 1, 1));
}

#[test]
fn midnight_in_mid_hunt_keeps_the_day_that_it_was_begun_on() {
    let mut device = Device::new();
    device.hunt(sea(MONDAY, MONDAY));
    device.miss(1);
    device.hunt(sea(TUESDAY, TUESDAY));
    device.hunt(sea(MONDAY, TUESDAY));
    device.win();
    assert_eq!((device.results(TUESDAY), device.calendar(TUESDAY).streak), (vec![on_time(MONDAY, 10)], 1));
    device.play_sea(TUESDAY);
    assert_eq!([TUESDAY, WEDNESDAY, "2026-12-31"].map(|today| device.calendar(today).streak), [2, 2, 0]);
}

#[test]
fn a_leap_day_is_a_day_of_the_streak() {
    for (days, streak) in [
        (&["2028-02-28", "2028-02-29", "2028-03-01"][..], 3),
        (&["2028-02-28", "2028-03-01"], 1),
        (&["2027-02-28", "2027-03-01"], 2),
    ] {
        let mut device = Device::new();
        days.iter().for_each(|today| device.play_sea(today));
        assert_eq!(device.calendar(days[days.len() - 1]).streak, streak, "{days:?}");
    }
}

#[test]
fn thirty_days_can_be_caught_up_as_late_and_mend_no_streak() {
    let mut device = Device::new();
    for out_of_reach in ["2026-11-29", "2026-12-31"] {
        assert_eq!(device.try_hunt(sea(out_of_reach, WEDNESDAY)), Err(Refusal::DayOutOfReach));
    }
    [MONDAY, WEDNESDAY].iter().for_each(|today| device.play_sea(today));
    for late in ["2026-11-30", TUESDAY] {
        device.hunt(sea(late, WEDNESDAY));
        device.win();
    }
    let late: Vec<bool> = device.results(WEDNESDAY).iter().map(|result| result.2).collect();
    assert_eq!((late, device.calendar(WEDNESDAY).streak), (vec![true, false, true, false], 1));
}

#[test]
fn travel_and_a_clock_set_back_neither_lose_nor_double_a_result() {
    let mut device = Device::new();
    [MONDAY, TUESDAY].iter().for_each(|today| device.play_sea(today));
    let results = device.results(TUESDAY);
    // West over the date line it is Monday again, and then the clock goes back a year.
    for today in [MONDAY, "2025-12-29"] {
        assert_eq!(device.calendar(today).streak, 2);
    }
    for today in [MONDAY, TUESDAY] {
        device.hunt(sea(today, today));
        device.miss(3);
        device.win();
    }
    assert_eq!((device.results(TUESDAY), device.calendar(TUESDAY).streak), (results, 2));

    // A clock that was far ahead does not take over the streak.
    device.play_sea("2031-01-07");
    device.play_sea(WEDNESDAY);
    assert_eq!(device.calendar(WEDNESDAY).streak, 3);
}

#[test]
fn a_hunt_goes_on_with_a_clock_that_is_set_back_before_its_day() {
    let mut device = Device::new();
    device.hunt(sea(TUESDAY, TUESDAY));
    device.miss(1);
    device.hunt(sea(MONDAY, MONDAY));
    device.act(Go::Menu);
    device.act(Go::Resume { game: device.menu().unfinished[1].id });
    device.win();
    assert_eq!(device.results(TUESDAY), [on_time(TUESDAY, 18)]);
}

#[test]
fn a_kill_at_any_write_of_the_last_shot_leaves_one_result() {
    let mut device = Device::new();
    device.hunt(sea(MONDAY, MONDAY));
    (0..8).for_each(|_| _ = device.step_to_win());
    for steps in 0.. {
        let mut killed = Device::resume(device.disk.copy(), 2);
        assert_eq!(killed.battle().waters, device.battle().waters);
        killed.disk.fail_after(Some(steps));
        killed.step_to_win();
        let mut again = Device::resume(killed.disk.copy(), 3);
        again.win();
        assert_eq!((again.results(MONDAY), again.stats().hunts.games.len()), (vec![on_time(MONDAY, 9)], 1));
        if !killed.disk.was_cut() {
            return assert!(steps > 2);
        }
    }
}

#[test]
fn the_first_finished_try_stands_for_each_of_two_players() {
    let mut device = Device::new();
    device.hunt(sea(MONDAY, MONDAY));
    device.miss(4);
    device.choose(device.player(1));
    device.hunt(sea(MONDAY, MONDAY));
    device.miss(1);
    device.act(GiveUp);
    device.play_sea(MONDAY);
    assert_eq!(device.finished().first_try.map(|result| result.shots), Some(None));
    assert_eq!((device.results(MONDAY), device.medals()), (vec![(MONDAY.into(), None, false)], vec![]));

    let mut device = Device::open(device.disk, 2);
    device.choose(device.player(0));
    device.play_sea(MONDAY);
    assert_eq!((device.finished().shots, device.finished().first_try), (13, None));
    device.play_sea(MONDAY);
    assert_eq!(device.results(MONDAY), [on_time(MONDAY, 13)]);
}

#[test]
fn every_begun_hunt_is_kept_beside_a_battle() {
    let mut device = Device::in_battle(against(Level::Easy, tiny()), 1);
    device.miss(1);
    device.hunt(sea(MONDAY, MONDAY));
    // With no shot fired there is nothing to lose.
    device.hunt(sea(TUESDAY, TUESDAY));
    device.miss(1);
    device.start_with(|_| ());
    device.hunt(sea(WEDNESDAY, WEDNESDAY));
    device.miss(2);
    let device = device.restarted();
    let kept: Vec<Stage> = device.menu().unfinished.iter().map(|saved| saved.stage).collect();
    assert_eq!(
        kept,
        [Stage::Hunt { shots: 2 }, Stage::Placing { side: Side::First }, Stage::Hunt { shots: 1 }]
    );
    assert_eq!(device.results(WEDNESDAY), []);
}

#[test]
fn results_follow_an_export_and_go_with_their_player() {
    let mut device = Device::new();
    device.play_sea(MONDAY);
    let mut other = Device::open(Disk::default(), 2);
    other.import(&device.export().unwrap());
    assert_eq!((other.calendar(MONDAY), other.medals()), (device.calendar(MONDAY), vec![Medal::UnderPar]));
    other.play_sea(TUESDAY);
    other.act(Change::UndoImport);
    assert_eq!(other.results(TUESDAY), [on_time(TUESDAY, 17)]);

    device.act(Go::Menu);
    device.act(Change::RemovePlayer { player: device.player(0) });
    assert_eq!(device.exported()["games"], json!([]));
    device.choose(PlayerId::GUEST);
    device.play_sea(TUESDAY);
    assert_eq!((device.results(TUESDAY), device.finished().medals.len()), (vec![], 0));
}

#[test]
fn nothing_of_a_days_fleet_is_in_a_reply_before_the_hunt_ends() {
    let mut device = Device::new();
    device.hunt(sea(TUESDAY, TUESDAY));
    device.miss(3);
    // Another fleet that would have given the same answers.
    let swapped = device.disk.copy();
    swapped.edit_last_game(|game| {
        game["played"]["record"]["actions"][0][1]["hide"]["ships"] =
            json!(["A6-E6", "A7-D7", "A8-C8", "A9-C9", "A10-B10"]);
    });
    let replies = |disk| {
        let mut device = Device::open(disk, 1);
        let (menu, id) = (device.view.clone(), device.menu().unfinished[0].id);
        device.act(Resume);
        assert_eq!(device.app.past_game(id), Err(Refusal::NoSuchGame));
        assert_eq!(device.app.review(id, Side::First, 0), Err(Refusal::NoSuchGame));
        (menu, device.calendar(TUESDAY), device.stats(), device.view)
    };
    assert_eq!(replies(swapped), replies(device.disk));
}

#[test]
fn one_players_finished_sea_is_not_shown_to_another_who_has_yet_to_hunt_it() {
    let mut device = Device::new();
    device.play_sea(TUESDAY);
    let Finished { id, fleets, .. } = device.finished().clone();
    assert_eq!(places_of(&fleets.second), HiddenFleet::for_day(day(TUESDAY)).fleet().ships());

    device.choose(device.player(1));
    device.refuses(Resume, Refusal::Spoiler);
    device.hunt(sea(TUESDAY, TUESDAY));
    assert_eq!(device.app.past_game(id), Err(Refusal::Spoiler));
    assert_eq!(device.app.review(id, Side::First, 0), Err(Refusal::Spoiler));
    device.win();
    assert!(device.app.past_game(id).is_ok());
}

#[test]
fn going_on_with_anothers_hunt_chooses_them_and_ends_with_its_review() {
    let mut device = Device::new();
    let child = device.add_player("Blåhval", Side::First);
    device.hunt(sea(MONDAY, MONDAY));
    device.miss(1);
    device.choose(device.player(0));
    device.act(Resume);
    device.win();
    assert!(device.app.review(device.finished().id, Side::First, 0).is_ok());
    assert_eq!((device.view.chosen.first.id, device.results(MONDAY).len()), (child, 1));
}

#[test]
fn a_begun_sea_goes_on_where_it_was_after_a_code_and_another_day() {
    let mut device = Device::new();
    for wish in [sea(TUESDAY, TUESDAY), code("25AE-HN47-QNSR"), sea(MONDAY, TUESDAY)] {
        device.hunt(wish);
        device.miss(30);
    }
    device.play_sea(TUESDAY);
    assert_eq!((device.finished().shots, device.finished().was_seen, device.medals()), (47, false, vec![]));
}

#[test]
fn the_first_shot_decides_whether_a_sea_is_late_by_every_way_in() {
    let ways_in: [fn(&mut Device); 3] =
        [|_| (), |device| device.act((Go::Menu, Resume)), |device| device.hunt(sea(MONDAY, TUESDAY))];
    for (shots_on_the_day, is_late) in [(0, true), (1, false)] {
        for way_in in ways_in {
            let mut device = Device::new();
            device.hunt(sea(MONDAY, MONDAY));
            device.miss(shots_on_the_day);
            device.today = day(TUESDAY);
            way_in(&mut device);
            device.win();
            assert_eq!(device.results(TUESDAY)[0].2, is_late);
        }
    }
}

#[test]
fn a_sea_that_the_guest_has_seen_stands_as_the_result_but_is_marked_and_earns_no_medal() {
    let mut device = Device::new();
    device.choose(PlayerId::GUEST);
    let before = device.exported();
    for was_seen in [false, true] {
        device.play_sea(MONDAY);
        assert_eq!(device.finished().was_seen, was_seen);
    }
    assert_eq!(device.exported(), before);
    device.choose(device.player(0));
    device.play_sea(MONDAY);
    assert_eq!((device.finished().was_seen, device.results(MONDAY)), (true, vec![on_time(MONDAY, 9)]));
    device.hunt(sea(TUESDAY, TUESDAY));
    device.miss(40);
    device.win();
    assert_eq!(device.medals(), []);
}

#[test]
fn the_calendar_names_the_rules_of_today_and_tomorrow() {
    let rules = |preset, adds_no_touching| SeaRules { preset, adds_no_touching };
    let named = [MONDAY, WEDNESDAY, "2027-01-01"].map(|today| Device::new().calendar(today).today);
    assert_eq!(
        named,
        [rules(Preset::Quick, false), rules(Preset::Classic, true), rules(Preset::Russian, false)]
    );
    assert_eq!(Device::new().calendar(TUESDAY).tomorrow, named[1]);
}

#[test]
fn the_thirtieth_and_the_hundredth_day_in_a_row_earn_a_medal_and_a_late_day_mends_nothing() {
    let mut device = Device::new();
    let mut play = |number, days_late| {
        let [of, today] = [number, number + days_late].map(|it| day(MONDAY).plus(it).unwrap().to_string());
        device.hunt(sea(&of, &today));
        device.miss(1);
        device.act(GiveUp);
        let progress = device.stats().medals.iter().find(|it| it.medal == Medal::Streak100).unwrap().progress;
        (device.finished().medals.clone(), progress)
    };
    (-4..=0).for_each(|number| _ = play(number, i32::from(number == 0)));
    for number in 1..=101 {
        let medals = [(30, Medal::Streak30), (100, Medal::Streak100)].into_iter();
        let new = medals.filter(|&(days, _)| days == number).map(|(_, medal)| medal).collect();
        assert_eq!(play(number, 0), (new, (number < 100).then_some((number.max(4) as u32, 100))), "{number}");
    }
    assert_eq!(Device::open(device.disk, 2).medals(), [Medal::Streak30, Medal::Streak100]);
}
