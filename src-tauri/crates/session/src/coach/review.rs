//! Each shot of a finished game, judged by the odds as they stood.

use std::collections::VecDeque;

use serde::Serialize;
use sjoslag_ai::{Advice, Grade, JudgedShot, Memory, RepeatedHiding, Story, Verdict, costliest};
use sjoslag_game::{Action, Event, Game, Side};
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
    /// How many shots were aimed in this turn.
    pub volley_size: u32,
    pub chances: Vec<u16>,
    pub is_exact: bool,
    pub chance: u16,
    /// In a salvo, the cell of the best salvo that this shot is set against.
    pub best: Cell,
    pub best_chance: u16,
    pub grade: Grade,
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
        let landed = game.events().iter().filter_map(|event| match event {
            Event::Fired(by, shots) if *by == shooter => Some(shots.clone()),
            _ => None,
        });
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
        let verdicts: Vec<Verdict> = self.judged.iter().map(|shot| shot.verdict).collect();
        ReviewSummary {
            skill: permille(sums.skill()),
            hits: sums.hits,
            expected_hits_in_tenths: sums.expected_hits_in_tenths(),
            costliest: costliest(&verdicts).into_iter().map(|at| at as u32).collect(),
            is_exact: self.steps.iter().all(|step| step.is_exact),
            story: Story::from_shots(&self.judged, self.hiding),
        }
    }

    fn judge(&mut self, aimed: &[Cell], landed: &[Shot]) {
        let (advice, answers_known) = (Advice::new(&self.chart), self.chart.shots().len() as u32);
        for (verdict, shot) in advice.judge(aimed).into_iter().zip(landed) {
            self.steps.push(Step {
                cell: verdict.cell,
                answers_known,
                volley_size: aimed.len() as u32,
                chances: by_rows(self.chart.rules().size(), &advice.chances),
                is_exact: advice.is_exact,
                chance: permille(verdict.chance),
                best: verdict.best,
                best_chance: permille(verdict.best_chance),
                grade: verdict.grade,
            });
            self.judged.push(JudgedShot::new(&self.chart, verdict, shot.answer));
        }
        for shot in landed {
            self.chart.mark(shot.cell, shot.answer).expect("the referee marked the same answers");
        }
    }
}
