//! Every fumen that the board has had, so that an undo over a paste brings back the pages before it.

use super::book::Book;

/// A bookmark counts through the pages of all the books in turn, from 1. At 0 none is open.
#[derive(Debug, Default)]
pub struct Shelf {
    books: Vec<Book>,
    open: Option<usize>,
}

impl Shelf {
    pub fn add(&mut self, book: Book) {
        self.open = Some(self.books.len());
        self.books.push(book);
    }

    pub fn book(&self) -> Option<&Book> {
        self.books.get(self.open?)
    }

    pub fn book_mut(&mut self) -> Option<&mut Book> {
        self.books.get_mut(self.open?)
    }

    pub fn bookmark(&self) -> usize {
        let Some(open) = self.open else { return 0 };
        let pages_before: usize = self.books[..open].iter().map(Book::page_count).sum();
        pages_before + self.books[open].index() + 1
    }

    pub fn open_at(&mut self, bookmark: usize) {
        self.open = None;
        let Some(mut page) = bookmark.checked_sub(1) else { return };
        for (index, book) in self.books.iter_mut().enumerate() {
            if page < book.page_count() {
                self.open = Some(index);
                return book.turn_to(page);
            }
            page -= book.page_count();
        }
    }
}
