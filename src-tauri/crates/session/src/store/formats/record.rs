//! Rules and games, which several files hold.

use sjoslag_game::{Action, Game, Record, Side};
use sjoslag_rules::{Layout, Rules, Setup};

use super::{v1, v3};
use crate::play::{BySide, GameEntry, Hunt, Mode, PlayerId, Seats};

pub(super) fn store_setup(setup: &Setup) -> v1::Setup {
    let Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter } = setup.clone();
    v1::Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter: starter.into() }
}

pub(super) fn restore_setup(stored: v1::Setup) -> Option<Setup> {
    let v1::Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter } = stored;
    let setup = Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, starter: starter.into() };
    setup.within_limits().ok()
}

pub(super) fn store_entry(entry: &GameEntry) -> v3::Entry {
    let (BySide { first, second }, mode) = (entry.names.clone(), Mode::from(entry.seats));
    let kind = match mode {
        Mode::Computer { .. } => Some(v1::ModeKind::Computer),
        Mode::PassAndPlay => Some(v1::ModeKind::PassAndPlay),
        Mode::Table => Some(v1::ModeKind::Table),
        Mode::Hunt => None,
    };
    let Record { rules, starter, actions } = entry.game.record();
    let actions = actions.iter().map(|(side, action)| ((*side).into(), store_action(action.clone())));
    let player = |side| entry.seats.player(side).map(|id| id.0);
    v3::Entry {
        id: entry.id,
        mode: kind.map(|kind| v1::Mode { kind, level: mode.level().map(Into::into) }),
        hunt: entry.hunt.map(store_hunt),
        players: v1::Sides { first: player(Side::First), second: player(Side::Second) },
        names: v1::Sides { first, second },
        names_are_fixed: entry.names_are_fixed,
        rules_name: entry.rules_name.clone(),
        hints: entry.hints,
        record: v3::Record {
            rules: store_setup(rules.setup()),
            starter: (*starter).into(),
            actions: actions.collect(),
        },
    }
}

/// A finished game. One of its fleets proves its rules, so there is no search for a layout.
pub(super) fn restore_finished(stored: v3::Entry) -> Option<GameEntry> {
    first_fleet(&stored.record.actions)?;
    restore_entry(stored).filter(|entry| entry.game.outcome().is_some())
}

/// A game that may be unfinished. Its fleets are then secret and must not stay in its rules, where
/// "Random" could take after them, so these are searched for anew.
pub(super) fn restore_any(stored: v3::Entry) -> Option<GameEntry> {
    let mut entry = restore_entry(stored)?;
    if entry.game.outcome().is_none() && Side::BOTH.iter().any(|&side| entry.game.fleet(side).is_some()) {
        let rules = Rules::new(entry.game.rules().setup().clone()).ok()?;
        entry.game = Game::replay(Record { rules, ..entry.game.record().clone() }).ok()?;
    }
    Some(entry)
}

fn restore_entry(stored: v3::Entry) -> Option<GameEntry> {
    let v3::Entry {
        id,
        mode,
        hunt,
        players,
        names: v1::Sides { first, second },
        names_are_fixed,
        rules_name,
        hints,
        record,
    } = stored;
    let hunt = hunt.map(restore_hunt);
    let mode = match (mode.map(|mode| (mode.kind, mode.level)), hunt) {
        (Some((v1::ModeKind::Computer, level)), None) => Mode::Computer { level: level?.into() },
        (Some((v1::ModeKind::PassAndPlay, _)), None) => Mode::PassAndPlay,
        (Some((v1::ModeKind::Table, _)), None) => Mode::Table,
        (None, Some(_)) => Mode::Hunt,
        _ => return None,
    };
    let setup = restore_setup(record.rules)?;
    let players = BySide { first: PlayerId(players.first?), second: PlayerId(players.second.unwrap_or(0)) };
    let seats = Seats::new(mode, players);
    if seats.share_device() && players.first == players.second {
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
    let names = BySide { first, second };
    let suits_seats = game.hunted() == seats.is_hunt().then_some(Side::Second);
    suits_seats.then_some(GameEntry { id, seats, names, names_are_fixed, rules_name, hints, hunt, game })
}

fn store_hunt(hunt: Hunt) -> v3::Hunt {
    match hunt {
        Hunt::Sea { day, par, is_late } => v3::Hunt::Sea(v3::Sea { day, par, late: is_late }),
        Hunt::Challenge => v3::Hunt::Challenge,
    }
}

fn restore_hunt(stored: v3::Hunt) -> Hunt {
    match stored {
        v3::Hunt::Sea(v3::Sea { day, par, late }) => Hunt::Sea { day, par, is_late: late },
        v3::Hunt::Challenge => Hunt::Challenge,
    }
}

/// Only a head start can come before it.
fn first_fleet(actions: &[(v1::Side, v3::Action)]) -> Option<&v1::Layout> {
    actions.iter().take(2).find_map(|(_, action)| match action {
        v3::Action::Place(layout) | v3::Action::Hide(layout) => Some(layout),
        _ => None,
    })
}

fn store_action(action: Action) -> v3::Action {
    match action {
        Action::Place(Layout { ships, mines }) => v3::Action::Place(v1::Layout { ships, mines }),
        Action::Hide(Layout { ships, mines }) => v3::Action::Hide(v1::Layout { ships, mines }),
        Action::Fire(cells) => v3::Action::Fire(cells),
        Action::GiveUp => v3::Action::GiveUp,
        Action::HeadStart(turns) => v3::Action::HeadStart(turns),
    }
}

fn restore_action(stored: v3::Action) -> Action {
    match stored {
        v3::Action::Place(v1::Layout { ships, mines }) => Action::Place(Layout { ships, mines }),
        v3::Action::Hide(v1::Layout { ships, mines }) => Action::Hide(Layout { ships, mines }),
        v3::Action::Fire(cells) => Action::Fire(cells),
        v3::Action::GiveUp => Action::GiveUp,
        v3::Action::HeadStart(turns) => Action::HeadStart(turns),
    }
}
