//! Taps, for callers that cannot say when a key comes up: scripts, gestures and plain terminals.

use super::{Control, LiveGame};
use crate::engine::{Action, Clock};

const SOURCE: &str = "tap";
/// Classic's soft drop makes its first step on this frame of a press.
const CLASSIC_SOFT_DROP_FRAMES: u32 = 3;

/// How long a tap keeps soft drop down.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pushing {
    UntilMs(u32),
    /// Until more than so many pieces have locked.
    PastPieces(u32),
}

impl LiveGame {
    /// Presses a key and lets it go. Under a clock of frames, any earlier press first gets its frame,
    /// so that every tap counts.
    pub fn tap(&mut self, source: &str, control: Control) {
        let clock = self.game().rule_set().clock;
        if matches!(control, Control::Play(_)) && !self.is_paused() {
            self.finish_taps();
            if (clock, control) == (Clock::Classic, Control::Play(Action::SoftDrop)) {
                let frame = clock.step_at(self.game().time_ms()) + CLASSIC_SOFT_DROP_FRAMES;
                return self.push_down(Pushing::UntilMs(clock.time_of(frame)));
            }
        }
        self.press(source, control);
        self.release(source);
    }

    /// A hard drop, or where the rules have none, a soft drop that lasts until the piece locks.
    pub(crate) fn drop_piece(&mut self, source: &str) {
        if self.game().rule_set().hard_drop {
            self.tap(source, Control::Play(Action::HardDrop));
        } else if !self.is_paused() {
            self.finish_taps();
            self.push_down(Pushing::PastPieces(self.game().pieces()));
        }
    }

    fn push_down(&mut self, pushing: Pushing) {
        self.press(SOURCE, Control::Play(Action::SoftDrop));
        self.pushing = Some(pushing);
    }

    fn finish_taps(&mut self) {
        let clock = self.game().rule_set().clock;
        if let Some(Pushing::UntilMs(until_ms)) = self.pushing {
            self.advance_to(until_ms);
        } else if self.game().has_unread_press() {
            self.advance_to(clock.time_of(clock.step_at(self.game().time_ms()) + 1));
        }
        self.stop_pushing();
    }

    /// Runs the clock towards `time_ms`, as far as the end of a tap that is due by then.
    pub(super) fn push_towards(&mut self, time_ms: u32) {
        match self.pushing {
            Some(Pushing::UntilMs(until_ms)) if until_ms <= time_ms => self.run_clock(until_ms),
            Some(Pushing::PastPieces(pieces)) if self.game().pieces() > pieces => {}
            _ => return,
        }
        self.stop_pushing();
    }

    fn stop_pushing(&mut self) {
        if self.pushing.take().is_some() {
            self.release(SOURCE);
        }
    }
}
