use sjoslag_ai::Level;
use strum::VariantArray;

use crate::career::{CountedGames, History, Score, Scoreboard};
use crate::options::Options;
use crate::play::{BySide, GameEntry, Mode, PlayerId, Seat, Seats};
use crate::players::Roster;
use crate::refusal::Refusal;

/// The little that the menu needs: the options, the players and the scoreboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub options: Options,
    pub roster: Roster,
    pub scoreboard: Scoreboard,
    /// Players who are removed here, and not yet from every other file.
    pub removed: Vec<PlayerId>,
    pub counted: CountedGames,
    /// How many times they have been saved.
    pub saves: u32,
    /// While an import can be undone, the total of games just after it.
    pub games_at_import: Option<u32>,
}

impl Settings {
    /// The seats of the next game.
    pub fn seats(&self) -> Seats {
        self.seats_for(self.options.mode())
    }

    pub fn seats_for(&self, mode: Mode) -> Seats {
        Seats::new(mode, self.roster.chosen())
    }

    /// Adds a finished game to the scoreboard, once. True if it was new.
    pub fn add(&mut self, entry: &GameEntry, history: &History) -> bool {
        let is_scored = entry.game.outcome().is_some() && !entry.seats.is_hunt();
        let is_new = is_scored && self.counted.admit_beside(&history.counted, entry.id);
        if is_new {
            self.scoreboard.update(entry.seats.both(), |score| score.add(&entry.game));
        }
        is_new
    }

    /// Without a `rival`: against every level, and against whoever has the second seat.
    pub fn reset_scores(&mut self, player: PlayerId, rival: Option<Seat>) {
        let mut usual: Vec<Seat> = Level::VARIANTS.iter().map(|&level| Seat::Computer { level }).collect();
        usual.push(Seat::Person { player: self.roster.chosen().second });
        for second in rival.map_or(usual, |rival| vec![rival]) {
            self.scoreboard.update(BySide { first: Seat::Person { player }, second }, Score::reset);
        }
    }

    pub fn remove_player(&mut self, id: PlayerId) -> Result<(), Refusal> {
        self.roster.remove(id)?;
        self.scoreboard.keep_only(|player| player != id);
        self.removed.push(id);
        Ok(())
    }

    /// These settings, with each choice that differs between `before` and `after` made here too.
    pub fn with_choices(mut self, before: &Self, after: &Self) -> Self {
        self.options = self.options.with_changes(&before.options, &after.options);
        self.roster = self.roster.with_changes(&before.roster, &after.roster);
        for (seats, _) in before.scoreboard.all().chain(after.scoreboard.all()) {
            let [was, is] = [before, after].map(|settings| settings.scoreboard.between(seats).head_start);
            if was != is {
                self.scoreboard.update(seats, |score| score.set_head_start(is));
            }
        }
        self.scoreboard.keep_only(|id| self.roster.get(id).is_some());
        self
    }

    /// Format 1 did not count its saves. There, the newer copy is the one with a game that the other lacks.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        let has_later_game = self.counted.ids().next().is_some_and(|last| !other.counted.has(last));
        self.saves > other.saves || (self.saves == other.saves && has_later_game)
    }
}
