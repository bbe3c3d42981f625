//! What two plans show for anyone to count. Where that contradicts the network's guess at what
//! comes after them, the player can only check the count, so it goes first.

use super::fault::HIGH;
use super::grade::{INACCURACY, MISTAKE};
use super::merit::Merit;
use super::outlook::{Outlook, hole_count};

impl Outlook<'_> {
    /// The most that this move can be said to cost beside the best.
    pub fn greatest_cost(&self, best: &Self) -> u32 {
        if self.outdoes(best) {
            INACCURACY - 1
        } else if self.has_working_set_up() {
            MISTAKE - 1
        } else {
            u32::MAX
        }
    }

    /// Whether the pieces in sight make a spin, a combo or a perfect clear of it, and end up safe.
    fn has_working_set_up(&self) -> bool {
        let is_safe = !self.plan.last().gain.loses && self.last_stack().top() <= HIGH;
        self.is_for_attack() && is_safe && Merit::of_set_up(self).is_some()
    }

    /// Whether its plan has a use for what it covers.
    pub fn is_for_its_plan(&self) -> bool {
        self.spin_set_up().is_some() || self.has_working_set_up()
    }

    /// Whether it covers more than the best move does, for no gain, and its plan never catches up.
    pub fn has_lasting_hole(&self, best: &Self) -> bool {
        let covers_more =
            hole_count(&self.after) > hole_count(&self.before).max(hole_count(&best.after));
        // Garbage that has yet to rise would bring holes of its own.
        let ends_with_more = self.problem.seen.incoming == 0
            && hole_count(&self.last_stack()) > hole_count(&best.last_stack());
        covers_more && ends_with_more && self.attack() <= best.attack() && !self.is_for_its_plan()
    }

    /// Whether its plan attacks more, and ends no worse in height, holes or back-to-back.
    pub fn outdoes(&self, best: &Self) -> bool {
        let (own_end, best_end) = (self.last_stack(), best.last_stack());
        self.is_for_attack()
            && !self.plan.last().gain.loses
            && self.attack() > best.attack()
            && own_end.top() <= best_end.top()
            && hole_count(&own_end) <= hole_count(&best_end)
            && self.plan.last().after.streak >= best.plan.last().after.streak
    }

    fn attack(&self) -> u32 {
        self.total(|gain| gain.attack)
    }
}
