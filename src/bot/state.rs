//! A game between two pieces, as the search holds it.

use super::Move;
use super::brief::Brief;
use super::field::Field;
use crate::engine::Demand;
use crate::rules::{Bag, Chain, Circumstances, Clear, Piece, Spin};

/// A game between two pieces, less the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub field: Field,
    /// The piece that can be played in place of the queue's next. It is the held piece, or with
    /// an empty hold the piece in play, which comes to the same. `None` in a game with no hold.
    pub spare: Option<Piece>,
    /// What the queue's next piece comes out of.
    pub bag: Bag,
    /// Locks in a row that cleared something.
    pub combo: u8,
    /// Difficult clears in a row.
    pub streak: u8,
    /// The rows at the floor that are garbage.
    pub garbage: u8,
    /// Garbage rows waiting.
    pub incoming: u8,
    /// The lines that finish a race in which any line counts, if that is near enough to matter.
    pub lines_left: Option<u8>,
}

/// What one move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub clear: Clear,
    pub attack: u32,
    /// Garbage rows removed.
    pub dug: u32,
    /// Whether it lost the game, or may have.
    pub loses: bool,
}

/// A count, as far as a state keeps it.
pub fn capped(count: u32) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

impl State {
    /// The standard board at the start, with no hold.
    pub const EMPTY: Self = Self {
        field: Field::EMPTY,
        spare: None,
        bag: Bag::FULL,
        combo: 0,
        streak: 0,
        garbage: 0,
        incoming: 0,
        lines_left: None,
    };

    pub fn chain(&self) -> Chain {
        Chain { clears: self.combo.into(), after_difficult: self.streak > 0 }
    }

    /// Takes `next` from the queue, and plays it or the spare piece.
    #[inline(always)]
    pub fn play(&mut self, brief: &Brief, next: Piece, Move { placement, spin }: Move) -> Gain {
        if brief.has_bag {
            self.bag = self.bag.after(next);
        }
        if placement.piece != next {
            self.spare = Some(next);
        }
        let mut gain = match self.field.place(placement) {
            0 => self.stack_up(brief, spin),
            rows => self.clear(brief, rows, spin),
        };
        gain.loses |= placement.bottom() >= brief.height as i32 || self.blocks_spawn(brief);
        gain
    }

    #[inline(always)]
    fn stack_up(&mut self, brief: &Brief, spin: Spin) -> Gain {
        let loses = brief.demand == Demand::Combo && self.combo > 0;
        self.combo = 0;
        if self.incoming > 0 {
            self.let_garbage_in(brief);
        }
        Gain { clear: Clear { spin, ..Clear::default() }, loses, ..Gain::default() }
    }

    #[inline(always)]
    fn clear(&mut self, brief: &Brief, rows: u32, spin: Spin) -> Gain {
        let dug = (u64::from(rows) & !(u64::MAX << self.garbage.min(32))).count_ones();
        let mut clear = self.chain().extend(rows.count_ones(), spin, self.field.top() == 0);
        let is_chained = clear.is_difficult() || (clear.perfect && brief.attack.perfect_chains);
        clear.back_to_back = is_chained && self.streak > 0;
        let run = if is_chained { self.streak } else { self.streak.saturating_sub(1) };
        let when = Circumstances { time_ms: 0, back_to_back_count: run.into(), has_dug: dug > 0 };
        let attack = brief.attack.attacks(clear, when).iter().sum();

        self.combo = self.combo.saturating_add(1);
        self.streak = if is_chained { self.streak.saturating_add(1) } else { 0 };
        if !brief.counts_streaks() {
            self.streak = self.streak.min(1);
        }
        self.garbage -= dug as u8;
        self.lines_left = self.lines_left.map(|left| left.saturating_sub(clear.lines as u8));
        self.incoming = self.incoming.saturating_sub(capped(attack));
        let loses = brief.demand == Demand::SpinDoubles && (spin, clear.lines) != (Spin::Full, 2);
        Gain { clear, attack, dug, loses }
    }

    fn let_garbage_in(&mut self, brief: &Brief) {
        // Nobody knows where the hole will be, so no plan may count on reaching it.
        let tallest = (0..brief.width as usize).max_by_key(|&x| self.field.0[x]).unwrap_or(0);
        let rows = self.incoming.min(capped(brief.garbage_cap));
        self.raise(brief, rows, tallest);
        self.incoming -= rows;
    }

    pub fn raise(&mut self, brief: &Brief, rows: u8, hole: usize) {
        self.field.raise(rows.into(), hole);
        if brief.aim.minds_garbage() {
            self.garbage = self.garbage.saturating_add(rows);
        }
    }

    /// Whether a new piece might have no room to enter.
    #[inline(always)]
    pub fn blocks_spawn(&self, brief: &Brief) -> bool {
        let lowest = brief.height - if brief.rotation.kick_tables().is_some() { 0 } else { 2 };
        self.rows_under_spawn(brief) >> lowest & 0b11 != 0
    }

    /// A bit for each row with a cell in the four columns where pieces enter.
    #[inline(always)]
    pub fn rows_under_spawn(&self, brief: &Brief) -> i32 {
        let left = (brief.width as usize - 3) / 2;
        self.field.0[left..left + 4].iter().fold(0, |rows, column| rows | column)
    }

    /// Tells it from others that have had the same pieces.
    pub fn fingerprint(&self) -> u64 {
        let spare = self.spare.map_or(7, |piece| piece as u8);
        let rest = [spare, self.combo, self.streak, self.garbage, self.incoming, 0, 0, 0];
        self.field.fingerprint(u64::from_le_bytes(rest))
    }
}
