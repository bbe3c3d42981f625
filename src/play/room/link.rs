//! One data channel to a neighbour: what that is known to have, and how much it may say.

use crate::formats::peer::Cause;
use crate::formats::room::{Card, MemberId, Mention, Roll, RoomMessage};
use crate::play::Allowance;

const ROLL_SPACING_MS: u32 = 1000;
/// Until the neighbour has answered, and when it needs to know that a card has come.
const URGENT_ROLL_SPACING_MS: u32 = 200;
const CARD_PATIENCE_MS: u32 = 500;
/// With two rolls lost, others are asked to pass on what the neighbour says.
const UNHEALTHY_MS: u32 = 2500;

#[derive(Debug)]
pub struct Link {
    pub id: u32,
    /// Whom its first roll named.
    pub member: Option<MemberId>,
    pub silent_ms: u32,
    pub round_trip_ms: Option<u32>,
    /// How long the room has been refusing that member.
    pub refused_ms: u32,
    pub is_roll_urgent: bool,
    now: u16,
    since_roll_ms: u32,
    /// The neighbour's last stamp, and when it came.
    last_stamp: Option<(u16, u16)>,
    mentions: Vec<Mention>,
    cards_on_the_way: Vec<SentCard>,
    messages: Allowance,
    bytes: Allowance,
}

#[derive(Debug)]
struct SentCard {
    member: MemberId,
    version: u32,
    age_ms: u32,
}

impl Link {
    pub fn new(id: u32) -> Self {
        Self {
            id,
            member: None,
            silent_ms: 0,
            round_trip_ms: None,
            refused_ms: 0,
            is_roll_urgent: true,
            now: 0,
            since_roll_ms: ROLL_SPACING_MS,
            last_stamp: None,
            mentions: Vec::new(),
            cards_on_the_way: Vec::new(),
            messages: Allowance::new(100, 1500),
            bytes: Allowance::new(50_000, 1_000_000),
        }
    }

    pub fn advance(&mut self, dt: u32) {
        self.now = self.now.wrapping_add(dt as u16);
        self.silent_ms = self.silent_ms.saturating_add(dt);
        self.since_roll_ms = self.since_roll_ms.saturating_add(dt);
        self.messages.refill(dt);
        self.bytes.refill(dt);
        self.cards_on_the_way.retain_mut(|sent| {
            sent.age_ms = sent.age_ms.saturating_add(dt);
            sent.age_ms < CARD_PATIENCE_MS
        });
    }

    pub fn is_healthy(&self) -> bool {
        self.silent_ms < UNHEALTHY_MS
    }

    /// Reads a message, or says why the neighbour must be dropped.
    pub fn receive(&mut self, text: &str) -> Result<RoomMessage, Cause> {
        self.silent_ms = 0;
        let message = RoomMessage::parse(text)?;
        if self.messages.spend(1) && self.bytes.spend(text.len()) {
            Ok(message)
        } else {
            Err(Cause::Flood)
        }
    }

    pub fn on_roll(&mut self, roll: Roll) {
        self.is_roll_urgent |= roll.echo.is_none();
        self.last_stamp = Some((roll.stamp, self.now));
        self.mentions = roll.mentions;
        if let Some(echo) = roll.echo {
            // Each clock moves in steps, so a very short trip can come out below zero.
            let trip_ms = self.now.wrapping_sub(echo).cast_signed().max(0) as u32;
            self.round_trip_ms = Some((self.round_trip_ms.unwrap_or(trip_ms) * 3 + trip_ms) / 4);
        }
    }

    pub fn is_roll_due(&self) -> bool {
        let is_urgent = self.is_roll_urgent || (self.member.is_none() && self.is_healthy());
        self.since_roll_ms >= if is_urgent { URGENT_ROLL_SPACING_MS } else { ROLL_SPACING_MS }
    }

    pub fn roll(&mut self, mentions: Vec<Mention>) -> RoomMessage {
        self.since_roll_ms = 0;
        self.is_roll_urgent = false;
        let echo =
            self.last_stamp.map(|(stamp, came)| stamp.wrapping_add(self.now.wrapping_sub(came)));
        RoomMessage::Roll(Roll { stamp: self.now, echo, mentions })
    }

    /// Whether to send a card now. Another's goes only to a neighbour who cannot hear its owner.
    pub fn claims(&mut self, card: &Card, is_own: bool) -> bool {
        let mention = self.mentions.iter().find(|mention| mention.member == card.id);
        let is_lacking = mention
            .is_none_or(|known| known.version < card.version && (is_own || !known.is_linked));
        let is_on_the_way = self
            .cards_on_the_way
            .iter()
            .any(|sent| (sent.member, sent.version) == (card.id, card.version));
        let is_listening = self.is_healthy() && self.member.is_some_and(|member| member != card.id);
        let is_due = is_listening && is_lacking && !is_on_the_way;
        if is_due {
            self.cards_on_the_way.push(SentCard {
                member: card.id,
                version: card.version,
                age_ms: 0,
            });
        }
        is_due
    }
}
