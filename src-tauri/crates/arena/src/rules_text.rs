//! Levels and rules as people type them.

use sjoslag_ai::Level;
use sjoslag_rules::{Cell, IslandMap, Preset, Rules, Setup};
use strum::VariantArray;

/// In the order of [`Level::VARIANTS`] and [`Preset::VARIANTS`], in English and in Bokmål.
const LEVELS: [[&str; 2]; 4] =
    [["easy", "lett"], ["medium", "middels"], ["hard", "vanskelig"], ["admiral"; 2]];
const PRESETS: [[&str; 2]; 8] = [
    ["classic", "klassisk"],
    ["russian", "russisk"],
    ["open-sea", "åpent-hav"],
    ["small-boats", "småbåter"],
    ["minefield", "minefelt"],
    ["salvo", "salve"],
    ["quick", "kjapp"],
    ["islands", "øyer"],
];

pub fn read_level(text: &str) -> Result<Level, String> {
    find(&LEVELS, text).map(|at| Level::VARIANTS[at])
}

/// A preset's name, or settings as the bot protocol's `new` takes them.
pub fn read_rules(text: &str) -> Result<Rules, String> {
    if text.contains('=') {
        read_settings(&words(text))
    } else {
        find(&PRESETS, text).map(|at| Preset::VARIANTS[at].rules())
    }
}

fn find(names: &[[&str; 2]], text: &str) -> Result<usize, String> {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    names.iter().position(|name| name.iter().any(|name| letters(name) == letters(text))).ok_or_else(|| {
        format!("expected one of {}", names.iter().map(|name| name[0]).collect::<Vec<_>>().join(", "))
    })
}

/// Splits a line into lower-case words, keeping `fleet = 5, 4`, `islands = C3, D3`, `A1 - A5` and `E 7` whole.
pub(crate) fn words(line: &str) -> Vec<String> {
    const JOINERS: [char; 4] = ['=', ',', '-', '–'];
    let mut words: Vec<String> = Vec::new();
    for piece in line.trim_start_matches('\u{feff}').to_lowercase().split_whitespace() {
        let continues = |word: &str| {
            let lone_letter = word.rsplit(JOINERS).next().is_some_and(|tail| tail.len() == 1 && tail >= "a");
            let is_number = piece.starts_with(|first: char| first.is_ascii_digit());
            let is_island = word.starts_with("islands=") && !piece.contains('=');
            word.ends_with(JOINERS) && (is_number || is_island || !word.ends_with(','))
                || piece.starts_with(JOINERS)
                || lone_letter && is_number
        };
        match words.last_mut() {
            Some(word) if continues(word) => word.push_str(piece),
            _ => words.push(piece.to_owned()),
        }
    }
    words
}

pub(crate) fn read_settings(settings: &[String]) -> Result<Rules, String> {
    let (mut setup, mut map, mut seen) = (Setup::default(), None, Vec::new());
    for setting in settings {
        let (key, value) =
            setting.split_once('=').ok_or_else(|| format!("{} is not key=value", quoted(setting)))?;
        let value = value.trim_end_matches(',');
        let number = |text: &str| {
            text.parse::<u32>().map_err(|_| format!("{key}: {} is not a number in range", quoted(text)))
        };
        match key {
            _ if seen.contains(&key) => return Err(format!("{key} is given twice")),
            "size" => setup.size = number(value)?,
            "fleet" => setup.fleet = value.split(',').map(number).collect::<Result<_, _>>()?,
            "mines" => setup.mines = number(value)?,
            "islands" if value == "none" => {}
            "islands" => match IslandMap::VARIANTS.iter().find(|&map| <&str>::from(map) == value) {
                Some(&named) => map = Some(named),
                None => setup.islands = value.split(',').map(read_island).collect::<Result<_, _>>()?,
            },
            "touching" if value == "yes" || value == "no" => setup.no_touching = value == "no",
            "touching" => return Err("touching must be yes or no".into()),
            _ => {
                return Err(format!(
                    "unknown key {}; the keys are size, fleet, touching, mines and islands",
                    quoted(key)
                ));
            }
        }
        seen.push(key);
    }
    setup.islands.extend(IslandMap::islands_of(map, setup.size));
    Rules::new(setup).map_err(|error| format!("unplayable rules: {error}"))
}

fn read_island(text: &str) -> Result<Cell, String> {
    let maps: Vec<&str> = IslandMap::VARIANTS.iter().map(Into::into).collect();
    text.parse().map_err(|_| format!("islands: {} is no cell, and none of {}", quoted(text), maps.join(", ")))
}

/// Short, and with no control characters, so that it is safe to echo on one line.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(24).collect::<String>())
}
