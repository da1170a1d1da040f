use sjoslag_session::*;

use crate::support::*;

fn save(name: &str, setup: Setup, replace: bool) -> Change {
    Change::SaveRules { name: name.into(), setup, replace }
}

#[test]
fn a_name_in_use_is_only_replaced_when_that_is_meant() {
    let mut device = Device::new();
    let larger = || Setup { size: 6, ..tiny() };
    device.change(save("Båt", tiny(), false));
    assert_eq!(device.try_change(save(" BA\u{30a}T", larger(), false)), Err(Refusal::NameTaken));
    assert_eq!(device.try_change(save("\u{200b}", larger(), false)), Err(Refusal::NameMissing));
    assert_eq!(Device::open(device.disk.copy(), 2).view.options.rules, tiny());
    device.change(save("båt", larger(), true));
    assert_eq!(device.view.options.own_rules, [OwnRules { name: "båt".into(), setup: larger() }]);
}

#[test]
fn they_keep_their_names_beside_a_preset_a_twin_and_in_the_statistics() {
    let mut device = Device::new();
    let quick = || Preset::Quick.setup();
    ["Hytta", "Hjemme"].into_iter().for_each(|name| device.change(save(name, quick(), false)));
    for name in [Some("Hjemme"), None, Some("Hytta")] {
        device.change(Change::UseRules { setup: quick(), name: name.map(String::from) });
        assert_eq!(Device::open(device.disk.copy(), 2).menu().terms.rules_name.as_deref(), name);
    }
    device.act(Action::Start { discard: false });
    device.win();
    device.start_with(|options| options.own_rules.clear());
    let Statistics { rows, games, .. } = Device::open(device.disk.copy(), 2).app.stats();
    assert_eq!([rows[0].rules_name.as_deref(), games[0].terms.rules_name.as_deref()], [Some("Hytta"); 2]);
    assert_eq!(device.placing().terms.rules_name, None);
}
