//! The only place where a game becomes a screen.

use sjoslag_game::{Event, Game, Side};
use sjoslag_rules::{Answer, Cell, Fleet, Preset, Shot};

use super::*;
use crate::play::active_game::{ActiveGame, GameEntry, ScreenKind};

impl Screen {
    pub(crate) fn menu(options: &Options, active: Option<&ActiveGame>) -> Self {
        let saved = active.map(|active| Saved {
            terms: Terms::of(&active.played),
            is_finished: active.screen_kind() == ScreenKind::Finished,
            is_at_stake: active.is_at_stake(),
        });
        let (setup, names) = (options.rules.clone(), options.names.clone());
        Self::Menu(Menu {
            terms: Terms { mode: options.mode(), names, preset: Preset::of(&setup), setup, starter: None },
            saved,
        })
    }

    pub(crate) fn of(active: &ActiveGame) -> Self {
        let (game, viewer, terms) = (active.game(), active.holder, Terms::of(&active.played));
        if let Some(finished) = Finished::of(&active.played) {
            return Self::Finished(Box::new(finished));
        }
        match active.screen_kind() {
            ScreenKind::Placing => Self::Placing(Placing {
                terms,
                viewer,
                pieces: active.draft.pieces(game.rules()),
                held: active.draft.held(),
                spots: active.draft.spots(game.rules()),
                is_ready: active.draft.is_complete(),
            }),
            ScreenKind::Battle => Self::Battle(Box::new(Battle::of(active))),
            ScreenKind::Handover | ScreenKind::Finished => {
                Self::Handover(Handover { terms, to: viewer, is_to_place: game.fleet(viewer).is_none() })
            }
        }
    }
}

impl Terms {
    pub(crate) fn of(played: &GameEntry) -> Self {
        let (setup, starter) = (played.game.rules().setup().clone(), Some(played.game.record().starter));
        Self { mode: played.mode, names: played.names.clone(), preset: Preset::of(&setup), setup, starter }
    }
}

impl Battle {
    fn of(active: &ActiveGame) -> Self {
        let (game, viewer, events) = (active.game(), active.holder, active.game().events());
        let phase = match game.turn() {
            turn if turn == Some(viewer) => Phase::Aim,
            _ if active.must_end_turn() => Phase::EndTurn,
            _ => Phase::AwaitComputer,
        };
        let volley_size = game.volley_size(viewer);
        let targets = match phase {
            Phase::Aim if volley_size > 1 && active.aimed.len() == volley_size => active.aimed.clone(),
            Phase::Aim => game.chart(viewer).targets().iter().collect(),
            Phase::AwaitComputer | Phase::EndTurn => Vec::new(),
        };
        let last_volley =
            events.iter().rposition(|event| matches!(event, Event::Fired(by, _) if *by == viewer));
        Self {
            terms: Terms::of(&active.played),
            viewer,
            phase,
            waters: BySide::from_fn(|owner| Waters::of(game, owner)),
            fleet: game.fleet(viewer).filter(|_| active.played.mode != Mode::Table).map(Pieces::of),
            targets,
            volley_size: volley_size as u32,
            aimed: active.aimed.clone(),
            news: events[last_volley.unwrap_or(0)..].iter().map(News::of).collect(),
            news_count: events.len() as u32,
        }
    }
}

impl Finished {
    /// Both fleets, and so nothing unless the game is over.
    pub(crate) fn of(played: &GameEntry) -> Option<Self> {
        let (game, outcome) = (&played.game, played.game.outcome()?);
        Some(Self {
            id: played.id,
            terms: Terms::of(played),
            winner: outcome.winner,
            gave_up: outcome.gave_up,
            hints: played.hints,
            waters: BySide::from_fn(|owner| Waters::of(game, owner)),
            fleets: BySide::from_fn(|owner| game.fleet(owner).map(Pieces::of).unwrap_or_default()),
            news: game.events().last().filter(|_| !outcome.gave_up).map(News::of).into_iter().collect(),
        })
    }
}

impl Waters {
    fn of(game: &Game, owner: Side) -> Self {
        let chart = game.chart(owner.other());
        Self {
            shots: chart.shots().iter().map(Report::of).collect(),
            sure_water: chart.sure_water().iter().collect(),
            latest: last_turn(game.events(), owner.other()),
            afloat: chart.afloat().to_vec(),
        }
    }
}

/// The last shots that `shooter` fired with none of the other side's between them.
fn last_turn(events: &[Event], shooter: Side) -> Vec<Cell> {
    let volleys = events.iter().rev().filter_map(|event| match event {
        Event::Fired(by, shots) => Some((*by, shots)),
        Event::Skipped(_) => None,
    });
    let run = volleys.skip_while(|&(by, _)| by != shooter).take_while(|&(by, _)| by == shooter);
    run.flat_map(|(_, shots)| shots).map(|shot| shot.cell).collect()
}

impl Pieces {
    fn of(fleet: &Fleet) -> Self {
        Self { ships: fleet.ships().to_vec(), mines: fleet.layout().mines.clone() }
    }
}

impl Report {
    fn of(&Shot { cell, answer }: &Shot) -> Self {
        let (mark, wreck) = match answer {
            Answer::Miss => (Mark::Miss, None),
            Answer::Hit => (Mark::Hit, None),
            Answer::Sunk(wreck) => (Mark::Sunk, Some(wreck)),
            Answer::Mine => (Mark::Mine, None),
        };
        Self { cell, mark, wreck }
    }
}

impl News {
    fn of(event: &Event) -> Self {
        match event {
            Event::Fired(by, shots) => Self::Fired { by: *by, shots: shots.iter().map(Report::of).collect() },
            Event::Skipped(by) => Self::Skipped { by: *by },
        }
    }
}
