//! What the lines over the board say. The UI only finds the words.

use std::cmp::Reverse;

use serde::Serialize;
use sjoslag_game::{Event, Game, Side};
use sjoslag_rules::{Area, Cell, Clue};
use specta::Type;

use super::Phase;
use crate::play::ActiveGame;
use crate::screen::skips::{head_start_in_use, latest_skips};
use crate::screen::{Mark, News, Shots, Skip};

/// It is told in the order of its fields, so it always ends with who does what now.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Status {
    /// Each side's latest shots, the gravest first.
    pub shots: Vec<Shots>,
    /// What follows from them.
    pub notes: Vec<Note>,
    pub next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    /// Who starts, as the terms have it.
    Starter,
    /// Whether ships may touch, which a hunter has not chosen.
    Touching,
    /// The rival of a duel fires back after the hunt.
    FiresLater,
    /// The hunter may have seen the fleet before.
    WasSeen,
    /// What a battle of the voyage teaches.
    Lesson,
    /// The sonar has just found so many ship cells round `cell`.
    #[serde(rename_all = "camelCase")]
    Sounding {
        cell: Cell,
        ship_cells: u8,
    },
    /// These shots have left `owner` with one ship.
    LastShip {
        owner: Side,
    },
    Skip {
        skip: Skip,
    },
    /// A mine has used up some of the head start.
    MineInHeadStart,
    /// How many extra turns `side` has left, with the one that is next.
    HeadStart {
        side: Side,
        turns: u32,
    },
}

/// Who does what now. `salvo` is the number of shots, under Salvo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Next {
    /// `again` if `side` also fired the last volley.
    Fire {
        side: Side,
        again: bool,
        salvo: Option<u32>,
    },
    EndTurn,
    /// The next shot of a hunt, after so many.
    Hunt {
        shots: u32,
    },
    /// On own boards, the players are to say who starts.
    WhoStarts,
    /// The player is to call `cell`, and enter its answer.
    Answer {
        cell: Cell,
    },
    /// The player is to enter so many more shots that the rival calls.
    Listen {
        shots: u32,
    },
    /// A duel's battle is watched.
    Watch,
    FleetSunk {
        owner: Side,
    },
}

impl Status {
    /// `news` is the viewer's last volley and all that followed it.
    pub(super) fn new(active: &ActiveGame, phase: Phase, news: &[News]) -> Self {
        let (game, viewer) = (active.game(), active.viewer());
        let theirs = Shots::gathered(viewer.other(), news);
        let last_shooter = news.iter().rev().find_map(News::shots).map(|shots| shots.by);
        // Between two people, a player whose turn has come round has long seen their own volley.
        let own =
            Shots::gathered(viewer, news).filter(|_| theirs.is_none() || !active.seats().share_device());
        let mut shots: Vec<Shots> = theirs.into_iter().chain(own).collect();
        shots.sort_by_key(|shots| Reverse(shots.gravest));

        let next = match (phase, game.turn()) {
            (Phase::Listen, None) => Next::WhoStarts,
            (Phase::Listen, Some(rival)) => {
                Next::Listen { shots: (game.volley_size(rival) - active.aimed().len()) as u32 }
            }
            (_, None) => Next::FleetSunk { owner: last_shooter.unwrap_or(viewer).other() },
            (Phase::EndTurn, _) => Next::EndTurn,
            _ if active.is_watched() => Next::Watch,
            _ if active.entry().is_hunt() => Next::Hunt { shots: game.shots_fired(viewer) },
            (_, Some(side)) => Next::Fire {
                side,
                again: last_shooter == Some(side),
                salvo: game.rules().setup().salvo.then(|| game.volley_size(side) as u32),
            },
        };
        let next = active.called().map_or(next, |cell| Next::Answer { cell });
        if let Some(&Event::Sounded(_, Clue { area: Area::Square(cell), ship_cells, .. })) =
            game.events().last()
        {
            let notes = vec![Note::Sounding { cell, ship_cells: ship_cells as u8 }];
            return Self { shots: Vec::new(), notes, next };
        }
        let is_on_voyage = active.orders().is_some();
        let notes = match next {
            Next::FleetSunk { .. } | Next::WhoStarts => Vec::new(),
            Next::Hunt { shots: 0 } if is_on_voyage => vec![Note::Lesson],
            _ if shots.is_empty() && is_on_voyage => vec![Note::Lesson, Note::Starter],
            Next::Hunt { shots: 0 } if active.entry().was_seen => vec![Note::WasSeen, Note::Touching],
            Next::Hunt { shots: 0 } if active.duel().is_some() => vec![Note::FiresLater],
            Next::Hunt { shots: 0 } => vec![Note::Touching],
            _ if shots.is_empty() => vec![Note::Starter],
            _ => last_ships(game, &shots).chain(turn_notes(game, news)).collect(),
        };
        Self { shots, notes, next }
    }
}

fn last_ships(game: &Game, told: &[Shots]) -> impl Iterator<Item = Note> {
    let sinkings = told.iter().filter(|shots| shots.gravest == Mark::Sunk);
    sinkings
        .filter(|shots| game.chart(shots.by).afloat().len() == 1)
        .map(|shots| Note::LastShip { owner: shots.by.other() })
}

fn turn_notes(game: &Game, news: &[News]) -> Vec<Note> {
    let skips = Skip::pending(game, news).into_iter().map(|skip| Note::Skip { skip });
    let Some(side) = head_start_in_use(game) else { return skips.collect() };
    let skipped = latest_skips(news);
    let is_extra_turn = game.turn() == Some(side) && skipped[side.other()] > 0;
    let notes = [
        (skipped[side] > 0).then_some(Note::MineInHeadStart),
        is_extra_turn.then_some(Note::HeadStart { side, turns: u32::from(game.owed(side.other())) + 1 }),
    ];
    notes.into_iter().flatten().chain(skips).collect()
}
