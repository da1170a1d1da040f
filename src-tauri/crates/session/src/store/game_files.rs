//! The saved games, each in a file of its own: `game.json`, `game.2.json` and so on. They are the
//! unfinished ones, the one that was played last, and any that a fault keeps from being counted.

use std::collections::BTreeMap;

use super::disk::{Disk, Outcome};
use super::file::File;
use super::formats::SavedGame;
use crate::play::{ActiveGame, GameEntry, PlayerId, Seats};
use crate::players::Roster;

#[derive(Default)]
pub(crate) struct GameFiles {
    /// In the order in which they were last played. The last is the game in hand.
    games: Vec<Kept>,
    /// By number. A file that has been read and holds none of `games` is removed or used again.
    files: BTreeMap<u32, File>,
}

struct Kept {
    saved: SavedGame,
    number: Option<u32>,
    is_changed: bool,
}

impl Kept {
    /// It is finished, and may be missing from some file that counts games.
    fn is_waiting(&self) -> bool {
        self.saved.active.is_finished() && !self.saved.is_settled
    }
}

fn name_of(number: u32) -> String {
    if number == 1 { "game.json".into() } else { format!("game.{number}.json") }
}

fn number_of(name: &str) -> Option<u32> {
    let number = name.split('.').nth(1)?.parse::<u16>().map_or(1, u32::from);
    (name == name_of(number)).then_some(number)
}

impl GameFiles {
    pub fn in_hand(&self) -> Option<&ActiveGame> {
        self.games.last().map(|kept| &kept.saved.active)
    }

    /// The last played comes first.
    pub fn unfinished(&self) -> impl Iterator<Item = &ActiveGame> {
        self.games.iter().rev().map(|kept| &kept.saved.active).filter(|active| !active.is_finished())
    }

    /// The game that a new one with these seats would take the place of.
    pub fn unfinished_of(&self, seats: Seats) -> Option<&ActiveGame> {
        self.unfinished().find(|active| active.seats().is_same_kind(seats))
    }

    /// Unless `change` fails, the game is written at the next save.
    pub(super) fn change<T, E>(
        &mut self,
        change: impl FnOnce(&mut ActiveGame) -> Result<T, E>,
    ) -> Option<Result<T, E>> {
        let kept = self.games.last_mut()?;
        Some(change(&mut kept.saved.active).inspect(|_| kept.is_changed = true))
    }

    /// The hand-over is not stored, so this needs no write.
    pub fn cover(&mut self) {
        self.games.iter_mut().for_each(|kept| kept.saved.active.cover());
    }

    pub fn begin(&mut self, active: ActiveGame) {
        self.games.push(Kept {
            saved: SavedGame { active, is_settled: false, order: self.next_order() },
            number: None,
            is_changed: true,
        });
    }

    pub fn get(&self, id: u32) -> Option<&ActiveGame> {
        self.place_of(id).map(|at| &self.games[at].saved.active)
    }

    pub fn discard(&mut self, id: u32) {
        self.take(id);
    }

    pub fn take_in_hand(&mut self, id: u32) {
        if let Some(kept) = self.take(id) {
            self.put_last(kept);
        }
    }

    /// Drops the games of players who are removed. One that comes in hand in their place is covered.
    pub(super) fn forget(&mut self, removed: &[PlayerId]) {
        if self.in_hand().is_some_and(|active| removed.iter().any(|&player| active.seats().has(player))) {
            self.cover();
        }
        self.games.retain(|kept| !removed.iter().any(|&player| kept.saved.active.seats().has(player)));
    }

    /// Lets every unfinished game for two keep the names that its players have in `roster`.
    pub(super) fn fix_names(&mut self, roster: &Roster) {
        for Kept { saved: SavedGame { active, .. }, is_changed, .. } in &mut self.games {
            let (seats, is_fixed) = (active.seats(), active.entry().names_are_fixed);
            if seats.share_device() && !active.is_finished() && !is_fixed {
                active.fix_names(roster.names_at(seats, &active.entry().names));
                *is_changed = true;
            }
        }
    }

