//! The moves that keys can make before gravity or the lock takes a piece, and the keys for each.
//!
//! It is a breadth-first search over key presses, for any board and rotation system. A piece in a
//! column can wait for any row down to its landing, so each key is tried from all those at once.

use super::Move;
use super::brief::Brief;
use super::field::{COLUMNS, Field};
use super::hands::{FRAME, Grip};
use crate::engine::Action;
use crate::rules::{Board, Facing, Piece, Placement, Spin, SpinRule, Turn, Turned};

/// An origin can lie this far beyond the left wall, or under the floor.
const MARGIN: i32 = 2;
const TURNS: [(Action, Turn); 3] = [
    (Action::Clockwise, Turn::Clockwise),
    (Action::Anticlockwise, Turn::Anticlockwise),
    (Action::Flip, Turn::Half),
];

/// For each facing and column of a piece's origin, a bit for each row.
#[derive(Clone, Copy, Debug, Default)]
struct Places([[i64; COLUMNS + 2 * MARGIN as usize]; 4]);

impl Places {
    fn column(&self, at: Placement) -> i64 {
        self.0[at.facing as usize].get((at.x + MARGIN) as usize).copied().unwrap_or(0)
    }

    /// Adds some rows to a column. Returns whether `at` itself is new.
    fn insert(&mut self, at: Placement, rows: i64) -> bool {
        let column = &mut self.0[at.facing as usize][(at.x + MARGIN) as usize];
        std::mem::replace(column, *column | rows) & row(at.y) == 0
    }
}

/// A key, to be pressed when the piece has come down to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub action: Action,
    pub row: i32,
}

impl Press {
    /// The row of a key that must be down as the piece enters.
    pub const ON_ENTRY: i32 = i32::MAX;
}

/// A press that led somewhere new.
#[derive(Clone, Copy, Debug)]
struct Step {
    press: Option<Press>,
    parent: usize,
    /// The piece when the next key can act, with the time since it fell, if it is worth going on.
    ready: Option<(Placement, u32)>,
}

#[derive(Clone, Debug, Default)]
pub struct Reach {
    free: Places,
    /// Where the piece can be with a key to spare.
    ready: Places,
    /// The sets of cells that it can lock in, by verdict.
    landed: [Places; 3],
    steps: Vec<Step>,
    /// Each with the step after which the piece is left to fall, fewest keys first.
    moves: Vec<(Move, usize)>,
}

/// What stays the same through one search.
#[derive(Clone, Copy)]
struct Course<'a> {
    brief: &'a Brief,
    field: &'a Field,
}

impl Reach {
    /// Explores from where a piece enters.
    pub fn explore_entry(&mut self, brief: &Brief, field: &Field, piece: Piece) {
        let course = Course { brief, field };
        self.survey(field, piece);
        let spawn = brief.rotation.spawn_point(&Board::new(brief.width, brief.height), piece);
        let turns = if brief.hands.turns_on_entry { &TURNS[..2] } else { &[] };
        let turned = turns.iter().map(|&(action, turn)| {
            (brief.rotation.unkicked(spawn, turn), Some(Press { action, row: Press::ON_ENTRY }))
        });
        for (at, press) in [(spawn, None)].into_iter().chain(turned) {
            if !self.fits(at) {
                continue;
            }
            let lower = at.moved(0, -1);
            let placement = if brief.steps_down_at_spawn && self.fits(lower) { lower } else { at };
            let until_key = brief.hands.first_key;
            self.arrive(
                course,
                Grip { placement, spin: Spin::None, since_fall: 0, until_key },
                press,
                0,
            );
        }
        self.explore(course);
    }

    /// Explores from a piece in play.
    pub fn explore_grip(&mut self, brief: &Brief, field: &Field, grip: Grip) {
        let course = Course { brief, field };
        self.survey(field, grip.placement.piece);
        if self.fits(grip.placement) {
            self.arrive(course, grip, None, 0);
        }
        self.explore(course);
    }

