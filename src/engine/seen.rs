//! What can be seen of a game.

use super::{
    Action, Counts, Ending, Falling, Game, Ghost, Goal, GoalLines, Habits, Handling, LevelRule,
    Lock, MAX_TIME_MS, Objective, Phase, RuleSet,
};
use crate::rules::{Bag, Board, Chain, Dealer, Piece, Placement, Randomiser};

impl Game {
    /// What its mode asks.
    pub fn objective(&self) -> &Objective {
        &self.objective
    }

    /// The rules in force.
    pub fn rule_set(&self) -> &RuleSet {
        &self.rules
    }

    /// Whether a piece is in play, or which delay comes before the next.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The handling in force.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// The game's clock. It stops when the game ends.
    pub fn time_ms(&self) -> u32 {
        self.time_ms
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether [`Command::Continue`] would go on.
    pub fn can_continue(&self) -> bool {
        let Objective { can_go_on, goal, .. } = self.objective;
        can_go_on
            && goal.is_some()
            && self.ending == Some(Ending::Goal)
            && self.time_ms < MAX_TIME_MS
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play; `None` between pieces, and once the game is over.
    pub fn falling(&self) -> Option<Falling> {
        let falling = self.in_play()?;
        Some(if self.rules.clock.has_frames() { self.anticipate(falling) } else { falling })
    }

    /// Where the piece in play would land.
    pub fn landing(&self) -> Option<Placement> {
        let placement = self.falling()?.placement;
        Some(placement.moved(0, -self.drop_distance(placement)))
    }

    /// The same, if the player is shown it.
    pub fn ghost(&self) -> Option<Placement> {
        let is_shown = match self.rules.ghost {
            Ghost::Always => true,
            Ghost::FirstSection => self.level < LevelRule::SECTION,
            Ghost::Never => false,
        };
        self.landing().filter(|_| is_shown && !self.objective.is_invisible)
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether the piece in play may go into hold.
    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_used
    }

    /// The pieces that the player is shown, soonest first.
    pub fn previews(&self) -> &[Piece] {
        &self.dealer.upcoming()[..self.rules.previews as usize]
    }

    /// What is left in the bag after the previews.
    pub fn bag(&self) -> Bag {
        self.bag_after(&self.dealer)
    }

    /// With no bag, any piece can come.
    pub(super) fn bag_after(&self, dealer: &Dealer) -> Bag {
        if self.rules.randomiser != Randomiser::SevenBag {
            return Bag::FULL;
        }
        let previews = &dealer.upcoming()[..self.rules.previews as usize];
        previews.iter().fold(dealer.bag(), |bag, &piece| bag.after(piece))
    }

    /// The combo and back-to-back so far.
    pub fn chain(&self) -> Chain {
        self.chain
    }

    /// The back-to-back bonuses in a row: 0 at the first difficult clear of a run, and with no run.
    pub fn back_to_back_count(&self) -> u32 {
        self.back_to_back_count
    }

    /// The rows that breaking that run would send.
    pub fn surge(&self) -> u32 {
        self.rules.attack.surge(self.back_to_back_count, self.time_ms)
    }

    /// The rows that the latest lock made, before any cancelled garbage.
    pub fn last_attack(&self) -> u32 {
        self.last_attack
    }

    /// What players count as they play.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The habits in force.
    pub fn habits(&self) -> Habits {
        self.habits
    }

    /// Whether an action's key is down.
    pub fn is_down(&self, action: Action) -> bool {
        self.down[action as usize]
    }

    /// Points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The present level.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The level that it started from.
    pub fn first_level(&self) -> u32 {
        self.first_level
    }

    /// Lines cleared, garbage included.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The lines that count towards a goal.
    pub fn goal_lines(&self) -> u32 {
        match self.objective.goal_lines {
            GoalLines::All => self.lines,
            GoalLines::Garbage => self.garbage_cleared,
        }
    }

    /// Lines still to clear, if the goal is in lines.
    pub fn lines_left(&self) -> Option<u32> {
        match self.objective.goal? {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.goal_lines())),
            Goal::TimeMs(_) => None,
        }
    }

    /// Pieces locked.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// Rows of attack so far, those that cancelled garbage included.
    pub fn attack_made(&self) -> u32 {
        self.attack_made
    }

    /// Whether the piece with this index locked under a roof. Only the last 64 are known.
    pub(crate) fn was_tucked(&self, index: u32) -> bool {
        let age = self.pieces.checked_sub(index + 1);
        age.and_then(|age| self.tucks.checked_shr(age)).is_some_and(|tucks| tucks & 1 == 1)
    }

    /// The latest lock.
    pub fn last_lock(&self) -> Option<Lock> {
        self.last_lock
    }
}
