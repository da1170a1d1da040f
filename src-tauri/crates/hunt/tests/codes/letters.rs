use proptest::prelude::*;
use rand::RngExt;
use rand::seq::SliceRandom;
use sjoslag_hunt::{BadCode, Body, Codes, Letter, Rematch, Shots, duel_setup};
use sjoslag_rules::{Cell, Dice, Fleet, IslandMap, Preset, Rules, Setup, dice};

use crate::{ALPHABET, any_rules, seeded, ways_to_write};

/// An open invitation, one to a rival, an answer, a result and a result with a rematch. Each has so many `shots`.
fn letters(rules: &Rules, name: &str, shots: usize, dice: &mut Dice) -> [Letter; 5] {
    let [invitation, sender, answerer, next] = [(); 4].map(|()| Letter::id_from(dice.random()));
    let mut cells: Vec<Cell> = rules.board().iter().collect();
    cells.shuffle(dice);
    cells.truncate(shots);
    let (name, ships) = (name.to_owned(), Fleet::random(rules, dice).ships().to_vec());
    let (seal, shots) = (Letter::seal(&ships, &cells), Shots { cells, gave_up: dice.random() });
    let result = |rematch| Body::Result { answerer, seal, shots: shots.clone(), rematch };
    let bodies = [
        Body::Invitation { answerer: None, name: name.clone(), ships: ships.clone() },
        Body::Invitation { answerer: Some(answerer), name: name.clone(), ships: ships.clone() },
        Body::Answer { name, ships: ships.clone(), shots: shots.clone() },
        result(None),
        result(Some(Rematch { invitation: next, ships })),
    ];
    bodies.map(|body| Letter { invitation, sender, setup: duel_setup(rules.setup()), body })
}

pub fn any_letter(seed: u64) -> Letter {
    let (rules, dice) = (any_rules(seed), &mut dice(seed, 2));
    let name = ["", "Bo", "Åse", "Юля", "<b>", "李"][dice.random_range(0..6)];
    letters(&rules, name, dice.random_range(0..=rules.board().len()), dice)[dice.random_range(0..5)].clone()
}

fn symbols_in(letter: &Letter) -> usize {
    letter.to_string().replace('-', "").len()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_letter_is_found_however_it_is_written(seed: u64) {
        let letter = any_letter(seed);
        for text in ways_to_write(&letter.to_string()) {
            prop_assert_eq!(Codes::find_in(&text), Ok(Codes { letters: vec![letter.clone()], ..Codes::default() }), "{}", text);
        }
    }

    #[test]
    fn a_letter_with_a_slip_or_cut_short_is_said_to_be_mistyped(seed: u64) {
        let (code, dice) = (any_letter(seed).to_string().into_bytes(), &mut dice(seed, 3));
        let symbols: Vec<usize> = (0..code.len()).filter(|&at| code[at] != b'-').collect();
        for _ in 0..10 {
            let [at, other] = [(); 2].map(|()| symbols[dice.random_range(0..symbols.len())]);
            let mut slips = [(); 4].map(|()| code.clone());
            slips[0][at] = ALPHABET.as_bytes()[dice.random_range(0..32)];
            slips[1].swap(at, other);
            slips[2].remove(at);
            slips[3].truncate(at.max(14));
            for slip in slips.into_iter().filter(|slip| *slip != code) {
                let text = String::from_utf8(slip).unwrap();
                prop_assert_eq!(Codes::find_in(&text), Err(BadCode::Mistyped), "{}", text);
            }
        }
    }

    /// No game has more shots than cells.
    #[test]
    fn classic_letters_with_names_of_ten_letters_are_short(seed: u64) {
        for name in ["Alexandria", "Bjørn-Åsne", "Владислава", "Αλεξάνδρος"] {
            let lengths = letters(&Preset::Classic.rules(), name, 100, &mut dice(seed, 0)).map(|it| symbols_in(&it));
            prop_assert!(lengths[0].max(lengths[1]) <= 60 && lengths.iter().all(|&length| length <= 160), "{}: {:?}", name, lengths);
        }
    }
}

#[test]
fn the_longest_letters_are_read_and_an_invitation_stays_within_the_frame_of_older_releases() {
    let setup =
        Setup { size: 20, fleet: vec![2; 30], islands: IslandMap::Fjord.islands(20), ..Setup::default() };
    let name = "\u{10ffff}".repeat(63);
    for seed in 0..20 {
        let [invitation, others @ ..] =
            letters(&Rules::new(setup.clone()).unwrap(), &name, 400, &mut dice(seed, 0));
        others.into_iter().for_each(|letter| assert_eq!(letter.to_string().parse(), Ok(letter)));

        let code = invitation.to_string().replace('-', "");
        assert!(
            code.starts_with('4') && code.len() <= 100 && crate::with_check(&code[..code.len() - 3]) == code
        );
        let Body::Invitation { name: cut, .. } = code.parse::<Letter>().unwrap().body else { panic!() };
        assert!(name.starts_with(&cut));
    }
}

#[test]
fn a_message_gives_each_letter_once_beside_challenges_and_flaws() {
    let [one, other] = [1, 2].map(any_letter);
    let challenge = "25AE-HN47-QNSR";
    let text =
        format!("{one}\n> {other}\n> > {challenge} {one}-{other}\n{}…", &any_letter(3).to_string()[..19]);
    let found = Codes {
        letters: vec![one, other],
        challenges: vec![challenge.into()],
        flaw: Some(BadCode::Mistyped),
    };
    assert_eq!(Codes::find_in(&text), Ok(found));
}
