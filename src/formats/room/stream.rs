//! A match on the wire. Each machine writes a log, and streams carry stretches of the logs.

use std::hash::Hasher;

use strum::VariantArray;

use crate::engine::{Command, Habits, OnEntry};
use crate::formats::bits::{Reader, Writer};
use crate::formats::peer::{CHECKSUM_BITS, Cause, Clock, Secret};
use crate::formats::replay::log::{read_in_full, write_in_full};
use crate::rules::{MOST_SEATS, PlayerId};

/// The most entries of one log in a message.
pub const MOST_IN_STREAM: usize = 200;
/// A seat or a machine takes this many bits.
const INDEX_BITS: u32 = MOST_SEATS.ilog2();

/// How much of each log the sender has, and some of what the receiver lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream {
    pub contest: u32,
    pub round: u32,
    /// The sender's time since that round was dealt.
    pub clock_ms: u32,
    /// The sender makes no more attacks before this time in the game.
    pub reached_ms: u32,
    /// By machine: the length of its log here.
    pub has: Vec<u32>,
    /// A bit for each machine whose log the receiver is asked to pass on.
    pub wants: u32,
    pub runs: Vec<Run>,
}

/// A stretch of one log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub machine: usize,
    pub first: u32,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The first: the machine's share of the seed, and its player's habits.
    Join {
        share: Secret,
        habits: Habits,
    },
    /// The first and last, from a player who is ready no longer.
    Decline,
    Play(Play),
    /// A vote to go on without a machine. One that names its own writer is a resignation.
    Suspect {
        machine: usize,
        cause: Cause,
    },
    /// That vote has passed, and the writer has so many of the machine's plays in this round.
    Hold {
        machine: usize,
        plays: u32,
    },
    /// The writer's one vote on how the round went. What follows is of the next round.
    Seal(Seal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    /// By machine: how many of its plays count.
    pub counts: Vec<u32>,
    /// The [`digest`] of those.
    pub digest: u32,
}

/// Something that happened at a board, at a time in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub seat: PlayerId,
    pub time_ms: u32,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Command(Command),
    /// The oldest waiting attack from this seat arrives.
    Take(PlayerId),
    /// Attacks go to this seat from now on.
    Aim(PlayerId),
    /// Time has passed, and this is part of the game's checksum.
    Mark(u32),
    /// The game stops here.
    End,
}

/// Tells apart two accounts of a round.
pub fn digest<'a>(plays: impl Iterator<Item = &'a [Play]>) -> u32 {
    let mut writer = Writer::default();
    plays.for_each(|plays| write_plays(&mut writer, plays));
    let mut hash = fnv::FnvHasher::default();
    hash.write(writer.finish().as_bytes());
    hash.finish() as u32
}

impl Stream {
    pub(super) fn write(&self, writer: &mut Writer) {
        writer.bits(self.contest, 32);
        for number in [self.round, self.clock_ms, self.reached_ms, self.wants] {
            writer.number(number);
        }
        writer.list(&self.has, |writer, &length| writer.number(length));
        writer.list(&self.runs, |writer, run| {
            write_index(writer, run.machine);
            writer.number(run.first);
            let mut clock = Clock::default();
            writer.list(&run.entries, |writer, entry| entry.write(writer, &mut clock));
        });
    }

    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        let read_run = |reader: &mut Reader| {
            let mut clock = Clock::default();
            Some(Run {
                machine: read_index(reader)?,
                first: reader.number()?,
                entries: reader.list(MOST_IN_STREAM, |reader| Entry::read(reader, &mut clock))?,
            })
        };
        Some(Self {
            contest: reader.bits(32)?,
            round: reader.number()?,
            clock_ms: reader.number()?,
            reached_ms: reader.number()?,
            wants: reader.number()?,
            has: reader.list(MOST_SEATS, |reader| reader.number())?,
            runs: reader.list(MOST_SEATS, read_run)?,
        })
    }
}

