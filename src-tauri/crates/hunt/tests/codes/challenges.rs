use proptest::prelude::*;
use sjoslag_hunt::{BadCode, Codes, HiddenFleet, MAX_MESSAGE_LENGTH};
use sjoslag_rules::{Fleet, IslandMap, Preset, Rules, Setup, dice};

use crate::{ALPHABET, any_rules, seeded, ways_to_write, with_check};

fn first_in(text: &str) -> Result<HiddenFleet, BadCode> {
    HiddenFleet::from_code(&Codes::find_in(text)?.challenges[0])
}

fn hidden_under(rules: &Rules, seed: u64) -> HiddenFleet {
    HiddenFleet::new(rules.setup(), Fleet::random(rules, &mut dice(seed, 0)).ships().to_vec()).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_fleet_survives_its_code(seed: u64) {
        let rules = any_rules(seed);
        let hidden = hidden_under(&rules, seed);
        let found = first_in(&hidden.code()).unwrap();
        prop_assert_eq!(&found, &hidden);
        let kept = |rules: &Rules| (rules.size(), rules.land(), rules.lengths().to_vec(), rules.no_touching());
        prop_assert_eq!(kept(found.rules()), kept(&rules));
        prop_assert_eq!((found.rules().mines(), found.rules().setup().salvo), (0, false));
    }

    #[test]
    fn classic_and_quick_codes_have_twelve_characters(seed: u64, no_touching: bool) {
        for preset in [Preset::Classic, Preset::Quick] {
            let rules = Rules::new(Setup { no_touching, ..preset.setup() }).unwrap();
            prop_assert_eq!(hidden_under(&rules, seed).code().replace('-', "").len(), 12);
        }
    }

    #[test]
    fn one_wrong_character_or_two_swapped_are_noticed(seed: u64) {
        let code: Vec<char> = hidden_under(&any_rules(seed), seed).code().chars().collect();
        let places: Vec<usize> = (0..code.len()).filter(|&at| code[at] != '-').collect();
        let changed = |change: &dyn Fn(&mut Vec<char>)| {
            let mut wrong = code.clone();
            change(&mut wrong);
            (wrong != code).then(|| String::from_iter(wrong))
        };
        for &at in &places {
            let wrong = ALPHABET.chars().chain(['U', 'Ø']).filter_map(|typed| changed(&|code| code[at] = typed));
            let swapped = places.iter().filter_map(|&other| changed(&|code| code.swap(at, other)));
            for text in wrong.chain(swapped) {
                prop_assert_eq!(first_in(&text), Err(BadCode::Mistyped), "{}", text);
            }
        }
    }

    #[test]
    fn a_code_is_found_however_it_is_written(seed: u64) {
        let hidden = hidden_under(&any_rules(seed), seed);
        let code = hidden.code();
        for text in ways_to_write(&code) {
            prop_assert_eq!(Codes::find_in(&text), Ok(Codes { challenges: vec![code.clone()], ..Codes::default() }), "{}", text);
        }
    }

    #[test]
    fn any_text_is_refused_with_a_cause(text in "\\PC{0,200}|[0-9A-Z -]{0,200}") {
        prop_assert!(matches!(first_in(&text), Err(BadCode::Missing | BadCode::Mistyped)));
    }

    #[test]
    fn anything_with_a_right_check_is_a_legal_fleet_or_refused(body in "([0-9A-HJKMNP-TV-Z]{4}){2,24}") {
        for version in [2, 3] {
            match first_in(&with_check(&format!("{version}{body}"))) {
                Ok(hidden) => prop_assert!(hidden.fleet().layout().check_ships(hidden.rules()).is_ok()),
                Err(cause) => prop_assert_eq!(cause, BadCode::Unplayable),
            }
        }
        let newer = format!("Find my fleet: {}", with_check(&format!("5{body}")));
        prop_assert_eq!(first_in(&newer), Err(BadCode::Newer));
    }
}

