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
            text.split_once(PAGE_PARAMETER).and_then(|(_, number)| number.trim().parse().ok());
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

    pub fn page_count(&self) -> usize {
        self.pages.len()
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

    /// The whole fumen, with the open page as it was, or else with another position on it.
    pub fn text_with(&self, position: Option<&Position>) -> String {
        let Some(position) = position else { return self.text.clone() };
        let mut page = Page::of(position);
        let remark = self.page().remark();
        if !remark.is_empty() {
            let quiz =
                if page.comment.is_empty() { String::new() } else { format!("{};", page.comment) };
            page.comment = (quiz + remark).into();
        }
        let mut pages = self.pages.clone();
        pages[self.index] = page;
        fumen::encode(&pages)
    }

    /// Its pager and comment, unless it is only a position.
    pub fn node(&self, strings: &Strings) -> Option<Node> {
        let count = self.pages.len();
        let number =
            strings.format("fumen.page", &[("page", &(self.index + 1)), ("pages", &count)]);
        (self.has_pages() || !self.page().remark().is_empty()).then(|| {
            Node::new("book")
                .shown("pager", self.has_pages())
                .text("number", number)
                .attribute("page", "max", count - 1)
                .value("page", self.index)
                .text("comment", self.page().remark())
        })
    }
}
