//! As much of Nostr (NIP-01) as it takes to pass a message to whoever listens for a topic.

use k256::ecdh::diffie_hellman;
use k256::schnorr::{SigningKey, VerifyingKey};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::read_json;

/// Relays pass kinds from 20000 to 29999 on, and do not store them.
const KIND: u32 = 24_404;
/// A real one takes about 1,000 bytes.
pub const LONGEST_FROM_RELAY: usize = 16_000;

/// A key that is used for one visit, and thrown away.
#[derive(Clone)]
pub struct Signer(SigningKey);

/// What a relay says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayMessage {
    /// Someone sent this content. Its signature is not checked: the content proves itself.
    Event(String),
    /// It has ended the subscription.
    Unsubscribed,
    Other,
}

impl Signer {
    /// `entropy` must be random.
    pub fn new(entropy: &[u8]) -> Self {
        Self(
            SigningKey::from_slice(&Sha256::digest(entropy))
                .expect("all but 2^-127 of hashes are keys"),
        )
    }

    /// In hexadecimal.
    pub fn public_key(&self) -> String {
        hex::encode(self.0.verifying_key().to_bytes())
    }

    /// Bits that only this key's holder and the other's can work out.
    pub fn secret_with(&self, public_key: &str) -> Option<u64> {
        let other = VerifyingKey::from_slice(&hex::decode(public_key).ok()?).ok()?;
        let shared = diffie_hellman(self.0.as_nonzero_scalar(), other.as_affine());
        let hash = Sha256::digest(shared.raw_secret_bytes());
        Some(u64::from_le_bytes(*hash.first_chunk()?))
    }

    /// The message that publishes some content. `date` is in milliseconds from 1970.
    pub fn event(&self, topic: &str, content: &str, date: u64) -> Option<String> {
        let public_key = self.public_key();
        let created_at = date / 1000;
        let tags = json!([["x", topic]]);
        let id =
            Sha256::digest(json!([0, public_key, created_at, KIND, tags, content]).to_string());
        let signature = self.0.sign_raw(&id, &[0; 32]).ok()?;
        let event = json!({
            "id": hex::encode(id),
            "pubkey": public_key,
            "created_at": created_at,
            "kind": KIND,
            "tags": tags,
            "content": content,
            "sig": hex::encode(signature.to_bytes()),
        });
        Some(json!(["EVENT", event]).to_string())
    }
}

/// The message that asks for a topic's events. It names no time, since clocks differ.
pub fn subscription(topic: &str) -> String {
    json!(["REQ", "room", { "kinds": [KIND], "#x": [topic] }]).to_string()
}

impl RelayMessage {
    pub fn parse(text: &str) -> Self {
        let message: Value = read_json(text).unwrap_or_default();
        match (message[0].as_str(), message[2]["content"].as_str()) {
            (Some("EVENT"), Some(content)) => Self::Event(content.to_owned()),
            (Some("CLOSED"), _) => Self::Unsubscribed,
            _ => Self::Other,
        }
    }
}
