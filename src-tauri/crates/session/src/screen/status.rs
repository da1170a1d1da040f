//! What the two lines over the board say. The UI only finds the words.

use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use super::{Mark, News, Phase, Report};
use crate::play::ActiveGame;

/// The volley that matters most to the viewer, and what followed it or comes next.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub headline: StatusLine,
    pub detail: StatusLine,
    /// The headline tells of a sinking.
    pub is_sinking: bool,
    /// What a screen reader is told after each piece of news.
    pub after_news: Option<StatusLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StatusLine {
    /// Who starts, as the terms have it.
    Starter,
    /// The viewer's shots, and how many turns the mines among them cost.
    OwnShots {
        shots: Vec<Report>,
        skips: u32,
    },
    TheirShots {
        by: Side,
        shots: Vec<Report>,
        skips: u32,
    },
    Skipped {
        by: Side,
        turns: u32,
    },
    YourTurn,
    ShootAgain,
    AimSalvo {
        shots: u32,
    },
    /// For a screen that both people see. `salvo` is the number of shots, if there are several.
    TurnOf {
        side: Side,
        salvo: Option<u32>,
    },
    ComputerAims,
    TurnIsOver,
}

impl Status {
    /// `news` is the viewer's last volley and all that followed it.
    pub(super) fn of(active: &ActiveGame, phase: Phase, news: &[News]) -> Self {
        let (viewer, rival) = (active.viewer(), active.viewer().other());
        let (own, theirs) = (shots_by(viewer, news), shots_by(rival, news));
        let rival_skips = news.iter().filter(|&item| *item == News::Skipped { by: rival }).count() as u32;
        let next = StatusLine::next(active, phase, !own.is_empty() && theirs.is_empty());
        let own_line = StatusLine::OwnShots { skips: count(Mark::Mine, &own), shots: own.clone() };
        let their_line =
            StatusLine::TheirShots { by: rival, skips: count(Mark::Mine, &theirs), shots: theirs.clone() };

        let (headline, detail) = match (own.is_empty(), theirs.is_empty()) {
            (true, true) => (next, StatusLine::Starter),
            (true, false) => (their_line, next),
            // A person whose turn has come round has long seen their own volley.
            (false, false) if active.seats().share_device() => (their_line, next),
            (false, false) => (own_line, their_line),
            (false, true) if rival_skips > 0 => {
                (own_line, StatusLine::Skipped { by: rival, turns: rival_skips })
            }
            (false, true) => (own_line, next),
        };
        let is_sinking = matches!(&headline, StatusLine::OwnShots { shots, .. } | StatusLine::TheirShots { shots, .. } if count(Mark::Sunk, shots) > 0);
        let after_news =
            active.seats().share_screen().then_some(StatusLine::TurnOf { side: viewer, salvo: None });
        Self { headline, detail, is_sinking, after_news }
    }
}

impl StatusLine {
    /// Who does what now.
    fn next(active: &ActiveGame, phase: Phase, keeps_turn: bool) -> Self {
        let side = active.viewer();
        let salvo = Some(active.game().volley_size(side) as u32).filter(|&shots| shots > 1);
        match (phase, salvo) {
            (Phase::EndTurn, _) => Self::TurnIsOver,
            (Phase::AwaitComputer, _) => Self::ComputerAims,
            (Phase::Aim, _) if active.seats().share_screen() && !keeps_turn => Self::TurnOf { side, salvo },
            (Phase::Aim, Some(shots)) => Self::AimSalvo { shots },
            (Phase::Aim, None) if keeps_turn => Self::ShootAgain,
            (Phase::Aim, None) => Self::YourTurn,
        }
    }
}

fn shots_by(shooter: Side, news: &[News]) -> Vec<Report> {
    let volleys = news.iter().filter_map(|item| match item {
        News::Fired { by, shots } if *by == shooter => Some(shots),
        _ => None,
    });
    volleys.flatten().copied().collect()
}

fn count(mark: Mark, shots: &[Report]) -> u32 {
    shots.iter().filter(|shot| shot.mark == mark).count() as u32
}
