//! What online play asks of the browser's sockets and connections, and hears from them. Its logic
//! runs in a worker, which has no WebRTC, so each of these travels as a text.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

/// No other message to or from that worker begins with this.
const MARK: char = '!';

/// Comes between the messages that the worker posts together. None of them has it.
#[cfg(target_arch = "wasm32")]
pub const SEPARATOR: &str = "\0";

pub type WireCommand = Wire<Verb>;
pub type WireEvent = Wire<Happening>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wire<Kind> {
    pub kind: Kind,
    /// Which socket or which connection.
    pub id: u32,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum Verb {
    /// Open a socket to the address, in place of any with this id.
    OpenSocket,
    Write,
    CloseSocket,
    /// Begin a connection, in place of any with this id. The text is the ICE servers as JSON, and
    /// from the next line on, the offer to answer, if there is one.
    Call,
    /// Answer with [`Happening::Described`] now, with the addresses found so far.
    Describe,
    /// Give the connection the other side's description, or if it has one, the addresses in this.
    Accept,
    /// Have the connection go on waiting for the other side, and try the addresses in this description.
    Knock,
    Send,
    /// Close the connection, once what was sent has had a moment to leave.
    HangUp,
    /// Send this on every connection if the page closes, when there is no time to ask the worker.
    LastWords,
    /// Send those words now, and close every socket and connection.
    CloseAll,
    /// With an id of 1, have the browser ask before the page is closed. With 0, do not.
    Guard,
    /// These three are for the bot's worker.
    StartBot,
    AskBot,
    StopBot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum Happening {
    /// The text is that of `config.json`, and empty if there is none.
    Configured,
    SocketOpened,
    /// What is no text comes as an empty one, here and in [`Self::Received`].
    SocketText,
    SocketClosed,
    /// The text is the connection's own description.
    Described,
    /// The browser would not make the connection.
    Refused,
    Opened,
    Received,
    Closed,
    BotSaid,
    BotFailed,
}

impl<Kind> Wire<Kind> {
    pub fn new(kind: Kind, id: u32, text: impl Into<String>) -> Self {
        Self { kind, id, text: text.into() }
    }

    /// One with no text.
    pub fn bare(kind: Kind, id: u32) -> Self {
        Self::new(kind, id, String::new())
    }
}

impl<Kind: FromStr> Wire<Kind> {
    pub fn read(message: &str) -> Option<Self> {
        let (kind, rest) = message.strip_prefix(MARK)?.split_once(' ')?;
        let (id, text) = rest.split_once(' ')?;
        Some(Self::new(kind.parse().ok()?, id.parse().ok()?, text))
    }
}

impl<Kind: fmt::Display> fmt::Display for Wire<Kind> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{MARK}{} {} {}", self.kind, self.id, self.text)
    }
}
