//! Rules that are kept under a name.

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Preset, Setup};
use specta::Type;

use super::Options;
use crate::players::{free_name, is_same_name, is_visible, stored_name, tidy_name};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OwnRules {
    pub name: String,
    pub setup: Setup,
}

impl OwnRules {
    pub(crate) const MAX: usize = 12;
    /// An import may bring more than can be made on one device.
    pub(super) const MAX_STORED: usize = 200;
}

impl Options {
    /// What the chosen rules are called, if they are the player's own.
    pub(crate) fn rules_name(&self) -> Option<String> {
        let is_picked =
            |own: &OwnRules| own.setup == self.rules && self.picked_rules.as_ref() == Some(&own.name);
        if self.own_rules.iter().any(is_picked) {
            self.picked_rules.clone()
        } else {
            self.own_name_of(&self.rules)
        }
    }

    /// Nothing for a preset's settings, which go by an own name only when that was picked.
    pub(crate) fn own_name_of(&self, setup: &Setup) -> Option<String> {
        let own = self.own_rules.iter().find(|own| own.setup == *setup)?;
        Preset::matching(setup).is_none().then(|| own.name.clone())
    }

    pub(crate) fn save_rules(&mut self, name: &str, replace: bool) -> Result<(), Refusal> {
        let name = Some(tidy_name(name)?).filter(|name| is_visible(name)).ok_or(Refusal::NameMissing)?;
        let new = OwnRules { name: name.clone(), setup: self.rules.clone() };
        let is_full = self.own_rules.len() >= OwnRules::MAX;
        match self.own_rules.iter_mut().find(|own| is_same_name(&own.name, &name)) {
            Some(old) if !replace && old.setup != new.setup => return Err(Refusal::NameTaken),
            Some(old) => *old = new,
            None if is_full => return Err(Refusal::TooManyOwnRules),
            None => self.own_rules.push(new),
        }
        self.picked_rules = Some(name);
        Ok(())
    }

    /// Takes in the sets from another device that no set here is like.
    pub(crate) fn admit_rules(&mut self, comers: &[OwnRules]) {
        let here = self.own_rules.clone();
        for OwnRules { name, setup } in
            comers.iter().filter(|it| here.iter().all(|own| own.setup != it.setup))
        {
            let name = free_name(&stored_name(name), |name| {
                self.own_rules.iter().any(|own| is_same_name(&own.name, name))
            });
            self.own_rules.push(OwnRules { name, setup: setup.clone() });
        }
        self.own_rules.truncate(OwnRules::MAX_STORED);
    }

    pub(crate) fn delete_rules(&mut self, name: &str) {
        self.own_rules.retain(|own| own.name != name);
        self.picked_rules.take_if(|picked| picked == name);
    }
}
