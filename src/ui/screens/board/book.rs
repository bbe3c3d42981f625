//! A fumen that is being paged through.

use crate::engine::Position;
use crate::formats::fumen::{self, FumenError, Page};
use crate::ui::Node;
use crate::view::Strings;

const PAGE_PARAMETER: &str = "&page=";

#[derive(Debug)]
pub struct Book {
    text: String,
    pages: Vec<Page>,
    index: usize,
    position: Position,
}

impl Book {
    /// Opens a fumen at the page that its link names.
    pub fn open(text: &str) -> Result<Self, FumenError> {
        let mut book = Self {
            pages: fumen::decode(text)?,
            text: fumen::find(text).unwrap_or_default(),
            index: 0,
            position: Position::default(),
        };
        let number =
            text.rsplit_once(PAGE_PARAMETER).and_then(|(_, number)| number.trim().parse().ok());
        book.turn_to(number.map_or(0, |number: usize| number.saturating_sub(1)));
        Ok(book)
    }

    pub fn turn_to(&mut self, index: usize) {
        self.index = index.min(self.pages.len() - 1);
        self.position = Page::position(&self.pages[self.index..]);
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.index]
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn has_pages(&self) -> bool {
        self.pages.len() > 1
    }

    pub fn link_text(&self) -> String {
        match self.index {
            0 => self.text.clone(),
            index => format!("{}{PAGE_PARAMETER}{}", self.text, index + 1),
        }
    }

    /// The queue and hold on show say all that a quiz does, so only what follows it is a comment.
    fn comment(&self) -> &str {
        let page = self.page();
        let mut comment = &*page.comment;
        while page.quiz().is_some() && comment.starts_with("#Q=") {
            comment = comment.split_once(';').unwrap_or_default().1;
        }
        comment
    }

    /// Its pager and comment, unless it is only a position.
    pub fn node(&self, strings: &Strings) -> Option<Node> {
        let count = self.pages.len();
        let number =
            strings.format("fumen.page", &[("page", &(self.index + 1)), ("pages", &count)]);
        (self.has_pages() || !self.comment().is_empty()).then(|| {
            Node::new("book")
                .shown("pager", self.has_pages())
                .text("number", number)
                .attribute("page", "max", count - 1)
                .value("page", self.index)
                .text("comment", self.comment())
        })
    }
}
