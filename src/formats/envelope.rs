//! The wrapping of every replay and invite, which tells one that was cut short from one that was altered.
//! It is the same in every version, so that a newer replay is known for what it is.

use std::hash::Hasher;

use super::bits::digit;
use super::clean_link;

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

/// The kind and body of the replay in a text or a link, however it was pasted.
pub(super) fn open(text: &str) -> Result<(char, String), ReplayError> {
    // Line breaks and quoting can add to a replay's length, but not this much.
    if text.len() > 2 * LONGEST_REPLAY {
        return Err(ReplayError::TooLarge);
    }
    let link = clean_link(text);
    let text = ["/replay/", "/race/", "/review/", "/invite/"]
        .iter()
        .find_map(|route| link.rsplit_once(route))
        .map_or(&*link, |(_, text)| text);
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let (kind, length) = read_head(text)?;
    let rest = &text.as_bytes()[HEAD..];
    let whole = rest.get(..length + SUM).ok_or(ReplayError::Cut)?;
    // A full stop or a tracking parameter may follow, but no more of the replay.
    let runs_on = rest.get(whole.len()).is_some_and(u8::is_ascii_alphanumeric);
    if runs_on || whole.iter().any(|&letter| digit(letter).is_none()) {
        return Err(ReplayError::Altered);
    }
    let (body, claimed) = text[HEAD..HEAD + whole.len()].split_at(length);
    if format!("{:08x}", sum(body)) != claimed {
        return Err(ReplayError::Altered);
    }
    Ok((kind, body.to_owned()))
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
    let is_intact = head.starts_with(MARK) && format!("{:02x}", sum(head) as u8) == claimed;
    match usize::from_str_radix(&head[3..], 16) {
        Ok(length) if is_intact && length > LONGEST_REPLAY => Err(ReplayError::TooLarge),
        Ok(length) if is_intact => Ok((head.as_bytes()[2].into(), length)),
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
