use rand::seq::IteratorRandom;
use serde_json::json;
use sjoslag_game::{self as game, Game, Side};
use sjoslag_rules::{Dice, Layout, Ship, lean_layout};

use super::{Device, Disk};

/// A copy of the disk in which `owner` has another fleet that gave the same answers, if one is found.
pub fn with_another_fleet(device: &Device, owner: Side, dice: &mut Dice) -> Option<Disk> {
    let game = device.game();
    let (put, name): (fn(_) -> _, _) =
        if game.hunted().is_some() { (game::Action::Hide, "hide") } else { (game::Action::Place, "place") };
    let with = |layout: &Layout| {
        let mut record = game.record().clone();
        record.actions.iter_mut().find(|(side, _)| *side == owner)?.1 = put(layout.clone());
        Game::replay(record).ok().filter(|other| other.events() == game.events())
    };
    let mut layout = Layout { ships: game.ships_as_placed(owner), ..game.fleet(owner)?.layout().clone() };
    let (mines, chart) = (layout.mines.clone(), game.chart(owner.other()));
    let struck = |ship: Ship| chart.shots().iter().filter(|shot| ship.covers(shot.cell)).count();
    for _ in 0..6 {
        let mut moved = layout.clone();
        lean_layout(game.rules(), &mut moved.ships, 1, dice, |ship, others| {
            let hits_left = chart.shots().iter().filter(|shot| {
                shot.answer.struck_ship() && !others.iter().any(|other| other.covers(shot.cell))
            });
            let agrees = hits_left.clone().count() == struck(ship)
                && hits_left.clone().all(|shot| ship.covers(shot.cell));
            f64::from(agrees && !mines.iter().any(|&mine| ship.covers(mine)))
        });
        layout = if with(&moved).is_some() { moved } else { layout };
    }
    for at in 0..mines.len() {
        let mut moved = layout.clone();
        moved.mines[at] = chart.unshot().iter().choose(dice)?;
        layout = if with(&moved).is_some() { moved } else { layout };
    }

    with(&layout).filter(|other| other.fleet(owner) != game.fleet(owner))?;
    let at = game.record().actions.iter().position(|(side, _)| *side == owner)?;
    let place = json!({ name: { "ships": layout.ships, "mines": layout.mines } });
    let disk = device.disk.copy();
    disk.edit_last_game(|game| game["played"]["record"]["actions"][at][1] = place);
    Some(disk)
}
