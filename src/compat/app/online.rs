//! The online worker, for a caller that has one socket and one connection. It runs here.

use super::{Command, NetCommand, NetEvent};
use crate::bot::Search;
use crate::formats::wire::{Happening, Verb, Wire, WireCommand};
use crate::formats::{Answer, Config, Inquiry, WORKER_GREETING};
use crate::ui::{self, OnlineErrand, OnlineWorker};

#[derive(Default)]
pub(super) struct LocalOnline {
    worker: Option<OnlineWorker>,
    /// The id of the connection, and whether it has opened.
    link: Option<(u32, bool)>,
    has_socket: bool,
    last_words: String,
    search: Search,
    pub date: u64,
}

impl LocalOnline {
    /// Does what the app asks, if it is about online play.
    pub fn on_command(&mut self, command: &ui::Command, commands: &mut Vec<Command>) {
        match command {
            ui::Command::StartOnline => {
                *self = Self {
                    worker: Some(OnlineWorker::embedded()),
                    date: self.date,
                    ..Self::default()
                };
                commands.push(Command::Net(NetCommand::Start));
            }
            ui::Command::AskOnline(order) => {
                self.worker.iter_mut().for_each(|worker| worker.on_message(order))
            }
            ui::Command::StopOnline => {
                commands.extend(
                    self.farewell().into_iter().chain([NetCommand::Stop]).map(Command::Net),
                );
                self.worker = None;
            }
            _ => {}
        }
    }

    fn farewell(&self) -> Option<NetCommand> {
        self.link.filter(|&(_, is_open)| is_open).map(|_| NetCommand::Send(self.last_words.clone()))
    }

    /// Passes an event on to the worker, and gives the app's own message for it.
    pub fn on_event(&mut self, event: NetEvent, commands: &mut Vec<Command>) -> ui::Message {
        let link = self.link.map_or(0, |(id, _)| id);
        let mut errand = OnlineErrand::Beat;
        match event {
            NetEvent::Beat | NetEvent::Revived => {}
            NetEvent::Config(text) => self.tell(Happening::Configured, 0, text.unwrap_or_default()),
            NetEvent::Signal(Some(text)) => self.tell(Happening::SocketText, 0, text),
            NetEvent::Signal(None) => self.tell(Happening::SocketClosed, 0, ""),
            NetEvent::Described(sdp) => self.tell(Happening::Described, link, sdp),
            NetEvent::Refused => self.tell(Happening::Refused, link, ""),
            NetEvent::Received(text) => self.tell(Happening::Received, link, text),
            NetEvent::Opened | NetEvent::Closed => {
                let is_open = event == NetEvent::Opened;
                self.link = Some((link, is_open));
                self.tell(if is_open { Happening::Opened } else { Happening::Closed }, link, "");
            }
            NetEvent::Quitting => {
                commands.extend(self.farewell().map(Command::Net));
                errand = OnlineErrand::Quitting;
            }
        }
        ui::Message::Online(Some(errand.to_string()))
    }

    fn tell(&mut self, happening: Happening, id: u32, text: impl Into<String>) {
        if let Some(worker) = &mut self.worker {
            worker.on_message(&Wire::new(happening, id, text).to_string());
        }
    }

    /// Runs the worker up to a time, and gives what it says to the app.
    pub fn tick(&mut self, now: f64, commands: &mut Vec<Command>) -> Vec<ui::Message> {
        let said = self.worker.as_mut().map(|worker| worker.tick(now, self.date));
        let mut messages = Vec::new();
        for text in said.unwrap_or_default() {
            match WireCommand::read(&text) {
                Some(command) => {
                    commands.extend(self.execute(command).into_iter().map(Command::Net))
                }
                None => messages.push(ui::Message::Online(Some(text))),
            }
        }
        messages
    }

    fn execute(&mut self, Wire { kind, id, text }: WireCommand) -> Vec<NetCommand> {
        let is_the_link = self.link.is_some_and(|(link, _)| link == id);
        let is_taken = self.link.is_some_and(|(_, is_open)| is_open) && !is_the_link;
        match kind {
            Verb::OpenSocket | Verb::CloseSocket => {
                self.has_socket = kind == Verb::OpenSocket;
                return vec![NetCommand::Join(self.has_socket.then_some(text))];
            }
            Verb::Write => return vec![NetCommand::Signal(text)],
            Verb::Call if !is_taken => {
                self.link = Some((id, false));
                return vec![call(&text)];
            }
            Verb::Describe if is_the_link => return vec![NetCommand::Describe],
            Verb::Accept if is_the_link => return vec![NetCommand::Accept(text)],
            Verb::Knock if is_the_link => return vec![NetCommand::Knock],
            Verb::Send if is_the_link => return vec![NetCommand::Send(text)],
            Verb::HangUp if is_the_link => {
                return self.link.take().map(|_| NetCommand::HangUp).into_iter().collect();
            }
            Verb::CloseAll => return self.close_all(),
            Verb::LastWords => self.last_words = text,
            Verb::StartBot => self.tell(Happening::BotSaid, 0, WORKER_GREETING),
            Verb::AskBot => self.answer(&text),
            _ => {}
        }
        Vec::new()
    }

    fn close_all(&mut self) -> Vec<NetCommand> {
        let farewell = self.farewell();
        let hang_up = self.link.take().map(|_| NetCommand::HangUp);
        let leave = std::mem::take(&mut self.has_socket).then_some(NetCommand::Join(None));
        [farewell, hang_up, leave].into_iter().flatten().collect()
    }

    fn answer(&mut self, question: &str) {
        if let Some(Inquiry { number, problem, .. }) = Inquiry::parse(question) {
            let moves = problem.solve(&mut self.search);
            self.tell(Happening::BotSaid, 0, Answer { number, moves }.text());
        }
    }
}

fn call(text: &str) -> NetCommand {
    let (servers, offer) = text.split_once('\n').unwrap_or_default();
    let config = Config::parse(&format!(r#"{{ "iceServers": {servers} }}"#)).unwrap_or_default();
    NetCommand::Call(config.ice_servers, Some(offer.to_owned()).filter(|offer| !offer.is_empty()))
}
