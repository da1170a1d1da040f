mod boards;
mod controls;
mod remark;
mod status;

use serde::Serialize;
use sjoslag_game::{Event, Side};
use sjoslag_rules::Cell;
use specta::Type;

pub use self::boards::{Boards, Captions};
pub use self::controls::{BattleControls, Control, LeavingCost};
pub use self::remark::{Occasion, Remark};
pub use self::status::{Next, Note, Status};
use super::{Aids, News, ShownFleet, Waters};
use crate::household::Household;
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
    /// What the computer's animal has to say.
    pub remark: Option<Remark>,
    /// It is the first turn of the viewer's first game, and they have yet to touch the board.
    pub shows_where_to_fire: bool,
    /// On the voyage.
    pub aids: Option<Aids>,
    /// Each side's waters, as both sides know them.
    pub waters: BySide<Waters>,
    /// The viewer's own fleet. Never there in table mode.
    pub fleet: Option<ShownFleet>,
    /// Whose waters take the taps. They are the viewer's own while a rival calls a shot.
    pub target: Side,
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
    /// The computer fires when `advance` is called, or else a duel's next recorded shot falls.
    AwaitComputer,
    /// On own boards, the player is to enter who starts, or what the rival calls.
    Listen,
    /// Nothing more is fired on this screen: the device is to be passed, or the last shot has fallen.
    EndTurn,
}

impl Battle {
    /// Nothing unless a shot has ended the game.
    pub(crate) fn at_last_shot(active: &ActiveGame, household: &Household) -> Option<Box<Self>> {
        (!active.game().outcome()?.gave_up).then(|| Box::new(Self::new(active, household)))
    }

    pub(super) fn new(active: &ActiveGame, household: &Household) -> Self {
        let (game, seats, viewer) = (active.game(), active.seats(), active.viewer());
        let (entry, settings) = (active.entry(), &household.settings);
        let phase = match game.turn() {
            _ if active.must_end_turn() || game.outcome().is_some() => Phase::EndTurn,
            turn if turn == Some(viewer) && !active.is_watched() => Phase::Aim,
            _ if active.is_on_own_boards() => Phase::Listen,
            _ => Phase::AwaitComputer,
        };
        let boards = Boards::in_battle(seats, viewer);
        let news = News::since_volley_of(viewer, entry, boards.own);
        Self {
            terms: Terms::new(entry, settings),
            viewer,
            phase,
            boards,
            controls: BattleControls::new(active, settings),
            status: Status::new(active, phase, &news),
            remark: entry.animal().and_then(|_| Remark::new(game.events(), viewer)),
            shows_where_to_fire: phase == Phase::Aim
                && entry.voyage.is_none()
                && game.chart(viewer).shots().is_empty()
                && active.aimed().is_empty()
                && seats.player(viewer).is_some_and(|player| household.career(player).is_newcomer()),
            aids: Aids::new(active),
            waters: BySide::from_fn(|owner| Waters::new(entry, owner)),
            fleet: boards.own.filter(|_| !entry.is_hunt()).map(|own| ShownFleet::new(entry, own)),
            target: active.shooter().other(),
            targets: active.targets(),
            volley_size: game.volley_size(active.shooter()) as u32,
            aimed: active.aimed().to_vec(),
            recap: news.iter().filter(|item| seats.pass_device() && item.by() != viewer).cloned().collect(),
            news,
            news_count: game.events().iter().filter(|event| !matches!(event, Event::Sounded(..))).count()
                as u32,
        }
    }
}
