//! Each shot of a finished game, judged by the odds as they stood.

use std::collections::VecDeque;

use serde::Serialize;
use sjoslag_ai::{Advice, Grade, JudgedShot, Memory, RepeatedHiding, Story, Verdict};
use sjoslag_game::{Action, Game, Side};
use sjoslag_rules::{Cell, Chart, Shot};
use specta::Type;

use super::chances::{by_rows, permille};

/// How many turns one call judges, so that a review fills in and can be left.
const TURNS_AT_A_TIME: usize = 8;

/// A part of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Review {
    pub steps: Vec<Step>,
    /// There once the last step is.
    pub summary: Option<ReviewSummary>,
}

/// One shot, with the odds as they stood. Chances are in thousandths.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub cell: Cell,
    /// How many answers the shooter had. In a salvo that is fewer than the shots before this one.
    pub answers_known: u32,
    /// The turn that the shot was part of, if that had several.
    pub salvo: Option<Salvo>,
    pub chances: Vec<u16>,
    pub is_exact: bool,
    pub chance: u16,
    /// In a salvo, the cell of the best salvo that this shot is set against.
    pub best: Cell,
    pub best_chance: u16,
    pub grade: Grade,
}

/// A salvo, beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Salvo {
    pub cells: Vec<Cell>,
    /// The cells of the best salvo that this one has no match for.
    pub better: Vec<Cell>,
    /// The hits that each would give on average.
    pub hits_in_tenths: u32,
    pub best_hits_in_tenths: u32,
}

impl Salvo {
    fn new(verdicts: &[Verdict]) -> Self {
        let in_tenths =
            |chance: fn(&Verdict) -> f64| (10.0 * verdicts.iter().map(chance).sum::<f64>()).round() as u32;
        Self {
            cells: verdicts.iter().map(|it| it.cell).collect(),
            better: verdicts.iter().filter(|it| it.grade != Grade::Best).map(|it| it.best).collect(),
            hits_in_tenths: in_tenths(|it| it.chance),
            best_hits_in_tenths: in_tenths(|it| it.best_chance),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ReviewSummary {
    /// The chance chosen as a share of the best on offer, in thousandths.
    pub skill: u16,
    pub hits: u32,
    pub expected_hits_in_tenths: u32,
    /// Step numbers, from 0.
    pub costliest: Vec<u32>,
    pub is_exact: bool,
    pub story: Story,
}

/// Works through one side's shots, each judged before its answer is marked.
pub(crate) struct Reviewer {
    chart: Chart,
    /// The cells aimed at, and the shots that landed. A salvo stops at the shot that wins.
    turns_left: VecDeque<(Vec<Cell>, Vec<Shot>)>,
    judged: Vec<JudgedShot>,
    hiding: Option<RepeatedHiding>,
    steps: Vec<Step>,
}

impl Reviewer {
    /// `known` is what the opponent has seen of the shooter, up to and with this game.
    pub fn new(game: &Game, shooter: Side, known: &Memory) -> Self {
        let aimed = game.record().actions.iter().filter_map(|(by, action)| match action {
            Action::Fire(cells) if *by == shooter => Some(cells.clone()),
            _ => None,
        });
        let landed = game.volleys(shooter).into_iter().map(<[Shot]>::to_vec);
        let hiding = RepeatedHiding::find(known, game.chart(shooter.other()));
        let turns_left = aimed.zip(landed).collect();
        Self { chart: Chart::new(game.rules()), turns_left, judged: Vec::new(), hiding, steps: Vec::new() }
    }

    /// Judges a few more turns, and gives all steps from number `from` that are done.
    pub fn more(&mut self, from: usize) -> Review {
        // The first turn goes alone, so that the review opens at once.
        for _ in 0..if self.steps.is_empty() { 1 } else { TURNS_AT_A_TIME } {
            if let Some((aimed, landed)) = self.turns_left.pop_front() {
                self.judge(&aimed, &landed);
            }
        }
        let summary = self.turns_left.is_empty().then(|| self.summary());
        Review { steps: self.steps.get(from..).unwrap_or_default().to_vec(), summary }
    }

    fn summary(&self) -> ReviewSummary {
        let sums = JudgedShot::sum(&self.judged);
        ReviewSummary {
            skill: permille(sums.skill()),
            hits: sums.hits,
            expected_hits_in_tenths: sums.expected_hits_in_tenths(),
            costliest: JudgedShot::costliest(&self.judged).into_iter().map(|at| at as u32).collect(),
            is_exact: self.steps.iter().all(|step| step.is_exact),
            story: Story::from_shots(&self.judged, self.hiding),
        }
    }

    fn judge(&mut self, aimed: &[Cell], landed: &[Shot]) {
        let (advice, answers_known) = (Advice::new(&self.chart), self.chart.shots().len() as u32);
        let verdicts = advice.judge(aimed);
        for verdict in &verdicts[..landed.len()] {
            self.steps.push(Step {
                cell: verdict.cell,
                answers_known,
                salvo: (verdicts.len() > 1).then(|| Salvo::new(&verdicts)),
                chances: by_rows(self.chart.rules().size(), &advice.chances),
                is_exact: advice.is_exact,
                chance: permille(verdict.chance),
                best: verdict.best,
                best_chance: permille(verdict.best_chance),
                grade: verdict.grade,
            });
        }
        self.judged.extend(JudgedShot::volley(&self.chart, &verdicts, landed));
        for shot in landed {
            self.chart.mark(shot.cell, shot.answer).expect("the referee marked the same answers");
        }
    }
}
