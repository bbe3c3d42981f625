//! What the program prints. Text from a file or a link must not be able to work the terminal.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use crate::formats::json_text;

/// Unlike `println!`, this does not panic when the reader has gone.
pub(super) fn print(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

pub(super) fn print_json(value: &impl Serialize) -> Result<()> {
    print(escaped(&json_text(value)))
}

/// Says on one line why a command failed.
pub(super) fn fail(cause: &str, code: u8) -> ExitCode {
    warn(cause);
    code.into()
}

pub(super) fn warn(text: &str) {
    let words: Vec<&str> = text.split_whitespace().collect();
    _ = writeln!(io::stderr(), "fourfall: {}", escaped(&words.join(" ")));
}

/// A reader such as `head` that has had enough is no failure.
pub(super) fn is_reader_gone(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A text with JSON's escapes for the characters that a terminal obeys.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() || steers_text(letter) {
            safe += &format!("\\u{:04x}", u32::from(letter));
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// Unicode's marks of direction, and its separators of lines.
fn steers_text(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
