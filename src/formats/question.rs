//! What the page asks of the bot's worker, and what it answers. Neither is ever stored.

use super::bits::{Reader, Writer};
use super::codes::{PIECES, ROTATIONS};
use crate::bot::{Move, Situation, Stack, Style, Turns};
use crate::rules::{Bag, Chain, Piece, Spin};

/// What a worker says first. The worker's files have no hash in their names, so the page checks it.
pub const WORKER_GREETING: &str = concat!("fourfall ", env!("CARGO_PKG_VERSION"), " questions 2");
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
pub(super) const MOST_ITEMS: usize = 1000;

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
        let mut writer = Writer::default();
        writer.number(self.number);
        writer.number(self.budget);
        writer.situation(&self.situation);
        writer.finish()
    }

    /// Reads a message.
    pub fn parse(text: &str) -> Option<Self> {
        let reader = &mut Reader::new(text, 0);
        Some(Self {
            number: reader.number()?,
            budget: reader.number()?,
            situation: reader.situation()?,
        })
    }
}

impl Answer {
    /// It as a message.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.number(self.number);
        writer.list(&self.moves, |writer, &step| writer.step(step));
        writer.finish()
    }

    /// Reads a message.
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader::new(text, 0);
        Some(Self { number: reader.number()?, moves: reader.list(MOST_ITEMS, Reader::step)? })
    }
}

impl Writer {
    pub(super) fn stack(&mut self, stack: &Stack) {
        self.list(&stack.0, |writer, &column| writer.number(column));
    }

    pub(super) fn pieces(&mut self, pieces: &[Piece]) {
        self.list(pieces, |writer, &piece| writer.choice(piece, &PIECES));
    }

    pub(super) fn step(&mut self, step: Move) {
        self.placement(step.placement);
        self.choice(step.spin, &SPINS);
    }

    pub(super) fn situation(&mut self, situation: &Situation) {
        self.stack(&situation.stack);
        self.pieces(&situation.queue);
        self.pieces(&situation.bag.pieces().collect::<Vec<_>>());
        self.optional_piece(situation.hold);
        self.flag(situation.can_hold);
        self.number(situation.chain.clears);
        self.flag(situation.chain.after_difficult);
        self.number(situation.incoming);
        self.choice(situation.turns.rotation, &ROTATIONS);
        self.flag(situation.turns.half_turns);
        self.choice(situation.style, &Style::ALL);
    }
}

impl Reader<'_> {
    pub(super) fn stack(&mut self) -> Option<Stack> {
        Some(Stack(self.list(MOST_ITEMS, Self::number)?.try_into().ok()?))
    }

    pub(super) fn pieces(&mut self) -> Option<Vec<Piece>> {
        self.list(MOST_ITEMS, |reader| reader.choice(&PIECES))
    }

    pub(super) fn step(&mut self) -> Option<Move> {
        Some(Move { placement: self.placement()?, spin: self.choice(&SPINS)? })
    }

    pub(super) fn situation(&mut self) -> Option<Situation> {
        Some(Situation {
            stack: self.stack()?,
            queue: self.pieces()?,
            bag: Bag::of(self.pieces()?),
            hold: self.optional_piece()?,
            can_hold: self.flag()?,
            chain: Chain { clears: self.number()?, after_difficult: self.flag()? },
            incoming: self.number()?,
            turns: Turns { rotation: self.choice(&ROTATIONS)?, half_turns: self.flag()? },
            style: self.choice(&Style::ALL)?,
        })
    }
}
