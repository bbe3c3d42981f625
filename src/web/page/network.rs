//! What an online match needs of the browser: its configuration, a timer, a socket and a peer.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, Response, WebSocket, Window, Worker};

use super::listeners::on;
use super::peer::Peer;
use super::runtime::Runtime;
use crate::app::{Message, NetCommand, NetEvent};
use crate::web::JsResult;
use crate::web::listener::Listener;

#[derive(Default)]
pub(super) struct Network {
    metronome: Option<Metronome>,
    socket: Option<Socket>,
    peer: Option<Peer>,
}

pub(super) fn tell(runtime: &Runtime, event: NetEvent) {
    runtime.post_lately(Message::Net(event));
}

impl Network {
    pub fn obey(&mut self, runtime: &Rc<Runtime>, command: NetCommand) -> JsResult {
        match (command, &self.peer) {
            (NetCommand::Start, _) => {
                let window = runtime.window().clone();
                runtime.post_later(async move {
                    Message::Net(NetEvent::Config(config(&window).await.unwrap_or_default()))
                });
                self.metronome = Some(Metronome::start(runtime)?);
            }
            (NetCommand::Stop, _) => *self = Self::default(),
            (NetCommand::Join(address), _) => {
                let opened = address.map(|address| Socket::open(runtime, &address)).transpose();
                self.socket = opened
                    .inspect_err(|_| tell(runtime, NetEvent::Signal(None)))
                    .unwrap_or_default();
            }
            (NetCommand::Signal(text), _) => {
                self.socket.iter().try_for_each(|open| open.socket.send_with_str(&text))?
            }
            (NetCommand::Call(servers, offer), _) => {
                self.peer = Peer::call(runtime, &servers, offer)
                    .inspect_err(|_| tell(runtime, NetEvent::Refused))
                    .ok();
            }
            (NetCommand::HangUp, _) => self.peer = None,
            (NetCommand::Describe, Some(peer)) => peer.describe(runtime),
            (NetCommand::Knock, Some(peer)) => peer.knock(),
            (NetCommand::Accept(answer), Some(peer)) => peer.accept(runtime, answer),
            (NetCommand::Send(text), Some(peer)) => peer.send(&text)?,
            (_, None) => {}
        }
        Ok(())
    }
}

async fn config(window: &Window) -> JsResult<Option<String>> {
    let response: Response =
        JsFuture::from(window.fetch_with_str("config.json")).await?.unchecked_into();
    Ok(JsFuture::from(response.text()?).await?.as_string().filter(|_| response.ok()))
}

/// A worker's timer, which a hidden tab does not slow down.
struct Metronome {
    worker: Worker,
    _listeners: [Listener; 2],
}

impl Metronome {
    fn start(runtime: &Rc<Runtime>) -> JsResult<Self> {
        let worker = Worker::new("metronome.js")?;
        let listeners = [
            on(runtime, &worker, "message", |runtime, _: &Event| tell(runtime, NetEvent::Beat)),
            on(runtime, runtime.window(), "pagehide", |runtime, _: &Event| {
                tell(runtime, NetEvent::Quitting)
            }),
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
    fn open(runtime: &Rc<Runtime>, address: &str) -> JsResult<Self> {
        let socket = WebSocket::new(address)?;
        let heard = |runtime: &Runtime, event: &MessageEvent| {
            tell(runtime, NetEvent::Signal(Some(event.data().as_string().unwrap_or_default())));
        };
        let listeners = [
            on(runtime, &socket, "message", heard),
            on(runtime, &socket, "close", |runtime, _: &Event| {
                tell(runtime, NetEvent::Signal(None))
            }),
        ];
        Ok(Self { socket, _listeners: listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
