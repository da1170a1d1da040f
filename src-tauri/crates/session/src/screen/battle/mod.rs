mod boards;
mod controls;
mod status;

use serde::Serialize;
use sjoslag_game::Side;
use sjoslag_rules::Cell;
use specta::Type;

pub use self::boards::{Boards, Captions};
pub use self::controls::{BattleControls, Control, LeavingCost};
pub use self::status::{Next, Note, Status};
use super::{News, ShownFleet, Waters};
use crate::household::Settings;
use crate::play::{ActiveGame, BySide};
use crate::screen::Terms;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Battle {
    pub terms: Terms,
    pub viewer: Side,
    pub phase: Phase,
    pub boards: Boards,
    pub controls: BattleControls,
    pub status: Status,
    /// Each side's waters, as both sides know them.
    pub waters: BySide<Waters>,
    /// The viewer's own fleet. Never there in table mode.
    pub fleet: Option<ShownFleet>,
    /// The cells where a tap does something. In the computer's turn, that is to wait for the player's.
    pub targets: Vec<Cell>,
    pub volley_size: u32,
    pub aimed: Vec<Cell>,
    /// The viewer's last volley and all that followed it.
    pub news: Vec<News>,
    /// How many items of news the whole game has had.
    pub news_count: u32,
    /// The news to tell when the battle opens: what happened while somebody else held the device.
    pub recap: Vec<News>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Aim,
    /// The computer fires when `advance` is called.
    AwaitComputer,
    /// Nothing more is fired on this screen: the device is to be passed, or the last shot has fallen.
    EndTurn,
}

impl Battle {
    /// Nothing unless a shot has ended the game.
    pub(crate) fn at_last_shot(active: &ActiveGame, settings: &Settings) -> Option<Box<Self>> {
        (!active.game().outcome()?.gave_up).then(|| Box::new(Self::new(active, settings)))
    }

    pub(super) fn new(active: &ActiveGame, settings: &Settings) -> Self {
        let (game, seats, viewer) = (active.game(), active.seats(), active.viewer());
        let phase = match game.turn() {
            turn if turn == Some(viewer) => Phase::Aim,
            _ if active.must_end_turn() || active.is_finished() => Phase::EndTurn,
            _ => Phase::AwaitComputer,
        };
        let boards = Boards::in_battle(seats, viewer);
        let news = News::since_volley_of(viewer, game, boards.own);
        Self {
            terms: Terms::new(active.entry(), settings),
            viewer,
            phase,
            boards,
            controls: BattleControls::new(active, settings),
            status: Status::new(active, phase, &news),
            waters: BySide::from_fn(|owner| Waters::new(game, owner)),
            fleet: boards.own.and_then(|own| game.fleet(own)).map(ShownFleet::new),
            targets: active.targets(),
            volley_size: game.volley_size(viewer) as u32,
            aimed: active.aimed().to_vec(),
            recap: news.iter().filter(|item| seats.pass_device() && item.by() != viewer).cloned().collect(),
            news,
            news_count: game.events().len() as u32,
        }
    }
}
