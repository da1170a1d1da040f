use sjoslag_rules::{Cell, Ship};

#[test]
fn cells_are_read_as_people_type_them() {
    for text in ["E7", "e7", " E 7 ", "E07"] {
        assert_eq!(text.parse(), Ok(Cell::new(6, 4)), "{text}");
    }
    assert_eq!(Cell::new(19, 19).to_string(), "T20");
}

#[test]
fn other_text_is_no_cell() {
    for text in ["", "E", "7", "7E", "E0", "E21", "U1", "Æ1", "E-1", "E+1", "E999999999999"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

#[test]
fn a_ship_is_its_ends_in_either_order() {
    assert_eq!("a5-A1".parse::<Ship>().unwrap().to_string(), "A1-A5");
    assert_eq!("H8-H8".parse::<Ship>().unwrap().to_string(), "H8");
    assert!("A1-B2".parse::<Ship>().is_err());
}
