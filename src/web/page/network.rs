//! The online worker, and the sockets and connections that the page holds for it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_utils::window;
use wasm_bindgen_futures::spawn_local;
use web_sys::{WebSocket, Worker};

use super::inbox::Inbox;
use super::peer::Peer;
use super::reporter::Reporter;
use super::site;
use crate::formats::wire::{Happening, SEPARATOR, Verb, Wire, WireCommand};
use crate::ui::OnlineErrand;
use crate::web::JsResult;
use crate::web::listener::Listener;
use crate::web::worker_handle::{Module, WorkerHandle};

/// The channel may lose any one message.
const FAREWELLS: usize = 3;

/// Dropping it says farewell, and closes everything.
pub(super) struct Network {
    worker: WorkerHandle,
    wires: Rc<RefCell<Wires>>,
    _quitting: Listener,
}

#[derive(Default)]
struct Wires {
    worker: Option<Worker>,
    sockets: Vec<Socket>,
    peers: Vec<Peer>,
    last_words: String,
    guard: Option<Listener>,
}

impl Network {
    pub fn start(inbox: &Inbox) -> JsResult<Self> {
        let wires = Rc::new(RefCell::new(Wires::default()));
        let hear = {
            let wires = wires.clone();
            let inbox = inbox.clone();
            move |said: Option<String>| {
                let Some(messages) = said else { return inbox.post_online(None) };
                for message in messages.split(SEPARATOR) {
                    match WireCommand::read(message) {
                        Some(command) => _ = wires.borrow_mut().execute(command),
                        None if wires.borrow().worker.is_some() => {
                            inbox.post_online(Some(message.to_owned()))
                        }
                        None => {}
                    }
                }
            }
        };
        let worker = WorkerHandle::start(Module::Online, Rc::new(hear))?;
        wires.borrow_mut().worker = Some(worker.worker.clone());

        let reporter = Reporter { worker: worker.worker.clone(), id: 0 };
        spawn_local(async move {
            reporter
                .report(Happening::Configured, site::text("config.json").await.unwrap_or_default())
        });
        let quit = {
            let wires = wires.clone();
            let inbox = inbox.clone();
            move |_| {
                wires.borrow().say_farewell();
                inbox.post_online(Some(OnlineErrand::Quitting.to_string()));
            }
        };
        Ok(Self { worker, wires, _quitting: Listener::new(&window(), "pagehide", quit) })
    }

    pub fn ask(&self, order: &str) -> JsResult {
        self.worker.ask(order)
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        let mut wires = self.wires.borrow_mut();
        wires.close_all();
        // What came with the message that led here is for nobody now.
        wires.worker = None;
    }
}

impl Wires {
    fn execute(&mut self, Wire { kind, id, text }: WireCommand) -> JsResult {
        let reporter = Reporter { worker: self.worker.clone().ok_or("no worker")?, id };
        match kind {
            Verb::OpenSocket | Verb::CloseSocket => self.sockets.retain(|socket| socket.id != id),
            Verb::Call | Verb::HangUp => self.peers.retain(|peer| peer.id() != id),
            _ => {}
        }
        let failed = |happening| reporter.report(happening, String::new());
        let socket = self.sockets.iter().find(|socket| socket.id == id);
        match (kind, self.peers.iter_mut().find(|peer| peer.id() == id)) {
            (Verb::OpenSocket, _) => self.sockets.push(
                Socket::open(&reporter, &text).inspect_err(|_| failed(Happening::SocketClosed))?,
            ),
            (Verb::Write, _) => socket.ok_or("no socket")?.socket.send_with_str(&text)?,
            (Verb::Call, _) => self
                .peers
                .push(Peer::call(&reporter, &text).inspect_err(|_| failed(Happening::Refused))?),
            (Verb::Describe, Some(peer)) => peer.describe(),
            (Verb::Accept, Some(peer)) => peer.accept(text),
            (Verb::Knock, Some(peer)) => peer.knock(&text),
            (Verb::Send, Some(peer)) => peer.send(&text)?,
            (Verb::LastWords, _) => self.last_words = text,
            (Verb::CloseAll, _) => self.close_all(),
            (Verb::Guard, _) => {
                self.guard = (id == 1).then(|| {
                    Listener::new(&window(), "beforeunload", |event| event.prevent_default())
                })
            }
            _ => {}
        }
        Ok(())
    }

    fn say_farewell(&self) {
        for peer in self.peers.iter().cycle().take(FAREWELLS * self.peers.len()) {
            _ = peer.send(&self.last_words);
        }
    }

    fn close_all(&mut self) {
        self.say_farewell();
        self.peers.clear();
        self.sockets.clear();
        self.guard = None;
    }
}

struct Socket {
    id: u32,
    socket: WebSocket,
    _listeners: [Listener; 3],
}

impl Socket {
    fn open(reporter: &Reporter, address: &str) -> JsResult<Self> {
        let socket = WebSocket::new(address)?;
        let listeners = [
            reporter.on(&socket, "open", Happening::SocketOpened),
            reporter.on(&socket, "message", Happening::SocketText),
            reporter.on(&socket, "close", Happening::SocketClosed),
        ];
        Ok(Self { id: reporter.id, socket, _listeners: listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
