//! Changing the chosen rules, one thing at a time.

use std::cmp::Reverse;

use serde::Deserialize;
use sjoslag_rules::{
    IslandMap, MAX_MINES, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Preset, Rules, RulesError, Setup, Starter,
};
use specta::Type;

use super::Options;
use crate::refusal::Refusal;

/// A number is changed by a step and not to a value, so two quick taps on "+" both count.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum RuleEdit {
    Preset(Preset),
    OwnRules(String),
    Size(i8),
    Mines(i8),
    Ships { length: u8, step: i8 },
    NoTouching(bool),
    HitShootsAgain(bool),
    Salvo(bool),
    Starter(Starter),
    Map(Option<IslandMap>),
}

impl Options {
    /// Makes the edit to `setup`, which becomes the chosen rules if it can be played.
    pub(crate) fn edit_rules(&mut self, setup: &mut Setup, edit: RuleEdit) -> Result<(), Refusal> {
        let mut picked = self.picked_rules.clone();
        match edit {
            RuleEdit::Preset(preset) => (*setup, picked) = (preset.setup(), None),
            RuleEdit::OwnRules(name) => {
                let own = self.own_rules.iter().find(|own| own.name == name).ok_or(Refusal::NotNow)?;
                (*setup, picked) = (own.setup.clone(), Some(name));
            }
            RuleEdit::Size(step) => {
                let map = IslandMap::matching(setup);
                setup.size = stepped(setup.size, step, MIN_SIZE, MAX_SIZE);
                setup.islands = IslandMap::islands_of(map, setup.size);
            }
            RuleEdit::Map(map) => setup.islands = IslandMap::islands_of(map, setup.size),
            RuleEdit::Mines(step) => setup.mines = stepped(setup.mines, step, 0, MAX_MINES),
            RuleEdit::Ships { length, step } => {
                let count = setup.fleet.extract_if(.., |ship| *ship == u32::from(length)).count() as u32;
                setup.fleet.extend((0..stepped(count, step, 0, MAX_SHIPS)).map(|_| u32::from(length)));
                setup.fleet.sort_by_key(|&ship| Reverse(ship));
            }
            RuleEdit::NoTouching(is_on) => setup.no_touching = is_on,
            RuleEdit::HitShootsAgain(is_on) => setup.hit_shoots_again = is_on,
            RuleEdit::Salvo(is_on) => setup.salvo = is_on,
            RuleEdit::Starter(starter) => setup.starter = starter,
        }
        self.rules = Rules::new(setup.clone())?.setup().clone();
        self.picked_rules = picked;
        Ok(())
    }
}

fn stepped(value: u32, step: i8, least: u8, most: u8) -> u32 {
    value.saturating_add_signed(step.into()).clamp(least.into(), most.into())
}

/// The rules in the editor. The way to playable rules may lead through some that are not.
pub(crate) struct RulesDraft {
    pub setup: Setup,
    pub problem: Option<RulesError>,
    /// The chosen rules and their name when the editor was opened, or they were last saved.
    before: (Setup, Option<String>),
}

impl RulesDraft {
    pub fn new(options: &Options) -> Self {
        Self {
            setup: options.rules.clone(),
            problem: None,
            before: (options.rules.clone(), options.rules_name()),
        }
    }

    pub fn edit(&mut self, edit: RuleEdit, options: &mut Options) -> Result<(), Refusal> {
        self.problem = match options.edit_rules(&mut self.setup, edit) {
            Err(Refusal::Rules(cause)) => Some(cause),
            other => other.map(|()| None)?,
        };
        Ok(())
    }

    pub fn save(&mut self, name: &str, replace: bool, options: &mut Options) -> Result<(), Refusal> {
        self.problem.map_or(Ok(()), Err)?;
        options.save_rules(name, replace).map(|()| *self = Self::new(options))
    }

    /// The playable steps on the way to unplayable rules were not meant, and are taken back.
    pub fn close(self, options: &mut Options) {
        if self.problem.is_some() {
            (options.rules, options.picked_rules) = self.before;
        }
    }
}
