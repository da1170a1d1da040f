use serde::Serialize;
use specta::Type;

use super::{Battle, Finished, Handover, Menu, Placing};
use crate::play::{ActiveGame, BySide, ScreenKind};
use crate::records::{Language, LanguageName, Options};
use crate::store::{Notice, Obstacle, SavedState};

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
    pub options: Options,
    pub language: Language,
    /// Those that can be picked.
    pub languages: Vec<LanguageName>,
    pub notices: Vec<Notice>,
    /// The last attempt to save failed.
    pub unsaved: bool,
    /// Why it did.
    pub obstacle: Option<Obstacle>,
    /// "Erase everything" has not yet been able to remove all of it.
    pub is_erasing: bool,
    pub can_undo_import: bool,
    /// If the app is hidden now, the boards must go at once, and `cover` be called.
    pub must_cover: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Screen {
    Menu(Menu),
    Placing(Placing),
    Handover(Handover),
    Battle(Box<Battle>),
    Finished(Box<Finished>),
}

impl View {
    /// The screen of the `open` game, or else the menu.
    pub(crate) fn of(
        revision: u32,
        saved: &SavedState,
        open: Option<&ActiveGame>,
        system_language: Language,
    ) -> Self {
        let options = saved.options().options();
        let (screen, seats) = match open {
            Some(active) => (Screen::of(active, saved), active.seats()),
            None => (Screen::Menu(Menu::of(options, saved.game())), options.seats()),
        };
        Self {
            revision,
            screen,
            last_shot: None,
            score: saved.scoreboard().of(seats.matchup()),
            options: options.clone(),
            language: options.language.unwrap_or(system_language),
            languages: LanguageName::all(),
            notices: saved.notices().to_vec(),
            unsaved: saved.obstacle().is_some(),
            obstacle: saved.obstacle(),
            is_erasing: saved.is_erasing(),
            can_undo_import: saved.can_undo_import(),
            must_cover: open.is_some_and(|active| !active.is_finished()) && seats.share_device(),
        }
    }
}

impl Screen {
    fn of(active: &ActiveGame, saved: &SavedState) -> Self {
        let handover = || Self::Handover(Handover::of(active));
        match active.screen_kind() {
            ScreenKind::Handover => handover(),
            ScreenKind::Placing => Self::Placing(Placing::of(active, saved.known_history().as_deref())),
            ScreenKind::Battle => Self::Battle(Box::new(Battle::of(active, saved.options().options()))),
            ScreenKind::Finished => Finished::of(active.entry(), saved.known_history().as_deref())
                .map_or_else(handover, |finished| Self::Finished(Box::new(finished))),
        }
    }
}
