//! Every lesson, opener and puzzle is played in the real engine, and judged as a player's would be.

use strum::VariantArray;

use super::mine::defeats_greed;
use super::search::{ALL_TURNS, moves_of};
use super::*;
use crate::bot::{Move, Stack};
use crate::engine::Ending;
use crate::formats::fumen::Page;
use crate::formats::learn::{
    Drawing, Progress, Puzzle, RatedPuzzle, Target, Theme, read_lessons, read_puzzles,
};
use crate::formats::{ReplayFile, parse_board};
use crate::play::LiveGame;
use crate::rules::{Piece, Random, Stream};

fn bank() -> Vec<RatedPuzzle> {
    read_puzzles(include_str!("../../../www/learn/puzzles.jsonl")).unwrap()
}

fn puzzle(json: &str) -> Puzzle {
    serde_json::from_str(json).unwrap()
}

fn random(seed: u32) -> Random {
    Random::new(seed, Stream::Pieces)
}

fn judged(puzzle: &Puzzle, live: &LiveGame, shifts: Shifts) -> Judged {
    judge(puzzle, ReplayFile::parse(&live.replay()).unwrap().last_game(), shifts).unwrap()
}

/// Plays moves by their keys, and checks that the judge's board is the engine's.
fn played(puzzle: &Puzzle, moves: &[Move]) -> Judged {
    let live = perform(puzzle, moves).unwrap();
    let judged = judged(puzzle, &live, Shifts::Counted);
    assert_eq!(Some(judged.attempt.stack), Stack::of(live.game().board()));
    assert_eq!(judged.attempt.incoming, live.game().incoming());
    assert_eq!(judged.standing == Standing::Solved, live.game().ending() == Some(Ending::Won));
    judged
}

fn solution(puzzle: &Puzzle) -> Option<Vec<Move>> {
    solve(puzzle, &Attempt::start(puzzle)).solution()
}

/// Where a puzzle stands after some keys.
fn after_keys(puzzle: &Puzzle, keys: &str, shifts: Shifts) -> Standing {
    let mut live = exercise(puzzle).unwrap();
    keys.split(' ').for_each(|key| assert!(live.input(key), "{key}"));
    judged(puzzle, &live, shifts).standing
}

