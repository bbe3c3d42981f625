//! The history of games, with each mode's best and progress.

mod cards;

use super::{Actions, Route, Screen, ScreenName};
use crate::engine::GameMode;
use crate::formats::GameRecord;
use crate::ui::action::Nothing;
use crate::ui::env::Env;
use crate::ui::library::{LibraryRequest, is_waiting, result_text};
use crate::ui::navigator::{Bookmark, RecordsPlace};
use crate::ui::out::Out;
use crate::ui::{Command, Node, ReplayName};

const GAMES_PER_PAGE: usize = 20;
const UNDO_ID: &str = "undo-delete";

actions! {
    pub enum RecordsAction {
        ShowAll = "all-modes",
        ShowMode(GameMode) = "mode",
        ToggleUnfinished = "finished",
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
    /// The size of the history, and the place in it, when players were last looked up.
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

    fn shows_mode(&self, mode: GameMode) -> bool {
        self.place.mode.is_none_or(|own| own == mode)
    }

    fn listing<'a>(&self, env: &'a Env) -> Listing<'a> {
        let is_shown = |record: &&GameRecord| {
            let is_hidden = self.place.hides_unfinished && record.ending.is_none();
            self.shows_mode(record.mode) && !is_hidden && !is_waiting(record)
        };
        let games: Vec<&GameRecord> = env.library.games().filter(is_shown).collect();
        let last_page = games.len().saturating_sub(1) / GAMES_PER_PAGE;
        Listing { games, last_page, page: self.place.page.min(last_page) }
    }

    fn tab(&self, mode: Option<GameMode>, env: &Env) -> Node {
        let label = env.strings.of("mode", mode.map_or("all", GameMode::name));
        let action = mode.map_or(RecordsAction::ShowAll, RecordsAction::ShowMode);
        Node::pill(label, action).attribute("pill", "aria-pressed", mode == self.place.mode)
    }

    fn filter(&mut self, mode: Option<GameMode>, hides_unfinished: bool) {
        self.place = RecordsPlace { mode, hides_unfinished, ..RecordsPlace::default() };
    }

    fn look_up_players(&mut self, env: &Env, out: &mut Out) {
        let shown = Some((env.library.history.all().len(), self.place.clone()));
        if self.looked_at == shown {
            return;
        }
        self.looked_at = shown;
        for record in self.listing(env).on_page() {
            if record.mode.objective().is_match && env.library.players(record).is_none() {
                out.library(LibraryRequest::LookUpPlayers { id: record.id.clone() });
            }
        }
    }
}

/// The games that pass the filters.
struct Listing<'a> {
    games: Vec<&'a GameRecord>,
    page: usize,
    last_page: usize,
}

impl Listing<'_> {
    fn on_page(&self) -> &[&GameRecord] {
        self.games.chunks(GAMES_PER_PAGE).nth(self.page).unwrap_or_default()
    }

    /// Which of them are on this page, in words.
    fn range(&self, Env { library, strings, .. }: &Env) -> String {
        let first = self.page * GAMES_PER_PAGE + 1;
        let last = first + self.on_page().len() - 1;
        match self.games.len() {
            _ if !library.history.is_loaded => strings.get("app.loading").to_owned(),
            0 => strings.get("records.empty").to_owned(),
            count => strings
                .format("records.range", &[("first", &first), ("last", &last), ("count", &count)]),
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
        let listing = self.listing(env);
        let tabs = [None].into_iter().chain(GameMode::ALL.iter().copied().map(Some));
        let modes = GameMode::solo().filter(|&mode| self.shows_mode(mode));
        let saves = library.waiting().into_iter().take(GAMES_PER_PAGE);
        Node::new("records")
            .children("tabs", tabs.map(|mode| self.tab(mode, env)))
            .children("saves", saves.map(|record| cards::save(record, env)))
            .children("bests", modes.filter_map(|mode| cards::best(mode, env)))
            .attribute("finished", "aria-pressed", self.place.hides_unfinished)
            .text("count", listing.range(env))
            .children("games", listing.on_page().iter().map(|record| cards::row(record, env)))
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
        self.look_up_players(env, out);
    }
}

impl Actions for RecordsScreen {
    type Button = RecordsAction;
    type Edit = Nothing;

    fn on_button(&mut self, button: RecordsAction, env: &Env, out: &mut Out) {
        let RecordsPlace { mode, hides_unfinished, .. } = self.place;
        self.sought = None;
        match button {
            RecordsAction::ShowAll => self.filter(None, hides_unfinished),
            RecordsAction::ShowMode(mode) => self.filter(Some(mode), hides_unfinished),
            RecordsAction::ToggleUnfinished => self.filter(mode, !hides_unfinished),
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
