//! Changes to the options, the rules, the players and what is stored.

use rand::RngExt;
use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::Setup;

use super::{Session, State};
use crate::app::Change;
use crate::play::ActiveGame;
use crate::players::Player;
use crate::refusal::Refusal;
use crate::screen::View;
use crate::store::Settings;

impl Session {
    pub fn change(&mut self, change: Change) -> Result<View, Refusal> {
        let is_in_game = self.open_game().is_some();
        let Self { saved, state, dice, .. } = self;
        let draft = if let State::RulesEditor(draft) = state { Some(draft) } else { None };
        match change {
            Change::Set { setting } => saved.update_options(|options| options.set(setting)),
            Change::EditRules { edit } => saved.update_settings(|Settings { options, .. }| match draft {
                Some(draft) => draft.edit(edit, options),
                None => options.edit_rules(&mut options.rules.clone(), edit),
            })?,
            Change::SaveRules { name, replace } => match draft.and_then(|draft| draft.problem) {
                Some(cause) => return Err(cause.into()),
                None => saved.update_settings(|settings| settings.options.save_rules(&name, replace))?,
            },
            Change::DeleteRules { name } => saved.update_options(|options| options.delete_rules(&name)),

            Change::AddPlayer { name, look, side } => {
                saved.update_settings(|Settings { roster, .. }| {
                    let id = roster.free_id(dice.random());
                    roster.add(Player { id, name, look }).and_then(|()| roster.choose(side, id))
                })?
            }
            Change::EditPlayer { player, name, look } => {
                saved.update_settings(|settings| settings.roster.edit(Player { id: player, name, look }))?
            }
            Change::RemovePlayer { .. } if is_in_game => return Err(Refusal::NotNow),
            Change::RemovePlayer { player } => {
                saved.settle_everything()?;
                saved.update_settings(|settings| settings.remove_player(player))?
            }
            Change::Choose { side, player } => {
                saved.update_settings(|settings| settings.roster.choose(side, player))?
            }
            Change::HeadStart { side, turns } => self.set_head_start(side, turns)?,

            Change::ResetScores { player, rival } => {
                saved.change_scores(|settings| settings.reset_scores(player, rival))?
            }
            Change::ForgetHabits => {
                saved.forget_habits()?;
                self.drop_computer();
            }
            Change::EraseEverything => {
                saved.erase()?;
                saved.start_with(self.system_language.letters());
                (self.state, self.previewed) = (State::Menu, None);
                return Ok(self.next_view());
            }
            Change::Import => {
                saved.import(self.previewed.clone().ok_or(Refusal::NotNow)?)?;
                self.previewed = None;
                self.drop_computer();
            }
            Change::UndoImport => {
                saved.undo_import()?.then_some(()).ok_or(Refusal::NothingToUndo)?;
                self.drop_computer();
            }
            Change::DismissNotices => saved.dismiss_notices(),
            Change::TryAgain => {}
        }
        Ok(self.view())
    }

    fn set_head_start(&mut self, side: Side, turns: u8) -> Result<(), Refusal> {
        let open = self.open_game().map(ActiveGame::seats).filter(|seats| !seats.is_hunt());
        let seats = open.unwrap_or_else(|| self.saved.settings().seats());
        let most = HeadStart::most_turns(&Setup::default());
        seats.player(side).filter(|_| turns <= most).ok_or(Refusal::BadHeadStart(most))?;
        let head_start = (turns > 0).then_some(HeadStart { side, turns });
        self.saved.update_settings(|Settings { scoreboard, .. }| {
            scoreboard.update(seats.both(), |score| score.set_head_start(head_start));
            Ok(())
        })
    }

    /// Admiral's memory has changed, so it must study the player anew.
    fn drop_computer(&mut self) {
        if let State::Game { computer } = &mut self.state {
            *computer = None;
        }
    }
}
