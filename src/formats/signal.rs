//! What browsers say through a relay to find each other. A relay learns only that they do.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::room::{MemberId, PersonId, Refusal, RoomCode};
use super::{json_text, read_json};

const VERSION: u64 = 1;
/// Makes each guess at a room's code this many times slower.
const STRETCH: u32 = 50_000;
const NONCE_BYTES: usize = 12;
/// An address is a public key in hexadecimal.
const ADDRESS_LENGTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signal {
    pub from: String,
    /// `None` for everyone.
    pub to: Option<String>,
    pub says: Says,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Says {
    /// The sender is in the room, or wants to be.
    Hello {
        member: MemberId,
        person: PersonId,
    },
    /// An invite or a reply.
    Code(String),
    Refused(Refusal),
    /// The sender wants a quick match.
    Seek,
    /// It would play the receiver.
    Ask,
    Agree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalError {
    /// It was not made with this key, or makes no sense.
    Foreign,
    Newer,
}

/// What those who know a room's name have in common.
#[derive(Clone)]
pub struct RoomKey {
    /// What a relay knows the room as.
    pub topic: String,
    cipher: ChaCha20Poly1305,
}

impl RoomKey {
    pub fn of_room(name: &str) -> Self {
        let name = RoomCode::parse(name).map_or(name.to_owned(), |code| code.to_string());
        Self::new(pbkdf2::pbkdf2_hmac_array::<Sha256, 32>(
            name.as_bytes(),
            b"fourfall room",
            STRETCH,
        ))
    }

    /// Everyone has this one.
    pub fn of_quick_match() -> Self {
        Self::new(Sha256::digest("fourfall quick match").into())
    }

    fn new(secret: [u8; 32]) -> Self {
        let derive =
            |purpose: &str| Sha256::new_with_prefix(purpose).chain_update(secret).finalize();
        Self { topic: hex::encode(derive("topic")), cipher: ChaCha20Poly1305::new(&derive("key")) }
    }

    pub fn encrypt(&self, signal: &Signal) -> Option<String> {
        let mut nonce = [0; NONCE_BYTES];
        getrandom::fill(&mut nonce).ok()?;
        let text = json_text(&(VERSION, signal));
        let sealed = self.cipher.encrypt(&nonce.into(), text.as_bytes()).ok()?;
        Some(STANDARD.encode([&nonce[..], &sealed].concat()))
    }

    pub fn decrypt(&self, content: &str) -> Result<Signal, SignalError> {
        let document = self.open(content).as_deref().and_then(read_json).unwrap_or_default();
        if document[0].as_u64() > Some(VERSION) {
            return Err(SignalError::Newer);
        }
        let signal = Signal::deserialize(&document[1]).ok();
        signal.filter(|signal| signal.from.len() == ADDRESS_LENGTH).ok_or(SignalError::Foreign)
    }

    fn open(&self, content: &str) -> Option<String> {
        let bytes = STANDARD.decode(content).ok()?;
        let (&nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        String::from_utf8(self.cipher.decrypt(&nonce.into(), sealed).ok()?).ok()
    }
}
