//! The practice board: a position to paint, play and ask about, and the fumen that it came from.

mod actions;
mod book;
mod challenge;
mod editor;
mod finder;
mod keys;
mod odds;
mod panel;
mod shelf;

pub use challenge::retry;

use super::table::follow_handling;
use super::unopened::fumen_problem;
use super::{Route, Screen, ScreenName, Unopened};
use crate::bot::{Move, Stack};
use crate::engine::{Event, Game, Position, RuleSetName};
use crate::formats::fumen::{self, Page};
use crate::play::practice::seen_position;
use crate::play::{Detected, LiveGame};
use crate::ui::env::Env;
use crate::ui::input::{Gestures, Press};
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{FocusedControl, Node, Pointer};
use crate::view::{Marking, Picture, Scene};
use actions::BoardAction;
use book::Book;
use challenge::Challenge;
use editor::Editor;
use finder::Finder;
use shelf::Shelf;

const CANVAS_ID: &str = "practice-board";
/// A position that was reached from a fumen names that fumen too, so that a reload keeps its pages.
const SOURCE_PARAMETER: &str = "&from=";

fn position_fumen(position: &Position) -> String {
    fumen::encode(&[Page::of(position)])
}

impl Route {
    /// The practice board at a position.
    pub fn board_at(position: &Position) -> Self {
        Self::Board { fumen: position_fumen(position) }
    }
}

/// Opens the practice board at what the player of a game can see.
pub fn study(game: &Game, out: &mut Out) {
    match Stack::of(game.board()) {
        Some(_) => out.go(Route::board_at(&seen_position(game))),
        None => out.mention("board.size"),
    }
}

/// A text that a box holds and the board could not take, with the reason.
#[derive(Debug)]
struct Refused {
    text: String,
    problem: String,
}

#[derive(Debug)]
pub struct BoardScreen {
    editor: Editor,
    shelf: Shelf,
    finder: Finder,
    challenge: Option<Challenge>,
    stage: Stage,
    gestures: Gestures,
    /// The id of the element that has the focus.
    focused: String,
    /// Whether that is a box in which something has been typed since it got it.
    has_typed: bool,
    refused_queue: Option<Refused>,
    refused_fumen: Option<Refused>,
    /// The link or the fumen that was last copied.
    copied: Option<String>,
}

impl BoardScreen {
    /// Opens the fumen of an address, or with none, an empty board.
    pub fn open(text: &str, bookmark: Option<Bookmark>, env: &Env) -> Result<Self, Unopened> {
        let (own, source) = text.split_once(SOURCE_PARAMETER).unwrap_or((text, ""));
        let own = (!own.is_empty()).then(|| Book::open(own)).transpose();
        let own = own.map_err(|error| Unopened::Because(fumen_problem(error, &env.strings)))?;
        let position = own.as_ref().map(|book| book.position().clone()).unwrap_or_default();
        let mut shelf = Shelf::default();
        let challenge = bookmark.and_then(Challenge::read);
        let own = own.filter(|_| challenge.is_none());
        Book::open(source).ok().or(own).into_iter().for_each(|book| shelf.add(book));
        let handling = env.settings.handling();
        let mut editor = match &challenge {
            Some(challenge) => {
                Editor::new(challenge.position.clone(), 0, challenge.rules(), handling)
            }
            None => Editor::new(
                position.clone(),
                shelf.bookmark(),
                RuleSetName::Standard.rules(),
                handling,
            ),
        }?;
        // A challenge that had been played from is one undo away.
        if !editor.is_at(&position) {
            editor.set_from_page(position, shelf.bookmark());
        }
        Ok(Self::new(editor, shelf, challenge))
    }

    fn new(editor: Editor, shelf: Shelf, challenge: Option<Challenge>) -> Self {
        Self {
            editor,
            shelf,
            finder: Finder::default(),
            challenge,
            stage: Stage::default(),
            gestures: Gestures::default(),
            focused: CANVAS_ID.to_owned(),
            has_typed: false,
            refused_queue: None,
            refused_fumen: None,
            copied: None,
        }
    }

    /// The fumen, while the board is as its open page has it.
    fn untouched_book(&self) -> Option<&Book> {
        self.shelf.book().filter(|book| self.editor.is_at(book.position()))
    }

    /// What a link to the board as it stands holds.
    fn fumen(&self) -> String {
        self.untouched_book()
            .map_or_else(|| position_fumen(&self.editor.position()), Book::link_text)
    }

