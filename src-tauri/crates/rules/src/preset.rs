use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{IslandMap, Rules, Setup, Starter};

/// A well-known way to play. It is only a name for a [`Setup`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, specta::Type,
)]
#[serde(rename_all = "camelCase")]
pub enum Preset {
    Classic,
    Russian,
    OpenSea,
    SmallBoats,
    Minefield,
    Salvo,
    Quick,
    Islands,
}

impl Preset {
    pub fn setup(self) -> Setup {
        let classic = Setup::default();
        match self {
            Self::Classic => classic,
            Self::Russian => Setup {
                fleet: vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
                no_touching: true,
                hit_shoots_again: true,
                starter: Starter::Lot,
                ..classic
            },
            Self::OpenSea => Setup { size: 20, fleet: vec![5, 5, 4, 4, 3, 3, 3, 3, 2, 2], ..classic },
            Self::SmallBoats => {
                Setup { fleet: vec![1; 10], no_touching: true, hit_shoots_again: true, ..classic }
            }
            Self::Minefield => Setup { mines: 3, ..classic },
            Self::Salvo => Setup { salvo: true, ..classic },
            Self::Quick => Setup { size: 7, fleet: vec![4, 3, 2], ..classic },
            Self::Islands => Setup { islands: IslandMap::Isles.islands(classic.size), ..classic },
        }
    }

    pub fn rules(self) -> Rules {
        Rules::new(self.setup()).expect("every preset is playable")
    }

    /// The preset that is exactly these rules, if any.
    pub fn matching(setup: &Setup) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|preset| preset.setup() == *setup)
    }
}
