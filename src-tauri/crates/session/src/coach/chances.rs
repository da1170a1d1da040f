use sjoslag_ai::Advice;
use sjoslag_rules::Chart;

/// A chance in thousandths. Only the impossible is 0, and only the certain 1000.
pub(crate) fn permille(chance: f64) -> u16 {
    match chance {
        ..=0.0 => 0,
        // What a sum of certain parts lacks is rounding.
        0.999_999_999_999.. => 1000,
        _ => ((chance * 1000.0).round() as u16).clamp(1, 999),
    }
}

/// For each cell, row by row, in thousandths.
pub(super) fn chances(chart: &Chart, advice: &Advice) -> Vec<u16> {
    chart.rules().board().iter().map(|cell| permille(advice.chances[cell])).collect()
}
