//! Why players part, and the messages of the first protocol, which a
//! `Session` speaks. The page speaks its successor.

use super::LONGEST_NAME;
use super::bits::{Reader, Writer};
use super::replay::log::{read_in_full, write_in_full};
use crate::engine::{Command, MAX_TIME_MS};

/// The longest packet, in characters. One in play takes about 50.
pub const LONGEST_PACKET: usize = 4096;
/// The most items in one packet.
pub const MOST_ITEMS: usize = 300;
/// The most rounds that a match can take to win.
pub const MOST_WINS: u32 = 15;
/// How much of a game's checksum is sent. Games that differ stay different, so a little will do.
pub const CHECKSUM_BITS: u32 = 24;

/// Every version's packets begin with this, and then a character for the version.
const MARK: char = 'F';
const VERSION: char = '1';

/// 128 bits: a player's share of the seed, or its hash.
pub type Secret = [u8; 16];

/// One entry in the stream that each side sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// The first: a fingerprint of the rules that the sender plays by.
    Hello(u32),
    /// The sender's name.
    Name(String),
    /// The rounds to win that the sender would like.
    Propose(u32),
    /// The sender will play to so many wins, with a share of the seed that has this hash.
    Ready(u32, Secret),
    /// That share, once both are ready.
    Reveal(Secret),
    /// The milliseconds left of the sender's countdown.
    Countdown(u32),
    /// The sender's game acted on a command at this time.
    Command(u32, Command),
    /// The sender's game has reached this time, with this checksum.
    Mark(u32, u32),
    /// It ended at this time, with this checksum.
    End(u32, u32),
}

/// Why two players parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// One left, or closed their page.
    Left,
    /// One's page stood still for too long.
    Away,
    /// One was not heard for too long.
    Silent,
    /// They speak different versions of the protocol.
    Version,
    /// They play by different rules.
    Rules,
    /// One sent what makes no sense.
    Malformed,
    /// One sent too long a packet.
    Oversized,
    /// One sent too much.
    Flood,
    /// One's game is not what its commands give.
    Diverged,
    /// One did not take an attack, or a win, that it was sent.
    Ignored,
    /// One's clock ran too fast or too slow.
    Clock,
}

impl Cause {
    /// Every cause, in the order of their wire codes.
    pub const ALL: [Self; 11] = {
        use Cause::*;
        [Left, Away, Silent, Version, Rules, Malformed, Oversized, Flood, Diverged, Ignored, Clock]
    };

    /// Its name among the texts.
    pub fn name(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }

    /// Whether a farewell that gives it speaks of its receiver, and not of its sender.
    pub fn is_accusation(self) -> bool {
        !matches!(self, Self::Left | Self::Away)
    }

    /// Whether it is a lost connection, and not a fault.
    pub fn is_absence(self) -> bool {
        matches!(self, Self::Left | Self::Away | Self::Silent)
    }
}

/// A stretch of the sender's stream, and how much it has of the receiver's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Packet {
    /// The sender's clock.
    pub stamp: u16,
    /// The last stamp that it heard, plus the time for which it has held it.
    pub echo: Option<u16>,
    /// How many of the receiver's items it has.
    pub received: u32,
    /// The place of `items` in its stream.
    pub first: u32,
    /// The items.
    pub items: Vec<Item>,
}

/// One message on the data channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeerMessage {
    /// Any but the last.
    Packet(Packet),
    /// The last.
    Farewell(Cause),
}

impl PeerMessage {
    /// It as text.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.flag(matches!(self, Self::Farewell(_)));
        match self {
            Self::Farewell(cause) => writer.choice(*cause, &Cause::ALL),
            Self::Packet(packet) => write_packet(&mut writer, packet),
        }
        format!("{MARK}{VERSION}{}", writer.finish())
    }

    /// Reads a message, or says why its sender must be dropped.
    pub fn parse(text: &str) -> Result<Self, Cause> {
        if text.len() > LONGEST_PACKET {
            return Err(Cause::Oversized);
        }
        let text = text.strip_prefix(MARK).ok_or(Cause::Malformed)?;
        let mut reader = Reader::new(text.strip_prefix(VERSION).ok_or(Cause::Version)?, 0);
        let message = match reader.flag() {
            Some(true) => reader.choice(&Cause::ALL).map(Self::Farewell),
            _ => read_packet(&mut reader).map(Self::Packet),
        };
        message.filter(|_| reader.is_spent()).ok_or(Cause::Malformed)
    }
}

