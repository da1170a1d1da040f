//! Three friends duel in one group chat, where everybody is given every letter: late, twice, quoted and wrapped.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use sjoslag_hunt::{Body, Letter};
use sjoslag_rules::{Dice, dice};

use super::*;

const DUELS_IN_A_CHAT: usize = 20;

struct Chat {
    phones: [Device; 3],
    codes: Vec<String>,
    /// Who has yet to be given which code.
    unread: Vec<(usize, usize)>,
    /// Each invitation that is answered, with its answerer.
    duels: BTreeSet<(u32, u32)>,
    dice: Dice,
}

impl Chat {
    fn post(&mut self, from: usize) {
        let code = self.phones[from].send();
        let letter: Letter = code.parse().unwrap();
        if let Body::Answer { .. } = letter.body {
            self.duels.insert((letter.invitation, letter.sender));
        }
        self.unread.extend((0..3).map(|to| (to, self.codes.len())));
        self.codes.push(code);
    }

    fn invite(&mut self, from: usize) {
        let (phone, rules) = (&mut self.phones[from], random_rules(&mut self.dice));
        let _ = phone.try_act(Go::Menu);
        phone.choose_options(against(Level::Easy, rules));
        phone.act((Go::NewDuel, [Place::Random, Place::Ready]));
        self.post(from);
    }

    fn deliver(&mut self, to: usize, nth: usize) {
        let dice = &mut self.dice;
        let mut text = format!("Your move in Sjøslag!\n{}", self.codes[nth]);
        if dice.random() {
            text = format!("{text}\n\n> {}", self.codes.choose(dice).unwrap());
        }
        if dice.random() {
            let letters: Vec<char> = text.chars().collect();
            let lines = letters.chunks(dice.random_range(9..80)).map(String::from_iter);
            text = lines.collect::<Vec<_>>().join(["\n", "\r\n", "\n> "].choose(dice).unwrap());
        }
        use Refusal::{LetterForAnother, OwnLetter, ReadBefore};
        let reply = self.phones[to].try_act(message(&text));
        assert!(
            matches!(reply, Ok(()) | Err(LetterForAnother | OwnLetter | ReadBefore(_))),
            "{reply:?}: {text}"
        );
    }

    /// Plays one of the duels that are the friend's move to its next letter. False if there is none.
    fn play(&mut self, who: usize) -> bool {
        let (phone, dice) = (&mut self.phones[who], &mut self.dice);
        let Some(game) = phone.duels().own_move.choose(dice).map(|it| it.id) else { return false };
        phone.act(Go::Resume { game });
        let mut screens = Vec::new();
        while let Screen::Placing(_) = phone.view.screen {
            screens.push(phone.view.screen.clone());
            phone.step(|_| unreachable!());
        }
        let hulls = phone.game().fleet(Side::Second).map(|fleet| fleet.layout().hulls());
        for fallen in 0.. {
            let Screen::Battle(battle) = &phone.view.screen else { break };
            assert_eq!(battle.waters.first.shots.len() + battle.waters.second.shots.len(), fallen);
            screens.push(phone.view.screen.clone());
            let is_hit = dice.random_ratio(4, 5);
            let targets = battle.targets.iter().copied();
            let cell = targets.clone().filter(|&cell| hulls.unwrap().contains(cell) == is_hit).choose(dice);
            match dice.random_range(0..80) {
                ..40 if battle.controls.is_watched => phone.act(Move::SkipToResult),
                0 if fallen > 0 => phone.act(GiveUp),
                _ => _ = phone.step(|battle| cell.unwrap_or(battle.targets[0])),
            }
        }
        let game = phone.game();
        screens.iter().for_each(|screen| assert_holds_no_secret(screen, &game, false));
        let is_finished = matches!(phone.view.screen, Screen::Finished(_));
        let wants_rematch = is_finished && self.duels.len() < DUELS_IN_A_CHAT && dice.random_ratio(1, 4);
        if phone.letter().is_some() && !wants_rematch {
            self.post(who);
        } else if wants_rematch {
            phone.act(Go::PlayAgain);
            let _ = phone.try_act(Place::Random);
        }
        true
    }

    fn run(seed: u64) -> usize {
        let phones = [0, 1, 2].map(|nth| phone(["kari", "ola", "per"][nth], 3 * seed + nth as u64));
        let (codes, unread, duels) = Default::default();
        let mut chat = Self { phones, codes, unread, duels, dice: dice(seed, 0) };
        loop {
            let who = chat.dice.random_range(0..3);
            match chat.dice.random_range(0..100) {
                ..10 if chat.duels.len() < DUELS_IN_A_CHAT && chat.unread.len() < 4 => chat.invite(who),
                10..25 if !chat.codes.is_empty() => {
                    let again = chat.dice.random_range(0..chat.codes.len());
                    chat.deliver(who, again)
                }
                25 => chat.phones[who] = chat.phones[who].restarted(),
                26..70 if !chat.unread.is_empty() => {
                    let (to, nth) = chat.unread.swap_remove(chat.dice.random_range(0..chat.unread.len()));
                    chat.deliver(to, nth)
                }
                _ if (0..3).any(|nth| chat.play((who + nth) % 3)) => {}
                _ if chat.unread.is_empty() && chat.duels.len() >= DUELS_IN_A_CHAT => return chat.check(),
                _ => {}
            }
        }
    }

    fn check(&self) -> usize {
        let record = |own: usize, rival: usize, side: Side| {
            let (phone, rival) = (&self.phones[own], self.phones[rival].view.chosen.first.name.clone());
            let games = phone
                .listed(phone.player(0), GameList::Battles)
                .into_iter()
                .filter(|it| it.terms.sides.second == rival);
            let mut stories: Vec<_> =
                games.map(|it| story(&phone.app.past_game(it.id).unwrap(), side)).collect();
            stories.sort();
            let score =
                phone.stats().scores.into_iter().find(|it| it.elsewhere.as_ref().unwrap().0.name == rival);
            let wins = score.map_or([0, 0], |it| [it.wins[side], it.wins[side.other()]]);
            assert_eq!(
                wins,
                [true, false].map(|has_won| stories.iter().filter(|it| it.1 == has_won).count() as u32)
            );
            stories
        };
        let counts = [(0, 1), (1, 2), (2, 0)].map(|(one, other)| {
            let stories = record(one, other, Side::First);
            assert_eq!(stories, record(other, one, Side::Second));
            stories.len()
        });
        assert_eq!(counts.iter().sum::<usize>(), self.duels.len());
        self.duels.len()
    }
}

#[test]
fn both_sides_of_a_thousand_duels_agree_and_each_counts_once() {
    let (mut duels, mut seeds) = (0, 0..);
    while duels < 1000 {
        duels += Chat::run(seeds.next().unwrap());
    }
}
