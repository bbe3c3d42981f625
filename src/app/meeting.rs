//! How two browsers find each other: by an invite and its reply, passed by hand or through a room.

use super::context::Context;
use super::settings::fields;
use super::{Command, NetCommand, NetEvent, Route, Venue};
use crate::formats::matchbox::{KEEP_ALIVE, RoomEvent, signal};
use crate::formats::{Config, IceServer, Invite, InviteError, link_part};

/// A server that does not answer must not hold up the addresses that were found.
const GATHERING_MS: u32 = 4000;
const CONNECTING_MS: u32 = 20_000;
/// Firefox gives a connection up a few seconds after its last news of the other side.
const KNOCK_MS: u32 = 2000;
const KEEP_ALIVE_MS: u32 = 10_000;
/// A visitor may be the opponent, back from a reload, so the room is full only once the opponent
/// has been heard this long after they came.
const STILL_THERE_MS: u32 = 400;
const MOST_VISITORS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Loading,
    Choosing,
    Joining,
    /// Alone in a room.
    Waiting,
    /// Finding this browser's addresses; for a reply, to the invite with this tag.
    Gathering(Option<u16>),
    /// This invite or reply is on its way, by hand.
    Passing(Invite),
    Connecting,
    Connected,
    /// The opponent has gone, and with no room, nobody else can come.
    Over,
    /// The key of a text that says why.
    Failed(&'static str),
}

#[derive(Debug)]
pub(super) struct Meeting {
    pub venue: Venue,
    pub step: Step,
    pub config: Config,
    /// Whether this side made the invite.
    pub is_host: bool,
    step_ms: u32,
    socket_ms: Option<u32>,
    partner: Option<String>,
    /// Those who came into the room after us and have had no answer, with the time since.
    visitors: Vec<(String, u32)>,
}

fn net(command: NetCommand, context: &mut Context) {
    context.commands.push(Command::Net(command));
}

fn problem(error: InviteError) -> &'static str {
    match error {
        InviteError::Foreign => "meeting.foreign",
        InviteError::Damaged => "meeting.damaged",
        InviteError::Newer => "meeting.newer",
    }
}

impl Meeting {
    pub fn new(venue: Venue, context: &mut Context) -> Self {
        net(NetCommand::Start, context);
        Self {
            venue,
            step: Step::Loading,
            config: Config::default(),
            is_host: true,
            step_ms: 0,
            socket_ms: None,
            partner: None,
            visitors: Vec::new(),
        }
    }

    /// The site's servers, and then the player's.
    pub fn servers(&self, Context { settings, .. }: &Context) -> Vec<IceServer> {
        let [urls, user, password] =
            [&fields::ICE_SERVERS, &fields::TURN_USER, &fields::TURN_PASSWORD]
                .map(|field| settings.text(field).trim());
        [self.config.ice_servers.clone(), IceServer::list(urls, user, password).unwrap_or_default()]
            .concat()
    }

    /// What the player is to send to their opponent now, if anything.
    pub fn code(&self, context: &Context) -> Option<String> {
        let link = |venue| format!("{}{}", context.environment.address, Route::Online(venue));
        match &self.step {
            Step::Passing(invite) if self.is_host => Some(link(Venue::Guest(invite.text()))),
            Step::Passing(reply) => Some(reply.text()),
            Step::Waiting => Some(link(self.venue.clone())),
            _ => None,
        }
    }

    fn go(&mut self, step: Step, context: &mut Context) {
        (self.step, self.step_ms, context.page_changed) = (step, 0, true);
    }

    fn fail(&mut self, problem: &'static str, context: &mut Context) {
        (self.socket_ms, self.partner, self.visitors) = Default::default();
        net(NetCommand::Join(None), context);
        net(NetCommand::HangUp, context);
        self.go(Step::Failed(problem), context);
    }

    /// Starts afresh.
    pub fn begin(&mut self, context: &mut Context) {
        match (&self.venue, &self.config.signalling) {
            (Venue::Undecided, _) => self.go(Step::Choosing, context),
            (Venue::Host, _) => self.call(None, context),
            (Venue::Guest(code), _) => match Invite::parse(code) {
                Ok(invite) if invite.answers.is_none() => self.call(Some(&invite), context),
                Ok(_) => self.fail("meeting.notInvite", context),
                Err(error) => self.fail(problem(error), context),
            },
            (Venue::Room(_), None) => self.fail("meeting.noRooms", context),
            (Venue::Room(name), Some(server)) => {
                let address = format!("{}/{}", server.trim_end_matches('/'), link_part(name));
                net(NetCommand::HangUp, context);
                net(NetCommand::Join(Some(address)), context);
                (self.socket_ms, self.partner, self.visitors) = (Some(0), None, Vec::new());
                self.go(Step::Joining, context);
            }
        }
    }

    fn call(&mut self, invite: Option<&Invite>, context: &mut Context) {
        self.is_host = invite.is_none();
        net(NetCommand::Call(self.servers(context), invite.map(Invite::sdp)), context);
        self.go(Step::Gathering(invite.map(Invite::tag)), context);
    }

    /// Takes the reply to the invite on show, or gives the key of a text that says why not.
    pub fn take_reply(
        &mut self,
        reply: Result<Invite, InviteError>,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let reply = reply.map_err(problem)?;
        match (&self.step, reply.answers) {
            (_, None) => return Err("meeting.notReply"),
            (Step::Passing(invite), Some(tag)) if self.is_host && invite.tag() == tag => {}
            _ => return Err("meeting.stale"),
        }
        net(NetCommand::Accept(reply.sdp()), context);
        self.go(Step::Connecting, context);
        Ok(())
    }

