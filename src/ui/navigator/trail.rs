//! The page's part of the browser's history: the present entry's mark, and the way back.

use super::{Bookmark, Mark};
use crate::ui::out::Out;
use crate::ui::{Command, PlainPage, Route};

/// Safari refuses a page that changes its history more than 100 times in 30 seconds.
const MS_PER_WRITE: f64 = 500.0;
const WRITES_IN_A_BURST: f64 = 20.0;
/// About as many entries as a browser keeps.
const MOST_LEFT: usize = 50;
/// A second press of Back this soon after the first is taken for the same one.
const GOING_BACK_MS: f64 = 1000.0;

#[derive(Debug, Default)]
pub struct Trail {
    mark: Mark,
    is_written: bool,
    /// When the writes so far will have been paid for.
    paid_at: f64,
    /// The browser's own Back gives no chance to mark the entry that is left, so those are kept here.
    left: Vec<Mark>,
    went_back_at: Option<f64>,
}

impl Trail {
    /// Moves to a new entry, which follows one with this address.
    pub fn push(&mut self, previous: Option<&Route>) {
        self.move_to(Mark::new(previous.map(Route::to_string)));
    }

    /// Moves to an entry that has a mark, and gives its bookmark.
    pub fn revisit(&mut self, text: &str) -> Option<Bookmark> {
        let stored = Mark::read(text);
        let known = self.left.iter().chain([&self.mark]).rfind(|mark| mark.entry == stored.entry);
        self.move_to(known.cloned().unwrap_or(stored));
        self.mark.bookmark.clone()
    }

    fn move_to(&mut self, mark: Mark) {
        let left = std::mem::replace(&mut self.mark, mark);
        self.left.retain(|known| known.entry != left.entry);
        self.left.push(left);
        self.left.drain(..self.left.len().saturating_sub(MOST_LEFT));
        self.is_written = false;
        self.went_back_at = None;
    }

    /// The browser has put an entry with no mark in place of the present one.
    pub fn mark_again(&mut self) {
        self.is_written = false;
    }

    pub fn note(&mut self, bookmark: Option<Bookmark>) {
        self.is_written &= self.mark.bookmark == bookmark;
        self.mark.bookmark = bookmark;
    }

    /// Writes the mark if it has changed, and there have not been too many writes lately.
    pub fn write_if_due(&mut self, now: f64, out: &mut Out) {
        if self.paid_at - now < WRITES_IN_A_BURST * MS_PER_WRITE {
            self.write(now, out);
        }
    }

    pub fn write(&mut self, now: f64, out: &mut Out) {
        if !std::mem::replace(&mut self.is_written, true) {
            self.paid_at = self.paid_at.max(now) + MS_PER_WRITE;
            out.command(Command::MarkEntry(self.mark.clone()));
        }
    }

    /// Does what the Back button of the screen at `route` does. Where it can, that is the browser's own.
    pub fn go_back(&mut self, route: &Route, now: f64, out: &mut Out) {
        let previous = self.mark.previous.as_deref().and_then(|address| address.parse().ok());
        let parent = match route {
            Route::Page(PlainPage::Records | PlainPage::Versus) => Route::HOME,
            Route::Online(_) => Route::Page(PlainPage::Versus),
            _ if *route == Route::LEARN => Route::HOME,
            Route::Learn(_) | Route::Puzzle(_) => previous.clone().unwrap_or(Route::LEARN),
            _ => previous.clone().unwrap_or(Route::HOME),
        };
        match self.went_back_at {
            Some(at) if now - at < GOING_BACK_MS => {}
            None if previous.as_ref() == Some(&parent) => {
                self.went_back_at = Some(now);
                self.write(now, out);
                out.command(Command::GoBack(parent));
            }
            _ => out.go(parent),
        }
    }
}
