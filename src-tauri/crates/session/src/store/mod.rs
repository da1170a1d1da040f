pub(crate) mod disk;
pub(crate) mod salvage;
pub(crate) mod saved_state;
pub(crate) mod settings;
pub(crate) mod storage;
