//! What an online match needs of the browser: its configuration, a timer, a socket and a peer.

use gloo_utils::window;
use web_sys::{Event, MessageEvent, WebSocket, Worker};

use super::inbox::Inbox;
use super::peer::Peer;
use super::site;
use crate::ui::{Message, NetCommand, NetEvent};
use crate::web::JsResult;
use crate::web::listener::Listener;

#[derive(Default)]
pub(super) struct Network {
    metronome: Option<Metronome>,
    socket: Option<Socket>,
    peer: Option<Peer>,
}

impl Network {
    pub fn execute(&mut self, inbox: &Inbox, command: NetCommand) -> JsResult {
        match (command, &self.peer) {
            (NetCommand::Start, _) => {
                inbox.post_later(async {
                    Message::Net(NetEvent::Config(site::text("config.json").await))
                });
                self.metronome = Some(Metronome::start(inbox)?);
            }
            (NetCommand::Stop, _) => *self = Self::default(),
            (NetCommand::Join(address), _) => {
                let opened = address.map(|address| Socket::open(inbox, &address)).transpose();
                self.socket = opened
                    .inspect_err(|_| inbox.post_net(NetEvent::Signal(None)))
                    .unwrap_or_default();
            }
            (NetCommand::Signal(text), _) => {
                self.socket.iter().try_for_each(|open| open.socket.send_with_str(&text))?
            }
            (NetCommand::Call(servers, offer), _) => {
                self.peer = Peer::call(inbox, &servers, offer)
                    .inspect_err(|_| inbox.post_net(NetEvent::Refused))
                    .ok();
            }
            (NetCommand::HangUp, _) => self.peer = None,
            (NetCommand::Describe, Some(peer)) => peer.describe(inbox),
            (NetCommand::Knock, Some(peer)) => peer.knock(),
            (NetCommand::Accept(answer), Some(peer)) => peer.accept(inbox, answer),
            (NetCommand::Send(text), Some(peer)) => peer.send(&text)?,
            (_, None) => {}
        }
        Ok(())
    }
}

/// A worker's timer, which a hidden tab does not slow down.
struct Metronome {
    worker: Worker,
    _listeners: [Listener; 2],
}

impl Metronome {
    fn start(inbox: &Inbox) -> JsResult<Self> {
        let worker = Worker::new("metronome.js")?;
        let listeners = [
            inbox.on(&worker, "message", |inbox, _: &Event| inbox.post_net(NetEvent::Beat)),
            inbox.on(&window(), "pagehide", |inbox, _: &Event| inbox.post_net(NetEvent::Quitting)),
        ];
        Ok(Self { worker, _listeners: listeners })
    }
}

impl Drop for Metronome {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Socket {
    socket: WebSocket,
    _listeners: [Listener; 2],
}

impl Socket {
    fn open(inbox: &Inbox, address: &str) -> JsResult<Self> {
        let socket = WebSocket::new(address)?;
        let heard = |inbox: &Inbox, event: &MessageEvent| {
            inbox.post_net(NetEvent::Signal(Some(event.data().as_string().unwrap_or_default())));
        };
        let listeners = [
            inbox.on(&socket, "message", heard),
            inbox.on(&socket, "close", |inbox, _: &Event| inbox.post_net(NetEvent::Signal(None))),
        ];
        Ok(Self { socket, _listeners: listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
