//! How levels are numbered and what raises them, and the points and grades that follow from them.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Event, Game, GameSetup, Gravity, Levelling, Limit, SpeedCurve};
use crate::rules::{Clear, Rank};

/// How levels are numbered, and what raises them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum LevelRule {
    /// From 1, by the objective's [`Levelling`].
    Standard,
    /// From 0, at every tenth line after a first stretch that grows with the starting level.
    Classic,
    /// From 0 to 999, by one for each piece and each line. Only a line passes a hundred.
    Master,
}

/// How a clear's points are worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Scoring {
    /// The table's, times the level before the clear.
    Standard,
    /// The table's, times one more than the level after it.
    Classic,
    /// From the level, the soft drop, the lines and the combo. The score gives a grade.
    Master,
}

impl LevelRule {
    /// The last level of [`Self::Master`].
    pub const LAST: u32 = 999;
    /// The levels in each of its sections.
    pub const SECTION: u32 = 100;

    /// The levels that a game can start from. The least is the default.
    pub const fn starts(self) -> Limit {
        match self {
            Self::Standard => GameSetup::LEVEL,
            Self::Classic => Limit::new("level", 0, 29),
            Self::Master => Limit::new("level", 0, Self::LAST - 1),
        }
    }
}

/// The top grade needs each of these levels reached with this score, by this time.
const CHECKPOINTS: [(u32, u64, u32); 3] =
    [(300, 12_000, 255_000), (500, 40_000, 450_000), (LevelRule::LAST, 126_000, 810_000)];

/// What a game has done on its way up the levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Climb {
    /// What Master's combo factor has gained over 1.
    combo_gain: u64,
    checkpoints_passed: usize,
    /// When each of Master's sections was left.
    section_ends_ms: [Option<u32>; 10],
    /// The score as the level first rose.
    transition_score: Option<u64>,
}

/// The console's own sum stops growing at 200.
fn classic_first_stretch(first_level: u32) -> u32 {
    (10 * first_level + 10).min((10 * first_level).saturating_sub(50).clamp(100, 200))
}

impl Game {
    /// Gives a lock its points, and returns the level that it leads to. Its lines are counted already.
    pub(super) fn score_clear(&mut self, clear: Clear) -> u32 {
        let earned = self.level_after(clear).max(self.level);
        let listed = self.rules.score.points(clear);
        let points = match self.rules.scoring {
            Scoring::Standard => listed.saturating_mul(self.level.max(1).into()),
            Scoring::Classic => listed.saturating_mul(u64::from(earned) + 1),
            Scoring::Master => self.master_points(clear),
        };
        self.add_points(points);
        earned
    }

    fn master_points(&mut self, Clear { lines, perfect, .. }: Clear) -> u64 {
        let base = (self.level + lines).div_ceil(4) + self.frames.soft_drop_count;
        let lines = u64::from(lines);
        let gain = &mut self.climb.combo_gain;
        *gain = if lines == 0 { 0 } else { *gain + 2 * lines - 2 };
        (u64::from(base) * lines).saturating_mul(1 + *gain).saturating_mul(if perfect {
            4
        } else {
            1
        })
    }

    fn level_after(&self, clear: Clear) -> u32 {
        match (self.rules.levels, self.objective.levelling) {
            (LevelRule::Standard, Levelling::ByLines { lines }) => self.lines / lines + 1,
            (LevelRule::Standard, _) => self.level,
            (LevelRule::Classic, _) => {
                let past =
                    (self.lines + 10).saturating_sub(classic_first_stretch(self.first_level));
                self.first_level + past / 10
            }
            (LevelRule::Master, _) => (self.level + clear.lines).min(LevelRule::LAST),
        }
    }

    pub(super) fn rise_to(&mut self, level: u32, events: &mut Vec<Event>) {
        let from = std::mem::replace(&mut self.level, level);
        if level == from {
            return;
        }
        self.climb.transition_score.get_or_insert(self.score);
        if self.rules.levels != LevelRule::Master {
            return events.push(Event::LevelUp(level));
        }
        let section_end = section_end(from);
        if level >= section_end {
            self.climb.section_ends_ms[(from / LevelRule::SECTION) as usize] = Some(self.time_ms);
            let checkpoint = CHECKPOINTS.into_iter().find(|&(at, ..)| at == section_end);
            let is_passed = checkpoint
                .is_some_and(|(_, score, by_ms)| self.score >= score && self.time_ms <= by_ms);
            self.climb.checkpoints_passed += usize::from(is_passed);
            events.push(Event::LevelUp(section_end));
        }
    }

    pub(super) fn level_up_on_entry(&mut self) {
        if self.level_stop().is_some_and(|stop| self.level + 1 < stop) && self.pieces > 0 {
            self.level += 1;
        }
    }

    pub(super) fn level_up_by_time(&mut self, events: &mut Vec<Event>) {
        if self.next_level_at().is_some_and(|at| at <= self.time_ms) {
            self.rise_to(self.level + 1, events);
        }
    }

    /// Rules that speed up in a way of their own have no use for an objective's clock.
    pub(super) fn next_level_at(&self) -> Option<u32> {
        let Levelling::ByTime { calm_ms, step_ms } = self.objective.levelling else { return None };
        let applies =
            self.rules.levels == LevelRule::Standard && self.rules.curve != SpeedCurve::League;
        let has_room = self.level < Gravity::MAX_LEVELS as u32;
        (applies && has_room).then(|| calm_ms + step_ms * (self.level - self.first_level + 1))
    }

    /// The level that only a cleared line can reach, if the rules have such stops.
    pub fn level_stop(&self) -> Option<u32> {
        (self.rules.levels == LevelRule::Master).then(|| section_end(self.level))
    }

    /// The grade so far, if the rules give one.
    pub fn grade(&self) -> Option<Rank> {
        let is_top = self.climb.checkpoints_passed == CHECKPOINTS.len();
        let grade = if is_top { Rank::TOP } else { Rank::for_score(self.score) };
        (self.rules.scoring == Scoring::Master).then_some(grade)
    }

    /// Each section that has been left, by the level that ends it, with the time that it took.
    pub fn sections(&self) -> impl Iterator<Item = (u32, u32)> {
        let ends = (0..).zip(self.climb.section_ends_ms);
        ends.filter_map(|(index, end_ms)| Some((index, end_ms?))).scan(
            0,
            |start_ms, (index, end_ms)| {
                Some((
                    section_end(index * LevelRule::SECTION),
                    end_ms - std::mem::replace(start_ms, end_ms),
                ))
            },
        )
    }

    /// The score as the level first rose by a clear.
    pub fn transition_score(&self) -> Option<u64> {
        self.climb.transition_score
    }
}

fn section_end(level: u32) -> u32 {
    (level + 1).next_multiple_of(LevelRule::SECTION).min(LevelRule::LAST)
}
