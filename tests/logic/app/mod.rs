//! The page's logic, driven by messages as the browser drives it.

mod gamepads;
mod gestures;
mod online;
mod records;
mod screens;
mod settings;
mod study;
mod versus;
mod viewer;

use fourfall::app::{App, Command, Environment, Extras, Fill, Input, Message, Node};
use fourfall::play::LiveGame;

pub struct Page {
    pub app: App,
    pub now: f64,
    /// Everything that the app has asked for.
    pub commands: Vec<Command>,
    shown: Option<Node>,
}

impl Page {
    pub fn open(route: &str) -> Self {
        Self::open_in(Environment::default(), route)
    }

    pub fn open_in(environment: Environment, route: &str) -> Self {
        let app = App::new(0.0, environment, Extras::ALL).unwrap();
        let mut page = Self { app, now: 0.0, commands: Vec::new(), shown: None };
        page.send(Message::Routed(route.to_owned()));
        page
    }

    /// A game whose countdown has just ended. Seed 0 deals I, L, O, S, T, J, Z.
    pub fn playing(mode: &str) -> Self {
        let mut page = Self::open(&format!("#/play/{mode}?seed=0"));
        page.wait(3000.0);
        page
    }

    /// Sends a message, and returns what the app asked for in answer.
    pub fn send(&mut self, message: Message) -> Vec<Command> {
        let commands = self.app.update(self.now, message);
        self.commands.extend(commands.clone());
        self.shown = self.app.page().or(self.shown.take());
        commands
    }

    pub fn wait(&mut self, ms: f64) {
        self.now += ms;
        self.send(Message::Frame(Vec::new()));
    }

    /// Returns whether the app kept the key from the browser.
    pub fn down(&mut self, code: &str) -> bool {
        self.send(Message::Down(Input::key(code))).contains(&Command::ConsumeKey)
    }

    pub fn tap(&mut self, code: &str) -> bool {
        let consumed = self.down(code);
        self.send(Message::Up(Input::key(code)));
        consumed
    }

    pub fn click(&mut self, action: &str) {
        self.send(Message::Button(action.to_owned()));
    }

    pub fn edit(&mut self, name: &str, text: &str) {
        self.send(Message::Edited { name: name.to_owned(), text: text.to_owned() });
    }

    pub fn screen(&self) -> &str {
        self.app.screen_name()
    }

    pub fn live(&self) -> LiveGame {
        self.app.game().borrow().clone()
    }

    fn nodes(&self) -> Vec<&Node> {
        fn within(node: &Node) -> Vec<&Node> {
            let children = node.fills.iter().filter_map(|(_, fill)| {
                if let Fill::Children(children) = fill { Some(children) } else { None }
            });
            children.flatten().flat_map(within).chain([node]).collect()
        }
        within(self.shown.as_ref().unwrap())
    }

    fn texts(&self) -> impl Iterator<Item = (&str, &String)> {
        let fills = self.nodes().into_iter().flat_map(|node| &node.fills);
        fills.filter_map(
            |(slot, fill)| if let Fill::Text(text) = fill { Some((*slot, text)) } else { None },
        )
    }

    /// Whether any text that the app put on the page contains `words`.
    pub fn says(&self, words: &str) -> bool {
        self.texts().any(|(_, text)| text.contains(words))
    }

    pub fn text(&self, slot: &str) -> String {
        self.texts().find(|&(own, _)| own == slot).unwrap().1.clone()
    }

    /// How many times a template is on the page.
    pub fn count(&self, template: &str) -> usize {
        self.nodes().iter().filter(|node| node.template == template).count()
    }

    pub fn lose(&mut self) {
        while self.screen() == "playing" {
            self.tap("Space");
        }
    }
}
