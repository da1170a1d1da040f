use super::*;

pub fn message(text: &str) -> Go {
    Go::Message { text: text.into(), despite_flaw: false }
}

/// A device of its own, whose first player has this `name`.
pub fn phone(name: &str, seed: u64) -> Device {
    let mut device = Device::open(Disk::default(), seed);
    if !name.is_empty() {
        device.name_players(name, "");
    }
    device
}

impl Device {
    pub fn letter(&self) -> Option<&Outgoing> {
        match &self.view.screen {
            Screen::Letter(screen) => Some(&screen.letter),
            Screen::Finished(finished) => finished.letter.as_ref(),
            _ => None,
        }
    }

    /// The code of the letter on the screen.
    pub fn send(&mut self) -> String {
        self.act(Change::MarkAsSent);
        self.letter().unwrap().code.clone()
    }

    /// From wherever the device is, under the chosen rules.
    pub fn invite(&mut self) -> String {
        let _ = self.try_act(Go::Menu);
        self.act((Go::NewDuel, [Place::Random, Place::Ready]));
        self.send()
    }

    /// Opens a letter, and plays on to the next: so many misses, and then only hits.
    pub fn reply(&mut self, letter: &str, misses: usize) -> String {
        self.act(message(letter));
        self.play_duel(misses);
        self.send()
    }

    pub fn play_duel(&mut self, misses: usize) {
        let has_missed = |it: &Self| matches!(&it.view.screen, Screen::Battle(battle) if battle.waters.second.shots.len() >= misses);
        while !has_missed(self) && self.letter().is_none() && !matches!(self.view.screen, Screen::Finished(_))
        {
            self.miss(1);
        }
        self.win();
    }

    pub fn duels(&mut self) -> Duels {
        let _ = self.try_act(Go::Menu);
        self.menu().duels.clone()
    }
}
