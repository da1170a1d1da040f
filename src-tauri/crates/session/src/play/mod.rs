pub(crate) mod active_game;
pub(crate) mod draft;
