//! Learn from the page to the desk and back: lessons, puzzles, openers, mistakes and progress.

use super::{Profile, Tab};
use crate::bot::Move;
use crate::engine::Action;
use crate::formats::fumen::{self, Page};
use crate::formats::learn::{
    Drawing, Progress, Puzzle, RatedPuzzle, Target, letters, read_lessons, read_puzzles,
};
use crate::formats::parse_board;
use crate::play::learn::{Attempt, DAY_MS, Learner, appraise_answer, keys_for, openers, solve};
use crate::play::practice::position_of;
use crate::ui::{Command, Message, PROGRESS_KEY, Route, ScreenName};
use crate::view::Locale;

const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-v1.json");
const LINK: &str = include_str!("../../../tests/fixtures/puzzle-v1.txt");
const LEAGUE: &str = include_str!("../../../tests/fixtures/imports/league.ttrm");

fn open(fragment: &str) -> Tab {
    Tab::new(Profile::new(), fragment)
}

fn bank() -> Vec<RatedPuzzle> {
    read_puzzles(include_str!("../../../www/learn/puzzles.jsonl")).unwrap()
}

fn stored(tab: &Tab, key: &str) -> Option<String> {
    tab.profile.0.borrow().local.get(key).cloned()
}

fn profile_with(progress: &str) -> Profile {
    let profile = Profile::new();
    profile.0.borrow_mut().local.insert(PROGRESS_KEY.into(), progress.into());
    profile
}

fn fumen_of(rows: &str) -> String {
    let board = parse_board(&rows.replace(' ', "\n")).unwrap();
    fumen::encode(&[Page::with_rows(board.iter().map(Vec::as_slice))])
}

impl Tab {
    fn place(&mut self, step: Move) {
        if self.game().falling().unwrap().placement.piece != step.placement.piece {
            self.app.game_mut().input("hold");
        }
        for key in keys_for(self.game(), step).unwrap() {
            let name = key.action.name();
            if key.to_wall && key.action != Action::SoftDrop {
                self.app.game_mut().press_key(name);
                self.wait(600);
                self.app.game_mut().release_key(name);
            } else {
                (0..if key.to_wall { 22 } else { 1 })
                    .for_each(|_| _ = self.app.game_mut().input(name));
            }
        }
        self.tap("Space");
    }

    fn solve(&mut self, puzzle: &Puzzle) {
        let moves = solve(puzzle, &Attempt::start(puzzle)).solution().unwrap();
        moves.into_iter().for_each(|step| self.place(step));
    }

    fn drop_blindly(&mut self) {
        while self.screen() == ScreenName::Playing {
            self.tap("Space");
        }
    }

    fn puzzle_on_show(&self) -> RatedPuzzle {
        let shown = position_of(self.app.game());
        let is_shown = |rated: &RatedPuzzle| {
            let own = &rated.puzzle.position;
            own.board == shown.board
                && own.hold == shown.hold
                && shown.queue.starts_with(&own.queue)
        };
        bank().into_iter().find(is_shown).unwrap()
    }
}

#[test]
fn a_newcomer_is_offered_the_first_lesson_and_can_play_every_one() {
    let mut tab = open("#/");
    tab.expect("First lesson");
    tab.click("go:#/learn/lesson/move");
    let lessons = read_lessons(include_str!("../../../www/learn/lessons.json")).unwrap();
    for lesson in &lessons {
        assert_eq!(tab.screen(), ScreenName::Watching, "{}", lesson.id);
        while tab.screen() == ScreenName::Watching {
            tab.wait(100);
        }
        for task in &lesson.tasks {
            tab.drop_blindly();
            tab.expect("Try again");
            tab.click("hint");
            tab.expect("Moves: ");
            tab.solve(task);
            tab.expect("Solved, with help.");
            tab.wait(1200);
        }
        tab.click("next");
    }
    tab.expect(&format!("{0} of {0}", lessons.len()));
    tab.go("#/");
    assert!(!tab.says("First lesson"));
}

