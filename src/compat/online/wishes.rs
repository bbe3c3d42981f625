//! The rule set that a player would like, and their habits, in a form that the first release takes.
//!
//! That release drops a peer who sends an item that it does not know, but it ignores control
//! characters in a name. So wishes go as a name of only those, and the real name follows.

use strum::VariantArray;

use crate::engine::{Habits, OnEntry, RuleSetName};
use crate::formats::peer::Item;

const MARK: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wishes {
    pub rules: RuleSetName,
    pub habits: Habits,
}

impl Default for Wishes {
    /// What the first release plays by.
    fn default() -> Self {
        Self { rules: RuleSetName::Standard, habits: Habits::default() }
    }
}

impl Wishes {
    pub fn item(self) -> Item {
        let Habits { turn_on_entry, hold_on_entry, cancels_das } = self.habits;
        let rules = RuleSetName::FOR_MATCHES.iter().position(|&rules| rules == self.rules);
        let codes = [
            MARK,
            rules.unwrap_or(0) as u8,
            turn_on_entry as u8,
            hold_on_entry as u8,
            cancels_das.into(),
        ];
        Item::Name(codes.into_iter().map(char::from).collect())
    }

    /// The wishes in a name, if that is what it holds.
    pub fn read(name: &str) -> Option<Self> {
        let &[MARK, rules, turn, hold, cancels] = name.as_bytes() else { return None };
        let on_entry = |code: u8| OnEntry::VARIANTS.get(usize::from(code)).copied();
        Some(Self {
            rules: *RuleSetName::FOR_MATCHES.get(usize::from(rules))?,
            habits: Habits {
                turn_on_entry: on_entry(turn)?,
                hold_on_entry: on_entry(hold)?,
                cancels_das: cancels != 0,
            },
        })
    }
}
