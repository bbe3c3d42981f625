//! What online play has in public. The page's rooms are private, and `docs/online.md` describes them.

use crate::formats::{LONGEST_NAME, is_blank};

pub use crate::compat::online::*;

/// A peer that is silent for this long has gone: ten seconds, and one for the packets' spacing and
/// changes in their delay.
pub const SILENCE_MS: u32 = 11_000;

/// A name as it is shown: on one line, with nothing in it that could rearrange the text around it.
///
/// ```
/// assert_eq!(fourfall::play::online::tidy_name(" <b>Kim\r\n\u{202e}"), "<b>Kim");
/// ```
pub fn tidy_name(name: &str) -> String {
    let is_shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.chars().filter(is_shown).collect();
    // No character takes more than four bytes.
    name.trim_matches(is_blank).chars().take(LONGEST_NAME / 4).collect()
}
