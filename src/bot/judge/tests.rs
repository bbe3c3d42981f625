//! Each reason is checked against the cells of a real board, by code that shares nothing with the judge's.

use std::collections::BTreeSet;

use super::*;
use crate::bot::{Aim, Field, Hands, Stack, Turns, find_moves};
use crate::engine::{Game, GameMode, GameSetup, RuleSetName};
use crate::rules::{Board, Cell, Piece, Placement, Random, Spin, Stream};

/// A board and what its player sees.
#[derive(Clone, Debug)]
struct Scene {
    board: Board,
    problem: Problem,
}

impl Scene {
    fn new(rows: &[&str], queue: &str, aim: Aim) -> Self {
        let mut setup = GameSetup::new(GameMode::Versus, 0);
        let cells =
            |row: &&str| row.chars().map(|at| (at == 'X').then_some(Cell::Garbage)).collect();
        setup.position.board = rows.iter().rev().map(cells).collect();
        let game = Game::start(&setup).unwrap();
        let brief = Brief::new(&RuleSetName::Standard.rules(), aim, Hands::UNHURRIED);
        let mut problem = Problem::of(&game, brief, None);
        problem.queue = queue.chars().filter_map(Piece::from_letter).collect();
        Self { board: game.board().clone(), problem }
    }

    fn moves(&self, piece: Piece) -> Vec<Move> {
        moves_on(&self.board, piece)
    }

    /// Judges the first piece's move onto some cells, with the best verdict that it can have there.
    fn judge_at(&self, cells: [(i32, i32); 4]) -> Appraisal {
        let moves = self
            .moves(self.problem.queue[0])
            .into_iter()
            .filter(|step| step.placement.cells() == cells);
        appraise(&self.problem, moves.max_by_key(|step| step.spin as u8))
    }
}

fn moves_on(board: &Board, piece: Piece) -> Vec<Move> {
    let mut moves = Vec::new();
    find_moves(
        &Stack::of(board).unwrap(),
        piece,
        Turns { half_turns: true, ..Turns::default() },
        &mut moves,
    );
    moves
}

fn after(board: &Board, placement: Placement) -> (Board, u32) {
    let mut board = board.clone();
    let (rows, _) = board.lock(placement);
    (board, rows.count())
}

fn height(board: &Board, x: i32) -> i32 {
    (0..30).rfind(|&y| board.is_solid(x, y)).map_or(0, |y| y + 1)
}

fn holes(board: &Board, x: i32) -> usize {
    (0..height(board, x)).filter(|&y| !board.is_solid(x, y)).count()
}

fn has_slot(board: &Board) -> bool {
    moves_on(board, Piece::T)
        .iter()
        .any(|step| step.spin == Spin::Full && after(board, step.placement).1 >= 2)
}

fn has_quad(board: &Board) -> bool {
    let is_dropped = |step: &&Move| !board.covers(step.placement);
    moves_on(board, Piece::I)
        .iter()
        .filter(is_dropped)
        .any(|step| after(board, step.placement).1 == 4)
}