#[test]
fn every_task_of_every_lesson_is_solved_by_its_solution_and_missed_by_dropping_blindly() {
    let lessons = read_lessons(include_str!("../../../www/learn/lessons.json")).unwrap();
    assert!(lessons.len() >= 30);
    let mut faults = Vec::new();
    for lesson in &lessons {
        assert!(lesson.tasks.len() >= 2, "{}", lesson.id);
        for (number, task) in (1..).zip(&lesson.tasks) {
            let right = solution(task).map(|moves| played(task, &moves).standing);
            let wrong = after_keys(
                task,
                &vec!["hardDrop"; task.pieces as usize].join(" "),
                Shifts::Counted,
            );
            if right != Some(Standing::Solved) || !matches!(wrong, Standing::Missed(_)) {
                faults.push(format!("{} {number}: {right:?}, {wrong:?}", lesson.id));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_miss_names_what_went_wrong() {
    let slot = r#""board": ["XXX.......", "XX...XXXXX", "XXX.XXXXXX"]"#;
    let well = r#""board": ["XXXXXXXX..", "XXXXXXXX..", "XXXXXXXXX.", "XXXXXXXXX."]"#;
    let to_wall = "right right right right";
    let cases = [
        (
            format!(r#""goal": {{"spin": 2}}, {slot}, "queue": "T""#),
            "cw left hardDrop".into(),
            Miss::NoSpin,
        ),
        (
            format!(r#""goal": {{"spin": 2}}, {slot}, "queue": "TO""#),
            "hardDrop".into(),
            Miss::SpentT,
        ),
        (
            format!(r#""goal": {{"clear": 4}}, {well}, "queue": "OI""#),
            format!("{to_wall} hardDrop"),
            Miss::SmallClear(2),
        ),
        (
            format!(r#""goal": {{"combo": 2}}, {well}, "queue": "OI""#),
            "hardDrop".into(),
            Miss::ComboBroken,
        ),
        (
            format!(r#""goal": "cancel", {well}, "queue": "OI", "incoming": 2"#),
            "hardDrop".into(),
            Miss::GarbageRose,
        ),
        (
            r#""goal": "place", "queue": "S", "limits": {"noHoles": true}"#.into(),
            "hardDrop".into(),
            Miss::Hole(5),
        ),
        (
            r#""goal": "place", "queue": "O", "limits": {"well": 9}"#.into(),
            format!("{to_wall} hardDrop"),
            Miss::InWell,
        ),
        (
            r#""goal": "place", "queue": "I", "limits": {"ceiling": 3}"#.into(),
            "cw hardDrop".into(),
            Miss::TooHigh,
        ),
        (
            r#""goal": {"dig": 1}, "board": ["XXXX.XXXXX"], "queue": "O""#.into(),
            "hardDrop".into(),
            Miss::Buried(4),
        ),
        (
            r#""goal": {"build": [["IIII......"]]}, "queue": "I""#.into(),
            "hardDrop".into(),
            Miss::OffShape,
        ),
    ];
    for (fields, keys, miss) in cases {
        let standing = after_keys(&puzzle(&format!("{{{fields}}}")), &keys, Shifts::Counted);
        assert_eq!(standing, Standing::Missed(miss), "{fields}");
    }
}

#[test]
fn finesse_counts_a_fingers_turns_but_not_its_drags() {
    let task = puzzle(
        r#"{"goal": {"build": [["T.........", "TT........", "T........."]]}, "queue": "T", "limits": {"finesse": true}}"#,
    );
    let tapped = "cw left left left left hardDrop";
    assert_eq!(after_keys(&task, tapped, Shifts::Counted), Standing::Missed(Miss::ExtraKeys(3)));
    assert_eq!(after_keys(&task, tapped, Shifts::Free), Standing::Solved);
    let long_way = "ccw ccw ccw left left left left hardDrop";
    assert_eq!(after_keys(&task, long_way, Shifts::Free), Standing::Missed(Miss::ExtraKeys(2)));
}

#[test]
fn the_bank_has_over_a_thousand_puzzles_and_each_is_solved_in_the_engine() {
    let bank = bank();
    assert!(bank.len() >= 1000);
    assert!(bank.is_sorted_by(|one, next| one.id < next.id));
    for &theme in Theme::VARIANTS {
        assert!(bank.iter().filter(|puzzle| puzzle.theme == theme).count() >= 150, "{theme:?}");
    }
    for RatedPuzzle { id, puzzle, .. } in &bank {
        assert_eq!(played(puzzle, &puzzle.solution).standing, Standing::Solved, "{id}");
    }
}

#[test]
fn no_greedy_move_begins_a_solution() {
    for RatedPuzzle { id, puzzle, .. } in bank().iter().filter(|rated| rated.puzzle.pieces <= 3) {
        assert!(defeats_greed(puzzle), "{id}");
    }
    assert!(!defeats_greed(&puzzle(
        r#"{"goal": {"dig": 2}, "board": ["XXXXXX....", "XXXXXX...."], "queue": "II"}"#
    )));
}

/// The search prunes by counting, so it is checked against trying everything.
#[test]
fn every_way_to_the_goal_counts_and_only_a_true_dead_end_is_called_one() {
    let mut others = 0;
    for RatedPuzzle { id, puzzle, .. } in
        bank().iter().filter(|rated| rated.puzzle.pieces == 2).step_by(4)
    {
        let start = Attempt::start(puzzle);
        for first in moves_of(puzzle, &start, ALL_TURNS) {
            let outcome = start.after(puzzle, first);
            if outcome.standing != Standing::Going {
                continue;
            }
            let wins =
                |&last: &Move| outcome.attempt.after(puzzle, last).standing == Standing::Solved;
            let last = moves_of(puzzle, &outcome.attempt, ALL_TURNS).find(wins);
            assert_eq!(
                solve(puzzle, &outcome.attempt) == Found::Impossible,
                last.is_none(),
                "{id}"
            );
            if let Some(last) = last.filter(|_| !first.is_same(puzzle.solution[0])) {
                assert_eq!(played(puzzle, &[first, last]).standing, Standing::Solved, "{id}");
                others += 1;
            }
        }
    }
    assert!(others > 10, "{others}");
}

#[test]
fn mining_a_duel_gives_puzzles_of_the_bank() {
    let mined = mine_duel(1, &[Theme::TSpin]);
    let bank = bank();
    assert!(
        mined
            .iter()
            .any(|new| bank.iter().any(|kept| kept.id == new.id && kept.puzzle == new.puzzle))
    );
}

/// Plays one form from its first bag to its last stage.
fn train(name: &str, form: &Form, random: &mut Random) {
    let opener = Opener { id: String::new(), name: name.into(), forms: vec![form.clone()] };
    let mut puzzle = first_stage(&opener, None, random).expect(name);
    let mut stages = form.then.iter();
    loop {
        let moves = solution(&puzzle).expect(name);
        let Judged { attempt, standing, .. } = played(&puzzle, &moves);
        assert_eq!(standing, Standing::Solved, "{name}");
        let Some(stage) = stages.next() else { return };
        let left = attempt.pieces_left(&puzzle);
        puzzle =
            next_stage(stage, board_after(&puzzle, &moves).unwrap(), &left, random).expect(name);
        if let Target::Build(_) = puzzle.goal {
            let mut bag = puzzle.position.queue.clone();
            bag.sort_by_key(|&piece| piece as u8);
            assert_eq!(bag, Piece::ALL, "{name} is dealt a real bag");
        }
    }
}

#[test]
fn every_opener_and_its_mirror_is_played_through_its_follow_ups_from_real_bags() {
    let openers = openers();
    assert!(openers.len() >= 15);
    for Opener { name, forms, .. } in &openers {
        for form in forms {
            assert!(!form.then.is_empty(), "{name}");
            train(name, form, &mut random(1));
        }
    }
}

#[test]
fn shares_agree_with_counting_by_hand_and_with_the_known_odds() {
    let bags = |rows: &[&str]| Builds::of(&[Drawing::read(rows).unwrap()]).bags();
    // The I must be one of the first two pieces, as nothing else has a place.
    assert_eq!(bags(&["IIII......"]), BAGS * 2 / 7);
    assert_eq!(bags(&["OO........", "OO........", "IIII......"]), 4 * 120);
    let forms = &openers()[0].forms;
    assert_eq!(perfect_share(&forms[0].first), Some(711.0 / 840.0));
    assert_eq!(perfect_share(&forms[2].first), Some(514.0 / 840.0));
}

#[test]
fn a_share_counts_the_same_bags_as_the_search_solves() {
    let mut random = random(2);
    for opener in openers() {
        let builds = Builds::of(&opener.first_shapes());
        for _ in 0..10 {
            let mut puzzle = first_stage(&opener, None, &mut random).unwrap();
            puzzle.position.queue.reverse();
            let found = solve(&puzzle, &Attempt::start(&puzzle));
            // A half turn may build what quarter turns cannot.
            assert!(
                found != Found::Impossible || !builds.can_build(&puzzle.position.queue),
                "{}",
                opener.name
            );
        }
    }
}

#[test]
fn a_quiz_has_just_one_answer() {
    let openers = openers();
    for seed in 0..10 {
        let Quiz { bag, choices, answer } = Quiz::new(&openers, &mut random(seed));
        let fits = choices.into_iter().map(|(_, shape)| Builds::of(&[shape]).can_build(&bag));
        assert_eq!(
            fits.collect::<Vec<_>>(),
            (0..4).map(|index| index == answer).collect::<Vec<_>>()
        );
    }
}

fn page(rows: &str) -> Page {
    Page::with_rows(parse_board(&rows.replace(' ', "\n")).unwrap().iter().map(Vec::as_slice))
}

#[test]
fn a_fumen_of_bags_is_an_opener_with_its_follow_up_and_its_mirror() {
    let first = page(".......J.. L..ZZ.SJJJ LTTTZZSSOO LLTIIIISOO");
    let second = page(".......LL. ......JJLI ......JSLI ..OO..JSSI ZZOOTTTXSI XZZXXTXXXX");
    let forms = own_opener(&[first, second]).unwrap();
    assert_eq!((forms.len(), forms[0].then.len(), forms[0].first.spin_lines()), (2, 1, Some(2)));
    forms.iter().for_each(|form| train("own", form, &mut random(3)));
}

#[test]
fn a_fumen_of_single_pieces_is_gathered_into_bags() {
    let puzzle = first_stage(&openers()[0], None, &mut random(4)).unwrap();
    let moves = solution(&puzzle).unwrap();
    let page_at = |index: usize| Page {
        piece: Some(moves[index].placement),
        ..Page::with_rows(board_after(&puzzle, &moves[..index]).unwrap().iter().map(Vec::as_slice))
    };
    let forms = own_opener(&(0..moves.len()).map(page_at).collect::<Vec<_>>()).unwrap();
    assert_eq!((forms[0].first.pieces() as usize, forms[0].then.len()), (moves.len(), 0));
}

#[test]
fn a_fumen_that_is_no_opener_is_refused_with_the_reason() {
    assert_eq!(own_opener(&[page("XXXX......")]), Err(OwnOpenerError::NoColours));
    let floating = page("IIII...... ..........");
    assert_eq!(
        own_opener(&[page("OO........ OO........"), floating]),
        Err(OwnOpenerError::Unbuildable { page: 2 })
    );
    assert_eq!(own_opener(&[page("TTT.......")]), Err(OwnOpenerError::NoColours));
    assert_eq!(own_opener(&[page(&["IIIIIIII.."; 5].join(" "))]), Err(OwnOpenerError::TooLarge));
}

#[test]
fn a_rating_settles_near_the_players_strength() {
    let bank = bank();
    for strength in [750, 1400] {
        let (mut learner, mut random) = (Learner::default(), random(5));
        for _ in 0..80 {
            learner.now += 1;
            let next = learner.next_puzzle(&bank, None, &mut random).unwrap();
            assert_eq!(learner.result_of(next), None);
            learner.record_try(next, next.rating < strength);
        }
        assert!(learner.rating().abs_diff(strength) < 60, "{}", learner.rating());
    }
}

#[test]
fn a_daily_streak_lasts_through_today_and_ends_with_a_gap() {
    let mut learner = Learner::new(Progress::default(), 10 * DAY_MS);
    [6, 8, 9].into_iter().for_each(|day| learner.finish_daily(day));
    assert_eq!(learner.daily_streak(), 2);
    learner.finish_daily(10);
    assert_eq!(learner.daily_streak(), 3);
    learner.now += 2 * DAY_MS;
    assert_eq!(learner.daily_streak(), 0);
    let bank = bank();
    assert_ne!(daily(&bank, 10).unwrap().id, daily(&bank, 11).unwrap().id);
}
