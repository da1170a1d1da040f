use serde::Serialize;

/// What a ship is called, and how it is drawn. It makes no difference to the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum ShipClass {
    PatrolBoat,
    Destroyer,
    Submarine,
    Cruiser,
    Battleship,
    Carrier,
    Dreadnought,
    Tanker,
    Freighter,
    // The paper game has no carrier and no submarine, and some languages have other names for its ships.
    TwoDecker,
    ThreeDecker,
    FourDecker,
}

impl ShipClass {
    /// For ships of these `lengths`, longest first. Beside a carrier, every second ship of 3 is a submarine.
    pub fn of_fleet(lengths: &[u8]) -> Vec<Self> {
        let has_carrier = lengths.contains(&5);
        let class = |(length, twin): (u8, usize)| match (length, has_carrier) {
            (..=1, _) => Self::PatrolBoat,
            (2, false) => Self::TwoDecker,
            (3, false) => Self::ThreeDecker,
            (4, false) => Self::FourDecker,
            (2, true) => Self::Destroyer,
            (3, true) if twin % 2 == 1 => Self::Submarine,
            (3, true) => Self::Cruiser,
            (4, true) => Self::Battleship,
            (5, _) => Self::Carrier,
            (6, _) => Self::Dreadnought,
            (7, _) => Self::Tanker,
            (8.., _) => Self::Freighter,
        };
        lengths.chunk_by(u8::eq).flat_map(|twins| twins.iter().copied().zip(0..)).map(class).collect()
    }
}
