//! Links and files as people really paste and save them.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::notation::is_blank;

/// A link without its percent escapes, or the spaces, line breaks, quotes, angle brackets and
/// invisible marks that mail and chat programs put around and inside it.
///
/// ```
/// assert_eq!(fourfall::formats::clean_link("<#/play/\r\n zen%20>"), "#/play/zen");
/// ```
pub fn clean_link(text: &str) -> String {
    let text = percent_decode_str(text).decode_utf8_lossy();
    text.chars().filter(|&letter| !is_blank(letter) && !is_wrapping(letter)).collect()
}

fn is_wrapping(letter: char) -> bool {
    matches!(letter, '<' | '>' | '"' | '`')
}

/// As [`clean_link`], less Markdown's backslashes too, but with one space or one line break left
/// wherever a word ended. Only the thing that is looked for can tell a wrapped line from its end.
pub(crate) fn spaced_words(text: &str) -> String {
    let mut words = String::with_capacity(text.len());
    let mut gap = None;
    for letter in percent_decode_str(text).decode_utf8_lossy().chars() {
        if matches!(letter, '\r' | '\n') {
            gap = Some('\n');
        } else if letter.is_whitespace() || is_wrapping(letter) {
            gap = gap.or(Some(' '));
        } else if !is_blank(letter) && letter != '\\' {
            words.extend(gap.take());
            words.push(letter);
        }
    }
    words
}

/// Any text as one part of an address.
pub fn link_part(text: &str) -> impl std::fmt::Display {
    utf8_percent_encode(text, const { &NON_ALPHANUMERIC.remove(b'-').remove(b'_') })
}

/// A file's text, from UTF-8, or from the UTF-16 that Notepad and PowerShell can save.
///
/// ```
/// assert_eq!(fourfall::formats::file_text(b"\xff\xfeO\0K\0"), "OK");
/// ```
pub fn file_text(bytes: &[u8]) -> String {
    let (unit, bytes): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        _ => {
            return String::from_utf8_lossy(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))
                .into_owned();
        }
    };
    let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// A character as it would have been typed without a Chinese or Japanese input method.
pub(crate) fn half_width(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '【' => '[',
        '】' => ']',
        _ => letter,
    }
}
