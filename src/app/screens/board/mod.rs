//! The practice board: a position to paint, play and ask about, and the fumen that it came from.

mod book;
mod editor;
mod finder;
mod odds;
mod panel;

use super::{Press, Screen, Unopened};
use crate::app::context::Context;
use crate::app::input::Gestures;
use crate::app::stage::Stage;
use crate::app::{Command, Input, Message, Node, Pointer, Route};
use crate::bot::{Move, Situation, Stack};
use crate::engine::{Event, Game, Mode, Position, Rules};
use crate::formats::fumen::{self, Page};
use crate::formats::parse_pieces;
use crate::play::Control;
use crate::play::practice::{draft_of, mirrored, position_of, seen_position};
use crate::rules::Piece;
use crate::view::{Marking, Picture, Scene};
use book::Book;
use editor::Editor;
use finder::Finder;

const CANVAS_ID: &str = "practice-board";
const PANEL_ID: &str = "panel-title";
const SOURCE: &str = "&from=";

fn position_fumen(position: &Position) -> String {
    fumen::encode(&[Page::of(position)])
}

pub(super) fn board_route(position: &Position) -> Route {
    Route::Board(position_fumen(position))
}

/// Opens the practice board at what the player of a game can see.
pub(super) fn study(game: &Game, context: &mut Context) {
    match Stack::of(game.board()) {
        Some(_) => context.go(board_route(&seen_position(game))),
        None => context.mention("board.size"),
    }
}

/// A moment of a review to try again.
#[derive(Debug)]
struct Challenge {
    situation: Situation,
    position: Position,
    back: Route,
}

#[derive(Debug)]
pub struct BoardScreen {
    editor: Editor,
    book: Option<Book>,
    finder: Finder,
    challenge: Option<Challenge>,
    stage: Stage,
    gestures: Gestures,
    has_focus: bool,
    /// What is wrong with the queue that was typed, and with the fumen that was pasted.
    problems: [String; 2],
    /// The link or the fumen that was last copied.
    copied: Option<String>,
}

impl BoardScreen {
    pub fn open(text: &str, context: &mut Context) -> Result<Self, Unopened> {
        // A position that was reached from a fumen names that fumen too, so that a reload keeps its pages.
        let open = |text: &str| {
            (!text.is_empty())
                .then(|| Book::open(text, &context.strings))
                .transpose()
                .map_err(Unopened::Because)
        };
        let (own, source) = text.split_once(SOURCE).unwrap_or((text, ""));
        let own = open(own)?;
        let position = own.as_ref().map(Book::position).unwrap_or_default();
        let book = open(source).unwrap_or_default().or(own);
        let challenge = context.challenge.take().map(|(situation, back)| Challenge {
            situation,
            position: position.clone(),
            back,
        });
        let mut rules = Rules::of(Mode::Sprint);
        if let Some(Challenge { situation, .. }) = &challenge {
            (rules.rotation, rules.hold) = (situation.turns.rotation, situation.can_hold);
        }
        Ok(Self {
            editor: Editor::new(
                position,
                book.as_ref().map_or(0, |book| book.index),
                rules,
                context,
            )?,
            book,
            finder: Finder::default(),
            challenge,
            stage: Stage::default(),
            gestures: Gestures::default(),
            has_focus: true,
            problems: Default::default(),
            copied: None,
        })
    }

    fn position(context: &Context) -> Position {
        position_of(&context.live.borrow())
    }

    /// The fumen's page, while the board is as that page has it.
    fn open_page(&self, context: &Context) -> Option<&Book> {
        let live = context.live.borrow();
        self.book
            .as_ref()
            .filter(|book| live.game().pieces() == 0 && book.position() == live.setup().position)
    }

    /// What a link to the board as it stands holds.
    fn fumen(&self, context: &Context) -> String {
        self.open_page(context)
            .map_or_else(|| position_fumen(&Self::position(context)), Book::link_text)
    }

