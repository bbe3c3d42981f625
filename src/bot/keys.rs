//! The taps that bring a piece to a move, by the engine's own rules.

use super::Move;
use crate::engine::{Action, Falling};
use crate::rules::{Board, Placement, Rotation, Spin, Turn};

const TURNS: [(Action, Turn); 3] = [
    (Action::Clockwise, Turn::Clockwise),
    (Action::Anticlockwise, Turn::Anticlockwise),
    (Action::Flip, Turn::Half),
];

/// One stroke on the way to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// The key. Soft drop is tapped once for each row.
    pub action: Action,
    /// Where it leaves the piece.
    pub to: Move,
}

/// The fewest strokes after which a hard drop makes `goal`, if it can be reached from here.
pub fn strokes(
    board: &Board,
    rotation: Rotation,
    from: Falling,
    goal: Move,
) -> Option<Vec<Stroke>> {
    strokes_with(&TURNS, board, rotation, from, goal)
}

/// The same with no half turn, for a player who has no key for one.
pub(crate) fn quarter_turn_strokes(
    board: &Board,
    rotation: Rotation,
    from: Falling,
    goal: Move,
) -> Option<Vec<Stroke>> {
    strokes_with(&TURNS[..2], board, rotation, from, goal)
}

fn strokes_with(
    turns: &[(Action, Turn)],
    board: &Board,
    rotation: Rotation,
    from: Falling,
    goal: Move,
) -> Option<Vec<Stroke>> {
    let spin = from.last_turn.map_or(Spin::None, |turned| Spin::judge(board, turned));
    let from = Move { placement: from.placement, spin };
    // Few moves need a soft drop that stops in the air, and allowing for one costs the most.
    [i32::MAX, 1]
        .into_iter()
        .find_map(|fall| Walk { board, rotation, turns, fall }.search(from, goal))
}

struct Walk<'a> {
    board: &'a Board,
    rotation: Rotation,
    turns: &'a [(Action, Turn)],
    /// The most rows that one soft drop covers.
    fall: i32,
}

impl Walk<'_> {
    fn search(&self, from: Move, goal: Move) -> Option<Vec<Stroke>> {
        // Each entry is a stroke, and the entry that it follows.
        let mut found = vec![(Stroke { action: Action::Hold, to: from }, 0)];
        let mut seen = [[[0_u64; 20]; 4]; 3];
        let mut index = 0;
        while !self.drops_to(found.get(index)?.0.to, goal) {
            for stroke in self.strokes_from(found[index].0.to.placement) {
                let Placement { facing, x, y, .. } = stroke.to.placement;
                let column = &mut seen[stroke.to.spin as usize][facing as usize][(x + 2) as usize];
                if std::mem::replace(column, *column | 1 << (y + 2)) >> (y + 2) & 1 == 0 {
                    found.push((stroke, index));
                }
            }
            index += 1;
        }
        let mut path = Vec::new();
        while index > 0 {
            path.insert(0, found[index].0);
            index = found[index].1;
        }
        Some(path)
    }

    fn drops_to(&self, from: Move, goal: Move) -> bool {
        let rows = self.board.drop_distance(from.placement);
        let spin = if rows == 0 { from.spin } else { Spin::None };
        spin == goal.spin && from.placement.moved(0, -rows).cells() == goal.placement.cells()
    }

    fn strokes_from(&self, from: Placement) -> impl Iterator<Item = Stroke> {
        let turns = self.turns.iter().filter_map(move |&(action, turn)| {
            let turned = self.rotation.turn(self.board, from, turn)?;
            Some(Stroke {
                action,
                to: Move { placement: turned.placement, spin: Spin::judge(self.board, turned) },
            })
        });
        let rows = self.board.drop_distance(from).clamp(1, self.fall);
        let slides = [(Action::Left, -1, 0), (Action::Right, 1, 0), (Action::SoftDrop, 0, -rows)];
        let slides = slides.into_iter().filter_map(move |(action, dx, dy)| {
            let placement = Some(from.moved(dx, dy)).filter(|&to| self.board.fits(to))?;
            Some(Stroke { action, to: Move { placement, spin: Spin::None } })
        });
        turns.chain(slides)
    }
}
