//! What the bot plays for: the reward of each move.

use strum::VariantArray;

use super::brief::Brief;
use super::state::{Gain, State};
use crate::engine::{Demand, Objective, RuleSet, Skill};
use crate::rules::{ChainRule, RotationSystem, SpinRule};

/// The value of one row of attack.
pub const ROW: i32 = 1024;
/// The cost of topping out.
pub const TOP_OUT: i32 = 40 * ROW;
/// About what a row of attack scores, between quads and T-spins.
pub const POINTS_PER_ROW: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Aim {
    /// Attack, against an opponent who attacks too.
    Duel,
    /// The same where any piece can spin, and a run of spins charges a surge.
    League,
    /// Attack, with no garbage to fear.
    Solo,
    /// Survival under a stream of single garbage rows.
    Survive,
    /// The fewest pieces through garbage that is topped up as it is cleared.
    Race,
    /// Points, by the guideline's kind of table.
    Score,
    /// Points, with no hold and no kicks.
    Classic,
    /// Points, with no hold, where a clear counts by the square of its lines.
    Master,
    /// Lines in the least time, which takes a clean, even stack. A [`ROW`] is one piece's time.
    Tidy,
    /// The same, with a well that is kept for quads.
    Quads,
    /// A newcomer's eye: keep the stack low and even, and mind holes only a little.
    Novice,
}

impl Aim {
    /// What a game asks for.
    pub fn of(objective: &Objective, rules: &RuleSet) -> Self {
        let is_league =
            rules.spins == SpinRule::AllMini || rules.attack.chain_rule == ChainRule::Charging;
        match (objective.skill, rules.rotation) {
            (Skill::Digging, _) if objective.rise_ms > 0 => Self::Survive,
            (Skill::Digging, _) => Self::Race,
            (Skill::Stacking, _) => Self::Tidy,
            (_, RotationSystem::Classic) => Self::Classic,
            (_, RotationSystem::Master) => Self::Master,
            (Skill::Scoring, _) => Self::Score,
            (Skill::Fighting, _) if is_league => Self::League,
            (Skill::Fighting, _) => Self::Duel,
        }
    }

    /// Whether it matters which rows are garbage. If not, a state has none.
    pub fn minds_garbage(self) -> bool {
        matches!(self, Self::Survive | Self::Race | Self::League)
    }

    /// A reward is worth one part in this many more for coming a piece sooner.
    pub const fn patience(self) -> i32 {
        match self {
            Self::Solo => 100,
            Self::Classic | Self::Master => 60,
            _ => 40,
        }
    }

    /// What has been earned, one piece later.
    pub const fn grown(self, earned: i32) -> i32 {
        earned + earned / self.patience()
    }
}

impl Brief {
    /// What a search counts for a move. To one who saves attack, it counts for less once it is made.
    #[inline(always)]
    pub fn worth(&self, gain: Gain, after: &State) -> i32 {
        let reward = self.reward(gain, after);
        let spent = if self.saves_attack { gain.attack.min(1000).cast_signed() } else { 0 };
        match self.aim {
            Aim::Duel => reward - spent * (ROW / 3) - self.risk(gain, after),
            Aim::Tidy => reward - self.delay(after),
            _ => reward,
        }
    }

    /// The time that the next piece loses. A hole can be mended within a line, and so would
    /// cost it nothing, but each piece until then is a tuck or a detour.
    #[inline(always)]
    fn delay(&self, after: &State) -> i32 {
        match after.lines_left {
            Some(0) => -ROW,
            // The last rows need no more than to be filled.
            Some(..=4) => 0,
            _ if after.field.has_hole() => 3 * ROW / 4,
            _ => 0,
        }
    }

    /// What a move earns at once. An average piece's worth is taken off, so that values stay near 0.
    #[inline(always)]
    pub fn reward(&self, gain: Gain, after: &State) -> i32 {
        if gain.loses {
            return -TOP_OUT;
        }
        let usual = match self.aim {
            Aim::Duel | Aim::Score => ROW * 7 / 8,
            Aim::League | Aim::Solo | Aim::Survive | Aim::Race => ROW,
            Aim::Classic | Aim::Master => ROW / 3,

            Aim::Tidy | Aim::Quads | Aim::Novice => 0,
        };
        // Once a race is run, every piece that it did not need is a gain.
        let spared = if self.aim == Aim::Race && after.garbage == 0 { 4 * ROW } else { 0 };
        let earned = if gain.clear.lines == 0 { 0 } else { self.clear_reward(gain) };
        earned + spared - usual
    }

    /// What it costs to stand this high for one piece, when garbage may come at any time. A position's
    /// value has the danger that follows it, but a line would pass through any on the way for free.
    #[inline(always)]
    fn risk(&self, gain: Gain, after: &State) -> i32 {
        let height = i32::BITS - after.rows_under_spawn(self).leading_zeros();
        let excess = height.saturating_sub(self.height / 2).cast_signed();
        // No garbage rises on a clear.
        excess * excess * if gain.clear.lines == 0 { ROW / 20 } else { ROW / 50 }
    }

    fn clear_reward(&self, Gain { clear, attack, dug, .. }: Gain) -> i32 {
        let lines = clear.lines as i32;
        match self.aim {
            _ if self.demand == Demand::PerfectClears && clear.perfect => TOP_OUT,
            Aim::Duel | Aim::League | Aim::Solo => attack.min(1000) as i32 * ROW,
            Aim::Survive | Aim::Race => 2 * dug as i32 * ROW,
            Aim::Score | Aim::Classic => {
                self.score.points(clear).min(100_000) as i32 * ROW / POINTS_PER_ROW
            }
            Aim::Master => lines * (2 * lines - 1) * ROW / 7,
            Aim::Quads if lines < 4 => -(2 + lines) * ROW / 2,
            Aim::Quads => 4 * ROW,
            Aim::Tidy | Aim::Novice => 0,
        }
    }
}
