//! The bot's key presses: how soon one may follow another, and when a held key comes up.

use super::LiveGame;
use crate::engine::{Action, Command, Game};
use crate::rules::Placement;

/// A fall that gravity makes in this time is not worth a key.
const SHORT_FALL_MICROS: u64 = 150_000;

/// When a held key comes up, at the latest as its piece locks.
#[derive(Clone, Copy, Debug)]
enum Until {
    Entry,
    Row(i32),
    Lock,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    action: Action,
    until: Until,
    pieces: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fingers {
    /// From one press to the next.
    pub gap_ms: u32,
    /// A gap that every press must keep. With none, soft drop is tapped once a row, all at once.
    pub least_gap_ms: Option<u32>,
    free_at: u32,
    held: Option<Held>,
}

impl Fingers {
    pub fn wait_ms(&self, game: &Game) -> u32 {
        self.free_at.saturating_sub(game.time_ms())
    }

    pub fn are_free(&self, game: &Game) -> bool {
        self.held.is_none() && self.wait_ms(game) == 0 && !game.has_unread_press()
    }

    pub fn tap(&mut self, live: &mut LiveGame, action: Action) {
        self.press(live, action);
        live.apply(Command::Release(action));
    }

    fn press(&mut self, live: &mut LiveGame, action: Action) {
        self.free_at = live.game().time_ms() + self.gap_ms;
        live.apply(Command::Press(action));
    }

    fn hold(&mut self, live: &mut LiveGame, action: Action, until: Until) {
        self.held = Some(Held { action, until, pieces: live.game().pieces() });
        self.press(live, action);
    }

    pub fn hold_until_entry(&mut self, live: &mut LiveGame, action: Action) {
        self.hold(live, action, Until::Entry);
    }

    /// A hard drop, or where the rules have none, a soft drop to the lock.
    pub fn drop_piece(&mut self, live: &mut LiveGame) {
        if live.game().rule_set().hard_drop {
            self.tap(live, Action::HardDrop);
        } else {
            self.hold(live, Action::SoftDrop, Until::Lock);
        }
    }

    /// Helps a piece down to a row, or leaves that to gravity.
    pub fn lower_to(&mut self, live: &mut LiveGame, at: Placement, row: i32) {
        let game = live.game();
        let has_frames = game.rule_set().clock.has_frames();
        let rows = at.y - row;
        let fall_micros = u64::from(game.row_micros()) * rows as u64;
        let is_short = fall_micros <= SHORT_FALL_MICROS.max(2000 * u64::from(self.gap_ms));
        let lands = game.board().drop_distance(at) == rows;
        let overshoots = !has_frames && game.handling().soft_drop == 0 && !lands;
        // Under a clock of frames, soft drop locks a piece that it lands.
        let last_row = row + i32::from(has_frames && lands);
        if fall_micros > 0 && (is_short || overshoots || at.y == last_row) {
            return;
        }
        if has_frames || self.least_gap_ms.is_some() {
            self.hold(live, Action::SoftDrop, Until::Row(last_row.min(at.y - 1)));
        } else {
            (0..rows).for_each(|_| self.tap(live, Action::SoftDrop));
        }
    }

    pub fn let_go_if_due(&mut self, live: &mut LiveGame) {
        let game = live.game();
        let row = game.falling().map(|falling| falling.placement.y);
        let is_due = |held: &mut Held| match held.until {
            _ if held.pieces != game.pieces() => true,
            Until::Entry => row.is_some(),
            Until::Row(last) => row.is_none_or(|row| row <= last) || game.lock_deadline().is_some(),
            Until::Lock => row.is_none(),
        };
        if let Some(Held { action, .. }) = self.held.take_if(is_due) {
            live.apply(Command::Release(action));
        }
    }
}
