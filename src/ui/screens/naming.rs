//! What a game is called, the same on every screen.

use crate::engine::{Game, GameMode, GameSetup};
use crate::formats::{GameKind, GameRecord};
use crate::play::Transcript;
use crate::ui::Course;
use crate::ui::env::Env;
use crate::ui::library::day_of_seed;
use crate::view::{Strings, figures};

pub fn title(course: Course, kind: GameKind, strings: &Strings) -> String {
    let name = course.title(strings);
    match kind {
        GameKind::Standard | GameKind::Match { .. } | GameKind::Disconnected { .. } => name,
        GameKind::Daily { day } => {
            format!("{} {}", strings.get("mode.daily"), figures::local_date(day))
        }
        GameKind::Custom => strings.get("mode.custom").to_owned(),
        GameKind::Practice => strings.format("result.practice", &[("mode", &name)]),
    }
}

/// What the game of a replay was played as. The player's own has a record that says; of another's,
/// the setup must.
pub fn kind_of(setup: &GameSetup, outcome: &Game, env: &Env) -> GameKind {
    let mode = setup.objective.mode;
    let is_its_own = |record: &&GameRecord| {
        (record.mode, record.time_ms, record.score) == (mode, outcome.time_ms(), outcome.score())
            && record.kind != GameKind::Practice
    };
    let course = Course::of(outcome);
    let usual =
        GameSetup { handling: setup.handling, habits: setup.habits, ..course.setup(setup.seed) };
    match (env.library.games().find(is_its_own), day_of_seed(setup.seed, env.today())) {
        _ if *setup != usual => GameKind::Custom,
        (Some(record), _) => record.kind,
        (None, Some(day)) if course == GameMode::Sprint.into() => GameKind::Daily { day },
        (None, _) => GameKind::Standard,
    }
}

pub fn kind_of_transcript(transcript: &Transcript, env: &Env) -> GameKind {
    if transcript.is_practice {
        return GameKind::Practice;
    }
    kind_of(&transcript.setup, &transcript.game_after(usize::MAX), env)
}
