use sjoslag_hunt::Day;

use super::*;

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// A hunt, and the date that the device is set to first, if any.
pub type Wish = (Go, Option<Day>);

pub fn sea(of: &str, today: &str) -> Wish {
    (Go::Sea { day: day(of) }, Some(day(today)))
}

pub fn code(text: &str) -> Wish {
    (message(text), None)
}

impl Device {
    /// From wherever the device is.
    pub fn try_hunt(&mut self, (request, today): Wish) -> Result<(), Refusal> {
        self.today = today.unwrap_or(self.today);
        let _ = self.try_act(Go::Menu);
        self.try_act(request)
    }

    pub fn hunt(&mut self, wish: Wish) {
        assert_eq!(self.try_hunt(wish), Ok(()));
    }

    /// Fires at open water.
    pub fn miss(&mut self, shots: usize) {
        for _ in 0..shots {
            let game = self.game();
            self.step(|battle| {
                let hulls = game.fleet(battle.viewer.other()).unwrap().layout().hulls();
                *battle.targets.iter().find(|&&cell| !hulls.contains(cell)).unwrap()
            });
        }
    }

    /// Sinks the fleet of `today` with no miss.
    pub fn play_sea(&mut self, today: &str) {
        self.hunt(sea(today, today));
        self.win();
    }

    /// Of the first chosen player.
    pub fn calendar(&self, today: &str) -> Calendar {
        self.app.calendar(self.view.chosen.first.id, day(today)).unwrap()
    }

    /// Each result in the calendar, as its day, its shots and whether it is late.
    pub fn results(&self, today: &str) -> Vec<(String, Option<u32>, bool)> {
        let days = self.calendar(today).days.into_iter();
        days.filter_map(|it| it.result.map(|result| (it.day.to_string(), result.shots, result.is_late)))
            .collect()
    }

    pub fn medals(&self) -> Vec<Medal> {
        self.stats().medals.iter().filter(|it| it.is_earned).map(|it| it.medal).collect()
    }

    pub fn choose(&mut self, player: PlayerId) {
        let _ = self.try_act(Go::Menu);
        self.act(Change::Choose { side: Side::First, player });
    }
}
