//! The rules of TETR.IO's ranked matches.

use crate::engine::{BlockedSpawn, LockRules, RuleSet, RuleSetName, SpeedCurve};
use crate::rules::{AttackTable, ChainRule, ComboRule, GarbageRules, RotationSystem, SpinRule};

pub(super) fn rules() -> RuleSet {
    let standard = super::standard::rules();
    RuleSet {
        name: RuleSetName::League,
        blocked_spawn: BlockedSpawn::Clutch,
        rotation: RotationSystem::SrsPlus,
        curve: SpeedCurve::League,
        // A twentieth of a row a frame.
        soft_drop_base_micros: 333_333,
        lock: LockRules { ends_above_board: false, ..standard.lock },
        spins: SpinRule::AllMini,
        attack: AttackTable {
            mini: [0, 0, 1, 2, 10],
            spin: [0, 2, 4, 6, 10],
            perfect: 5,
            perfect_chains: true,
            garbage_bonus: 1,
            combo_rule: ComboRule::Multiplied,
            chain_rule: ChainRule::Charging,
            growth_after_ms: 180_000,
            growth: 8,
            ..standard.attack
        },
        garbage: GarbageRules { travel_ms: 333, cap: 8, repeats_holes: true, opener_pieces: 14 },
        ..standard
    }
}
