//! Why a file gave no games, in the player's language.

use crate::play::import::{DEEPEST_NESTING, ImportError, LARGEST_IMPORT, MOST_HOURS};
use crate::play::{Cause, GamesError};
use crate::ui::Node;
use crate::ui::screens::Unopened;
use crate::view::Strings;

pub fn in_words(error: &GamesError, strings: &Strings) -> String {
    match &error.0 {
        Cause::Source(error) => Unopened::for_source(*error, strings).cause(strings).to_owned(),
        Cause::Import(error) => of_import(error, strings),
        Cause::Review(_) => strings.get("review.board").to_owned(),
        Cause::Preferences | Cause::Round(_) | Cause::Player(_) => {
            strings.get("problem.foreign").to_owned()
        }
    }
}

fn of_import(error: &ImportError, strings: &Strings) -> String {
    let (key, detail) = match error {
        ImportError::Unknown => ("bring.unknown", String::new()),
        ImportError::TooLarge => ("bring.tooLarge", (LARGEST_IMPORT / 1_000_000).to_string()),
        ImportError::TooDeep => ("bring.tooDeep", DEEPEST_NESTING.to_string()),
        ImportError::TooLong => ("bring.tooLong", MOST_HOURS.to_string()),
        ImportError::Cut => ("bring.cut", String::new()),
        ImportError::Damaged(detail) => ("bring.damaged", detail.clone()),
        ImportError::Unsupported(name) => ("bring.unsupported", name.clone()),
        ImportError::JstrisLink => ("bring.jstrisLink", String::new()),
    };
    strings.format(key, &[("detail", &detail)])
}

/// What stands in for a page that cannot be shown.
pub fn node(cause: String, strings: &Strings) -> Node {
    Unopened::Because(cause).node(strings)
}
