//! Storage that fails, and saves that are damaged.

use pebbles_tests::{Fault, Memory, Player, effort};

const OPEN: &str = "press play/achi/two-players";
const MOVES: [&str; 5] = ["b2", "a1", "c3", "a3", "a2"];

fn played(moves: usize) -> Memory {
    let mut player = Player::new(Memory::default());
    player.run(&[OPEN, &format!("move {}", MOVES[..moves].join(" "))]);
    player.storage
}

/// How many moves the next start has, and what it tells the player.
fn reopen(storage: &Memory) -> (usize, Vec<String>) {
    let mut player = Player::new(storage.clone());
    player.run(&[OPEN]);
    let moves = player.session().snapshot().unwrap().moves;
    assert_eq!(moves, MOVES[..moves.len()], "a different game was loaded");
    (moves.len(), player.notices)
}

#[test]
fn when_any_call_fails_play_goes_on_the_player_is_told_and_the_last_good_save_opens() {
    for fault in [Fault::FullDisk, Fault::Torn, Fault::ReadOnly] {
        for call in 0.. {
            let storage = Memory::with(played(2).files());
            storage.fail_at(call, fault);
            let mut player = Player::new(storage.clone());
            player.run(&[OPEN]);
            let first = player.session().snapshot().unwrap().moves.len();
            let mut acknowledged = 2;
            for (count, mv) in (first + 1..).zip(&MOVES[first..]) {
                player.run(&[format!("move {mv}"), format!("cursor {count}")]);
                if player.session().snapshot().unwrap().unsaved.is_none() {
                    acknowledged = count;
                }
            }
            if storage.faults_seen() == 0 {
                assert!(call > 10);
                break;
            }
            assert_eq!(player.notices.len(), 1, "{fault:?} at call {call}");
            assert_eq!(
                reopen(&Memory::with(storage.files())),
                (acknowledged, Vec::new()),
                "{fault:?} at call {call}"
            );
        }
    }
}

#[test]
fn a_save_cut_or_flipped_at_any_byte_gives_way_to_the_last_good_one() {
    let files = played(3).files();
    let save = &files["save.json"];
    for place in 0..save.len() {
        let flips = (0..effort(2, 8)).map(|bit| {
            let mut flipped = save.clone();
            flipped[place] ^= 1 << bit;
            flipped
        });
        for damaged in flips.chain([save[..place].to_vec()]) {
            let storage = Memory::with(files.clone());
            storage.put("save.json", &damaged);
            let (moves, notices) = reopen(&storage);
            assert_eq!((moves, notices.len()), (2, 1), "{}", String::from_utf8_lossy(&damaged));
            assert!(notices[0].contains("damaged"), "{notices:?}");
            assert!(
                storage.files().values().any(|file| *file == damaged),
                "the damaged file is gone"
            );
        }
    }
}

#[test]
fn a_missing_save_is_reported_unless_a_write_was_cut_off() {
    for (renamed_to, notices) in [("elsewhere.json", 1), ("draft.json", 0)] {
        let mut files = played(3).files();
        let save = files.remove("save.json").unwrap();
        files.insert(renamed_to.to_owned(), save);
        let (moves, told) = reopen(&Memory::with(files));
        assert_eq!((moves, told.len()), (2, notices));
    }
}

#[test]
fn a_lost_save_is_reported_once_though_nothing_is_played() {
    for damaged in [Some(b"{"), None] {
        let mut files = played(3).files();
        files.remove("save.json");
        files.extend(damaged.map(|bytes| ("save.json".to_owned(), bytes.to_vec())));
        let storage = Memory::with(files);
        assert_eq!(Player::new(storage.clone()).notices.len(), 1);
        assert_eq!(reopen(&storage), (2, Vec::new()));
    }
}

#[test]
fn a_save_of_a_newer_format_is_left_untouched() {
    let storage = played(2);
    storage.put("save.json", br#"{"format":4,"whatever":[]}"#);
    let before = storage.files();
    let mut player = Player::new(storage.clone());
    player.run(&[
        "notice newer version",
        "shows nothing will be saved",
        OPEN,
        "move c1",
        "cursor 2",
    ]);
    assert_eq!(storage.files(), before);
}

#[test]
fn damage_never_overwrites_earlier_damage() {
    let mut player = Player::new(played(2));
    player.run(&[
        "damage save.json",
        "restart",
        OPEN,
        "move a1",
        "damage backup.json",
        "restart",
        "notice The backup was damaged",
    ]);
    player.run(&["kept damaged-1.json", "kept damaged-2.json", OPEN, "cursor 2"]);
}

#[test]
fn no_flipped_bit_in_the_backup_stops_saving() {
    let format_1 = std::fs::read(pebbles_tests::path("tests/saves/format-1.json")).unwrap();
    let files = played(3).files();
    for backup in [&files["backup.json"], &format_1] {
        for (place, bit) in (0..40).flat_map(|place| (0..8).map(move |bit| (place, bit))) {
            let (storage, mut flipped) = (Memory::with(files.clone()), backup.clone());
            flipped[place] ^= 1 << bit;
            storage.put("backup.json", &flipped);
            Player::new(storage.clone()).run(&["notice backup was damaged", OPEN, "move a3"]);
            assert_eq!(reopen(&storage), (4, Vec::new()));
        }
    }
}

#[test]
fn the_timer_writes_nothing_until_a_move_or_a_suspend() {
    let mut player = Player::new(Memory::default());
    player.run(&["press play/diagonal-square/two-players", "move a1-a3"]);
    let files = player.storage.files();
    player.run(&["wait 55000", "tap e5", "tap c3", "clock 5"]);
    assert_eq!(player.storage.files(), files);
    player.run(&["leave", "restart", "press play/diagonal-square/two-players", "clock 5"]);
}

#[test]
fn not_saving_shows_on_every_screen_for_as_long_as_it_is_true() {
    let mut player = Player::new(played(2));
    player.run(&["press learn", "press lesson/achi/1", "tap a1", "back", "back", OPEN]);
    player.storage.fail_at(0, Fault::ReadOnly);
    player.run(&[
        "move c3",
        "shows cannot save",
        "press help",
        "shows cannot save",
        "back",
        "back",
    ]);
    player.run(&["press progress", "press reset-progress", "confirm", "notice Nothing was erased"]);
    player.run(&["shows 1/32", "shows cannot save"]);
    player.storage.fail_at(usize::MAX, Fault::ReadOnly);
    player.run(&["return", "hides cannot save", "shows 1/32"]);
    assert_eq!(reopen(&player.storage).0, 3);
}

#[test]
fn a_copy_that_reloads_goes_on_from_what_another_saved() {
    let storage = Memory::default();
    let [mut first, mut second] = [(); 2].map(|()| Player::new(storage.clone()));
    second.run(&[OPEN]);
    first.run(&[OPEN, "move b2 a1"]);
    second.pebbles.reload().unwrap();
    second.run(&["move c3", "cursor 3"]);
    assert_eq!(reopen(&storage), (3, Vec::new()));
}
