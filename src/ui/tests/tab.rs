//! One tab: the app, its history and its worker, and what a player can do and see there.

use std::collections::{BTreeMap, VecDeque};

use super::profile::{Profile, entries};
use crate::bot::Search;
use crate::engine::Game;
use crate::formats::learn::Content;
use crate::formats::{Question, Task, WORKER_GREETING};
use crate::play::tidy_player::tidy_taps;
use crate::play::{answer, work_on};
use crate::ui::settings::STORAGE_KEY;
use crate::ui::{
    App, Browser, Command, Desk, Fill, Input, Message, Order, PROGRESS_KEY, SAVE_PREFIX,
    ScreenName, Tree,
};
use crate::view::ENGLISH_SOURCE;

#[derive(Clone)]
struct Visit {
    fragment: String,
    mark: Option<String>,
}

pub struct Tab {
    pub app: App,
    pub profile: Profile,
    /// Everything that the app has asked for.
    pub commands: Vec<Command>,
    for_worker: Vec<Command>,
    desk: Desk,
    now: f64,
    visits: Vec<Visit>,
    at: usize,
    /// Local storage as this tab last heard of it.
    known: BTreeMap<String, String>,
    page: Option<Tree>,
}

fn start_app(profile: &Profile) -> App {
    let local = &profile.0.borrow().local;
    let mut saves = entries(local);
    saves.retain(|entry| entry.key.starts_with(SAVE_PREFIX));
    let settings = local.get(STORAGE_KEY).cloned();
    let progress = local.get(PROGRESS_KEY).cloned();
    App::new(0.0, Browser { saves, settings, progress, ..Browser::default() }, Default::default())
        .unwrap()
}

/// The browser's part.
impl Tab {
    pub fn new(profile: Profile, fragment: &str) -> Self {
        Self::load(profile, vec![Visit { fragment: fragment.to_owned(), mark: None }], 0)
    }

    fn load(profile: Profile, visits: Vec<Visit>, at: usize) -> Self {
        let known = profile.0.borrow().local.clone();
        let mut tab = Self {
            app: start_app(&profile),
            profile,
            commands: Vec::new(),

            for_worker: Vec::new(),
            desk: Desk::default(),
            now: 0.0,
            visits,
            at,
            known,
            page: None,
        };
        tab.send(tab.routed());
        tab
    }

    pub fn reload(&mut self) {
        self.send(Message::Blurred);
        *self = Self::load(self.profile.clone(), self.visits.clone(), self.at);
    }

    /// Types an address.
    pub fn go(&mut self, fragment: &str) {
        self.push(fragment.to_owned());
        self.send(self.routed());
    }

    /// The browser's Back or Forward, if there is such an entry.
    pub fn travel(&mut self, steps: isize) {
        if let Some(at) = self.at.checked_add_signed(steps).filter(|&at| at < self.visits.len()) {
            self.at = at;
            self.send(self.routed());
        }
    }

    fn push(&mut self, fragment: String) {
        self.at += 1;
        self.visits.truncate(self.at);
        self.visits.push(Visit { fragment, mark: None });
    }

    fn routed(&self) -> Message {
        let Visit { fragment, mark } = self.visits[self.at].clone();
        Message::Routed { fragment, mark }
    }

    /// Delivers a message, and then every answer but the worker's.
    pub fn send(&mut self, message: Message) {
        let mut messages: VecDeque<Message> = self.storage_events().into();
        messages.push_back(message);
        while let Some(message) = messages.pop_front() {
            self.app.set_date(self.profile.0.borrow().date as f64);
            for command in self.app.update(self.now, message) {
                self.commands.push(command.clone());
                messages.extend(self.execute(command));
            }
        }
        self.known = self.profile.0.borrow().local.clone();
        self.page = self.app.page().or(self.page.take());
    }

    fn storage_events(&self) -> Vec<Message> {
        let local = &self.profile.0.borrow().local;
        let keys = local.keys().chain(self.known.keys().filter(|key| !local.contains_key(*key)));
        let event = |key: &String| match key.as_str() {
            STORAGE_KEY => Message::SettingsChanged(local.get(key).cloned()),
            PROGRESS_KEY => Message::ProgressChanged(local.get(key).cloned()),
            _ => Message::SaveChanged { key: key.clone(), text: local.get(key).cloned() },
        };
        keys.filter(|key| local.get(*key) != self.known.get(*key)).map(event).collect()
    }

    fn execute(&mut self, command: Command) -> Option<Message> {
        match command {
            Command::PushRoute(route) => self.push(route.to_string()),
            Command::ReplaceRoute(route) => self.visits[self.at].fragment = route.to_string(),
            Command::MarkEntry(mark) => self.visits[self.at].mark = Some(mark.text()),
            Command::GoBack(_) => {
                self.at -= 1;
                return Some(self.routed());
            }
            Command::FetchTranslation(locale) => {
                return Some(Message::Translation {
                    locale,
                    source: Some(ENGLISH_SOURCE.to_owned()),
                });
            }
            Command::FetchContent(content) => {
                let text = match content {
                    Content::Lessons => include_str!("../../../www/learn/lessons.json"),
                    Content::Puzzles => include_str!("../../../www/learn/puzzles.jsonl"),
                };
                return Some(Message::Content { content, text: Some(text.to_owned()) });
            }
            Command::WakeSoon => return Some(Message::Woken),
            Command::StartWorker => self.for_worker = vec![command],
            Command::AskWorker(_) => self.for_worker.push(command),
            Command::StopWorker => self.for_worker.clear(),
            Command::AskDesk(ref order) => match Order::read(order).unwrap() {
                Order::Work => self.for_worker.push(command),
                order => return self.desk.on_order(order).map(Some).map(Message::Desk),
            },
            _ => return self.profile.0.borrow_mut().execute(command),
        }
        None
    }

