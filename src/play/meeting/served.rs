//! Meeting through a site's own signalling server: those in the room call whoever comes in.

use super::Problem;
use super::calls::Calls;
use super::socket::Socket;
use crate::formats::matchbox::{KEEP_ALIVE, RoomEvent, signal};
use crate::formats::wire::WireEvent;
use crate::formats::{IceServer, InviteError, link_part};
use crate::play::room::Room;

const KEEP_ALIVE_MS: u32 = 10_000;

#[derive(Debug)]
pub struct Served {
    pub(super) calls: Calls,
    socket: Socket,
    quiet_ms: u32,
    /// What the others' codes have shown.
    verdict: Option<Problem>,
}

impl Served {
    pub fn new(name: &str, server: &str, servers: Vec<IceServer>) -> Self {
        let address = format!("{}/{}", server.trim_end_matches('/'), link_part(name));
        Self {
            calls: Calls::new(servers),
            socket: Socket::new(0, address),
            quiet_ms: 0,
            verdict: None,
        }
    }

    pub(super) fn advance(&mut self, dt: u32, room: &mut Room) {
        self.socket.advance(dt, &mut room.commands);
        self.calls.advance(dt, room);
        for (address, code) in self.calls.outbox.drain(..) {
            self.socket.write(&signal(&address, Some(&code)), &mut room.commands);
        }
        self.quiet_ms = self.quiet_ms.saturating_add(dt);
        if self.quiet_ms > KEEP_ALIVE_MS {
            self.quiet_ms = 0;
            self.socket.write(KEEP_ALIVE, &mut room.commands);
        }
    }

    pub(super) fn on_event(&mut self, event: &WireEvent, room: &mut Room) {
        self.calls.on_event(event, room);
        if !self.socket.admits(event, &mut room.commands) {
            return;
        }
        match RoomEvent::parse(&event.text) {
            Some(RoomEvent::Admitted) => self.socket.on_success(),
            Some(RoomEvent::Arrived(address)) => self.calls.on_arrived(&address),
            // Only the first release says that it is full, as it does once it has one opponent.
            Some(RoomEvent::Left(address) | RoomEvent::Full(address)) => {
                self.calls.on_departed(&address)
            }
            Some(RoomEvent::Code(address, Ok(code))) => {
                self.calls.on_code(&address, code, false, room)
            }
            Some(RoomEvent::Code(_, Err(InviteError::Newer))) => {
                self.verdict = Some(Problem::Newer)
            }
            _ => {}
        }
    }

    pub(super) fn problem(&self, room: &Room) -> Option<Problem> {
        let no_server = (self.socket.is_working == Some(false)).then_some(Problem::NoServer);
        self.verdict.or(self.calls.problem(room)).or(no_server)
    }
}
