//! What the members of a room say to each other. `docs/online.md` describes the protocol.

mod card;
mod code;
mod cue;
mod stream;

pub use card::{
    Card, Charter, Farewell, MOST_HANDICAP, MOST_MEMBERS, MOST_REMEMBERED, MOST_WATCHERS, MemberId,
    Occupant, PersonId, Place, Promise, Refusal, Remark, Score, Scorer, SeatTerms, Terms,
};
pub use code::RoomCode;
pub use cue::{Cue, PlayReport};
pub use stream::{Act, Entry, MOST_IN_STREAM, Play, Run, Seal, Stream, digest};

use super::bits::{Reader, Writer};
use super::json_text;
use super::peer::Cause;

/// In bytes. A message in play takes about 80, and the host's card in a full room about 4,000.
pub const LONGEST_MESSAGE: usize = 16_000;
/// A roll also names those who have lately gone.
pub const MOST_IN_ROLL: usize = 2 * MOST_MEMBERS;

/// Every version's messages begin with `F`, and then a character for the version.
const MARK: char = 'F';
const VERSION: char = '2';

/// One message on a data channel. Any may be lost, repeated or late.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomMessage {
    Roll(Roll),
    Card(Box<Card>),
    Stream(Stream),
    /// The sender is hanging up on the receiver, for this fault.
    Complaint(Cause),
}

/// Whom the sender knows of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    /// The sender's clock.
    pub stamp: u16,
    /// The last stamp that it heard, plus the time for which it has held it.
    pub echo: Option<u16>,
    /// The sender comes first.
    pub mentions: Vec<Mention>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    pub member: MemberId,
    /// That of the member's card.
    pub version: u32,
    /// The member's age in the room, in seconds, as last heard.
    pub beat: u32,
    /// Whether the sender hears the member directly.
    pub is_linked: bool,
}

impl RoomMessage {
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        let kind = match self {
            Self::Card(card) => return format!("{MARK}{VERSION}C{}", json_text(card)),
            Self::Roll(roll) => {
                roll.write(&mut writer);
                'R'
            }
            Self::Stream(stream) => {
                stream.write(&mut writer);
                'S'
            }
            Self::Complaint(cause) => {
                writer.choice(*cause, &Cause::ALL);
                'X'
            }
        };
        format!("{MARK}{VERSION}{kind}{}", writer.finish())
    }

    /// Reads a message, or says why its sender must be dropped.
    pub fn parse(text: &str) -> Result<Self, Cause> {
        if text.len() > LONGEST_MESSAGE {
            return Err(Cause::Oversized);
        }
        let text = text.strip_prefix(MARK).ok_or(Cause::Malformed)?;
        let text = text.strip_prefix(VERSION).ok_or(Cause::Version)?;
        let (kind, body) = text.split_at_checked(1).ok_or(Cause::Malformed)?;
        let message = match kind {
            "C" => Card::parse(body).map(Box::new).map(Self::Card),
            "R" => read_whole(body, Roll::read).map(Self::Roll),
            "S" => read_whole(body, Stream::read).map(Self::Stream),
            "X" => read_whole(body, |reader| reader.choice(&Cause::ALL)).map(Self::Complaint),
            _ => None,
        };
        message.ok_or(Cause::Malformed)
    }
}

fn read_whole<T>(text: &str, read: impl FnOnce(&mut Reader) -> Option<T>) -> Option<T> {
    let mut reader = Reader::new(text, 0);
    read(&mut reader).filter(|_| reader.is_spent())
}

impl Roll {
    fn write(&self, writer: &mut Writer) {
        writer.bits(self.stamp, 16);
        writer.flag(self.echo.is_some());
        if let Some(echo) = self.echo {
            writer.bits(echo, 16);
        }
        writer.list(&self.mentions, |writer, mention| {
            writer.bits(mention.member.0, 32);
            writer.number(mention.version);
            writer.number(mention.beat);
            writer.flag(mention.is_linked);
        });
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let read_mention = |reader: &mut Reader| {
            Some(Mention {
                member: MemberId(reader.bits(32)?),
                version: reader.number()?,
                beat: reader.number()?,
                is_linked: reader.flag()?,
            })
        };
        let roll = Self {
            stamp: reader.bits(16)? as u16,
            echo: if reader.flag()? { Some(reader.bits(16)? as u16) } else { None },
            mentions: reader.list(MOST_IN_ROLL, read_mention)?,
        };
        (!roll.mentions.is_empty()).then_some(roll)
    }
}
