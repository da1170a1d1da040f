//! One side's shots in three findings: what went well, the habit that cost most, and how luck fell.

use serde::Serialize;
use sjoslag_rules::{Answer, Cell, CellSet, Chart, Shot};

use crate::{Grade, RepeatedHiding, Summary, Verdict};

/// Luck is even within a hit of what was expected.
const EVEN_LUCK_IN_TENTHS: i64 = 10;
const COSTLIEST_SHOWN: usize = 3;

/// Each finding points at a `step`, from 0. With no shots there are none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct Story {
    /// `None` unless it is earned.
    pub praise: Option<Praise>,
    /// `None` if nothing was costly.
    pub habit: Option<CostlyHabit>,
    pub luck: Option<Luck>,
}

/// So many `shots` out `of` all of this kind were well aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct Praise {
    pub kind: Merit,
    pub shots: u32,
    pub of: u32,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Merit {
    /// The shots fired while a ship was hit and afloat.
    Finishing,
    /// The other shots.
    Searching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct CostlyHabit {
    pub kind: Fault,
    /// How many shots had the fault, or how many ships.
    pub times: u32,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    /// Away from a hit, when the cell to fire at was beside it and no shot of the turn was.
    LeftAHit,
    NoRoom,
    /// A searching shot beside a miss.
    TooDense,
    /// Any other weak shot.
    LongShot,
    /// Ships lay where they had lain before. Its step is one of the opponent's shots.
    SamePlaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct Luck {
    pub kind: Fortune,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Fortune {
    Good,
    Even,
    Bad,
}

/// What a [`Story`] needs to know of one shot.
#[derive(Clone, Copy, Debug)]
pub struct JudgedShot {
    pub verdict: Verdict,
    answer: Answer,
    is_finishing: bool,
    fault: Option<Fault>,
}

impl JudgedShot {
    /// The shots of one turn, which are judged together. `chart` is as it stood before. There is a verdict for
    /// each cell that was aimed at, but a salvo stops at the shot that wins.
    pub fn volley(chart: &Chart, verdicts: &[Verdict], landed: &[Shot]) -> Vec<Self> {
        let is_finishing = !chart.hits().is_empty();
        let misses: CellSet =
            chart.shots().iter().filter(|shot| shot.answer == Answer::Miss).map(|shot| shot.cell).collect();
        let aimed: CellSet = verdicts.iter().map(|verdict| verdict.cell).collect();
        let wreck = |shot: &Shot| if let Answer::Sunk(wreck) = shot.answer { Some(wreck) } else { None };
        let sunk: CellSet = landed.iter().filter_map(wreck).flat_map(|wreck| wreck.cells()).collect();
        let fault = |verdict: Verdict| {
            let hits = hits_beside(verdict.best, chart);
            let left = hits - sunk;
            let is_astray =
                !aimed.meets(left.with_sides()) && !chart.hits().with_sides().contains(verdict.cell);
            match verdict.grade {
                Grade::Impossible => Some(Fault::NoRoom),
                // The salvo has finished the ship that this shot could have gone for.
                _ if verdicts.len() > 1 && !hits.is_empty() && left.is_empty() => None,
                _ if !left.is_empty() && is_astray => Some(Fault::LeftAHit),
                _ if !is_finishing && misses.with_sides().contains(verdict.cell) => Some(Fault::TooDense),
                _ => Some(Fault::LongShot),
            }
        };
        let judged = |(&verdict, shot): (&Verdict, &Shot)| {
            let fault = fault(verdict).filter(|_| verdict.is_costly());
            Self { verdict, answer: shot.answer, is_finishing, fault }
        };
        verdicts.iter().zip(landed).map(judged).collect()
    }

    /// The positions of the few faulty shots that gave up the most chance.
    pub fn costliest(shots: &[Self]) -> Vec<usize> {
        let mut faulty: Vec<usize> = (0..shots.len()).filter(|&at| shots[at].fault.is_some()).collect();
        faulty.sort_by(|&a, &b| shots[b].verdict.cost().total_cmp(&shots[a].verdict.cost()));
        faulty.truncate(COSTLIEST_SHOWN);
        faulty
    }

    pub fn sum(shots: &[Self]) -> Summary {
        let mut summary = Summary::default();
        shots.iter().for_each(|shot| summary.add(&shot.verdict, shot.answer));
        summary
    }

    fn is_well_aimed(&self) -> bool {
        matches!(self.verdict.grade, Grade::Best | Grade::Good | Grade::Pattern)
    }

    fn skill(&self) -> f64 {
        if self.verdict.chance > 0.0 { self.verdict.chance / self.verdict.best_chance } else { 0.0 }
    }

    fn luck(&self) -> f64 {
        f64::from(self.answer.struck_ship()) - self.verdict.chance
    }
}

/// The open hits next to `cell`, and those that join them.
fn hits_beside(cell: Cell, chart: &Chart) -> CellSet {
    let grow = |cells: &CellSet| Some(cells.with_sides() & chart.hits()).filter(|more| more != cells);
    std::iter::successors(Some([cell].into_iter().collect()), grow).last().unwrap_or(CellSet::EMPTY)
}

impl Story {
    pub fn from_shots(shots: &[JudgedShot], hiding: Option<RepeatedHiding>) -> Self {
        let habit = habit(shots, hiding);
        Self { praise: praise(shots, habit.map(|habit| habit.kind)), habit, luck: luck(shots) }
    }
}

/// The first of the shots that have the highest `score`, among those that have any.
fn highest(shots: &[JudgedShot], score: impl Fn(&JudgedShot) -> Option<f64>) -> Option<u32> {
    let scores = shots.iter().zip(0..).filter_map(|(shot, step)| Some((score(shot)?, step)));
    scores.min_by(|(one, _), (other, _)| other.total_cmp(one)).map(|(_, step)| step)
}

fn praise(shots: &[JudgedShot], fault: Option<Fault>) -> Option<Praise> {
    let for_kind = |(kind, is_finishing): (Merit, bool)| {
        let of_kind = || shots.iter().filter(move |shot| shot.is_finishing == is_finishing);
        let (of, good) =
            (of_kind().count() as u32, of_kind().filter(|shot| shot.is_well_aimed()).count() as u32);
        let is_rebuked = fault == Some(if is_finishing { Fault::LeftAHit } else { Fault::TooDense });
        // A shot that also hit is the one to remember.
        let step = highest(shots, |shot| {
            (shot.is_finishing == is_finishing && shot.is_well_aimed())
                .then(|| shot.skill() + f64::from(shot.answer.struck_ship()))
        })?;
        (2 * good > of && !is_rebuked).then_some(Praise { kind, shots: good, of, step })
    };
    let merits = [(Merit::Searching, false), (Merit::Finishing, true)].into_iter().filter_map(for_kind);
    merits.max_by(|one, other| (one.shots * other.of).cmp(&(other.shots * one.of)))
}

fn habit(shots: &[JudgedShot], hiding: Option<RepeatedHiding>) -> Option<CostlyHabit> {
    let with = |fault: Fault| shots.iter().filter(move |shot| shot.fault == Some(fault));
    let cost = |&fault: &Fault| with(fault).map(|shot| shot.verdict.cost()).sum::<f64>();
    let faults = [Fault::LongShot, Fault::TooDense, Fault::NoRoom, Fault::LeftAHit];
    let kind = faults.into_iter().max_by(|one, other| cost(one).total_cmp(&cost(other)))?;
    // Both costs are in hits: those given to the opponent, and those given up.
    if let Some(RepeatedHiding { ships, step, cost: given }) = hiding
        && given > cost(&kind).max(EVEN_LUCK_IN_TENTHS as f64 / 10.0)
    {
        return Some(CostlyHabit { kind: Fault::SamePlaces, times: ships, step });
    }
    let step = highest(shots, |shot| (shot.fault == Some(kind)).then(|| shot.verdict.cost()))?;
    Some(CostlyHabit { kind, times: with(kind).count() as u32, step })
}

fn luck(shots: &[JudgedShot]) -> Option<Luck> {
    let summary = JudgedShot::sum(shots);
    // Rounded as it is shown, so that the words agree with the number.
    let tenths = 10 * i64::from(summary.hits) - i64::from(summary.expected_hits_in_tenths());
    let (kind, surprise): (_, fn(f64) -> f64) = match tenths {
        _ if tenths.abs() < EVEN_LUCK_IN_TENTHS => (Fortune::Even, f64::abs),
        0.. => (Fortune::Good, |luck| luck),
        _ => (Fortune::Bad, |luck| -luck),
    };
    Some(Luck { kind, step: highest(shots, |shot| Some(surprise(shot.luck())))? })
}
