//! What stands in for a screen that is not ready, or cannot be opened.

use super::{Actions, Screen, ScreenName};
use crate::engine::SetupError;
use crate::formats::ReplayError;
use crate::formats::fumen::{Fault, FumenError};
use crate::play::SourceError;
use crate::ui::Node;
use crate::ui::action::Nothing;
use crate::ui::env::Env;
use crate::view::Strings;

#[derive(Debug)]
pub enum Unopened {
    Loading,
    /// The key of a text that says why.
    Refused(&'static str),
    /// The words that say why.
    Because(String),
}

impl Unopened {
    pub fn for_source(error: SourceError, strings: &Strings) -> Self {
        match error {
            SourceError::Fumen(error) => Self::Because(fumen_problem(error, strings)),
            _ => Self::Refused(error.text_key()),
        }
    }

    pub fn cause<'a>(&'a self, strings: &'a Strings) -> &'a str {
        match self {
            Self::Loading => "",
            Self::Refused(key) => strings.get(key),
            Self::Because(cause) => cause,
        }
    }

    pub fn node(&self, strings: &Strings) -> Node {
        match self {
            Self::Loading => Node::new("loading"),
            _ => Node::new("unopened").text("cause", self.cause(strings)),
        }
    }
}

impl From<SetupError> for Unopened {
    fn from(error: SetupError) -> Self {
        Self::Because(error.to_string())
    }
}

impl From<ReplayError> for Unopened {
    fn from(error: ReplayError) -> Self {
        Self::Refused(SourceError::Replay(error).text_key())
    }
}

/// What is wrong with a fumen, in words.
pub fn fumen_problem(error: FumenError, strings: &Strings) -> String {
    match error {
        FumenError::Foreign => strings.get("fumen.foreign").to_owned(),
        FumenError::TooLarge => strings.get("fumen.tooLarge").to_owned(),
        FumenError::Damaged { page, at, fault } => {
            let fault = strings.get(match fault {
                Fault::Cut => "fumen.cut",
                Fault::Character => "fumen.character",
                Fault::Cell => "fumen.cell",
                Fault::Piece => "fumen.piece",
            });
            strings.format("fumen.damaged", &[("page", &page), ("at", &at), ("fault", &fault)])
        }
    }
}

impl Screen for Unopened {
    fn name(&self) -> ScreenName {
        if let Self::Loading = self { ScreenName::Loading } else { ScreenName::Problem }
    }

    fn page(&self, env: &Env) -> Node {
        self.node(&env.strings)
    }
}

impl Actions for Unopened {
    type Button = Nothing;
    type Edit = Nothing;
}
