//! The bot protocol: one line in, one line out. See `docs/arena.md`.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::str::FromStr;

use rand::Rng;
use sjoslag_ai::{Computer, Encounter, Level, Memory, Odds};
use sjoslag_rules::{Answer, Cell, Chart, ChartError, Dice, Layout, MAX_SHIPS, Ship, dice};

use crate::rules_text::{quoted, read_settings, words};

const MAX_LINE_BYTES: usize = 4096;
const NO_GAME: &str = "no game; send new first";

/// Answers each line of `input` until `quit` or its end.
pub fn serve(level: Level, seed: u64, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut bot = Bot { level, seeds: dice(seed, 0), memory: Memory::default(), round: None };
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let text = line.strip_suffix(b"\n").unwrap_or(&line);
        let reply = if text.strip_suffix(b"\r").unwrap_or(text).len() > MAX_LINE_BYTES {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"))
        } else {
            match words(&String::from_utf8_lossy(text)).split_first() {
                None => continue,
                Some((word, [])) if word == "quit" => return Ok(()),
                Some((word, rest)) => bot.reply(word, rest),
            }
        };
        writeln!(output, "{}", reply.unwrap_or_else(|reason| format!("error {reason}")))?;
        output.flush()?;
    }
}

struct Bot {
    level: Level,
    seeds: Dice,
    memory: Memory,
    round: Option<Round>,
}

/// The game in progress. The opponent's fleet is never here.
struct Round {
    computer: Computer,
    chart: Chart,
    incoming: Vec<Cell>,
    is_forgotten: bool,
}

impl Bot {
    fn reply(&mut self, word: &str, rest: &[String]) -> Result<String, String> {
        match (word, rest) {
            ("place", []) => return Ok(self.round()?.place()),
            ("shoot", []) => return self.round()?.shoot("1"),
            ("shoot", [count]) => return self.round()?.shoot(count),
            ("odds", []) => return self.round()?.odds(),
            ("new", settings) => {
                let rules = read_settings(settings)?;
                self.end_round(&[]);
                let computer = Computer::new(self.level, &rules, &self.memory, self.seeds.next_u64());
                self.round = Some(Round {
                    computer,
                    chart: Chart::new(&rules),
                    incoming: Vec::new(),
                    is_forgotten: false,
                });
            }
            ("miss", [cell]) => self.round()?.mark(cell, Answer::Miss)?,
            ("hit", [cell]) => self.round()?.mark(cell, Answer::Hit)?,
            ("mine", [cell]) => self.round()?.mark(cell, Answer::Mine)?,
            ("sunk", [cell, wreck]) => self.round()?.mark(cell, Answer::Sunk(read(wreck)?))?,
            ("incoming", [cell]) => {
                self.round()?.note_incoming(read(cell)?).map_err(|error| error.to_string())?
            }
            ("reveal", ships) => {
                let fleet = self.round()?.read_fleet(ships)?;
                self.end_round(&fleet);
            }
            ("forget", []) => {
                self.memory = Memory::default();
                self.round.iter_mut().for_each(|round| round.is_forgotten = true);
            }
            ("miss" | "hit" | "mine" | "incoming", _) => {
                return Err(format!("{word} takes one cell, as in {word} E7"));
            }
            ("sunk", _) => return Err("sunk takes a cell and a ship, as in sunk E7 E7-E9".into()),
            ("shoot", _) => return Err("shoot takes one number at most".into()),
            ("place" | "odds" | "forget" | "quit", _) => {
                return Err(format!("{word} takes nothing after it"));
            }
            _ => return Err(format!("unknown word {}", quoted(word))),
        }
        Ok("ok".into())
    }

    fn round(&mut self) -> Result<&mut Round, &'static str> {
        self.round.as_mut().ok_or(NO_GAME)
    }

    fn end_round(&mut self, fleet: &[Ship]) {
        if let Some(round) = self.round.take().filter(|round| !round.is_forgotten)
            && (!fleet.is_empty() || !round.incoming.is_empty())
        {
            self.memory.remember(Encounter::new(&round.chart, fleet, round.incoming));
        }
    }
}

impl Round {
    fn place(&self) -> String {
        let fleet = self.computer.hide();
        match fleet.layout() {
            Layout { ships, mines } if mines.is_empty() => format!("ships {}", spaced(ships)),
            Layout { ships, mines } => format!("ships {} mines {}", spaced(ships), spaced(mines)),
        }
    }

    fn shoot(&self, count: &str) -> Result<String, String> {
        let count = count.parse::<u8>().ok().filter(|count| (1..=MAX_SHIPS).contains(count));
        let count = count.ok_or_else(|| format!("a salvo has 1 to {MAX_SHIPS} shots"))?;
        let volley = self.computer.aim(&self.chart, count.into());
        if volley.is_empty() { Err("no cell is left".into()) } else { Ok(spaced(&volley)) }
    }

    fn odds(&self) -> Result<String, String> {
        let Odds { chances, layouts } =
            Odds::from_chart(&self.chart).map_err(|_| "no layout agrees with the answers")?;
        let kind = layouts.map_or("estimate -".into(), |layouts| format!("exact {layouts}"));
        let chances: Vec<_> =
            self.chart.rules().board().iter().map(|cell| format!("{:.6}", chances[cell])).collect();
        Ok(format!("odds {kind} {}", spaced(&chances)))
    }

    fn mark(&mut self, cell: &str, answer: Answer) -> Result<(), String> {
        self.chart.mark(read(cell)?, answer).map_err(|error| error.to_string())
    }

    fn note_incoming(&mut self, cell: Cell) -> Result<(), ChartError> {
        self.chart.check_water(cell)?;
        if self.incoming.contains(&cell) {
            return Err(ChartError::AlreadyShot(cell));
        }
        self.incoming.push(cell);
        Ok(())
    }

    /// Also takes a whole reply to `place`, so that a referee can pass one on.
    fn read_fleet(&self, words: &[String]) -> Result<Vec<Ship>, String> {
        let words = words.iter().skip_while(|word| *word == "ships").take_while(|word| *word != "mines");
        let ships = words.map(|word| read(word.trim_end_matches(','))).collect::<Result<Vec<Ship>, _>>()?;
        let layout = Layout { ships, mines: Vec::new() };
        layout.check_ships(self.chart.rules()).map_err(|error| error.to_string())?;
        Ok(layout.ships)
    }
}

fn read<T: FromStr<Err: Display>>(word: &str) -> Result<T, String> {
    word.parse().map_err(|error: T::Err| error.to_string())
}

fn spaced(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