fn write_packet(writer: &mut Writer, packet: &Packet) {
    writer.bits(packet.stamp, 16);
    writer.flag(packet.echo.is_some());
    packet.echo.into_iter().for_each(|echo| writer.bits(echo, 16));
    writer.number(packet.received);
    writer.number(packet.first);
    let mut clock = Clock::default();
    writer.list(&packet.items, |writer, item| write_item(writer, item, &mut clock));
}

fn read_packet(reader: &mut Reader) -> Option<Packet> {
    let mut clock = Clock::default();
    Some(Packet {
        stamp: reader.bits(16)? as u16,
        echo: if reader.flag()? { Some(reader.bits(16)? as u16) } else { None },
        received: reader.number()?,
        first: reader.number()?,
        items: reader.list(MOST_ITEMS, |reader| read_item(reader, &mut clock))?,
    })
}

fn write_item(writer: &mut Writer, item: &Item, clock: &mut Clock) {
    let code: u8 = match item {
        Item::Hello(_) => 0,
        Item::Name(_) => 1,
        Item::Propose(_) => 2,
        Item::Ready(..) => 3,
        Item::Reveal(_) => 4,
        Item::Countdown(_) => 5,
        Item::Command(..) => 6,
        Item::Mark(..) => 7,
        Item::End(..) => 8,
    };
    writer.bits(code, 4);
    match *item {
        Item::Hello(number) | Item::Propose(number) | Item::Countdown(number) => {
            writer.number(number)
        }
        Item::Name(ref name) => writer.words(name),
        Item::Ready(wins, ref hash) => {
            writer.number(wins);
            writer.bytes(hash);
        }
        Item::Reveal(ref secret) => writer.bytes(secret),
        Item::Command(time_ms, command) => {
            clock.write(writer, time_ms);
            write_in_full(writer, Some(command));
        }
        Item::Mark(time_ms, checksum) | Item::End(time_ms, checksum) => {
            clock.write(writer, time_ms);
            writer.bits(checksum, CHECKSUM_BITS);
        }
    }
}

fn read_item(reader: &mut Reader, clock: &mut Clock) -> Option<Item> {
    let wins = |reader: &mut Reader| reader.number().filter(|wins| (1..=MOST_WINS).contains(wins));
    Some(match reader.bits(4)? {
        0 => Item::Hello(reader.number()?),
        1 => Item::Name(reader.words(LONGEST_NAME)?),
        2 => Item::Propose(wins(reader)?),
        3 => Item::Ready(wins(reader)?, reader.bytes()?),
        4 => Item::Reveal(reader.bytes()?),
        5 => Item::Countdown(reader.number()?),
        6 => Item::Command(clock.read(reader)?, read_in_full(reader)??),
        7 => Item::Mark(clock.read(reader)?, reader.bits(CHECKSUM_BITS)?),
        8 => Item::End(clock.read(reader)?, reader.bits(CHECKSUM_BITS)?),
        _ => return None,
    })
}

/// A time is its gap from the packet's last, plus one; or after a 0, counted from the start.
#[derive(Default)]
pub(super) struct Clock(u32);

impl Clock {
    pub fn write(&mut self, writer: &mut Writer, time_ms: u32) {
        match time_ms.checked_sub(std::mem::replace(&mut self.0, time_ms)) {
            Some(gap) => writer.number(gap + 1),
            None => [0, time_ms].into_iter().for_each(|number| writer.number(number)),
        }
    }

    pub fn read(&mut self, reader: &mut Reader) -> Option<u32> {
        self.0 = match reader.number()?.checked_sub(1) {
            Some(gap) => self.0.checked_add(gap)?,
            None => reader.number()?,
        };
        Some(self.0).filter(|&time_ms| time_ms <= MAX_TIME_MS)
    }
}
