use sjoslag_ai::Heat;
use sjoslag_rules::CellSet;

/// A chance in thousandths. Only the impossible is 0, and only the certain 1000.
pub(super) fn permille(chance: f64) -> u16 {
    match chance {
        ..=0.0 => 0,
        // What a sum of certain parts lacks is rounding.
        0.999_999_999_999.. => 1000,
        _ => ((chance * 1000.0).round() as u16).clamp(1, 999),
    }
}

/// For each cell, row by row, in thousandths.
pub(crate) fn by_rows(size: u8, chances: &Heat) -> Vec<u16> {
    CellSet::board(size).iter().map(|cell| permille(chances[cell])).collect()
}
