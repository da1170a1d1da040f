use sjoslag_game::{Foul, Game, Side};
use sjoslag_rules::Cell;

/// The cells that are aimed at and not yet fired at, in the order in which they were chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Aims(Vec<Cell>);

impl Aims {
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// Aims at a cell, or takes that aim back. A single shot's aim moves to the new cell.
    pub fn toggle(&mut self, game: &Game, shooter: Side, cell: Cell) -> Result<(), Foul> {
        game.check_target(shooter, cell)?;
        let shots = game.volley_size(shooter);
        if self.0.contains(&cell) {
            self.take_back(cell);
        } else if shots == 1 {
            self.0 = vec![cell];
        } else if self.0.len() < shots {
            self.0.push(cell);
        } else {
            return Err(Foul::ShotCount(shots));
        }
        Ok(())
    }

    pub fn take_back(&mut self, cell: Cell) {
        self.0.retain(|&aimed| aimed != cell);
    }

    pub fn take_back_last(&mut self) {
        self.0.pop();
    }

    /// The cells that [`Aims::toggle`] accepts in the `shooter`'s turn.
    pub fn choices(&self, game: &Game, shooter: Side) -> Vec<Cell> {
        let shots = game.volley_size(shooter);
        if shots > 1 && self.0.len() == shots {
            self.0.clone()
        } else {
            game.chart(shooter).targets().iter().collect()
        }
    }

    /// Nothing unless all of `cells` could have been aimed at.
    pub fn restore(cells: Vec<Cell>, game: &Game, shooter: Side) -> Option<Self> {
        let is_legal = |(at, cell): (usize, &Cell)| {
            game.check_target(shooter, *cell).is_ok() && !cells[..at].contains(cell)
        };
        (cells.len() <= game.volley_size(shooter) && cells.iter().enumerate().all(is_legal))
            .then_some(Self(cells))
    }
}