    /// The opponent has gone.
    pub fn part(&mut self, context: &mut Context) {
        net(NetCommand::HangUp, context);
        self.partner = None;
        self.go(if self.socket_ms.is_some() { Step::Waiting } else { Step::Over }, context);
    }

    /// Lets time pass. `silent_ms` is how long the opponent has been silent, if there is one.
    pub fn advance(&mut self, dt: u32, silent_ms: u32, context: &mut Context) {
        let before = self.step_ms;
        self.step_ms = before.saturating_add(dt);
        let is_late = self.step_ms > CONNECTING_MS;
        match self.step {
            Step::Gathering(_) if (before..self.step_ms).contains(&GATHERING_MS) => {
                net(NetCommand::Describe, context)
            }
            Step::Passing(_) if !self.is_host && before / KNOCK_MS != self.step_ms / KNOCK_MS => {
                net(NetCommand::Knock, context)
            }
            Step::Joining if is_late => self.fail("meeting.noServer", context),
            Step::Passing(_) if is_late && self.partner.is_some() => self.give_up(context),
            Step::Connecting | Step::Gathering(_) if is_late => self.give_up(context),
            _ => {}
        }
        if let Some(quiet_ms) = &mut self.socket_ms {
            *quiet_ms += dt;
            if *quiet_ms > KEEP_ALIVE_MS {
                *quiet_ms = 0;
                net(NetCommand::Signal(KEEP_ALIVE.to_owned()), context);
            }
        }
        self.visitors.iter_mut().for_each(|(_, waited_ms)| *waited_ms += dt);
        self.answer_visitors(silent_ms, context);
    }

    /// A room stays open to the next visitor.
    fn give_up(&mut self, context: &mut Context) {
        if self.socket_ms.is_none() {
            return self.fail("meeting.noRoute", context);
        }
        context.notify("meeting.noRoute");
        self.part(context);
    }

    fn answer_visitors(&mut self, silent_ms: u32, context: &mut Context) {
        if self.step == Step::Waiting && !self.visitors.is_empty() {
            self.partner = Some(self.visitors.remove(0).0);
            self.call(None, context);
        }
        let is_refused = |(_, waited_ms): &mut (String, u32)| {
            self.step == Step::Connected && *waited_ms > silent_ms + STILL_THERE_MS
        };
        for (visitor, _) in self.visitors.extract_if(.., is_refused) {
            net(NetCommand::Signal(signal(&visitor, None)), context);
        }
    }

    pub fn hear(&mut self, event: &NetEvent, context: &mut Context) {
        match (event, &self.step) {
            (NetEvent::Config(text), Step::Loading) => {
                match text.as_deref().map_or(Ok(Config::default()), Config::parse) {
                    Ok(config) => self.config = config,
                    Err(part) => context.mention_with("online.badConfig", part),
                }
                self.begin(context);
            }
            (NetEvent::Described(sdp), &Step::Gathering(answers)) => {
                self.pass_on(Invite::from_sdp(sdp, answers), context)
            }
            (NetEvent::Refused, _) => self.fail("meeting.refused", context),
            (NetEvent::Opened, _) => self.go(Step::Connected, context),
            (NetEvent::Closed, Step::Connecting | Step::Passing(_)) => self.give_up(context),
            (NetEvent::Signal(None), Step::Connected | Step::Connecting) => {
                (self.socket_ms, self.visitors) = Default::default()
            }
            (NetEvent::Signal(None), _) => self.fail("meeting.noServer", context),
            (NetEvent::Signal(Some(text)), _) => {
                RoomEvent::parse(text).into_iter().for_each(|event| self.hear_room(event, context))
            }
            _ => {}
        }
    }

    fn pass_on(&mut self, code: Option<Invite>, context: &mut Context) {
        let Some(code) = code else { return self.fail("meeting.noAddress", context) };
        if let Some(partner) = &self.partner {
            net(NetCommand::Signal(signal(partner, Some(&code))), context);
        }
        let is_answered = self.partner.is_some() && !self.is_host;
        self.go(if is_answered { Step::Connecting } else { Step::Passing(code) }, context);
    }

    /// Whether a room is passing the codes, so that the player has nothing to do.
    pub fn is_pairing(&self) -> bool {
        self.partner.is_some() && self.step != Step::Connected
    }

    /// Whoever was in the room first invites, so an invite outranks one of our own.
    fn hear_room(&mut self, event: RoomEvent, context: &mut Context) {
        let is_free = self.partner.is_none() || (self.is_host && self.is_pairing());
        match event {
            RoomEvent::Admitted if self.step == Step::Joining => self.go(Step::Waiting, context),
            RoomEvent::Arrived(id) if self.visitors.len() < MOST_VISITORS => {
                self.visitors.push((id, 0))
            }
            RoomEvent::Left(id) if self.is_pairing() && self.partner.as_ref() == Some(&id) => {
                self.part(context)
            }
            RoomEvent::Left(id) => self.visitors.retain(|(visitor, _)| *visitor != id),
            RoomEvent::Full(_) if self.step != Step::Connected => {
                self.fail("meeting.full", context)
            }
            RoomEvent::Code(id, Ok(invite)) if invite.answers.is_none() && is_free => {
                self.visitors.extend(self.partner.replace(id).map(|partner| (partner, 0)));
                self.call(Some(&invite), context);
            }
            RoomEvent::Code(id, Ok(invite))
                if invite.answers.is_none() && self.partner.as_ref() != Some(&id) =>
            {
                net(NetCommand::Signal(signal(&id, None)), context)
            }
            RoomEvent::Code(id, reply) if self.partner.as_ref() == Some(&id) && reply.is_ok() => {
                _ = self.take_reply(reply, context)
            }
            RoomEvent::Code(_, Err(InviteError::Newer)) if is_free => {
                self.fail("meeting.newer", context)
            }
            _ => {}
        }
    }
}
