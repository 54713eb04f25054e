//! Real processes on a real folder.

use std::io::{BufRead, BufReader, Write};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::{json, run, saving_in};

const PLAY: &str = "play diagonal-square --two-players --json";
const SHUFFLE: [&str; 4] = ["a1-a3", "e5-e3", "a3-a1", "e3-e5"];

fn move_count(state: &Value) -> usize {
    state["moves"].as_array().unwrap().len()
}

#[test]
fn a_kill_at_any_moment_loses_no_acknowledged_move() {
    let kills = if std::env::var_os("PEBBLES_SOAK").is_some() { 1_000 } else { 60 };
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut played = 0;
    for _ in 0..kills / 20 {
        let folder = tempfile::tempdir().unwrap();
        let mut saved = 0;
        for _ in 0..20 {
            let mut child = saving_in(folder.path(), PLAY).spawn().unwrap();
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            let moves: Vec<_> = SHUFFLE.into_iter().cycle().skip(saved).take(40).collect();
            writeln!(child.stdin.as_ref().unwrap(), "{}", moves.join("\n")).unwrap();
            // Most kills come after the first move, where the saving is, however slow the machine.
            let early: Vec<_> = answers.by_ref().take(rng.random_range(0..5).min(2)).collect();
            std::thread::sleep(Duration::from_micros(rng.random_range(0..15_000)));
            child.kill().unwrap();
            child.wait().unwrap();
            let answered = early
                .into_iter()
                .chain(answers)
                .filter_map(|line| serde_json::from_str(&line.unwrap()).ok());
            let acknowledged = answered.last().map_or(saved, |state| move_count(&state));
            let next_start = &json(saving_in(folder.path(), PLAY), "")[0];
            saved = move_count(next_start);
            assert!(
                saved == acknowledged || saved == acknowledged + 1,
                "{saved} after {acknowledged}"
            );
            assert_eq!(next_start.get("notice"), None);
        }
        played += saved;
    }
    assert!(played > 0);
}

#[test]
fn a_second_process_is_told_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = saving_in(folder.path(), PLAY).spawn().unwrap();
    let mut answers = BufReader::new(first.stdout.take().unwrap()).lines();
    writeln!(first.stdin.as_ref().unwrap(), "a1-a3").unwrap();
    answers.nth(1);

    let second = json(saving_in(folder.path(), PLAY), "e5-e3, new");
    assert_eq!(second.iter().map(move_count).collect::<Vec<_>>(), [1, 2, 0]);
    assert!(second[0]["notice"].as_str().unwrap().contains("already open elsewhere"));
    let backup = saving_in(folder.path(), "backup").output().unwrap();
    assert!(String::from_utf8_lossy(&backup.stdout).contains("a1-a3"));
    assert_eq!(String::from_utf8_lossy(&backup.stderr), "");
    let elsewhere = tempfile::tempdir().unwrap();
    json(saving_in(elsewhere.path(), "play achi --two-players --json"), "a1, a3, b1, b3, c1");
    let other = run(saving_in(elsewhere.path(), "backup"), "").unwrap();
    let refusal = run(saving_in(folder.path(), "restore -"), other).unwrap_err();
    assert_eq!(refusal.matches("already open elsewhere").count(), 1, "{refusal}");

    first.wait().unwrap();
    assert_eq!(json(saving_in(folder.path(), PLAY), "")[0]["moves"], serde_json::json!(["a1-a3"]));
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let state = json(saving_in(file.path(), PLAY), "a1-a3").pop().unwrap();
    assert_eq!(move_count(&state), 1);
    assert!(state["notice"].as_str().unwrap().contains(file.path().to_str().unwrap()));
}

#[test]
fn a_save_that_cannot_be_read_does_not_pass_for_an_empty_one() {
    let [newer, unreadable] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::fs::write(newer.path().join("save.json"), r#"{"format":99}"#).unwrap();
    std::fs::create_dir(unreadable.path().join("save.json")).unwrap();
    for (folder, cause) in [(newer, "newer version"), (unreadable, "cannot read its save")] {
        for arguments in ["backup", "progress --json"] {
            let error = run(saving_in(folder.path(), arguments), "").unwrap_err();
            assert!(error.contains(cause), "{arguments}: {error}");
        }
    }
}

#[test]
fn a_backup_of_a_damaged_save_says_so() {
    let folder = tempfile::tempdir().unwrap();
    json(saving_in(folder.path(), PLAY), "a1-a3, e5-e3");
    std::fs::write(folder.path().join("save.json"), "{").unwrap();
    let backup = saving_in(folder.path(), "backup").output().unwrap();
    assert!(String::from_utf8_lossy(&backup.stdout).contains("a1-a3"));
    assert!(String::from_utf8_lossy(&backup.stderr).contains("The save was damaged"));
}
