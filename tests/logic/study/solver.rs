use fourfall::bot::{Gap, GapError, Solver, Stack, Turns, find_moves};
use fourfall::formats::{Job, Pattern, PatternError, Report, parse_pieces};
use fourfall::play::{Odds, work};
use fourfall::rules::Piece;
use fourfall::view::figures::letters;
use proptest::prelude::*;

use crate::support::{for_all, json, start, test};

fn stack(rows: &[&str]) -> Stack {
    Stack::of(start(json!({ "board": rows })).game().board()).unwrap()
}

fn queues(pattern: &str, length: usize) -> Vec<String> {
    Pattern::parse(pattern)
        .unwrap()
        .queues(length)
        .into_iter()
        .map(|queue| letters(queue.pieces()))
        .collect()
}

/// Tries everything, and remembers nothing.
fn clears(stack: Stack, lines: i32, spare: Option<Piece>, queue: &[Piece]) -> bool {
    let (next, rest) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
    let mut plays =
        [(next, spare), (spare, next)].into_iter().filter_map(|(piece, kept)| Some((piece?, kept)));
    lines == 0
        || plays.any(|(piece, kept)| {
            let mut moves = Vec::new();
            find_moves(&stack, piece, Turns::default(), &mut moves);
            moves.iter().filter(|step| step.placement.cells()[3].1 < lines).any(|step| {
                let mut after = stack;
                let cleared = after.place(step.placement) as i32;
                clears(after, lines - cleared, kept, rest)
            })
        })
}

#[test]
fn a_pattern_stands_for_its_queues_however_it_was_typed() {
    assert_eq!(queues("T,[IO]p2;[^IJLOST]S*", 2), ["TI", "TO", "ZS"]);
    for typed in ["'t, [io]!' # opener\r\n\r\n", "\u{feff}Ｔ，【ＩＯ】ｐ２；", "T[IO]p2;T[OI]p2"]
    {
        assert_eq!(queues(typed, 9), ["TIO", "TOI"], "{typed}");
    }
    assert_eq!(
        [queues("*!", 7).len(), queues("*p7", 4).len(), queues("*,*", 2).len()],
        [5040, 840, 49]
    );
}

#[test]
fn a_bad_pattern_is_refused_with_its_place() {
    use PatternError::*;
    for (text, error) in [
        (" ;", Empty),
        ("T,X", Character(3)),
        ("I[TT]", Set(2)),
        ("[TI", Set(1)),
        ("[]", Set(1)),
        ("*p8", Count(2)),
        ("[TI]p", Count(5)),
        ("*p7,*p7", TooLarge),
        (&"*".repeat(9999), TooLarge),
    ] {
        assert_eq!(Pattern::parse(text), Err(error), "{text}");
    }
}

#[test]
fn a_gap_that_no_pieces_could_fill_is_refused() {
    let step = stack(&["X.........", "XXX......."]);
    assert_eq!(
        [0, 1, 3].map(|lines| Gap::new(&step, lines)),
        [Err(GapError::Lines), Err(GapError::Tall(2)), Err(GapError::Cells(26))]
    );
    assert_eq!(Gap::new(&stack(&["XXXXXX....", "XXXXXXXXXX"]), 2).map(Gap::pieces), Ok(1));
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    let (solved, pieces) =
        (std::cell::Cell::new(0), prop::collection::vec(prop::sample::select(&Piece::ALL[..]), 5));
    for_all(150, (0..4_usize, pieces, any::<bool>()), |(shape, queue, can_hold)| {
        let boards: [&[&str]; 4] = [
            &["XXXXXX...."; 4],
            &["XX.....XXX", "XXX....XXX", "XXXX...XXX", "XXX....XXX"],
            &["XXXXXXX...", "XXXXXXX...", "XXXXXXXX..", "XXXXXXXX..", "XXXXXXX...", "XXXXXXX..."],
            &["XXXX......", "XXXXX.X...", "XXXXXXXX.."],
        ];
        let (stack, lines) = (stack(boards[shape]), boards[shape].len() as i32);
        let gap = Gap::new(&stack, lines as u32).unwrap();
        let expected = if can_hold {
            clears(stack, lines, Some(queue[0]), &queue[1..])
        } else {
            clears(stack, lines, None, &queue)
        };
        let solutions = Solver::new(gap).solutions(&queue, can_hold, 5).unwrap();
        assert_eq!(
            (Solver::new(gap).clears(&queue, can_hold), solutions.is_empty()),
            (Ok(expected), !expected)
        );
        for solution in solutions {
            let mut after = stack;
            assert_eq!(
                solution.into_iter().map(|step| after.place(step)).sum::<u32>(),
                lines as u32
            );
        }
        solved.set(solved.get() + u32::from(expected));
    });
    assert!((20..130).contains(&solved.get()));
}

#[test]
fn odds_count_each_usable_queue_once_and_report_their_progress() {
    let gap =
        Gap::new(&stack(&["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"]), 4).unwrap();
    let mut reports = Vec::new();
    let odds = Odds::find(gap, true, &Pattern::parse("*p7").unwrap(), |done, _| reports.push(done))
        .unwrap();
    assert_eq!((odds.successes(), odds.total), (514, 840));
    assert!(reports.len() > 100 && reports.is_sorted());
}

#[test]
fn a_job_and_its_report_survive_the_way_to_the_worker_and_back() {
    let (stack, queue) = (stack(&["XXXXXX...."; 2]), parse_pieces("", "SOO").unwrap());
    for job in [Job::Solve(stack, queue), Job::Odds(stack, 2, true, "*p3".into())] {
        assert_eq!(Job::parse(&job.text()).as_ref(), Some(&job));
        let report = work(&job, |_| {}).unwrap();
        assert!(
            matches!(&report, Report::Solutions(found) if found.len() == 1)
                || matches!(report, Report::Odds(0, 210, _)),
            "{report:?}"
        );
        assert_eq!(Report::parse(&report.text()), Some(report));
    }
}
