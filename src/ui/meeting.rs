//! How two browsers find each other: by an invite and its reply, passed by hand or through a room.

use super::env::Env;
use super::out::Out;
use super::settings::Settings;
use super::{Command, NetCommand, NetEvent, Route, Venue};
use crate::formats::matchbox::{KEEP_ALIVE, RoomEvent, signal};
use crate::formats::{Config, IceServer, Invite, InviteError, link_part};
use crate::view::Strings;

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
pub enum Step {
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
    Failed(Problem),
}

/// Why two browsers have not met. Each is explained by the text `meeting.<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Problem {
    Foreign,
    Damaged,
    Newer,
    NotReply,
    NotInvite,
    Stale,
    NoAddress,
    Refused,
    NoRoute,
    NoRooms,
    NoServer,
    Full,
}

impl Problem {
    pub fn words(self, strings: &Strings) -> String {
        strings.of("meeting", self.into())
    }
}

impl From<InviteError> for Problem {
    fn from(error: InviteError) -> Self {
        match error {
            InviteError::Foreign => Self::Foreign,
            InviteError::Damaged => Self::Damaged,
            InviteError::Newer => Self::Newer,
        }
    }
}

/// Someone who came into the room after us, and has had no answer.
#[derive(Debug)]
struct Visitor {
    id: String,
    waited_ms: u32,
}

#[derive(Debug)]
pub struct Meeting {
    pub venue: Venue,
    pub step: Step,
    pub config: Config,
    /// Whether this side made the invite.
    pub is_host: bool,
    step_ms: u32,
    /// While the socket to a room is open, the time since anything was sent on it.
    socket_ms: Option<u32>,
    partner: Option<String>,
    own_servers: Vec<IceServer>,
    visitors: Vec<Visitor>,
}

fn net(command: NetCommand, out: &mut Out) {
    out.command(Command::Net(command));
}

fn own_servers(settings: &Settings) -> Vec<IceServer> {
    let user = settings.turn_user.trim();
    IceServer::list(&settings.ice_servers, user, settings.turn_password.trim()).unwrap_or_default()
}

impl Meeting {
    pub fn new(venue: Venue, settings: &Settings, out: &mut Out) -> Self {
        net(NetCommand::Start, out);
        Self {
            venue,
            step: Step::Loading,
            config: Config::default(),
            is_host: true,
            step_ms: 0,
            socket_ms: None,
            partner: None,
            own_servers: own_servers(settings),
            visitors: Vec::new(),
        }
    }

    /// The site's servers, and then the player's.
    pub fn servers(&self) -> Vec<IceServer> {
        [&self.config.ice_servers[..], &self.own_servers].concat()
    }

    /// Takes on the player's servers, for the next connection.
    pub fn follow_settings(&mut self, settings: &Settings) {
        self.own_servers = own_servers(settings);
    }

    /// What the player is to send to their opponent now, if anything.
    pub fn code(&self, env: &Env) -> Option<String> {
        let link = |venue| format!("{}{}", env.browser.address, Route::Online(venue));
        match &self.step {
            Step::Passing(invite) if self.is_host => Some(link(Venue::Guest(invite.text()))),
            Step::Passing(reply) => Some(reply.text()),
            Step::Waiting => Some(link(self.venue.clone())),
            _ => None,
        }
    }

    fn enter(&mut self, step: Step, out: &mut Out) {
        self.step = step;
        self.step_ms = 0;
        out.redraw();
    }

    fn fail(&mut self, problem: Problem, out: &mut Out) {
        self.forget_room();
        self.partner = None;
        net(NetCommand::Join(None), out);
        net(NetCommand::HangUp, out);
        self.enter(Step::Failed(problem), out);
    }

    fn forget_room(&mut self) {
        self.socket_ms = None;
        self.visitors.clear();
    }

