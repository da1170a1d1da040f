use super::*;

fn letter(letter: LetterKind, is_sent: bool) -> Stage {
    Stage::Letter { letter, is_sent }
}

/// What is the player's move, and what waits.
fn lists(device: &mut Device) -> [Vec<Stage>; 2] {
    *device = device.restarted();
    let Duels { own_move, waiting, .. } = device.duels();
    [stages(&own_move), stages(&waiting)]
}

fn open_own_move(device: &mut Device) {
    let game = device.duels().own_move[0].id;
    device.act(Go::Resume { game });
}

#[test]
fn three_letters_give_a_duel_and_two_more_its_rematch_with_a_kill_at_every_stage() {
    use LetterKind::*;
    let (mut kari, mut ola) = friends(small());
    kari.act((Go::NewDuel, [Place::Random, Place::Ready]));
    assert_eq!(lists(&mut kari), [vec![letter(Invitation, false)], vec![]]);
    open_own_move(&mut kari);
    let invitation = kari.send();
    assert_eq!(lists(&mut kari), [vec![], vec![letter(Invitation, true)]]);
    assert_eq!(kari.menu().last_game, None, "there is nothing to continue");

    ola.act(message(&invitation));
    assert_eq!(ola.placing().terms.sides.second, named("Kari"));
    assert_eq!(lists(&mut ola), [vec![Stage::Invited], vec![]]);
    open_own_move(&mut ola);
    ola.play_duel(4);
    assert!(ola.view.last_shot.is_some());
    assert_eq!((lists(&mut ola), ola.stats().totals.games), ([vec![letter(Answer, false)], vec![]], 0));
    open_own_move(&mut ola);
    let answer = ola.send();

    kari.act(message(&answer));
    assert_eq!(kari.app.hint(kari.view.revision), Err(Refusal::NotNow));
    kari.play_duel(0);
    assert_eq!((kari.score(), &kari.finished().terms.sides.second), ((1, 0), &named("Ola")));
    assert_eq!(kari.finished().medals, [Medal::Challenge]);
    kari.lose_games(1);
    assert_eq!(lists(&mut kari), [vec![letter(Result, false)], vec![letter(Invitation, true)]]);
    open_own_move(&mut kari);
    let first = kari.finished().clone();
    kari.act((Go::PlayAgain, [Place::Random, Place::Ready]));
    let result = kari.send();
    assert_eq!(lists(&mut kari), [vec![], vec![letter(Rematch, true), letter(Invitation, true)]]);

    ola.act(message(&result));
    ola.advance();
    assert_eq!(ola.score(), (0, 0), "the score does not tell who wins");
    ola.refuses(GiveUp, Refusal::NotNow);
    assert_eq!(lists(&mut ola), [vec![Stage::Watch, Stage::Invited], vec![]]);
    open_own_move(&mut ola);
    ola.act(Move::SkipToResult);
    assert_eq!((story(ola.finished(), Side::Second), ola.score()), (story(&first, Side::First), (0, 1)));
    assert_eq!(ola.letter(), None);

    ola.act(Go::PlayAgain);
    ola.play_duel(0);
    let result = kari.reply(&ola.send(), 9);
    ola.act(message(&result));
    ola.win();
    assert_agree(&kari, &ola);
    assert_eq!(lists(&mut kari), [vec![], vec![letter(Invitation, true)]]);
    let Statistics { scores, totals, wins_against_people, games, .. } = ola.stats();
    assert_eq!(
        (scores[0].wins, totals.games, wins_against_people),
        (BySide { first: 1, second: 1 }, 2, Some(1))
    );
    assert_eq!(ola.app.review(games.games[0].id, Side::First, 0).unwrap().steps.len(), 1);
}

#[test]
fn three_friends_answer_one_invitation_and_each_has_a_score() {
    let (mut kari, _) = friends(small());
    let invitation = kari.invite();
    let mut friends = [("Ola", 2), ("Ola", 3), ("", 4)].map(|(name, seed)| phone(name, seed));
    let answers = friends.each_mut().map(|friend| friend.reply(&invitation, 2));
    for ((friend, answer), misses) in friends.iter_mut().zip(answers).zip([0, 9, 0]) {
        friend.act((message(&kari.reply(&answer, misses)), Move::SkipToResult));
        assert_agree(&kari, friend);
    }
    let rivals = kari
        .duels()
        .rivals
        .into_iter()
        .map(|it| (it.elsewhere.unwrap().0.name, it.wins.first, it.wins.second));
    assert_eq!(
        rivals.collect::<Vec<_>>(),
        [(SideName::Rival, 1, 0), (named("Ola"), 0, 1), (named("Ola"), 1, 0)]
    );
}

#[test]
fn giving_up_is_a_loss_on_both_devices_at_any_moment() {
    let (mut kari, mut ola) = friends(Setup { hit_shoots_again: true, ..small() });
    ola.act((message(&kari.invite()), [Place::Random, Place::Ready]));
    ola.miss(2);
    ola.act(GiveUp);
    kari.act(message(&ola.send()));
    assert_agree(&kari, &ola);
    assert_eq!((kari.score(), kari.letter()), ((1, 0), None));

    for steps in 0..6 {
        let answer = ola.reply(&kari.invite(), 6);
        kari.act(message(&answer));
        kari.miss(steps);
        kari.act(GiveUp);
        ola.act((message(&kari.send()), Move::SkipToResult));
        assert_agree(&kari, &ola);
    }
    assert_eq!(kari.score(), (1, 6));
}

