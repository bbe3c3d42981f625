use fourfall::app::{Command, Message};
use fourfall::bot::Search;
use fourfall::formats::{Question, Recording, WORKER_GREETING};
use fourfall::play::answer;

use super::Page;
use crate::support::test;

/// Lets time pass with a worker that works. Returns how many questions it answered.
fn run_with_worker(page: &mut Page, ms: u32) -> usize {
    let mut answered = 0;
    for _ in 0..ms / 20 {
        for command in std::mem::take(&mut page.commands) {
            let said = match command {
                Command::StartWorker => WORKER_GREETING.to_owned(),
                Command::Ask(text) => {
                    answer(&mut Search::default(), &Question::parse(&text).unwrap()).text()
                }
                _ => continue,
            };
            answered += usize::from(said != WORKER_GREETING);
            page.send(Message::Worker(Some(said)));
        }
        page.wait(20.0);
    }
    answered
}

fn kept_match(page: &Page) -> Recording {
    let kept = page.commands.iter().rev().find_map(|command| {
        if let Command::Keep(games, _) = command { games.first() } else { None }
    });
    Recording::parse(&kept.unwrap().1).unwrap()
}

#[test]
fn a_match_waits_for_the_bot_and_its_attacks_reach_the_player() {
    let mut page = Page::open("#/versus/bot?level=6&seed=1");
    page.wait(5000.0);
    assert!(page.says("Loading the bot") && page.live().game().time_ms() == 0);
    assert!(run_with_worker(&mut page, 33_000) > 25);
    let game = page.live().game().clone();
    assert!(game.incoming() > 0 || game.board().has_garbage(0));
    page.lose();
    assert!(page.says("Twirl (level 6) wins"));
    page.click("watch");
    assert!(page.screen() == "replay" && page.says("Twirl (level 6) wins 1 – 0"));
}

#[test]
fn a_worker_that_fails_or_falls_silent_is_reported_and_replaced() {
    for fails in [true, false] {
        let mut page = Page::open("#/versus/bot?level=4");
        run_with_worker(&mut page, 5000);
        if fails {
            page.send(Message::Worker(None));
        }
        while !page.says("The bot stopped") {
            page.commands.clear();
            page.wait(50.0);
        }
        assert!(run_with_worker(&mut page, 8000) >= 3);
    }
}

#[test]
fn two_people_share_a_keyboard_through_a_match_of_two_rounds_and_a_rematch() {
    let mut page = Page::open("#/versus");
    page.edit("firstTo", "2");
    page.click("player2listen:hardDrop");
    page.tap("KeyW");
    assert!(page.says("Conflict"));
    page.click("go:#/versus/local");
    for screen in ["interval", "result"] {
        page.wait(2000.0);
        page.wait(3000.0);
        page.tap("KeyR");
        while page.screen() == "playing" {
            page.tap("KeyW");
        }
        assert_eq!((page.screen(), page.live().game().pieces()), (screen, 0));
        assert!(page.says("Player 1 wins"));
    }
    let kept = kept_match(&page);
    assert_eq!(kept.rounds().len(), 2);
    assert!(kept.rounds().iter().all(|games| games[0].setup.seed == games[1].setup.seed));
    page.click("restart");
    assert!(page.screen() == "countdown" && page.says("Player 1 · 0/2"));
}

#[test]
fn a_match_that_is_quit_is_kept_too() {
    let mut page = Page::open("#/versus/local");
    page.wait(3000.0);
    page.tap("KeyW");
    page.click("quit");
    assert_eq!(kept_match(&page).last_game().verify(|_, _, _| {}).unwrap().pieces(), 1);
}

#[test]
fn the_replay_of_a_match_that_was_left_names_no_winner() {
    let mut page = Page::open("#/versus");
    page.edit("firstTo", "2");
    page.click("go:#/versus/local");
    page.wait(3000.0);
    while page.screen() == "playing" {
        page.tap("KeyW");
    }
    let viewer = Page::open(&format!("#/replay/{}", kept_match(&page).text()));
    assert!(viewer.says("Unfinished 0 – 1") && !viewer.says("wins"));
}
