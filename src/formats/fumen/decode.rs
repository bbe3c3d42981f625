//! Text into pages.

use super::action::Action;
use super::comment::{BASE, unescape};
use super::find::find_all;
use super::page::{CELLS, Page, ROWS, value};
use super::{DIGITS, LONGEST, MOST_PAGES, UNCHANGED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Version {
    pub number: &'static str,
    /// Of its field.
    rows: usize,
}

impl Version {
    pub const ALL: [Self; 2] =
        [Self { number: "115", rows: ROWS }, Self { number: "110", rows: 21 }];
}

/// Why a text is not a fumen that can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum FumenError {
    #[error("this text is not a fumen: it has no v115@ or v110@")]
    Foreign,
    #[error("this fumen is too large: the limits are {LONGEST} characters and {MOST_PAGES} pages")]
    TooLarge,
    /// `at` counts from 1 after the `@`.
    #[error("this fumen is damaged on page {page}, at character {at} after the @: {fault}")]
    Damaged { page: usize, at: usize, fault: Fault },
}

/// What is wrong at one place in a fumen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error("it is cut short")]
    Cut,
    #[error("that character has no place in a fumen")]
    Character,
    #[error("it gives a cell no colour")]
    Cell,
    #[error("its piece is outside the field")]
    Piece,
}

/// Whether a text or a link has a fumen's prefix in it.
pub fn is_named(text: &str) -> bool {
    find(text).is_some()
}

/// The first fumen in a text or a link, if it has a fumen's prefix in it, with nothing around it.
pub fn find(text: &str) -> Option<String> {
    find_all(text).first().map(|found| found.code())
}

/// The pages of a fumen, or of a link to one on any site, however it was pasted. A second fumen in
/// the text is a fault, since either could be meant.
pub fn decode(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > LONGEST {
        return Err(FumenError::TooLarge);
    }
    let found = find_all(text);
    let first = found.first().ok_or(FumenError::Foreign)?;
    let pages = read_data(&first.data, first.version)?;
    if found.len() > 1 {
        let at = first.data.len() + 1;
        return Err(FumenError::Damaged { page: pages.len() + 1, at, fault: Fault::Character });
    }
    Ok(pages)
}

/// The pages in what follows a prefix.
pub(super) fn read_data(data: &str, version: Version) -> Result<Vec<Page>, FumenError> {
    let mut decoder = Decoder::new(data, version);
    let mut pages: Vec<Page> = Vec::new();
    while pages.is_empty() || decoder.at < data.len() {
        if pages.len() == MOST_PAGES {
            return Err(FumenError::TooLarge);
        }
        let page = decoder.page(pages.last().map(Page::carried).unwrap_or_default());
        let number = pages.len() + 1;
        pages.push(page.map_err(|fault| FumenError::Damaged {
            page: number,
            at: decoder.at,
            fault,
        })?);
    }
    Ok(pages)
}

/// A place at which a fumen could end.
pub(super) struct PageEnd {
    pub at: usize,
    /// Whether the pages since the last such place are as an encoder writes them.
    pub is_exact: bool,
}

/// Each such place, up to the first fault.
pub(super) fn page_ends(data: &str, version: Version) -> Vec<PageEnd> {
    let mut decoder = Decoder::new(data, version);
    let mut carried = Page::default();
    let mut ends = Vec::new();
    for _ in 0..=MOST_PAGES {
        let Ok(page) = decoder.page(carried) else { break };
        carried = page.carried();
        if decoder.repeats == 0 {
            let is_exact = std::mem::replace(&mut decoder.is_exact, true);
            ends.push(PageEnd { at: decoder.at, is_exact });
        }
    }
    ends
}

struct Decoder<'a> {
    data: &'a [u8],
    at: usize,
    rows: usize,
    /// How many more pages have no field data.
    repeats: usize,
    /// Whether each field's runs have ended at its last cell.
    is_exact: bool,
}

impl<'a> Decoder<'a> {
    fn new(data: &'a str, version: Version) -> Self {
        Self { data: data.as_bytes(), at: 0, rows: version.rows, repeats: 0, is_exact: true }
    }

    fn number(&mut self, digits: u32) -> Result<usize, Fault> {
        (0..digits).try_fold(0, |number, place| Ok(number | self.digit()? << (6 * place)))
    }

    fn digit(&mut self) -> Result<usize, Fault> {
        loop {
            let letter = self.data.get(self.at).ok_or(Fault::Cut)?;
            self.at += 1;
            if *letter != b'?' {
                return DIGITS.iter().position(|digit| digit == letter).ok_or(Fault::Character);
            }
        }
    }

    fn page(&mut self, mut page: Page) -> Result<Page, Fault> {
        match self.repeats.checked_sub(1) {
            Some(left) => self.repeats = left,
            None => self.field(&mut page)?,
        }
        let Action { piece, flags, has_comment } =
            Action::read(self.number(3)?, self.rows).ok_or(Fault::Piece)?;
        let comment = if has_comment { self.comment()?.into() } else { page.comment };
        Ok(Page { piece, flags, comment, ..page })
    }

    /// The last run may go past the last cell, as it does in some published fumens.
    fn field(&mut self, page: &mut Page) -> Result<(), Fault> {
        let size = 10 * (self.rows + 1);
        let mut cells = page.cells_mut(self.rows).peekable();
        let mut covered = 0;
        while cells.peek().is_some() {
            let run = self.number(2)?;
            let (change, length) = (run / size, run % size + 1);
            covered += length;
            for cell in cells.by_ref().take(length) {
                *cell = *CELLS
                    .get((value(*cell) + change).wrapping_sub(UNCHANGED))
                    .ok_or(Fault::Cell)?;
            }
            if (change, length) == (UNCHANGED, size) {
                self.repeats = self.number(1)?;
            }
        }
        self.is_exact &= covered == size;
        Ok(())
    }

    fn comment(&mut self) -> Result<String, Fault> {
        let (length, mut escaped) = (self.number(2)?, Vec::new());
        while escaped.len() < length {
            let group = self.number(5)?;
            escaped.extend((0..4).map(|place| (group / BASE.pow(place) % BASE) as u8 + b' '));
        }
        Ok(unescape(&escaped[..length]))
    }
}
