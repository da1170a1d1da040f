//! When the computer's animal speaks. It goes by the events that both sides saw, so it can give nothing away.

use serde::Serialize;
use sjoslag_game::{Event, Side};
use sjoslag_rules::{Answer, Shot};
use specta::Type;

/// It cheers the player on after every so many turns with no hit.
const DRY_SPELL: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Remark {
    pub occasion: Occasion,
    /// The number of the event that it is about. A remark keeps its words while this stays the same.
    pub moment: u32,
}

/// From the slightest to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Occasion {
    Greeting,
    DrySpell,
    WasHit,
    Hit,
    LostShip,
    SankShip,
}

impl Remark {
    /// On the gravest thing since the `player` last fired, and of those the latest.
    pub(super) fn new(events: &[Event], player: Side) -> Option<Self> {
        let volleys = || {
            events.iter().zip(1..).filter_map(|(event, moment)| match event {
                Event::Fired(by, shots) => Some((*by, &shots[..], moment)),
                Event::Skipped(_) | Event::Sounded(..) => None,
            })
        };
        let own: Vec<_> = volleys().filter(|&(by, ..)| by == player).collect();
        let dry = own.iter().rev().take_while(|(_, shots, _)| occasion_of(shots, true).is_none()).count();
        let since = own.last().map_or(0, |&(.., moment)| moment);
        let in_a_lull = match dry {
            _ if own.is_empty() => Some(Occasion::Greeting),
            1.. if dry % DRY_SPELL == 0 => Some(Occasion::DrySpell),
            _ => None,
        };
        let on_shots = volleys()
            .filter(|&(.., moment)| moment >= since)
            .filter_map(|(by, shots, moment)| Some((occasion_of(shots, by == player)?, moment)));
        let (occasion, moment) = on_shots.max().or(in_a_lull.map(|occasion| (occasion, since)))?;
        Some(Self { occasion, moment })
    }
}

fn occasion_of(shots: &[Shot], is_by_player: bool) -> Option<Occasion> {
    let occasion = |shot: &Shot| match (shot.answer, is_by_player) {
        (Answer::Hit, true) => Some(Occasion::WasHit),
        (Answer::Hit, false) => Some(Occasion::Hit),
        (Answer::Sunk(_), true) => Some(Occasion::LostShip),
        (Answer::Sunk(_), false) => Some(Occasion::SankShip),
        (Answer::Miss | Answer::Mine, _) => None,
    };
    shots.iter().filter_map(occasion).max()
}
