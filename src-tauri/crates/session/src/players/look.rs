use serde::{Deserialize, Serialize};
use specta::Type;
use strum::VariantArray;

/// There are more than a device has players, so that the last one has a choice too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Colour {
    Teal,
    Plum,
    Blue,
    Rust,
    Green,
    Violet,
    Red,
    Ochre,
    Pink,
    Navy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Emblem {
    Anchor,
    Fish,
    Sail,
    Star,
    Wheel,
    Crab,
    Whale,
    Lighthouse,
    Shell,
    Octopus,
}

/// No two players of a device share a colour or an emblem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Look {
    pub colour: Colour,
    pub emblem: Emblem,
}

impl Look {
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        self.colour == other.colour || self.emblem == other.emblem
    }

    /// The look that a `number` gives, unless it is `taken`.
    pub(super) fn numbered(number: usize, taken: &[Self]) -> Self {
        let (colours, emblems) = (Colour::VARIANTS, Emblem::VARIANTS);
        Self {
            colour: colours[number % colours.len()],
            emblem: emblems[number / colours.len() % emblems.len()],
        }
        .apart_from(taken)
    }

    /// This look, with the first free colour or emblem in the place of one that is `taken`.
    pub(crate) fn apart_from(self, taken: &[Self]) -> Self {
        let mut colours = [self.colour].into_iter().chain(Colour::VARIANTS.iter().copied());
        let mut emblems = [self.emblem].into_iter().chain(Emblem::VARIANTS.iter().copied());
        Self {
            colour: colours.find(|&it| taken.iter().all(|look| look.colour != it)).unwrap_or(self.colour),
            emblem: emblems.find(|&it| taken.iter().all(|look| look.emblem != it)).unwrap_or(self.emblem),
        }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self { colour: Colour::Teal, emblem: Emblem::Anchor }
    }
}
