//! What the screens tell of duels: those that wait, and the letter that a step ends on.

use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_hunt::{Body, Letter, duel_setup};
use specta::Type;

use super::{GameSummary, RivalScore, ShownFleet, Terms, Waters};
use crate::household::{Household, Settings};
use crate::play::{ActiveGame, Hunt, Mode, Rival, ScreenKind, Way};

/// In each list, the last played comes first.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Duels {
    /// The invitation that "New duel" would begin.
    pub terms: Terms,
    /// With any challenge that is begun.
    pub own_move: Vec<GameSummary>,
    pub waiting: Vec<GameSummary>,
    /// The first chosen player's.
    pub rivals: Vec<RivalScore>,
}

/// A duel's letter, to be sent. It holds no fleet and no shot but the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Outgoing {
    pub kind: LetterKind,
    pub code: String,
    pub is_sent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum LetterKind {
    Invitation,
    Answer,
    Result,
    /// A result that carries the next invitation.
    Rematch,
}

/// An invitation or an answer, before and after it is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct LetterScreen {
    pub terms: Terms,
    pub letter: Outgoing,
    /// The player's own.
    pub fleet: ShownFleet,
    /// The rival's waters, as an answer's hunt left them.
    pub hunted: Option<Waters>,
}

impl Duels {
    pub(super) fn new(household: &Household) -> Self {
        let settings = &household.settings;
        let is_listed = |active: &&ActiveGame| match active.is_finished() {
            true => active.owes_letter(),
            false => active.duel().is_some() || active.entry().hunt == Some(Hunt::Challenge),
        };
        let list = |is_waiting: bool| {
            let waits = |active: &ActiveGame| active.screen_kind() == ScreenKind::Letter && active.is_sent();
            let games = household.saved.all().filter(is_listed).filter(|active| waits(active) == is_waiting);
            games.map(|active| GameSummary::new(active, settings)).collect()
        };
        let seats = settings.seats_for(Mode::Rival(Rival::ANYBODY));
        Self {
            terms: Terms::from_seats(
                seats,
                &Default::default(),
                &duel_setup(&settings.options.rules),
                settings,
            ),
            own_move: list(false),
            waiting: list(true),
            rivals: RivalScore::elsewhere(settings.roster.chosen().first, Way::Duel, household),
        }
    }
}

impl Outgoing {
    pub(super) fn new(active: &ActiveGame, settings: &Settings) -> Option<Self> {
        let letter = active.letter(&settings.roster.names_at(active.seats(), &Default::default()).first)?;
        Some(Self { kind: LetterKind::of(&letter), code: letter.to_string(), is_sent: active.is_sent() })
    }
}

impl LetterKind {
    pub(super) fn of(letter: &Letter) -> Self {
        match letter.body {
            Body::Invitation { .. } => Self::Invitation,
            Body::Answer { .. } => Self::Answer,
            Body::Result { rematch: None, .. } => Self::Result,
            Body::Result { .. } => Self::Rematch,
        }
    }
}

impl LetterScreen {
    pub(super) fn new(active: &ActiveGame, settings: &Settings) -> Option<Self> {
        let entry = active.entry();
        Some(Self {
            terms: Terms::new(entry, settings),
            letter: Outgoing::new(active, settings)?,
            fleet: ShownFleet::new(entry, Side::First),
            hunted: entry.is_hunt().then(|| Waters::new(entry, Side::Second)),
        })
    }
}
