use serde::Serialize;
use sjoslag_game::HeadStart;
use specta::Type;

use super::{Battle, Challenge, Finished, Handover, Menu, Placing};
use crate::options::{Language, LanguageName, Options};
use crate::play::{ActiveGame, BySide, ScreenKind};
use crate::players::Profile;
use crate::store::{Notice, SavedState, Settings, StorageError};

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
    /// Who sits down next. The first plays the computer.
    pub chosen: BySide<Profile>,
    pub options: Options,
    pub language: Language,
    /// Those that can be picked.
    pub languages: Vec<LanguageName>,
    pub notices: Vec<Notice>,
    /// The last attempt to save failed.
    pub unsaved: bool,
    /// Why it did.
    pub storage_error: Option<StorageError>,
    /// "Erase everything" has not yet been able to remove all of it.
    pub is_erasing: bool,
    pub can_undo_import: bool,
    /// If the app is hidden now, the boards must go at once, and `cover` be called.
    pub must_cover: bool,
}

/// For the next game between the sides that the score is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct HeadStartChoice {
    pub chosen: Option<HeadStart>,
    /// What would have made their last games close, after a run of losses.
    pub offer: Option<HeadStart>,
    pub most_turns: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(clippy::large_enum_variant, reason = "released programs match on an unboxed menu")]
pub enum Screen {
    Menu(Menu),
    Placing(Placing),
    Handover(Handover),
    Battle(Box<Battle>),
    Finished(Box<Finished>),
    Challenge(Box<Challenge>),
}

impl View {
    /// The screen of the `open` game, or else the menu.
    pub(crate) fn new(
        revision: u32,
        saved: &SavedState,
        open: Option<&ActiveGame>,
        system_language: Language,
    ) -> Self {
        let settings = &*saved.settings();
        let options = settings.options.options();
        let (screen, seats, setup) = match open {
            Some(active) => {
                (Screen::new(active, saved, settings), active.seats(), active.game().rules().setup())
            }
            None => (Screen::Menu(Menu::new(saved, settings)), settings.seats(), &options.rules),
        };
        let score = settings.scoreboard.between(seats.both());
        Self {
            revision,
            screen,
            last_shot: None,
            score: score.wins,
            head_start: HeadStartChoice {
                chosen: score.head_start_under(setup),
                offer: score.offer(seats, setup),
                most_turns: HeadStart::most_turns(setup),
            },
            players: Profile::all(&settings.roster),
            chosen: BySide::from_fn(|side| Profile::new(settings.roster.chosen()[side], &settings.roster)),
            options: settings.options_with_names(),
            language: options.language.unwrap_or(system_language),
            languages: LanguageName::all(),
            notices: saved.notices().to_vec(),
            unsaved: saved.storage_error().is_some(),
            storage_error: saved.storage_error(),
            is_erasing: saved.is_erasing(),
            can_undo_import: saved.can_undo_import(),
            must_cover: open.is_some_and(ActiveGame::may_show_secret),
        }
    }
}

impl Screen {
    fn new(active: &ActiveGame, saved: &SavedState, settings: &Settings) -> Self {
        let handover = || Self::Handover(Handover::new(active, settings));
        match active.screen_kind() {
            ScreenKind::Handover => handover(),
            ScreenKind::Placing => {
                Self::Placing(Placing::new(active, settings, saved.known_history().as_deref()))
            }
            ScreenKind::Battle => Self::Battle(Box::new(Battle::new(active, settings))),
            ScreenKind::Finished => Finished::new(active.entry(), settings, saved.known_history().as_deref())
                .map_or_else(handover, |finished| Self::Finished(Box::new(finished))),
            ScreenKind::Challenge => Challenge::new(active.entry(), settings)
                .map_or_else(handover, |challenge| Self::Challenge(Box::new(challenge))),
        }
    }
}