/// Whether what a fault says is so of a plan. For a comparison, that it has the figure that is called the worse.
fn is_true_of(fault: Fault, scene: &Scene, plan: &[Planned]) -> bool {
    let before = &scene.board;
    let Move { placement, spin } = plan[0].step;
    let (now, lines) = after(before, placement);
    let is_over = |column: u32, row: i32| {
        placement.cells().iter().any(|&(x, y)| x == column as i32 && y > row)
    };
    let garbage_row = before.garbage_rows() as i32 - 1;
    let is_grand = |planned: &Planned| {
        planned.gain.clear.lines == 4
            || (planned.gain.clear.lines > 0 && planned.step.spin == Spin::Full)
    };
    let last = plan[plan.len() - 1].after.field.stack();
    let leaves_hole = |x: i32| holes(&now, x) > holes(before, x);
    let is_deep = |x: i32| {
        [x - 1, x + 1]
            .iter()
            .all(|&side| !(0..10).contains(&side) || height(&now, side) >= height(&now, x) + 3)
    };
    match fault {
        Fault::TopsOut => plan[0].gain.loses,
        Fault::MissesPerfect { .. } => plan.iter().all(|planned| planned.after.field.top() > 0),
        Fault::MissesCancel { rows, .. } => {
            lines == 0 && rows <= scene.problem.seen.incoming.into()
        }
        Fault::CoversGarbage { column } => {
            !before.is_solid(column as i32, garbage_row)
                && is_over(column, garbage_row)
                && leaves_hole(column as i32)
        }
        Fault::MakesHole { column } => is_over(column, -1) && leaves_hole(column as i32),
        Fault::MissesSpin { .. } => spin != Spin::Full || lines == 0,
        Fault::SpendsPiece { piece, .. } => placement.piece == piece,
        Fault::BlocksSlot => has_slot(before) && !has_slot(&now) && spin != Spin::Full,
        Fault::BlocksWell { column } => {
            has_quad(before) && !has_quad(&now) && lines == 0 && is_over(column, -1)
        }
        Fault::BreaksChain => {
            scene.problem.seen.streak > 0 && (1..4).contains(&lines) && spin == Spin::None
        }
        Fault::BuriesGarbage { column } | Fault::BuriesHole { column } => {
            let x = column as i32;
            let cover = |board: &Board| {
                (0..height(board, x))
                    .skip_while(|&y| board.is_solid(x, y))
                    .filter(|&y| board.is_solid(x, y))
                    .count()
            };
            holes(before, x) > 0 && is_over(column, -1) && cover(&now) > cover(before)
        }
        Fault::BreaksCombo => scene.problem.seen.combo >= 2 && lines == 0,
        Fault::MissesClear { .. } => lines == 0,
        Fault::TooHigh { height, .. } => now.stack_height() == height as i32,
        Fault::DeepGap { column } => {
            is_deep(column as i32)
                && (0..10).filter(|&x| is_deep(x)).count() >= 2
                && !{
                    let x = column as i32;
                    [x - 1, x + 1].iter().all(|&side| {
                        !(0..10).contains(&side) || height(before, side) >= height(before, x) + 3
                    })
                }
        }
        Fault::LeadsNowhere { .. } => !plan.iter().any(is_grand),
        Fault::AttacksLess { rows, .. } => {
            plan.iter().map(|planned| planned.gain.attack).sum::<u32>() == rows
        }
        Fault::DigsLess { rows, .. } => {
            plan.iter().map(|planned| planned.gain.dug).sum::<u32>() == rows
        }
        Fault::EndsWithHoles { holes, .. } => {
            last.holes().iter().map(|column| column.count_ones()).sum::<u32>() == holes
        }
        Fault::EndsHigher { height, .. } => last.top() == height,
        Fault::Rough | Fault::Awkward => unreachable!("they only compare"),
    }
}

fn check_reason(scene: &Scene, appraisal: &Appraisal) {
    let Some(fault) = appraisal.fault else { return assert_eq!(appraisal.verdict.cost, 0) };
    let [own, best] = [&appraisal.played, &appraisal.better]
        .map(|plan| after(&scene.board, plan[0].step.placement).0);
    let about =
        format!("{fault:?} of {:?} on {:?}", appraisal.played[0].step, scene.problem.seen.field);
    match fault {
        Fault::Awkward => {}
        Fault::Rough => assert!(
            Stack::of(&own).unwrap().roughness() > Stack::of(&best).unwrap().roughness(),
            "{about}"
        ),
        _ => {
            assert!(is_true_of(fault, scene, &appraisal.played), "not true: {about}");
            assert!(
                !is_true_of(fault, scene, &appraisal.better),
                "true of the better move: {about}"
            );
        }
    }
    if appraisal.verdict.reason == Some(Reason::CoversHole) {
        assert!(
            (0..10).all(|x| holes(&best, x) <= holes(&scene.board, x)),
            "the better move covers too: {about}"
        );
    }
}

/// A move is never scolded beside a plan that is visibly the weaker.
fn check_grade(appraisal: &Appraisal) {
    let [own, best] = [&appraisal.played, &appraisal.better].map(|plan| {
        let last = plan[plan.len() - 1];
        let end = last.after.field.stack();
        let holes: u32 = end.holes().iter().map(|column| column.count_ones()).sum();
        let attack: u32 = plan.iter().map(|planned| planned.gain.attack).sum();
        (attack, [end.top(), holes, last.gain.loses.into(), (u8::MAX - last.after.streak).into()])
    });
    if own.0 > best.0 && own.1.iter().zip(best.1).all(|(&own, best)| own <= best) {
        assert!(appraisal.grade() <= Grade::Good, "{appraisal:?}");
    }
}

