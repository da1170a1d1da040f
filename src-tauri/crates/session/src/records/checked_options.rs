use sjoslag_rules::{Rules, RulesError, Setup};

use super::{Limits, Options, OwnRules, tidy_name};
use crate::play::BySide;

/// Options with tidy names, and rules that were playable when they were chosen.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CheckedOptions(Options);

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
}

impl CheckedOptions {
    /// Checking rules can take a search, so those that `before` has are taken as they are.
    pub fn new(options: Options, before: &Self) -> Result<Self, OptionsError> {
        Self::checked_by(options, |setup| {
            let is_known = before.0.rules == setup || before.0.own_rules.iter().any(|own| own.setup == setup);
            if is_known { Ok(setup) } else { Rules::new(setup).map(|rules| rules.setup().clone()) }
        })
    }

    /// Options from a file. A layout for their rules is only searched for when a game starts.
    pub fn stored(options: Options) -> Result<Self, OptionsError> {
        Self::checked_by(options, Setup::within_limits)
    }

    pub fn options(&self) -> &Options {
        &self.0
    }

    /// These options, with each choice that differs between `before` and `after` made here too.
    pub fn with_changes(&self, Self(before): &Self, Self(after): &Self) -> Self {
        let mut options = self.0.clone();
        macro_rules! carry_over {
            ($($($field:ident).+),*) => {$(
                if before.$($field).+ != after.$($field).+ {
                    options.$($field).+.clone_from(&after.$($field).+);
                }
            )*};
        }
        carry_over!(language, theme, sound, haptics, confirm_shots, pace, letters);
        carry_over!(opponent, level, table_mode, names.first, names.second, rules);

        let added = after.own_rules.iter().filter(|own| !before.own_rules.contains(own));
        options.own_rules.retain(|own| after.own_rules.contains(own) || !before.own_rules.contains(own));
        added.cloned().for_each(|own| keep(&mut options.own_rules, own));
        options.own_rules.truncate(Limits::ALL.own_rules.into());
        Self(options)
    }

    fn checked_by(
        mut options: Options,
        check: impl Fn(Setup) -> Result<Setup, RulesError>,
    ) -> Result<Self, OptionsError> {
        let BySide { first, second } = &options.names;
        options.names = BySide { first: tidy_name(first)?, second: tidy_name(second)? };
        options.rules = check(options.rules)?;

        let room = usize::from(Limits::ALL.own_rules);
        // One more than there is room for may still replace a namesake.
        for OwnRules { name, setup } in std::mem::take(&mut options.own_rules).into_iter().take(room + 2) {
            let name =
                Some(tidy_name(&name)?).filter(|name| !name.is_empty()).ok_or(OptionsError::NameMissing)?;
            keep(&mut options.own_rules, OwnRules { name, setup: check(setup)? });
        }
        if options.own_rules.len() > room { Err(OptionsError::TooManyOwnRules) } else { Ok(Self(options)) }
    }
}

/// Of own rules with one name, the last stay.
fn keep(kept: &mut Vec<OwnRules>, own: OwnRules) {
    kept.retain(|earlier| earlier.name.to_lowercase() != own.name.to_lowercase());
    kept.push(own);
}

impl From<CheckedOptions> for Options {
    fn from(checked: CheckedOptions) -> Self {
        checked.0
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
