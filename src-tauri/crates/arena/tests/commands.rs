//! The binary's commands, on short seeded runs. The figures in `docs/computer.md` come from long ones.

use std::process::{Command, Output};

use serde_json::Value;
use sjoslag_ai::Level;

fn run(arguments: &str, threads: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sjoslag-arena"))
        .args(arguments.split(' '))
        .env("RAYON_NUM_THREADS", threads)
        .output()
        .unwrap()
}

fn report(arguments: &str) -> Value {
    serde_json::from_slice(&run(&format!("{arguments} --json"), "0").stdout).unwrap()
}

fn figure(arguments: &str, pointer: &str) -> f64 {
    report(arguments).pointer(pointer).and_then(Value::as_f64).unwrap()
}

#[test]
fn the_levels_are_near_their_means_and_admiral_learns_on_both_sides_of_the_board() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let mean = figure(&format!("bench --level {level:?} --games 1000"), "/mean");
        assert!((mean - level.classic_mean()).abs() < 1.0, "{level:?}: {mean}");
    }
    let mean = |options: &str| figure(&format!("bench {options} --match 12"), "/from_seventh_game/mean");
    assert!(mean("--level admiral --hider repeat --games 24") < Level::Hard.classic_mean() - 10.0);
    assert!(mean("--level hard --hider admiral --games 120") > Level::Hard.classic_mean() + 3.0);
}

#[test]
#[ignore = "a wide sweep"]
fn the_levels_have_the_means_that_help_shows() {
    for (level, target, margin) in
        [(Level::Easy, 95.4, 0.4), (Level::Medium, 62.0, 1.0), (Level::Hard, 45.0, 0.6)]
    {
        let mean = figure(&format!("bench --level {level:?} --games 20000"), "/mean");
        assert!(
            (mean - target).abs() <= margin && (mean - level.classic_mean()).abs() <= 0.05,
            "{level:?}: {mean}"
        );
    }
    assert!(figure("bench --rules touching=no --games 5000", "/mean") <= 39.5);
    assert!(figure("bench --rules russian --games 5000", "/mean") <= 58.2);
}

/// A short run is only good to about 0.4 shots, so this catches a blunder. `ai/tests/levels.rs` is finer.
#[test]
#[ignore = "a wide sweep"]
fn admiral_keeps_its_strength() {
    let mean = |options: &str| figure(&format!("bench --level admiral {options}"), "/from_seventh_game/mean");
    let classic = mean("--games 400");
    assert!(classic <= Level::Admiral.classic_mean() + 0.8, "{classic}");
    for (options, most) in [
        ("--rules russian --games 200", 56.5),
        ("--hider apart --games 120 --match 20", 41.0),
        ("--hider direction --games 120 --match 20", 43.0),
    ] {
        let mean = mean(options);
        assert!(mean <= most, "{options}: {mean}");
    }
}

#[test]
#[ignore = "a wide sweep"]
fn admiral_learns_where_an_opponent_hides_and_where_it_looks() {
    for hider in ["rim", "side", "repeat", "pet"] {
        let [hard, admiral] = ["hard", "admiral"].map(|level| {
            figure(
                &format!("bench --level {level} --hider {hider} --games 60 --match 15"),
                "/from_seventh_game/mean",
            )
        });
        assert!(admiral < hard - 4.0, "{hider}: {admiral} against {hard}");
    }
    assert!(figure("bench --hider admiral --games 1000 --match 1", "/mean") >= 46.0);
    assert!(figure("bench --hider admiral --games 1000 --match 20", "/from_seventh_game/mean") >= 50.0);
    assert!(figure("duel admiral hard --games 200", "/win_rates/0") > 0.6);
}

#[test]
fn the_head_start_that_is_offered_evens_out_the_games_unless_the_most_turns_are_too_few() {
    for rules in ["classic", "russian", "small-boats", "minefield", "salvo", "quick"] {
        let after =
            figure(&format!("head-start medium hard --rules {rules} --games 3000 --match 30"), "/after/mean");
        assert!((0.42..=0.58).contains(&after), "{rules}: {after}");
    }
    let table = report("head-starts --games 100 --match 20");
    let open_sea = table.as_array().unwrap().iter().find(|row| row["preset"] == "openSea").unwrap();
    assert!(open_sea["offered"]["mean"] == 20.0 && open_sea["with_most_turns"]["mean"].as_f64() < Some(0.42));
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_cores() {
    let histogram = |seed: u32, threads| {
        let output =
            run(&format!("bench --hider admiral --rules quick --games 600 --seed {seed} --json"), threads);
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["histogram"].take()
    };
    assert_eq!(histogram(1, "1"), histogram(1, "3"));
    assert_ne!(histogram(1, "3"), histogram(2, "3"));
}

#[test]
fn the_coach_ranks_the_levels_and_finds_no_luck_in_the_long_run() {
    let report = report("calibrate --rules quick --games 900");
    let at = |pointer: &str| report.pointer(pointer).and_then(Value::as_f64).unwrap();
    assert!(at("/luck/mean").abs() < 3.0 * at("/luck/standard_error"));
    assert!(at("/skill/0/1/mean") < at("/skill/1/1/mean") && at("/skill/1/1/mean") < at("/skill/2/1/mean"));
}

#[test]
fn presets_go_by_any_spelling_and_a_wrong_name_lists_them() {
    for name in ["open-sea", "OpenSea", "open_sea", "Åpent-hav"] {
        assert_eq!(report(&format!("bench --games 1 --rules {name}"))["rules"]["size"], 20);
    }
    let refused = run("bench --rules chess", "0");
    assert!(
        !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("classic, russian")
    );
    let text = String::from_utf8(run("bench --games 10", "0").stdout).unwrap();
    assert!(["mean", "±", "median", "99th percentile", "█"].iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn every_command_takes_its_documented_flags() {
    for arguments in [
        "bench --level easy --hider rim --rules quick --games 2 --seed 1 --match 1 --json",
        "duel easy medium --rules quick --games 2 --seed 1 --match 1 --json",
        "head-start easy medium --rules quick --games 2 --seed 1 --match 1 --json",
        "calibrate --rules quick --games 1 --seed 1 --match 1 --json",
        "bot --level admiral --seed 1",
        "speed --help",
        "--version",
    ] {
        assert!(run(arguments, "0").status.success(), "{arguments}");
    }
    let hiders = "uniform people admiral rim centre side corners diagonal direction lanes apart huddle repeat \
        favourites mirror pet dodge";
    for hider in hiders.split(' ') {
        assert_eq!(report(&format!("bench --rules quick --games 2 --hider {hider}"))["games"], 2, "{hider}");
    }
}

fn assert_the_voyage_rewards_play(games: u32) {
    for row in report(&format!("voyage --games {games}")).as_array().unwrap() {
        let figure = |pointer: &str| row.pointer(pointer).and_then(Value::as_f64).unwrap_or(f64::MAX);
        assert!(figure("/random/three_stars") <= 0.05, "{row}");
        assert!((0.6..=1.0).contains(&figure("/careful/three_stars")), "{row}");
        assert!(figure("/number") > 6.0 || figure("/child/median_turns") <= 20.0, "{row}");
    }
}

#[test]
fn three_stars_come_by_care_and_not_by_chance() {
    assert_the_voyage_rewards_play(40);
}

#[test]
#[ignore = "a wide sweep"]
fn three_stars_come_by_care_in_many_more_tries() {
    assert_the_voyage_rewards_play(400);
}
