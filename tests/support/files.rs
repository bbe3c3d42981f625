//! The project's own files, as text.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The text files at or under a path, each with its path.
pub fn files(path: impl AsRef<Path>) -> Vec<(String, String)> {
    let path = path.as_ref();
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path)
            .map(|text| (path.display().to_string(), text))
            .into_iter()
            .collect(),
    }
}

pub fn text(path: &str) -> String {
    files(path).into_iter().map(|(_, text)| text).collect()
}

/// What stands between each `start` and the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> BTreeSet<&'a str> {
    text.split(start).skip(1).filter_map(|rest| Some(rest.split_once(end)?.0)).collect()
}
