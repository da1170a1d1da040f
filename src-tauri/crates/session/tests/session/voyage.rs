//! The voyage, from its first battle to the puzzles after the last.

use sjoslag_ai::Slip;
use sjoslag_rules::{Area, dice};
use sjoslag_voyage::VOYAGE;

use crate::support::*;

fn go(battle: &str) -> Go {
    Go::Voyage { battle: battle.into() }
}

/// All battles are open to the guest.
fn guest_in(battle: &str) -> Device {
    let mut device = Device::new();
    device.choose(PlayerId::GUEST);
    device.sail(battle);
    device
}

fn give_up_after_a_shot(device: &mut Device) {
    device.miss(1);
    device.act(GiveUp);
}

#[test]
fn every_battle_leads_to_the_next_and_the_last_to_puzzles_without_end() {
    let (mut device, mut played) = (Device::new(), Vec::new());
    device.act(go(&device.menu().voyage.waters[0].1[0].id));
    for _ in 0..VOYAGE.battles().count() + 2 {
        let _ = device.try_act([Place::Random, Place::Ready]);
        let terms = device.battle().terms.voyage.clone().unwrap();
        if terms.sonars > 0 {
            device.act(Move::Sonar { cell: cell("B2") });
        }
        if terms.has_counts {
            device.follow_hints()
        } else {
            device.win()
        }
        let VoyageOutcome { stars, next, ends_voyage, .. } = device.outcome().clone();
        assert!(stars > 0);
        assert_eq!(device.finished().has_review, terms.sonars == 0 && !terms.has_counts);
        assert_eq!(
            device.app.review(device.finished().id, Side::First, 0).is_ok(),
            device.finished().has_review
        );
        assert_eq!(
            Device::resume(device.disk.copy(), 0).view.screen,
            device.view.screen,
            "the record replays"
        );
        played.push((terms.number, ends_voyage));
        device.act(go(&next.unwrap()));
    }
    let last = VOYAGE.battles().count() as u32;
    let expected: Vec<_> =
        (1..=last).map(|number| (Some(number), number == last)).chain([(None, false); 2]).collect();
    assert_eq!(played, expected);

    device.act(Go::Menu);
    let SeaChart { boat, puzzles, .. } = &device.menu().voyage;
    assert_eq!(*boat, None);
    assert_eq!(
        puzzles.iter().map(|it| (it.is_open, it.wins)).collect::<Vec<_>>(),
        [(true, 2), (true, 0), (true, 0)]
    );

    let untouched = Device::new();
    assert_eq!(device.stats(), untouched.stats(), "no score, medal or game in the statistics");
    assert_eq!(device.app.lessons(device.player(0)), Ok(None), "and Admiral has seen nothing");
    assert_eq!(device.view.head_start, untouched.view.head_start);
}

#[test]
fn a_battle_opens_after_a_win_or_two_losses_and_only_for_that_player() {
    let mut device = Device::new();
    device.refuses(go("followTheHit"), Refusal::BattleNotOpen);
    device.refuses(go("small"), Refusal::BattleNotOpen);
    device.refuses(go("no such battle"), Refusal::NoSuchGame);
    for next in [None, Some("followTheHit".into())] {
        device.sail("firstShip");
        give_up_after_a_shot(&mut device);
        assert_eq!((device.outcome().stars, &device.outcome().next), (0, &next));
        device.refuses([Go::PlayAgain, Go::NextOpponent], Refusal::NotNow);
    }
    assert_eq!(device.stars(), [0, 0]);
    device.choose(device.player(1));
    assert_eq!(device.stars(), [0]);
}

#[test]
fn each_try_has_a_new_fleet_and_the_hand_leads_to_three_stars() {
    let (mut device, mut fleets) = (Device::new(), Vec::new());
    for _ in 0..8 {
        device.sail("firstShip");
        while device.step(|battle| battle.aids.as_ref().unwrap().lit[0]) {}
        assert_eq!(device.outcome().stars, 3);
        fleets.push(device.finished().fleets.second.ships[0].place);
    }
    fleets.dedup();
    assert!(fleets.len() > 4);
}

#[test]
fn a_wasted_shot_is_told_at_once_and_costs_a_star() {
    let mut device = guest_in("followTheHit");
    let ship = device.game().fleet(Side::Second).unwrap().ships()[0];
    device.act(Move::Shoot { cell: ship.start() });
    assert!(device.aids().lit.contains(&ship.cells().nth(1).unwrap()));
    assert_eq!((device.aids().stars, device.aids().count, device.aids().slip), (3, 0, None));
    let far = device.battle().targets.iter().find(|&&cell| !ship.claim(true).contains(cell));
    device.act(Move::Shoot { cell: *far.unwrap() });
    assert_eq!((device.aids().stars, device.aids().count, device.aids().slip), (2, 1, Some(Slip::LeftAHit)));
    device.win();
    assert_eq!((device.outcome().stars, device.outcome().count), (2, 1));
}

