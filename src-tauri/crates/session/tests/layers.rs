//! A folder of this crate may import only the folders below it, and nothing through `lib.rs`.
//! Neither rustc nor clippy has a lint for that.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const TOP_TO_BOTTOM: [&str; 8] = ["app", "screen", "coach", "store", "career", "options", "players", "play"];

/// What `code` names at the root of the crate, through `crate::` or through enough `super::`.
/// `depth` is how many modules lie between the root and the code, its own included.
fn names_at_root(code: TokenStream, depth: usize, names: &mut Vec<String>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let word = |at: usize| tokens.get(at).map(ToString::to_string).unwrap_or_default();
    let mut levels_up = 0;
    for (at, token) in tokens.iter().enumerate() {
        let goes_on = word(at + 1) == ":" && word(at + 2) == ":";
        match token {
            TokenTree::Group(group) => {
                let is_module = at >= 2 && word(at - 2) == "mod";
                names_at_root(
                    group.stream(),
                    (depth + usize::from(is_module)).saturating_sub(levels_up),
                    names,
                );
                levels_up = 0;
            }
            TokenTree::Ident(name) if name == "crate" || name == "super" => {
                levels_up = if name == "crate" { depth } else { levels_up + 1 };
                match tokens.get(at + 3) {
                    _ if levels_up < depth => {}
                    Some(TokenTree::Group(list)) if goes_on && list.delimiter() == Delimiter::Brace => {
                        let items: Vec<String> = list.stream().into_iter().map(|it| it.to_string()).collect();
                        names.extend(items.split(|it| it == ",").filter_map(|item| item.first().cloned()));
                    }
                    Some(next) if goes_on => names.push(next.to_string()),
                    // The root under another name, as in `use crate as root`.
                    _ if word(at + 1) == "as" => names.push("*".into()),
                    _ => {}
                }
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => {}
            _ => levels_up = 0,
        }
    }
}

/// The names that the file at `path`, below `src`, must not import.
fn forbidden_in(path: &Path, code: &str) -> Vec<String> {
    let folder = path.iter().next().unwrap();
    let layer = TOP_TO_BOTTOM.iter().position(|layer| *layer == folder);
    let allowed = &TOP_TO_BOTTOM[layer.unwrap_or_else(|| panic!("{path:?} is in no layer"))..];
    let (depth, mut names) = (path.iter().count() - usize::from(path.ends_with("mod.rs")), Vec::new());
    names_at_root(code.parse().unwrap(), depth, &mut names);
    names.retain(|name| !allowed.contains(&name.as_str()));
    names
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

#[test]
fn no_import_points_up() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = files_below(&source);
    files.retain(|file| file.extension().is_some_and(|it| it == "rs") && *file != source.join("lib.rs"));
    assert!(files.len() > TOP_TO_BOTTOM.len());
    for file in files {
        let forbidden =
            forbidden_in(file.strip_prefix(&source).unwrap(), &fs::read_to_string(&file).unwrap());
        assert!(forbidden.is_empty(), "{file:?} imports {forbidden:?}; the order is {TOP_TO_BOTTOM:?}");
    }
}

#[test]
fn an_import_that_points_up_is_found_however_it_is_written() {
    for (file, code, forbidden) in [
        ("store/disk.rs", "use crate::screen::View;", "screen"),
        ("store/disk.rs", "use crate::{play::Seats, app::{App, Action}};", "app"),
        ("store/disk.rs", "use crate::Options;", "Options"),
        ("store/disk.rs", "use crate::*;", "*"),
        ("store/disk.rs", "use crate as root;", "*"),
        ("store/disk.rs", "fn f() { assert!(crate::coach::is_on()) }", "coach"),
        ("store/disk.rs", "use super::super::coach::Hint;", "coach"),
        ("store/disk.rs", "use super::{Notice, super::coach::Hint};", "coach"),
        ("store/mod.rs", "use super::app::App;", "app"),
        ("store/disk.rs", "pub(crate) use crate::{career::History, store::Notice, play::Seats};", ""),
        ("store/disk.rs", "pub(super) use super::Notice; mod tests { use super::super::Damage; }", ""),
        ("store/disk.rs", "/// See [`crate::App`].\nfn f() {}", ""),
    ] {
        assert_eq!(forbidden_in(Path::new(file), code).join(" "), forbidden, "{code}");
    }
}