    /// Starts afresh.
    pub fn begin(&mut self, out: &mut Out) {
        match (&self.venue, &self.config.signalling) {
            (Venue::Undecided, _) => self.enter(Step::Choosing, out),
            (Venue::Host, _) => self.call(None, out),
            (Venue::Guest(code), _) => match Invite::parse(code) {
                Ok(invite) if invite.answers.is_none() => self.call(Some(&invite), out),
                Ok(_) => self.fail(Problem::NotInvite, out),
                Err(error) => self.fail(error.into(), out),
            },
            (Venue::Room(_), None) => self.fail(Problem::NoRooms, out),
            (Venue::Room(name), Some(server)) => {
                let address = format!("{}/{}", server.trim_end_matches('/'), link_part(name));
                net(NetCommand::HangUp, out);
                net(NetCommand::Join(Some(address)), out);
                self.socket_ms = Some(0);
                self.partner = None;
                self.visitors.clear();
                self.enter(Step::Joining, out);
            }
        }
    }

    fn call(&mut self, invite: Option<&Invite>, out: &mut Out) {
        self.is_host = invite.is_none();
        net(NetCommand::Call(self.servers(), invite.map(Invite::sdp)), out);
        self.enter(Step::Gathering(invite.map(Invite::tag)), out);
    }

    /// Takes the reply to the invite on show, or says why not.
    pub fn take_reply(
        &mut self,
        reply: Result<Invite, InviteError>,
        out: &mut Out,
    ) -> Result<(), Problem> {
        let reply = reply?;
        match (&self.step, reply.answers) {
            (_, None) => return Err(Problem::NotReply),
            (Step::Passing(invite), Some(tag)) if self.is_host && invite.tag() == tag => {}
            _ => return Err(Problem::Stale),
        }
        net(NetCommand::Accept(reply.sdp()), out);
        self.enter(Step::Connecting, out);
        Ok(())
    }

    /// The opponent has gone.
    pub fn part(&mut self, out: &mut Out) {
        net(NetCommand::HangUp, out);
        self.partner = None;
        self.enter(if self.socket_ms.is_some() { Step::Waiting } else { Step::Over }, out);
    }

    /// Lets time pass. `silent_ms` is how long the opponent has been silent, if there is one.
    pub fn advance(&mut self, dt: u32, silent_ms: u32, out: &mut Out) {
        let before = self.step_ms;
        self.step_ms = before.saturating_add(dt);
        let is_late = self.step_ms > CONNECTING_MS;
        match self.step {
            Step::Gathering(_) if (before..self.step_ms).contains(&GATHERING_MS) => {
                net(NetCommand::Describe, out)
            }
            Step::Passing(_) if !self.is_host && before / KNOCK_MS != self.step_ms / KNOCK_MS => {
                net(NetCommand::Knock, out)
            }
            Step::Joining if is_late => self.fail(Problem::NoServer, out),
            Step::Passing(_) if is_late && self.partner.is_some() => self.give_up(out),
            Step::Connecting | Step::Gathering(_) if is_late => self.give_up(out),
            _ => {}
        }
        if let Some(quiet_ms) = &mut self.socket_ms {
            *quiet_ms += dt;
            if *quiet_ms > KEEP_ALIVE_MS {
                *quiet_ms = 0;
                net(NetCommand::Signal(KEEP_ALIVE.to_owned()), out);
            }
        }
        for visitor in &mut self.visitors {
            visitor.waited_ms += dt;
        }
        self.answer_visitors(silent_ms, out);
    }

    /// A room stays open to the next visitor.
    fn give_up(&mut self, out: &mut Out) {
        if self.socket_ms.is_none() {
            return self.fail(Problem::NoRoute, out);
        }
        out.notify("meeting.noRoute");
        self.part(out);
    }

