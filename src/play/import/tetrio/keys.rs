//! The keys that are down, and TETR.IO's auto-shift, which runs in fractions of a frame.

use super::options::Handling;
use crate::engine::Action;
use crate::rules::Turn;

/// One direction's timers, in frames.
#[derive(Clone, Copy, Debug, Default)]
struct Charge {
    /// Towards the first repeat.
    delay: f64,
    /// Towards the next.
    repeat: f64,
}

#[derive(Debug)]
pub struct Keys {
    handling: Handling,
    down: [bool; Action::ALL.len()],
    /// Left, then right.
    charges: [Charge; 2],
    /// The one of those that has the say.
    side: usize,
}

const SIDES: [Action; 2] = [Action::Left, Action::Right];

impl Keys {
    pub fn new(handling: Handling) -> Self {
        Self { handling, down: Default::default(), charges: Default::default(), side: 0 }
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.down[action as usize]
    }

    /// -1 or 1.
    pub fn direction(&self) -> i32 {
        [-1, 1][self.side]
    }

    pub fn press(&mut self, action: Action, is_hoisted: bool) {
        self.down[action as usize] = true;
        if let Some(side) = SIDES.iter().position(|&own| own == action) {
            let Handling { das, dcd, arr, .. } = self.handling;
            self.charges[side] =
                Charge { delay: if is_hoisted { das - dcd } else { 0.0 }, repeat: arr };
            self.side = side;
        }
    }

    pub fn release(&mut self, action: Action) {
        self.down[action as usize] = false;
        let Some(side) = SIDES.iter().position(|&own| own == action) else { return };
        let other = 1 - side;
        self.charges[side].delay = 0.0;
        if self.is_down(SIDES[other]) {
            self.side = other;
        }
        if self.handling.cancel {
            self.charges[other] = Charge { delay: 0.0, repeat: self.handling.arr };
        }
    }

    /// Lets so much of a frame pass, and gives the shifts that fall due.
    pub fn repeats(&mut self, frames: f64) -> u32 {
        if !self.is_down(SIDES[self.side]) {
            return 0;
        }
        let Handling { das, arr, .. } = self.handling;
        let charge = &mut self.charges[self.side];
        let past_delay = (frames - (das - charge.delay).max(0.0)).max(0.0);
        charge.delay = (charge.delay + frames).min(das);
        if charge.delay < das {
            return 0;
        }
        charge.repeat += past_delay;
        if arr <= 0.0 {
            return u32::MAX;
        }
        let repeats = (charge.repeat / arr).floor();
        charge.repeat -= arr * repeats;
        repeats as u32
    }

    /// Holds auto-shift back, as a turn or a new piece does after the last was against a wall.
    pub fn cut(&mut self) {
        let Handling { das, dcd, arr, .. } = self.handling;
        for charge in self.charges.iter_mut().filter(|_| dcd != 0.0) {
            *charge = Charge { delay: charge.delay.min(das - dcd), repeat: arr };
        }
    }

    /// What the turn keys that are down add up to.
    pub fn held_turn(&self) -> Option<Turn> {
        let quarters = [(Action::Clockwise, 1), (Action::Flip, 2), (Action::Anticlockwise, 3)];
        let sum: usize =
            quarters.iter().filter(|(key, _)| self.is_down(*key)).map(|(_, count)| count).sum();
        [None, Some(Turn::Clockwise), Some(Turn::Half), Some(Turn::Anticlockwise)][sum % 4]
    }
}
