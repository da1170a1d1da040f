//! A program written against release 1.0. It must build and pass in every later one: never edit it.

use rand::RngExt;
use sjoslag_rules::*;

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn ship(text: &str) -> Ship {
    text.parse().unwrap()
}

fn setup() -> Setup {
    Setup {
        size: 6,
        fleet: vec![2, 3],
        no_touching: true,
        hit_shoots_again: false,
        salvo: false,
        mines: 1,
        starter: Starter::Lot,
    }
}

#[test]
fn cells_and_ships() {
    let b3 = Cell::new(2, 1);
    assert_eq!((b3.to_string(), b3.row(), b3.column(), b3.colour()), ("B3".into(), 2, 1, 1));
    assert!(b3.index() < Cell::INDICES && b3.mirrored(10, 0) == b3);
    assert_eq!("Z0".parse::<Cell>(), Err(NotationError::Cell("Z0".into())));
    assert_eq!("A1-B2".parse::<Ship>(), Err(NotationError::Crooked("A1-B2".into())));

    let [across, down] = Direction::BOTH;
    assert_eq!((across, across.turned()), (Direction::Across, Direction::Down));
    let three = Ship::new(b3, 3, down);
    assert_eq!((three.start(), three.end(), three.length(), three.direction()), (b3, cell("B5"), 3, down));
    assert_eq!((Ship::between(cell("B5"), b3), three.to_string()), (Some(three), "B3-B5".into()));
    assert_eq!(Ship::slid_in(cell("J1"), 0, 3, across, 10), ship("H1-J1"));
    assert_eq!((three.cells().count(), three.body().len(), three.claim(true).len()), (3, 3, 15));
    assert!(
        three.covers(b3) && three.fits(5) && three.slot() < Ship::SLOTS && three.mirrored(10, 0) == three
    );
    assert_eq!(Ship::all_within(CellSet::board(10), 5).count(), 120);
    assert_eq!(serde_json::to_string(&(b3, three)).unwrap(), r#"["B3","B3-B5"]"#);
}

#[test]
fn sets_of_cells() {
    let (b2, mut set) = (cell("B2"), CellSet::EMPTY);
    set.insert(b2);
    assert_eq!((set.first(), set.nth(0), set.iter().collect::<CellSet>()), (Some(b2), Some(b2), set));
    assert_eq!([set.with_sides(), set.with_halo(), set.diagonals()].map(|near| near.len()), [5, 9, 4]);
    let board = CellSet::board(5);
    assert_eq!([board | set, board & set, board - set].map(|cells| cells.len()), [25, 1, 24]);
    assert!(set.meets(board) && set.contains(b2) && board.starts(5, Direction::Down).len() == 5);
    set |= set;
    set.remove(b2);
    assert!(set.is_empty());
}

#[test]
fn rules_and_presets() {
    let rules = Rules::new(setup()).unwrap();
    assert_eq!(
        (rules.size(), rules.lengths(), rules.no_touching(), rules.mines()),
        (6, &[3, 2][..], true, 1)
    );
    assert_eq!((rules.board().len(), Preset::of(rules.setup())), (36, None));
    assert_eq!(serde_json::from_str::<Rules>(&serde_json::to_string(&setup()).unwrap()).unwrap(), rules);

    use Preset::*;
    for preset in [Classic, Russian, OpenSea, SmallBoats, Minefield, Salvo, Quick] {
        assert!(Preset::ALL.contains(&preset) && *preset.rules().setup() == preset.setup());
    }
    assert_eq!((Setup::default(), Setup::default().starter), (Classic.setup(), Starter::First));

    let over = |limit: u8| u32::from(limit) + 1;
    for (wish, cause) in [
        (Setup { size: over(MAX_SIZE), ..setup() }, RulesError::BoardSize),
        (Setup { fleet: vec![1; over(MAX_SHIPS) as usize], ..setup() }, RulesError::ShipCount),
        (Setup { fleet: vec![over(MAX_LENGTH)], ..setup() }, RulesError::ShipLength),
        (Setup { size: MIN_SIZE.into(), fleet: vec![6], ..setup() }, RulesError::ShipLongerThanBoard),
        (Setup { mines: over(MAX_MINES), starter: Starter::Second, ..setup() }, RulesError::MineCount),
        (Setup { salvo: true, hit_shoots_again: true, ..setup() }, RulesError::SalvoWithShootAgain),
        (Setup { fleet: vec![6; 4], ..setup() }, RulesError::FleetTooLarge),
        (Setup { fleet: vec![6; 6], no_touching: false, ..setup() }, RulesError::NoRoomForMines),
    ] {
        assert_eq!(Rules::new(wish), Err(cause));
    }
    assert!(!RulesError::NoLayout.to_string().is_empty());
}

#[test]
fn fleets_and_charts() {
    let rules = Rules::new(setup()).unwrap();
    let layout = Layout { ships: vec![ship("A1-C1"), ship("A3-B3")], mines: vec![cell("F6")] };
    assert_eq!(
        (layout.hulls().len(), layout.check_ships(&rules), layout.check_places(&rules)),
        (5, Ok(()), Ok(()))
    );
    let clashes =
        ["F6-G6", "A1-A2", "D2-E2", "E6-F6"].map(|place| clash(&rules, &layout, ship(place), false));
    assert_eq!(clashes, [Clash::OffBoard, Clash::OnShip, Clash::Touching, Clash::OnMine].map(Some));
    let refusal = |layout: Layout| Fleet::new(&rules, layout).unwrap_err();
    assert_eq!(refusal(Layout::default()), FleetError::WrongShips);
    assert_eq!(refusal(Layout { mines: Vec::new(), ..layout.clone() }), FleetError::WrongMines);
    assert!(matches!(
        refusal(Layout { mines: vec![cell("A1")], ..layout.clone() }),
        FleetError::Misplaced(_, _)
    ));

    let (fleet, mut chart) = (Fleet::new(&rules, layout).unwrap(), Chart::new(&rules));
    let sunk = Answer::Sunk(ship("A3-B3"));
    for (name, answer) in [("E5", Answer::Miss), ("F6", Answer::Mine), ("A3", Answer::Hit), ("B3", sunk)] {
        assert_eq!(fleet.answer(&chart, cell(name)), answer);
        chart.mark(cell(name), answer).unwrap();
    }
    assert!(chart.shots()[3] == Shot { cell: cell("B3"), answer: sunk } && sunk.struck_ship());
    assert_eq!((chart.rules(), chart.wrecks(), chart.afloat()), (&rules, &fleet.ships()[1..], &[3][..]));
    let sets = [chart.hits(), chart.unshot(), chart.sure_water(), chart.targets(), chart.sensible_targets()];
    assert_eq!(sets.map(|cells| cells.len()), [0, 32, 7, 25, 25]);
    assert!(chart.places(3).any(|place| place == fleet.layout().ships[0]));
    for (name, answer, error) in [
        ("G1", Answer::Miss, ChartError::OffBoard(cell("G1"))),
        ("E5", Answer::Miss, ChartError::AlreadyShot(cell("E5"))),
        ("A1", Answer::Sunk(ship("A1-C1")), ChartError::WreckNotHit(ship("A1-C1"))),
        ("A1", Answer::Sunk(ship("A1")), ChartError::WreckNotInFleet(ship("A1"))),
    ] {
        assert_eq!(chart.mark(cell(name), answer), Err(error));
    }
}

#[test]
fn draws() {
    assert_eq!(dice(1, 2).random::<u64>(), dice(1, 2).random::<u64>());
    let (rules, dice): (_, &mut Dice) = (Rules::new(setup()).unwrap(), &mut dice(1, 0));
    assert_eq!(Fleet::random(&rules, dice).ships().len(), 2);
    let mut ships = complete_layout(&rules, &Layout::default(), &[3, 2], dice).unwrap();
    lean_layout(&rules, &mut ships, 3, dice, |ship, _others: &[Ship]| f64::from(ship.end().row() == 0));
    assert_eq!(Layout { ships, mines: Vec::new() }.check_ships(&rules), Ok(()));
    assert_eq!(scatter_mines(rules.board(), 4, dice).len(), 4);
}
