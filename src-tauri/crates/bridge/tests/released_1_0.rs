//! Conversations with release 1.0. Every later one must give the same replies, though they may
//! gain keys. Never edit this file or the conversations.
//!
//! `> ` starts a request, `< ` its reply, and `restart` opens the same folder anew. `"?"` is a value
//! that depends on the seed, and the game `"last"` is the one that ended last.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The path of the first value in `recorded` that `reply` lacks.
fn difference(recorded: &Value, reply: &Value) -> Option<String> {
    let below = |key: String, recorded, reply: Option<&Value>| {
        let rest = reply.map_or(Some(" is missing".into()), |reply| difference(recorded, reply));
        rest.map(|rest| format!("/{key}{rest}"))
    };
    match (recorded, reply) {
        (Value::Object(fields), Value::Object(found)) => {
            fields.iter().find_map(|(key, field)| below(key.clone(), field, found.get(key)))
        }
        (Value::Array(items), Value::Array(found)) if items.len() == found.len() => {
            items.iter().enumerate().find_map(|(at, item)| below(at.to_string(), item, found.get(at)))
        }
        _ => (recorded != "?" && recorded != reply).then(|| format!(" was {recorded}, and is {reply}")),
    }
}

fn hold(folder: &Path, seed: usize, conversation: &str, last_game: &mut Value) {
    let mut bridge = Command::new(env!("CARGO_BIN_EXE_sjoslag-bridge"))
        .arg(folder)
        .args([&seed.to_string(), "en-GB"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut replies = BufReader::new(bridge.stdout.take().unwrap()).lines();
    let lines: Vec<&str> = conversation.lines().map(|line| &line[2..]).collect();
    assert!(lines.len() >= 2);
    for exchange in lines.chunks(2) {
        let request = exchange[0].replace(r#""game":"last""#, &format!(r#""game":{last_game}"#));
        writeln!(bridge.stdin.as_mut().unwrap(), "{request}").unwrap();
        let reply: Value = serde_json::from_str(&replies.next().unwrap().unwrap()).unwrap();
        assert_eq!(difference(&serde_json::from_str(exchange[1]).unwrap(), &reply), None, "{request}");
        if reply["Ok"]["screen"]["kind"] == "finished" {
            *last_game = reply["Ok"]["screen"]["id"].clone();
        }
    }
    assert!(bridge.wait().unwrap().success());
}

fn replay(conversation: &str) {
    let (folder, mut last_game) = (tempfile::tempdir().unwrap(), Value::Null);
    for (seed, run) in conversation.replace("\r\n", "\n").split("restart\n").enumerate() {
        hold(folder.path(), seed, run, &mut last_game);
    }
}

#[test]
fn against_the_computer() {
    replay(include_str!("released_1_0/against-the-computer.txt"));
}

#[test]
fn passing_the_device() {
    replay(include_str!("released_1_0/passing-the-device.txt"));
}

#[test]
fn table_mode() {
    replay(include_str!("released_1_0/table-mode.txt"));
}

#[test]
fn options() {
    replay(include_str!("released_1_0/options.txt"));
}

#[test]
fn a_reply_may_gain_keys_and_nothing_else() {
    let differs = |reply| difference(&json!({ "list": [1], "none": null, "drawn": "?" }), &reply).is_some();
    assert!(!differs(json!({ "list": [1], "none": null, "drawn": 7, "new": true })));
    assert!(differs(json!({ "list": [2], "none": null, "drawn": 7 })));
    assert!(differs(json!({ "list": [1, 1], "none": null, "drawn": 7 })));
    assert!(differs(json!({ "list": [1], "drawn": 7 })));
    assert!(differs(json!({ "list": [1], "none": null })));
}
