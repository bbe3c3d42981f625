//! The practice board's answers, steps and pastes.

use super::{Profile, Tab};
use crate::formats::board_rows;
use crate::formats::fumen::{self, Page};
use crate::rules::Piece;

const OPENER: &str = "v115@9gB8EeF8DeG8CeF8DeC8JeAgH";
/// Two rows, with room for two Os.
const TWO_ROWS: &str = "v115@RhF8DeF8NeAgH";

fn board(fumen: &str) -> Tab {
    Profile::new().open(&format!("#/board/{fumen}"))
}

fn ask(tab: &mut Tab, question: &str) {
    tab.click(question);
    tab.wait(0);
}

fn book() -> String {
    let page = |code, comment: &str| Page {
        comment: comment.into(),
        ..fumen::decode(code).unwrap().remove(0)
    };
    fumen::encode(&[page(OPENER, "first"), page(TWO_ROWS, "second")])
}

#[test]
fn odds_go_when_their_question_changes() {
    for (name, text) in
        [("pattern", "*p4"), ("can-hold", "false"), ("lines", "4"), ("fumen", OPENER)]
    {
        let mut tab = board(TWO_ROWS);
        tab.edit("lines", "2");
        ask(&mut tab, "odds");
        tab.expect("queues clear it");
        tab.edit(name, text);
        assert!(!tab.says("queues clear it") && tab.buttons("try:").is_empty(), "{name}");
    }
}

#[test]
fn a_hint_says_that_it_has_stopped_a_count() {
    let mut tab = board(OPENER);
    tab.click("odds");
    ask(&mut tab, "hint");
    tab.expect("The count was stopped");
    tab.expect("The bot would");
}

#[test]
fn a_perfect_clear_says_when_to_hold_and_does_without_if_hold_is_off() {
    let mut tab = board(TWO_ROWS);
    tab.edit("queue", "OSO");
    ask(&mut tab, "solve");
    tab.expect("Place the O.");
    tab.click("step-on");
    tab.expect("Hold, then place the O.");
    tab.edit("can-hold", "false");
    ask(&mut tab, "solve");
    tab.expect("No perfect clear");
}

#[test]
fn undo_over_a_paste_brings_back_the_pages_and_a_hold_is_a_step() {
    let mut tab = board(&format!("{}&page=2", book()));
    tab.paste(OPENER);
    assert!(!tab.says("Page"));
    tab.click("undo");
    assert!(tab.says("Page 2 of 2") && tab.says("second"));

    tab.edit("queue", "TIO");
    tab.tap("KeyC");
    tab.click("undo");
    assert_eq!(tab.game().hold(), None);
    tab.expect("TIO");
    tab.click("redo");
    assert_eq!(tab.game().hold(), Some(Piece::T));
}

#[test]
fn a_copied_fumen_keeps_its_pages_and_comments() {
    let mut tab = board(&book());
    tab.click("fumen");
    assert_eq!(tab.copied(), book());
    tab.click("mirror");
    tab.click("fumen");
    let pages = fumen::decode(&tab.copied()).unwrap();
    assert_eq!(pages.iter().map(Page::remark).collect::<Vec<_>>(), ["first", "second"]);
    assert_ne!(pages[0].rows(), fumen::decode(OPENER).unwrap()[0].rows());
}

#[test]
fn of_two_pasted_boards_the_player_chooses() {
    for fragment in ["#/", "#/board"] {
        let mut tab = Profile::new().open(fragment);
        tab.paste(&format!("{OPENER} or maybe {TWO_ROWS}?"));
        assert_eq!(tab.count("thumbnail"), 2);
        tab.click("choose:1");
        assert_eq!(board_rows(tab.game().board()), ["XXXXXX...."; 2]);
        assert_eq!(tab.count("chooser"), 0);
    }
}
