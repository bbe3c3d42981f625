//! The rules of the NES game, in its NTSC version.

use crate::engine::{
    BlockedSpawn, Clock, Delays, Ghost, LevelRule, LockRules, RuleSet, RuleSetName, Scoring,
    SpeedCurve,
};
use crate::rules::{Randomiser, RotationSystem, ScoreTable, SpinRule};

pub(super) fn rules() -> RuleSet {
    RuleSet {
        name: RuleSetName::Classic,
        randomiser: Randomiser::Classic,
        previews: 1,
        hold: false,
        steps_down_at_spawn: false,
        blocked_spawn: BlockedSpawn::Overlaps,
        rotation: RotationSystem::Classic,
        half_turns: false,
        hard_drop: false,
        ghost: Ghost::Never,
        levels: LevelRule::Classic,
        curve: SpeedCurve::Classic,
        lock: LockRules { delay_ms: 0, resets: 0, ends_above_board: false },
        // 17 frames and 10, which the clock lengthens.
        delays: Delays { clear_ms: 283, entry_ms: 166 },
        clock: Clock::Classic,
        spins: SpinRule::Never,
        scoring: Scoring::Classic,
        score: ScoreTable {
            plain: [0, 40, 100, 300, 1200],
            perfect: [0; 5],
            back_to_back_perfect_quad: 0,
            back_to_back_percent: 0,
            combo: 0,
            ..ScoreTable::GUIDELINE
        },
        ..super::standard::rules()
    }
}
