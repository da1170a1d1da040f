//! Every device and every release must agree with these vectors. Never edit them.

use sjoslag_hunt::{Body, HiddenFleet, Letter, Shots};
use sjoslag_rules::{IslandMap, Preset};

/// The board, the touching rule and the ships.
fn described(hidden: &HiddenFleet) -> String {
    let touching = if hidden.rules().no_touching() { "apart" } else { "touching" };
    let ships: Vec<String> = hidden.fleet().ships().iter().map(ToString::to_string).collect();
    format!("{} {touching} {}", hidden.rules().size(), ships.join(" "))
}

#[test]
fn each_day_has_its_par_and_its_fleet() {
    let lines = include_str!("frozen/days.txt").lines();
    assert!(lines.clone().count() >= 20);
    for line in lines {
        let (day, _) = line.split_once(' ').unwrap();
        let hidden = HiddenFleet::for_day(day.parse().unwrap());
        assert_eq!(format!("{day} {} {}", hidden.par(), described(&hidden)), line);
    }
}

#[test]
fn each_code_has_its_fleet() {
    let lines = include_str!("frozen/codes.txt").lines();
    assert!(lines.clone().count() >= 10);
    for line in lines {
        let hidden = HiddenFleet::from_code(line.split_once(' ').unwrap().0).unwrap();
        assert_eq!(format!("{} {}", hidden.code(), described(&hidden)), line);
    }
}

#[test]
fn a_code_with_islands_has_its_map_and_its_fleet() {
    let code = "3FS0-1K25-EM4A-XV5F";
    let hidden = HiddenFleet::from_code(code).unwrap();
    assert_eq!(
        (&*hidden.code(), IslandMap::matching(hidden.rules().setup())),
        (code, Some(IslandMap::Isles))
    );
    assert_eq!(described(&hidden), "10 touching A5-E5 A6-D6 H1-J1 D3-F3 J8-J9");
}

/// The ids, the rules, and then the parts of the body.
fn told(Letter { invitation, sender, setup, body }: Letter) -> String {
    let shots = |Shots { cells, gave_up }| format!("{cells:?}{}", if gave_up { " gave up" } else { "" });
    let body = match body {
        Body::Invitation { answerer, name, ships } => {
            format!("invitation to {answerer:?} {name:?} {ships:?}")
        }
        Body::Answer { name, ships, shots: fired } => {
            format!(
                "answer {name:?} {ships:?} sealed {} {}",
                Letter::seal(&ships, &fired.cells),
                shots(fired)
            )
        }
        Body::Result { answerer, seal, shots: fired, rematch } => {
            let rematch = rematch.map(|it| (it.invitation, it.ships));
            format!("result to {answerer} sealed {seal} {} then {rematch:?}", shots(fired))
        }
    };
    let starter = if Letter::inviter_starts(invitation) { "inviter" } else { "answerer" };
    format!("{invitation} {starter} starts, from {sender} {:?} {body}", Preset::matching(&setup).unwrap())
}

#[test]
fn each_letter_says_what_it_said_and_each_player_keeps_their_id() {
    let lines = include_str!("frozen-letters/letters.txt").lines();
    assert!(lines.clone().count() >= 10);
    for line in lines {
        let letter: Letter = line.split_once(' ').unwrap().0.parse().unwrap();
        assert_eq!(format!("{letter} {}", told(letter.clone())), line);
    }
    assert_eq!(Letter::id_from(1_267_447_974_245_807), 5_440_965);
}
