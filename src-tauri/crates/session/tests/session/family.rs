//! A household at random: its players come, go, change names and seats, leave games unfinished, and the
//! app is killed. A count of our own must agree with the app's, and nobody may see another's fleet.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};
use sjoslag_rules::{Dice, Ship, dice};

use crate::support::*;

const GUEST: PlayerId = PlayerId::GUEST;

/// One player's figures.
#[derive(Default)]
struct Count {
    name: String,
    /// Oldest first, each with whether it was won, if it was against the computer.
    games: Vec<(GameId, Option<bool>)>,
    /// Own wins and the rival's.
    scores: BTreeMap<Seat, [u32; 2]>,
}

struct Unfinished {
    seats: BySide<Seat>,
    has_shots: bool,
    /// As each person last saw their own while placing.
    fleets: BTreeMap<PlayerId, Vec<Ship>>,
}

struct Family {
    device: Device,
    dice: Dice,
    players: BTreeMap<PlayerId, Count>,
    unfinished: BTreeMap<GameId, Unfinished>,
    /// The game on the screen, and who is looking: whoever the app last named.
    open: GameId,
    holder: Option<PlayerId>,
    names_used: u32,
    games_finished: u32,
}

fn people(seats: BySide<Seat>) -> Vec<PlayerId> {
    let ids = [seats.first, seats.second].into_iter().filter_map(|seat| match seat {
        Seat::Person { player } => Some(player),
        Seat::Computer { .. } | Seat::Hunted | Seat::Rival(_) => None,
    });
    let mut ids: Vec<_> = ids.collect();
    ids.sort();
    ids
}

impl Family {
    fn new(seed: u64) -> Self {
        let mut device = Device::open(Disk::default(), seed);
        device.name_players("n1", "n2");
        let players = [(device.player(0), "n1".into()), (device.player(1), "n2".into())];
        let players = players.map(|(id, name)| (id, Count { name, ..Count::default() })).into();
        let (dice, unfinished) = (dice(seed, 1), BTreeMap::new());
        Self {
            device,
            dice,
            players,
            unfinished,
            open: GameId(0),
            holder: None,
            names_used: 2,
            games_finished: 0,
        }
    }

    /// People know themselves by their names, and not by the app's ids.
    fn person_called(&self, name: &SideName) -> PlayerId {
        let SideName::Named { name } = name else { return GUEST };
        *self.players.iter().find(|(_, count)| count.name == *name).unwrap().0
    }

    fn new_name(&mut self) -> String {
        self.names_used += 1;
        format!("n{}", self.names_used)
    }

    fn step(&mut self) {
        match (&self.device.view.screen, self.dice.random_range(0..100)) {
            (_, 0) => self.restart(),
            (Screen::Menu(_), ..50) => self.change_something(),
            (Screen::Menu(_), ..75) if !self.unfinished.is_empty() => self.resume(),
            (Screen::Menu(_), _) => self.start(),
            (Screen::Finished(game), ..30) => {
                let seats = self.seats_named_in(&game.terms);
                self.device.act(Go::PlayAgain);
                self.note_new_game(seats);
            }
            (Screen::Finished(_), _) | (_, ..6) => self.device.act(Go::Menu),
            (Screen::Handover(handover), _) => {
                self.holder = Some(self.person_called(&handover.terms.sides[handover.to]));
                self.device.act(Go::TakeDevice);
            }
            (Screen::Battle(_), ..9) => self.play_until_killed(),
            _ => self.play(),
        }
        self.check_screen();
    }

    fn seats_named_in(&self, terms: &Terms) -> BySide<Seat> {
        BySide::from_fn(|side| match (&terms.people[side], &terms.sides[side]) {
            (Some(person), _) => Seat::Person { player: self.person_called(&person.name) },
            (None, &SideName::Computer { level }) => Seat::Computer { level },
            (None, name) => panic!("{name:?} in a battle"),
        })
    }

    fn restart(&mut self) {
        (self.device, self.holder) = (Device::open(self.device.disk.clone(), self.dice.random()), None);
        self.check_figures();
    }