    fn address(&self, context: &Context) -> Route {
        let source =
            self.book.as_ref().filter(|book| book.has_pages() && self.open_page(context).is_none());
        Route::Board(
            self.fumen(context)
                + &source.map(|book| format!("{SOURCE}{}", book.link_text())).unwrap_or_default(),
        )
    }

    fn change(&mut self, change: impl FnOnce(Position) -> Position, context: &mut Context) {
        let draft = draft_of(&context.live.borrow());
        self.editor.set(change(draft), None, context);
    }

    fn turn_to(&mut self, page: impl FnOnce(usize) -> usize, context: &mut Context) {
        if let Some(book) = &mut self.book {
            book.turn_to(page(book.index));
            self.editor.set(book.position(), Some(book.index), context);
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        match Book::open(text, &context.strings) {
            Ok(book) => {
                (self.book, self.challenge, self.problems) = (Some(book), None, Default::default());
                self.turn_to(|index| index, context);
                context
                    .commands
                    .extend([PANEL_ID, CANVAS_ID].map(|id| Command::Focus(id.to_owned())));
            }
            Err(_) if text.trim().is_empty() => self.problems[1].clear(),
            Err(problem) => self.problems[1] = problem,
        }
        context.page_changed = true;
    }

    fn edit(&mut self, name: &str, text: &str, context: &mut Context) {
        match name {
            "queue" => match parse_pieces("queue", &text.replace([',', '，', '、', '-'], "")) {
                Ok(queue) if queue.len() <= Position::MAX_QUEUE => {
                    self.change(|position| Position { queue, ..position }, context)
                }
                _ => self.problems[0] = context.strings.get("board.badQueue").to_owned(),
            },
            "hold" => {
                let hold = text.chars().next().and_then(Piece::from_letter);
                self.change(|position| Position { hold, ..position }, context);
            }
            "page" => self.turn_to(|index| text.parse().unwrap_or(index), context),
            "fumen" => self.paste(text, context),
            _ => self.finder.odds.edit(name, text),
        }
        context.page_changed = true;
    }

    /// A solution starts with no full row, and with hold free to use.
    fn prepare_to_solve(&mut self, context: &mut Context) {
        let live = context.live.borrow();
        let is_ready = live.game().board().full_rows().count() == 0 && live.game().can_hold();
        drop(live);
        if !is_ready {
            let mut position = Self::position(context);
            position.board.retain(|row| row.contains(&None));
            self.editor.set(position, None, context);
            self.settle(context);
        }
    }

    fn copy(&mut self, text: String, context: &mut Context) {
        context.commands.push(Command::Copy(self.copied.insert(text).clone()));
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) {
        if self.editor.brush.is_some() || pointer.id == Pointer::MOUSE {
            self.editor.paint(pointer, context);
        } else {
            self.gestures.play(pointer, context.now, &mut context.live.borrow_mut());
        }
    }

    /// Has a challenge's first move judged, and keeps any solution that the move follows.
    fn follow_lock(&mut self, played: Move, context: &mut Context) {
        let live = context.live.borrow();
        let is_first = |challenge: &&Challenge| {
            live.game().pieces() == 1 && live.setup().position == challenge.position
        };
        let situation =
            self.challenge.as_ref().filter(is_first).map(|challenge| challenge.situation.clone());
        drop(live);
        match situation {
            Some(situation) => self.finder.judge(situation, Some(played), context),
            None => self.finder.follow(played.placement, context),
        }
    }
}

impl Screen for BoardScreen {
    fn name(&self, _: &Context) -> &'static str {
        "board"
    }

    fn page(&self, context: &Context) -> Node {
        self.panel(context)
    }

