//! What a device makes of the letters that it is given.

use sjoslag_hunt::{BadCode, Body, Letter};

use super::*;

fn forged(code: &str, change: impl FnOnce(&mut Body)) -> String {
    let mut letter: Letter = code.parse().unwrap();
    change(&mut letter.body);
    letter.to_string()
}

fn with_shots(code: &str, change: impl FnOnce(&mut sjoslag_hunt::Shots)) -> String {
    forged(code, |body| match body {
        Body::Answer { shots, .. } | Body::Result { shots, .. } => change(shots),
        Body::Invitation { .. } => panic!("it has no shots"),
    })
}

#[track_caller]
fn assert_refused(device: &mut Device, text: &str, is_right: impl Fn(&Refusal) -> bool) {
    let before = device.everything();
    let refusal = device.try_act(message(text)).unwrap_err();
    assert!(is_right(&refusal), "{refusal:?}");
    assert_eq!(device.everything(), before);
}

#[test]
fn a_letter_that_is_ones_own_or_for_another_or_read_before_is_said_to_be_so_and_changes_nothing() {
    let ((mut kari, mut ola), mut per) = (friends(small()), phone("Per", 3));
    let invitation = kari.invite();
    let answer = ola.reply(&invitation, 2);
    per.reply(&invitation, 1);
    let result = kari.reply(&answer, 0);
    ola.act(message(&result));
    let is_read = |refusal: &Refusal| matches!(refusal, Refusal::ReadBefore(_));
    for _watched_and_then_finished in 0..2 {
        for text in [&invitation, &result, &format!("{result}\n> {answer}")] {
            assert_refused(&mut ola, text, is_read);
        }
        ola.win();
    }
    for place in [0, 1] {
        kari.choose(kari.player(place));
        assert_refused(&mut kari, &answer, is_read);
        [&invitation, &result]
            .into_iter()
            .for_each(|own| assert_refused(&mut kari, own, |it| *it == Refusal::OwnLetter));
    }
    assert_refused(&mut ola, &answer, |it| *it == Refusal::OwnLetter);
    [&answer, &result]
        .into_iter()
        .for_each(|text| assert_refused(&mut per, text, |it| *it == Refusal::LetterForAnother));
}

#[test]
fn shots_that_could_not_have_been_fired_are_said_to_be_so() {
    let (mut kari, mut ola) = friends(Setup { no_touching: true, ..small() });
    let answer = ola.reply(&kari.invite(), 3);
    let result = kari.restarted().reply(&answer, 0);
    let unshot = |shots: &sjoslag_hunt::Shots| {
        sjoslag_rules::CellSet::board(5) - shots.cells.iter().copied().collect()
    };
    for (device, code) in [(&mut kari, &answer), (&mut ola, &result)] {
        for text in [
            with_shots(code, |shots| _ = shots.cells.pop()),
            with_shots(code, |shots| shots.cells.extend(unshot(shots).first())),
            with_shots(code, |shots| shots.gave_up = true),
            // Some of these are sure water by then.
            with_shots(code, |shots| {
                _ = shots.cells.splice(shots.cells.len() - 1..shots.cells.len() - 1, unshot(shots).iter())
            }),
        ] {
            assert_refused(device, &text, |it| *it == BadCode::ImpossibleShots.into());
        }
    }
}

#[test]
fn a_result_is_not_set_against_another_answer_than_its_own() {
    let (mut kari, mut ola) = friends(small());
    let invitation = kari.invite();
    let result = kari.reply(&ola.restarted().reply(&invitation, 3), 0);
    ola.reply(&invitation, 4);
    assert_refused(&mut ola, &result, |it| *it == Refusal::LetterForAnother);
}

#[test]
fn several_new_letters_are_all_taken_and_a_flawed_one_beside_them_is_told() {
    let (mut kari, mut ola) = friends(small());
    let invitation = kari.invite();
    let answers = [ola.reply(&invitation, 0), phone("Per", 3).reply(&invitation, 0)];
    let text = format!("{}\n> {invitation}\n{}\n{}…", answers[0], answers[1], &answers[1][..24]);
    assert_refused(&mut kari, &text, |it| *it == Refusal::BesideFlaw(BadCode::Mistyped));
    kari.choose(kari.player(1));
    kari.act(Go::Message { text: text.clone(), despite_flaw: true });
    let sides = kari
        .menu()
        .duels
        .own_move
        .iter()
        .map(|it| (it.terms.people.first.clone().unwrap().name, it.terms.sides.second.clone()));
    assert_eq!(sides.collect::<Vec<_>>(), [(named("Kari"), named("Per")), (named("Kari"), named("Ola"))]);
    assert_refused(&mut kari, &text, |it| *it == BadCode::Mistyped.into());
}

#[test]
fn a_name_from_a_code_is_text_within_the_limits_of_any_name() {
    let invitation = friends(small()).0.invite();
    for (sent, shown) in [
        ("<b>{ menu }</b>", named("<b>{ menu }</b>")),
        (" a\u{202e}\n\0b ", named("a b")),
        (&"x".repeat(40), named(&"x".repeat(20))),
        ("\u{200b} ", SideName::Rival),
    ] {
        let mut ola = phone("Ola", 2);
        ola.act(message(&forged(&invitation, |body| {
            let Body::Invitation { name, .. } = body else { panic!() };
            *name = sent.into();
        })));
        assert_eq!(ola.placing().terms.sides.second, shown);
    }
}

/// The answer and the result are swapped for others, and the views stay the same until a shot falls.
#[test]
fn no_view_depends_on_the_hidden_fleet_or_on_the_shots_to_come() {
    let (mut kari, mut ola) = friends(small());
    let invitation = kari.invite();
    let other_answer = ola.restarted().reply(&invitation, 9);
    let answer = ola.reply(&invitation, 1);
    let results = [0, 9].map(|misses| kari.restarted().reply(&answer, misses));
    for (device, letters) in [(kari, [answer, other_answer]), (ola, results)] {
        let [one, other] = letters.map(|letter| {
            let mut device = device.restarted();
            device.act(message(&letter));
            let (battle, statistics) = (device.view.clone(), device.stats());
            device.act(Go::Menu);
            (battle, device.view, statistics)
        });
        assert_eq!(one, other);
    }
}
