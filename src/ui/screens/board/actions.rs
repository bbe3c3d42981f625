//! What the practice board's buttons and boxes do.

use super::book::Book;
use super::finder::FinderAction;
use super::odds::OddsEdit;
use super::{BoardScreen, CANVAS_ID, position_fumen};
use crate::engine::Position;
use crate::formats::parse_pieces;
use crate::play::practice::{Steps, mirrored};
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
        let page = self.book.as_ref().map_or(0, Book::index);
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
            BoardAction::CopyFumen => self.copy(position_fumen(&self.editor.position()), out),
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
        match edit {
            BoardEdit::Queue(text) => match read_queue(&text) {
                Some(queue) => self.editor.edit(|position| Position { queue, ..position }),
                None => self.queue_problem = env.strings.get("board.badQueue").to_owned(),
            },
            BoardEdit::Hold(letter) => {
                let hold = letter.chars().next().and_then(Piece::from_letter);
                self.editor.edit(|position| Position { hold, ..position });
            }
            BoardEdit::Page(index) => self.turn_to(index),
            BoardEdit::Fumen(text) if text.trim().is_empty() => self.fumen_problem.clear(),
            BoardEdit::Fumen(text) => {
                self.fumen_problem = self.open_book(&text, env, out).err().unwrap_or_default();
            }
            BoardEdit::Odds(edit) => self.finder.odds.on_edit(edit),
        }
    }
}

fn read_queue(text: &str) -> Option<Vec<Piece>> {
    let queue = parse_pieces("queue", &text.replace([',', '，', '、', '-'], "")).ok()?;
    (queue.len() <= Position::MAX_QUEUE).then_some(queue)
}

impl BoardScreen {
    fn turn_to(&mut self, index: usize) {
        if let Some(book) = &mut self.book {
            book.turn_to(index);
            self.editor.set_from_page(book.position().clone(), book.index());
        }
    }

    /// Shows a fumen, or says in words what is wrong with it.
    pub(super) fn open_book(&mut self, text: &str, env: &Env, out: &mut Out) -> Result<(), String> {
        let book = Book::open(text).map_err(|error| fumen_problem(error, &env.strings))?;
        self.editor.set_from_page(book.position().clone(), book.index());
        self.book = Some(book);
        self.challenge = None;
        self.fumen_problem.clear();
        // The panel scrolls back to its top, and then the keys go to the board.
        for id in [PANEL_ID, CANVAS_ID] {
            out.command(Command::Focus(id.to_owned()));
        }
        Ok(())
    }

    /// A solution starts with no full row, and with hold free to use.
    fn prepare_to_solve(&mut self, env: &Env, out: &mut Out) {
        let game = self.editor.live.game();
        if game.board().full_rows().count() > 0 || !game.can_hold() {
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