#[test]
fn a_reload_keeps_the_task() {
    let mut tab = open("#/learn/lesson/move");
    tab.click("again");
    tab.solve(&read_lessons(include_str!("../../../www/learn/lessons.json")).unwrap()[0].tasks[0]);
    tab.wait(1200);
    tab.reload();
    tab.expect("2/3");
    assert_eq!(tab.screen(), ScreenName::Playing);
}

#[test]
fn an_exercise_waits_while_the_settings_are_changed() {
    let rated = bank().into_iter().find(|rated| rated.puzzle.solution.len() > 2).unwrap();
    let mut tab = open(&format!("#/puzzle/{}", rated.id));
    tab.place(rated.puzzle.solution[0]);
    tab.tap("Escape");
    tab.click("go:#/settings");
    tab.edit("language", "de");
    let source = Some(include_str!("../../../www/lang/de.ftl").to_owned());
    tab.send(Message::Translation { locale: Locale::best_for(["de"]), source });
    tab.travel(-1);
    assert_eq!((tab.screen(), tab.game().pieces()), (ScreenName::Paused, 1));
    assert!(!tab.says("Rated"), "{}", tab.words());
    tab.click("resume");
    rated.puzzle.solution[1..].iter().for_each(|&step| tab.place(step));
    tab.expect("Gelöst");
    tab.expect("(+");
}

#[test]
fn only_a_clean_first_try_raises_the_rating() {
    let bank = bank();
    let mut tab = open(&format!("#/puzzle/{}", bank[0].id));
    tab.solve(&bank[0].puzzle);
    tab.expect("(+");
    tab.go(&format!("#/puzzle/{}", bank[1].id));
    tab.tap("KeyH");
    tab.solve(&bank[1].puzzle);
    tab.expect("(-");
    tab.go(&format!("#/puzzle/{}", bank[2].id));
    tab.place(bank[2].puzzle.solution[0]);
    tab.tap("KeyR");
    tab.solve(&bank[2].puzzle);
    tab.expect("Solved.");
    tab.go("#/learn");
    tab.reload();
    tab.expect("1 of 3 solved");
}

#[test]
fn a_theme_leads_from_puzzle_to_puzzle_each_with_its_link() {
    let mut tab = open("#/learn/puzzles/survive");
    for _ in 0..3 {
        let rated = tab.puzzle_on_show();
        assert_eq!(tab.game().incoming(), rated.puzzle.incoming);
        tab.click("link");
        assert_eq!(tab.copied(), format!("#/puzzle/{}", rated.id));
        tab.solve(&rated.puzzle);
        tab.expect("Survive\n");
        tab.click("next");
    }
}

#[test]
fn the_daily_puzzle_is_everyones_and_makes_a_streak() {
    let mut tab = open("#/learn/daily");
    let first = tab.puzzle_on_show();
    assert_eq!(open("#/learn/daily").puzzle_on_show().id, first.id);
    tab.solve(&first.puzzle);
    tab.wait(DAY_MS as u32);
    tab.reload();
    let second = tab.puzzle_on_show();
    assert_ne!(second.id, first.id);
    tab.solve(&second.puzzle);
    tab.expect("Streak 2");
}

#[test]
fn a_rush_ends_with_its_time_or_its_third_miss() {
    let mut tab = open("#/learn/rush");
    for _ in 0..2 {
        tab.solve(&tab.puzzle_on_show().puzzle);
        tab.wait(1000);
    }
    tab.click("pause");
    tab.wait(180_000);
    tab.click("resume");
    tab.expect("2:5");
    tab.wait(180_000);
    tab.expect("2 solved. Your best is 2.");
    assert_eq!(tab.screen(), ScreenName::Result);
    tab.click("again");
    for _ in 0..10 {
        tab.drop_blindly();
        tab.wait(2000);
    }
    tab.expect("The rush is over");
    assert_eq!(tab.buttons("go:#/puzzle/").len(), 3);
}

