//! The nearest of our own rules and handling, which the review and a take-over go by.

use super::dealer::BagType;
use super::milliseconds;
use super::options::{self, ComboTable, ObjectiveType, Options};
use super::piece::SpinBonuses;
use crate::engine::{GameMode, GameSetup, Goal, Habits, Handling, Levelling, RuleSet, RuleSetName};
use crate::rules::{
    AttackTable, ChainRule, ComboRule, GarbageRules, Randomiser, Rotation, SpinRule,
};

/// TETR.IO's guard against a hard drop just after a lock, in frames.
pub const SAFE_LOCK_FRAMES: u32 = 7;
/// Our rules hold no larger number of rows or pieces.
const LARGEST_COUNT: u32 = 1000;

impl options::Handling {
    pub fn ours(&self) -> (Handling, Habits) {
        let is_instant = self.sdf >= Self::INSTANT_SDF;
        let handling = Handling {
            das_ms: milliseconds(self.das).min(Handling::DAS.max),
            arr_ms: milliseconds(self.arr).min(Handling::ARR.max),
            soft_drop: if is_instant { 0 } else { (self.sdf as u32).max(1) },
            dcd_ms: milliseconds(self.dcd).min(Handling::DCD.max),
            drop_guard_ms: if self.safelock { milliseconds(SAFE_LOCK_FRAMES.into()) } else { 0 },
        };
        (
            handling,
            Habits { turn_on_entry: self.irs, hold_on_entry: self.ihs, cancels_das: self.cancel },
        )
    }
}

impl Options {
    pub fn setup(&self, is_match: bool) -> GameSetup {
        let (mode, goal) = match self.objective_type {
            _ if is_match => (GameMode::Versus, None),
            ObjectiveType::Lines => (
                GameMode::Sprint,
                Some(Goal::Lines(self.objective_count.clamp(1, Goal::LINES.max))),
            ),
            ObjectiveType::Timed => {
                (GameMode::Ultra, Some(Goal::TimeMs(self.objective_time.clamp(1, Goal::TIME.max))))
            }
            ObjectiveType::None => (GameMode::Marathon, None),
        };
        let mut setup = GameSetup::new(mode, self.seed as u32);
        setup.objective.goal = goal;
        setup.objective.levelling = Levelling::Never;
        setup.rules = self.rules();
        (setup.handling, setup.habits) = self.handling.ours();
        setup
    }

    fn rules(&self) -> RuleSet {
        let league = RuleSetName::League.rules();
        let spins = match self.spinbonuses {
            SpinBonuses::None => SpinRule::Never,
            SpinBonuses::TSpins | SpinBonuses::TSpinsPlus => SpinRule::TCorners,
            _ => SpinRule::AllMini,
        };
        RuleSet {
            name: if spins == SpinRule::AllMini {
                RuleSetName::League
            } else {
                RuleSetName::Standard
            },
            width: self.boardwidth,
            height: self.boardheight,
            randomiser: if self.bagtype == BagType::Seven {
                Randomiser::SevenBag
            } else {
                Randomiser::History
            },
            previews: self.nextcount.min(RuleSet::PREVIEWS.max),
            hold: self.display_hold,
            rotation: Rotation::from(self.kickset).into(),
            half_turns: self.allow180,
            spins,
            attack: self.attack_table(league.attack),
            garbage: GarbageRules {
                cap: (self.garbagecap as u32).clamp(1, LARGEST_COUNT),
                opener_pieces: self.openerphase.min(LARGEST_COUNT),
                ..league.garbage
            },
            ..league
        }
    }

    fn attack_table(&self, league: AttackTable) -> AttackTable {
        AttackTable {
            perfect: if self.allclears { self.allclear_garbage.min(LARGEST_COUNT) } else { 0 },
            perfect_chains: self.allclear_b2b > 0,
            garbage_bonus: self.garbagespecialbonus.into(),
            combo_rule: if self.combotable == ComboTable::Multiplier {
                ComboRule::Multiplied
            } else {
                ComboRule::Added
            },
            chain_rule: match (self.b2bcharging, self.b2bchaining) {
                (true, _) => ChainRule::Charging,
                (_, true) => ChainRule::Chaining,
                _ => ChainRule::Flat,
            },
            ..league
        }
    }
}
