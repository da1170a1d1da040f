use serde::Serialize;
use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::{Preset, Setup};
use specta::Type;

use super::VoyageTerms;
use crate::household::Settings;
use crate::play::{BySide, GameEntry, Hunt, Seat, Seats};
use crate::players::{Profile, SideName};

/// Who plays, and by which rules.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    /// What each side is called.
    pub sides: BySide<SideName>,
    /// Nothing for a side that is no person.
    pub people: BySide<Option<Profile>>,
    /// False with a guest.
    pub is_counted: bool,
    pub setup: Setup,
    pub preset: Option<Preset>,
    /// The preset that these rules would be if ships could touch. A hunt goes by that name.
    pub preset_if_touching: Option<Preset>,
    /// The name of own rules. It goes before the preset's.
    pub rules_name: Option<String>,
    /// Who fires first, once that is settled.
    pub starter: Option<Side>,
    pub head_start: Option<HeadStart>,
    /// In a hunt outside the voyage, and while a challenge is made.
    pub hunt: Option<Hunt>,
    pub voyage: Option<VoyageTerms>,
}

impl Terms {
    pub(crate) fn new(entry: &GameEntry, settings: &Settings) -> Self {
        let (seats, setup) = (entry.seats, entry.game.rules().setup());
        let mut people = people_at(seats, settings);
        for side in Side::BOTH.into_iter().filter(|&side| !entry.names[side].is_empty()) {
            let keeps_name = |person: &&mut Profile| entry.names_are_fixed || person.look.is_none();
            if let Some(person) = people[side].as_mut().filter(keeps_name) {
                person.name = SideName::Named { name: entry.names[side].clone() };
            }
        }
        let mut terms = Self::from_seats(seats, people, setup, settings);
        if let Some((side, _)) = seats.computer().filter(|_| entry.animal().is_none()) {
            terms.sides[side] = SideName::Pirate;
        }
        Self {
            rules_name: entry.rules_name.clone().or_else(|| settings.options.own_name_of(setup)),
            starter: Some(entry.game.record().starter).filter(|_| !seats.is_hunt()),
            head_start: entry.game.head_start(),
            hunt: entry.hunt.or(entry.is_own_challenge().then_some(Hunt::Challenge)),
            voyage: VoyageTerms::new(entry),
            ..terms
        }
    }

    pub(crate) fn for_next_game(settings: &Settings) -> Self {
        let (seats, setup) = (settings.seats(), &settings.options.rules);
        Self {
            rules_name: settings.options.rules_name(),
            head_start: settings.scoreboard.between(seats.both()).head_start_under(setup),
            ..Self::from_seats(seats, people_at(seats, settings), setup, settings)
        }
    }

    fn from_seats(seats: Seats, people: BySide<Option<Profile>>, setup: &Setup, settings: &Settings) -> Self {
        let sides = BySide::from_fn(|side| match (seats.both()[side], &people[side]) {
            (Seat::Computer { level }, _) => SideName::Computer { level },
            (Seat::Hunted, _) => SideName::Hunted,
            (_, Some(person)) if seats.share_device() => person.name.clone(),
            _ => SideName::You,
        });
        Self {
            sides,
            people,
            is_counted: settings.roster.counts(seats),
            setup: setup.clone(),
            preset: Preset::matching(setup),
            preset_if_touching: Preset::matching(&Setup { no_touching: false, ..setup.clone() }),
            rules_name: None,
            starter: None,
            head_start: None,
            hunt: None,
            voyage: None,
        }
    }
}

fn people_at(seats: Seats, settings: &Settings) -> BySide<Option<Profile>> {
    BySide::from_fn(|side| seats.player(side).map(|id| Profile::new(id, &settings.roster)))
}
