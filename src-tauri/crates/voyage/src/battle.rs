//! One battle as the data describes it. `docs/voyage.md` explains each field.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_game::{Action, Game, HeadStart, Side};
use sjoslag_rules::{Cell, Chart, Dice, Fleet, Rules, Setup};

use crate::{Goal, Guide, Recipe};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Battle {
    /// Its texts and each player's stars go by this.
    pub id: String,
    /// A row of text for each row of the board, with `#` for land.
    pub map: Vec<String>,
    fleet: Vec<u32>,
    #[serde(default)]
    no_touching: bool,
    #[serde(default)]
    hit_shoots_again: bool,
    #[serde(default)]
    salvo: bool,
    #[serde(default)]
    mines: u32,
    /// Without one, nobody fires back.
    pub opponent: Option<Opponent>,
    #[serde(default)]
    pub sonars: u8,
    pub counts: Option<Recipe>,
    guide: Option<Guide>,
    stars: Goal,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Opponent {
    pub level: Level,
    /// A pirate plays in the place of the level's animal.
    #[serde(default)]
    pub is_pirate: bool,
    /// The player's extra turns.
    #[serde(default)]
    head_start: u8,
    /// The player's fleet is placed for them.
    #[serde(default)]
    skips_placing: bool,
}

/// What a try is played by, beside its rules. It is stored with the game, so that no change to the data alters
/// one that is begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Orders {
    pub battle: String,
    pub against_pirate: bool,
    pub sonars: u8,
    pub guide: Option<Guide>,
    pub goal: Goal,
}

impl Battle {
    pub fn rules(&self) -> Rules {
        let Self { no_touching, hit_shoots_again, salvo, mines, .. } = *self;
        let land = self.map.iter().zip(0..).flat_map(|(cells, row)| {
            cells.match_indices('#').map(move |(column, _)| Cell::new(row, column as u8))
        });
        let (size, fleet, islands) = (self.map.len() as u32, self.fleet.clone(), land.collect());
        let setup =
            Setup { size, fleet, no_touching, hit_shoots_again, salvo, mines, islands, ..Setup::default() };
        Rules::new(setup).expect("every battle is playable")
    }

    pub fn head_start(&self) -> Option<HeadStart> {
        self.opponent.map(|opponent| HeadStart { side: Side::First, turns: opponent.head_start })
    }

    pub fn orders(&self) -> Orders {
        Orders {
            battle: self.id.clone(),
            against_pirate: self.opponent.is_some_and(|opponent| opponent.is_pirate),
            sonars: self.sonars,
            guide: self.guide,
            goal: self.stars.clone(),
        }
    }

    /// Draws anew each fleet that neither the player nor a computer places, in a `game` that has just been made.
    pub fn prepare(&self, game: &mut Game, dice: &mut Dice) {
        let rules = game.rules().clone();
        let actions = match (self.counts, self.opponent) {
            (Some(recipe), _) => {
                let puzzle = recipe.make(&rules, dice);
                let hide = Action::Hide(puzzle.fleet.layout().clone());
                vec![(Side::Second, hide), (Side::First, Action::Counts(puzzle.given))]
            }
            (None, None) => vec![(Side::Second, Action::Hide(Fleet::random(&rules, dice).layout().clone()))],
            (None, Some(Opponent { skips_placing: true, .. })) => {
                vec![(Side::First, Action::Place(Fleet::random(&rules, dice).layout().clone()))]
            }
            (None, Some(_)) => Vec::new(),
        };
        for (side, action) in actions {
            game.apply(side, action).expect("a drawn fleet is legal");
        }
    }
}

impl Orders {
    pub fn sonars_left(&self, chart: &Chart) -> u8 {
        usize::from(self.sonars).saturating_sub(chart.soundings()) as u8
    }
}
