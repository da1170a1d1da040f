//! What is chosen on the menu and in Settings, and the rules that are kept under a name.

mod choices;
mod language;
mod own_rules;
mod rule_edits;

pub use choices::{Letters, Opponent, Options, Pace, Setting, Theme};
pub use language::Language;
pub use own_rules::OwnRules;
pub use rule_edits::RuleEdit;
pub(crate) use rule_edits::RulesDraft;
