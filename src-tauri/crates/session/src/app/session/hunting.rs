//! Opening a hunt, making a challenge, and keeping a day's fleet from those who have yet to hunt it.

use sjoslag_game::Side;
use sjoslag_hunt::{Day, HiddenFleet, hunt_setup};
use sjoslag_rules::Rules;

use super::Session;
use crate::app::Refusal;
use crate::career::Calendar;
use crate::play::{ActiveGame, BySide, GameEntry, Hunt, Mode, NewGame, PlayerId};
use crate::screen::View;

impl Session {
    /// Goes on with the player's unfinished hunt if it is of this fleet. Another that has begun is only
    /// thrown away with `discard`.
    pub fn hunt(
        &mut self,
        revision: u32,
        hunt: Hunt,
        hidden: &HiddenFleet,
        discard: bool,
    ) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        self.check_none_under_way()?;
        let new = ActiveGame::hunting(self.new_hunt(hidden.rules().clone()), hunt, hidden, &mut self.dice);
        let old = self.saved.games().unfinished_of(new.seats());
        match old.map(|old| (old.entry().id, old.has_begun(), old.entry().is_same_hunt(new.entry()))) {
            Some((id, true, true)) => self.resume(id)?,
            Some((_, true, false)) if !discard => return Err(Refusal::GameInProgress),
            old => {
                if let Some((id, ..)) = old {
                    self.saved.games_mut().discard(id);
                }
                self.begin(new);
            }
        }
        Ok(self.next_view())
    }

    pub fn calendar(&mut self, player: PlayerId, today: Day) -> Calendar {
        self.saved.load_history();
        Calendar::new(player, today, &self.saved.history())
    }

    /// Under the rules in hand.
    pub(super) fn make_challenge(&mut self) -> Result<(), Refusal> {
        self.check_none_under_way()?;
        let new = self.new_hunt(Rules::new(hunt_setup(&self.options().options().rules))?);
        self.saved.read_ahead();
        (self.challenge, self.at_menu) =
            (Some(ActiveGame::new(new, &Default::default(), &mut self.dice)), true);
        Ok(())
    }

    /// A finished sea shows its fleet. That is for its own hunter, and for a player who has that day's result.
    pub(super) fn check_no_spoiler(&mut self, entry: &GameEntry) -> Result<(), Refusal> {
        let chosen = self.saved.settings().roster.chosen().first;
        let is_on_show = self.open_game().is_some_and(|open| open.entry().id == entry.id);
        let is_of_another = entry.game.outcome().is_some() && !entry.seats.has(chosen) && !is_on_show;
        let Some(Hunt::Sea { day, .. }) = entry.hunt.filter(|_| is_of_another) else { return Ok(()) };
        self.saved.load_history();
        self.saved.history().day_result(chosen, day).map(|_| ()).ok_or(Refusal::Spoiler)
    }

    /// Going on with a hunt chooses its hunter, since the result leads to their calendar and their next hunt.
    pub(super) fn choose_hunter(&mut self, entry: &GameEntry) {
        let is_unfinished_hunt = entry.hunt.is_some() && entry.game.outcome().is_none();
        if is_unfinished_hunt && let Some(hunter) = entry.seats.player(Side::First) {
            // After an import, they may no longer be here.
            let _ = self.saved.update_settings(|settings| settings.roster.choose(Side::First, hunter));
        }
    }

    /// A result may lead straight to a hunt or a challenge, but an unfinished game is left through the menu.
    fn check_none_under_way(&self) -> Result<(), Refusal> {
        if self.open_game().is_none_or(ActiveGame::is_finished) { Ok(()) } else { Err(Refusal::NotNow) }
    }

    fn new_hunt(&self, rules: Rules) -> NewGame {
        let settings = self.saved.settings();
        let seats = settings.seats_for(Mode::Hunt);
        let names = settings.roster.names_at(seats, &BySide::default());
        NewGame { rules, rules_name: None, seats, names, loser: None, head_start: None }
    }
}
