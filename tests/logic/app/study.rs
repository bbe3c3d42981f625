use fourfall::app::{Command, Message, Phase, Pointer, Route};
use fourfall::formats::{Job, WORKER_GREETING};
use fourfall::play::work;
use fourfall::view::Layout;

use super::Page;
use crate::support::{Playing, json, test};

const OPENER: &str = "v115@9gB8EeF8DeG8CeF8DeC8JeAgH";

/// Has a worker answer up to so many messages.
fn run_worker(page: &mut Page, mut most: usize) {
    while most > 0
        && let Some(index) = page
            .commands
            .iter()
            .position(|command| matches!(command, Command::StartWorker | Command::Ask(_)))
    {
        let said = match page.commands.remove(index) {
            Command::Ask(text) => work(&Job::parse(&text).unwrap(), |_| {}).unwrap().text(),
            _ => WORKER_GREETING.to_owned(),
        };
        page.send(Message::Worker(Some(said)));
        most -= 1;
    }
}

fn address(page: &Page) -> String {
    let routes = page.commands.iter().filter_map(|command| match command {
        Command::ReplaceRoute(route) | Command::PushRoute(route) => Some(route),
        _ => None,
    });
    routes.map(Route::to_string).next_back().unwrap()
}

fn drag(page: &mut Page, from: (i32, i32), to: (i32, i32)) {
    let layout = Layout::new(600, 800, page.live().game().board());
    for (phase, cell) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        let rect = layout.cell_rect(cell);
        page.send(Message::Pointer(Pointer {
            id: Pointer::MOUSE,
            phase,
            at: (f64::from(rect.x + 2), f64::from(rect.y + 2)),
            canvas: (600, 800),
        }));
    }
}

#[test]
fn a_stroke_paints_or_erases_as_one_step_and_the_address_holds_the_position() {
    let mut page = Page::open("#/board");
    drag(&mut page, (0, 0), (12, 0));
    drag(&mut page, (4, 0), (5, 0));
    page.click("brush:T");
    drag(&mut page, (0, 1), (0, 1));
    page.edit("queue", "o, s");
    page.edit("hold", "L");
    page.click("mirror");
    let copy = Page::open(&address(&page)).live();
    assert_eq!(
        [copy.get("board"), copy.get("hold")],
        [json!([".........T", "XXXX..XXXX"]), json!("J")]
    );
    assert!(
        copy.get("active")["piece"] == "O" && copy.get("next").as_str().unwrap().starts_with('Z')
    );
    (0..5).for_each(|_| page.click("undo"));
    assert_eq!(page.live().get("board"), json!(["XXXXXXXXXX"]));
}

#[test]
fn a_bad_queue_or_fumen_says_why_and_changes_nothing() {
    let mut page = Page::open(&format!("#/board/{OPENER}"));
    let before = page.live().state();
    page.edit("queue", "IX");
    page.edit("fumen", "v115@vh$");
    assert!(page.says("only the letters") && page.says("page 1, at character 3"));
    assert_eq!(page.live().state(), before);
    assert!(Page::open("#/board/v115@vhB").says("cut short"));
}

#[test]
fn a_fumen_pasted_anywhere_is_paged_through_and_its_link_keeps_the_page() {
    let mut game = crate::support::start(json!({}));
    game.play_tidily(3);
    let mut page = Page::open(&format!("#/replay/{}", game.replay()));
    page.click("fumen");
    let Some(Command::Copy(fumen)) = page.commands.pop() else { panic!() };
    let mut page = Page::open("#/");
    page.send(Message::Opened(Ok(format!("https://example.org/?{fumen}"))));
    (0..5).for_each(|_| page.click("page-on"));
    let copy = Page::open(&address(&page));
    assert!(copy.says("Page 4 of 4"));
    assert_eq!(copy.live().get("board"), game.get("board"));

    page.click("page-back");
    page.click("page-back");
    page.click("undo");
    page.tap("Space");
    let copy = Page::open(&address(&page));
    assert!(copy.says("Page 3 of 4"));
    assert_eq!(copy.live().get("board"), page.live().get("board"));
}

