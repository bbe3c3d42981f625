//! What the page asks of the bot's worker, and what it answers. Neither is ever stored.

use super::bits::{Reader, Writer};
use super::codes::{PIECES, ROTATIONS};
use crate::bot::{Move, Situation, Stack, Style, Turns};
use crate::rules::{Bag, Chain, Piece, Spin};

/// What a worker says first. The worker's files have no hash in their names, so the page checks it.
pub const WORKER_GREETING: &str = concat!("fourfall ", env!("CARGO_PKG_VERSION"), " questions 1");
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
const MOST_ITEMS: usize = 1000;

/// A request for moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The number that the answer will carry.
    pub number: u32,
    /// How many placements to weigh.
    pub budget: u32,
    /// What to think about.
    pub situation: Situation,
}

/// The bot's moves, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The question's number.
    pub number: u32,
    /// The moves.
    pub moves: Vec<Move>,
}

impl Question {
    /// It as a message.
    pub fn text(&self) -> String {
        let (mut writer, situation) = (Writer::default(), &self.situation);
        writer.number(self.number);
        writer.number(self.budget);
        writer.list(&situation.stack.0, |writer, &column| writer.number(column));
        for pieces in [&situation.queue, &situation.bag.pieces().collect()] {
            writer.list(pieces, |writer, &piece| writer.choice(piece, &PIECES));
        }
        writer.optional_piece(situation.hold);
        writer.flag(situation.can_hold);
        writer.number(situation.chain.clears);
        writer.flag(situation.chain.after_difficult);
        writer.number(situation.incoming);
        writer.choice(situation.turns.rotation, &ROTATIONS);
        writer.flag(situation.turns.half_turns);
        writer.choice(situation.style, &Style::ALL);
        writer.finish()
    }

    /// Reads a message.
    pub fn parse(text: &str) -> Option<Self> {
        let reader = &mut Reader::new(text, 0);
        let pieces = |reader: &mut Reader| -> Option<Vec<Piece>> {
            reader.list(MOST_ITEMS, |reader| reader.choice(&PIECES))
        };
        let (number, budget) = (reader.number()?, reader.number()?);
        let situation = Situation {
            stack: Stack(reader.list(MOST_ITEMS, Reader::number)?.try_into().ok()?),
            queue: pieces(reader)?,
            bag: Bag::of(pieces(reader)?),
            hold: reader.optional_piece()?,
            can_hold: reader.flag()?,
            chain: Chain { clears: reader.number()?, after_difficult: reader.flag()? },
            incoming: reader.number()?,
            turns: Turns { rotation: reader.choice(&ROTATIONS)?, half_turns: reader.flag()? },
            style: reader.choice(&Style::ALL)?,
        };
        Some(Self { number, budget, situation })
    }
}

impl Answer {
    /// It as a message.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.number(self.number);
        writer.list(&self.moves, |writer, step| {
            writer.placement(step.placement);
            writer.choice(step.spin, &SPINS);
        });
        writer.finish()
    }

    /// Reads a message.
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader::new(text, 0);
        let step = |reader: &mut Reader| {
            Some(Move { placement: reader.placement()?, spin: reader.choice(&SPINS)? })
        };
        Some(Self { number: reader.number()?, moves: reader.list(MOST_ITEMS, step)? })
    }
}
