//! A command's `INPUT`: a file, `-`, a link or the text itself.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::formats::{LONGEST_REPLAY, parse_board};
use crate::play::{Detected, Games, detect};

/// Room for the longest replay in UTF-16, with line breaks.
const MOST_BYTES: u64 = 3 * LONGEST_REPLAY as u64;

#[derive(clap::Args)]
pub(super) struct Input {
    /// A file, `-` for standard input, a link, or the text itself
    input: String,
    /// Which to take, from 1, if the input holds several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pick: Option<u32>,
}

impl Input {
    /// What the input is, by its content alone. Among several things, only the wanted ones count.
    pub fn read(&self, is_wanted: fn(&Detected) -> bool) -> Result<Detected> {
        let mut things = match detect(&bytes_of(&self.input)?) {
            Detected::Several(things) if things.iter().any(is_wanted) => {
                things.into_iter().filter(is_wanted).collect()
            }
            thing => vec![thing],
        };
        let count = things.len();
        ensure!(
            count == 1 || self.pick.is_some(),
            "this text holds several replays or fumens: choose one of the {count} with --pick"
        );
        let number = self.pick.unwrap_or(1) as usize;
        ensure!(number <= count, "--pick is {number}, and this text holds only {count}");
        Ok(match things.swap_remove(number - 1) {
            others @ Detected::Others(_) => Detected::Games(Ok(Games::of(others)?.0)),
            thing => thing,
        })
    }

    /// The replay in it, of any kind.
    pub fn games(&self) -> Result<Games> {
        Ok(Games::of(self.read(|thing| matches!(thing, Detected::Games(_) | Detected::Fumen(_)))?)?)
    }
}

pub(super) fn bytes_of(input: &str) -> Result<Vec<u8>> {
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
        input.contains(['#', '@', '%', '\n', '{']) || input.contains("://") || input.contains("FF");
    let is_row = input.len() == 10 && parse_board(input).is_ok();
    !is_text && !is_row && input.contains(['/', '\\', '.'])
}

fn read_all(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is too large: the limit is {MOST_BYTES} bytes");
    let is_packed = bytes.starts_with(b"\x1f\x8b") || bytes.starts_with(b"PK\x03\x04");
    ensure!(!is_packed, "it is compressed: unpack it first");
    Ok(bytes)
}
