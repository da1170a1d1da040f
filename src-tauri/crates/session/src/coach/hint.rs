use serde::Serialize;
use sjoslag_ai::Advice;
use sjoslag_rules::Cell;
use specta::Type;

use super::by_rows;
use crate::play::Turn;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// For each cell, row by row, in thousandths.
    pub chances: Vec<u16>,
    pub is_exact: bool,
    /// One cell for each shot of the turn, the likeliest first.
    pub best: Vec<Cell>,
}

impl Hint {
    pub(crate) fn new(Turn { chart, shots }: &Turn) -> Self {
        let advice = Advice::new(chart);
        let chances = by_rows(chart.rules().size(), &advice.chances);
        Self { chances, is_exact: advice.is_exact, best: advice.best_salvo(*shots) }
    }
}
