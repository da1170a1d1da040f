use crate::support::*;

fn on_system(disk: &Disk, locales: &str) -> Device {
    Device::on_system(disk.clone(), 1, locales)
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
        let mut device = on_system(&Disk::default(), locale);
        assert_eq!(device.view.language, language, "{locale}");
        device.act(Setting::Language(Some(Language::Da)));
        assert_eq!(device.view.language, Language::Da);
    }
}

#[test]
fn every_language_that_is_picked_outlasts_a_restart() {
    let disk = Disk::default();
    for &language in Language::VARIANTS {
        on_system(&disk, "ru").act(Setting::Language(Some(language)));
        assert_eq!(on_system(&disk, "ru").view.language, language);
    }
}

#[test]
fn a_change_of_the_systems_language_shows_unless_one_is_picked() {
    let mut device = Device::new();
    for (locales, language) in [("uk,en", Language::Uk), ("de", Language::Fr)] {
        *device.shell.locales.lock().unwrap() = locales.into();
        let view = device.reopened();
        assert_eq!(view.language, language);
        device.act(Setting::Language(Some(Language::Fr)));
    }
}

#[test]
fn a_new_device_starts_with_the_letters_of_its_language_and_keeps_them() {
    for (locale, letters) in [("ru", Letters::Cyrillic), ("uk", Letters::Cyrillic), ("de", Letters::Latin)] {
        let disk = Disk::default();
        on_system(&disk, locale).act(Setting::Sound(false));
        assert_eq!(["en", "ru"].map(|later| on_system(&disk, later).view.options.letters), [letters; 2]);
    }
}

#[test]
fn a_new_device_starts_on_easy_and_on_the_rules_that_its_people_know() {
    for (locale, preset) in [("ru", Preset::Russian), ("uk-UA", Preset::Russian), ("nb", Preset::Classic)] {
        let Options { level, rules, .. } = on_system(&Disk::default(), locale).view.options;
        assert_eq!((level, rules), (Level::Easy, preset.setup()), "{locale}");
    }
}

#[test]
fn latin_letters_can_be_chosen_on_a_russian_device_until_it_is_erased() {
    let disk = Disk::default();
    on_system(&disk, "ru").act(Setting::Letters(Letters::Latin));
    let mut device = on_system(&disk, "ru");
    assert_eq!(device.view.options.letters, Letters::Latin);
    device.act(Change::EraseEverything);
    assert_eq!(device.view.options.letters, Letters::Cyrillic);
}
