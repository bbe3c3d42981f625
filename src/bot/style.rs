//! What the bot plays for.

use super::{Move, Network, Outcome, Position};
use crate::rules::Piece;

/// The value of one row of attack.
pub const ROW: i32 = 1024;
/// The cost of topping out.
pub const TOP_OUT: i32 = 40 * ROW;
/// About what a row of attack scores, between quads and T-spins.
const POINTS_PER_ROW: i32 = 300;

/// What the bot plays for. The first three are the heads of its network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Attack, against an opponent who attacks too.
    Duel,
    /// Attack, with no garbage to fear.
    Solo,
    /// Survival under a stream of single garbage rows.
    Dig,
    /// A newcomer's eye: keep the stack low and even, and mind holes only a little.
    Novice,
    /// Points, with the Solo head's eye for what lies ahead.
    Score,
    /// A clean, even stack, where every line counts the same.
    Tidy,
}

impl Style {
    /// Every style.
    pub const ALL: [Self; 6] =
        [Self::Duel, Self::Solo, Self::Dig, Self::Novice, Self::Score, Self::Tidy];

    /// What a move earns at once. An average piece's worth is taken off, so that values stay near 0.
    #[inline(always)]
    pub fn reward(self, Outcome { clear, tops_out }: Outcome) -> i32 {
        let attack = clear.attack() as i32 * ROW;
        let earned = match self {
            Self::Duel | Self::Solo => attack - ROW * 3 / 4,
            Self::Dig => attack / 8,
            Self::Score => clear.points() as i32 * ROW / POINTS_PER_ROW - ROW * 3 / 4,
            Self::Novice | Self::Tidy => 0,
        };
        if tops_out { -TOP_OUT } else { earned }
    }

    /// What the rest of the game is worth from a position.
    pub fn value(self, position: &Position, network: &Network) -> i32 {
        value(self, position, network)
    }

    /// Appends what each move is worth: its reward, and the value of the position after it.
    pub(super) fn weigh(
        self,
        network: &Network,
        (position, next): (&Position, Piece),
        moves: &[Move],
        worths: &mut Vec<i32>,
    ) {
        weigh(self, network, position, next, moves, worths);
    }

    #[inline(always)]
    fn inlined_value(self, position: &Position, network: &Network) -> i32 {
        match self {
            Self::Novice => novice_value(position),
            Self::Tidy => tidy_value(position),
            Self::Score => network.value(position, Self::Solo as usize),
            _ => network.value(position, self as usize),
        }
    }
}

vectorised! {
    fn value(style: Style, position: &Position, network: &Network) -> i32 {
        style.inlined_value(position, network)
    }
}

vectorised! {
    fn weigh(
        style: Style,
        network: &Network,
        position: &Position,
        next: Piece,
        moves: &[Move],
        worths: &mut Vec<i32>,
    ) {
        for &candidate in moves {
            let mut after = *position;
            let reward = style.reward(after.play(next, candidate));
            worths.push(reward + style.inlined_value(&after, network));
        }
    }
}

fn novice_value(position: &Position) -> i32 {
    let heights = position.stack.heights();
    let steps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    -((heights.iter().sum::<u32>() + 2 * steps) as i32) * ROW / 16
}

/// In eighths of a row. Height is nearly free up to the middle of the board.
fn tidy_value(Position { stack, .. }: &Position) -> i32 {
    let (holes, top) = (stack.holes(), stack.top());
    let holed_rows = holes.iter().fold(0, |rows, column| rows | column).count_ones();
    let holed_cells: u32 = holes.iter().map(|column| column.count_ones()).sum();
    let danger = top.saturating_sub(10).pow(2);
    -((12 * holed_rows + 6 * holed_cells + 2 * stack.cover() + 2 * stack.roughness() + top + danger)
        as i32)
        * ROW
        / 8
}
