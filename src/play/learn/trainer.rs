//! Deals an opener stage by stage, from bags that can build it, and asks which shape fits a bag.

use super::attempt::Attempt;
use super::builds::{Builds, lowest_gap};
use super::opener::{Opener, Stage};
use super::search::solve;
use crate::bot::{Move, Solver};
use crate::engine::Position;
use crate::formats::learn::{Drawing, MOST_QUEUED, Mark, Puzzle, Target};
use crate::rules::{Cell, Piece, Placement, Random};

/// Enough to meet a bag that builds a shape, if one in 200 does.
const DEALS: usize = 2000;
const QUIZ_CHOICES: usize = 4;

type Rows = Vec<Vec<Option<Cell>>>;

fn shuffled<T>(mut things: Vec<T>, random: &mut Random) -> Vec<T> {
    for last in (1..things.len()).rev() {
        things.swap(last, random.below(last as u32 + 1) as usize);
    }
    things
}

fn bag(random: &mut Random) -> Vec<Piece> {
    shuffled(Piece::ALL.to_vec(), random)
}

/// What is left over, and then a bag, that can build one of the shapes.
fn deal(shapes: &[Drawing], left: &[Piece], random: &mut Random) -> Option<Vec<Piece>> {
    let builds = Builds::of(shapes);
    let with_bag = |random: &mut Random| [left, &bag(random)].concat();
    let real = (0..DEALS).map(|_| with_bag(random)).find(|queue| builds.can_build(queue));
    // A player's own shape may need pieces that no bag has together.
    let count =
        |piece| shapes[0].marks().filter_map(Mark::piece).filter(|&own| own == piece).count();
    let own: Vec<Piece> =
        Piece::ALL.into_iter().flat_map(|piece| vec![piece; count(piece) / 4]).collect();
    real.filter(|queue| queue.len() <= MOST_QUEUED).or_else(|| {
        (0..DEALS).map(|_| shuffled(own.clone(), random)).find(|queue| builds.can_build(queue))
    })
}

fn building(shapes: Vec<Drawing>, position: Position) -> Option<Puzzle> {
    let most = shapes.iter().map(Drawing::pieces).max()?;
    Some(Puzzle::new(Target::Build(shapes), position, most))
}

/// The first bag, in which any form of the opener counts. Its drawings are in the order of the forms.
pub fn first_stage(
    opener: &Opener,
    given: Option<Vec<Piece>>,
    random: &mut Random,
) -> Option<Puzzle> {
    let shapes = opener.first_shapes();
    let given = given.filter(|queue| Builds::of(&shapes).can_build(queue));
    let queue = given.or_else(|| deal(&shapes, &[], random))?;
    let position = Position { board: shapes.first()?.base(), queue, ..Position::default() };
    building(shapes, position)
}

/// A later stage, on the board and with the pieces that the one before it left.
pub fn next_stage(
    stage: &Stage,
    board: Rows,
    left: &[Piece],
    random: &mut Random,
) -> Option<Puzzle> {
    let position = |mut queue: Vec<Piece>| {
        let hold = (!left.is_empty() && queue.len() > 1).then(|| queue.remove(0));
        Position { board: board.clone(), hold, queue, active: None }
    };
    match stage {
        Stage::Shape(drawing) => {
            let shapes = vec![drawing.without_cleared_rows()];
            let queue = deal(&shapes, left, random)?;
            building(shapes, position(queue))
        }
        Stage::Spin(lines) => Some(Puzzle::new(Target::Spin(*lines), position(vec![Piece::T]), 1)),
        Stage::Perfect => {
            let bare = Puzzle::new(Target::Perfect, position(Vec::new()), 0);
            let gap = lowest_gap(&Attempt::start(&bare).stack)?;
            let mut solver = Solver::new(gap);
            let in_sight =
                |_| left.iter().copied().chain(bag(random)).take(gap.pieces() + 1).collect();
            let queues = (0..DEALS).map(in_sight);
            let mut clearing =
                queues.filter(|queue: &Vec<_>| solver.clears(queue, true) == Ok(true));
            clearing.find_map(|queue| {
                let puzzle = Puzzle::new(Target::Perfect, position(queue), gap.pieces() as u32);
                let solution = solve(&puzzle, &Attempt::start(&puzzle)).solution()?;
                Some(Puzzle { solution, ..puzzle })
            })
        }
    }
}

/// Where some moves end up, on the board as it is now. A piece that spans a row which has yet to
/// clear is left out.
pub fn outline(puzzle: &Puzzle, from: &Attempt, moves: &[Move]) -> Vec<Placement> {
    let mut attempt = *from;
    let place = |&step: &Move| {
        let cells = step.placement.cells().map(|cell| from.present_cell(attempt.first_cell(cell)));
        attempt = attempt.after(puzzle, step).attempt;
        Placement::covering(step.placement.piece, step.placement.facing, cells)
    };
    moves.iter().filter_map(place).collect()
}

/// A bag, and shapes of which it can build just one.
#[derive(Clone, Debug)]
pub struct Quiz {
    pub bag: Vec<Piece>,
    /// The index of each one's opener, and its shape.
    pub choices: Vec<(usize, Drawing)>,
    pub answer: usize,
}

impl Quiz {
    pub fn new(openers: &[Opener], random: &mut Random) -> Self {
        let quiz = (0..DEALS).find_map(|_| Self::for_bag(bag(random), openers, random));
        quiz.expect("most bags fit some of the well-known openers, and not all")
    }

    fn for_bag(bag: Vec<Piece>, openers: &[Opener], random: &mut Random) -> Option<Self> {
        let (mut right, mut choices) = (None, Vec::new());
        for index in shuffled((0..openers.len()).collect(), random) {
            let shape = shuffled(openers[index].first_shapes(), random).pop()?;
            if Builds::of(std::slice::from_ref(&shape)).can_build(&bag) {
                right.get_or_insert((index, shape));
            } else if choices.len() + 1 < QUIZ_CHOICES {
                choices.push((index, shape));
            }
        }
        let answer = random.below(QUIZ_CHOICES as u32) as usize;
        let right = right.filter(|_| choices.len() + 1 == QUIZ_CHOICES)?;
        choices.insert(answer, right);
        Some(Self { bag, choices, answer })
    }
}
