//! Who holds the device, and when it changes hands.

use sjoslag_game::Side;

use super::{GameEntry, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Holder {
    /// Who holds the device, or is about to get it.
    side: Side,
    /// The hand-over is up. Not stored: a game that is opened is always covered first.
    is_covered: bool,
}

impl Holder {
    /// The person who places first.
    pub fn first(seats: Seats) -> Self {
        Self { side: seats.people().next().unwrap_or(Side::First), is_covered: false }
    }

    pub fn side(self) -> Side {
        self.side
    }

    pub fn is_covered(self) -> bool {
        self.is_covered
    }

    /// Puts up the hand-over, if there is anybody to hide the boards from.
    pub fn cover(&mut self, seats: Seats) {
        self.is_covered = seats.share_device();
    }

    pub fn uncover(&mut self) {
        self.is_covered = false;
    }

    pub fn pass_to(&mut self, side: Side) {
        *self = Self { side, is_covered: true };
    }

    /// After a fleet is placed, the device goes to the next person to place, to the one who starts, or to the table.
    pub fn follow_placing(&mut self, entry: &GameEntry) {
        match (next_to_place(entry), entry.game.turn()) {
            (Some(side), _) => self.pass_to(side),
            (None, Some(starter)) if entry.seats.share_device() => self.pass_to(starter),
            (None, _) => {}
        }
    }

    /// A screen that both people see belongs to whoever is to fire.
    pub fn follow_turn(&mut self, entry: &GameEntry) {
        if let Some(shooter) = entry.game.turn().filter(|_| entry.seats.share_screen()) {
            self.side = shooter;
        }
    }

    pub fn must_end_turn(self, entry: &GameEntry) -> bool {
        entry.seats.pass_device() && entry.game.turn() == Some(self.side.other())
    }

    /// Nothing unless play could have left the device with `side`.
    pub fn restore(side: Side, entry: &GameEntry) -> Option<Self> {
        Some(Self { side, is_covered: false }).filter(|holder| holder.is_possible(entry))
    }

    fn is_possible(self, entry: &GameEntry) -> bool {
        let GameEntry { seats, game, .. } = entry;
        match next_to_place(entry) {
            // People place in order, and the computer before them all.
            Some(next) => {
                let places_later =
                    |side| seats.people().skip_while(|&one| one != next).any(|one| one == side);
                self.side == next
                    && (seats.rival().is_some()
                        || Side::BOTH.iter().all(|&side| game.must_place(side) == places_later(side)))
            }
            None => {
                seats.player(self.side).is_some()
                    && Side::BOTH.iter().all(|&side| !game.must_place(side) || seats.rival().is_some())
                    && (!seats.share_screen() || game.turn().is_none_or(|shooter| shooter == self.side))
            }
        }
    }
}

fn next_to_place(entry: &GameEntry) -> Option<Side> {
    entry.seats.people().find(|&side| entry.game.must_place(side))
}