#[test]
fn a_duel_leaves_out_salvos_and_mines_and_the_lot_gives_each_side_the_start() {
    let mut starters = Vec::new();
    for &preset in Preset::VARIANTS {
        let (mut kari, mut ola) = (phone("Kari", 10 + preset as u64), phone("Ola", 2));
        kari.act(RuleEdit::Preset(preset));
        ola.act(message(&kari.invite()));
        let Terms { preset: kept, starter, .. } = ola.placing().terms;
        let is_kept = ![Preset::Minefield, Preset::Salvo].contains(&preset);
        assert_eq!(kept, Some(if is_kept { preset } else { Preset::Classic }));
        starters.extend(starter);
    }
    assert!(Side::BOTH.iter().all(|side| starters.contains(side)));
}

#[test]
fn a_duel_touches_no_other_game_and_only_goes_when_it_is_removed() {
    let mut kari = Device::in_battle(against(Level::Easy, small()), 1);
    kari.miss(1);
    kari.refuses(Go::NewDuel, Refusal::NotNow);
    kari.act(Go::Menu);
    let before = kari.everything();
    kari.act([Go::NewDuel, Go::Menu]);
    assert_eq!(kari.everything(), before, "an invitation with no ship placed is not kept");
    kari.act(((Go::NewDuel, Place::Put { cell: cell("B2") }), [Go::Menu, Go::NewDuel]));
    assert_eq!(kari.placing().missing.ships, 1);

    let answer = phone("Ola", 2).reply(&kari.invite(), 0);
    kari.refuses(GiveUp, Refusal::NotNow);
    let game = kari.duels().waiting[0].id;
    let mut other = kari.restarted();
    other.act(Change::RemoveDuel { game });
    assert_eq!(other.everything(), before);
    other.refuses(message(&answer), Refusal::LetterForAnother);

    kari.act(message(&answer));
    let battle = kari.duels().own_move[0].id;
    kari.refuses(Change::RemoveDuel { game: battle }, Refusal::NoSuchGame);
    kari.act(Go::Start { discard: true });
    assert_eq!(kari.duels().own_move[0].id, battle);
}

#[test]
fn an_export_takes_a_duel_along_at_any_stage_and_it_counts_once() {
    let (mut kari, mut ola) = friends(small());
    let answer = ola.reply(&kari.invite(), 3);
    let [mut new_kari, mut new_ola] = [(&kari, 3), (&ola, 4)].map(|(old, seed)| {
        let mut new = phone("", seed);
        new.import(&old.export().unwrap());
        new
    });
    let result = new_kari.reply(&answer, 0);
    new_ola.act(message(&result));
    ola.import(&new_ola.export().unwrap());
    assert_eq!(stages(&ola.duels().own_move), [Stage::Watch]);
    new_ola.win();
    assert_agree(&new_kari, &new_ola);

    for (old, new, letter) in [(&mut kari, &new_kari, answer), (&mut ola, &new_ola, result)] {
        old.import(&new.export().unwrap());
        old.refuses(message(&letter), Refusal::ReadBefore(new.finished().id.0));
        assert_eq!((old.duels().own_move, old.stats().scores), (vec![], new.stats().scores));
        old.act(Go::Resume { game: new.finished().id });
        assert_eq!(old.letter(), new.letter(), "the result can be sent again");
    }
}

#[test]
fn a_rivals_score_is_reset_alone_and_for_good() {
    let (mut kari, mut ola) = friends(small());
    kari.win_a_game(0);
    let answer = ola.reply(&kari.invite(), 3);
    kari.reply(&answer, 0);
    let rival = Some(kari.duels().rivals[0].rival);
    kari.act(Change::ResetScores { player: kari.player(0), rival });
    kari.import(&kari.export().unwrap());
    assert_eq!(
        kari.stats().scores.iter().map(|it| it.rival).collect::<Vec<_>>(),
        [Seat::Computer { level: Level::Easy }]
    );
}

#[test]
fn two_guests_can_duel_and_leave_no_record() {
    let (mut kari, mut ola) = friends(small());
    [&mut kari, &mut ola].into_iter().for_each(|device| device.choose(PlayerId::GUEST));
    let answer = ola.reply(&kari.invite(), 3);
    ola.act((message(&kari.reply(&answer, 0)), Move::SkipToResult));
    assert_agree(&kari, &ola);
    assert_eq!([kari.games_of_each(), ola.games_of_each()], [[0, 0]; 2]);
}

#[test]
fn an_answerers_rematch_is_for_that_rival_alone_and_leaves_the_list_once_answered() {
    let (mut kari, mut ola) = friends(small());
    let answer = ola.reply(&kari.invite(), 3);
    ola.act((message(&kari.reply(&answer, 0)), Move::SkipToResult));
    ola.act((Go::PlayAgain, [Place::Random, Place::Ready]));
    let invitation = ola.send();
    phone("Per", 3).refuses(message(&invitation), Refusal::LetterForAnother);
    kari.choose(kari.player(1));
    let result = ola.reply(&kari.reply(&invitation, 9), 0);
    kari.act((message(&result), Move::SkipToResult));
    assert_agree(&kari, &ola);
    assert_eq!((ola.score(), ola.duels().waiting), ((1, 1), vec![]));
}
