use sjoslag_ai::Level;

use crate::career::{CountedGames, History, Score, Scoreboard};
use crate::options::{CheckedOptions, Options, OptionsError};
use crate::play::{GameEntry, Mode, PlayerId, Seats};
use crate::players::Roster;

/// The little that the menu needs: the options, the players and the scoreboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    /// Their names are empty: the roster has those.
    pub options: CheckedOptions,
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
    /// As commands take and give them, with the chosen players' names.
    pub fn options_with_names(&self) -> Options {
        Options { names: self.roster.chosen_names(), ..self.options.options().clone() }
    }

    /// The seats of the next game.
    pub fn seats(&self) -> Seats {
        self.seats_for(self.options.options().mode())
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

    /// The first chosen player's against each level, and the chosen pair's.
    pub fn reset_chosen_scores(&mut self) {
        for mode in Level::ALL.map(|level| Mode::Computer { level }).into_iter().chain([Mode::PassAndPlay]) {
            self.scoreboard.update(self.seats_for(mode).both(), Score::reset);
        }
    }

    pub fn remove_player(&mut self, id: PlayerId) -> Result<(), OptionsError> {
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
