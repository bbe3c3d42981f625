//! The guideline's rules, with half turns. A replay stores how its rules differ from these, so no
//! value here may change; a new rule gets the value at which it does nothing.

use crate::engine::{
    BlockedSpawn, Clock, Delays, Ghost, Gravity, LevelRule, LockRules, RuleSet, RuleSetName,
    Scoring, SpeedCurve,
};
use crate::rules::{AttackTable, GarbageRules, Randomiser, RotationSystem, ScoreTable, SpinRule};

pub(super) fn rules() -> RuleSet {
    RuleSet {
        name: RuleSetName::Standard,
        width: 10,
        height: 20,
        randomiser: Randomiser::SevenBag,
        previews: 5,
        hold: true,
        steps_down_at_spawn: true,
        blocked_spawn: BlockedSpawn::Ends,
        rotation: RotationSystem::Srs,
        half_turns: true,
        hard_drop: true,
        ghost: Ghost::Always,
        levels: LevelRule::Standard,
        curve: SpeedCurve::Table,
        gravity: Gravity::guideline(),
        soft_drop_base_micros: 1_000_000,
        lock: LockRules { delay_ms: 500, resets: 15, ends_above_board: true },
        delays: Delays { clear_ms: 0, entry_ms: 0 },
        clock: Clock::Milliseconds,
        spins: SpinRule::TCorners,
        scoring: Scoring::Standard,
        score: ScoreTable::GUIDELINE,
        attack: AttackTable::GUIDELINE,
        garbage: GarbageRules::GUIDELINE,
    }
}
