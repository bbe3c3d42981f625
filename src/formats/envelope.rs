//! The wrapping of every replay and invite, which tells one that was cut short from one that was altered.
//! It is the same in every version, so that a newer replay is known for what it is.

use std::hash::Hasher;

use super::bits::digit;
use super::{MOST_FOUND, clean_link, spaced_words};

/// The longest replay, in characters. 48 hours at 20 key presses a second take about 14 million.
pub const LONGEST_REPLAY: usize = 32_000_000;
/// The characters before the body. Only these and the last few change as a game grows.
pub const HEAD: usize = 12;
pub(super) const MARK: &str = "FF";
const SUM: usize = 8;

/// Why a text is not a replay that this release can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ReplayError {
    #[error("this text is not a Fourfall replay")]
    Foreign,
    #[error("this replay is cut short: part of its text is missing")]
    Cut,
    #[error("this replay is damaged: its text was altered, and fails its checksum")]
    Altered,
    #[error("this replay is from a newer release of Fourfall")]
    Newer,
    #[error("this replay is too large: the limit is {LONGEST_REPLAY} characters")]
    TooLarge,
    #[error("this replay was altered: its keys do not give the result that it claims")]
    False,
}

/// Wraps a body, whose kind is one letter.
pub(crate) fn seal(kind: char, body: &str) -> String {
    let head = format!("{MARK}{kind}{:07x}", body.len());
    format!("{head}{:02x}{body}{:08x}", sum(&head) as u8, sum(body))
}

/// An envelope whose head is whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sealed {
    pub kind: char,
    pub body: Result<String, ReplayError>,
    head: String,
}

/// The envelope in a text or a link, however it was pasted. Of several, it is the first that is
/// wanted, and whole.
pub(super) fn open(text: &str, is_wanted: fn(char) -> bool) -> Result<Sealed, ReplayError> {
    let rank = |sealed: &Sealed| (!is_wanted(sealed.kind), sealed.body.is_err());
    find_all(text).into_iter().min_by_key(rank).ok_or_else(|| why_none(text))
}

/// Each different envelope in a text, whatever is around them.
pub(crate) fn find_all(text: &str) -> Vec<Sealed> {
    if is_too_long(text) {
        return Vec::new();
    }
    let text = spaced_words(text);
    let mut rest = text.as_bytes();
    let mut found = Vec::new();
    for _ in 0..2 * MOST_FOUND {
        let Some(sealed) = next_envelope(&mut rest) else { break };
        if !found.contains(&sealed) {
            found.push(sealed);
        }
    }
    // The label of a link is often the start of its address.
    let whole = found.iter().filter(|sealed| sealed.body.is_ok());
    let whole_heads: Vec<String> = whole.map(|sealed| sealed.head.clone()).collect();
    found.retain(|sealed| sealed.body.is_ok() || !whole_heads.contains(&sealed.head));
    found
}

/// Line breaks and quoting can add to a replay's length, but not this much.
fn is_too_long(text: &str) -> bool {
    text.len() > 2 * LONGEST_REPLAY
}

/// Moves on to the next head, and past its body if that is whole.
fn next_envelope(rest: &mut &[u8]) -> Option<Sealed> {
    loop {
        *rest = &rest[rest.iter().position(|&letter| letter == b'F')?..];
        let Some((head, kind, length)) = take_head(rest) else {
            *rest = &rest[1..];
            continue;
        };
        return Some(Sealed { kind, body: take_body(rest, length), head });
    }
}

fn take_head(rest: &mut &[u8]) -> Option<(String, char, usize)> {
    let (head, after) = letters(rest, HEAD)?;
    let head = String::from_utf8(head).ok()?;
    let (kind, length) = read_head(&head).ok()?;
    *rest = after;
    Some((head, kind, length))
}

fn take_body(rest: &mut &[u8], length: usize) -> Result<String, ReplayError> {
    let (whole, after) = letters(rest, length + SUM).ok_or(ReplayError::Cut)?;
    // Words, a full stop or another paste may follow, but no more of the replay.
    let is_next_paste = after.starts_with(b"http") || after.starts_with(MARK.as_bytes());
    let runs_on = after.first().is_some_and(u8::is_ascii_alphanumeric) && !is_next_paste;
    if runs_on || whole.iter().any(|&letter| digit(letter).is_none()) {
        return Err(ReplayError::Altered);
    }
    let mut body = String::from_utf8(whole).or(Err(ReplayError::Altered))?;
    let claimed = body.split_off(length);
    if format!("{:08x}", sum(&body)) != claimed {
        return Err(ReplayError::Altered);
    }
    *rest = after;
    Ok(body)
}

/// So many characters, less the gaps between them, and what follows.
fn letters(mut text: &[u8], count: usize) -> Option<(Vec<u8>, &[u8])> {
    let mut letters = Vec::new();
    while letters.len() < count {
        let (part, rest) = text.split_at_checked(count - letters.len())?;
        letters.extend(part.iter().filter(|letter| !letter.is_ascii_whitespace()));
        text = rest;
    }
    Some((letters, text))
}

/// What is wrong with a text in which no head is whole.
pub(crate) fn why_none(text: &str) -> ReplayError {
    if is_too_long(text) {
        return ReplayError::TooLarge;
    }
    let link = clean_link(text);
    let routes = ["/replay/", "/race/", "/review/", "/invite/"];
    let code = routes.iter().find_map(|route| link.split_once(route));
    let code = code.map_or(&*link, |(_, code)| code);
    let head = read_head(code.trim_start_matches(|letter: char| !letter.is_alphanumeric()));
    head.err().unwrap_or(ReplayError::Altered)
}

fn read_head(text: &str) -> Result<(char, usize), ReplayError> {
    let Some(head) = text.get(..HEAD).filter(|head| head.is_ascii()) else {
        let is_start = !text.is_empty() && (text.starts_with(MARK) || MARK.starts_with(text));
        return Err(match (is_start, text.len() < HEAD) {
            (false, _) => ReplayError::Foreign,
            (true, true) => ReplayError::Cut,
            (true, false) => ReplayError::Altered,
        });
    };
    let (head, claimed) = head.split_at(HEAD - 2);
    let is_intact = || head.starts_with(MARK) && format!("{:02x}", sum(head) as u8) == claimed;
    match usize::from_str_radix(&head[3..], 16) {
        Ok(length) if is_intact() && length > LONGEST_REPLAY => Err(ReplayError::TooLarge),
        Ok(length) if is_intact() => Ok((head.as_bytes()[2].into(), length)),
        Err(_) if !head.starts_with(MARK) => Err(ReplayError::Foreign),
        _ => Err(ReplayError::Altered),
    }
}

/// The low half of 64-bit FNV-1a. A change to any one character changes its lowest byte.
pub(super) fn sum(text: &str) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() as u32
}
