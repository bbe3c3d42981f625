//! What the page asks of the bot's worker, and what it answers. Neither is ever stored.

use strum::VariantArray;

use super::bits::{Reader, Writer};
use super::codes::{PIECES, ROTATIONS, SPINS};
use crate::bot::{Aim, Brief, Grip, Hands, Move, Problem, Situation, Stack, Style, Turns};
use crate::engine::RuleSetName;
use crate::rules::{Bag, Chain, Piece};

/// What a worker says first. The worker's files have no hash in their names, so the page checks it.
pub const WORKER_GREETING: &str = concat!("fourfall ", env!("CARGO_PKG_VERSION"), " questions 4");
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
        self.writer().finish()
    }

    fn writer(&self) -> Writer {
        let mut writer = Writer::default();
        writer.number(self.number);
        writer.number(self.budget);
        writer.situation(&self.situation);
        writer
    }

    /// Reads a message.
    pub fn parse(text: &str) -> Option<Self> {
        Self::read(&mut Reader::new(text, 0))
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            number: reader.number()?,
            budget: reader.number()?,
            situation: reader.situation()?,
        })
    }
}

/// A request for moves in a match, by a named rule set and at its gravity. Its message is that of
/// the nearest [`Question`], and then what that leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    pub number: u32,
    pub rules: RuleSetName,
    pub problem: Problem,
}

impl Inquiry {
    pub fn question(&self) -> Question {
        Question {
            number: self.number,
            budget: self.problem.budget,
            situation: self.problem.situation(),
        }
    }

    pub fn text(&self) -> String {
        let Problem { brief: Brief { aim, hands, .. }, seen, grip, looks_past_queue, .. } =
            self.problem;
        let mut writer = self.question().writer();
        writer.flag(true);
        writer.choice(self.rules, RuleSetName::ALL);
        writer.choice(aim, Aim::VARIANTS);
        writer.flag(looks_past_queue);
        for number in [seen.streak.into(), seen.garbage.into(), hands.row, hands.key / 1000] {
            writer.number(number);
        }
        writer.list(grip.as_slice(), |writer, &Grip { placement, spin, since_fall, until_key }| {
            writer.step(Move { placement, spin });
            writer.number(since_fall);
            writer.number(until_key);
        });
        writer.finish()
    }

    /// Reads its own message, or a question's.
    pub fn parse(text: &str) -> Option<Self> {
        let reader = &mut Reader::new(text, 0);
        let Question { number, budget, situation } = Question::read(reader)?;
        let mut problem = Problem::from_situation(&situation, budget);
        if reader.flag() != Some(true) {
            return Some(Self { number, rules: RuleSetName::Standard, problem });
        }
        let rules = reader.choice(RuleSetName::ALL)?;
        let aim = reader.choice(Aim::VARIANTS)?;
        problem.looks_past_queue = reader.flag()?;
        problem.seen.streak = reader.number()?.try_into().ok()?;
        problem.seen.garbage = reader.number()?.try_into().ok()?;
        let hands = Hands::new(&rules.rules(), reader.number()?, reader.number()?);
        problem.brief = Brief::new(&rules.rules(), aim, hands);
        problem.grip = reader.list(1, Reader::grip)?.pop();
        Some(Self { number, rules, problem })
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

    fn grip(&mut self) -> Option<Grip> {
        let Move { placement, spin } = self.step()?;
        Some(Grip { placement, spin, since_fall: self.number()?, until_key: self.number()? })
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
