use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_arena::hider::Hider;
use sjoslag_arena::rules_text::read_level;
use sjoslag_arena::series::{Schedule, Series};
use sjoslag_arena::{bench, bot, calibration, duel, head_start, speed, voyage};

/// Measures the computer players of Sjøslag.
#[derive(Parser)]
#[command(version)]
struct Arena {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Count the shots that a level needs to sink a fleet
    Bench {
        /// easy, medium, hard or admiral
        #[arg(long, default_value = "hard", value_parser = read_level)]
        level: Level,
        /// Who places the fleets
        #[arg(long, default_value = "uniform", ignore_case = true)]
        hider: Hider,
        #[command(flatten)]
        series: Series,
    },
    /// Let two levels play each other, both placing and learning; they take turns to start
    Duel(Pairing),
    /// As a duel, but level A takes the head start that the app offers after three losses running
    HeadStart(Pairing),
    /// The same for every preset, as a table
    HeadStarts {
        #[arg(default_value = "medium", value_parser = read_level)]
        a: Level,
        #[arg(default_value = "hard", value_parser = read_level)]
        b: Level,
        #[command(flatten)]
        schedule: Schedule,
    },
    /// Play every battle of the voyage as a random player, a child and a careful player
    Voyage(Schedule),
    /// Check the coach: do cells given p % hold a ship p % of the time?
    Calibrate(Series),
    /// Time the exact odds, the checks of rules and answers, "Random" and the making of puzzles
    Speed,
    /// Speak the bot protocol on standard input and output
    Bot {
        /// easy, medium, hard or admiral
        #[arg(long, default_value = "hard", value_parser = read_level)]
        level: Level,
        /// Makes the bot repeat itself; random if left out
        #[arg(long)]
        seed: Option<u64>,
    },
}

#[derive(Args)]
struct Pairing {
    #[arg(value_parser = read_level)]
    a: Level,
    #[arg(value_parser = read_level)]
    b: Level,
    #[command(flatten)]
    series: Series,
}

fn main() -> ExitCode {
    let Arena { command, json } = Arena::parse();
    let result = match command {
        Command::Bench { level, hider, series } => print(&bench::run(level, hider, &series), json),
        Command::Duel(Pairing { a, b, series }) => print(&duel::run([a, b], &series), json),
        Command::HeadStart(Pairing { a, b, series }) => print(&head_start::run([a, b], &series), json),
        Command::HeadStarts { a, b, schedule } => print(&head_start::table([a, b], schedule), json),
        Command::Voyage(schedule) => print(&voyage::run(schedule), json),
        Command::Calibrate(series) => print(&calibration::run(&series), json),
        Command::Speed => print(&speed::run(), json),
        Command::Bot { level, seed } => {
            bot::serve(level, seed.unwrap_or_else(rand::random), io::stdin().lock(), io::stdout().lock())
        }
    };
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("sjoslag-arena: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print(report: &(impl Display + Serialize), json: bool) -> io::Result<()> {
    let text = if json { serde_json::to_string_pretty(report)? } else { report.to_string() };
    writeln!(io::stdout(), "{}", text.trim_end())
}
