//! What a pasted, dropped or given thing is. The page and the program both ask here.

use super::import::{is_jstris_text, is_others_json};
use super::{Source, SourceError};
use crate::formats::envelope::{self, Sealed};
use crate::formats::learn::PUZZLE;
use crate::formats::{
    BackupError, BackupFile, IMPORTED, ImportedFile, Invite, InviteError, MOST_FOUND, ReplayError,
    ReplayFile, clean_link, file_text, fumen,
};

/// A thing of a known kind, read or with the reason that it cannot be.
#[derive(Debug)]
pub enum Detected {
    /// The record of a game or of a match.
    Games(Result<Source, SourceError>),
    /// What may be another game's replay or settings, which only the importer can read.
    Others(String),
    Backup(Result<BackupFile, BackupError>),
    /// An invite to an online match, or the reply to one.
    Invite(Result<Invite, InviteError>),
    Fumen(fumen::Found),
    /// A link to a place in the page, as its fragment.
    Link(String),
    /// Two or more of those, of which only the player can say which is meant.
    Several(Vec<Detected>),
    /// Any other text.
    Text(String),
}

/// Says what is in some bytes, whatever their file was called and whatever was pasted with it.
pub fn detect(bytes: &[u8]) -> Detected {
    let text = file_text(bytes);
    // Players' names in it could look like anything.
    if is_others_json(&text) {
        return Detected::Others(text);
    }
    // A backup is full of replays.
    if BackupFile::is_named_in(&text) {
        return Detected::Backup(BackupFile::open(&text));
    }
    let sealed = envelope::find_all(&text).into_iter().map(unseal);
    let fumens = fumen::find_all(&text).into_iter().map(Detected::Fumen);
    let links = places(&text).into_iter().map(Detected::Link);
    let mut found: Vec<Detected> = sealed.chain(fumens).chain(links).take(MOST_FOUND).collect();
    if found.len() > 1 {
        return Detected::Several(found);
    }
    found.pop().unwrap_or_else(|| nothing_whole(text))
}

fn unseal(sealed: Sealed) -> Detected {
    if Invite::is_kind(sealed.kind) {
        return Detected::Invite(Invite::unseal(sealed));
    }
    if sealed.kind == PUZZLE {
        // With no body, the puzzle's own page says that it is damaged.
        return Detected::Link(format!(
            "puzzle/{}",
            envelope::seal(PUZZLE, &sealed.body.unwrap_or_default())
        ));
    }
    let source = match sealed.kind {
        IMPORTED => sealed.body.and_then(|body| ImportedFile::read(&body)).map(Source::Imported),
        _ => ReplayFile::unseal(sealed).map(Source::Replay),
    };
    Detected::Games(source.map_err(Into::into))
}

/// The links that lead to a place in the page, and hold nothing to read.
fn places(text: &str) -> Vec<String> {
    let is_end = |letter: char| letter.is_whitespace() || "<>\"`)]|*，。！？）".contains(letter);
    let mut places = Vec::new();
    for rest in text.split("#/").skip(1).take(2 * MOST_FOUND) {
        let word = rest.split(is_end).next().unwrap_or_default();
        let fragment = word.trim_end_matches(['.', ',', '!', '?']).to_owned();
        if is_place(&fragment.to_ascii_lowercase()) && !places.contains(&fragment) {
            places.push(fragment);
        }
    }
    places
}

fn is_place(fragment: &str) -> bool {
    let is_puzzle_id = |id: &str| id.bytes().all(|letter| letter.is_ascii_digit());
    ["room/", "play/custom?"].iter().any(|start| fragment.starts_with(start))
        || (fragment.starts_with("learn/") && !fragment.starts_with("learn/make/"))
        || fragment.strip_prefix("puzzle/").is_some_and(is_puzzle_id)
        || ["online", "invite", "board", "learn"].contains(&fragment)
}

/// What a text in which nothing was found is the damaged start of, if anything.
fn nothing_whole(text: String) -> Detected {
    match envelope::why_none(&text) {
        ReplayError::TooLarge => Detected::Games(Err(ReplayError::TooLarge.into())),
        _ if BackupFile::could_be(&text) || is_jstris_text(&text) => Detected::Others(text),
        ReplayError::Foreign => Detected::Text(text),
        _ if Invite::could_be(&clean_link(&text)) => Detected::Invite(Err(InviteError::Damaged)),
        error => Detected::Games(Err(error.into())),
    }
}

#[cfg(test)]
mod tests;
