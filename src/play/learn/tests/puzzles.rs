use super::*;

#[test]
fn every_task_of_every_lesson_is_solved_by_its_solution_and_missed_by_dropping_blindly() {
    let lessons = read_lessons(include_str!("../../../../www/learn/lessons.json")).unwrap();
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
