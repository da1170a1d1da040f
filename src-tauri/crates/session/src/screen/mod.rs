//! What the web view is sent: what its viewer may see, and may do. Each screen is built from what
//! that viewer may know; none is a copy of the game with the secrets blanked.

mod battle;
mod duels;
mod finished;
mod handover;
mod menu;
mod news;
mod past_games;
mod placing;
mod race;
mod rules_editor;
mod ship_names;
mod skips;
mod statistics;
mod terms;
mod view;
mod voyage;
mod waters;

pub use battle::*;
pub use duels::{Duels, LetterKind, LetterScreen, Outgoing};
pub use finished::Finished;
pub use handover::{Handover, HandoverPurpose};
pub use menu::{GameSummary, Menu, Stage};
pub use news::{Mark, News, ShipNews, ShotReport, Shots};
pub use past_games::{GamePage, PastGame};
pub use placing::{Grip, Missing, Placing, PlacingCell, Tap};
pub use race::{Margin, Race};
pub use rules_editor::RulesEditor;
pub use ship_names::ListedShip;
use ship_names::ShipNames;
pub use skips::Skip;
pub use statistics::{RivalScore, Statistics};
pub use terms::Terms;
pub use view::{HeadStartChoice, Screen, View};
pub use voyage::*;
pub use waters::{ShownClue, ShownFleet, ShownShip, Waters};
