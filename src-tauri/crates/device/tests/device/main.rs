//! A phone's files and screen, with stand-ins for the system.

mod sandbox;
mod saving;
mod waking;

const EXPORT: &[u8] = br#"{"format":"sjoslag-export"}"#;
