//! LZ-string's `compressToEncodedURIComponent`, undone. The crates for it have no limit on their
//! output, and a short text can unpack to gigabytes.

use std::ops::Range;

use crate::play::import::ImportError;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
/// In characters. A race of 1,000 lines takes 40,000.
const LONGEST_OUTPUT: usize = 8_000_000;
/// The codes that come before the dictionary's.
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;

/// Reads up to the end code, whatever follows that.
pub fn unpack(letters: impl Iterator<Item = char>) -> Result<String, ImportError> {
    let digits = letters.map_while(|letter| ALPHABET.find(letter));
    let mut bits = digits.flat_map(|digit| (0..6).rev().map(move |place| digit >> place & 1));
    let mut number = |width: u32| {
        (0..width)
            .try_fold(0, |number, place| Some(number | bits.next()? << place))
            .ok_or(ImportError::Cut)
    };
    let mut output: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the output so far.
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut last: Option<Range<usize>> = None;
    while output.len() <= LONGEST_OUTPUT {
        let start = output.len();
        match number(phrases.len().ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&output)),
            code @ (NEW_BYTE | NEW_UNIT) => {
                output.push(number(if code == NEW_BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                // A code may stand for the phrase that it is about to complete.
                let pending = last
                    .clone()
                    .filter(|_| code == phrases.len())
                    .map(|last| last.start..start + 1);
                let phrase = phrases.get(code).cloned().or(pending);
                let phrase = phrase
                    .ok_or_else(|| ImportError::Damaged("its packed text was altered".into()))?;
                phrase.for_each(|at| output.push(output[at]));
            }
        }
        phrases.extend(last.replace(start..output.len()).map(|last| last.start..start + 1));
    }
    Err(ImportError::TooLong)
}
