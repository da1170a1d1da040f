use rand::RngExt;
use serde::Deserialize;
use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::{Dice, Setup};
use specta::Type;

use super::Refusal;
use crate::options::OwnRules;
use crate::play::{BySide, PlayerId, Seat, Seats};
use crate::players::{Look, Player};
use crate::store::{SavedState, Settings};

/// A change to the players, their scores or the rules in hand. Like the options, it names no revision.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    /// The new player takes the seat on `side`.
    AddPlayer {
        name: String,
        look: Look,
        side: Side,
    },
    EditPlayer {
        player: PlayerId,
        name: String,
        look: Look,
    },
    /// With their scores, statistics, habits and saved games. Only from the menu.
    RemovePlayer {
        player: PlayerId,
    },
    /// Seats a player or the guest. One who sits on the other side changes places.
    Choose {
        side: Side,
        player: PlayerId,
    },
    ResetScore {
        player: PlayerId,
        rival: Seat,
    },
    /// For the next games between the sides that the score is of. With no turns there is none.
    HeadStart {
        side: Side,
        turns: u8,
    },
    /// Takes rules in hand. `name` says which own rules they are, if they were picked as such.
    UseRules {
        setup: Setup,
        name: Option<String>,
    },
    /// Keeps own rules, and takes them in hand. A name that other rules have is refused without `replace`.
    SaveRules {
        name: String,
        setup: Setup,
        replace: bool,
    },
}

impl Change {
    /// `open` are the seats of the game on the screen, if there is one.
    pub(super) fn make(
        self,
        saved: &mut SavedState,
        open: Option<Seats>,
        dice: &mut Dice,
    ) -> Result<(), Refusal> {
        match self {
            Self::AddPlayer { name, look, side } => {
                saved.update_settings(|Settings { roster, .. }| {
                    let id = roster.free_id(dice.random());
                    roster.add(Player { id, name, look }).and_then(|()| roster.choose(side, id))
                })?
            }
            Self::EditPlayer { player, name, look } => {
                saved.update_settings(|settings| settings.roster.edit(Player { id: player, name, look }))?
            }
            Self::RemovePlayer { .. } if open.is_some() => return Err(Refusal::NotNow),
            Self::RemovePlayer { player } => {
                saved.settle_everything()?;
                saved.update_settings(|settings| settings.remove_player(player))?
            }
            Self::Choose { side, player } => {
                saved.update_settings(|settings| settings.roster.choose(side, player))?
            }
            Self::ResetScore { player, rival } => saved.change_scores(|settings| {
                let seats = BySide { first: Seat::Person { player }, second: rival };
                settings.scoreboard.update(seats, |score| score.reset());
            })?,
            Self::HeadStart { side, turns } => {
                let seats = open.filter(|seats| !seats.is_hunt()).unwrap_or_else(|| saved.settings().seats());
                let most = HeadStart::most_turns(&Setup::default());
                seats.player(side).filter(|_| turns <= most).ok_or(Refusal::BadHeadStart { most })?;
                let head_start = (turns > 0).then_some(HeadStart { side, turns });
                saved.update_settings(|settings| {
                    settings.scoreboard.update(seats.both(), |score| score.set_head_start(head_start));
                    Ok(())
                })?
            }
            Self::UseRules { setup, name } => saved.update_settings(|Settings { options, .. }| {
                options.using(setup, name).map(|new| *options = new)
            })?,
            Self::SaveRules { name, setup, replace } => {
                saved.update_settings(|Settings { options, .. }| {
                    options.saving(OwnRules { name, setup }, replace).map(|new| *options = new)
                })?
            }
        }
        Ok(())
    }
}
