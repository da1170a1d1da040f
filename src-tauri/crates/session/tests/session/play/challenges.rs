use sjoslag_hunt::{BadCode, HiddenFleet};
use sjoslag_rules::{Fleet, dice};

use crate::support::*;

#[test]
fn a_friend_hunts_the_fleet_of_a_code_under_every_preset() {
    for &preset in Preset::VARIANTS {
        let ships = Fleet::random(&preset.rules(), &mut dice(1, 0)).ships().to_vec();
        let made = HiddenFleet::new(&preset.setup(), ships.clone()).unwrap().code();
        let kept =
            if [Preset::Minefield, Preset::Salvo].contains(&preset) { Preset::Classic } else { preset };

        let mut friend = Device::new();
        friend.hunt(code(&format!("Find my fleet! {} 🚢", made.to_lowercase())));
        assert!(!serde_json::to_string(&friend.view).unwrap().contains(&made));
        friend.win();
        let Finished { fleets, code, terms, .. } = friend.finished().clone();
        assert_eq!((places_of(&fleets.second), code, terms.preset), (ships, Some(made), Some(kept)));
        friend.act(Go::NewDuel);
    }
}

#[test]
fn a_bad_code_costs_no_hunt_and_the_same_code_goes_on() {
    let mut device = Device::new();
    device.hunt(code("25AE-HN47-QNSR"));
    device.miss(2);
    for (text, cause) in [("25AE-HN47-QNRS", BadCode::Mistyped), ("hello", BadCode::Missing)] {
        assert_eq!(device.try_hunt(code(text)), Err(Refusal::BadCode(cause)));
    }
    device.hunt(code("2SS5-BNG3-Q4RV"));
    device.hunt(code("25ae hn47 qnsr"));
    assert_eq!(device.battle().status.next, Next::Hunt { shots: 2 });
}

const OLD: &str = "25AE-HN47-QNSR";
const NEW: &str = "2SS5-BNG3-Q4RV";

/// Sinks the fleet of the code in `text`. Gives that code, whether it is marked as seen, and the medals.
fn sink(device: &mut Device, text: &str) -> (String, bool, Vec<Medal>) {
    device.hunt(code(text));
    let is_told = device.battle().status.notes.contains(&Note::WasSeen);
    device.win();
    let Finished { code, was_seen, medals, .. } = device.finished().clone();
    assert_eq!((is_told, Device::resume(device.disk.copy(), 9).finished().was_seen), (was_seen, was_seen));
    (code.unwrap(), was_seen, medals)
}

fn peek(device: &mut Device, text: &str) {
    device.hunt(code(text));
    device.miss(1);
    device.act(GiveUp);
}

#[test]
fn a_fleet_that_was_seen_gives_no_first_try_and_no_medal() {
    let (player, guest) = (Device::new().player(0), PlayerId::GUEST);
    for (peeker, hunter) in [(player, player), (guest, guest), (guest, player), (player, guest)] {
        let mut device = Device::new();
        device.choose(peeker);
        peek(&mut device, OLD);
        assert!(!device.finished().was_seen);
        let mut device = device.restarted();
        device.choose(hunter);
        assert_eq!((sink(&mut device, OLD), device.medals()), ((OLD.into(), true, vec![]), vec![]));
        assert!(!sink(&mut device, NEW).1);
    }
}

#[test]
fn a_fleet_that_is_seen_in_mid_hunt_gives_no_first_try() {
    let mut device = Device::new();
    device.hunt(code(OLD));
    device.miss(1);
    device.choose(PlayerId::GUEST);
    peek(&mut device, OLD);
    device.choose(device.player(0));
    device.hunt(code(OLD));
    device.win();
    assert_eq!((device.finished().was_seen, device.medals()), (true, vec![]));
}

#[test]
fn one_players_finished_challenge_is_not_shown_to_another_who_has_yet_to_hunt_it() {
    let mut device = Device::new();
    sink(&mut device, OLD);
    let id = device.finished().id;
    device.choose(device.player(1));
    assert_eq!(device.app.past_game(id), Err(Refusal::Spoiler));
    sink(&mut device, OLD);
    assert!(device.app.past_game(id).is_ok());
}

#[test]
fn a_reply_that_quotes_an_older_code_opens_the_new_one_or_says_why_not() {
    let replies =
        |own: &str| [format!("> Find mine: {OLD}\nAnd mine: {own}"), format!("{own}\n\nYou wrote: {OLD}")];
    let asks = |codes: &[&str], flaw| {
        Err(Refusal::WhichCode { codes: codes.iter().map(|&code| code.into()).collect(), flaw })
    };
    let mut device = Device::new();
    assert_eq!(
        replies(NEW).map(|text| device.try_hunt(code(&text))),
        [asks(&[OLD, NEW], None), asks(&[NEW, OLD], None)]
    );
    for text in replies("2SS5-BNG3-Q4VR") {
        assert_eq!(device.try_hunt(code(&text)), asks(&[OLD], Some(BadCode::Mistyped)));
    }

    // The older code is first begun, and then finished.
    device.hunt(code(OLD));
    device.miss(1);
    for _ in 0..2 {
        for text in replies(NEW) {
            assert_eq!(sink(&mut device.restarted(), &text).0, NEW);
        }
        device.win();
    }
    for text in replies("2SS5-BNG3-Q4VR") {
        assert_eq!(device.try_hunt(code(&text)), Err(Refusal::BadCode(BadCode::Mistyped)));
    }
    let own = device.invite();
    assert_eq!(sink(&mut device, &format!("> {own}\n{NEW}")).0, NEW);
}