    /// Lets time pass, and then has the worker finish whatever it is given.
    pub fn wait(&mut self, ms: u32) {
        self.now += f64::from(ms);
        self.profile.move_clock(ms.into());
        self.send(Message::Frame(Vec::new()));
        while !self.for_worker.is_empty() {
            self.give_worker_a_turn();
        }
    }

    pub fn give_worker_a_turn(&mut self) {
        let message = match self.for_worker.remove(0) {
            Command::AskDesk(_) => Message::Desk(self.desk.on_order(Order::Work)),
            command => Message::Worker(Some(worker_says(command))),
        };
        self.send(message);
    }
}

fn worker_says(command: Command) -> String {
    let Command::AskWorker(text) = command else { return WORKER_GREETING.to_owned() };
    match Task::parse(&text) {
        Some(task) => work_on(&task, |_| {}).unwrap().text(),
        None => answer(&mut Search::default(), &Question::parse(&text).unwrap()).text(),
    }
}

/// The player's part.
impl Tab {
    pub fn click(&mut self, action: &str) {
        self.send(Message::Button(action.to_owned()));
    }

    pub fn edit(&mut self, name: &str, text: &str) {
        self.send(Message::Edited { name: name.to_owned(), text: text.to_owned() });
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Message::Opened(Ok(text.into())));
    }

    /// Returns whether the app kept the key from the browser.
    pub fn tap(&mut self, code: &str) -> bool {
        let before = self.commands.len();
        self.send(Message::Down(Input::key(code)));
        self.send(Message::Up(Input::key(code)));
        self.commands[before..].contains(&Command::ConsumeKey)
    }

    /// Ends any pause or countdown.
    pub fn begin(&mut self) {
        self.click("resume");
        while self.screen() == ScreenName::Countdown {
            self.wait(500);
        }
    }

    /// Places so many pieces well, ten a second, or fewer if the game ends.
    pub fn play(&mut self, pieces: u32) {
        self.begin();
        for _ in 0..pieces {
            if self.screen() != ScreenName::Playing {
                return;
            }
            for action in tidy_taps(self.game()) {
                self.app.game_mut().input(action.name());
            }
            self.wait(100);
        }
    }

    pub fn lose(&mut self) {
        self.begin();
        while self.screen() == ScreenName::Playing {
            self.app.game_mut().input("hardDrop");
            self.wait(if self.game().rule_set().hard_drop { 0 } else { 1000 });
        }
    }

    /// Presses the button for the first game that can be continued.
    pub fn continue_game(&mut self) {
        let button = self.buttons("saved:").remove(0);
        self.click(&button);
    }

    pub fn export(&mut self) -> String {
        self.go("#/records");
        self.click("export");
        self.last(|command| match command {
            Command::Download { text, .. } => Some(text.clone()),
            _ => None,
        })
    }

    pub fn copied(&self) -> String {
        self.last(
            |command| if let Command::Copy(text) = command { Some(text.clone()) } else { None },
        )
    }

    pub fn last<T>(&self, pick: impl Fn(&Command) -> Option<T>) -> T {
        self.commands.iter().rev().find_map(pick).unwrap()
    }

    pub fn screen(&self) -> ScreenName {
        self.app.screen_name()
    }

    pub fn game(&self) -> &Game {
        self.app.game().game()
    }

    fn nodes(&self) -> Vec<&Tree> {
        fn within(node: &Tree) -> Vec<&Tree> {
            let children = node.fills.iter().flat_map(|(_, fill)| match fill {
                Fill::Children(children) => &children[..],
                _ => &[],
            });
            [node].into_iter().chain(children.flat_map(within)).collect()
        }
        within(self.page.as_ref().unwrap())
    }

    pub fn fills(&self) -> impl Iterator<Item = &(&'static str, Fill)> {
        self.nodes().into_iter().flat_map(|node| &node.fills)
    }

    /// Every text and value that the app has put on the page, a line each.
    pub fn words(&self) -> String {
        let texts = self.fills().filter_map(|(_, fill)| match fill {
            Fill::Text(text) | Fill::Value(text) => Some(format!("{text}\n")),
            _ => None,
        });
        texts.collect()
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.says(words), "no {words:?} in:\n{}", self.words());
    }

    pub fn says(&self, words: &str) -> bool {
        self.words().contains(words)
    }

    /// The actions that begin so, of the buttons that the app has given one.
    pub fn buttons(&self, start: &str) -> Vec<String> {
        let actions = self.fills().filter_map(|(_, fill)| match fill {
            Fill::Attribute("data-do", action) => Some(action.clone()),
            _ => None,
        });
        actions.filter(|action| action.starts_with(start)).collect()
    }

    /// How many times a template is on the page.
    pub fn count(&self, template: &str) -> usize {
        self.nodes().iter().filter(|node| node.template == template).count()
    }
}
