//! A program written against release 1.0. It must build and pass in every later one: never edit it.

use std::io;

use serde_json::Map;
use sjoslag_rules::{Cell, Clash, Direction, RulesError};
use sjoslag_session::*;

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// A storage with only the methods that are required.
struct Forwarding(Folder);

impl Storage for Forwarding {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.0.read(name, limit)
    }
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }
    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
    fn list(&self) -> io::Result<Vec<String>> {
        self.0.list()
    }
}

fn options(opponent: Opponent) -> Options {
    let rules = Setup { size: 5, fleet: vec![2], ..Preset::Classic.setup() };
    Options {
        language: Some(Language::En),
        theme: Theme::Dark,
        sound: false,
        haptics: false,
        confirm_shots: true,
        pace: Pace::Instant,
        letters: Letters::Cyrillic,
        opponent,
        level: Level::Easy,
        table_mode: false,
        names: BySide { first: "Blå".into(), second: String::new() },
        own_rules: vec![OwnRules { name: "Tiny".into(), setup: rules.clone() }],
        rules,
    }
}

fn act(app: &App, view: View, actions: &[Action]) -> View {
    actions.iter().fold(view, |view, &action| app.act(view.revision, action).unwrap())
}

#[test]
fn a_game_between_two_people() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(Forwarding(Folder::new(folder.path())), 1, "nb-NO");
    assert_eq!((app.bootstrap().language, Language::of_locale("nn")), (Language::Nb, Language::Nb));
    let view = app.set_options(options(Opponent::Person)).unwrap();
    let View { score, options: kept, notices, unsaved, screen, .. } = view.clone();
    assert_eq!(
        (score, kept, notices, unsaved),
        (BySide::from_fn(|_| 0), options(Opponent::Person), vec![], false)
    );
    let Screen::Menu(Menu { terms, saved: None, .. }) = screen else { panic!() };
    let Terms { mode, names, setup, preset, starter, .. } = terms;
    assert_eq!((mode, mode.level(), &*names[Side::First]), (Mode::PassAndPlay, None, "Blå"));
    assert_eq!((setup.size, preset, starter), (5, None, None));

    let put = Action::Put { cell: cell("A1") };
    let lift = Action::Lift { piece: 0, grip: 1 };
    let view = act(&app, view, &[Action::Start { discard: false }, Action::Random, Action::Clear, put, lift]);
    let Screen::Placing(Placing { viewer, pieces, held, spots, is_ready, terms: _, .. }) = &view.screen
    else {
        panic!()
    };
    assert!(matches!(pieces[0], Piece { length: 2, is_mine: false, place: Some(_), .. }));
    assert!(matches!(held, Some(Held { piece: 0, grip: 1, direction: Direction::Across, .. })));
    assert!(matches!(spots[0], Spot { ship, clash: None, .. } if ship.to_string() == "A1-B1"));
    assert_eq!((*viewer, *is_ready), (Side::First, true));

    let view = act(&app, view, &[Action::Release, Action::Rotate, Action::Ready]);
    assert!(matches!(
        view.screen,
        Screen::Handover(Handover { to: Side::Second, is_to_place: true, terms: _, .. })
    ));
    let aim = Action::Aim { cell: cell("A1") };
    let view =
        act(&app, view, &[Action::TakeDevice, put, Action::Ready, Action::TakeDevice, aim, Action::Fire]);
    let Screen::Battle(battle) = &view.screen else { panic!() };
    let Battle {
        viewer, phase, waters, fleet, targets, volley_size, aimed, news, news_count, terms: _, ..
    } = &**battle;
    assert_eq!((*viewer, *phase, *volley_size, *news_count), (Side::First, Phase::EndTurn, 1, 1));
    assert!(matches!(fleet, Some(Pieces { ships, mines, .. }) if ships.len() == 1 && mines.is_empty()));
    let Waters { shots, sure_water, latest, afloat, .. } = &waters.second;
    assert!(matches!(shots[..], [Report { cell: at, mark: Mark::Hit, wreck: None, .. }] if at == latest[0]));
    assert!(matches!(&news[0], News::Fired { by: Side::First, shots: fired, .. } if fired == shots));
    assert!(targets.is_empty() && aimed.is_empty() && sure_water.is_empty() && afloat == &[2]);

    let view = act(&app, view, &[Action::EndTurn, Action::Menu]);
    let Screen::Menu(Menu { saved: Some(saved), .. }) = &view.screen else { panic!() };
    assert!(matches!(saved, Saved { is_finished: false, is_at_stake: false, terms: _, .. }));
    let shoot = |text| [Action::TakeDevice, Action::Shoot { cell: cell(text) }];
    act(
        &app,
        view,
        &[&[Action::Continue][..], &shoot("E5"), &[Action::EndTurn, Action::TakeDevice]].concat(),
    );
    let view = act(&app, app.cover(), &shoot("B1"));
    let Screen::Finished(finished) = view.screen else { panic!() };
    let Finished { id, winner, gave_up, hints, waters, fleets, news, terms: _, .. } = *finished.clone();
    assert_eq!((winner, gave_up, hints, news.len(), view.score.first), (Side::First, false, 0, 1, 1));
    assert_eq!((waters.first.shots[0].mark, waters.second.shots[1].mark), (Mark::Miss, Mark::Sunk));
    assert_eq!((fleets.second.ships[0].to_string(), app.past_game(id)), ("A1-B1".into(), Ok(*finished)));

    let mut parts = (0..2).map(|_| app.review(id, Side::First, 0).unwrap());
    let Review { steps, summary, .. } = parts.find(|part| part.summary.is_some()).unwrap();
    let Step { cell: at, answers_known, chances, is_exact, chance, best, best_chance, grade, .. } =
        steps[1].clone();
    assert_eq!(
        (at, answers_known, chances.len(), is_exact, chance, best_chance),
        (cell("B1"), 1, 25, true, 500, 500)
    );
    assert!([cell("B1"), cell("A2")].contains(&best) && grade == sjoslag_ai::Grade::Best);
    let ReviewSummary { skill, hits, expected_hits_in_tenths, costliest, is_exact, .. } = summary.unwrap();
    assert!(skill > 900 && hits == 2 && expected_hits_in_tenths == 6 && costliest.len() < 2 && is_exact);
}

