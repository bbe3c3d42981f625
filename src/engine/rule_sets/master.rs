//! The rules of the first Tetris The Grand Master.

use crate::engine::{
    Clock, Delays, Ghost, LevelRule, LockRules, RuleSet, RuleSetName, Scoring, SpeedCurve,
};
use crate::rules::{Randomiser, RotationSystem, SpinRule};

pub(super) fn rules() -> RuleSet {
    RuleSet {
        name: RuleSetName::Master,
        randomiser: Randomiser::History,
        previews: 1,
        hold: false,
        steps_down_at_spawn: false,
        rotation: RotationSystem::Master,
        half_turns: false,
        hard_drop: false,
        ghost: Ghost::FirstSection,
        levels: LevelRule::Master,
        curve: SpeedCurve::Master,
        lock: LockRules { delay_ms: 500, resets: 0, ends_above_board: false },
        // 41 frames and 30.
        delays: Delays { clear_ms: 683, entry_ms: 500 },
        clock: Clock::Master,
        spins: SpinRule::Never,
        scoring: Scoring::Master,
        ..super::standard::rules()
    }
}
