use sjoslag_rules::RulesError;
use sjoslag_session::*;

use crate::support::*;

fn named(name: &str) -> Result<String, Refusal> {
    let options =
        Options { names: BySide { first: name.into(), second: String::new() }, ..Options::default() };
    Device::new().app.set_options(options).map(|view| view.options.names.first)
}

#[test]
fn a_name_is_one_tidy_line_of_twenty_characters_in_any_script() {
    assert_eq!(named("\u{feff}  Blå \r\n hval\u{202e}\t").unwrap(), "Blå hval");
    for name in ["<b>x</b> & \"y\"".to_owned(), "船".repeat(20), "👩‍👩‍👧".repeat(20)] {
        assert_eq!(named(&name).unwrap(), name);
    }
    assert_eq!(named(&"a".repeat(21)), Err(Refusal::NameTooLong));
    assert_eq!(named(&"a".repeat(1 << 20)), Err(Refusal::NameTooLong));
}

#[test]
fn own_rules_survive_a_restart_and_a_namesake_replaces_them() {
    let own = |name: &str, size| OwnRules { name: name.into(), setup: Setup { size, ..Setup::default() } };
    let device = Device::new();
    let keep = |own_rules| device.app.set_options(Options { own_rules, ..Options::default() }).map(drop);
    assert_eq!(keep(vec![own("Hytta", 8), own(" hytta", 9)]), Ok(()));
    assert_eq!(keep(vec![own(" ", 8)]), Err(Refusal::NameMissing));
    assert_eq!(keep(vec![own("Tiny", 4)]), Err(Refusal::Rules { cause: RulesError::BoardSize }));
    assert_eq!(keep((0..13).map(|nth| own(&nth.to_string(), 8)).collect()), Err(Refusal::TooManyOwnRules));
    assert_eq!(Device::open(device.disk, 2).view.options.own_rules, [own("hytta", 9)]);
}
