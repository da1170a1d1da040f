//! What the web view is sent: what its viewer may see, and may do. Each screen is built from what
//! that viewer may know; none is a copy of the game with the secrets blanked.

mod battle;
mod boards;
mod challenge;
mod controls;
mod finished;
mod handover;
mod menu;
mod news;
mod placing;
mod race;
mod status;
mod view;
mod waters;

pub use battle::{Battle, Phase};
pub use boards::{Boards, Captions};
pub use challenge::Challenge;
pub use controls::{BattleControls, Control, Cost};
pub use finished::Finished;
pub use handover::{Handover, Purpose};
pub use menu::{Menu, MenuChoice, Saved, Stage};
pub use news::{Mark, News, Report};
pub use placing::{Grip, Missing, Placing, PlacingCell, Tap};
pub use race::Race;
pub use status::{Next, Note, Shots, Status};
pub use view::{HeadStartChoice, Screen, View};
pub use waters::{Pieces, Waters};
