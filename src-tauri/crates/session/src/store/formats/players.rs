//! The players and their scores, in the settings.

use sjoslag_game::{HeadStart, Side};
use sjoslag_rules::Setup;

use super::v1::Sides;
use super::v3;
use crate::career::{Score, Scoreboard};
use crate::play::{BySide, PlayerId, Seat};
use crate::players::{Look, Player, Roster, is_visible, tidy_name};
use crate::store::json::{Flaws, List, Loose};

pub(super) fn store_players(roster: &Roster) -> List<v3::Player> {
    let store = |Player { id, name, look }: &Player| v3::Player {
        id: id.0,
        name: name.clone().into(),
        colour: Loose::Good(look.colour.into()),
        emblem: Loose::Good(look.emblem.into()),
    };
    roster.players().iter().map(store).collect()
}

/// What is bad or missing comes from `spare`, and so do its other players if an entry is lost.
pub(super) fn restore_roster(
    players: List<v3::Player>,
    chosen: Loose<Sides<u32>>,
    spare: Roster,
    flaws: &mut Flaws,
) -> Roster {
    let is_player = |stored: v3::Player| (PlayerId(stored.id) != PlayerId::GUEST).then_some(stored);
    let found = flaws.take_entries("players", players, Roster::MAX_PLAYERS, is_player);
    let is_whole = found.is_some() && !flaws.bad.contains("players");
    let restore = |stored: v3::Player| {
        let id = PlayerId(stored.id);
        let look = spare.get(id).map(|player| player.look).unwrap_or_default();
        let name = flaws.take_checked("players.name", stored.name, |name| tidy_name(&name).ok());
        let colour = flaws.take("players.colour", stored.colour).map_or(look.colour, Into::into);
        let emblem = flaws.take("players.emblem", stored.emblem).map_or(look.emblem, Into::into);
        let name = Some(name.unwrap_or_else(|| spare.name_of(id))).filter(|name| is_visible(name));
        Player { id, name: name.unwrap_or_default(), look: Look { colour, emblem } }
    };
    let mut players: Vec<Player> = found.into_iter().flatten().map(restore).collect();
    for player in spare.players().iter().filter(|_| !is_whole) {
        if players.iter().all(|known| known.id != player.id) {
            players.push(player.clone());
        }
    }
    let chosen = flaws
        .take("chosen", chosen)
        .map(|it| BySide { first: PlayerId(it.first), second: PlayerId(it.second) });
    Roster::stored(players, chosen.unwrap_or(spare.chosen())).unwrap_or_else(|| {
        flaws.note("players");
        spare
    })
}

pub(super) fn store_scores(scoreboard: &Scoreboard) -> List<v3::Score> {
    let store = |(seats, score): (BySide<Seat>, &Score)| {
        let (Seat::Person { player }, Score { wins, losses, head_start }) = (seats.first, score.clone())
        else {
            return None;
        };
        Some(v3::Score {
            player: player.0,
            rival: match seats.second {
                Seat::Person { player } => v3::Rival::Player(player.0),
                Seat::Computer { level } => v3::Rival::Level(level.into()),
                Seat::Hunted => return None,
            },
            wins: Sides { first: wins.first.into(), second: wins.second.into() }.into(),
            losses: Sides { first: losses.first, second: losses.second }.into(),
            head_start: head_start.map(|it| v3::HeadStart { side: it.side.into(), turns: it.turns }).into(),
        })
    };
    scoreboard.all().filter_map(store).collect()
}

/// What is bad or missing comes from `spare`, and so do its other scores if an entry is lost.
pub(super) fn restore_scores(scores: List<v3::Score>, spare: Scoreboard, flaws: &mut Flaws) -> Scoreboard {
    let Some(found) = flaws.take_entries("scoreboard", scores, usize::MAX, Some) else { return spare };
    let mut scoreboard = if flaws.bad.contains("scoreboard") { spare.clone() } else { Scoreboard::default() };
    for stored in found {
        let second = match stored.rival {
            v3::Rival::Level(level) => Seat::Computer { level: level.into() },
            v3::Rival::Player(id) => Seat::Person { player: PlayerId(id) },
        };
        let seats = BySide { first: Seat::Person { player: PlayerId(stored.player) }, second };
        let mut score = spare.between(seats);
        if let Some(Sides { first, second }) = flaws.take("scoreboard.wins", stored.wins) {
            for (side, wins) in [(Side::First, first), (Side::Second, second)] {
                score.wins[side] = flaws.take("scoreboard.wins", wins).unwrap_or(score.wins[side]);
            }
        }
        let is_short =
            |it: Sides<Vec<i32>>| (it.first.len() + it.second.len() <= HeadStart::LOSSES).then_some(it);
        if let Some(Sides { first, second }) =
            flaws.take_checked("scoreboard.losses", stored.losses, is_short)
        {
            score.losses = BySide { first, second };
        }
        let restore = |stored: Option<v3::HeadStart>| match stored {
            Some(v3::HeadStart { side, turns }) => {
                let head_start = HeadStart { side: side.into(), turns };
                let is_for_person = matches!(seats[head_start.side], Seat::Person { .. });
                head_start.within(&Setup::default()).filter(|_| is_for_person).map(Some)
            }
            None => Some(None),
        };
        score.head_start = flaws
            .take_checked("scoreboard.headStart", stored.head_start, restore)
            .unwrap_or(score.head_start);
        scoreboard.update(seats, |known| *known = score);
    }
    scoreboard
}
