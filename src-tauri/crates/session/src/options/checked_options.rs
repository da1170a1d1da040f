use sjoslag_rules::{Preset, Rules, RulesError, Setup};

use super::{Letters, Options, OwnRules};
use crate::play::BySide;
use crate::players::{is_same_name, is_visible, tidy_name};

/// Options with tidy names, and rules that were playable when they were chosen.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CheckedOptions {
    options: Options,
    /// The own rules that were picked. Several sets, and a preset too, may have the same settings.
    picked: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OptionsError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("a name is too long")]
    NameTooLong,
    #[error("own rules need a name")]
    NameMissing,
    #[error("too many own rules are kept")]
    TooManyOwnRules,
    #[error("a name has nothing visible in it")]
    NameInvisible,
    #[error("the name is in use")]
    NameTaken,
    #[error("the colour or the emblem is in use")]
    LookTaken,
    #[error("there is no room for another player")]
    TooManyPlayers,
    #[error("there is no such player")]
    NoSuchPlayer,
    #[error("the last player cannot be removed")]
    LastPlayer,
}

impl CheckedOptions {
    /// Checking rules can take a search, so those that `before` has are taken as they are.
    pub fn new(options: Options, before: &Self) -> Result<Self, OptionsError> {
        let Options { rules, own_rules, .. } = &before.options;
        let checked = Self::checked_by(options, |setup| {
            let is_known = *rules == setup || own_rules.iter().any(|own| own.setup == setup);
            if is_known { Ok(setup) } else { Rules::new(setup).map(|rules| rules.setup().clone()) }
        })?;
        Ok(checked.with_picked(before.picked.clone()))
    }

    /// Options from a file. A layout for their rules is only searched for when a game starts.
    pub fn stored(options: Options) -> Result<Self, OptionsError> {
        Self::checked_by(options, Setup::within_limits)
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn picked(&self) -> Option<&str> {
        self.picked.as_deref()
    }

    /// A name that no own rules have is none.
    pub fn with_picked(self, picked: Option<String>) -> Self {
        Self {
            picked: picked.filter(|name| self.options.own_rules.iter().any(|own| own.name == *name)),
            ..self
        }
    }

    pub fn set_letters(&mut self, letters: Letters) {
        self.options.letters = letters;
    }

    pub fn take_names(&mut self) -> BySide<String> {
        std::mem::take(&mut self.options.names)
    }

    /// What the rules in hand are called, if they are the player's own.
    pub fn rules_name(&self) -> Option<String> {
        let Options { rules, own_rules, .. } = &self.options;
        let is_picked = own_rules.iter().any(|own| own.setup == *rules && Some(&*own.name) == self.picked());
        self.picked.clone().filter(|_| is_picked).or_else(|| self.own_name_of(rules))
    }

    /// Nothing for a preset's settings, which go by an own name only when that was picked.
    pub fn own_name_of(&self, setup: &Setup) -> Option<String> {
        let own = self.options.own_rules.iter().find(|own| own.setup == *setup)?;
        Preset::matching(setup).is_none().then(|| own.name.clone())
    }

    /// With `rules` in hand, under the name of the own rules that were `picked`.
    pub fn using(&self, rules: Setup, picked: Option<String>) -> Result<Self, OptionsError> {
        Ok(Self::new(Options { rules, ..self.options.clone() }, self)?.with_picked(picked))
    }

    /// With these own rules kept, and in hand. Others of the same name go only with `replace`.
    pub fn saving(&self, OwnRules { name, setup }: OwnRules, replace: bool) -> Result<Self, OptionsError> {
        let name =
            Some(tidy_name(&name)?).filter(|name| is_visible(name)).ok_or(OptionsError::NameMissing)?;
        let mut options = Options { rules: setup.clone(), ..self.options.clone() };
        match options.own_rules.iter_mut().find(|own| is_same_name(&own.name, &name)) {
            Some(old) if !replace && old.setup != setup => return Err(OptionsError::NameTaken),
            Some(old) => *old = OwnRules { name: name.clone(), setup },
            None => options.own_rules.push(OwnRules { name: name.clone(), setup }),
        }
        Ok(Self::new(options, self)?.with_picked(Some(name)))
    }

    /// These options, with each choice that differs between `before` and `after` made here too.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let picked = if before.picked == after.picked { &self.picked } else { &after.picked };
        let (mut options, before, after) = (self.options.clone(), &before.options, &after.options);
        macro_rules! carry_over {
            ($($field:ident),*) => {$(
                if before.$field != after.$field {
                    options.$field.clone_from(&after.$field);
                }
            )*};
        }
        carry_over!(language, theme, sound, haptics, confirm_shots, pace, letters);
        carry_over!(opponent, level, table_mode, rules);

        let added = after.own_rules.iter().filter(|own| !before.own_rules.contains(own));
        options.own_rules.retain(|own| after.own_rules.contains(own) || !before.own_rules.contains(own));
        added.cloned().for_each(|own| keep(&mut options.own_rules, own));
        options.own_rules.truncate(OwnRules::MAX);
        Self { options, picked: None }.with_picked(picked.clone())
    }

    fn checked_by(
        mut options: Options,
        check: impl Fn(Setup) -> Result<Setup, RulesError>,
    ) -> Result<Self, OptionsError> {
        let BySide { first, second } = &options.names;
        options.names = BySide { first: tidy_name(first)?, second: tidy_name(second)? };
        options.rules = check(options.rules)?;

        let room = OwnRules::MAX;
        // One more than there is room for may still replace a namesake.
        for OwnRules { name, setup } in std::mem::take(&mut options.own_rules).into_iter().take(room + 2) {
            let name =
                Some(tidy_name(&name)?).filter(|name| !name.is_empty()).ok_or(OptionsError::NameMissing)?;
            keep(&mut options.own_rules, OwnRules { name, setup: check(setup)? });
        }
        if options.own_rules.len() > room {
            Err(OptionsError::TooManyOwnRules)
        } else {
            Ok(Self { options, picked: None })
        }
    }
}

/// Of own rules with one name, the last stay.
fn keep(kept: &mut Vec<OwnRules>, own: OwnRules) {
    kept.retain(|earlier| earlier.name.to_lowercase() != own.name.to_lowercase());
    kept.push(own);
}

impl From<CheckedOptions> for Options {
    fn from(checked: CheckedOptions) -> Self {
        checked.options
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_is_searched_for_only_when_rules_are_new() {
        // A search would refuse these.
        let setup = Setup { size: 6, fleet: vec![4; 9], ..Setup::default() };
        let own_rules = vec![OwnRules { name: "Full".into(), setup: setup.clone() }];
        let before = CheckedOptions::stored(Options { own_rules, ..Options::default() }).unwrap();
        let chosen = Options { rules: setup, ..Options::default() };
        assert_eq!(CheckedOptions::new(chosen.clone(), &before).map(Options::from), Ok(chosen.clone()));
        assert_eq!(CheckedOptions::new(chosen, &CheckedOptions::default()), Err(RulesError::NoLayout.into()));
    }
}