#[test]
fn the_board_gives_a_hint_solutions_and_odds() {
    let mut page = Page::open(&format!("#/board/{OPENER}"));
    for (queue, verb, words) in [
        ("IT", "solve", "takes 4 pieces"),
        ("IJLOS", "solve", "No perfect clear"),
        ("ITLJO", "solve", "piece 1 of 4"),
        ("T", "hint", "The bot would"),
        ("T", "odds", "1672/2520"),
    ] {
        page.edit("queue", queue);
        page.click(verb);
        run_worker(&mut page, 2);
        assert!(page.says(words), "{words}");
    }
    page.edit("pattern", "*p7,*p7");
    page.click("odds");
    assert!(
        page.says("limit is 5,000,000")
            && !page.commands.iter().any(|command| matches!(command, Command::Ask(_)))
    );
}

#[test]
fn a_review_can_be_cancelled_and_taken_up_and_outlives_its_worker() {
    let mut page = Page::playing("sprint");
    page.lose();
    page.click("review");
    run_worker(&mut page, 3);
    page.click("work");
    assert!(page.says("Judged 2 of") && page.commands.ends_with(&[Command::StopWorker]));
    page.click("work");
    page.send(Message::Worker(None));
    assert!(page.says("The analysis stopped"));
    page.commands.clear();
    page.click("work");
    run_worker(&mut page, 99);
    assert!(page.says("Blunder") && page.says("It covers a hole."));
}

#[test]
fn zen_undoes_a_piece_at_a_time_and_its_save_goes_back_too() {
    let mut page = Page::playing("zen");
    page.tap("Space");
    let before = page.live().get("board");
    (0..2).for_each(|_| _ = page.tap("Space"));
    (0..2).for_each(|_| page.click("undo"));
    assert_eq!(
        (
            page.live().get("board"),
            page.live().recorded().unwrap().verify(|_, _, _| {}).unwrap().pieces()
        ),
        (before, 1)
    );
    page.click("quit");
    page.click("go:#/records");
    assert_eq!(page.count("continue"), 1);

    let mut sprint = Page::playing("sprint");
    sprint.tap("Space");
    sprint.click("undo");
    assert_eq!(sprint.live().game().pieces(), 1);
}

#[test]
fn the_drill_repeats_a_piece_until_it_is_placed_cleanly() {
    let mut page = Page::open("#/drill");
    let piece = page.live().get("active")["piece"].clone();
    for key in ["ArrowLeft", "ArrowRight", "Space"] {
        page.tap(key);
    }
    assert!(page.says("Once more") && page.live().get("active")["piece"] == piece);
    let advice = page.text("advice");
    for step in advice.split(", then ") {
        let keys = [
            ("Move left", "ArrowLeft"),
            ("Move right", "ArrowRight"),
            ("Rotate right", "KeyX"),
            ("Rotate left", "KeyZ"),
            ("Hard drop", "Space"),
        ];
        let (_, key) = keys.into_iter().find(|(words, _)| step.contains(words)).unwrap();
        page.down(key);
        page.wait(if step.contains("wall") { 500.0 } else { 1.0 });
        page.send(Message::Up(fourfall::app::Input::key(key)));
    }
    assert!(page.says("Clean in a row: 1"), "{advice}");
}

#[test]
fn a_solution_fits_a_board_that_had_a_full_row_and_a_spent_hold() {
    let mut page = Page::open("#/board");
    drag(&mut page, (0, 0), (9, 0));
    drag(&mut page, (0, 1), (5, 1));
    page.edit("queue", "IS");
    page.tap("KeyC");
    page.click("solve");
    run_worker(&mut page, 2);
    assert!(page.says("piece 1 of 1") && page.live().game().can_hold());
    assert_eq!(page.live().get("board"), json!(["XXXXXX...."]));
}

#[test]
fn a_drag_of_any_length_is_harmless() {
    for (route, id) in [("#/play/zen", 1), ("#/board", 1), ("#/board", Pointer::MOUSE)] {
        let mut page = Page::open(route);
        page.wait(3000.0);
        for (phase, x) in
            [(Phase::Down, 300.0), (Phase::Move, f64::NEG_INFINITY), (Phase::Up, f64::NEG_INFINITY)]
        {
            page.send(Message::Pointer(Pointer { id, phase, at: (x, 770.0), canvas: (600, 800) }));
        }
        assert!(page.live().left() == 0 || page.live().get("board") == json!(["XXXXXX...."]));
    }
}
