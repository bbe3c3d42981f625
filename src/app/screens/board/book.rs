//! A fumen that is being paged through.

use crate::app::Node;
use crate::engine::Position;
use crate::formats::fumen::{self, Fault, FumenError, Page};
use crate::view::{Strings, figures};

#[derive(Debug)]
pub(super) struct Book {
    text: String,
    pages: Vec<Page>,
    pub index: usize,
    position: Position,
}

fn problem(error: FumenError, strings: &Strings) -> String {
    let FumenError::Damaged { page, at, fault } = error else {
        return strings
            .get(if error == FumenError::Foreign { "fumen.foreign" } else { "fumen.tooLarge" })
            .to_owned();
    };
    let fault = strings.get(match fault {
        Fault::Cut => "fumen.cut",
        Fault::Character => "fumen.character",
        Fault::Cell => "fumen.cell",
        Fault::Piece => "fumen.piece",
    });
    strings.fill("fumen.damaged", &[&page.to_string(), &at.to_string(), fault])
}

impl Book {
    /// Opens a fumen at the page that its link names, or says in words what is wrong with it.
    pub fn open(text: &str, strings: &Strings) -> Result<Self, String> {
        let pages = fumen::decode(text).map_err(|error| problem(error, strings))?;
        let number = text.rsplit_once("&page=").and_then(|(_, number)| number.trim().parse().ok());
        let mut book = Self {
            text: fumen::find(text).unwrap_or_default(),
            pages,
            index: 0,
            position: Position::default(),
        };
        book.turn_to(number.map_or(0, |number: usize| number.saturating_sub(1)));
        Ok(book)
    }

    pub fn turn_to(&mut self, index: usize) {
        self.index = index.min(self.pages.len() - 1);
        self.position = Page::position(&self.pages[self.index..]);
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.index]
    }

    pub fn position(&self) -> Position {
        self.position.clone()
    }

    pub fn has_pages(&self) -> bool {
        self.pages.len() > 1
    }

    pub fn link_text(&self) -> String {
        if self.index == 0 {
            self.text.clone()
        } else {
            format!("{}&page={}", self.text, self.index + 1)
        }
    }

    /// Its pager and comment, unless it is only a position.
    pub fn node(&self, strings: &Strings) -> Option<Node> {
        let (page, has_pages) = (self.page(), self.has_pages());
        // The queue and hold on show say all that a quiz does, but for what follows it.
        let quizzes = if page.quiz().is_some() {
            page.comment.split(';').take_while(|part| part.starts_with("#Q=")).count()
        } else {
            0
        };
        let comment = page.comment.splitn(quizzes + 1, ';').nth(quizzes).unwrap_or_default();
        let [number, count] =
            [self.index + 1, self.pages.len()].map(|number| figures::count(number as u32));
        (has_pages || !comment.is_empty()).then(|| {
            Node::new("book")
                .shown("pager", has_pages)
                .text("number", strings.fill("fumen.page", &[&number, &count]))
                .attribute("page", "max", self.pages.len() - 1)
                .value("page", self.index)
                .text("comment", comment)
        })
    }
}
