//! Where every listener and device posts its messages. It knows none of them, nor who reads it.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget};

use super::browser::now;
use crate::ui::Message;
use crate::web::listener::Listener;

const FRAME_OVERDUE_MS: f64 = 40.0;

/// Takes a message with its time. Returns whether it was a key that the app consumed.
type Reader = Box<dyn FnMut(f64, Message) -> bool>;

#[derive(Clone, Default)]
pub(super) struct Inbox(Rc<Queue>);

#[derive(Default)]
struct Queue {
    /// Reading one message can raise an event at once, whose message waits its turn here.
    waiting: RefCell<VecDeque<(f64, Message)>>,
    reader: OnceCell<RefCell<Reader>>,
}

impl Inbox {
    pub fn read_with(&self, reader: Reader) {
        self.0.reader.get_or_init(|| RefCell::new(reader));
    }

    /// Posts a message stamped `at`. Returns whether it was a key that the app consumed.
    pub fn post(&self, at: f64, message: Message) -> bool {
        self.0.waiting.borrow_mut().push_back((at, message));
        let Some(Ok(mut read)) = self.0.reader.get().map(RefCell::try_borrow_mut) else {
            return false;
        };
        let mut is_consumed = false;
        while let Some((at, message)) = self.next() {
            is_consumed |= read(at, message);
        }
        is_consumed
    }

    fn next(&self) -> Option<(f64, Message)> {
        self.0.waiting.borrow_mut().pop_front()
    }

    /// Posts a message that has no time of its own. The app takes a past time as the present.
    pub fn post_now(&self, message: Message) {
        self.post(0.0, message);
    }

    /// News from the network must not find the app's clock far behind, as it is when no frames come.
    /// While they do, this leaves the clock to them, and so to the stamps of the keys.
    pub fn post_online(&self, said: Option<String>) {
        self.post(now() - FRAME_OVERDUE_MS, Message::Online(said));
    }

    /// Posts the message that some work ends in.
    pub fn post_later(&self, work: impl Future<Output = Message> + 'static) {
        // Boxed, so that the download holds one copy of what follows.
        fn spawn(inbox: Inbox, work: Pin<Box<dyn Future<Output = Message>>>) {
            wasm_bindgen_futures::spawn_local(async move { inbox.post_now(work.await) });
        }
        spawn(self.clone(), Box::pin(work));
    }

    /// Listens on `target` for events of the type `E`, with the right to prevent their default.
    pub fn on<E: JsCast + 'static>(
        &self,
        target: &EventTarget,
        name: &'static str,
        handle: fn(&Self, &E),
    ) -> Listener {
        let inbox = self.clone();
        Listener::new(target, name, move |event| handle(&inbox, event.unchecked_ref()))
    }
}

/// The event's target or its nearest ancestor that matches a selector.
pub(super) fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
