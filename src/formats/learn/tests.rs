use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;

use super::*;
use crate::formats::{ReplayError, ReplayFile, envelope};

const LINK: &str = include_str!("../../../tests/fixtures/puzzle-v1.txt");
const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-v1.json");

fn sealed(json: serde_json::Value) -> String {
    envelope::seal(PUZZLE, &URL_SAFE_NO_PAD.encode(json.to_string()))
}

#[test]
fn the_first_version_of_a_link_opens_however_it_is_pasted() {
    let puzzle = Puzzle::from_link(LINK).unwrap();
    assert_eq!((&puzzle.goal, puzzle.pieces, puzzle.solution.len()), (&Target::Spin(2), 2, 2));
    let (start, end) = LINK.trim().split_at(40);
    let pasted = format!("\u{feff}try <https://example.org/#/puzzle/{start}\r\n{end}>.");
    assert_eq!(Puzzle::from_link(&pasted).as_ref(), Ok(&puzzle));
    assert_eq!(Puzzle::from_link(&puzzle.link_text()), Ok(puzzle));
    assert_eq!(ReplayFile::parse(LINK).err(), Some(ReplayError::Foreign));
}

#[test]
fn a_bad_link_is_refused_with_the_cause() {
    let with = |puzzle| sealed(json!({ "version": 1, "puzzle": puzzle }));
    let cases = [
        ("hello".to_owned(), PuzzleError::Foreign),
        (LINK[..60].to_owned(), PuzzleError::Cut),
        (LINK.replacen("ey", "ez", 1), PuzzleError::Damaged),
        (sealed(json!({ "version": 2, "puzzle": 7 })), PuzzleError::Newer),
        (with(json!({ "goal": "place", "queue": "T", "pieces": 2 })), PuzzleError::Damaged),
        (with(json!({ "goal": "place", "queue": "T".repeat(15) })), PuzzleError::Damaged),
        (with(json!({ "goal": "place", "queue": "T", "board": ["X."] })), PuzzleError::Damaged),
        (
            with(json!({ "goal": "place", "queue": "T", "board": ["XXXXXXXXXX"] })),
            PuzzleError::Damaged,
        ),
        (with(json!({ "goal": "place", "queue": "T", "incoming": 21 })), PuzzleError::Damaged),
        (with(json!({ "goal": { "build": [] }, "queue": "T" })), PuzzleError::Damaged),
    ];
    for (text, error) in cases {
        assert_eq!(Puzzle::from_link(&text), Err(error), "{text}");
    }
}

#[test]
fn progress_merges_to_the_same_whichever_side_goes_first() {
    let (mut phone, mut laptop) = (Progress::default(), Progress::default());
    phone.set("lesson/move", true.into(), 1);
    phone.set("opener/own", "kept".into(), 2);
    laptop.merge(phone.clone());
    // This clock is behind, and the removal still counts as the later.
    laptop.set("opener/own", json!(null), 0);
    phone.set("lesson/hold", true.into(), 5);
    let phones = phone.clone();
    phone.merge(laptop.clone());
    laptop.merge(phones);
    assert_eq!(phone, laptop);
    assert_eq!((phone.under("lesson/").len(), phone.under("opener/").len()), (2, 0));
}

#[test]
fn the_first_version_of_progress_is_read_whole_and_others_are_told_apart() {
    let progress = Progress::read(PROGRESS).unwrap();
    assert_eq!(progress.text(), PROGRESS.trim());
    assert_eq!(Progress::read(r#"{"version":2}"#), Err(ProgressError::Newer));
    for damaged in
        ["", "[]", "7", r#"{"version":1}"#, r#"{"version":1,"entries":{"a":1}}"#, &PROGRESS[..90]]
    {
        assert_eq!(Progress::read(damaged), Err(ProgressError::Damaged), "{damaged}");
    }
}
