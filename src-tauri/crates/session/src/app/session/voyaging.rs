//! The way into a battle of the voyage.

use sjoslag_voyage::VOYAGE;

use super::Session;
use crate::play::{ActiveGame, Mode};
use crate::refusal::Refusal;

impl Session {
    pub(super) fn sail(&mut self, id: &str) -> Result<(), Refusal> {
        let (battle, household) = (VOYAGE.find(id).ok_or(Refusal::NoSuchGame)?, &self.store.household);
        let player = household.settings.roster.chosen().first;
        if let Some(begun) = household.saved.try_at(id, player) {
            return self.resume(begun.entry().id);
        } else if !household.may_sail(player, id) {
            return Err(Refusal::BattleNotOpen);
        }
        let mode = battle.opponent.map_or(Mode::Hunt, |opponent| Mode::Computer { level: opponent.level });
        let new = self.new_game(self.settings().seats_for(mode), battle.rules());
        let active = ActiveGame::on_voyage(new, battle, &mut self.dice);
        self.begin(active);
        Ok(())
    }
}
