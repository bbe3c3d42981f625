//! Meeting with no server: one player passes an invite to the other, who passes a reply back.

use super::Problem;
use super::calls::call;
use crate::formats::wire::{Happening, Verb, Wire, WireEvent};
use crate::formats::{IceServer, Invite, InviteError};
use crate::play::room::Room;

/// There is only ever one.
const LINK: u32 = 0;
/// A server that does not answer must not hold up the addresses that were found.
const GATHERING_MS: u32 = 4000;
const CONNECTING_MS: u32 = 20_000;
/// While the reply is on its way, the guest must keep calling. Firefox gives a connection up a few
/// seconds after its last news, and a router lets in only the answers to recent calls.
const KNOCK_MS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Finding this browser's addresses.
    Gathering,
    /// The invite or the reply is on its way.
    Passing,
    Connecting,
    Connected,
    /// The other has gone, and nobody else can come.
    Over,
    Failed(Problem),
}

#[derive(Debug)]
pub struct ByHand {
    pub step: Step,
    pub is_inviter: bool,
    /// The code that this side passes.
    pub own: Option<Invite>,
    pub(super) servers: Vec<IceServer>,
    theirs: Option<Invite>,
    step_ms: u32,
}

impl ByHand {
    /// Makes an invite, or answers the one in a code.
    pub fn new(code: Option<&str>, servers: Vec<IceServer>, room: &mut Room) -> Self {
        let read = |code| match Invite::parse(code)? {
            invite if invite.answers.is_none() => Ok(invite),
            _ => Err(Problem::NotInvite),
        };
        let invite = code.map(read).transpose();
        if let Ok(invite) = &invite {
            room.commands.push(call(LINK, &servers, invite.as_ref()));
        }
        Self {
            step: invite
                .as_ref()
                .map_or_else(|&problem| Step::Failed(problem), |_| Step::Gathering),
            is_inviter: code.is_none(),
            own: None,
            servers,
            theirs: invite.unwrap_or_default(),
            step_ms: 0,
        }
    }

    pub fn awaits_reply(&self) -> bool {
        self.is_inviter && self.step == Step::Passing
    }

    /// Takes the reply to the invite on show, or says why not.
    pub fn take_reply(
        &mut self,
        reply: Result<Invite, InviteError>,
        room: &mut Room,
    ) -> Result<(), Problem> {
        let reply = reply?;
        let tag = reply.answers.ok_or(Problem::NotReply)?;
        if !self.awaits_reply() || self.own.as_ref().map(Invite::tag) != Some(tag) {
            return Err(Problem::Stale);
        }
        room.commands.push(Wire::new(Verb::Accept, LINK, reply.sdp()));
        self.theirs = Some(reply);
        self.enter(Step::Connecting);
        Ok(())
    }

    fn enter(&mut self, step: Step) {
        self.step = step;
        self.step_ms = 0;
    }

    fn fail(&mut self, problem: Problem, room: &mut Room) {
        room.commands.push(Wire::bare(Verb::HangUp, LINK));
        self.enter(Step::Failed(problem));
    }

    fn give_up(&mut self, room: &mut Room) {
        let problem = match (&self.own, &self.theirs) {
            (Some(own), Some(theirs)) => Problem::of_route(own, theirs, &self.servers),
            _ => Problem::NoAddress,
        };
        self.fail(
            if problem == Problem::NeedsTurn { Problem::LateOrNeedsTurn } else { problem },
            room,
        );
    }

    pub(super) fn on_dropped(&mut self) {
        if self.step == Step::Connected {
            self.enter(Step::Over);
        }
    }

    pub(super) fn advance(&mut self, dt: u32, room: &mut Room) {
        let before_ms = self.step_ms;
        self.step_ms = before_ms.saturating_add(dt);
        match self.step {
            Step::Gathering | Step::Connecting if self.step_ms > CONNECTING_MS => {
                self.give_up(room)
            }
            Step::Gathering if (before_ms..self.step_ms).contains(&GATHERING_MS) => {
                room.commands.push(Wire::bare(Verb::Describe, LINK))
            }
            Step::Passing
                if !self.is_inviter && before_ms / KNOCK_MS != self.step_ms / KNOCK_MS =>
            {
                let sdp =
                    self.theirs.as_ref().map(|invite| invite.sdp_for_try(self.step_ms / KNOCK_MS));
                room.commands.push(Wire::new(Verb::Knock, LINK, sdp.unwrap_or_default()));
            }
            _ => {}
        }
    }

    pub(super) fn on_event(&mut self, event: &WireEvent, room: &mut Room) {
        match (event.kind, self.step) {
            (Happening::Described, Step::Gathering) => {
                self.own = Invite::from_sdp(&event.text, self.theirs.as_ref().map(Invite::tag));
                if self.own.is_some() {
                    self.enter(Step::Passing)
                } else {
                    self.fail(Problem::NoAddress, room)
                }
            }
            (Happening::Refused, _) => self.fail(Problem::Refused, room),
            (Happening::Opened, _) => self.enter(Step::Connected),
            (Happening::Closed, Step::Connecting | Step::Passing) => self.give_up(room),
            (Happening::Closed, _) => self.on_dropped(),
            _ => {}
        }
    }
}
