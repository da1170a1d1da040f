//! Rules and games, which several files hold.

use sjoslag_game::{Action, Game, Record};
use sjoslag_rules::{Layout, Rules, Setup};

use super::v1;
use crate::play::{BySide, GameEntry, Mode};

pub(super) fn store_setup(setup: &Setup) -> v1::Setup {
    let Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter } = setup.clone();
    v1::Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter: starter.into() }
}

pub(super) fn restore_setup(stored: v1::Setup) -> Option<Setup> {
    let v1::Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter } = stored;
    let setup = Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter: starter.into() };
    setup.within_limits().ok()
}

pub(super) fn store_entry(entry: &GameEntry) -> v1::Entry {
    let (BySide { first, second }, mode) = (entry.names.clone(), Mode::from(entry.seats));
    let kind = match mode {
        Mode::Computer { .. } => v1::ModeKind::Computer,
        Mode::PassAndPlay => v1::ModeKind::PassAndPlay,
        Mode::Table => v1::ModeKind::Table,
    };
    let Record { rules, starter, actions } = entry.game.record();
    let actions = actions.iter().map(|(side, action)| ((*side).into(), store_action(action.clone())));
    v1::Entry {
        id: entry.id,
        mode: v1::Mode { kind, level: mode.level().map(Into::into) },
        names: v1::Sides { first, second },
        hints: entry.hints,
        record: v1::Record {
            rules: store_setup(rules.setup()),
            starter: (*starter).into(),
            actions: actions.collect(),
        },
    }
}

/// A finished game. One of its fleets proves its rules, so there is no search for a layout.
pub(super) fn restore_finished(stored: v1::Entry) -> Option<GameEntry> {
    stored.record.actions.first()?;
    restore_entry(stored).filter(|entry| entry.game.outcome().is_some())
}

/// A game that may be unfinished. Its fleets are then secret and must not stay in its rules, where
/// "Random" could take after them, so these are searched for anew.
pub(super) fn restore_any(stored: v1::Entry) -> Option<GameEntry> {
    let mut entry = restore_entry(stored)?;
    if entry.game.outcome().is_none() && !entry.game.record().actions.is_empty() {
        let rules = Rules::new(entry.game.rules().setup().clone()).ok()?;
        entry.game = Game::replay(Record { rules, ..entry.game.into() }).ok()?;
    }
    Some(entry)
}

fn restore_entry(stored: v1::Entry) -> Option<GameEntry> {
    let v1::Entry { id, mode, names: v1::Sides { first, second }, hints, record } = stored;
    let mode = match mode.kind {
        v1::ModeKind::Computer => Mode::Computer { level: mode.level?.into() },
        v1::ModeKind::PassAndPlay => Mode::PassAndPlay,
        v1::ModeKind::Table => Mode::Table,
    };
    let setup = restore_setup(record.rules)?;
    let rules = match record.actions.first() {
        Some((_, v1::Action::Place(layout))) => Rules::proven_by(setup, &layout.ships).ok()?,
        Some(_) => return None,
        None => Rules::new(setup).ok()?,
    };
    let actions = record.actions.into_iter().map(|(side, action)| (side.into(), restore_action(action)));
    let game =
        Game::replay(Record { rules, starter: record.starter.into(), actions: actions.collect() }).ok()?;
    Some(GameEntry { id, seats: mode.into(), names: BySide { first, second }, hints, game })
}

fn store_action(action: Action) -> v1::Action {
    match action {
        Action::Place(Layout { ships, mines }) => v1::Action::Place(v1::Layout { ships, mines }),
        Action::Fire(cells) => v1::Action::Fire(cells),
        Action::GiveUp => v1::Action::GiveUp,
    }
}

fn restore_action(stored: v1::Action) -> Action {
    match stored {
        v1::Action::Place(v1::Layout { ships, mines }) => Action::Place(Layout { ships, mines }),
        v1::Action::Fire(cells) => Action::Fire(cells),
        v1::Action::GiveUp => Action::GiveUp,
    }
}
