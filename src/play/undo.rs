//! Taking pieces back, by playing the game again from a little before them.

use super::LiveGame;
use crate::formats::{Cursor, GameReplay};

/// How many pieces can be taken back before the game must be played again from its start.
const REACH: u32 = 200;

/// Serves one game. It remembers an earlier moment of it, so that an hour's play is not run again
/// for each piece.
#[derive(Debug, Default)]
pub struct Undo {
    earlier: Option<Rerun>,
}

#[derive(Clone, Debug)]
struct Rerun {
    live: LiveGame,
    /// The first command that has yet to be applied.
    cursor: Cursor,
}

impl Undo {
    /// The game as it was before its last piece was moved, with the same handling as now.
    pub fn one_piece(&mut self, live: &LiveGame) -> Option<LiveGame> {
        let pieces = live.game().pieces().checked_sub(1)?;
        let replay = live.game_replay()?;
        let lock_times_ms = &live.stats().lock_times_ms;
        let usable = self.earlier.take().filter(|earlier| earlier.live.game().pieces() <= pieces);
        let earlier = self.earlier.insert(usable.unwrap_or_else(|| Rerun::start(&replay)));
        earlier.run(&replay, lock_times_ms.get(..pieces.saturating_sub(REACH) as usize)?);
        let mut rerun = earlier.clone();
        rerun.run(&replay, lock_times_ms.get(..pieces as usize)?);
        let mut before = rerun.live;
        before.take_up();
        before.release_all();
        before.inherit(live);
        Some(before)
    }
}

impl Rerun {
    fn start(replay: &GameReplay) -> Self {
        Self { live: LiveGame::before(replay, false), cursor: replay.start() }
    }

    /// Goes on to just after the last of some locks, unless it is past that.
    fn run(&mut self, replay: &GameReplay, lock_times_ms: &[u32]) {
        let Some(&end_ms) = lock_times_ms.last() else { return };
        for (at, command, next) in replay.commands(self.cursor) {
            self.live.advance_to(at.min(end_ms));
            if self.live.game().pieces() as usize >= lock_times_ms.len() {
                return;
            }
            self.live.apply(command);
            self.cursor = next;
        }
        self.live.advance_to(end_ms);
    }
}
