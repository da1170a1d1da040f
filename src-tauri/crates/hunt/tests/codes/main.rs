mod challenges;
mod letters;
mod mutations;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use sjoslag_rules::{IslandMap, Preset, Rules, Setup, dice};
use strum::VariantArray;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A preset, or else any rules that can be played.
fn any_rules(seed: u64) -> Rules {
    let dice = &mut dice(seed, 1);
    if let Some(preset) = Preset::VARIANTS.get(dice.random_range(0..21)) {
        return preset.rules();
    }
    loop {
        let size = dice.random_range(5..=20);
        let fleet = (0..dice.random_range(1..=30)).map(|_| dice.random_range(1..=8)).collect();
        let islands = IslandMap::islands_of(IslandMap::VARIANTS.get(dice.random_range(0..12)).copied(), size);
        let setup = Setup {
            size,
            fleet,
            islands,
            no_touching: dice.random(),
            salvo: dice.random(),
            ..Setup::default()
        };
        if let Ok(rules) = Rules::new(Setup { mines: dice.random_range(0..3), ..setup }) {
            return rules;
        }
    }
}

/// Adds the check to the other symbols, as `docs/hunts.md` describes it.
fn with_check(body: &str) -> String {
    let rest = body
        .chars()
        .map(|it| ALPHABET.find(it).unwrap())
        .chain([0; 3])
        .fold(0, |rest, it| (rest * 32 + it) % 32_749);
    let check = (32_749 - rest) % 32_749;
    [check >> 10, check >> 5 & 31, check & 31]
        .iter()
        .fold(body.into(), |code: String, &it| code + &ALPHABET[it..=it])
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn wrapped(code: &str, width: usize, line_break: &str) -> String {
    code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(line_break)
}

/// As people type a code, and as messengers and mail pass it on.
fn ways_to_write(code: &str) -> Vec<String> {
    let wide = |it: char| char::from_u32(u32::from(it) + 0xfee0).unwrap();
    vec![
        code.to_lowercase(),
        code.replace('-', ""),
        code.replace('-', " "),
        code.replace('-', " – "),
        code.replace('-', "\u{2011}"),
        code.replace('-', "-\r\n"),
        code.replace('-', "\u{a0}"),
        code.chars().flat_map(|it| [it, ' ']).collect(),
        code.chars().map(wide).collect(),
        code.replace('0', "o").replace('1', "l"),
        code.replace('0', "O").replace('1', "I"),
        code.replace('A', "А").replace('C', "с").replace('X', "Х"),
        format!("\u{feff}\"{code}\"\r\n"),
        format!("[27/12 18:05] Sjøslag 🚢 10 × 10, ships of 5, 4, 3, 3, 2—{code}. Good luck"),
        format!("kode-{code}"),
        format!("{code}–lykke til"),
        format!("code-{}-good-luck", code.to_lowercase()),
        format!("> {}", code.replacen('-', "-\n> ", 1)),
        format!("https://example.org/chat?text={code}&from=2026-12-30"),
        format!("try 2 of these {} then tell me", code.replace('-', " ")),
        wrapped(code, 7, "\r\n"),
        wrapped(code, 72, "\n"),
        format!("On Monday, Kari wrote:\n> > {}\n\nSent from my phone", wrapped(code, 31, "\n> > ")),
        format!("[31.12.2026, 18:45] 4711 2026 {code} 1234 4567"),
        format!("*{code}* _good luck_"),
        format!("«{code}»"),
        format!("```\n{code}\n```"),
        code.replace('-', "-\u{200b}"),
    ]
}