    fn change_something(&mut self) {
        let (player, side) =
            (*self.players.keys().choose(&mut self.dice).unwrap(), Side::BOTH[self.dice.random_range(0..2)]);
        let options = self.device.view.options.clone();
        match self.dice.random_range(0..20) {
            0..3 if self.players.len() < 8 => {
                let name = self.new_name();
                self.players.insert(self.device.add_player(&name, side), Count { name, ..Count::default() });
            }
            3 if self.players.len() > 1 => self.remove(player),
            4..6 => {
                let (name, look) = (self.new_name(), self.device.free_look());
                self.players.get_mut(&player).unwrap().name.clone_from(&name);
                self.device.act(Change::EditPlayer { player, name, look });
            }
            6..8 => {
                self.device.act(Change::Choose { side, player: self.device.view.chosen[side.other()].id })
            }
            8..10 => self.device.act(Change::Choose { side, player: GUEST }),
            10..13 => {
                let side = if options.opponent == Opponent::Person { side } else { Side::First };
                self.device.act(Change::HeadStart { side, turns: self.dice.random_range(0..4) });
            }
            _ => self.device.act(Change::Choose { side, player }),
        }
    }

    fn remove(&mut self, player: PlayerId) {
        self.device.disk.fail_after(Some(self.dice.random_range(0..30) as isize));
        let _ = self.device.try_act(Change::RemovePlayer { player });
        if Device::open(self.device.disk.copy(), 0).view.players.iter().all(|it| it.id != player) {
            self.players.remove(&player);
            self.players.values_mut().for_each(|count| _ = count.scores.remove(&Seat::Person { player }));
            self.unfinished.retain(|_, game| !people(game.seats).contains(&player));
        }
        self.restart();
    }

    fn resume(&mut self) {
        let saved = self.device.menu().unfinished.choose(&mut self.dice).unwrap().clone();
        let named = people(self.seats_named_in(&saved.terms));
        (self.open, self.holder) = (saved.id, Some(named[0]).filter(|_| named.len() == 1));
        self.device.act(Go::Resume { game: saved.id });
    }

    fn start(&mut self) {
        let Self { device, dice, .. } = self;
        let (mines, salvo) = (dice.random_range(0..2), dice.random_ratio(1, 4));
        let rules =
            Setup { fleet: vec![3, 2], mines, salvo, hit_shoots_again: !salvo && dice.random(), ..tiny() };
        let opponent = if dice.random() { Opponent::Person } else { Opponent::Computer };
        let (level, table_mode) = (*Level::VARIANTS.choose(dice).unwrap(), dice.random());
        let options = Options { opponent, level, table_mode, rules, ..device.view.options.clone() };
        device.choose_options(options);

        let seats = self.seats_named_in(&self.device.menu().terms);
        let old = self.unfinished.iter().find(|(_, old)| people(old.seats) == people(seats));
        let old = old.map(|(&id, old)| (id, old.has_shots && people(seats).len() == 1));
        self.device.act(Go::Start { discard: old.is_some() });
        match old {
            Some((id, true)) => self.count(id, Side::Second),
            Some((id, false)) => _ = self.unfinished.remove(&id),
            None => {}
        }
        self.note_new_game(seats);
    }

    fn note_new_game(&mut self, seats: BySide<Seat>) {
        let Seat::Person { player } = seats.first else { unreachable!() };
        let id = Device::open(self.device.disk.copy(), 0).menu().unfinished[0].id;
        (self.open, self.holder) = (id, Some(player));
        assert!(
            self.unfinished
                .insert(id, Unfinished { seats, has_shots: false, fleets: BTreeMap::new() })
                .is_none()
        );
    }

    fn make_a_move(&mut self) {
        match &self.device.view.screen {
            Screen::Battle(battle) if battle.news_count > 0 && self.dice.random_ratio(1, 12) => {
                let anybody = Side::BOTH[self.dice.random_range(0..2)];
                let side = if battle.controls.asks_who_gives_up { anybody } else { battle.viewer };
                self.device.act(Move::GiveUp { side });
                assert_eq!(self.device.finished().winner, side.other());
            }
            _ => _ = self.device.step_at_random(&mut self.dice),
        }
    }

    fn play(&mut self) {
        self.make_a_move();
        match &self.device.view.screen {
            Screen::Finished(game) => self.count(self.open, game.winner),
            Screen::Battle(battle) => {
                self.unfinished.get_mut(&self.open).unwrap().has_shots = battle.news_count > 0
            }
            _ => {}
        }
    }

