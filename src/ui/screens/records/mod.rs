//! The history of games, with each mode's best and progress.

mod cards;
mod listing;
mod medals;
mod profile;

use super::{Actions, Route, Screen, ScreenName};
use crate::engine::GameMode;
use crate::formats::GameRecord;
use crate::ui::action::Nothing;
use crate::ui::env::Env;
use crate::ui::library::{LibraryRequest, result_text};
use crate::ui::navigator::{Bookmark, RecordsPlace};
use crate::ui::out::Out;
use crate::ui::{Command, Node, ReplayName};
use listing::{GAMES_PER_PAGE, Listing};

const UNDO_ID: &str = "undo-delete";

actions! {
    pub enum RecordsAction {
        ShowAll = "all-modes",
        ShowMode(GameMode) = "mode",
        ToggleUnfinished = "finished",
        ToggleAttempts = "attempts",
        TurnTo(usize) = "page",
        /// Watch the game with this id.
        Watch(String) = "game",
        Delete(String) = "delete",
        Undo = "undo",
        Export = "export",
    }
}

#[derive(Debug)]
pub struct RecordsScreen {
    place: RecordsPlace,
    /// The game that is to have the focus, once it is listed.
    sought: Option<String>,
    /// The size of the history, and the place in it, when its games were last looked up.
    looked_at: Option<(usize, RecordsPlace)>,
}

impl RecordsScreen {
    pub fn new(bookmark: Option<Bookmark>, out: &mut Out) -> Self {
        // Another tab may have played since.
        out.command(Command::LoadRecords);
        let place = match bookmark {
            Some(Bookmark::Records(place)) => place,
            _ => RecordsPlace::default(),
        };
        Self { sought: place.opened.clone(), place, looked_at: None }
    }

    fn tab(&self, mode: Option<GameMode>, env: &Env) -> Node {
        let label = env.strings.of("mode", mode.map_or("all", GameMode::name));
        let action = mode.map_or(RecordsAction::ShowAll, RecordsAction::ShowMode);
        Node::pill(label, action).attribute("pill", "aria-pressed", mode == self.place.mode)
    }

    /// Changes what is listed, and goes back to its start.
    fn filter(&mut self, change: impl FnOnce(&mut RecordsPlace)) {
        change(&mut self.place);
        self.place.page = 0;
        self.place.opened = None;
    }

    fn bests(&self, env: &Env) -> Vec<Node> {
        let mut bests = Vec::new();
        for (course, attempts) in listing::attempts(&self.place, env) {
            bests.extend(
                course.rankings().filter_map(|ranking| cards::best(course, ranking, attempts, env)),
            );
        }
        bests
    }

    fn look_up_games(&mut self, env: &Env, out: &mut Out) {
        let shown = Some((env.library.history.all().len(), self.place.clone()));
        if self.looked_at == shown {
            return;
        }
        self.looked_at = shown;
        for listing::Run { record, .. } in Listing::new(&self.place, env).on_page() {
            out.library(LibraryRequest::LookUp { id: record.id.clone() });
        }
    }
}

fn undo_bar(deleted: &GameRecord, env: &Env) -> Node {
    let game = format!("{} · {}", cards::title(deleted, env), result_text(deleted, &env.strings));
    Node::new("undo-bar").text("words", env.strings.format("records.deleted", &[("game", &game)]))
}

impl Screen for RecordsScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Records
    }

    fn page(&self, env: &Env) -> Node {
        let library = &env.library;
        let listing = Listing::new(&self.place, env);
        let is_played = |&mode: &GameMode| {
            self.place.mode == Some(mode) || library.games().any(|game| game.mode == mode)
        };
        let tabs =
            [None].into_iter().chain(GameMode::ALL.iter().copied().filter(is_played).map(Some));
        let saves = library.waiting().into_iter().take(GAMES_PER_PAGE);
        Node::new("records")
            .children("profile", self.place.mode.is_none().then(|| profile::profile(env)))
            .children("tabs", tabs.map(|mode| self.tab(mode, env)))
            .children("saves", saves.map(|record| cards::save(record, env)))
            .children("bests", self.bests(env))
            .attribute("finished", "aria-pressed", self.place.hides_unfinished)
            .attribute("attempts", "aria-pressed", self.place.unfolds)
            .text("count", listing.range(env))
            .children("games", listing.on_page().iter().map(|run| cards::row(run, env)))
            .shown("pager", listing.last_page > 0)
            .does("newer", RecordsAction::TurnTo(listing.page.saturating_sub(1)))
            .does("older", RecordsAction::TurnTo(listing.last_page.min(listing.page + 1)))
            .shown("at-risk", library.is_at_risk && library.games().next().is_some())
            .shown("busy", library.is_busy())
            .children("undo", library.last_deleted().map(|deleted| undo_bar(deleted, env)))
    }

    fn bookmark(&self, _: &Env) -> Option<Bookmark> {
        Some(Bookmark::Records(self.place.clone()))
    }

    fn has_undo(&self) -> bool {
        true
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        if env.library.history.is_loaded
            && let Some(id) = self.sought.take()
        {
            out.command(Command::Focus(cards::element_id(&id)));
        }
        self.look_up_games(env, out);
    }
}

impl Actions for RecordsScreen {
    type Button = RecordsAction;
    type Edit = Nothing;

    fn on_button(&mut self, button: RecordsAction, env: &Env, out: &mut Out) {
        self.sought = None;
        match button {
            RecordsAction::ShowAll => self.filter(|place| place.mode = None),
            RecordsAction::ShowMode(mode) => self.filter(|place| place.mode = Some(mode)),
            RecordsAction::ToggleUnfinished => self.filter(|place| place.hides_unfinished ^= true),
            RecordsAction::ToggleAttempts => self.filter(|place| place.unfolds ^= true),
            RecordsAction::TurnTo(page) => self.place.page = page,
            RecordsAction::Watch(id) => {
                self.place.opened = Some(id.clone());
                out.go(Route::Replay(ReplayName::Stored(id)));
            }
            RecordsAction::Delete(id) => {
                out.library(LibraryRequest::Delete { id });
                out.command(Command::Focus(UNDO_ID.to_owned()));
            }
            RecordsAction::Undo => {
                self.sought = env.library.last_deleted().map(|record| record.id.clone());
                out.library(LibraryRequest::Restore);
            }
            RecordsAction::Export => out.command(Command::FetchAllReplays),
        }
    }
}
