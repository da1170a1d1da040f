//! Many games, in matches that are played side by side on all cores.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::{AtomicU32, Ordering};

use rand::Rng;
use rayon::prelude::*;
use sjoslag_rules::{Dice, Rules, dice};

use crate::rules_text::read_rules;

const MAX_GAMES: i64 = 10_000_000;

#[derive(Clone, clap::Args)]
pub struct Series {
    /// classic, russian, open-sea, small-boats, minefield, salvo, quick or islands; or settings such as "size=8 touching=no"
    #[arg(long, default_value = "classic", value_parser = read_rules)]
    pub rules: Rules,
    #[command(flatten)]
    pub schedule: Schedule,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Schedule {
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    pub games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Admiral forgets, and a hider takes up new habits, every N games
    #[arg(long = "match", value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    pub match_length: u32,
}

/// One game of a series.
pub(crate) struct Fixture {
    pub number: u32,
    /// 0 for the first game of a match.
    pub in_match: u32,
    /// For the hider alone, so that every level meets the same fleets.
    pub dice: Dice,
    pub seeds: [u64; 2],
}

impl Schedule {
    /// Plays each match with a fresh `player`, which adds each game to the match's tally.
    pub(crate) fn play<Tally, Player>(&self, player: impl Fn() -> Player + Sync) -> Tally
    where
        Tally: Default + Send + std::ops::AddAssign,
        Player: FnMut(Fixture, &mut Tally),
    {
        let (played, shows_progress) = (AtomicU32::new(0), stderr().is_terminal());
        let matches: Vec<Tally> = (0..self.games.div_ceil(self.match_length))
            .into_par_iter()
            // Fixed chunks keep the sums in one order, and so the same, whatever the number of cores.
            .fold_chunks(
                (100 / self.match_length as usize)
                    .max(self.games as usize / self.match_length as usize / 1000)
                    .max(1),
                Tally::default,
                |mut tally, nth| {
                    let mut play = player();
                    for (number, in_match) in (nth * self.match_length..self.games).zip(0..self.match_length)
                    {
                        let mut dice = dice(self.seed, number.into());
                        let seeds = [dice.next_u64(), dice.next_u64()];
                        play(Fixture { number, in_match, dice, seeds }, &mut tally);
                        let played = played.fetch_add(1, Ordering::Relaxed) + 1;
                        if shows_progress && played % self.games.div_ceil(200) == 0 {
                            eprint!("\r{played} of {} games", self.games);
                        }
                    }
                    tally
                },
            )
            .collect();
        if shows_progress {
            eprint!("\r\x1b[K");
        }
        let mut total = Tally::default();
        matches.into_iter().for_each(|tally| total += tally);
        total
    }
}