    /// Each set of cells once for each verdict.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|&(step, _)| step)
    }

    /// The keys for a move, in order, if it is in reach. A spin that was not asked for does no harm.
    pub fn route(&self, goal: Move) -> Option<Vec<Press>> {
        let find = |goal| self.moves.iter().find(|(step, _)| step.is_same(goal));
        let as_mini =
            || find(Move { spin: Spin::Mini, ..goal }).filter(|_| goal.spin == Spin::None);
        let &(_, mut index) = find(goal).or_else(as_mini)?;
        let mut route = Vec::new();
        while let Step { press: Some(press), parent, .. } = self.steps[index] {
            route.insert(0, press);
            if press.row == Press::ON_ENTRY {
                break;
            }
            index = parent;
        }
        Some(route)
    }

    fn survey(&mut self, field: &Field, piece: Piece) {
        let air =
            |x: i32| field.0.get(x as usize).map_or(0, |&column| !i64::from(column) << MARGIN);
        for (facing, columns) in Facing::ALL.into_iter().zip(&mut self.free.0) {
            for (x, free) in (-MARGIN..).zip(columns) {
                let fits = |free, &(dx, dy): &(i32, i32)| free & lifted(air(x + dx), -dy);
                *free = piece.shape(facing).iter().fold(-1, fits);
            }
        }
        (self.ready, self.landed) = Default::default();
        self.steps.clear();
        self.moves.clear();
    }

    fn fits(&self, at: Placement) -> bool {
        self.free.column(at) & row(at.y) != 0
    }

    /// The rows from a free place down to its landing.
    fn descent(&self, at: Placement) -> i64 {
        let under = row(at.y) - 1;
        let blocked = !self.free.column(at) & under;
        (under | row(at.y)) & -1 << (i64::BITS - blocked.leading_zeros())
    }

    fn explore(&mut self, course: Course) {
        let mut index = 0;
        while let Some(&Step { ready, .. }) = self.steps.get(index) {
            if let Some((at, since_fall)) = ready {
                self.try_keys(course, at, since_fall, index);
            }
            index += 1;
        }
    }

    fn try_keys(&mut self, course: Course, at: Placement, since_fall: u32, parent: usize) {
        let Brief { hands, rotation, half_turns, .. } = course.brief;
        let mut rows = self.descent(at);
        if (1..FRAME * 9 / 10).contains(&hands.row) {
            // It falls too fast to be caught on the way.
            rows &= row(at.y) | -rows;
        }
        let from = Origin { at, since_fall, parent };
        for &(action, turn) in &TURNS[..2 + usize::from(*half_turns)] {
            let unkicked = rotation.unkicked(at, turn);
            let mut waiting = rows;
            for (kick, &(dx, dy)) in (0..).zip(rotation.kicks(at.piece, at.facing, turn)) {
                let turned = Turned { placement: unkicked.moved(dx, dy), turn, kick };
                waiting &=
                    !self.try_key(course, from, waiting, action, turned.placement, Some(turned));
                if waiting == 0 {
                    break;
                }
            }
        }
        for (action, dx) in [(Action::Left, -1), (Action::Right, 1)] {
            self.try_key(course, from, rows, action, at.moved(dx, 0), None);
        }
    }

    /// Makes the move from `from.at` to `to`, from each of some rows. Returns those where it fits.
    fn try_key(
        &mut self,
        course: Course,
        from: Origin,
        rows: i64,
        action: Action,
        to: Placement,
        turned: Option<Turned>,
    ) -> i64 {
        let Course { brief, field } = course;
        let rise = to.y - from.at.y;
        let fitting = rows & lifted(self.free.column(to), -rise);
        let mut untried = fitting;
        while untried > 0 {
            let y = untried.ilog2() as i32 - MARGIN;
            untried ^= row(y);
            let placement = Placement { y: y + rise, ..to };
            let unkicked = |turn| brief.rotation.unkicked(Placement { y, ..from.at }, turn);
            let is_refused = |turned: Turned| {
                turned.kick > 0 && !brief.rotation.may_kick(field, unkicked(turned.turn))
            };
            if turned.is_some_and(is_refused) {
                continue;
            }
            let descent = self.descent(placement);
            let spin = match turned.filter(|_| descent == row(placement.y)) {
                Some(turned) => brief.spins.judge(field, Turned { placement, ..turned }),
                None => Spin::None,
            };
            let since_fall = if y == from.at.y { from.since_fall } else { 0 };
            let grip = Grip { placement, spin, since_fall, until_key: brief.hands.key };
            self.arrive(course, grip, Some(Press { action, row: y }), from.parent);
            // To come into the same descent lower down gains nothing, but for a spin at its end.
            let may_spin = turned.is_some() && brief.spins != SpinRule::Never;
            untried &= !lifted(if may_spin { descent & (descent - 1) } else { descent }, -rise);
        }
        fitting
    }

    /// Notes where a piece lands if it is left alone, and where the next key finds it.
    fn arrive(&mut self, course: Course, grip: Grip, press: Option<Press>, parent: usize) {
        let descent = self.descent(grip.placement);
        let drop = descent.count_ones() - 1;
        let spin = if drop == 0 { grip.spin } else { Spin::None };
        let landing = Move { placement: grip.placement.moved(0, -(drop as i32)), spin };
        let cells = canonical(landing.placement);
        let is_new_move = self.landed[spin as usize].insert(cells, row(cells.y));
        if is_new_move {
            self.moves.push((landing, self.steps.len()));
        }
        let ready = at_next_key(course.brief, grip, drop)
            .filter(|&(at, _)| self.ready.insert(at, descent & (2 * row(at.y) - 1)));
        if is_new_move || ready.is_some() {
            self.steps.push(Step { press, parent, ready });
        }
    }
}

/// Where a key is pressed from: the highest row, and the step that brought the piece there.
#[derive(Clone, Copy)]
struct Origin {
    at: Placement,
    since_fall: u32,
    parent: usize,
}

/// Where a piece that can fall `drop` rows is when the next key comes, unless it has locked.
fn at_next_key(brief: &Brief, grip: Grip, drop: u32) -> Option<(Placement, u32)> {
    let hands = brief.hands;
    // A piece that has rested starts its next fall afresh, unless it locks by a failed one.
    let has_rested = drop > 0 && grip.since_fall >= hands.row;
    let time = grip.until_key.saturating_add(if has_rested { 0 } else { grip.since_fall });
    let rows = time.checked_div(hands.row).unwrap_or(0).min(drop);
    let since_fall = time - rows * hands.row;
    let is_locked = rows == drop && since_fall >= hands.rest.max(1);
    (!is_locked).then_some((grip.placement.moved(0, -(rows as i32)), since_fall))
}

/// The same for all placements that cover the same cells.
fn canonical(at: Placement) -> Placement {
    let (x, y) = at.cells()[0];
    let facings = match at.piece {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        _ => 4,
    };
    Placement { facing: Facing::ALL[at.facing as usize % facings], x, y, ..at }
}

fn row(y: i32) -> i64 {
    1 << (y + MARGIN).clamp(0, 61)
}

/// Some rows, moved up. The sky moves down with them.
fn lifted(rows: i64, dy: i32) -> i64 {
    if dy < 0 { rows >> -dy } else { rows << dy }
}