#[test]
fn the_longest_fleet_has_a_code() {
    let fleet = [vec![8; 3], vec![2; 27]].concat();
    for islands in [Vec::new(), IslandMap::Fjord.islands(20)] {
        let setup = Setup { size: 20, fleet: fleet.clone(), islands, ..Setup::default() };
        let hidden = hidden_under(&Rules::new(setup).unwrap(), 1);
        assert_eq!(first_in(&hidden.code()), Ok(hidden));
    }
}

#[test]
fn a_fleet_has_one_code_in_whatever_order_its_ships_come() {
    assert_eq!(Codes::find_in("2026-4613-YRQY").unwrap().challenges, ["20R4-VZ51-Y0E3"]);
}

#[test]
fn each_cause_is_named() {
    let code = hidden_under(&Preset::Classic.rules(), 1).code();
    let padded = |length: usize| format!("{code:å>length$}").replacen("å2", " 2", 1);
    assert!(first_in(&padded(MAX_MESSAGE_LENGTH)).is_ok());
    for (text, cause) in [
        (padded(MAX_MESSAGE_LENGTH + 1), BadCode::TooLong),
        (String::new(), BadCode::Missing),
        ("See you at 18:30 on the 2nd!".into(), BadCode::Missing),
        ("2 ".repeat(MAX_MESSAGE_LENGTH / 2), BadCode::Missing),
        ("See you at 10pm".into(), BadCode::Missing),
        ("2nd time this week, 2026-12-30 at 10pm: call 2345-6789-1234".into(), BadCode::Missing),
        ("Congratulations".into(), BadCode::Missing),
        ("Happy 25th-anniversary, and 20th-year too".into(), BadCode::Missing),
        ("The preview ends at 25AE-HN47…".into(), BadCode::Mistyped),
        ("try 25ae-hn47qnrs tonight".into(), BadCode::Mistyped),
        ("a well-made-plan in room B12, see example.org/v/dq4w9wgxcq7z".into(), BadCode::Missing),
        ("Try 25AE HN47 QNRS tonight".into(), BadCode::Mistyped),
        ("try 25aehn47qnrs tonight".into(), BadCode::Mistyped),
        ("kode-25AE-HN47-QNS–lykke til".into(), BadCode::Mistyped),
        ("25AEHN47-QNRS!".into(), BadCode::Mistyped),
        ("2 5 A E H N 4 7 Q N R S".into(), BadCode::Mistyped),
        (code[..13].into(), BadCode::Mistyped),
        (format!("{code}7"), BadCode::Mistyped),
    ] {
        assert_eq!(first_in(&text), Err(cause), "{text:.40}");
    }
}

#[test]
fn a_message_gives_each_of_its_codes_once_and_tells_of_a_flawed_one() {
    let [old, new] = ["25AE-HN47-QNSR", "2SS5-BNG3-Q4RV"];
    let newer = with_check("5ABCDEFGH");
    for (text, sound, flaw) in [
        (format!("> Find mine: {old}\nAnd mine: {new}, not {old}"), vec![old, new], None),
        (format!("{new}-{old}"), vec![new, old], None),
        (format!("2SS5-BNG3-Q4VR\n> {old}"), vec![old], Some(BadCode::Mistyped)),
        (format!("> {old}\n2ss5 bng3 q4r"), vec![old], Some(BadCode::Mistyped)),
        (format!("{old} or {newer}"), vec![old], Some(BadCode::Newer)),
    ] {
        let challenges = sound.into_iter().map(String::from).collect();
        assert_eq!(Codes::find_in(&text), Ok(Codes { challenges, flaw, letters: Vec::new() }), "{text}");
    }
}

/// By chance, the second half of this code for Open sea is a code for Classic.
#[test]
fn no_part_of_a_long_code_is_taken_for_a_code_even_after_a_slip() {
    let (long, half) = ("243M-ZNKX-3W13-2X92-JJNR-3RME", "2X92-JJNR-3RME");
    assert_eq!([long, half].map(|code| first_in(code).unwrap().rules().size() == 10), [false, true]);
    for slip in ["243M-ZNKY-3W13", "243M-ZNXK-3W13", "243M-ZNKØ-3W13"] {
        assert_eq!(first_in(&format!("{slip}-{half}")), Err(BadCode::Mistyped));
    }
}
