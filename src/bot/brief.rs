//! What the bot is told of a game's rules.

use super::aim::Aim;
use super::hands::Hands;
use super::{HEIGHT, Turns, WIDTH};
use crate::engine::{Demand, RuleSet};
use crate::rules::{
    AttackTable, ChainRule, GARBAGE_CAP, Randomiser, RotationSystem, ScoreTable, SpinRule,
};

/// All that a search needs beside a position and its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    pub aim: Aim,
    pub demand: Demand,
    /// Whether, in a duel, it saves attack up for bursts, which are harder to cancel.
    pub saves_attack: bool,
    pub hands: Hands,
    pub width: u32,
    pub height: u32,
    pub rotation: RotationSystem,
    pub half_turns: bool,
    pub steps_down_at_spawn: bool,
    pub has_bag: bool,
    pub spins: SpinRule,
    pub attack: AttackTable,
    pub score: ScoreTable,
    pub garbage_cap: u32,
}

impl Brief {
    pub fn new(rules: &RuleSet, aim: Aim, hands: Hands) -> Self {
        Self {
            aim,
            demand: Demand::Nothing,
            saves_attack: true,
            hands,
            width: rules.width,
            height: rules.height,
            rotation: rules.rotation,
            half_turns: rules.half_turns,
            steps_down_at_spawn: rules.steps_down_at_spawn,
            has_bag: rules.randomiser == Randomiser::SevenBag,
            spins: rules.spins,
            attack: rules.attack,
            score: rules.score,
            garbage_cap: rules.garbage.cap,
        }
    }

    /// The guideline's rules, with no gravity.
    pub fn standard(aim: Aim, turns: Turns) -> Self {
        Self {
            aim,
            demand: Demand::Nothing,
            saves_attack: true,
            hands: Hands::UNHURRIED,
            width: WIDTH as u32,
            height: HEIGHT as u32,
            rotation: turns.rotation.into(),
            half_turns: turns.half_turns,
            steps_down_at_spawn: true,
            has_bag: true,
            spins: SpinRule::TCorners,
            attack: AttackTable::GUIDELINE,
            score: ScoreTable::GUIDELINE,
            garbage_cap: GARBAGE_CAP,
        }
    }

    /// Whether a long run of difficult clears is worth more than a short one.
    #[inline(always)]
    pub fn counts_streaks(&self) -> bool {
        self.attack.chain_rule != ChainRule::Flat
    }

    #[inline(always)]
    pub fn has_standard_size(&self) -> bool {
        (self.width, self.height) == (WIDTH as u32, HEIGHT as u32)
    }
}
