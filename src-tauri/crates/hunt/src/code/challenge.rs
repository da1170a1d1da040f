//! The code of a fleet alone, which is hunted. Only one with islands has version 2.

use sjoslag_rules::{Fleet, Rules, Setup, Ship};

use super::frame::{self, Version};
use super::number::Choices;
use super::{BadCode, content, message};
use crate::HiddenFleet;

/// The code of a `fleet` that keeps these `rules`.
pub fn code_of(rules: &Rules, fleet: &Fleet) -> String {
    written(rules.setup(), fleet.ships())
}

pub(super) fn written(setup: &Setup, ships: &[Ship]) -> String {
    let mut choices = Choices::default();
    content::write_sea(&mut choices, setup);
    content::write_ships(&mut choices, setup, ships);
    let version = if setup.islands.is_empty() { Version::OpenWater } else { Version::Islands };
    message::written(&frame::wrap((version, choices.into())))
}

pub(super) fn read(symbols: &[u8]) -> Result<(Setup, Vec<Ship>), BadCode> {
    let (version, mut number) = frame::unwrap(symbols)?;
    let setup = content::read_sea(&mut number, version == Version::Islands)?;
    let ships = content::read_ships(&mut number, &setup)?;
    if version != Version::Letter && number.is_zero() { Ok((setup, ships)) } else { Err(BadCode::Unplayable) }
}

impl HiddenFleet {
    pub fn code(&self) -> String {
        code_of(&self.rules, &self.fleet)
    }

    /// From a code alone, such as one of [`super::Codes::challenges`].
    pub fn from_code(code: &str) -> Result<Self, BadCode> {
        read(&message::symbols(code)).and_then(|(setup, ships)| Self::new(&setup, ships))
    }
}
