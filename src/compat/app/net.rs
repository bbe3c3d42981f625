//! What the app asks of the network, and hears from it: one socket, and one connection.

use crate::formats::IceServer;

/// Something to be done on the way to an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetCommand {
    /// Start [`NetEvent::Beat`], and answer with [`NetEvent::Config`].
    Start,
    /// Close everything.
    Stop,
    /// Open a socket to a signalling server at this address, or with none, close it.
    Join(Option<String>),
    /// Send this on the socket.
    Signal(String),
    /// Begin a connection in place of any other: an offer, or the answer to this description.
    Call(Vec<IceServer>, Option<String>),
    /// Answer with [`NetEvent::Described`] now, with the addresses found so far.
    Describe,
    /// Have the connection go on waiting for the other side.
    Knock,
    /// Give the connection the other side's answer.
    Accept(String),
    /// Send this on the data channel.
    Send(String),
    /// Close the connection, once what was sent has had a moment to leave.
    HangUp,
}

/// Something that happened there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetEvent {
    /// Some time has passed, whether or not the page gets frames.
    Beat,
    /// The text of `config.json`, if there is one.
    Config(Option<String>),
    /// The signalling server said this, or with `None`, is gone.
    Signal(Option<String>),
    /// This is the connection's own description.
    Described(String),
    /// The browser would not make the connection.
    Refused,
    /// The data channel is open.
    Opened,
    /// This came on it. What is no text comes as an empty one.
    Received(String),
    /// The connection works again after a gap.
    Revived,
    /// The data channel has closed.
    Closed,
    /// The page is being closed.
    Quitting,
}
