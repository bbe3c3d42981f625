//! A command's `INPUT`: a file, `-`, a link or the text itself.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::formats::{Detected, LONGEST_REPLAY, detect, parse_board};

/// Room for the longest replay in UTF-16, with line breaks.
const MOST_BYTES: u64 = 3 * LONGEST_REPLAY as u64;

/// What the input is, by its content alone.
pub(super) fn read(input: &str) -> Result<Detected> {
    Ok(detect(&bytes_of(input)?))
}

fn bytes_of(input: &str) -> Result<Vec<u8>> {
    if input == "-" {
        read_all(std::io::stdin()).context("cannot read standard input")
    } else if Path::new(input).exists() || looks_like_a_path(input) {
        File::open(input)
            .map_err(Into::into)
            .and_then(read_all)
            .with_context(|| format!("cannot read {input}"))
    } else {
        Ok(input.into())
    }
}

/// So that a mistyped file name is reported as one.
fn looks_like_a_path(input: &str) -> bool {
    let is_text =
        input.contains(['#', '@', '%', '\n']) || input.contains("://") || input.contains("FF");
    let is_row = input.len() == 10 && parse_board(input).is_ok();
    !is_text && !is_row && input.contains(['/', '\\', '.'])
}

fn read_all(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is too large: the limit is {MOST_BYTES} bytes");
    Ok(bytes)
}