#[test]
fn an_opener_is_outlined_twice_and_then_built_from_memory() {
    let mut tab = open("#/learn/train/tki");
    let tki = openers().into_iter().find(|opener| opener.id == "tki").unwrap();
    for round in 0..3 {
        tab.expect(if round < 2 { "Fill the outline." } else { "Build it from memory." });
        for stage in 0..2 {
            let shapes = tki.forms.iter().filter_map(|form| form.drawings().nth(stage));
            let mut position = position_of(tab.app.game());
            position.queue.truncate(7);
            let stands_on_it = |shape: &Drawing| {
                let filled = |rows: &[Vec<Option<_>>]| {
                    rows.iter().flatten().map(Option::is_some).collect::<Vec<_>>()
                };
                filled(&shape.base()).starts_with(&filled(&position.board))
            };
            let shapes =
                shapes.map(|shape| shape.without_cleared_rows()).filter(stands_on_it).collect();
            tab.solve(&Puzzle::new(Target::Build(shapes), position, 7));
            tab.wait(600);
        }
        tab.click("next");
    }
    tab.go("#/learn");
    tab.expect("1 of 16");
}

#[test]
fn a_pasted_fumen_is_kept_as_an_opener_until_it_is_removed() {
    let mut tab = open("#/learn/openers");
    tab.paste(&fumen_of("XXXX......"));
    tab.expect("only grey cells");
    tab.paste(&format!(
        "see https://fumen.zui.jp/?{} !",
        fumen_of("LLLJJJ.... LZOOSJ.... ZZOOSS.... ZIIIIS....")
    ));
    tab.expect("My opener 1");
    tab.edit("name", "  <b>Box</b> ");
    tab.reload();
    tab.expect("<b>Box</b>\n");
    let train = tab.buttons("go:#/learn/train/").remove(0);
    tab.click(&train);
    tab.expect("Fill the outline.");
    tab.travel(-1);
    tab.click("forget");
    assert!(tab.says("TKI") && !tab.says("Box"));
}

#[test]
fn the_quiz_names_the_opener_and_deals_its_bag() {
    let mut tab = open("#/learn/quiz");
    tab.tap("Digit1");
    tab.expect("Fits");
    let train = tab.buttons("go:#/learn/train/").remove(0);
    tab.click(&train);
    let dealt = letters(&position_of(tab.app.game()).queue[..7]);
    assert!(train.ends_with(&dealt), "{train} {dealt}");
}

/// Follows the hint, which is the bot's move.
fn answer_mistake(tab: &mut Tab) {
    let progress = Progress::read(&stored(tab, PROGRESS_KEY).unwrap()).unwrap();
    let board = position_of(tab.app.game()).board;
    let mistakes = Learner::new(progress, 0).mistakes();
    let (_, mistake) =
        mistakes.iter().find(|(_, kept)| kept.puzzle.position.board == board).unwrap();
    tab.place(appraise_answer(&mistake.puzzle, None).unwrap().better[0].step);
}

fn review_a_bad_game(tab: &mut Tab) {
    tab.go("#/play/sprint?seed=1");
    tab.lose();
    let replay = tab.app.game().replay();
    tab.go(&format!("#/review/{replay}"));
    tab.wait(0);
}

#[test]
fn a_reviews_mistakes_come_back_at_growing_intervals_until_they_are_cured() {
    let mut tab = open("#/");
    review_a_bad_game(&mut tab);
    tab.go("#/learn");
    tab.expect("3 of your own mistakes are due.");
    tab.go("#/learn/mistakes");
    tab.click("forget");
    tab.click("forget");
    tab.drop_blindly();
    tab.expect("It comes back in ten minutes.");
    for (wait_days, told) in [(1, "tomorrow"), (1, "in 3 days"), (3, "in 7 days"), (7, "done with")]
    {
        tab.go("#/learn");
        tab.expect("0 due now");
        tab.wait((wait_days * DAY_MS) as u32);
        tab.go("#/learn/mistakes");
        answer_mistake(&mut tab);
        tab.expect(told);
    }
    review_a_bad_game(&mut tab);
    tab.go("#/learn");
    tab.expect("0 mistakes kept");
}