    fn picture(&self, _: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        let live = context.live.borrow();
        let mut scene = Scene { ending: None, ..Scene::diagram(live.game()) };
        // Random pieces follow a queue that was given, and are no part of the position.
        scene.next.truncate(position_of(&live).queue.len().saturating_sub(1));
        let own = self.open_page(context).and_then(|book| book.page().piece);
        if !self.finder.illustrate(&mut scene) {
            scene.marks.extend(own.map(|placement| (placement, Marking::Played)));
        }
        scene.ghost = scene.ghost.filter(|_| own.is_none());
        Some(self.stage.picture_of(&scene, live.game(), size, context))
    }

    fn advance(&mut self, dt: f64, context: &mut Context) {
        _ = context.live.borrow_mut().tick(dt);
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        match (press.control, press.input.code.as_str()) {
            (Some(Control::Play(_) | Control::Restart), _) if press.is_repeat => {}
            (Some(control @ (Control::Play(_) | Control::Restart)), _) => {
                context.live.borrow_mut().press(&press.input.source(), control)
            }
            (_, "PageUp") => self.button("page-back", "", context),
            (_, "PageDown") => self.button("page-on", "", context),
            (_, "Escape") if !self.has_focus => {
                context.commands.push(Command::Focus(CANVAS_ID.to_owned()))
            }
            _ => return false,
        }
        true
    }

    fn release(&mut self, input: &Input, context: &mut Context) {
        context.live.borrow_mut().release(&input.source());
    }

    fn release_all(&mut self, context: &mut Context) {
        self.gestures = Gestures::default();
        context.live.borrow_mut().release_all();
    }

    fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        match verb {
            "undo" | "redo" => self.editor.travel(verb == "redo", context),
            "brush" => self.editor.choose_brush(argument),
            "mirror" => self.editor.set(mirrored(Self::position(context)), None, context),
            "clear" => self.change(|position| Position { board: Vec::new(), ..position }, context),
            "page-back" => self.turn_to(|index| index.saturating_sub(1), context),
            "page-on" => self.turn_to(|index| index + 1, context),
            "link" => self.copy(
                format!("{}{}", context.environment.address, Route::Board(self.fumen(context))),
                context,
            ),
            "fumen" => self.copy(position_fumen(&Self::position(context)), context),
            "try" => {
                let queue = parse_pieces("queue", argument).unwrap_or_default();
                self.change(|position| Position { queue, hold: None, ..position }, context);
            }
            "solve" => {
                self.prepare_to_solve(context);
                self.finder.button(verb, context);
            }
            _ => self.finder.button(verb, context),
        }
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> bool {
        let is_fumen = fumen::is_named(text);
        if is_fumen {
            self.paste(text, context);
            // The box that would show it may be folded away.
            if !self.problems[1].is_empty() {
                context.notices.add(std::mem::take(&mut self.problems[1]), true);
            }
        }
        is_fumen
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        match message {
            Message::Edited { name, text } => self.edit(name, text, context),
            Message::Pointer(pointer) => self.point(*pointer, context),
            Message::Focused(id) => self.has_focus = id == CANVAS_ID,
            Message::Worker(said) => self.finder.hear(said.as_deref(), context),
            _ => {}
        }
    }

    fn settle(&mut self, context: &mut Context) {
        let shared = context.live.clone();
        let events: Vec<Event> = shared.borrow_mut().drain_events().collect();
        self.stage.perform(shared.borrow().game(), &events, context);
        let has_moved = self.editor.follow(context);
        let last_lock = shared
            .borrow()
            .game()
            .last_lock()
            .filter(|lock| events.contains(&Event::Locked(*lock)));
        match last_lock {
            Some(lock) => {
                self.follow_lock(Move { placement: lock.placement, spin: lock.clear.spin }, context)
            }
            None if has_moved => self.finder.forget(context),
            None => {}
        }
        if has_moved || events.contains(&Event::Held) {
            (self.problems[0], self.copied) = Default::default();
            self.book.iter_mut().for_each(|book| book.turn_to(self.editor.steps.bookmark()));
            context.last_board = self.address(context);
            (context.new_address, context.page_changed) = (Some(context.last_board.clone()), true);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.finder.stop(context);
        context.new_address = None;
    }
}
