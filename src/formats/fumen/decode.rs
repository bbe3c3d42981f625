//! Text into pages.

use super::action::Action;
use super::comment::{BASE, unescape};
use super::page::{CELLS, Page, ROWS, value};
use super::{DIGITS, LONGEST, MOST_PAGES, UNCHANGED};
use crate::formats::clean_link;

/// What each version's data follows, and the rows of its field.
const VERSIONS: [(&str, usize); 2] = [("115@", ROWS), ("110@", 21)];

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

/// Whether a text or a link has a fumen's prefix in it. Unlike [`find`], this needs no decoder.
pub fn is_named(text: &str) -> bool {
    data(&clean_link(text)).is_some()
}

/// The fumen in a text or a link, if it has a fumen's prefix in it, with nothing around it.
pub fn find(text: &str) -> Option<String> {
    let link = clean_link(without_words(text));
    let (data, rows) = data(&link)?;
    Some(format!("v{}{data}", VERSIONS.into_iter().find(|version| version.1 == rows)?.0))
}

/// The data in a link, and the rows of its field.
fn data(link: &str) -> Option<(&str, usize)> {
    let (rest, rows) =
        VERSIONS.into_iter().find_map(|(prefix, rows)| Some((link.split_once(prefix)?.1, rows)))?;
    let data = rest.split(['&', '#']).next()?;
    Some((data.trim_end_matches(|letter| ".,;:!?')]*。，）」”’".contains(letter)), rows))
}

/// The pages of a fumen, or of a link to one on any site, however it was pasted.
pub fn decode(text: &str) -> Result<Vec<Page>, FumenError> {
    decode_whole(without_words(text))
}

/// White space within a fumen is ignored, so a space ends one only if it makes sense up to there,
/// and makes none with what follows.
fn without_words(text: &str) -> &str {
    let start = VERSIONS.into_iter().find_map(|(prefix, _)| text.find(prefix));
    let cut = start.and_then(|start| Some(&text[..start + text[start..].find(' ')?]));
    cut.filter(|cut| decode_whole(cut).is_ok() && decode_whole(text).is_err()).unwrap_or(text)
}

fn decode_whole(text: &str) -> Result<Vec<Page>, FumenError> {
    let link =
        clean_link(Some(text).filter(|text| text.len() <= LONGEST).ok_or(FumenError::TooLarge)?);
    let (data, rows) = data(&link).ok_or(FumenError::Foreign)?;
    let mut decoder = Decoder { data: data.as_bytes(), at: 0, rows, repeats: 0 };
    let mut pages: Vec<Page> = Vec::new();
    while pages.is_empty() || decoder.at < data.len() {
        if pages.len() == MOST_PAGES {
            return Err(FumenError::TooLarge);
        }
        let page = decoder.page(pages.last().map(Page::carried).unwrap_or_default());
        pages.push(page.map_err(|fault| FumenError::Damaged {
            page: pages.len() + 1,
            at: decoder.at,
            fault,
        })?);
    }
    Ok(pages)
}

struct Decoder<'a> {
    data: &'a [u8],
    at: usize,
    rows: usize,
    /// How many more pages have no field data.
    repeats: usize,
}

impl Decoder<'_> {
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
        while cells.peek().is_some() {
            let run = self.number(2)?;
            let (change, length) = (run / size, run % size + 1);
            for cell in cells.by_ref().take(length) {
                *cell = *CELLS
                    .get((value(*cell) + change).wrapping_sub(UNCHANGED))
                    .ok_or(Fault::Cell)?;
            }
            if (change, length) == (UNCHANGED, size) {
                self.repeats = self.number(1)?;
            }
        }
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
