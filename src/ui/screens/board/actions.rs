//! What the practice board's buttons and boxes do.

use super::book::Book;
use super::finder::FinderAction;
use super::keys::focus_board;
use super::odds::OddsEdit;
use super::{BoardScreen, Refused, position_fumen};
use crate::engine::Position;
use crate::formats::{half_width, parse_pieces};
use crate::play::practice::{Steps, mirrored, position_of};
use crate::play::{Detected, detect};
use crate::rules::Piece;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::screens::unopened::fumen_problem;
use crate::ui::screens::{Actions, Screen};
use crate::ui::{Command, Route};

const PANEL_ID: &str = "panel-title";

actions! {
    pub enum BoardAction {
        Undo = "undo",
        Redo = "redo",
        /// Paint the cell with this letter, or with none, play.
        Brush(String) = "brush",
        Mirror = "mirror",
        Clear = "clear",
        PageBack = "page-back",
        PageOn = "page-on",
        CopyLink = "link",
        CopyFumen = "fumen",
        MakePuzzle = "make",
        /// Play this queue, with an empty hold.
        Try(String) = "try",
        ..Finder(FinderAction),
    }
}

actions! {
    pub enum BoardEdit {
        Queue(String) = "queue",
        Hold(String) = "hold",
        Page(usize) = "page",
        Fumen(String) = "fumen",
        ..Odds(OddsEdit),
    }
}

impl Actions for BoardScreen {
    type Button = BoardAction;
    type Edit = BoardEdit;

    fn on_button(&mut self, button: BoardAction, env: &Env, out: &mut Out) {
        let page = self.shelf.book().map_or(0, Book::index);
        let editor = &mut self.editor;
        match button {
            BoardAction::Undo => editor.travel(Steps::undo),
            BoardAction::Redo => editor.travel(Steps::redo),
            BoardAction::Brush(letter) => editor.choose_brush(&letter),
            BoardAction::Mirror => editor.set(mirrored(editor.position())),
            BoardAction::Clear => {
                editor.edit(|position| Position { board: Vec::new(), ..position })
            }
            BoardAction::PageBack => self.turn_to(page.saturating_sub(1)),
            BoardAction::PageOn => self.turn_to(page + 1),
            BoardAction::CopyLink => {
                let route = Route::Board { fumen: self.fumen() };
                self.copy(format!("{}{route}", env.browser.address), out);
            }
            BoardAction::CopyFumen => self.copy(self.whole_fumen(), out),
            BoardAction::MakePuzzle => {
                let dealt = self.game().map(position_of).unwrap_or_default();
                out.go(Route::Learn(format!("make/{}", position_fumen(&dealt))));
            }
            BoardAction::Try(letters) => {
                let queue = parse_pieces("queue", &letters).unwrap_or_default();
                editor.edit(|position| Position { queue, hold: None, ..position });
            }
            BoardAction::Finder(action) => {
                if let FinderAction::Solve = action {
                    self.prepare_to_solve(env, out);
                }
                self.finder.on_button(action, &self.editor.live, &env.strings, out);
            }
        }
    }

    fn on_edit(&mut self, edit: BoardEdit, env: &Env, out: &mut Out) {
        self.has_typed = true;
        match edit {
            BoardEdit::Queue(text) => match read_queue(&text) {
                Some(queue) => self.editor.edit(|position| Position { queue, ..position }),
                None => {
                    let problem = env.strings.get("board.badQueue").to_owned();
                    self.refused_queue = Some(Refused { text, problem });
                }
            },
            BoardEdit::Hold(letter) => {
                let hold = letter.chars().next().and_then(Piece::from_letter);
                self.editor.edit(|position| Position { hold, ..position });
                focus_board(out);
            }
            BoardEdit::Page(index) => self.turn_to(index),
            BoardEdit::Fumen(text) => self.on_fumen_box(text, env, out),
            BoardEdit::Odds(edit) => self.finder.on_odds_edit(edit, out),
        }
    }
}

fn read_queue(text: &str) -> Option<Vec<Piece>> {
    let letters: String =
        text.chars().map(half_width).filter(|&letter| !",、-".contains(letter)).collect();
    let queue = parse_pieces("queue", &letters).ok()?;
    (queue.len() <= Position::MAX_QUEUE).then_some(queue)
}

impl BoardScreen {
    fn turn_to(&mut self, index: usize) {
        if let Some(book) = self.shelf.book_mut() {
            book.turn_to(index);
            self.show_open_page();
        }
    }

    fn show_open_page(&mut self) {
        if let Some(book) = self.shelf.book() {
            self.editor.set_from_page(book.position().clone(), self.shelf.bookmark());
        }
    }

    /// The box is emptied once its text is taken, ready for the next.
    fn on_fumen_box(&mut self, text: String, env: &Env, out: &mut Out) {
        self.refused_fumen = None;
        let opened = match detect(text.as_bytes()) {
            _ if text.trim().is_empty() => Ok(()),
            Detected::Several(things) => return out.choose(things),
            Detected::Fumen(found) => self.open_book(&found.link_text(), env, out),
            _ => self.open_book(&text, env, out),
        };
        self.refused_fumen = opened.err().map(|problem| Refused { text, problem });
    }

    /// Shows a fumen, or says in words what is wrong with it.
    pub(super) fn open_book(&mut self, text: &str, env: &Env, out: &mut Out) -> Result<(), String> {
        // A link to a position that came from a fumen names that too, and means the position.
        let own = text.split(super::SOURCE_PARAMETER).next().unwrap_or(text);
        self.shelf.add(Book::open(own).map_err(|error| fumen_problem(error, &env.strings))?);
        self.show_open_page();
        self.refused_fumen = None;
        // The panel scrolls back to its top, and then the keys go to the board.
        out.command(Command::Focus(PANEL_ID.to_owned()));
        focus_board(out);
        Ok(())
    }

    /// The position, among the pages and with the comment of any fumen that it came from.
    fn whole_fumen(&self) -> String {
        let position = self.editor.position();
        match self.shelf.book() {
            Some(book) => book.text_with(self.untouched_book().is_none().then_some(&position)),
            None => position_fumen(&position),
        }
    }

    /// A solution starts with no full row, and with hold free to use.
    fn prepare_to_solve(&mut self, env: &Env, out: &mut Out) {
        let game = self.editor.live.game();
        if game.board().full_rows().count() > 0 || (game.rule_set().hold && !game.can_hold()) {
            let mut position = self.editor.position();
            position.board.retain(|row| row.contains(&None));
            self.editor.set(position);
            self.after_update(env, out);
        }
    }

    fn copy(&mut self, text: String, out: &mut Out) {
        self.copied = Some(text.clone());
        out.command(Command::Copy(text));
    }
}
