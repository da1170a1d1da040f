use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_game::Side;
use specta::Type;

use super::{Boards, Margin, News, Outgoing, Race, ShownFleet, Terms, VoyageOutcome, Waters};
use crate::career::{DayResult, Medal, PersonalBest};
use crate::household::Household;
use crate::play::{BySide, GameEntry, GameId, Hunt, PlayerId};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Finished {
    pub id: GameId,
    pub terms: Terms,
    /// Whose game this screen tells of: the only person's, or else the winner's.
    pub viewer: Side,
    pub winner: Side,
    /// A person at the device has won.
    pub is_celebrated: bool,
    /// How many shots the winner fired.
    pub shots: u32,
    pub gave_up: bool,
    pub hints: u32,
    pub boards: Boards,
    pub waters: BySide<Waters>,
    pub fleets: BySide<ShownFleet>,
    /// The volley that ended the game.
    pub news: Option<News>,
    pub race: Race,
    pub margin: Margin,
    /// The player whom Admiral has studied in this game.
    pub studied: Option<PlayerId>,
    /// The level after the one that has just been beaten.
    pub next_opponent: Option<Level>,
    pub best: Option<PersonalBest>,
    /// Those that the winner earned with this game.
    pub medals: Vec<Medal>,
    /// The hunter may have seen the fleet before, so this was no first try.
    pub was_seen: bool,
    /// If this was not the first try at a day's sea, the result that stands.
    pub first_try: Option<DayResult>,
    /// A challenge's code.
    pub code: Option<String>,
    pub voyage: Option<VoyageOutcome>,
    pub has_review: bool,
    /// What a duel that is open has for the rival.
    pub letter: Option<Outgoing>,
}

impl Finished {
    /// Both fleets, and so nothing unless the game is over.
    pub(crate) fn new(entry: &GameEntry, household: &Household) -> Option<Self> {
        let settings = &household.settings;
        let (game, seats, outcome) = (&entry.game, entry.seats, entry.game.outcome()?);
        let viewer = seats.only_person().unwrap_or(outcome.winner);
        let career = |side| household.career(seats.player(side).unwrap_or(PlayerId::GUEST));
        let day_result = || {
            let Some(Hunt::Sea { day, .. }) = entry.hunt else { return None };
            career(viewer).day_results.on(day)
        };
        let is_against_admiral = entry.is_scored() && entry.animal() == Some(Level::Admiral);
        let race = Race::new(game);
        let first_try = day_result().filter(|result| result.game != entry.id);
        let code = entry.code();
        // A hunt from an older release or another device may not know of the one before it.
        let first_hunt = code.as_ref().and_then(|code| career(viewer).met.codes.get(code));
        let is_repeated = first_try.is_some() || first_hunt.is_some_and(|&first| first != entry.id);
        Some(Self {
            id: entry.id,
            terms: Terms::new(entry, settings),
            viewer,
            winner: outcome.winner,
            is_celebrated: seats.player(outcome.winner).is_some(),
            shots: game.shots_fired(outcome.winner),
            gave_up: outcome.gave_up,
            hints: entry.hints,
            boards: Boards::after_battle(seats, viewer),
            waters: BySide::from_fn(|owner| Waters::new(entry, owner)),
            fleets: BySide::from_fn(|owner| ShownFleet::new(entry, owner)),
            news: game
                .events()
                .last()
                .filter(|_| !outcome.gave_up)
                .and_then(|last| News::new(last, entry, None)),
            margin: race.margin(outcome),
            race,
            studied: seats.player(viewer).filter(|_| is_against_admiral && settings.roster.counts(seats)),
            next_opponent: entry.next_opponent(),
            best: PersonalBest::beside(entry, &career(viewer).level_stats),
            medals: career(if seats.is_hunt() { viewer } else { outcome.winner }).medals_from(entry.id),
            was_seen: entry.was_seen || is_repeated,
            first_try,
            code,
            voyage: VoyageOutcome::new(entry, household),
            has_review: !entry.has_clues(),
            letter: None,
        })
    }
}