#[test]
fn a_game_against_the_computer_and_its_statistics() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(Folder::new(folder.path()), 1, "en");
    let view = app.set_options(options(Opponent::Computer)).unwrap();
    let view = act(&app, view, &[Action::Start { discard: true }, Action::Random, Action::Ready]);
    assert!(matches!(&view.screen, Screen::Battle(battle) if battle.phase == Phase::Aim));
    let Hint { chances, is_exact, best, .. } = app.hint(view.revision).unwrap();
    assert_eq!((chances[0], is_exact, best.len()), (50, true, 1));
    let view = act(&app, view, &[Action::Shoot { cell: best[0] }]);
    assert!(matches!(&view.screen, Screen::Battle(battle) if battle.phase == Phase::AwaitComputer));
    let view = act(&app, app.advance(view.revision).unwrap(), &[Action::GiveUp]);

    let Statistics { totals, rows, trend, maps, games, .. } = app.stats();
    assert_eq!(
        [totals.games, totals.two_player_games, totals.wins, totals.streak, totals.best_streak],
        [1, 0, 0, 0, 0]
    );
    let (row, maps, game) = (&rows[0], maps.unwrap(), &games[0]);
    assert_eq!((row.level, row.setup.size, row.preset, row.games, row.wins), (Level::Easy, 5, None, 1, 0));
    assert_eq!((row.fewest_shots, row.mean_shots_in_tenths, trend.len()), (None, None, 0));
    assert_eq!((maps.size, maps.games, maps.hiding.len(), maps.first_shots.len()), (5, 1, 25, 25));
    assert_eq!((game.number, game.winner, game.gave_up, game.shots), (1, Side::Second, true, 1));
    assert_eq!(
        (game.terms.mode, app.past_game(game.id).unwrap().hints),
        (Mode::Computer { level: Level::Easy }, 1)
    );

    let removals =
        [Action::DismissNotices, Action::ResetScoreboard, Action::ForgetHabits, Action::EraseEverything];
    let view = act(&app, view, &[&[Action::PlayAgain][..], &removals].concat());
    assert_eq!((view.options, app.stats().totals.games), (Options::default(), 0));
    assert_eq!(app.check_rules(Preset::Quick.setup()), Ok(Some(Preset::Quick)));
}

#[test]
fn storage_limits_and_the_other_variants() {
    let scratch = tempfile::tempdir().unwrap();
    let mut folder = Folder::new(scratch.path());
    folder.write_store("store.json", &Map::new()).and(folder.erase_extras()).unwrap();
    assert!(folder.path_of("store.json").exists());

    let Limits { min_size, max_size, ships, ship_length, mines, name_length, own_rules, .. } = Limits::ALL;
    assert_eq!([min_size, max_size, ships, ship_length, mines], [5, 20, 30, 8, 10]);
    let at_least = |limit: u32, released: u32| assert!(limit >= released);
    at_least(name_length.into(), 20);
    at_least(own_rules.into(), 12);
    at_least(Limits::ALL.games_kept, 200);
    at_least(Limits::ALL.games_learned_from, 40);

    fn kind(value: impl serde::Serialize) -> String {
        let json = serde_json::to_value(value).unwrap();
        json.get("kind").unwrap_or(&json).as_str().unwrap().into()
    }
    let cell = cell("A1");
    let refusals = [
        Refusal::Stale,
        Refusal::NotNow,
        Refusal::GameInProgress,
        Refusal::NoSuchGame,
        Refusal::from(RulesError::BoardSize),
        Refusal::Rules { cause: RulesError::NoLayout },
        Refusal::NameTooLong,
        Refusal::NameMissing,
        Refusal::TooManyOwnRules,
        Refusal::Misplaced { cause: Clash::OnShip },
        Refusal::NothingLifted,
        Refusal::FleetIncomplete,
        Refusal::from(sjoslag_game::Foul::OutOfTurn),
        Refusal::OutOfTurn,
        Refusal::OffBoard { cell },
        Refusal::AlreadyShot { cell },
        Refusal::SureWater { cell },
        Refusal::ShotCount { shots: 1 },
    ];
    let notices = [
        Notice::SetAside { file: "game.json".into(), damage: Damage::Unreadable, kept: None },
        Notice::SettingsRestored,
        Notice::FieldsSkipped { fields: Vec::new() },
    ];
    let kinds = [
        refusals.map(kind).join(" "),
        notices.map(kind).join(" "),
        [Damage::TooLarge, Damage::Newer].map(kind).join(" "),
        [Theme::System, Theme::Light].map(kind).join(" "),
        [Pace::Slow, Pace::Normal].map(kind).join(" "),
        [kind(Letters::Latin), kind(Mode::Table), kind(Mark::Mine), kind(News::Skipped { by: Side::First })]
            .join(" "),
    ];
    let released = [
        "stale notNow gameInProgress noSuchGame rules rules nameTooLong nameMissing tooManyOwnRules misplaced \
         nothingLifted fleetIncomplete outOfTurn outOfTurn offBoard alreadyShot sureWater shotCount",
        "setAside settingsRestored fieldsSkipped",
        "tooLarge newer",
        "system light",
        "slow normal",
        "latin table mine skipped",
    ];
    assert_eq!(kinds, released);
}
