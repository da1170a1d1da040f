use serde::{Deserialize, Serialize};
use sjoslag_game::{Game, Side};
use sjoslag_voyage::{Goal, Orders};

/// What makes a game a battle of the voyage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leg {
    pub orders: Orders,
    /// Kept as they were won, so that no later way to judge shots takes one away.
    pub stars: u8,
}

impl Leg {
    /// Whether play could have led to this, in `game`.
    pub fn suits(&self, game: &Game) -> bool {
        let own = game.chart(Side::First);
        self.stars <= Goal::STARS
            && (self.stars > 0) == own.afloat().is_empty()
            && own.soundings() <= self.orders.sonars.into()
    }
}
