use serde::{Deserialize, Serialize};
use sjoslag_rules::{Rules, RulesError, Setup};

use super::name::tidy_name;
use super::{Limits, Options, OwnRules};
use crate::play::BySide;

/// Options with tidy names and playable rules. Checking rules can take a search, so the checked
/// ones are kept, and no set is checked a second time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Options", try_from = "Options")]
pub(crate) struct CheckedOptions {
    options: Options,
    /// The rules in force, and then the own ones.
    playable: Vec<Rules>,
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
}

impl CheckedOptions {
    /// Rules that are `known` to be playable are taken as they are. Of own rules with one name, the last stay.
    pub fn new(mut options: Options, known: &[Rules]) -> Result<Self, OptionsError> {
        let mut playable: Vec<Rules> = Vec::new();
        let mut check = |setup: Setup| {
            let found = known.iter().chain(&playable).find(|rules| *rules.setup() == setup).cloned();
            let rules = found.map_or_else(|| Rules::new(setup), Ok)?;
            playable.push(rules.clone());
            Ok::<_, RulesError>(rules.setup().clone())
        };
        let BySide { first, second } = &options.names;
        options.names = BySide { first: tidy_name(first)?, second: tidy_name(second)? };
        options.rules = check(options.rules)?;

        let room = usize::from(Limits::ALL.own_rules);
        // One more than there is room for may still replace a namesake.
        for OwnRules { name, setup } in std::mem::take(&mut options.own_rules).into_iter().take(room + 2) {
            let name =
                Some(tidy_name(&name)?).filter(|name| !name.is_empty()).ok_or(OptionsError::NameMissing)?;
            options.own_rules.retain(|kept| kept.name.to_lowercase() != name.to_lowercase());
            options.own_rules.push(OwnRules { name, setup: check(setup)? });
        }
        if options.own_rules.len() > room {
            Err(OptionsError::TooManyOwnRules)
        } else {
            Ok(Self { options, playable })
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The rules of the next game.
    pub fn rules(&self) -> &Rules {
        &self.playable[0]
    }

    pub fn playable_rules(&self) -> &[Rules] {
        &self.playable
    }
}

impl Default for CheckedOptions {
    fn default() -> Self {
        Self::try_from(Options::default()).expect("the default options are playable")
    }
}

impl TryFrom<Options> for CheckedOptions {
    type Error = OptionsError;

    fn try_from(options: Options) -> Result<Self, OptionsError> {
        Self::new(options, &[])
    }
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
    fn rules_are_checked_once() {
        let own = OwnRules { name: "Tiny".into(), setup: Setup { size: 6, ..Setup::default() } };
        let options = Options { own_rules: vec![own.clone()], ..Options::default() };
        let before = CheckedOptions::try_from(options.clone()).unwrap();
        let after =
            CheckedOptions::new(Options { rules: own.setup, ..options }, before.playable_rules()).unwrap();
        // Clones of checked rules share their memory, and a second check would not.
        let checked_before = before.playable_rules()[1].setup();
        assert!(after.playable_rules().iter().all(|rules| std::ptr::eq(rules.setup(), checked_before)));
        assert_eq!(after.rules().size(), 6);
    }
}
