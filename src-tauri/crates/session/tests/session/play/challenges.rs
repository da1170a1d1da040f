use sjoslag_hunt::BadCode;

use crate::support::*;

fn make(device: &mut Device) -> Challenge {
    device.act((Go::MakeChallenge, [Place::Random, Place::Ready]));
    let Screen::Challenge(challenge) = &device.view.screen else { panic!("{:?}", device.view.screen) };
    (**challenge).clone()
}

fn code(text: &str) -> HuntRequest {
    HuntRequest::Code { text: text.into() }
}

#[test]
fn a_friend_hunts_the_fleet_of_a_code_under_every_preset() {
    for &preset in Preset::VARIANTS {
        let mut maker = Device::new();
        maker.act(RuleEdit::Preset(preset));
        let made = make(&mut maker);
        let kept =
            if [Preset::Minefield, Preset::Salvo].contains(&preset) { Preset::Classic } else { preset };
        assert_eq!(made.terms.preset, Some(kept));

        let mut friend = Device::new();
        friend.hunt(code(&format!("Find my fleet! {} 🚢", made.code.to_lowercase())));
        assert!(!serde_json::to_string(&friend.view).unwrap().contains(&made.code));
        friend.win();
        let Finished { fleets, code, terms, .. } = friend.finished().clone();
        assert_eq!((fleets.second, code, terms.preset), (made.fleet, Some(made.code), Some(kept)));
        assert_eq!(make(&mut friend).terms.hunt, Some(Hunt::Challenge));
    }
}

#[test]
fn each_level_takes_its_own_number_of_shots_every_time() {
    let mut device = Device::new();
    let made = make(&mut device);
    let shots = || {
        [Level::Easy, Level::Medium, Level::Hard, Level::Admiral]
            .map(|level| device.app.level_shots(made.code.clone(), level).unwrap())
    };
    let [easy, .., admiral] = shots();
    assert!((17..70).contains(&admiral) && (80..=100).contains(&easy));
    assert_eq!(shots(), shots());
}

#[test]
fn making_a_challenge_touches_no_other_game() {
    let mut device = Device::in_battle(against(Level::Easy, tiny()), 1);
    device.miss(1);
    device.refuses(Go::MakeChallenge, Refusal::NotNow);
    device.act(Go::Menu);
    let before = device.everything();
    make(&mut device);
    let refusals = [
        device.try_act(GiveUp),
        device.try_act(Move::Shoot { cell: cell("A1") }),
        device.try_act(Place::Ready),
        device.try_act(Go::PlayAgain),
        device.try_act(Resume),
    ];
    assert_eq!(refusals, [const { Err(Refusal::NotNow) }; 5]);
    assert!(device.app.hint(device.view.revision).is_err());
    device.act(Go::CloseChallenge);
    assert_eq!(device.everything(), before);
    device.act([Go::MakeChallenge, Go::Menu]);
    assert_eq!(device.everything(), before, "a challenge with no ship placed is not kept");
}

#[test]
fn a_challenge_outlasts_a_kill_while_it_is_placed_and_with_its_code_on_show() {
    let mut device = Device::new();
    device.act((Go::MakeChallenge, Place::Put { cell: cell("B2") }));
    let mut again = device.restarted();
    assert_eq!(again.menu().unfinished[0].stage, Stage::Placing { side: Side::First });
    again.act(Go::MakeChallenge);
    assert_eq!(again.placing().pieces, device.placing().pieces);
    again.refuses(Go::CloseChallenge, Refusal::NotNow);

    again.act([Place::Random, Place::Ready]);
    let mut last = again.restarted();
    last.lose_games(1);
    let GameSummary { id, stage, .. } = last.menu().unfinished[0];
    last.act(Go::Resume { game: id });
    assert_eq!((stage, &last.view.screen), (Stage::Code, &again.view.screen));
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
