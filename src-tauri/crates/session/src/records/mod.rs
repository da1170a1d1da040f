pub(crate) mod history;
pub(crate) mod options;
pub(crate) mod scoreboard;
