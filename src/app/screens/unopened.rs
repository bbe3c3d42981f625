//! What stands in for a screen that is not ready, or cannot be opened.

use super::Screen;
use crate::app::Node;
use crate::app::context::Context;
use crate::engine::SetupError;
use crate::formats::ReplayError;

#[derive(Debug)]
pub enum Unopened {
    Loading,
    /// The key of a text that says why.
    Refused(&'static str),
    /// The words that say why.
    Because(String),
}

impl Unopened {
    pub const LOADING: &str = "loading";
}

impl From<SetupError> for Unopened {
    fn from(error: SetupError) -> Self {
        Self::Because(error.to_string())
    }
}

impl From<ReplayError> for Unopened {
    fn from(error: ReplayError) -> Self {
        Self::Refused(replay_problem(error))
    }
}

/// The key of the text for what is wrong with a replay.
pub fn replay_problem(error: ReplayError) -> &'static str {
    match error {
        ReplayError::Foreign => "problem.foreign",
        ReplayError::Cut => "problem.cut",
        ReplayError::Altered => "problem.altered",
        ReplayError::Newer => "problem.newer",
        ReplayError::TooLarge => "problem.tooLarge",
        ReplayError::False => "problem.false",
    }
}

impl Screen for Unopened {
    fn name(&self, _: &Context) -> &'static str {
        if matches!(self, Self::Loading) { Self::LOADING } else { "problem" }
    }

    fn page(&self, Context { strings, .. }: &Context) -> Node {
        let (title, cause) = match self {
            Self::Loading => ("app.loading", String::new()),
            Self::Refused(key) => ("problem.title", strings.get(key).to_owned()),
            Self::Because(cause) => ("problem.title", cause.clone()),
        };
        Node::new("unopened").text("title", strings.get(title)).text("cause", cause)
    }
}
