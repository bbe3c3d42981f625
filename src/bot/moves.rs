//! Move generation: every placement and spin that a piece can reach from its spawn.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use super::brief::Brief;
use super::field::Field;
use super::flood::Flood;
use super::plane::Plane;
use super::reach::Reach;
use super::stack::Stack;
use crate::rules::{Cells, Piece, Placement, Rotation, Spin, SpinRule};

/// Where a piece locks, and with what verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where it locks.
    pub placement: Placement,
    /// The verdict that it must arrive with.
    pub spin: Spin,
}

impl Move {
    /// Whether both cover the same cells, with the same verdict.
    pub(crate) fn is_same(self, other: Self) -> bool {
        self.spin == other.spin && self.placement.cells() == other.placement.cells()
    }
}

/// The turns that a piece may make. The default is SRS with quarter turns only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    /// The kick tables.
    pub rotation: Rotation,
    /// Whether half turns are allowed.
    pub half_turns: bool,
}

/// Calls the copy of a function that is compiled for this piece and a stack of this height.
macro_rules! specialised {
    ($function:ident($columns:ident, $piece:ident, $rotation:expr $(, $more:ident)*)) => {{
        let is_low = super::plane::lies_under($columns, 15);
        macro_rules! sized {
            ($index:expr) => {
                if is_low {
                    $function::<{ $index }, S, fearless_simd::i16x16<S>>($columns $(, $more)*)
                } else {
                    $function::<{ $index }, S, fearless_simd::i32x16<S>>($columns $(, $more)*)
                }
            };
        }
        match $piece {
            Piece::I if $rotation == Rotation::SrsPlus => sized!(super::shape::I_PLUS),
            Piece::I => sized!(Piece::I as usize),
            Piece::O => sized!(Piece::O as usize),
            Piece::T => sized!(Piece::T as usize),
            Piece::S => sized!(Piece::S as usize),
            Piece::Z => sized!(Piece::Z as usize),
            Piece::J => sized!(Piece::J as usize),
            Piece::L => sized!(Piece::L as usize),
        }
    }};
}
pub(super) use specialised;

/// Appends every move of a piece to `moves`. Placements that cover the same cells with the same
/// verdict come once.
///
/// ```
/// use fourfall::bot::{Stack, Turns, find_moves};
/// use fourfall::rules::Piece;
///
/// let mut moves = Vec::new();
/// find_moves(&Stack::default(), Piece::I, Turns::default(), &mut moves);
/// assert_eq!(moves.len(), 17);
/// ```
pub fn find_moves(stack: &Stack, piece: Piece, turns: Turns, moves: &mut Vec<Move>) {
    let field = Field::from(*stack);
    dispatch!(Level::new(), simd => flood_moves(simd, &field, piece, turns, SpinRule::TCorners, moves));
}

/// Appends the moves of an entering piece under any rules. The flood is the faster way, but knows
/// only the guideline's board and turns, and no gravity.
pub(super) fn list_moves(
    brief: &Brief,
    field: &Field,
    piece: Piece,
    reach: &mut Reach,
    moves: &mut Vec<Move>,
) {
    let suits_flood =
        brief.has_standard_size() && brief.steps_down_at_spawn && brief.hands.haste() == 0;
    let Some(rotation) = brief.rotation.kick_tables().filter(|_| suits_flood) else {
        reach.explore_entry(brief, field, piece);
        return moves.extend(reach.moves());
    };
    let first = moves.len();
    let turns = Turns { rotation, half_turns: brief.half_turns };
    dispatch!(Level::new(), simd => flood_moves(simd, field, piece, turns, brief.spins, moves));
    if brief.spins == SpinRule::AllMini {
        // Only a turn can have brought a piece to where it cannot move.
        let plain = moves[first..].iter_mut().filter(|step| step.spin == Spin::None);
        plain.filter(|step| field.traps(step.placement)).for_each(|step| step.spin = Spin::Mini);
    }
}

#[inline(always)]
fn flood_moves<S: Simd>(
    simd: S,
    field: &Field,
    piece: Piece,
    Turns { rotation, half_turns }: Turns,
    spins: SpinRule,
    moves: &mut Vec<Move>,
) {
    let columns = i32x16::load_array_ref(simd, &field.0);
    specialised!(list(columns, piece, rotation, half_turns, spins, moves));
}

fn list<const PIECE: usize, S: Simd, P: Plane<S>>(
    columns: i32x16<S>,
    half_turns: bool,
    spins: SpinRule,
    moves: &mut Vec<Move>,
) {
    columns.simd.vectorize(
        #[inline(always)]
        || {
            let mut flood = Flood::<PIECE, S, P>::new(columns, half_turns);
            if const { PIECE == Piece::T as usize } && spins != SpinRule::Never {
                flood.for_each_with_spins(spins, |placement, spin| {
                    moves.push(Move { placement, spin })
                });
            } else {
                flood.for_each(|placement| moves.push(Move { placement, spin: Spin::None }));
            }
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::{Aim, Hands};
    use crate::engine::RuleSetName;
    use crate::rules::{Random, Stream};

    fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<([(i32, i32); 4], u8)> {
        let mut locks: Vec<_> =
            moves.into_iter().map(|step| (step.placement.cells(), step.spin as u8)).collect();
        locks.sort_unstable();
        locks
    }

    #[test]
    fn with_no_gravity_both_generators_find_the_same_moves() {
        let mut random = Random::new(1, Stream::Garbage);
        for (case, set) in (0..600).zip(RuleSetName::FOR_MATCHES.iter().cycle()) {
            let brief = Brief::new(&set.rules(), Aim::Duel, Hands::UNHURRIED);
            let rows = random.below(21);
            let field = Field::from(Stack(std::array::from_fn(|_| random.below(1 << rows))));
            for piece in Piece::ALL {
                let (mut reach, mut flooded) = (Reach::default(), Vec::new());
                list_moves(&brief, &field, piece, &mut reach, &mut flooded);
                reach.explore_entry(&brief, &field, piece);
                assert_eq!(sorted(flooded), sorted(reach.moves()), "case {case}, {piece:?}");
            }
        }
    }
}
