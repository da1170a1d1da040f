//! Changes to the options, the rules, the players and what is stored.

use sjoslag_ai::Level;
use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::Setup;
use strum::VariantArray;

use super::{Session, State};
use crate::app::Change;
use crate::career::Score;
use crate::household::Settings;
use crate::play::{ActiveGame, Seat, Seats};
use crate::players::{Player, stored_name, tidy_name};
use crate::refusal::Refusal;
use crate::screen::View;

impl Session {
    pub fn change(&mut self, change: Change) -> Result<View, Refusal> {
        let is_in_game = self.open_game().is_some();
        let Self { store, state, dice, .. } = self;
        let Settings { options, roster, .. } = &mut store.household.settings;
        let draft = if let State::RulesEditor(draft) = state { Some(draft) } else { None };
        match change {
            Change::Set { setting } => options.set(setting),
            Change::EditRules { edit } => match draft {
                Some(draft) => draft.edit(edit, options)?,
                None => options.edit_rules(&mut options.rules.clone(), edit)?,
            },
            Change::SaveRules { name, replace } => match draft {
                Some(draft) => draft.save(&name, replace, options)?,
                None => options.save_rules(&name, replace)?,
            },
            Change::DeleteRules { name } => options.delete_rules(&name),

            Change::AddPlayer { name, look, side } => {
                let id = roster.free_id(dice);
                store.household.add_player(Player::new(id, name, look), side)?
            }
            Change::EditPlayer { player, name, look } => roster.edit(Player::new(player, name, look))?,
            Change::RemovePlayer { .. } | Change::RemoveDuel { .. } if is_in_game => {
                return Err(Refusal::NotNow);
            }
            Change::RemovePlayer { player } => store.household.remove_player(player)?,
            Change::Choose { side, player } => roster.choose(side, player)?,
            Change::NameRival { name } => options.rival = stored_name(&tidy_name(&name)?),
            Change::HeadStart { side, turns } => self.set_head_start(side, turns)?,
            Change::DeclineHeadStart => {
                let seats = self.seats_on_screen().both();
                self.store.household.settings.scoreboard.update(seats, Score::end_runs)
            }

            Change::MarkAsSent => self.mark_as_sent()?,
            Change::RemoveDuel { game } => {
                store
                    .household
                    .saved
                    .get(game)
                    .filter(|it| it.can_be_removed())
                    .ok_or(Refusal::NoSuchGame)?;
                store.household.saved.discard(|active| active.entry().id == game)
            }

            Change::ResetScores { player, rival: Some(rival) } => store.reset_scores(player, &[rival])?,
            Change::ResetScores { player, rival: None } => {
                let levels = Level::VARIANTS.iter().map(|&level| Seat::Computer { level });
                let second = Seat::Person { player: roster.chosen().second };
                store.reset_scores(player, &levels.chain([second]).collect::<Vec<_>>())?
            }
            Change::ForgetHabits => {
                let player = roster.chosen().first;
                store.forget_habits(player)?;
                // Admiral must study the player anew.
                if let State::Game { computer } = state {
                    *computer = None;
                }
            }
            // The app has ended the old session, and this one is new.
            Change::EraseEverything => {}
            Change::Import { fates } => {
                store.import(self.previewed.as_ref().ok_or(Refusal::NotNow)?, &fates)?;
                self.previewed = None;
                return Ok(self.leave_game());
            }
            Change::UndoImport if !store.can_undo_import => return Err(Refusal::NotNow),
            Change::UndoImport => {
                store.undo_import(dice)?;
                return Ok(self.leave_game());
            }
            Change::DismissNotices => store.notices.clear(),
            Change::TryAgain => {}
        }
        Ok(self.view())
    }

    fn set_head_start(&mut self, side: Side, turns: u8) -> Result<(), Refusal> {
        let seats = self.seats_on_screen();
        let most = HeadStart::most_turns(&Setup::default());
        seats
            .player(side)
            .filter(|_| turns <= most && seats.rival().is_none())
            .ok_or(Refusal::BadHeadStart(most))?;
        let head_start = (turns > 0).then_some(HeadStart { side, turns });
        let scoreboard = &mut self.store.household.settings.scoreboard;
        scoreboard.update(seats.both(), |score| score.set_head_start(head_start));
        Ok(())
    }

    /// Of the open battle, or else of the next one.
    fn seats_on_screen(&self) -> Seats {
        let open = self.open_game().filter(|open| open.entry().is_scored()).map(ActiveGame::seats);
        open.unwrap_or_else(|| self.settings().seats())
    }

    /// The open game may have been replaced or removed. From the menu, it opens covered.
    fn leave_game(&mut self) -> View {
        if matches!(self.state, State::Game { .. }) {
            self.state = State::Menu;
        }
        self.next_view()
    }
}
