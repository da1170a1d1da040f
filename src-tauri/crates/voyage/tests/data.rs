//! What every battle in `data/voyage.json` must keep to.

use std::collections::BTreeSet;

use rand::seq::IteratorRandom;
use sjoslag_game::{Action, Game, Side};
use sjoslag_rules::dice;
use sjoslag_voyage::{Logbook, Measure, VOYAGE};

#[test]
fn every_battle_is_sound() {
    let mut ids = BTreeSet::new();
    for battle in VOYAGE.battles_and_puzzles() {
        let check = |holds: bool, what: &str| assert!(holds, "{}: {what}", battle.id);
        let is_drawn =
            |row: &String| row.len() == battle.map.len() && row.chars().all(|it| ".#".contains(it));
        check(battle.map.iter().all(is_drawn), "the map is a square of . and #");
        let (rules, orders) = (battle.rules(), battle.orders());
        check(ids.insert(&battle.id), "no other has its id");
        check(orders.goal.three < orders.goal.two, "three stars are harder than two");
        check(
            orders.goal.slips.is_empty() != (orders.goal.by == Measure::Waste),
            "waste, and only that, has slips",
        );
        let has_turn_rules = rules.setup().salvo || rules.setup().hit_shoots_again || rules.mines() > 0;
        check(battle.opponent.is_some() || !has_turn_rules, "rules for turns need an opponent");
        if battle.counts.is_some() {
            check(rules.no_touching(), "with counts, ships may not touch");
            check(
                battle.opponent.is_none() && battle.sonars == 0 && orders.guide.is_none(),
                "counts come alone",
            );
            check(orders.goal.by == Measure::Misses, "counts go by misses");
        }
    }
}

#[test]
fn each_animal_is_met_in_the_last_battle_of_its_waters_and_no_sooner() {
    for waters in &VOYAGE.waters {
        let animals =
            waters.battles.iter().map(|it| it.opponent.filter(|it| !it.is_pirate).map(|it| it.level));
        let animals: Vec<_> = animals.skip_while(Option::is_none).collect();
        assert_eq!(animals, [Some(waters.level)]);
    }
}

#[test]
fn a_win_or_two_losses_open_the_next_battle_and_the_best_try_stands() {
    let ids: Vec<&str> = VOYAGE.battles_and_puzzles().map(|battle| &*battle.id).collect();
    let open = |logbook: &Logbook| ids.iter().filter(|id| logbook.is_open(id)).count();
    let mut logbook = Logbook::default();
    for (battle, stars, now_open) in [(0, 0, 1), (0, 2, 2), (0, 1, 2), (1, 0, 2), (1, 0, 3), (2, 3, 4)] {
        logbook.add(ids[battle], stars);
        assert_eq!((open(&logbook), &*logbook.next_battle().unwrap().id), (now_open, ids[now_open - 1]));
    }
    assert_eq!(logbook.stars(), 5);
    VOYAGE.battles().for_each(|battle| logbook.add(&battle.id, 1));
    assert_eq!((open(&logbook), logbook.next_battle().is_none()), (ids.len(), true));
}

#[test]
fn no_guide_leads_to_a_wasted_shot_even_after_stray_ones() {
    let dice = &mut dice(1, 0);
    let guided = VOYAGE.battles().filter(|battle| battle.opponent.is_none());
    for (battle, guide) in guided.filter_map(|battle| Some([(battle, battle.orders().guide?); 50])).flatten()
    {
        let mut game = Game::new(battle.rules(), Side::First);
        battle.prepare(&mut game, dice);
        while game.outcome().is_none() {
            let chart = game.chart(Side::First);
            let is_stray = chart.shots().len() % 3 == 1;
            let lit = guide
                .cells(chart)
                .iter()
                .filter(|&cell| !is_stray && chart.targets().contains(cell))
                .choose(dice);
            let cell = lit.or(chart.targets().iter().choose(dice)).unwrap();
            game.apply(Side::First, Action::Fire(vec![cell])).unwrap();
            assert_eq!(lit.and(battle.orders().goal.tally(&game, 0).last_slip), None, "{}", battle.id);
        }
    }
}
