//! A program written against release 1.0. It must build and pass in every later one: never edit it.

use std::path::Path;

#[test]
fn the_entry_point_and_the_binary_keep_their_names() {
    // It would open a window, so it is only named.
    let _: fn() = sjoslag_lib::run;
    assert!(Path::new(env!("CARGO_BIN_EXE_sjoslag")).is_file());
}