#[test]
fn the_sonar_runs_out_and_its_numbers_stay() {
    let mut device = guest_in("sonar");
    let hulls = device.game().fleet(Side::Second).unwrap().layout().hulls();
    for centre in ["B2", "E2", "B5"].map(cell) {
        assert_eq!(device.battle().controls.sonar, Control::Enabled);
        device.act(Move::Sonar { cell: centre });
        let ship_cells = (Area::Square(centre).cells(6) & hulls).len() as u8;
        assert_eq!(device.battle().status.notes, [Note::Sounding { cell: centre, ship_cells }]);
    }
    device.refuses(Move::Sonar { cell: cell("D4") }, Refusal::NotNow);
    let device = Device::resume(device.disk.copy(), 2);
    let battle = device.battle();
    assert_eq!((battle.controls.sonar, battle.waters.second.clues.len()), (Control::Disabled, 3));
    assert_eq!((battle.status.next, device.aids().count), (Next::Hunt { shots: 0 }, 0));
}

#[test]
fn no_tool_works_outside_its_battle_and_the_odds_stay_away() {
    let tools = [Move::Sonar { cell: cell("B2") }, Move::Mark { cell: cell("B2") }, Move::Hint];
    for mut device in [Device::in_battle(Options::default(), 1), guest_in("duckling")] {
        tools.into_iter().for_each(|tool| device.refuses(tool, Refusal::NotNow));
    }
    for device in ["seal", "counts"].map(guest_in) {
        assert_eq!(device.app.hint(device.view.revision), Err(Refusal::NotNow));
    }
}

#[test]
fn a_mark_guards_its_cell_and_a_hint_counts_once_as_a_miss() {
    let mut device = guest_in("widerCounts");
    let open = device.battle().targets[0];
    device.act((Move::Mark { cell: open }, [Move::Hint; 2]));
    let mut device = Device::resume(device.disk.copy(), 2);
    assert_eq!((&device.aids().marked, device.aids().count), (&vec![open], 1));
    assert!(device.aids().reason.is_some());
    device.act(Move::Shoot { cell: open });
    assert_eq!((&device.aids().marked, device.battle().status.next), (&vec![], Next::Hunt { shots: 0 }));
    device.miss(1);
    assert_eq!((device.aids().reason, device.aids().count, device.aids().stars), (None, 2, 2));
}

#[test]
fn a_try_is_kept_beside_the_players_other_games() {
    let mut device = Device::new();
    device.sail_to("duckling");
    device.miss(1);
    let begun = device.battle().clone();
    device.act((Go::Menu, Go::Start { discard: false }));
    device.sail("underFire");
    assert_eq!((&device.battle().terms.sides.second, device.battle().remark), (&SideName::Pirate, None));
    device.sail("duckling");
    assert_eq!(*device.battle(), begun);
    device.act(Go::Menu);
    assert_eq!((device.menu().unfinished.len(), device.score()), (3, (0, 0)));
}

#[test]
fn progress_survives_a_kill_an_export_and_an_import_and_adds_up() {
    let mut device = Device::new();
    device.name_players("Blå", "Gul");
    device.sail_to("widerCounts");
    device.act((Move::Mark { cell: device.battle().targets[0] }, Move::Hint));
    let (begun, stars) = (device.battle().clone(), device.stars());
    assert_eq!((stars.len(), device.restarted().stars()), (14, stars.clone()));

    let mut other = Device::open(Disk::default(), 2);
    other.name_players("blå", "Grønn");
    for _ in 0..2 {
        other.sail("firstShip");
        give_up_after_a_shot(&mut other);
    }
    other.import(&device.export().unwrap());
    assert_eq!(other.restarted().stars(), stars);
    other.sail("widerCounts");
    assert_eq!((&other.battle().aids, &other.battle().waters), (&begun.aids, &begun.waters));
    other.act(Change::UndoImport);
    assert_eq!(other.stars(), [0, 0]);
}

#[test]
fn an_export_with_stars_or_soundings_that_play_cannot_give_is_refused() {
    let mut device = Device::new();
    device.sail_to("sonar");
    device.act(Move::Sonar { cell: cell("B2") });
    let export = String::from_utf8(device.export().unwrap()).unwrap();
    for (truth, lie) in [
        (r#""stars":3"#, r#""stars":4"#),
        (r#""stars":0"#, r#""stars":1"#),
        (r#""sonars":3"#, r#""sonars":0"#),
        (r#""voyage":"#, r#""other":"#),
    ] {
        assert!(
            matches!(device.preview(export.replace(truth, lie).as_bytes()), Err(Refusal::BadExport(_))),
            "{lie}"
        );
    }
}

#[test]
fn no_guide_or_star_depends_on_the_hidden_fleet() {
    let (dice, mut compared) = (&mut dice(1, 0), 0);
    for battle in VOYAGE.battles().filter(|battle| battle.counts.is_none()) {
        let mut device = guest_in(&battle.id);
        (0..4).for_each(|_| _ = device.step_at_random(dice));
        let Some(swapped) = with_another_fleet(&device, Side::Second, dice) else { continue };
        assert_eq!(
            Device::resume(swapped, 0).view,
            Device::resume(device.disk.copy(), 0).view,
            "{}",
            battle.id
        );
        compared += 1;
    }
    assert!(compared >= 15);
}