    /// The finished games that are not yet settled.
    pub(super) fn waiting(&self) -> impl Iterator<Item = &GameEntry> {
        self.games.iter().filter(|kept| kept.is_waiting()).map(|kept| kept.saved.active.entry())
    }

    /// Lets `count` count the waiting games that are safely stored, and then marks them as settled.
    pub(super) fn settle(
        &mut self,
        disk: &mut Disk,
        count: impl FnOnce(&mut Disk, &[&GameEntry]) -> Outcome<bool>,
    ) -> Outcome {
        let is_due = |kept: &Kept| kept.is_waiting() && !kept.is_changed;
        let due: Vec<_> =
            self.games.iter().filter(|kept| is_due(kept)).map(|kept| kept.saved.active.entry()).collect();
        if due.is_empty() || !count(disk, &due)? {
            return Ok(());
        }
        for kept in self.games.iter_mut().filter(|kept| is_due(kept)) {
            (kept.saved.is_settled, kept.is_changed) = (true, true);
        }
        self.save(disk)
    }

    pub(super) fn check_read(&self) -> Outcome {
        self.files.values().try_for_each(File::check_read)
    }

    /// Notes which of the files in the folder hold games.
    pub(super) fn find(&mut self, names: &[String]) {
        self.files.extend(names.iter().filter_map(|name| Some((number_of(name)?, File::new(name)))));
    }

    /// A game that is in hand stays there.
    pub(super) fn load(&mut self, disk: &mut Disk) {
        let in_hand = self.games.pop();
        for (&number, file) in self.files.iter_mut().filter(|(_, file)| file.needs_reading()) {
            let Ok(Some(saved)) = file.load::<SavedGame>(disk) else { continue };
            let is_later = |kept: &Kept| (kept.saved.order, kept.number) > (saved.order, Some(number));
            let later = self.games.iter().position(is_later);
            let kept = Kept { saved, number: Some(number), is_changed: file.needs_rewriting() };
            self.games.insert(later.unwrap_or(self.games.len()), kept);
        }
        if let Some(kept) = in_hand {
            self.put_last(kept);
        }
    }

    pub(super) fn save(&mut self, disk: &mut Disk) -> Outcome {
        let in_hand = self.games.pop();
        self.games.retain(|kept| !kept.saved.is_settled);
        self.games.extend(in_hand);

        let mut outcome = Ok(());
        for at in 0..self.games.len() {
            let number = self.games[at].number.unwrap_or_else(|| self.free_number(disk));
            let file = self.files.entry(number).or_insert_with(|| File::unwanted(name_of(number)));
            let kept = &mut self.games[at];
            kept.number = Some(number);
            if kept.is_changed {
                outcome = outcome.and(file.save(disk, &kept.saved).inspect(|()| kept.is_changed = false));
            }
        }
        self.files.retain(|&number, file| {
            let is_needed =
                file.check_read().is_err() || self.games.iter().any(|kept| kept.number == Some(number));
            is_needed || file.remove(disk).inspect_err(|&cause| outcome = outcome.and(Err(cause))).is_err()
        });
        outcome
    }

    fn place_of(&self, id: u32) -> Option<usize> {
        self.games.iter().rposition(|kept| kept.saved.active.entry().id == id)
    }

    fn take(&mut self, id: u32) -> Option<Kept> {
        self.place_of(id).map(|at| self.games.remove(at))
    }

    fn put_last(&mut self, mut kept: Kept) {
        let rank = |kept: &Kept| (kept.saved.order, kept.number);
        if self.games.last().is_some_and(|last| rank(last) >= rank(&kept)) {
            (kept.saved.order, kept.is_changed) = (self.next_order(), true);
        }
        self.games.push(kept);
    }

    fn next_order(&self) -> u32 {
        self.games.last().map_or(1, |last| last.saved.order.saturating_add(1))
    }

    fn free_number(&self, disk: &Disk) -> u32 {
        let is_taken = |number: &u32| {
            self.games.iter().any(|kept| kept.number == Some(*number))
                || self.files.get(number).is_some_and(|file| file.check_read().is_err())
                || disk.doomed.contains(&name_of(*number))
        };
        (1..).find(|number| !is_taken(number)).unwrap_or(1)
    }
}
