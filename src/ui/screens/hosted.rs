//! The page's side of a screen that lives at the [desk](crate::ui::desk), in a worker.

use super::board::retry;
use super::screen::Dispatch;
use super::{PlainPage, Route, Screen, ScreenName, Unopened};
use crate::formats::{StoredGame, WORKER_GREETING, json_text, read_json};
use crate::ui::action::Action;
use crate::ui::desk::{Errand, Order, TableErrand};
use crate::ui::env::Env;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::input::Press;
use crate::ui::library::LibraryRequest;
use crate::ui::navigator::{Bookmark, StoredChallenge};
use crate::ui::out::Out;
use crate::ui::{Command, FocusedControl, Node};

/// A report on the history covers this many of the latest matches.
const MOST_REPORTED: usize = 200;

#[derive(Debug)]
pub struct HostedScreen {
    route: Route,
    /// Tells the desk's replies from those to an earlier screen.
    visit: String,
    page: Option<Node>,
    /// The piece on show in a review, counted from 1; 0 if the player has not chosen one.
    piece: u32,
    has_failed: bool,
    /// Whether the history's matches have yet to be sent for.
    lacks_matches: bool,
    /// For Learn's screen to take.
    pub for_table: Vec<TableErrand>,
}

fn send(order: Order, out: &mut Out) {
    out.command(Command::AskDesk(order.message()));
}

fn send_settings(env: &Env, out: &mut Out) {
    let translation = env.text_files.translation.as_ref().map_or("", |(_, source)| source);
    send(Order::Settings(json_text(&env.settings.document())), out);
    send(Order::Language(format!("{}\n{translation}", env.strings.locale().tag)), out);
}

impl HostedScreen {
    /// Each of `given` is a label, and from the next line on, a text.
    pub fn open(
        mut route: Route,
        given: Vec<String>,
        bookmark: Option<Bookmark>,
        env: &Env,
        out: &mut Out,
    ) -> Self {
        let mut piece = 0;
        if let (Route::Review { focus, .. }, Some(Bookmark::Review(marked))) =
            (&mut route, bookmark)
        {
            focus.piece = marked;
            piece = marked;
        }
        let visit = getrandom::u32().unwrap_or(0);
        send(Order::Visit(visit), out);
        send(Order::Date(env.date), out);
        send_settings(env, out);
        send(Order::Address(env.browser.address.clone()), out);
        send(Order::Progress(env.library.learning.stored.clone().unwrap_or_default()), out);
        send(Order::Open(route.clone()), out);
        for text in given {
            send(Order::Give(text), out);
        }
        send(Order::Ready, out);
        let lacks_matches = route == Route::Page(PlainPage::Report);
        Self {
            route,
            visit: visit.to_string(),
            page: None,
            piece,
            has_failed: false,
            lacks_matches,
            for_table: Vec::new(),
        }
    }

    fn run(&mut self, errand: Errand, env: &Env, out: &mut Out) -> Option<()> {
        match errand {
            Errand::Show(tree) => {
                self.page = Some(tree.into());
                out.redraw();
            }
            Errand::GiveTurn => send(Order::Work, out),
            Errand::Go(route) => out.go(route),
            Errand::SetAddress(route) => {
                self.route = route.clone();
                out.set_address(route);
            }
            Errand::Mark(piece) => self.piece = piece,
            Errand::Mention(words) => out.mention(words),
            Errand::Keep(game) => out.library(LibraryRequest::Keep(StoredGame::read(&game)?)),
            Errand::Watch(game) => {
                let (replay, id) = game.split_once(' ')?;
                out.go_in_place(Go::Watch(NamedReplay::new(replay.to_owned(), Some(id))));
            }
            Errand::Retry(challenge) => {
                let (job, fumen) = challenge.split_once(' ')?;
                retry(StoredChallenge { job: job.to_owned(), fumen: fumen.to_owned() }, out);
            }
            Errand::UseSettings(document) => {
                let document = read_json(&document)?;
                out.change_settings(&env.settings, |settings| _ = settings.restore(&document));
            }
            Errand::Replace(route) => out.go_in_place(Go::To(route)),
            Errand::Copy(text) => out.command(Command::Copy(text)),
            Errand::Fetch(content) => out.command(Command::FetchContent(content)),
            Errand::Progress(changes) => out.library(LibraryRequest::Learn(changes)),
            Errand::Table(errand) => self.for_table.push(errand),
        }
        Some(())
    }
}

