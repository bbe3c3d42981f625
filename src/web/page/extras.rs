//! The devices that only the full module links: the bot's worker, and the network.

use std::rc::Rc;

use super::bot::BotWorker;
use super::network::Network;
use super::runtime::Runtime;
use crate::app::{Command, Message};
use crate::web::JsResult;

/// Carries out the commands that are for them.
pub(super) type Devices = Box<dyn FnMut(&Rc<Runtime>, Command) -> JsResult>;

pub(super) fn devices() -> Devices {
    let (mut worker, mut network) = (None, Network::default());
    Box::new(move |runtime, command| {
        match command {
            Command::StartWorker => {
                worker = BotWorker::start(runtime)
                    .inspect_err(|_| runtime.post_now(Message::Worker(None)))
                    .ok();
            }
            Command::StopWorker => worker = None,
            Command::Ask(question) => worker.iter().try_for_each(|worker| worker.ask(&question))?,
            Command::Net(command) => network.obey(runtime, command)?,
            _ => {}
        }
        Ok(())
    })
}
