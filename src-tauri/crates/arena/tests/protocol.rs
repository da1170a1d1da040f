use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sjoslag_ai::Level;
use sjoslag_arena::bot::serve;
use sjoslag_rules::{Cell, Fleet, Layout, Preset};
use strum::VariantArray;

fn talk(level: Level, input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    serve(level, 1, input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_short_game() {
    let replies = talk(
        Level::Hard,
        "new size=5 fleet=3\nhit A1\nmiss A2\nshoot 2\nhit B1\nshoot\nincoming C3\nsunk C1 A1-C1\nreveal A1-C1\nforget\nquit\nshoot\n",
    );
    assert!(["B1 C1", "C1 B1"].contains(&replies[3].as_str()), "{replies:?}");
    assert_eq!(
        [&replies[..3], &replies[4..]].concat(),
        ["ok", "ok", "ok", "ok", "C1", "ok", "ok", "ok", "ok"]
    );
}

#[test]
fn every_level_places_ships_and_mines_legally() {
    for &level in Level::VARIANTS {
        let replies = talk(level, "new mines=3\nplace");
        let (ships, mines) = replies[1].strip_prefix("ships ").unwrap().split_once(" mines ").unwrap();
        let layout = Layout {
            ships: ships.split(' ').map(|ship| ship.parse().unwrap()).collect(),
            mines: mines.split(' ').map(|mine| mine.parse::<Cell>().unwrap()).collect(),
        };
        assert!(Fleet::new(&Preset::Minefield.rules(), layout).is_ok());
    }
}

#[test]
fn odds_say_whether_they_are_exact() {
    let replies = talk(Level::Easy, "new\nodds\nnew size=20 fleet=5,5,4,4,3,3,2,2\nhit A1\nmine B1\nodds");
    assert!(replies[1].starts_with("odds exact 15046987768 0.079999 "));
    assert_eq!(replies[1].split(' ').count(), 103);
    assert!(replies[5].starts_with("odds estimate - 1.000000 0.000000 "));
}

#[test]
fn untidy_lines_mean_the_same_as_tidy_ones() {
    let tidy = "new size=6 fleet=3,2 touching=no\nhit A1\nsunk B1 A1-B1\nodds\nshoot 2\n";
    let untidy = "\u{feff}  NEW  Size = 6 fleet=2, 3\tTouching=NO\r\n\r\n   \nHit a 1\r\nsunk b1 B1 - a1\r\nODDS\r\nShoot  2";
    assert_eq!(talk(Level::Admiral, untidy), talk(Level::Admiral, tidy));
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let (before, after) = ("new size=6 fleet=3,2\nhit A1\n", "odds\nshoot 3\nplace\n");
    let undisturbed = talk(Level::Hard, [before, after].concat());
    for (line, cause) in [
        ("fire", "unknown word"),
        ("miss G1", "off the board"),
        ("miss A1", "already shot"),
        ("hit", "takes one cell"),
        ("sunk C1 A1-C1", "not made of"),
        ("sunk F6 F6", "no ship as long"),
        ("new size=4", "unplayable"),
        ("new size=5 fleet=1,1,1,1,1,1,1,1,1,1 touching=no", "unplayable"),
        ("new colour=red", "unknown key"),
        ("shoot 0", "a salvo has"),
        ("reveal A1-A2", "not those"),
        (&format!("miss B2{}", " ".repeat(5000)), "longer than 4096"),
    ] {
        let mut replies = talk(Level::Hard, [before, line, "\n", after].concat());
        let error = replies.remove(2);
        assert!(error.starts_with("error ") && error.contains(cause), "{line}: {error}");
        assert_eq!(replies, undisturbed);
    }
    assert!(talk(Level::Hard, "shoot")[0].starts_with("error no game"));
    let all_missed: String =
        (1..=5).flat_map(|row| "ABCDE".chars().map(move |column| format!("miss {column}{row}\n"))).collect();
    assert_eq!(
        talk(Level::Admiral, format!("new size=5 fleet=2\n{all_missed}shoot"))[26],
        "error no cell is left"
    );
}

#[test]
fn admiral_learns_from_reveal_until_it_is_told_to_forget() {
    let lessons = "new\nreveal A1-E1 J3-J6 A10-C10 A5-A7 I10-J10\n".repeat(4);
    let hits = |more: &str| {
        let salvo = talk(Level::Admiral, format!("{lessons}{more}new\nshoot 3")).pop().unwrap();
        let ships = ["A1-E1", "J3-J6", "A10-C10", "A5-A7", "I10-J10"].map(|ship| ship.parse().unwrap());
        let fleet = Layout { ships: ships.into(), mines: Vec::new() };
        salvo.split(' ').filter(|shot| fleet.hulls().contains(shot.parse().unwrap())).count()
    };
    assert_eq!(hits(""), 3);
    assert!(hits("forget\n") < 3);
}

fn any_line() -> impl Strategy<Value = Vec<u8>> {
    let plausible = prop_oneof![
        1 => "new size=([4-9]|1[0-2]) fleet=[1-5](,[1-5]){0,7} touching=(yes|no) mines=[0-3]",
        8 => "(miss|hit|hit|mine|incoming) [A-F][1-6]",
        2 => "sunk ([A-C][1-3]) [A-C][1-3](-[A-C][1-3])?",
        4 => "shoot( [0-9]{1,2})?|odds|place|forget|reveal( [A-E][1-5]-[A-E][1-5]){0,3}",
        1 => "(new|hit|sunk|shoot|reveal) \\PC{0,30}",
    ];
    prop_oneof![9 => plausible.prop_map(String::into_bytes), 1 => any::<Vec<u8>>().prop_map(|noise| [b"?", &noise[..]].concat())]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Most of these positions have no layout that explains them.
    #[test]
    fn any_line_gets_one_reply(level in 0..4usize, mut lines in prop::collection::vec(any_line(), 0..60)) {
        lines.insert(0, b"new size=6 fleet=3,2,1".to_vec());
        lines.iter_mut().for_each(|line| line.retain(|&byte| byte != b'\n'));
        prop_assert_eq!(talk(Level::VARIANTS[level], lines.join(&b'\n')).len(), lines.len());
    }
}

/// The positions have ten ships, and were counted by a separate program.
#[test]
fn odds_agree_with_known_counts() {
    #[derive(serde::Deserialize)]
    struct Position {
        lines: Vec<String>,
        layouts: String,
        chances: Vec<Option<f64>>,
    }
    let mut counted = 0;
    for line in include_str!("odds-positions.jsonl").lines() {
        let Position { lines, layouts, chances } = serde_json::from_str(line).unwrap();
        let reply = talk(Level::Easy, format!("{}\nodds", lines.join("\n"))).pop().unwrap();
        let words: Vec<&str> = reply.split(' ').collect();
        let is_exact = words[1] == "exact";
        assert!(!is_exact || words[2] == layouts, "{lines:?}");
        assert_eq!(words.len(), 3 + chances.len());
        for (given, known) in words[3..].iter().zip(chances) {
            let error = known.map_or(0.0, |known| (given.parse::<f64>().unwrap() - known).abs());
            assert!(error < if is_exact { 0.0001 } else { 0.015 }, "{error} in {lines:?}");
        }
        counted += usize::from(is_exact);
    }
    assert!(counted >= 30, "{counted}");
}

#[test]
fn islands_are_a_map_or_any_cells() {
    let after = "\nodds\nplace\nmiss B2\nincoming D4\nshoot 30\n";
    let replies = talk(Level::Admiral, format!("new size=5 fleet=5 islands=B2,D4,D5{after}"));
    assert!(replies[1].starts_with("odds exact 5 0.400000 0.200000 "), "{}", replies[1]);
    assert_eq!(replies[3..5], ["error B2 is an island", "error D4 is an island"]);
    assert_eq!(replies[5].split(' ').count(), 22);
    for same in ["islands=Isles size=5 fleet=5", "islands = d 5, B2, d4, size=5 fleet=5"] {
        assert_eq!(talk(Level::Admiral, format!("new {same}{after}")), replies);
    }
    let refusals = talk(Level::Hard, "new islands=atoll\nnew size=5 fleet=2 islands=F1");
    assert!(refusals[0].ends_with("is no cell, and none of isles, sounds, lagoon, fjord"));
    assert!(refusals[1].ends_with("an island is off the board"));
}
