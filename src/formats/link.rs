//! Links as people really paste them.

use percent_encoding::percent_decode_str;

use super::notation::is_blank;

/// A link without its percent escapes, or the spaces, line breaks, quotes, angle brackets and
/// invisible marks that mail and chat programs put around and inside it.
///
/// ```
/// assert_eq!(fourfall::formats::clean_link("<#/play/\r\n zen%20>"), "#/play/zen");
/// ```
pub fn clean_link(text: &str) -> String {
    let is_wrapping = |letter| is_blank(letter) || matches!(letter, '<' | '>' | '"' | '`');
    percent_decode_str(text)
        .decode_utf8_lossy()
        .chars()
        .filter(|&letter| !is_wrapping(letter))
        .collect()
}
