use serde::Serialize;
use sjoslag_game::HeadStart;
use specta::Type;

use super::{Battle, Finished, Handover, LetterScreen, Menu, Outgoing, Placing, RulesEditor};
use crate::household::Household;
use crate::options::{Language, Options};
use crate::play::{ActiveGame, BySide, ScreenKind};
use crate::players::Profile;
use crate::refusal::StorageError;
use crate::store::{Notice, Store};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// An action must name the revision that it was made on, so a double tap acts once.
    pub revision: u32,
    pub screen: Screen,
    /// The battle as its last shot left it. Only the reply to that shot has it.
    pub last_shot: Option<Box<Battle>>,
    /// The wins against the opponent of this game, or on the menu of the next.
    pub score: BySide<u32>,
    pub head_start: HeadStartChoice,
    pub players: Vec<Profile>,
    pub can_add_player: bool,
    /// Who sits down next. The first plays the computer.
    pub chosen: BySide<Profile>,
    pub options: Options,
    pub language: Language,
    pub notices: Vec<Notice>,
    /// Why the last attempt to save failed.
    pub storage_error: Option<StorageError>,
    pub can_undo_import: bool,
    /// If the app is hidden now, the boards must go at once, and `open` be sent.
    pub must_cover: bool,
    /// A phone is to be told of each touch, which keeps its screen on for longer.
    pub keeps_screen_on: bool,
    /// It has a share sheet, and can be felt.
    pub is_on_phone: bool,
}

/// For the next game between the sides that the score is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct HeadStartChoice {
    pub chosen: Option<HeadStart>,
    /// What would make the match even, after a run of losses.
    pub offer: Option<HeadStart>,
    /// What looks like an even match, whatever the last games were. It may have no turns.
    pub suggestion: HeadStart,
    pub most_turns: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Screen {
    Menu(Box<Menu>),
    Rules(RulesEditor),
    Placing(Placing),
    Handover(Handover),
    Battle(Box<Battle>),
    Finished(Box<Finished>),
    Letter(Box<LetterScreen>),
}

impl View {
    pub(crate) fn new(
        revision: u32,
        screen: Screen,
        store: &Store,
        open: Option<&ActiveGame>,
        system_language: Language,
    ) -> Self {
        let settings = &store.household.settings;
        let seats = open.map_or(settings.seats(), ActiveGame::seats);
        let setup = open.map_or(&settings.options.rules, |active| active.game().rules().setup());
        let score = settings.scoreboard.between(seats.both());
        let (chosen, offer) = (score.head_start_under(setup), store.household.head_start_offer(seats, setup));
        Self {
            revision,
            screen,
            last_shot: None,
            score: score.wins,
            head_start: HeadStartChoice {
                chosen,
                offer,
                suggestion: store.household.even_head_start(seats, setup),
                most_turns: HeadStart::most_turns(setup),
            },
            players: Profile::all(&settings.roster),
            can_add_player: settings.roster.has_room(store.household.blank_players().next()),
            chosen: BySide::from_fn(|side| Profile::new(settings.roster.chosen()[side], &settings.roster)),
            options: settings.options.clone(),
            language: settings.options.language.unwrap_or(system_language),
            notices: store.notices.clone(),
            storage_error: store.error,
            can_undo_import: store.can_undo_import,
            must_cover: open.is_some_and(ActiveGame::may_show_secret),
            keeps_screen_on: open.is_some_and(ActiveGame::keeps_screen_on),
            is_on_phone: false,
        }
    }
}

impl Screen {
    pub(crate) fn in_game(active: &ActiveGame, household: &Household) -> Self {
        let settings = &household.settings;
        let handover = || Self::Handover(Handover::new(active, settings));
        match active.screen_kind() {
            ScreenKind::Handover => handover(),
            ScreenKind::Placing => {
                Self::Placing(Placing::new(active, settings, household.last_fleet(active).is_some()))
            }
            ScreenKind::Battle => Self::Battle(Box::new(Battle::new(active, household))),
            ScreenKind::Finished => {
                Finished::new(active.entry(), household).map_or_else(handover, |finished| {
                    Self::Finished(Box::new(Finished { letter: Outgoing::new(active, settings), ..finished }))
                })
            }
            ScreenKind::Letter => LetterScreen::new(active, settings)
                .map_or_else(handover, |letter| Self::Letter(Box::new(letter))),
        }
    }
}
