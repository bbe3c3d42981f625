//! A fingerprint of what can be seen of a game. Stored games carry it, so it never changes.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{Ending, Game};
use crate::rules::{Cell, Piece};

impl Game {
    /// 64-bit FNV-1a over the values that `docs/engine.md` lists; equal on every platform.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        sum.text(self.ending.map_or("", Ending::name).chars());
        sum.number(self.score);
        for count in [self.time_ms, self.level, self.lines, self.pieces, self.chain.clears] {
            sum.number(count.into());
        }
        sum.number(self.chain.after_difficult.into());
        sum.number(self.can_hold().into());
        sum.text(self.hold.map(Piece::letter));
        sum.text(self.dealer.upcoming().map(Piece::letter));
        if let Some(active) = self.falling().map(|falling| falling.placement) {
            sum.text([active.piece.letter()]);
            sum.text(active.facing.name().chars());
            for (x, y) in active.cells() {
                sum.number(x as u64);
                sum.number(y as u64);
            }
        }
        if let Some(until_ms) = self.phase.delay_end().filter(|_| self.ending.is_none()) {
            sum.number(until_ms.into());
        }
        for y in 0..self.board.stack_height() {
            sum.text(self.board.row(y).iter().copied().map(Cell::letter));
        }
        for attack in &self.garbage.waiting {
            sum.number(attack.rows.into());
            sum.number(attack.ready_at.into());
        }
        sum.0.finish()
    }
}

/// Feeds the hash fixed bytes, where `Hash` would vary with the platform.
#[derive(Default)]
struct Checksum(FnvHasher);

impl Checksum {
    fn number(&mut self, number: u64) {
        self.0.write(&number.to_le_bytes());
    }

    fn text(&mut self, ascii: impl IntoIterator<Item = char>) {
        for letter in ascii {
            self.0.write_u8(letter as u8);
        }
        self.0.write_u8(0);
    }
}
