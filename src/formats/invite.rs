//! The few facts of a WebRTC session description that differ from one to the next, as a short code.

use std::net::IpAddr;

use super::ReplayError;
use super::bits::{Reader, Writer};
use super::envelope::{self, Sealed};

const INVITE: char = 'I';
const REPLY: char = 'R';
const VERSION: u32 = 1;
/// A code takes about 150 characters, and a link to it a few more.
const LONGEST_TEXT: usize = 10_000;
/// For each kind of candidate. A machine with many adapters would otherwise make a long code.
const MOST_ADDRESSES: usize = 5;
/// The kinds of candidate, best first, each with the preference that ICE recommends.
const KINDS: [(&str, u32); 3] = [("host", 126), ("srflx", 100), ("relay", 0)];

/// Why a text is not an invite or a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InviteError {
    /// It is something else.
    Foreign,
    /// It was cut short, or altered.
    Damaged,
    /// A newer release made it.
    Newer,
}

/// How to reach one browser, and know that it is the one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// In a reply, the [`Self::tag`] of the invite that it answers.
    pub answers: Option<u16>,
    user: String,
    password: String,
    fingerprint: [u8; 32],
    candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Candidate {
    kind: (&'static str, u32),
    address: Address,
    port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Address {
    Ip(IpAddr),
    /// The random `.local` name behind which a browser hides its address.
    Hidden(u128),
}

impl Invite {
    /// Takes the facts from a browser's own description. `None` if it offers no address.
    pub fn from_sdp(sdp: &str, answers: Option<u16>) -> Option<Self> {
        let values =
            |name: &'static str| sdp.lines().filter_map(move |line| line.trim().strip_prefix(name));
        let pairs = values("a=fingerprint:sha-256 ").next()?.split(':');
        let bytes: Option<Vec<u8>> = pairs.map(|pair| u8::from_str_radix(pair, 16).ok()).collect();
        let of_kind = |kind| {
            let all = values("a=candidate:").filter_map(Candidate::parse);
            all.filter(move |candidate| candidate.kind == kind).take(MOST_ADDRESSES)
        };
        let invite = Self {
            answers,
            user: values("a=ice-ufrag:").next()?.to_owned(),
            password: values("a=ice-pwd:").next()?.to_owned(),
            fingerprint: bytes?.try_into().ok()?,
            candidates: KINDS.into_iter().flat_map(of_kind).collect(),
        };
        (!invite.candidates.is_empty()).then_some(invite)
    }

    /// A description for the other browser.
    ///
    /// The inviter begins the DTLS handshake, because only it knows when the reply has come. Left
    /// to the guest, the handshake would time out while the reply was on its way.
    pub fn sdp(&self) -> String {
        self.sdp_for_try(0)
    }

    /// The same, with its addresses under names that no earlier try had. A browser that has given an
    /// address up takes it for a new one.
    pub(crate) fn sdp_for_try(&self, tries: u32) -> String {
        let Self { user, password, .. } = self;
        let fingerprint = self.fingerprint.map(|byte| format!("{byte:02X}")).join(":");
        let setup = if self.answers.is_some() { "passive" } else { "active" };
        let candidates: String = (0..)
            .zip(&self.candidates)
            .map(|(rank, candidate)| candidate.line(rank, tries))
            .collect();
        format!(
            "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n\
             a=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\na=ice-options:trickle\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\na=setup:{setup}\r\n\
             a=sctp-port:5000\r\na=max-message-size:262144\r\n{candidates}"
        )
    }

    /// Whether a STUN or TURN server gave it an address that other networks can reach.
    pub(crate) fn has_public_address(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.kind.0 != "host")
    }

    /// What tells it from its maker's other invites.
    pub fn tag(&self) -> u16 {
        envelope::sum(&self.password) as u16
    }

    /// It as URL-safe text.
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.number(VERSION);
        self.answers.into_iter().for_each(|tag| writer.bits(tag, 16));
        for credential in [&self.user, &self.password] {
            writer.digits(&credential.replace('+', "-").replace('/', "_"));
        }
        writer.bytes(&self.fingerprint);
        writer.list(&self.candidates, |writer, candidate| candidate.write(writer));
        envelope::seal(if self.answers.is_some() { REPLY } else { INVITE }, &writer.finish())
    }

    /// Reads a code or a link to one, however it was pasted.
    pub fn parse(text: &str) -> Result<Self, InviteError> {
        match envelope::open(text, Self::is_kind) {
            Ok(sealed) => Self::unseal(sealed),
            Err(ReplayError::Foreign) => Err(InviteError::Foreign),
            Err(_) => Err(InviteError::Damaged),
        }
    }

    /// Every code in a text, or with none, why there is none.
    pub(crate) fn parse_all(text: &str) -> Vec<Result<Self, InviteError>> {
        let found =
            envelope::find_all(text).into_iter().filter(|sealed| Self::is_kind(sealed.kind));
        let codes: Vec<_> = found.map(Self::unseal).collect();
        if codes.is_empty() { vec![Self::parse(text)] } else { codes }
    }

    /// Whether this is the envelope's letter for an invite or a reply.
    pub(crate) fn is_kind(kind: char) -> bool {
        matches!(kind, INVITE | REPLY)
    }

    /// Whether a text with no spaces has the start of a code in it.
    pub(crate) fn could_be(text: &str) -> bool {
        let code = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let kind = code.strip_prefix(envelope::MARK).and_then(|rest| rest.chars().next());
        kind.is_some_and(Self::is_kind) || text.contains("#/invite/")
    }

    pub(crate) fn unseal(Sealed { kind, body, .. }: Sealed) -> Result<Self, InviteError> {
        let body = body.or(Err(InviteError::Damaged))?;
        if !Self::is_kind(kind) || body.len() > LONGEST_TEXT {
            return Err(InviteError::Foreign);
        }
        let mut reader = Reader::new(&body, 0);
        if reader.number() > Some(VERSION) {
            return Err(InviteError::Newer);
        }
        Self::read(&mut reader, kind).filter(|_| reader.is_spent()).ok_or(InviteError::Damaged)
    }

    fn read(reader: &mut Reader, kind: char) -> Option<Self> {
        let credential =
            |reader: &mut Reader| Some(reader.digits()?.replace('-', "+").replace('_', "/"));
        Some(Self {
            answers: if kind == REPLY { Some(reader.bits(16)? as u16) } else { None },
            user: credential(reader)?,
            password: credential(reader)?,
            fingerprint: reader.bytes()?,
            candidates: reader.list(KINDS.len() * MOST_ADDRESSES, Candidate::read)?,
        })
    }
}

