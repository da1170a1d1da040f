use sjoslag_ai::Reason;
use sjoslag_voyage::VOYAGE;

use super::*;

impl Device {
    /// From wherever the device is, and past any placing.
    pub fn sail(&mut self, battle: &str) {
        let _ = self.try_act(Go::Menu);
        self.act(Go::Voyage { battle: battle.into() });
        let _ = self.try_act([Place::Random, Place::Ready]);
    }

    /// Wins each battle up to this one, and begins it.
    pub fn sail_to(&mut self, battle: &str) {
        for earlier in VOYAGE.battles().take_while(|earlier| earlier.id != battle) {
            self.sail(&earlier.id);
            self.win();
        }
        self.sail(battle);
    }

    /// Does what each hint says, to the end of a battle of counts.
    pub fn follow_hints(&mut self) {
        while matches!(self.view.screen, Screen::Battle(_)) {
            self.act(Move::Hint);
            let Aids { lit, reason, .. } = self.aids().clone();
            let is_water = reason.unwrap() == Reason::NoRoom;
            lit.into_iter()
                .for_each(|cell| self.act(if is_water { Move::Mark { cell } } else { Move::Shoot { cell } }));
        }
    }

    pub fn aids(&self) -> &Aids {
        self.battle().aids.as_ref().unwrap()
    }

    pub fn outcome(&self) -> &VoyageOutcome {
        self.finished().voyage.as_ref().unwrap()
    }

    /// The first chosen player's, for each battle that is open.
    pub fn stars(&mut self) -> Vec<u8> {
        let _ = self.try_act(Go::Menu);
        let stops = self.menu().voyage.waters.iter().flat_map(|(_, stops)| stops);
        stops.filter(|stop| stop.is_open).map(|stop| stop.stars).collect()
    }
}
