//! Editing the rules, and keeping them under a name.

use sjoslag_rules::{IslandMap, RulesError};

use crate::support::*;

fn save(name: &str, replace: bool) -> Change {
    Change::SaveRules { name: name.into(), replace }
}

fn editor(device: &Device) -> &RulesEditor {
    let Screen::Rules(editor) = &device.view.screen else { panic!("{:?}", device.view.screen) };
    editor
}

#[test]
fn the_editor_shows_unplayable_rules_with_the_reason_and_leaving_them_brings_back_the_earlier_ones() {
    let mut device = Device::new();
    device.act((RuleEdit::Preset(Preset::Quick), save("Hytta", false)));
    device.act((Go::RulesEditor, [RuleEdit::Preset(Preset::SmallBoats), RuleEdit::Size(-3)]));
    assert_eq!(
        Device::open(device.disk.copy(), 2).view.options.rules.size,
        7,
        "a playable step is kept at once"
    );
    device.act(RuleEdit::Size(-100));
    let RulesEditor { setup, problem, preset, .. } = editor(&device).clone();
    assert_eq!((setup.size, problem, preset), (5, Some(RulesError::FleetTooLarge), None));
    device.refuses(save("Trang", false), Refusal::Rules(RulesError::FleetTooLarge));
    device.refuses(Go::Start { discard: true }, Refusal::NotNow);
    device.act(Go::Menu);
    let Terms { setup, rules_name, .. } = device.menu().terms.clone();
    assert_eq!((setup, rules_name.as_deref()), (Preset::Quick.setup(), Some("Hytta")));
}

#[test]
fn leaving_unplayable_rules_brings_back_the_set_that_was_saved_last() {
    let mut device = Device::new();
    device.act((Go::RulesEditor, (RuleEdit::Preset(Preset::SmallBoats), save("Joller", false))));
    device.act(([RuleEdit::Size(-1), RuleEdit::Size(-100)], Go::Menu));
    let Terms { setup, rules_name, .. } = device.menu().terms.clone();
    assert_eq!((setup, rules_name.as_deref()), (Preset::SmallBoats.setup(), Some("Joller")));
}

#[test]
fn the_way_to_playable_rules_may_lead_through_others_but_not_on_the_menu() {
    let mut device = Device::new();
    let edits = [RuleEdit::Salvo(true), RuleEdit::HitShootsAgain(true), RuleEdit::Salvo(false)];
    device.refuses(edits.clone(), Refusal::Rules(RulesError::SalvoWithShootAgain));
    assert_eq!(device.view.options.rules, Preset::Salvo.setup());
    device.act((Go::RulesEditor, edits));
    device.act(([RuleEdit::Ships { length: 4, step: 2 }, RuleEdit::Ships { length: 3, step: -9 }], Go::Menu));
    let rules = Setup { fleet: vec![5, 4, 4, 4, 2], hit_shoots_again: true, ..Setup::default() };
    assert_eq!(device.view.options.rules, rules);
}

#[test]
fn a_name_in_use_is_only_replaced_when_that_is_meant_and_a_device_keeps_twelve() {
    let mut device = Device::new();
    device.act((save("Båt", false), RuleEdit::Size(1)));
    device.refuses(save(" BA\u{30a}T", false), Refusal::NameTaken);
    device.refuses(save("\u{200b}", false), Refusal::NameMissing);
    device.act(save(" båt", true));
    let kept = OwnRules { name: "båt".into(), setup: Setup { size: 11, ..Setup::default() } };
    assert_eq!(Device::open(device.disk.copy(), 2).view.options.own_rules, [kept]);
    (2..=12).for_each(|nth| device.act(save(&nth.to_string(), false)));
    device.refuses(save("13", false), Refusal::TooManyOwnRules);
}

#[test]
fn they_keep_their_names_beside_a_preset_a_twin_and_in_the_statistics() {
    let mut device = Device::new();
    device.act((RuleEdit::Preset(Preset::Quick), [save("Hytta", false), save("Hjemme", false)]));
    for name in [Some("Hjemme"), None, Some("Hytta")] {
        device.act((
            Go::RulesEditor,
            name.map_or(RuleEdit::Preset(Preset::Quick), |it| RuleEdit::OwnRules(it.into())),
        ));
        assert_eq!(
            (editor(&device).own_rules.as_deref(), editor(&device).preset.is_some()),
            (name, name.is_none())
        );
        device.act(Go::Menu);
        assert_eq!(Device::open(device.disk.copy(), 2).menu().terms.rules_name.as_deref(), name);
    }
    device.act(Go::Start { discard: false });
    device.win();
    device.act(["Hytta", "Hjemme"].map(|name| Change::DeleteRules { name: name.into() }));
    device.start_with(|_| ());
    let Statistics { rows, games, .. } = Device::open(device.disk.copy(), 2).stats();
    assert_eq!(
        [rows[0].rules_name.as_deref(), games.games[0].terms.rules_name.as_deref()],
        [Some("Hytta"); 2]
    );
    assert_eq!(device.placing().terms.rules_name, None);
}

#[test]
fn a_map_follows_the_size_of_the_board() {
    let mut device = Device::new();
    device.act((Go::RulesEditor, RuleEdit::Map(Some(IslandMap::Isles))));
    assert_eq!(editor(&device).preset, Some(Preset::Islands));
    device.act([RuleEdit::Map(Some(IslandMap::Lagoon)), RuleEdit::Size(4)]);
    assert_eq!(device.restarted().view.options.rules.islands, IslandMap::Lagoon.islands(14));
    assert_eq!(editor(&device).maps[3], (Some(IslandMap::Lagoon), IslandMap::Lagoon.islands(14)));
    device.act([RuleEdit::Map(None), RuleEdit::Size(-4)]);
    assert_eq!(editor(&device).preset, Some(Preset::Classic));
}
