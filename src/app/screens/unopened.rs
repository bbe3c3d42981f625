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
    BadSetup(SetupError),
}

impl Unopened {
    pub const LOADING: &str = "loading";
}

impl From<SetupError> for Unopened {
    fn from(error: SetupError) -> Self {
        Self::BadSetup(error)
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
            Self::BadSetup(error) => ("problem.title", error.to_string()),
        };
        Node::new("unopened").text("title", strings.get(title)).text("cause", cause)
    }
}
