//! JSON as it is found on a disk: saved by an editor, changed by hand, or damaged in places.

mod loose;
mod scraps;
mod text;
mod tolerant;

pub(super) use loose::{Flaws, List, Loose};
pub(super) use scraps::{Scrap, find_value, from_scraps};
pub(super) use text::{decode, without_extras};
pub(super) use tolerant::{parse, parse_tolerantly};