impl Entry {
    /// Nearly all are plays, so a play costs one bit.
    fn write(&self, writer: &mut Writer, clock: &mut Clock) {
        writer.flag(matches!(self, Self::Play(_)));
        match self {
            Self::Play(play) => play.write(writer, clock),
            Self::Join { share, habits } => {
                writer.bits(0_u8, 3);
                writer.bytes(share);
                writer.choice(habits.turn_on_entry, OnEntry::VARIANTS);
                writer.choice(habits.hold_on_entry, OnEntry::VARIANTS);
                writer.flag(habits.cancels_das);
            }
            Self::Decline => writer.bits(1_u8, 3),
            &Self::Suspect { machine, cause } => {
                writer.bits(2_u8, 3);
                write_index(writer, machine);
                writer.choice(cause, &Cause::ALL);
            }
            &Self::Hold { machine, plays } => {
                writer.bits(3_u8, 3);
                write_index(writer, machine);
                writer.number(plays);
            }
            Self::Seal(Seal { counts, digest }) => {
                writer.bits(4_u8, 3);
                writer.list(counts, |writer, &count| writer.number(count));
                writer.bits(*digest, 32);
            }
        }
    }

    fn read(reader: &mut Reader, clock: &mut Clock) -> Option<Self> {
        if reader.flag()? {
            return Play::read(reader, clock).map(Self::Play);
        }
        Some(match reader.bits(3)? {
            0 => Self::Join {
                share: reader.bytes()?,
                habits: Habits {
                    turn_on_entry: reader.choice(OnEntry::VARIANTS)?,
                    hold_on_entry: reader.choice(OnEntry::VARIANTS)?,
                    cancels_das: reader.flag()?,
                },
            },
            1 => Self::Decline,
            2 => Self::Suspect { machine: read_index(reader)?, cause: reader.choice(&Cause::ALL)? },
            3 => Self::Hold { machine: read_index(reader)?, plays: reader.number()? },
            4 => Self::Seal(Seal {
                counts: reader.list(MOST_SEATS, |reader| reader.number())?,
                digest: reader.bits(32)?,
            }),
            _ => return None,
        })
    }
}

impl Play {
    fn write(self, writer: &mut Writer, clock: &mut Clock) {
        write_index(writer, self.seat.0);
        clock.write(writer, self.time_ms);
        match self.act {
            Act::Command(command) => {
                writer.bits(0_u8, 3);
                write_in_full(writer, Some(command));
            }
            Act::Take(attacker) => {
                writer.bits(1_u8, 3);
                write_index(writer, attacker.0);
            }
            Act::Aim(target) => {
                writer.bits(2_u8, 3);
                write_index(writer, target.0);
            }
            Act::Mark(checksum) => {
                writer.bits(3_u8, 3);
                writer.bits(checksum, CHECKSUM_BITS);
            }
            Act::End => writer.bits(4_u8, 3),
        }
    }

    fn read(reader: &mut Reader, clock: &mut Clock) -> Option<Self> {
        let seat = PlayerId(read_index(reader)?);
        let time_ms = clock.read(reader)?;
        let act = match reader.bits(3)? {
            0 => Act::Command(read_in_full(reader)??),
            1 => Act::Take(PlayerId(read_index(reader)?)),
            2 => Act::Aim(PlayerId(read_index(reader)?)),
            3 => Act::Mark(reader.bits(CHECKSUM_BITS)?),
            4 => Act::End,
            _ => return None,
        };
        Some(Self { seat, time_ms, act })
    }
}

pub(super) fn write_plays(writer: &mut Writer, plays: &[Play]) {
    let mut clock = Clock::default();
    writer.list(plays, |writer, play| play.write(writer, &mut clock));
}

pub(super) fn read_plays(reader: &mut Reader) -> Option<Vec<Play>> {
    let mut clock = Clock::default();
    reader.list(usize::MAX, |reader| Play::read(reader, &mut clock))
}

fn write_index(writer: &mut Writer, index: usize) {
    writer.bits(index as u32, INDEX_BITS);
}

fn read_index(reader: &mut Reader) -> Option<usize> {
    Some(reader.bits(INDEX_BITS)? as usize)
}
