//! What the bot plays for.

use super::{Move, Network, Outcome, Position};
use crate::rules::Piece;

/// The value of one row of attack.
pub const ROW: i32 = 1024;
/// The cost of topping out.
pub const TOP_OUT: i32 = 40 * ROW;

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
}

impl Style {
    /// Every style.
    pub const ALL: [Self; 4] = [Self::Duel, Self::Solo, Self::Dig, Self::Novice];

    /// What a move earns at once. An average piece's worth is taken off, so that values stay near 0.
    #[inline(always)]
    pub fn reward(self, Outcome { clear, tops_out }: Outcome) -> i32 {
        let attack = clear.attack() as i32 * ROW;
        let earned = match self {
            Self::Duel | Self::Solo => attack - ROW * 3 / 4,
            Self::Dig => attack / 8,
            Self::Novice => 0,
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
