use serde::Serialize;
use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::{Preset, Setup};
use specta::Type;

use super::VoyageTerms;
use crate::household::Settings;
use crate::play::{BySide, GameEntry, Hunt, Rival, Seat, Seats, Way};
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
    /// Nobody fires back, for now at least.
    pub is_hunt: bool,
    /// With somebody who is elsewhere.
    pub way: Option<Way>,
    /// In a hunt of a day's sea or a challenge.
    pub hunt: Option<Hunt>,
    pub voyage: Option<VoyageTerms>,
}

impl Terms {
    pub(crate) fn new(entry: &GameEntry, settings: &Settings) -> Self {
        let (seats, setup) = (entry.seats, entry.game.rules().setup());
        let is_gone = |side| seats.player(side).and_then(|id| settings.roster.get(id)).is_none();
        let keeps_name = |side| entry.names_are_fixed || is_gone(side);
        let names = BySide::from_fn(|side| if keeps_name(side) { &entry.names[side][..] } else { "" });
        let is_settled = seats.rival().is_none() || !entry.game.must_place(Side::Second);
        let mut terms = Self::from_seats(seats, &names, setup, settings);
        if let Some((side, _)) = seats.computer().filter(|_| entry.animal().is_none()) {
            terms.sides[side] = SideName::Pirate;
        }
        Self {
            rules_name: entry.rules_name.clone().or_else(|| settings.options.own_name_of(setup)),
            starter: Some(entry.game.record().starter).filter(|_| !seats.is_hunt() && is_settled),
            head_start: entry.game.head_start(),
            is_hunt: entry.is_hunt(),
            hunt: entry.hunt,
            voyage: VoyageTerms::new(entry),
            ..terms
        }
    }

    pub(crate) fn for_next_game(settings: &Settings) -> Self {
        let (seats, setup) = (settings.seats(), &settings.options.rules);
        let names = BySide { first: "", second: seats.rival().map_or("", |_| &settings.options.rival) };
        Self {
            rules_name: settings.options.rules_name(),
            head_start: settings.scoreboard.between(seats.both()).head_start_under(setup),
            ..Self::from_seats(seats, &names, setup, settings)
        }
    }

    /// Any of `names` goes before a player's own.
    pub(super) fn from_seats(seats: Seats, names: &BySide<&str>, setup: &Setup, settings: &Settings) -> Self {
        let people = people_at(seats, names, settings);
        let sides = BySide::from_fn(|side| match (seats.both()[side], &people[side]) {
            (Seat::Computer { level }, _) => SideName::Computer { level },
            (Seat::Hunted, _) => SideName::Hunted,
            (Seat::Rival(_), person) => person.as_ref().map_or(SideName::Rival, |it| it.name.clone()),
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
            is_hunt: seats.is_hunt(),
            way: seats.way(),
            hunt: None,
            voyage: None,
        }
    }
}

fn people_at(seats: Seats, names: &BySide<&str>, settings: &Settings) -> BySide<Option<Profile>> {
    let BySide { first, second } = BySide::from_fn(|side| {
        let profile = Profile::new(seats.player(side)?, &settings.roster);
        let name = SideName::Named { name: names[side].into() };
        Some(if names[side].is_empty() { profile } else { Profile { name, ..profile } })
    });
    let rival = seats.rival().filter(|&rival| rival != Rival::ANYBODY).zip(first.as_ref());
    BySide {
        second: second.or(rival.map(|(rival, player)| Profile::of_rival(rival, names.second, player))),
        first,
    }
}
