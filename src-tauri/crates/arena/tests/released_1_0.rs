//! A program written against release 1.0. It must build and pass in every later one: never edit it.

use std::fmt::Display;
use std::process::Command;

use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_arena::hider::Hider;
use sjoslag_arena::rules_text::{read_level, read_rules};
use sjoslag_arena::series::Series;
use sjoslag_arena::{bench, bot, calibration, duel, speed};
use sjoslag_rules::{Fleet, dice};

fn assert_is_printable(report: impl Display + Serialize) {
    assert!(!report.to_string().is_empty() && serde_json::to_value(&report).unwrap().is_object());
}

#[test]
fn the_library() {
    let (level, rules) = (read_level("hard").unwrap(), read_rules("quick").unwrap());
    let series = Series { rules: rules.clone(), games: 2, seed: 1, match_length: 2 };
    use Hider::*;
    for hider in [
        Uniform, People, Admiral, Rim, Centre, Side, Corners, Diagonal, Direction, Lanes, Apart, Huddle,
        Repeat, Favourites, Mirror, Pet, Dodge,
    ] {
        assert_is_printable(bench::run(level, hider, &series) as bench::Report);
    }
    assert_is_printable(duel::run([level, Level::Easy], &series) as duel::Report);
    assert_is_printable(calibration::run(&series) as calibration::Report);
    // It times itself for some seconds, so it is only named.
    let _: fn() -> speed::Report = speed::run;

    let fleet = Fleet::random(&rules, &mut dice(1, 0));
    let chart = bench::sink(&rules, &fleet, |chart, shots| chart.targets().iter().take(shots).collect());
    assert_eq!(chart.wrecks().len(), 3);
}

#[test]
fn the_bot_protocol() {
    let conversation = [
        ("new size=5 fleet=2,1 touching=yes mines=1", "ok"),
        ("place", "ships "),
        ("shoot", ""),
        ("shoot 3", ""),
        ("miss E5", "ok"),
        ("mine E4", "ok"),
        ("sunk C3 C3", "ok"),
        ("hit A1", "ok"),
        ("odds", "odds exact 2 1.000000 0.500000 0.000000 "),
        ("incoming B4", "ok"),
        ("reveal A1-B1 C3", "ok"),
        ("forget", "ok"),
    ];
    let input = conversation.map(|(line, _)| format!("{line}\n")).concat() + "dance\nquit\nshoot\n";
    let mut output = Vec::new();
    bot::serve(Level::Hard, 1, input.as_bytes(), &mut output).unwrap();
    let replies: Vec<&str> = str::from_utf8(&output).unwrap().lines().collect();
    for ((line, start), reply) in conversation.iter().zip(&replies) {
        assert!(reply.starts_with(start) && !reply.starts_with("error"), "{line}: {reply}");
    }
    assert!(replies.len() == conversation.len() + 1 && replies[conversation.len()].starts_with("error "));
}

#[test]
fn the_commands_and_their_flags() {
    for arguments in [
        "bench --level easy --hider rim --rules quick --games 2 --seed 1 --match 1 --json",
        "duel easy medium --rules quick --games 2 --seed 1 --match 1 --json",
        "calibrate --rules quick --games 1 --seed 1 --match 1 --json",
        "bot --level admiral --seed 1",
        "speed --help",
        "--version",
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_sjoslag-arena")).args(arguments.split(' ')).output();
        assert!(output.unwrap().status.success(), "{arguments}");
    }
}
