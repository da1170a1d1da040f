//! Damages messages at random. `PROPTEST_CASES` makes it run for as long as is wanted.

use proptest::prelude::*;
use rand::RngExt;
use sjoslag_hunt::{Codes, HiddenFleet, Letter};
use sjoslag_rules::{Dice, dice};

use crate::letters::any_letter;
use crate::{ALPHABET, seeded, ways_to_write, with_check};

fn mutated(text: &str, dice: &mut Dice) -> String {
    let strays: Vec<char> = ALPHABET.chars().chain("-–> \n\r\0\u{200b}\u{feff}ÜßİЗ４🚢".chars()).collect();
    let mut text: Vec<char> = text.chars().collect();
    for _ in 0..dice.random_range(1..=4) {
        let [at, other] = [(); 2].map(|()| dice.random_range(0..=text.len()));
        let (span, stray) = (at.min(other)..at.max(other), strays[dice.random_range(0..strays.len())]);
        match dice.random_range(0..5) {
            0 => text.insert(at, stray),
            1 => drop(text.splice(at..text.len().min(at + 1), [stray])),
            2 => drop(text.drain(span)),
            3 => text.extend_from_within(span),
            _ => text[span].reverse(),
        }
    }
    text.into_iter().collect()
}

/// Whatever is found must be whole enough to be written again.
fn read(text: &str) -> Vec<Letter> {
    let Codes { letters, challenges, .. } = Codes::find_in(text).unwrap_or_default();
    letters.iter().for_each(|letter| {
        assert_eq!(letter.to_string().parse::<Letter>().map(|it| it.setup), Ok(letter.setup.clone()))
    });
    challenges
        .iter()
        .flat_map(|code| HiddenFleet::from_code(code).map(|it| (code, it)))
        .for_each(|(code, it)| assert_eq!(it.code(), *code));
    letters
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_damage_to_a_message_makes_the_reader_panic(seed: u64) {
        let (letter, dice) = (any_letter(seed), &mut dice(seed, 4));
        let code = letter.to_string();
        for text in ways_to_write(&code).into_iter().chain(ways_to_write("3FS0-1K25-EM4A-XV5F")) {
            read(&mutated(&text, dice));
        }
        // With the check mended, the damage reaches what lies behind it.
        let mut body = code.replace('-', "").into_bytes();
        body.truncate(body.len() - 3);
        for _ in 0..20 {
            let at = dice.random_range(3..body.len());
            body[at] = ALPHABET.as_bytes()[dice.random_range(0..32)];
            read(&with_check(str::from_utf8(&body).unwrap()));
        }
    }
}
