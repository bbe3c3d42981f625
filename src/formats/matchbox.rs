//! What a `matchbox_server` says, and what two players say through it.

use serde_json::json;

use super::{Invite, InviteError, json_text, read_json};

/// Keeps a proxy from closing a quiet socket.
pub const KEEP_ALIVE: &str = "\"KeepAlive\"";
/// A real one takes about 250 bytes.
const LONGEST: usize = 10_000;
const FULL: &str = "full";

/// A message from the server. Each names another visitor to the room, but for the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomEvent {
    /// The server has let this browser in.
    Admitted,
    /// Someone came in after it.
    Arrived(String),
    /// Someone's socket closed.
    Left(String),
    /// Someone who was there first has an opponent already.
    Full(String),
    /// Someone sent an invite or a reply.
    Code(String, Result<Invite, InviteError>),
}

impl RoomEvent {
    /// Reads a message, if it is one.
    pub fn parse(text: &str) -> Option<Self> {
        let message = read_json(Some(text).filter(|text| text.len() <= LONGEST)?)?;
        let (kind, body) = message.as_object()?.iter().next()?;
        let id = body.as_str().or(body["sender"].as_str())?.to_owned();
        Some(match (kind.as_str(), body["data"].as_str()) {
            ("IdAssigned", _) => Self::Admitted,
            ("NewPeer", _) => Self::Arrived(id),
            ("PeerLeft", _) => Self::Left(id),
            ("Signal", Some(FULL)) => Self::Full(id),
            ("Signal", Some(code)) => Self::Code(id, Invite::parse(code)),
            _ => return None,
        })
    }
}

/// Has the server pass a code on to a visitor, or with none, tell them that the room is full.
pub fn signal(receiver: &str, code: Option<&Invite>) -> String {
    let data = code.map_or_else(|| FULL.to_owned(), Invite::text);
    json_text(&json!({ "Signal": { "receiver": receiver, "data": data } }))
}
