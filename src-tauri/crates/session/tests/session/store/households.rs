//! Small households to import from and into.

use crate::support::*;

/// A device with these players, each of whom has lost `games` games. An empty name stays unnamed.
pub fn household(seed: u64, names: &[&str], games: usize) -> Device {
    let mut device = Device::open(Disk::default(), seed);
    for (place, name) in names.iter().enumerate() {
        match device.view.players.get(place) {
            Some(_) if name.is_empty() => {}
            Some(&Profile { id, look, .. }) => {
                device.act(Change::EditPlayer { player: id, name: (*name).into(), look: look.unwrap() })
            }
            None => _ = device.add_player(name, Side::First),
        }
        device.choose(device.player(place));
        device.lose_games(games);
    }
    device.choose(device.player(0));
    device
}

pub fn export_of(seed: u64, names: &[&str], games: usize) -> Vec<u8> {
    household(seed, names, games).export().unwrap()
}

/// Leaves a game against Easy at the menu, after one shot.
pub fn begin_a_game(device: &mut Device) -> GameId {
    device.start_with(|it| (it.opponent, it.level, it.rules) = (Opponent::Computer, Level::Easy, tiny()));
    device.act([Place::Random, Place::Ready]);
    device.miss(1);
    device.act(Go::Menu);
    device.menu().unfinished[0].id
}
