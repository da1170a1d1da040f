mod device;
mod disk;
mod hunts;
mod random;
mod swap;
mod tally;

pub use device::{Device, against, for_two};
pub use disk::{FakeDisk, Op};
pub use hunts::*;
pub use random::{random_rules, seeded};
pub use swap::with_another_fleet;
pub use tally::{Tally, tiny};

use sjoslag_rules::Cell;

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}