    fn answer_visitors(&mut self, silent_ms: u32, out: &mut Out) {
        if self.step == Step::Waiting && !self.visitors.is_empty() {
            self.partner = Some(self.visitors.remove(0).id);
            self.call(None, out);
        }
        let is_refused = |visitor: &mut Visitor| {
            self.step == Step::Connected && visitor.waited_ms > silent_ms + STILL_THERE_MS
        };
        for visitor in self.visitors.extract_if(.., is_refused) {
            net(NetCommand::Signal(signal(&visitor.id, None)), out);
        }
    }

    pub fn on_event(&mut self, event: &NetEvent, env: &Env, out: &mut Out) {
        match (event, &self.step) {
            (NetEvent::Config(text), Step::Loading) => {
                match text.as_deref().map_or(Ok(Config::default()), Config::parse) {
                    Ok(config) => self.config = config,
                    Err(part) => {
                        out.mention(env.strings.format("online.badConfig", &[("part", &part)]))
                    }
                }
                self.begin(out);
            }
            (NetEvent::Described(sdp), &Step::Gathering(answers)) => {
                self.pass_on(Invite::from_sdp(sdp, answers), out)
            }
            (NetEvent::Refused, _) => self.fail(Problem::Refused, out),
            (NetEvent::Opened, _) => self.enter(Step::Connected, out),
            (NetEvent::Closed, Step::Connecting | Step::Passing(_)) => self.give_up(out),
            (NetEvent::Signal(None), Step::Connected | Step::Connecting) => self.forget_room(),
            (NetEvent::Signal(None), _) => self.fail(Problem::NoServer, out),
            (NetEvent::Signal(Some(text)), _) => {
                if let Some(event) = RoomEvent::parse(text) {
                    self.on_room_event(event, out);
                }
            }
            _ => {}
        }
    }

    fn pass_on(&mut self, code: Option<Invite>, out: &mut Out) {
        let Some(code) = code else { return self.fail(Problem::NoAddress, out) };
        if let Some(partner) = &self.partner {
            net(NetCommand::Signal(signal(partner, Some(&code))), out);
        }
        let is_answered = self.partner.is_some() && !self.is_host;
        self.enter(if is_answered { Step::Connecting } else { Step::Passing(code) }, out);
    }

    /// Whether a room is passing the codes, so that the player has nothing to do.
    pub fn is_pairing(&self) -> bool {
        self.partner.is_some() && self.step != Step::Connected
    }

    /// Whoever was in the room first invites, so an invite outranks one of our own.
    fn on_room_event(&mut self, event: RoomEvent, out: &mut Out) {
        let is_free = self.partner.is_none() || (self.is_host && self.is_pairing());
        match event {
            RoomEvent::Admitted if self.step == Step::Joining => self.enter(Step::Waiting, out),
            RoomEvent::Arrived(id) if self.visitors.len() < MOST_VISITORS => {
                self.visitors.push(Visitor { id, waited_ms: 0 })
            }
            RoomEvent::Left(id) if self.is_pairing() && self.partner.as_ref() == Some(&id) => {
                self.part(out)
            }
            RoomEvent::Left(id) => self.visitors.retain(|visitor| visitor.id != id),
            RoomEvent::Full(_) if self.step != Step::Connected => self.fail(Problem::Full, out),
            RoomEvent::Code(id, Ok(invite)) if invite.answers.is_none() && is_free => {
                if let Some(id) = self.partner.replace(id) {
                    self.visitors.push(Visitor { id, waited_ms: 0 });
                }
                self.call(Some(&invite), out);
            }
            RoomEvent::Code(id, Ok(invite))
                if invite.answers.is_none() && self.partner.as_ref() != Some(&id) =>
            {
                net(NetCommand::Signal(signal(&id, None)), out)
            }
            RoomEvent::Code(id, reply) if self.partner.as_ref() == Some(&id) && reply.is_ok() => {
                _ = self.take_reply(reply, out)
            }
            RoomEvent::Code(_, Err(InviteError::Newer)) if is_free => {
                self.fail(Problem::Newer, out)
            }
            _ => {}
        }
    }
}