/// Plays the best move on, with garbage now and then, and judges a random move at each piece.
fn check_a_game(seed: u32, aim: Aim, seen: &mut BTreeSet<&'static str>) {
    let mut random = Random::new(seed, Stream::Pieces);
    let mut scene = Scene::new(&[], "", aim);
    for _ in 0..30 {
        if random.below(6) == 0 {
            let hole = random.below(10) as i32;
            (0..=random.below(3)).for_each(|_| _ = scene.board.raise_garbage(hole));
        }
        scene.problem.queue = (0..4).map(|_| Piece::ALL[random.below(7) as usize]).collect();
        let state = &mut scene.problem.seen;
        (state.field, state.garbage) = (Field::of(&scene.board), scene.board.garbage_rows() as u8);
        (state.incoming, state.streak) =
            (random.below(4).saturating_sub(2) as u8 * 3, random.below(2) as u8);
        let mut moves = scene.moves(scene.problem.queue[0]);
        // Most random moves only make a hole.
        if random.below(4) > 0 {
            moves.sort_by_key(|step| {
                (0..10).map(|x| holes(&after(&scene.board, step.placement).0, x)).sum::<usize>()
            });
            moves.truncate(8);
        }
        let Some(&played) = moves.get(random.below(moves.len().max(1) as u32) as usize) else {
            return;
        };
        let appraisal = appraise(&scene.problem, Some(played));
        check_reason(&scene, &appraisal);
        if matches!(aim, Aim::Duel | Aim::Score) {
            check_grade(&appraisal);
        }
        seen.extend(appraisal.fault.map(Fault::name));
        let Planned { step, after: state, .. } = appraisal.better[0];
        scene.board = after(&scene.board, step.placement).0;
        scene.problem.seen.combo = state.combo;
    }
}

#[test]
fn each_reason_is_true_of_the_move_and_false_of_the_better_one() {
    let mut seen = BTreeSet::new();
    for (seed, aim) in (0..24).zip(
        [Aim::Duel, Aim::Score, Aim::Race, Aim::Duel, Aim::Tidy, Aim::Score].into_iter().cycle(),
    ) {
        check_a_game(seed, aim, &mut seen);
    }
    assert!(seen.len() >= 18, "{seen:?}");
}

#[test]
fn covering_the_garbage_hole_is_named_with_its_column_and_is_a_slip_if_the_next_is_clean() {
    let scene = Scene::new(&["XX.XXXXXXX"; 3], "OILJTS", Aim::Race);
    let appraisal = scene.judge_at([(2, 3), (3, 3), (2, 4), (3, 4)]);
    assert_eq!(
        (appraisal.fault, appraisal.slip),
        (Some(Fault::CoversGarbage { column: 2 }), Some(Slip::Left))
    );
    assert!(appraisal.grade() >= Grade::Mistake);
}

#[test]
fn a_quad_that_would_have_cancelled_is_named_and_is_no_slip() {
    let mut scene = Scene::new(&["XXXXXXXXX."; 8], "IOSZOS", Aim::Duel);
    scene.problem.seen.incoming = 6;
    scene.problem.can_hold = false;
    let missed = scene.judge_at([(0, 8), (1, 8), (2, 8), (3, 8)]);
    assert!(
        matches!(missed.fault, Some(Fault::MissesCancel { clear, rows: 4 }) if clear.lines == 4)
            && missed.slip.is_none()
    );
    let made = scene.judge_at([(9, 0), (9, 1), (9, 2), (9, 3)]);
    assert!(matches!(made.merit, Some(Merit::Cancels { rows: 4, .. })), "{made:?}");
}

#[test]
fn an_overhang_is_praised_when_its_t_is_in_sight() {
    let rows = ["X...XXXXXX", "XX.XXXXXXX", "XXXXXXX.XX"];
    let overhang = [(3, 3), (4, 3), (5, 3), (6, 3)];
    let in_sight = Scene::new(&rows, "ITOLJ", Aim::Score).judge_at(overhang);
    assert!(
        matches!(in_sight.merit, Some(Merit::SetsUpSpin { clear, .. }) if clear.lines == 2),
        "{in_sight:?}"
    );
    assert_eq!(Scene::new(&rows, "IOOLJ", Aim::Score).judge_at(overhang).merit, None);
}

#[test]
fn a_perfect_clear_in_sight_is_never_missed() {
    let scene =
        Scene::new(&["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"], "TILJOS", Aim::Duel);
    let best = appraise(&scene.problem, None);
    let has_perfect = best.better.iter().any(|planned| planned.gain.clear.perfect);
    assert!(has_perfect && matches!(best.merit, Some(Merit::SetsUpPerfect { .. })));
}
