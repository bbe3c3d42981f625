//! Where each fumen in a pasted text begins and ends.
//!
//! A fumen has no length and no checksum, mail wraps its lines, and any word is made of its digits.
//! So it ends at the first gap where its pages are whole, unless what follows is exactly as an
//! encoder would write more pages.

use super::decode::{Version, page_ends, read_data};
use super::{DIGITS, LONGEST};
use crate::formats::{MOST_FOUND, envelope, spaced_words};

/// What a link to the practice board may add to its fumen.
const PAGE: &str = "&page=";
const SOURCE: &str = "&from=";
/// Punctuation and markup, which may follow a fumen with no gap.
const CLOSERS: &str = "&#()[]{}|.,;:!*'_~-";
/// No word in a chat is this long, so it is a damaged part of the fumen before it.
const LONG_WORD: usize = 20;
/// Less than this after an `@` is more likely a mail address than a damaged fumen.
const SHORTEST_DAMAGED: usize = 12;

/// A fumen that has yet to be decoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub(super) version: Version,
    pub(super) data: String,
    /// What followed it in a link to the practice board.
    pub parameters: String,
}

impl Found {
    /// It with its prefix.
    pub fn code(&self) -> String {
        format!("v{}@{}", self.version.number, self.data)
    }

    /// It as the practice board's address has it.
    pub fn link_text(&self) -> String {
        self.code() + &self.parameters
    }

    fn is_readable(&self) -> bool {
        read_data(&self.data, self.version).is_ok()
    }
}

/// Each different fumen in a text, whatever is around them.
pub fn find_all(text: &str) -> Vec<Found> {
    let text = spaced_words(text);
    let prefixes: Vec<Prefix> = prefixes(&text).take(2 * MOST_FOUND).collect();
    let mut found = Vec::new();
    for (index, prefix) in prefixes.iter().enumerate() {
        let end = prefixes.get(index + 1).map_or(text.len(), |next| next.start);
        let fumen = read(&text[prefix.end..end.max(prefix.end)], prefix.version);
        if !found.contains(&fumen) {
            found.push(fumen);
        }
    }
    if found.len() > 1 { without_scraps(found) } else { found }
}

/// Drops what only looks like a damaged fumen, such as the shortened label of a link.
fn without_scraps(found: Vec<Found>) -> Vec<Found> {
    let is_scrap = |fumen: &&Found| {
        let is_begun =
            |other: &Found| other.data != fumen.data && other.data.starts_with(&fumen.data);
        (fumen.data.len() < SHORTEST_DAMAGED || found.iter().any(is_begun)) && !fumen.is_readable()
    };
    let kept: Vec<Found> = found.iter().filter(|fumen| !is_scrap(fumen)).cloned().collect();
    if kept.is_empty() { found } else { kept }
}

/// Such as `v115@`.
struct Prefix {
    version: Version,
    start: usize,
    end: usize,
}

fn prefixes(text: &str) -> impl Iterator<Item = Prefix> {
    text.match_indices('@').filter_map(|(at, _)| {
        let mut before =
            text[..at].char_indices().rev().filter(|(_, letter)| !letter.is_whitespace());
        let number: Vec<char> = before.by_ref().take(3).map(|(_, digit)| digit).collect();
        let is_named = |version: &Version| version.number.chars().rev().eq(number.iter().copied());
        let version = Version::ALL.into_iter().find(is_named)?;
        let start = before.next().map_or(0, |(start, _)| start);
        (!text[..start].ends_with(SOURCE)).then_some(Prefix { version, start, end: at + 1 })
    })
}

/// The fumen at the start of a text that has no other.
fn read(text: &str, version: Version) -> Found {
    let next_link =
        ["http://", "https://"].into_iter().filter_map(|scheme| text.find(scheme)).min();
    let text = &text[..next_link.unwrap_or(text.len())];
    let is_closer = |letter: char| CLOSERS.contains(letter) || !letter.is_ascii();
    let (run, rest) = text.split_at(text.find(is_closer).unwrap_or(text.len()));
    let words = words_before_prose(run);
    let data = words[..own_words(&words, version)].concat();
    Found { version, data: data.trim_end_matches('?').to_owned(), parameters: parameters(rest) }
}

fn parameters(rest: &str) -> String {
    if !rest.starts_with(PAGE) && !rest.starts_with(SOURCE) {
        return String::new();
    }
    let is_own = |letter: char| is_digit(letter) || "&=@".contains(letter);
    rest.chars().take_while(|&letter| is_own(letter)).collect()
}

fn is_digit(letter: char) -> bool {
    letter == '?' || (letter.is_ascii() && DIGITS.contains(&(letter as u8)))
}

/// A wrapped line of a fumen is a whole line, so a word that shares its line is prose.
fn words_before_prose(run: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut lines = run.trim_end().split('\n').peekable();
    while let Some(line) = lines.next() {
        let shortest_prose = match (line.contains(' '), lines.peek()) {
            (true, _) => 3,
            (false, None) => 4,
            (false, Some(_)) => usize::MAX,
        };
        for word in line.split(' ').filter(|word| !word.is_empty()) {
            if !words.is_empty() && word.len() >= shortest_prose && is_plain(word) {
                return words;
            }
            words.push(word);
        }
    }
    words
}

/// Whether a word is in small letters, after its first.
fn is_plain(word: &str) -> bool {
    let mut letters = word.trim_end_matches('?').chars();
    letters.next().is_some_and(char::is_alphabetic) && letters.all(char::is_lowercase)
}

/// How many of some words are the fumen. If its pages are never whole, all, so that the fault shows.
fn own_words(words: &[&str], version: Version) -> usize {
    let data = words.concat();
    if words.len() < 2 || data.len() > LONGEST {
        return words.len();
    }
    let ends = word_ends(words);
    let mut count = None;
    for page_end in page_ends(&data, version) {
        if count.is_some() && !page_end.is_exact {
            break;
        }
        let Ok(last) = ends.binary_search(&page_end.at) else { continue };
        if count.is_some_and(|count| words[count..=last].iter().all(|word| is_plain(word))) {
            break;
        }
        count = Some(last + 1);
    }
    let is_damaged_part = |word: &&str| {
        word.len() >= LONG_WORD && word.chars().all(is_digit) && envelope::find_all(word).is_empty()
    };
    count.filter(|&count| !words.get(count).is_some_and(is_damaged_part)).unwrap_or(words.len())
}

/// Where each word's last digit ends, once the words are joined.
fn word_ends(words: &[&str]) -> Vec<usize> {
    let mut start = 0;
    let end = |word: &&str| {
        let end = start + word.trim_end_matches('?').len();
        start += word.len();
        end
    };
    words.iter().map(end).collect()
}