impl Screen for HostedScreen {
    fn name(&self) -> ScreenName {
        match (&self.page, &self.route) {
            _ if self.has_failed => ScreenName::Problem,
            (None, _) => ScreenName::Loading,
            (Some(page), _) if page.template() == "loading" => ScreenName::Loading,
            (Some(page), _) if page.template() == "unopened" => ScreenName::Problem,
            (_, Route::Review { .. }) => ScreenName::Review,
            (_, Route::Page(PlainPage::Import)) => ScreenName::Import,
            (_, route) if route.is_learning() => ScreenName::Learn,
            _ => ScreenName::Report,
        }
    }

    fn page(&self, env: &Env) -> Node {
        if self.has_failed {
            return Node::new("desk-failed").text("cause", env.strings.get("analyst.failed"));
        }
        self.page.clone().unwrap_or_else(|| Unopened::Loading.node(&env.strings))
    }

    fn bookmark(&self, _: &Env) -> Option<Bookmark> {
        (self.piece > 0).then_some(Bookmark::Review(self.piece))
    }

    /// Up and Down still work a list.
    fn claims_key(&self, _: &FocusedControl, code: &str, _: &Env) -> bool {
        self.name() == ScreenName::Review && matches!(code, "ArrowLeft" | "ArrowRight")
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        let button = match press.input.code.as_str() {
            _ if self.name() != ScreenName::Review => return false,
            "ArrowLeft" | "PadLB" => "previous",
            "ArrowRight" | "PadRB" => "next",
            _ => return false,
        };
        self.dispatch_button(button, env, out);
        true
    }

    fn on_desk(&mut self, said: Option<&str>, env: &Env, out: &mut Out) {
        let mut lines = said.unwrap_or_default().split('\n');
        match lines.next() {
            Some(visit) if visit == self.visit => {
                lines
                    .filter_map(Errand::from_button)
                    .for_each(|errand| _ = self.run(errand, env, out));
            }
            Some(other) if other == WORKER_GREETING || other.parse::<u32>().is_ok() => {}
            _ => {
                self.has_failed = true;
                out.command(Command::StopDesk);
                out.redraw();
            }
        }
    }

    fn on_return(&mut self, env: &Env, out: &mut Out) {
        send_settings(env, out);
        // An action that asks for nothing is answered with the page, in the language it has now.
        send(Order::Do(String::new()), out);
    }

    fn on_content(&mut self, given: String, out: &mut Out) {
        if self.route.is_learning() {
            send(Order::Give(given), out);
            send(Order::Ready, out);
        }
    }

    fn on_stored_replay(&mut self, id: &str, replay: &str, env: &Env, out: &mut Out) {
        if let Some(record) =
            env.library.history.find(id).filter(|_| self.route == Route::Page(PlainPage::Report))
        {
            send(Order::Give(format!("{} {id}\n{replay}", record.date)), out);
        }
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        let history = &env.library.history;
        if history.is_loaded && std::mem::take(&mut self.lacks_matches) {
            for record in history
                .all()
                .iter()
                .filter(|record| record.mode.objective().is_match)
                .take(MOST_REPORTED)
            {
                out.command(Command::FetchGame { id: record.id.clone() });
            }
        }
    }
}

/// The desk reads its own actions.
impl Dispatch for HostedScreen {
    fn dispatch_button(&mut self, text: &str, env: &Env, out: &mut Out) {
        if self.has_failed {
            return out.go_in_place(Go::Revisit {
                route: self.route.clone(),
                bookmark: Bookmark::Review(self.piece),
            });
        }
        send(Order::Date(env.date), out);
        send(Order::Do(text.to_owned()), out);
    }

    fn dispatch_edit(&mut self, name: &str, value: &str, env: &Env, out: &mut Out) {
        self.dispatch_button(&format!("{name}:{value}"), env, out);
    }
}
