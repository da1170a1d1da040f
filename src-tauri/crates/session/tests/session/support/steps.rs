//! All that a test can ask of a device: one action or change, or several in a row.

use sjoslag_game::Side;
use sjoslag_session::*;

use super::Device;

pub trait Steps: std::fmt::Debug + Clone {
    /// Stops at the first refusal.
    fn take(self, device: &mut Device) -> Result<(), Refusal>;
}

/// Opens the game that was played last.
#[derive(Clone, Copy, Debug)]
pub struct Resume;

/// Whoever holds the device gives up.
#[derive(Clone, Copy, Debug)]
pub struct GiveUp;

macro_rules! actions {
    ($($group:ident),*) => {$(
        impl Steps for $group {
            fn take(self, device: &mut Device) -> Result<(), Refusal> {
                device.app.act(device.view.revision, device.today, Action::$group(self)).map(|view| device.view = view)
            }
        }
    )*};
}
actions!(Go, Place, Move);

impl Steps for Change {
    fn take(self, device: &mut Device) -> Result<(), Refusal> {
        device.app.change(self).map(|view| device.view = view)
    }
}

impl Steps for Setting {
    fn take(self, device: &mut Device) -> Result<(), Refusal> {
        Change::Set { setting: self }.take(device)
    }
}

impl Steps for RuleEdit {
    fn take(self, device: &mut Device) -> Result<(), Refusal> {
        Change::EditRules { edit: self }.take(device)
    }
}

impl Steps for Resume {
    fn take(self, device: &mut Device) -> Result<(), Refusal> {
        let Screen::Menu(menu) = &device.view.screen else {
            return Go::Resume { game: GameId(0) }.take(device);
        };
        Go::Resume { game: menu.last_game.as_ref().map_or(GameId(0), |game| game.id) }.take(device)
    }
}

impl Steps for GiveUp {
    fn take(self, device: &mut Device) -> Result<(), Refusal> {
        let side = if let Screen::Battle(battle) = &device.view.screen { battle.viewer } else { Side::First };
        Move::GiveUp { side }.take(device)
    }
}

impl<T: Steps, const N: usize> Steps for [T; N] {
    fn take(self, device: &mut Device) -> Result<(), Refusal> {
        self.into_iter().try_for_each(|step| step.take(device))
    }
}

impl<A: Steps, B: Steps> Steps for (A, B) {
    fn take(self, device: &mut Device) -> Result<(), Refusal> {
        self.0.take(device).and_then(|()| self.1.take(device))
    }
}
