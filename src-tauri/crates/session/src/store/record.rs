//! A game's rules and actions as they are stored. They are replayed through the referee.

use serde::{Deserialize, Serialize};
use sjoslag_game::{self as game, Game, Side};
use sjoslag_rules::{Answer, Cell, Layout, Rules, Setup, Ship};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub rules: Setup,
    starter: Side,
    actions: Vec<(Side, Action)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Action {
    Place(Fleet),
    Hide(Fleet),
    HeadStart(u8),
    Sonar(Cell),
    Counts(Vec<Cell>),
    /// Volleys in a row, by either side: `1:E7 2:A1,B2`. It takes a fifth of the room of as many `Fire`s.
    /// An answer that was heard stands among them as `2=miss`, `2=hit`, `2=mine`, or `2=A1-A2` for a wreck.
    Volleys(String),
    /// One volley, as older releases wrote it.
    Fire(Vec<Cell>),
    GiveUp,
    HoldFire,
    PlaceElsewhere,
}

const PLAIN_ANSWERS: [(&str, Answer); 3] =
    [("miss", Answer::Miss), ("hit", Answer::Hit), ("mine", Answer::Mine)];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Fleet {
    ships: Vec<Ship>,
    #[serde(default)]
    mines: Vec<Cell>,
}

impl Record {
    pub fn new(record: &game::Record) -> Self {
        let mut actions = Vec::new();
        for (side, action) in record.actions.iter().cloned() {
            let action = match action {
                game::Action::Place(Layout { ships, mines }) => Action::Place(Fleet { ships, mines }),
                game::Action::Hide(Layout { ships, mines }) => Action::Hide(Fleet { ships, mines }),
                game::Action::HeadStart(turns) => Action::HeadStart(turns),
                game::Action::Sonar(cell) => Action::Sonar(cell),
                game::Action::Counts(given) => Action::Counts(given),
                game::Action::GiveUp => Action::GiveUp,
                game::Action::HoldFire => Action::HoldFire,
                game::Action::PlaceElsewhere => Action::PlaceElsewhere,
                game::Action::Answer(answer) => {
                    Action::Volleys(format!("{}={}", side as u8 + 1, word_for(answer)))
                }
                game::Action::Fire(cells) => {
                    let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
                    Action::Volleys(format!("{}:{}", side as u8 + 1, cells.join(",")))
                }
            };
            match (actions.last_mut(), action) {
                (Some((_, Action::Volleys(earlier))), Action::Volleys(volley)) => {
                    earlier.extend([" ", &volley])
                }
                (_, action) => actions.push((side, action)),
            }
        }
        Self { rules: record.rules.setup().clone(), starter: record.starter, actions }
    }

    /// The ships of the first fleet that was placed.
    pub fn any_fleet(&self) -> Option<&[Ship]> {
        self.actions.iter().find_map(|(_, action)| match action {
            Action::Place(fleet) | Action::Hide(fleet) => Some(&fleet.ships[..]),
            _ => None,
        })
    }

    pub fn replay(&self, rules: Rules) -> Option<Game> {
        let mut game = Game::new(rules, self.starter);
        for (side, action) in self.actions.iter().cloned() {
            let action = match action {
                Action::Place(Fleet { ships, mines }) => game::Action::Place(Layout { ships, mines }),
                Action::Hide(Fleet { ships, mines }) => game::Action::Hide(Layout { ships, mines }),
                Action::HeadStart(turns) => game::Action::HeadStart(turns),
                Action::Sonar(cell) => game::Action::Sonar(cell),
                Action::Counts(given) => game::Action::Counts(given),
                Action::GiveUp => game::Action::GiveUp,
                Action::HoldFire => game::Action::HoldFire,
                Action::PlaceElsewhere => game::Action::PlaceElsewhere,
                Action::Fire(cells) => game::Action::Fire(cells),
                Action::Volleys(volleys) => {
                    volleys.split(' ').try_for_each(|item| apply(&mut game, item))?;
                    continue;
                }
            };
            game.apply(side, action).ok()?;
        }
        Some(game)
    }
}

fn word_for(answer: Answer) -> String {
    match answer {
        Answer::Sunk(wreck) => wreck.to_string(),
        _ => PLAIN_ANSWERS.iter().filter(|&&(_, plain)| plain == answer).map(|&(word, _)| word).collect(),
    }
}

/// One volley, or one answer.
fn apply(game: &mut Game, item: &str) -> Option<()> {
    let (number, rest) = item.split_once([':', '='])?;
    let side = *Side::BOTH.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
    let action = if item.contains('=') {
        let plain = PLAIN_ANSWERS.iter().find(|&&(word, _)| word == rest).map(|&(_, answer)| answer);
        game::Action::Answer(plain.or_else(|| rest.parse().ok().map(Answer::Sunk))?)
    } else {
        game::Action::Fire(rest.split(',').map(|cell| cell.parse().ok()).collect::<Option<_>>()?)
    };
    game.apply(side, action).ok()
}