    fn address(&self) -> Route {
        let mut fumen = self.fumen();
        if let Some(book) = self.shelf.book().filter(|book| book.has_pages())
            && self.untouched_book().is_none()
        {
            fumen = fumen + SOURCE_PARAMETER + &book.link_text();
        }
        Route::Board { fumen }
    }

    /// Has a challenge's first move judged, and keeps any solution that the move follows.
    fn on_lock(&mut self, played: Move, out: &mut Out) {
        let live = &self.editor.live;
        match &self.challenge {
            Some(Challenge { stored, position, .. })
                if live.game().pieces() == 1 && live.game_setup().position == *position =>
            {
                self.finder.judge(&stored.job, played, out);
            }
            _ => self.finder.on_lock(played.placement, live, out),
        }
    }

    fn on_new_position(&mut self, out: &mut Out) {
        self.refused_queue = None;
        self.copied = None;
        self.shelf.open_at(self.editor.steps.bookmark());
        out.set_address(self.address());
        out.redraw();
    }
}

impl Screen for BoardScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Board
    }

    fn page(&self, env: &Env) -> Node {
        self.panel(env)
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        let game = self.editor.live.game();
        let mut scene = Scene { ending: None, ..Scene::diagram(game) };
        // Random pieces follow a queue that was given, and are no part of the position.
        scene.next.truncate(self.editor.position().queue.len().saturating_sub(1));
        let page_piece = self.untouched_book().and_then(|book| book.page().piece);
        if !self.finder.illustrate(&mut scene) {
            scene.marks.extend(page_piece.map(|placement| (placement, Marking::Played)));
        }
        scene.ghost = scene.ghost.filter(|_| page_piece.is_none());
        Some(self.stage.picture_of(&scene, game, canvas, env))
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.editor.live)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.editor.live)
    }

    fn advance(&mut self, dt: f64, _: &Env, _: &mut Out) {
        _ = self.editor.live.tick(dt);
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        self.take_key(press, env, out)
    }

    fn claims_key(&self, focused: &FocusedControl, code: &str, env: &Env) -> bool {
        self.wants_key(focused, code, env)
    }

    fn has_undo(&self) -> bool {
        true
    }

    fn bookmark(&self, _: &Env) -> Option<Bookmark> {
        self.challenge.as_ref().map(|challenge| Bookmark::Challenge(challenge.stored.clone()))
    }

    fn release_all(&mut self) {
        self.gestures = Gestures::default();
        self.editor.live.release_all();
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, out: &mut Out) {
        if self.editor.brush.is_some() || pointer.id == Pointer::MOUSE {
            self.editor.paint(pointer);
            out.picture_changed = true;
        } else {
            self.gestures.play(pointer, env, &mut self.editor.live);
        }
    }

    fn on_focus(&mut self, id: &str, _: &Env, _: &mut Out) {
        self.focused = id.to_owned();
        self.has_typed = false;
    }

    fn on_paste(&mut self, pasted: &Detected, env: &Env, out: &mut Out) -> bool {
        let Detected::Fumen(found) = pasted else { return false };
        // The box that would show the problem may be folded away.
        if let Err(problem) = self.open_book(&found.link_text(), env, out) {
            out.mention(problem);
        }
        true
    }

    fn on_worker(&mut self, said: Option<&str>, env: &Env, out: &mut Out) {
        self.finder.on_worker(said, &env.strings, out);
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        follow_handling(&mut self.editor.live, env);
        let events: Vec<Event> = self.editor.live.drain_events().collect();
        self.stage.perform(self.editor.live.game(), &events, env, out);
        let has_moved = self.editor.catch_up();
        let last_lock = self.editor.live.game().last_lock();
        match last_lock.filter(|lock| events.contains(&Event::Locked(*lock))) {
            Some(lock) => {
                self.on_lock(Move { placement: lock.placement, spin: lock.clear.spin }, out)
            }
            None if has_moved => self.finder.forget(&self.editor.live, out),
            None if events.contains(&Event::Held) => self.finder.on_hold(&self.editor.live),
            None => {}
        }
        if has_moved || events.contains(&Event::Held) {
            self.on_new_position(out);
        }
    }

    fn before_close(&mut self, _: &Env, out: &mut Out) {
        self.finder.stop(out);
    }
}
