use serde::Serialize;
use sjoslag_game::Side;
use specta::Type;

use super::{ListedShip, News, ShipNames, Shots, Skip, Terms};
use crate::household::Settings;
use crate::play::{ActiveGame, BySide};

/// It has no board, and nothing that both players do not know.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Handover {
    pub terms: Terms,
    pub to: Side,
    pub purpose: HandoverPurpose,
    /// What the other side has fired since `to` last did.
    pub fired: Option<Shots>,
    /// The turns that have been skipped meanwhile, and those that are left to skip.
    pub skips: Vec<Skip>,
    /// Each side's ships, once the battle is on.
    pub ships: Option<BySide<Vec<ListedShip>>>,
}

/// What the device is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum HandoverPurpose {
    Place,
    Fire,
    /// The boards were covered between the turn's last shot and "End turn".
    EndTurn,
    /// It goes between the players, with nothing to hide.
    Table,
}

impl Handover {
    pub(super) fn new(active: &ActiveGame, settings: &Settings) -> Self {
        let (game, to) = (active.game(), active.viewer());
        let purpose = match game.fleet(to) {
            None => HandoverPurpose::Place,
            _ if active.seats().share_screen() => HandoverPurpose::Table,
            _ if active.must_end_turn() => HandoverPurpose::EndTurn,
            _ => HandoverPurpose::Fire,
        };
        let news = News::since_volley_of(to, active.entry(), None);
        Self {
            terms: Terms::new(active.entry(), settings),
            to,
            purpose,
            fired: Shots::gathered(to.other(), &news),
            skips: Skip::served_by(to, game, &news).into_iter().chain(Skip::pending(game, &news)).collect(),
            ships: game
                .turn()
                .map(|_| BySide::from_fn(|owner| ShipNames::new(active.entry(), owner).listed())),
        }
    }
}
