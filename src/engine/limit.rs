//! The ranges that options must lie in, and the error for one that does not.

/// An option that a game cannot start with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option} {problem}")]
pub struct SetupError {
    /// The option's public name, such as `rules.width`.
    pub option: String,
    /// What is wrong, worded to follow the name.
    pub problem: String,
}

impl SetupError {
    /// An error that reads "`option` `problem`".
    pub fn new(option: &str, problem: impl Into<String>) -> Self {
        Self { option: option.to_owned(), problem: problem.into() }
    }
}

/// The whole numbers that one option accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The option's public name.
    pub option: &'static str,
    /// The least value.
    pub min: u32,
    /// The greatest value.
    pub max: u32,
}

impl Limit {
    pub(crate) const fn new(option: &'static str, min: u32, max: u32) -> Self {
        Self { option, min, max }
    }

    /// Passes a value in range through.
    pub fn check(self, value: u32) -> Result<u32, SetupError> {
        if (self.min..=self.max).contains(&value) { Ok(value) } else { Err(self.error()) }
    }

    /// Names the first of some values that is out of its range.
    pub(super) fn check_all(values: &[(&Self, u32)]) -> Result<(), SetupError> {
        values.iter().try_for_each(|&(limit, value)| limit.check(value).map(drop))
    }

    /// The error for any value that this option does not accept.
    pub fn error(self) -> SetupError {
        let Self { option, min, max } = self;
        SetupError::new(option, format!("must be a whole number from {min} to {max}"))
    }
}
