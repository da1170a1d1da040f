use sjoslag_session::*;

use crate::support::*;

fn letters_on(disk: &FakeDisk, locale: &str) -> Letters {
    App::open(disk.clone(), 1, locale).bootstrap().options.letters
}

fn choose(app: &App, change: impl FnOnce(&mut Options)) -> View {
    let mut options = app.bootstrap().options;
    change(&mut options);
    app.set_options(options).unwrap()
}

#[test]
fn the_language_follows_the_system_until_one_is_picked() {
    for (locale, language) in [
        ("nb_NO.UTF-8", Language::Nb),
        ("nn-NO", Language::Nb),
        ("NO", Language::Nb),
        ("pt_BR.UTF-8", Language::Pt),
        ("pt-PT", Language::Pt),
        ("es-419", Language::Es),
        ("de_AT@euro", Language::De),
        ("fr-Latn-CA-u-ca-gregory", Language::Fr),
        ("\u{feff} \"SV_fi\"\r\n", Language::Sv),
        ("da", Language::Da),
        ("ru_UA.KOI8-U", Language::Ru),
        ("uk-UA", Language::Uk),
        ("en-UK", Language::En),
        // Frisian, Estonian and Dari only begin like languages that there are.
        ("frr, est, dar", Language::En),
        ("nl", Language::En),
        ("", Language::En),
        ("be_BY:ru_RU:en", Language::Ru),
        (",pl-PL, uk;q=0.9, ru;q=0.8", Language::Uk),
        ("en-GB,de-DE", Language::En),
        // `LC_ALL=C` is how a Unix user asks for English, whatever `LANG` says.
        ("C,de-DE", Language::En),
    ] {
        let app = App::open(FakeDisk::default(), 1, locale);
        assert_eq!(app.bootstrap().language, language, "{locale}");
        assert_eq!(choose(&app, |options| options.language = Some(Language::Da)).language, Language::Da);
    }
}

#[test]
fn every_language_that_is_picked_outlasts_a_restart() {
    let disk = FakeDisk::default();
    for LanguageName { language, .. } in Device::new().view.languages {
        choose(&App::open(disk.clone(), 1, "ru"), |options| options.language = Some(language));
        assert_eq!(App::open(disk.clone(), 1, "ru").bootstrap().language, language);
    }
}

#[test]
fn a_change_of_the_systems_language_shows_unless_one_is_picked() {
    let app = App::open(FakeDisk::default(), 1, "en");
    app.follow_system("uk,en");
    let view = app.bootstrap();
    assert_eq!((view.language, view.options.letters), (Language::Uk, Letters::Cyrillic));
    choose(&app, |options| options.language = Some(Language::Fr));
    app.follow_system("de");
    let view = app.bootstrap();
    assert_eq!((view.language, view.options.letters), (Language::Fr, Letters::Cyrillic));
}

#[test]
fn a_new_device_starts_with_the_letters_of_its_language_and_keeps_them() {
    for (locale, letters) in [("ru", Letters::Cyrillic), ("uk", Letters::Cyrillic), ("de", Letters::Latin)] {
        let disk = FakeDisk::default();
        assert_eq!(letters_on(&disk, locale), letters);
        choose(&App::open(disk.clone(), 1, locale), |options| options.sound = false);
        assert_eq!([letters_on(&disk, "en"), letters_on(&disk, "ru")], [letters; 2]);
    }
}

#[test]
fn latin_letters_can_be_chosen_on_a_russian_device_until_it_is_erased() {
    let disk = FakeDisk::default();
    choose(&App::open(disk.clone(), 1, "ru"), |options| options.letters = Letters::Latin);
    let app = App::open(disk, 1, "ru");
    let view = app.bootstrap();
    assert_eq!(view.options.letters, Letters::Latin);
    assert_eq!(app.act(view.revision, Action::EraseEverything).unwrap().options.letters, Letters::Cyrillic);
}

#[test]
fn settings_that_could_not_be_read_at_first_keep_their_letters() {
    let disk = FakeDisk::default();
    choose(&App::open(disk.clone(), 1, "en"), |options| options.sound = false);
    disk.fail_when(|op, _| op == Op::Read);
    let app = App::open(disk.clone(), 1, "ru");
    choose(&app, |options| options.theme = Theme::Dark);
    disk.mend();
    let Options { letters, theme, sound, .. } = app.bootstrap().options;
    assert_eq!((letters, theme, sound), (Letters::Latin, Theme::Dark, false));
}
