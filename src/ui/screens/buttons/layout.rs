//! The touch buttons, and where a player has moved each.

use crate::engine::{Action, RuleSet};
use crate::ui::Node;
use crate::ui::env::Env;

/// Under each thumb, top row first. Hard drop is a whole screen away from the turns.
const THUMBS: [[Action; 4]; 2] = [
    [Action::HardDrop, Action::SoftDrop, Action::Left, Action::Right],
    [Action::Flip, Action::Hold, Action::Anticlockwise, Action::Clockwise],
];
const VARIABLES: [&str; 5] =
    ["--grown", "--upright-x", "--upright-y", "--sideways-x", "--sideways-y"];
pub const GROWN: std::ops::RangeInclusive<i32> = -30..=100;

/// For each action: how much larger its button is, in per cent, and how far it is moved across and
/// down an upright screen and then a sideways one, in thousandths of the screen.
#[derive(Clone, Debug, Default)]
pub struct ButtonLayout([[i32; VARIABLES.len()]; Action::ALL.len()]);

impl ButtonLayout {
    /// The numbers in order, with spaces between. One that is missing or out of range is 0.
    pub fn of(env: &Env) -> Self {
        let mut layout = Self::default();
        for (number, word) in
            layout.0.iter_mut().flatten().zip(env.settings.button_layout.split(' '))
        {
            *number = word.parse().ok().filter(|read| (-1000..=1000).contains(read)).unwrap_or(0);
        }
        for [grown, ..] in &mut layout.0 {
            *grown = (*grown).clamp(*GROWN.start(), *GROWN.end());
        }
        layout
    }

    pub fn text(&self) -> String {
        self.0.iter().flatten().map(i32::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn grown(&mut self, action: Action) -> &mut i32 {
        &mut self.0[action as usize][0]
    }

    /// Across, and down.
    pub fn offset(&mut self, action: Action, is_sideways: bool) -> &mut [i32] {
        &mut self.0[action as usize][1 + 2 * usize::from(is_sideways)..][..2]
    }

    /// The buttons that a rule set has.
    pub fn node(&self, rules: &RuleSet, chosen: Option<Action>, env: &Env) -> Node {
        let button = |action: Action| {
            let name = env.strings.of("control", action.name());
            let node = Node::new("touch-button")
                .shown("button", rules.allows(action))
                .attribute("button", "data-control", action.name())
                .attribute("button", "aria-label", &name)
                .attribute("button", "data-chosen", chosen == Some(action))
                .attribute("icon", "href", format!("#icon-{}", action.name()))
                .text("name", name);
            let numbers = VARIABLES.into_iter().zip(self.0[action as usize]);
            numbers.fold(node, |node, (variable, number)| node.style("button", variable, number))
        };
        Node::new("touch-buttons")
            .attribute("both", "data-left-handed", env.settings.left_handed)
            .children("moves", THUMBS[0].map(button))
            .children("turns", THUMBS[1].map(button))
    }
}