#[test]
fn an_imported_match_gives_the_mistakes_of_the_player_who_is_claimed() {
    let text = crate::play::Games::open(LEAGUE.as_bytes()).unwrap().text();
    let mut tab = open(&format!("#/review/{text}"));
    tab.wait(0);
    tab.click("player:1");
    tab.wait(0);
    assert_eq!(stored(&tab, PROGRESS_KEY), None);
    tab.click("mine");
    assert!(stored(&tab, PROGRESS_KEY).unwrap().contains("mistake/"));
    tab.click("train");
    tab.expect("Find a better move.");
    answer_mistake(&mut tab);
    tab.expect("It comes back tomorrow.");
}

#[test]
fn the_practice_board_makes_a_link_only_of_what_can_be_solved() {
    let mut tab = open(&format!("#/board/{}", fumen_of("XX...XXXXX XXX.XXXXXX")));
    tab.edit("queue", "LT");
    tab.click("make");
    tab.edit("count", "3");
    tab.expect("It cannot be solved.");
    assert_eq!(tab.buttons("go:#/puzzle/"), [""; 0]);
    tab.edit("count", "2");
    tab.reload();
    tab.expect("It can be solved, with 2 pieces.");
    tab.click("link");
    let link = tab.copied();
    let mut friend = open("#/");
    friend.paste(&format!("try this: https://example.org/{link}."));
    friend.expect("Make a T-spin double.");
    friend.solve(&Puzzle::from_link(&link).unwrap());
    friend.expect("Solved.");
}

#[test]
fn a_link_that_leads_nowhere_says_why() {
    let unsolvable = Puzzle { goal: Target::Spin(3), ..Puzzle::from_link(LINK).unwrap() };
    let cases = [
        (format!("#/puzzle/{}", unsolvable.link_text()), "does not reach its goal"),
        (format!("#/puzzle/{}", &LINK[..50]), "cut short"),
        ("#/puzzle/1".into(), "no such"),
        ("#/learn/lesson/flying".into(), "no such"),
        ("#/learn/make/hello".into(), "fumen"),
        ("#/learn/mistakes".into(), "No mistakes are kept."),
    ];
    for (fragment, cause) in cases {
        let tab = open(&fragment);
        tab.expect(cause);
        assert_eq!(tab.screen(), ScreenName::Problem);
    }
}

#[test]
fn the_first_version_of_progress_shows_whole_and_goes_through_a_backup() {
    let backup = Tab::new(profile_with(PROGRESS), "#/").export();
    let mut tab = open("#/learn/daily");
    tab.solve(&tab.puzzle_on_show().puzzle);
    tab.go("#/");
    tab.paste(&backup);
    tab.wait(100);
    tab.go("#/learn");
    for words in ["1 of 34", "1 of 16", "2 of 3 solved", "Best 7", "1 mistake kept"] {
        tab.expect(words);
    }
    tab.go("#/learn/openers");
    tab.expect("Box");
    tab.go("#/learn/mistakes");
    answer_mistake(&mut tab);
    tab.expect("The bot's grade");
}

#[test]
fn two_tabs_keep_each_others_progress() {
    let bank = bank();
    let mut first = open(&format!("#/puzzle/{}", bank[0].id));
    let mut second = Tab::new(first.profile.clone(), &format!("#/puzzle/{}", bank[1].id));
    first.solve(&bank[0].puzzle);
    second.solve(&bank[1].puzzle);
    first.go("#/learn");
    first.expect("2 of 2 solved");
}

#[test]
fn newer_progress_is_left_alone_and_damaged_progress_is_set_aside() {
    for (text, key, told) in [
        (r#"{"version":2,"all":[]}"#, PROGRESS_KEY, "newer release"),
        (&PROGRESS[..100], "fourfall.learn.damaged", "set aside"),
    ] {
        let mut tab = Tab::new(profile_with(text), "#/learn/daily");
        tab.solve(&tab.puzzle_on_show().puzzle);
        tab.expect(told);
        assert_eq!(stored(&tab, key).as_deref(), Some(text));
    }
}

#[test]
fn back_leads_to_learn_from_a_link_and_home_from_there() {
    let mut tab = open("#/learn/daily");
    for route in [Route::LEARN, Route::HOME] {
        tab.click("back");
        assert!(tab.commands.contains(&Command::PushRoute(route)));
    }
}