    /// The kill falls somewhere among the writes that end the game.
    fn play_until_killed(&mut self) {
        if self.device.battle().news_count == 0 {
            return self.play();
        }
        let side = self.device.battle().viewer;
        self.device.disk.fail_after(Some(self.dice.random_range(0..30) as isize));
        self.device.act(GiveUp);
        if Device::open(self.device.disk.copy(), 0).menu().unfinished.iter().all(|game| game.id != self.open)
        {
            self.count(self.open, side.other());
        }
        self.restart();
    }

    fn count(&mut self, id: GameId, winner: Side) {
        let seats = self.unfinished.remove(&id).unwrap().seats;
        self.games_finished += 1;
        for side in Side::BOTH.into_iter().filter(|_| !people(seats).contains(&GUEST)) {
            let Seat::Person { player } = seats[side] else { continue };
            let count = self.players.get_mut(&player).unwrap();
            count.games.push((id, (people(seats).len() == 1).then_some(side == winner)));
            count.scores.entry(seats[side.other()]).or_default()[usize::from(side != winner)] += 1;
        }
    }

    fn check_screen(&mut self) {
        let mut view = self.device.view.clone();
        match &mut view.screen {
            Screen::Finished(_) => return,
            Screen::Placing(placing) => {
                let (game, holder) = (self.unfinished.get_mut(&self.open).unwrap(), self.holder.unwrap());
                assert_eq!(game.seats[placing.viewer], Seat::Person { player: holder });
                let ships = placing
                    .pieces
                    .iter()
                    .filter(|piece| piece.class.is_some())
                    .filter_map(|piece| piece.place);
                game.fleets.insert(holder, ships.collect());
                placing.spots.clear();
            }
            Screen::Battle(battle) if battle.boards.are_halves => self.holder = None,
            _ => {}
        }
        let is_in_game = matches!(view.screen, Screen::Placing(_) | Screen::Battle(_));
        let own =
            self.holder.filter(|_| is_in_game).map(|holder| &self.unfinished[&self.open].fleets[&holder]);
        let mut fields = vec![json!([view.screen, view.last_shot])];
        while let Some(field) = fields.pop() {
            match field {
                Value::Array(items) => fields.extend(items),
                // Both sides have seen a wreck.
                Value::Object(entries) => {
                    fields.extend(entries.into_iter().filter(|it| it.0 != "wreck").map(|it| it.1))
                }
                Value::String(text) if text.contains('-') => {
                    assert!(own.is_some_and(|own| own.contains(&text.parse().unwrap())), "{text} in {view:?}")
                }
                _ => {}
            }
        }
    }

    fn check_figures(&self) {
        let mut listed: Vec<GameId> = self.device.menu().unfinished.iter().map(|game| game.id).collect();
        listed.sort_unstable();
        assert_eq!(listed, self.unfinished.keys().copied().collect::<Vec<_>>());
        assert_eq!(self.device.view.players.len(), self.players.len());
        for (&player, count) in &self.players {
            let Statistics { totals, scores, rows, .. } = self.device.stats_of(player);
            let games = self.device.listed(player, GameList::Battles);
            let alone: Vec<bool> = count.games.iter().filter_map(|game| game.1).collect();
            let streaks = || alone.split(|&is_won| !is_won).map(<[_]>::len);
            let found =
                [totals.games, totals.two_player_games, totals.wins, totals.streak, totals.best_streak];
            let (all, last, best) =
                (count.games.len(), streaks().next_back().unwrap(), streaks().max().unwrap());
            assert_eq!(found.map(|it| it as usize), [all, all - alone.len(), streaks().sum(), last, best]);
            assert_eq!(rows.iter().map(|row| row.games as usize).sum::<usize>(), alone.len());
            assert!(games.iter().rev().map(|game| game.id).eq(count.games.iter().map(|game| game.0)));
            let scores = scores.iter().map(|score| (score.rival, [score.wins.first, score.wins.second]));
            assert_eq!(scores.collect::<BTreeMap<_, _>>(), count.scores);
            assert_eq!(self.device.career(player)["memory"].as_array().unwrap().len(), alone.len().min(40));
        }
    }
}

#[test]
fn every_figure_agrees_with_a_separate_count_and_nobody_sees_anothers_fleet() {
    for seed in 0..8 {
        let mut family = Family::new(seed);
        let mut most_unfinished = 0;
        while family.games_finished < 75 {
            family.step();
            most_unfinished = most_unfinished.max(family.unfinished.len());
        }
        family.restart();
        assert!(most_unfinished >= 4 && family.names_used > 8, "the run was too tame to show much");
    }
}
