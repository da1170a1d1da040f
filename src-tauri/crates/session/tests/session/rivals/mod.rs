//! Games with somebody who is elsewhere.

mod duels;
mod letters;
mod many_duels;
mod own_boards;

use crate::support::*;

type Shot = (Cell, Mark, Option<Ship>);

/// The shots at the waters of `own` and at the others, whether `own` won, and whether by giving up.
fn story(game: &Finished, own: Side) -> ([Vec<Shot>; 2], bool, bool) {
    let shots = |owner| game.waters[owner].shots.iter().map(|it| (it.cell, it.mark, it.wreck)).collect();
    ([shots(own), shots(own.other())], game.winner == own, game.gave_up)
}

#[track_caller]
fn assert_agree(one: &Device, other: &Device) {
    assert_eq!(story(one.finished(), Side::First), story(other.finished(), Side::Second));
    assert_eq!(one.score(), (other.score().1, other.score().0));
}

/// Kari, who invites under these `rules`, and Ola.
fn friends(rules: Setup) -> (Device, Device) {
    let mut kari = phone("Kari", 1);
    kari.choose_options(against(Level::Easy, rules));
    (kari, phone("Ola", 2))
}

fn small() -> Setup {
    Setup { fleet: vec![3, 2], ..tiny() }
}

fn stages(games: &[GameSummary]) -> Vec<Stage> {
    games.iter().map(|game| game.stage).collect()
}