impl Candidate {
    /// Only UDP is kept: two browsers never meet over TCP, and a relay's own side is UDP.
    fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let [_, "1", "udp" | "UDP", _, address, port, "typ", kind, ..] = words[..] else {
            return None;
        };
        let address = match address.strip_suffix(".local") {
            Some(name) => Address::Hidden(u128::from_str_radix(&name.replace('-', ""), 16).ok()?),
            None => Address::Ip(address.parse().ok()?),
        };
        Some(Self {
            kind: KINDS.into_iter().find(|known| known.0 == kind)?,
            address,
            port: port.parse().ok()?,
        })
    }

    fn line(&self, rank: u32, tries: u32) -> String {
        let Self { kind: (kind, preference), port, .. } = *self;
        let address = match self.address {
            Address::Ip(address) => address.to_string(),
            Address::Hidden(name) => {
                let hex = format!("{name:032x}");
                [0..8, 8..12, 12..16, 16..20, 20..32].map(|part| &hex[part]).join("-") + ".local"
            }
        };
        let priority = preference << 24 | (0xffff - rank) << 8 | 0xff;
        let base = if kind == "host" { "" } else { " raddr 0.0.0.0 rport 0" };
        let foundation = u64::from(tries) * 100 + u64::from(rank);
        format!("a=candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}{base}\r\n")
    }

    fn write(&self, writer: &mut Writer) {
        writer.choice(self.kind, &KINDS);
        let (form, bytes): (u8, &[u8]) = match self.address {
            Address::Ip(IpAddr::V4(address)) => (0, &address.octets()),
            Address::Ip(IpAddr::V6(address)) => (1, &address.octets()),
            Address::Hidden(name) => (2, &name.to_be_bytes()),
        };
        writer.bits(form, 2);
        writer.bytes(bytes);
        writer.bits(self.port, 16);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let kind = reader.choice(&KINDS)?;
        let address = match reader.bits(2)? {
            0 => Address::Ip(reader.bytes::<4>()?.into()),
            1 => Address::Ip(reader.bytes::<16>()?.into()),
            2 => Address::Hidden(u128::from_be_bytes(reader.bytes()?)),
            _ => return None,
        };
        Some(Self { kind, address, port: reader.bits(16)? as u16 })
    }
}
