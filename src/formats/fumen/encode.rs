//! Pages into text.

use super::action::Action;
use super::comment::{BASE, escape};
use super::page::{Page, ROWS, value};
use super::{DIGITS, UNCHANGED};

const SIZE: usize = 10 * (ROWS + 1);
/// A `?` follows every so many characters, the prefix included, so that a link can wrap.
const LINE: usize = 47;

/// Pages as a v115 fumen.
pub fn encode(pages: &[Page]) -> String {
    let (mut encoder, mut carried) = (Encoder::default(), Page::default());
    for page in pages {
        let has_comment = page.comment != carried.comment;
        encoder.field(carried, page.clone());
        encoder.number(Action { piece: page.piece, flags: page.flags, has_comment }.number(), 3);
        if has_comment {
            encoder.comment(&page.comment);
        }
        carried = page.carried();
    }
    let letters: Vec<u8> = b"v115@"
        .iter()
        .chain(encoder.digits.iter().map(|&digit| &DIGITS[digit]))
        .copied()
        .collect();
    letters.chunks(LINE).map(String::from_utf8_lossy).collect::<Vec<_>>().join("?")
}

#[derive(Default)]
struct Encoder {
    digits: Vec<usize>,
    /// The place of the digit that counts the present stretch of unchanged fields.
    counter: Option<usize>,
}

impl Encoder {
    fn number(&mut self, number: usize, digits: usize) {
        self.digits.extend((0..digits).map(|place| number >> (6 * place) & 63));
    }

    fn field(&mut self, mut before: Page, mut page: Page) {
        let cells = before.cells_mut(ROWS).zip(page.cells_mut(ROWS));
        let changes: Vec<usize> =
            cells.map(|(old, new)| value(*new) + UNCHANGED - value(*old)).collect();
        let is_unchanged = changes == [UNCHANGED; SIZE];
        self.counter = self.counter.filter(|&at| is_unchanged && self.digits[at] < 63);
        if let Some(at) = self.counter {
            self.digits[at] += 1;
            return;
        }
        for run in changes.chunk_by(|a, b| a == b) {
            self.number(run[0] * SIZE + run.len() - 1, 2);
        }
        if is_unchanged {
            self.counter = Some(self.digits.len());
            self.digits.push(0);
        }
    }

    fn comment(&mut self, text: &str) {
        let escaped = escape(text);
        self.number(escaped.len(), 2);
        for group in escaped.as_bytes().chunks(4) {
            self.number(
                group.iter().rfold(0, |number, &letter| number * BASE + usize::from(letter - b' ')),
                5,
            );
        }
    }
}
