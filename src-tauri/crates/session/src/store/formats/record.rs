//! Rules and games, which several files hold.

use sjoslag_game::{Action, Game, Record, Side};
use sjoslag_rules::{Layout, Rules, Setup};

use super::{v1, v2};
use crate::play::{BySide, GameEntry, Mode, PlayerId, Seats};

pub(super) fn store_setup(setup: &Setup) -> v1::Setup {
    let Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter } = setup.clone();
    v1::Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter: starter.into() }
}

pub(super) fn restore_setup(stored: v1::Setup) -> Option<Setup> {
    let v1::Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter } = stored;
    let setup = Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter: starter.into() };
    setup.within_limits().ok()
}

pub(super) fn store_entry(entry: &GameEntry) -> v2::Entry {
    let (BySide { first, second }, mode) = (entry.names.clone(), Mode::from(entry.seats));
    let kind = match mode {
        Mode::Computer { .. } => v1::ModeKind::Computer,
        Mode::PassAndPlay => v1::ModeKind::PassAndPlay,
        Mode::Table => v1::ModeKind::Table,
    };
    let Record { rules, starter, actions } = entry.game.record();
    let actions = actions.iter().map(|(side, action)| ((*side).into(), store_action(action.clone())));
    let player = |side| entry.seats.player(side).map(|id| id.0);
    v2::Entry {
        id: entry.id,
        mode: v1::Mode { kind, level: mode.level().map(Into::into) },
        players: v1::Sides { first: player(Side::First), second: player(Side::Second) },
        names: v1::Sides { first, second },
        names_are_fixed: entry.names_are_fixed,
        rules_name: entry.rules_name.clone(),
        hints: entry.hints,
        record: v2::Record {
            rules: store_setup(rules.setup()),
            starter: (*starter).into(),
            actions: actions.collect(),
        },
    }
}

/// A finished game. One of its fleets proves its rules, so there is no search for a layout.
pub(super) fn restore_finished(stored: v2::Entry) -> Option<GameEntry> {
    first_fleet(&stored.record.actions)?;
    restore_entry(stored).filter(|entry| entry.game.outcome().is_some())
}

/// A game that may be unfinished. Its fleets are then secret and must not stay in its rules, where
/// "Random" could take after them, so these are searched for anew.
pub(super) fn restore_any(stored: v2::Entry) -> Option<GameEntry> {
    let mut entry = restore_entry(stored)?;
    if entry.game.outcome().is_none() && Side::BOTH.iter().any(|&side| entry.game.fleet(side).is_some()) {
        let rules = Rules::new(entry.game.rules().setup().clone()).ok()?;
        entry.game = Game::replay(Record { rules, ..entry.game.into() }).ok()?;
    }
    Some(entry)
}

fn restore_entry(stored: v2::Entry) -> Option<GameEntry> {
    let v2::Entry {
        id,
        mode,
        players,
        names: v1::Sides { first, second },
        names_are_fixed,
        rules_name,
        hints,
        record,
    } = stored;
    let mode = match mode.kind {
        v1::ModeKind::Computer => Mode::Computer { level: mode.level?.into() },
        v1::ModeKind::PassAndPlay => Mode::PassAndPlay,
        v1::ModeKind::Table => Mode::Table,
    };
    let setup = restore_setup(record.rules)?;
    let players = BySide { first: PlayerId(players.first?), second: PlayerId(players.second.unwrap_or(0)) };
    if mode.level().is_none() && players.first == players.second {
        return None;
    }
    let rules = match first_fleet(&record.actions) {
        Some(layout) => Rules::proven_by(setup, &layout.ships).ok()?,
        None if record.actions.len() > 1 => return None,
        None => Rules::new(setup).ok()?,
    };
    let actions = record.actions.into_iter().map(|(side, action)| (side.into(), restore_action(action)));
    let game =
        Game::replay(Record { rules, starter: record.starter.into(), actions: actions.collect() }).ok()?;
    let (seats, names) = (Seats::new(mode, players), BySide { first, second });
    Some(GameEntry { id, seats, names, names_are_fixed, rules_name, hints, game })
}

/// Only a head start can come before it.
fn first_fleet(actions: &[(v1::Side, v2::Action)]) -> Option<&v1::Layout> {
    actions.iter().take(2).find_map(|(_, action)| match action {
        v2::Action::Place(layout) => Some(layout),
        _ => None,
    })
}

fn store_action(action: Action) -> v2::Action {
    match action {
        Action::Place(Layout { ships, mines }) => v2::Action::Place(v1::Layout { ships, mines }),
        Action::Fire(cells) => v2::Action::Fire(cells),
        Action::GiveUp => v2::Action::GiveUp,
        Action::HeadStart(turns) => v2::Action::HeadStart(turns),
    }
}

fn restore_action(stored: v2::Action) -> Action {
    match stored {
        v2::Action::Place(v1::Layout { ships, mines }) => Action::Place(Layout { ships, mines }),
        v2::Action::Fire(cells) => Action::Fire(cells),
        v2::Action::GiveUp => Action::GiveUp,
        v2::Action::HeadStart(turns) => Action::HeadStart(turns),
    }
}
