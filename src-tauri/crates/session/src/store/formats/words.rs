//! The stored enums and the live ones. A live one that gains a variant no longer compiles here,
//! since the formats must then be changed.

use super::{v1, v3};

macro_rules! same_variants {
    ($($stored:ty = $live:ty: $($variant:ident),+;)*) => {$(
        same_variants!($stored => $live: $($variant),+);
        same_variants!($live => $stored: $($variant),+);
    )*};
    ($from:ty => $to:ty: $($variant:ident),+) => {
        impl From<$from> for $to {
            fn from(word: $from) -> Self {
                match word {
                    $(<$from>::$variant => Self::$variant,)+
                }
            }
        }
    };
}

same_variants! {
    v1::Side = sjoslag_game::Side: First, Second;
    v1::Starter = sjoslag_rules::Starter: First, Second, Lot;
    v1::Level = sjoslag_ai::Level: Easy, Medium, Hard, Admiral;
    v1::Theme = crate::options::Theme: System, Light, Dark;
    v1::Pace = crate::options::Pace: Slow, Normal, Instant;
    v1::Letters = crate::options::Letters: Latin, Cyrillic;
    v1::Opponent = crate::options::Opponent: Computer, Person;
    v3::Preset = sjoslag_rules::Preset: Classic, Russian, OpenSea, SmallBoats, Minefield, Salvo, Quick;
    v3::Medal = crate::career::Medal: BeatEasy, BeatMedium, BeatHard, BeatAdmiral, LastCell, Comeback, NoShipLost,
        Sharpshooter, EveryPreset, Challenge, UnderPar, OftenUnderPar;
    v3::Colour = crate::players::Colour: Teal, Plum, Blue, Rust, Green, Violet, Red, Ochre, Pink, Navy;
    v3::Emblem = crate::players::Emblem: Anchor, Fish, Sail, Star, Wheel, Crab, Whale, Lighthouse, Shell, Octopus;
}
