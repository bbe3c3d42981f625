//! What a person would see to be wrong with a move.

use super::{Move, Outcome, Position, Situation, Stack, Style, find_moves};
use crate::rules::{Piece, Spin};

/// From this height on, a higher stack is a danger in itself.
const HIGH: u32 = 14;

/// Why one move is worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is put in words by the text `reason.<name>`")]
pub enum Reason {
    TopsOut,
    CoversHole,
    MissesPerfect,
    MissesSpin,
    BlocksSlot,
    BreaksChain,
    BuriesHole,
    MissesClear,
    TooHigh,
    WastesPiece,
    Rough,
    Awkward,
}

impl Reason {
    /// Every reason, in the order in which they are looked for.
    pub const ALL: [Self; 12] = {
        use Reason::*;
        [
            TopsOut,
            CoversHole,
            MissesPerfect,
            MissesSpin,
            BlocksSlot,
            BreaksChain,
            BuriesHole,
            MissesClear,
            TooHigh,
            WastesPiece,
            Rough,
            Awkward,
        ]
    };

    /// Its public name.
    pub fn name(self) -> &'static str {
        [
            "topsOut",
            "coversHole",
            "missesPerfect",
            "missesSpin",
            "blocksSlot",
            "breaksChain",
            "buriesHole",
            "missesClear",
            "tooHigh",
            "wastesPiece",
            "rough",
            "awkward",
        ][self as usize]
    }
}

/// What can be seen after a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aftermath {
    piece: Piece,
    position: Position,
    outcome: Outcome,
    /// Whether it covered a cell, other than to make a T-slot that its line goes on to use.
    pub covers_hole: bool,
    had_slot: bool,
    has_slot: bool,
    leads_to_perfect: bool,
}

fn is_for_attack(style: Style) -> bool {
    !matches!(style, Style::Tidy | Style::Dig)
}

fn holes(stack: &Stack) -> u32 {
    stack.holes().iter().map(|column| column.count_ones()).sum()
}

impl Aftermath {
    /// After the first move of a line. Waiting garbage is left out: it is no doing of the move's.
    pub fn of(situation: &Situation, line: &[Move]) -> Self {
        let has_slot = |stack: &Stack| {
            let mut moves = Vec::new();
            find_moves(stack, Piece::T, situation.turns, &mut moves);
            is_for_attack(situation.style) && moves.iter().any(|step| step.spin == Spin::Full)
        };
        let Situation { stack, bag, chain, .. } = *situation;
        let before = Position { stack, spare: None, bag, chain, incoming: 0 };
        let mut position = before;
        let outcome = position.play(line[0].placement.piece, line[0]);
        let (had_slot, has_slot) = (has_slot(&before.stack), has_slot(&position.stack));
        let is_set_up =
            has_slot && !had_slot && line[1..].iter().any(|step| step.spin == Spin::Full);
        let mut later = before.stack;
        Self {
            piece: line[0].placement.piece,
            position,
            outcome,
            covers_hole: holes(&position.stack) > holes(&before.stack) && !is_set_up,
            had_slot,
            has_slot,
            leads_to_perfect: line
                .iter()
                .any(|step| later.place(step.placement) > 0 && later.top() == 0),
        }
    }

    pub fn worse_than(&self, best: &Self, style: Style) -> Reason {
        let (own, other) = (self.position.stack, best.position.stack);
        let (clear, better) = (self.outcome.clear, best.outcome.clear);
        let is_for_attack = is_for_attack(style);
        let applies = |reason: &Reason| match reason {
            Reason::TopsOut => self.outcome.tops_out && !best.outcome.tops_out,
            Reason::CoversHole => self.covers_hole,
            Reason::MissesPerfect => {
                is_for_attack && best.leads_to_perfect && !self.leads_to_perfect
            }
            Reason::MissesSpin => {
                is_for_attack
                    && better.spin == Spin::Full
                    && better.lines > 0
                    && clear.spin != Spin::Full
            }
            Reason::BlocksSlot => {
                self.had_slot && best.has_slot && !self.has_slot && clear.spin != Spin::Full
            }
            Reason::BreaksChain => {
                is_for_attack
                    && best.position.chain.after_difficult
                    && clear.lines > 0
                    && !clear.is_difficult()
            }
            Reason::BuriesHole => {
                own.cover() > other.cover()
                    && holes(&own) >= holes(&other)
                    && clear.lines >= better.lines
            }
            Reason::MissesClear => better.lines > clear.lines,
            Reason::TooHigh => own.top() >= HIGH && own.top() > other.top(),
            Reason::WastesPiece => {
                is_for_attack
                    && matches!(self.piece, Piece::T | Piece::I)
                    && best.piece != self.piece
                    && !clear.is_difficult()
            }
            Reason::Rough => own.roughness() > other.roughness(),
            Reason::Awkward => true,
        };
        Reason::ALL.into_iter().find(applies).unwrap_or(Reason::Awkward)
    }
}
