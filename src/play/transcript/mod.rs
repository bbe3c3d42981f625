//! A game as its pieces: the one form in which the viewer, the review and the statistics take it.
//!
//! ```text
//! bytes --detect--> Detected --> Source --> Transcript --> TranscriptPlayer, GameReview, Stats
//! ```
//!
//! Each kind of record has a file here that turns it into a [`Transcript`], and an arm in [`Source`].

mod from_fumen;
mod from_placed;
mod from_replay;
mod placing;
mod player;
mod source;

pub use player::TranscriptPlayer;
pub use source::{MOST_PIECES, Source, SourceError};

use super::{Finish, Replayer, Stats};
use crate::engine::{Event, Game, GameSetup, Lock, Snapshot};
use crate::formats::Waypoint;
use crate::formats::fumen::{self, Page};

/// One piece of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What the player could see as it entered.
    pub before: Snapshot,
    /// Where and when it locked, and what that earned.
    pub lock: Lock,
    /// Garbage rows that rose after it.
    pub garbage_in: u32,
    /// Rows that it sent, after cancelling.
    pub garbage_out: u32,
    /// Keys pressed for it, where the record has keys.
    pub presses: u32,
    /// How many of them were not needed, if that can be judged.
    pub extra_presses: Option<u32>,
    /// Where it was seen before it locked, in a record that has that in place of keys.
    pub way: Vec<Waypoint>,
}

impl Step {
    fn new(before: Snapshot, lock: Lock) -> Self {
        let way = Vec::new();
        Self { before, lock, garbage_in: 0, garbage_out: 0, presses: 0, extra_presses: None, way }
    }
}

/// One player's game, from any record.
#[derive(Clone, Debug)]
pub struct Transcript {
    pub setup: GameSetup,
    /// Whether the game set no record.
    pub is_practice: bool,
    /// `false` for an imported game whose pieces, as we played them, miss its file's totals.
    pub is_exact: bool,
    pub steps: Vec<Step>,
    /// How the game stood when the record ended.
    pub end: Snapshot,
    /// For our own games, the keys, which also show each piece on its way.
    keys: Option<Replayer>,
}

impl Transcript {
    /// How the game stood after so many pieces; past the last, at its end.
    pub fn snapshot(&self, pieces: usize) -> &Snapshot {
        self.steps.get(pieces).map_or(&self.end, |step| &step.before)
    }

    /// The same, as a game to show.
    pub fn game_after(&self, pieces: usize) -> Game {
        self.game_of(self.snapshot(pieces))
    }

    fn game_of(&self, snapshot: &Snapshot) -> Game {
        Game::restore(&self.setup, snapshot)
            .unwrap_or_else(|_| unreachable!("its setup and boards were checked"))
    }

    /// How many pieces had locked by a moment.
    pub fn pieces_by(&self, time_ms: u32) -> usize {
        self.steps.partition_point(|step| step.lock.time_ms <= time_ms)
    }

    pub fn finish(&self) -> Finish {
        Finish::new(self.end.ending, self.end.time_ms)
    }

    pub fn stats(&self) -> Stats {
        let mut stats = Stats::under(&self.setup.rules);
        for step in &self.steps {
            stats.count(&Event::Locked(step.lock));
            stats.presses += step.presses;
        }
        stats.finesse.extras = self.steps.iter().map(|step| step.extra_presses).collect();
        stats
    }

    /// Whether it has the keys that were pressed, and not only where the pieces went.
    pub fn has_keys(&self) -> bool {
        self.keys.is_some()
    }

    /// Whether its board is the one that the bot, the practice board and fumen take.
    pub fn has_standard_board(&self) -> bool {
        crate::bot::Stack::of(self.game_after(0).board()).is_some()
    }

    /// The game as a fumen: a page for each piece, and one for the end. `None` if that is too many.
    pub fn fumen(&self) -> Option<String> {
        let count = Some(self.steps.len() + 1).filter(|&count| count <= fumen::MOST_PAGES)?;
        let mut pages: Vec<Page> = (0..count).map(|index| self.page(index)).collect();
        pages[0].flags.colour = true;
        Some(fumen::encode(&pages))
    }

    fn page(&self, index: usize) -> Page {
        let placement = self.steps.get(index).map(|step| step.lock.placement);
        let rows = self.snapshot(index).stack.unpack(self.setup.rules.width);
        Page {
            piece: placement.filter(|placement| placement.cells()[3].1 < fumen::ROWS as i32),
            ..Page::with_rows(rows.iter().map(Vec::as_slice))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::detect;
    use crate::rules::PlayerId;

    const MATCH: &str = include_str!("../../../tests/fixtures/release-1/match.fourfall");

    fn transcript_of(text: &str, player: PlayerId) -> Transcript {
        Source::new(detect(text.as_bytes())).unwrap().transcript(0, player).unwrap()
    }

    #[test]
    fn each_step_is_what_the_keys_played() {
        for player in [PlayerId::FIRST, PlayerId::SECOND] {
            let transcript = transcript_of(MATCH, player);
            let mut keys = transcript.keys.clone().unwrap();
            assert_eq!(transcript.steps.len() as u32, keys.outcome().pieces());
            for (index, step) in transcript.steps.iter().enumerate() {
                keys.seek_piece(index as u32);
                assert_eq!(
                    transcript.game_after(index).snapshot().stack,
                    keys.game().snapshot().stack
                );
                assert_eq!(step.before, keys.game().snapshot());
                keys.seek_piece(index as u32 + 1);
                assert_eq!(Some(step.lock), keys.game().last_lock());
            }
        }
    }

    #[test]
    fn the_garbage_that_rose_is_on_the_board_and_was_sent() {
        let [loser, winner] =
            [PlayerId::FIRST, PlayerId::SECOND].map(|seat| transcript_of(MATCH, seat));
        let risen: u32 = loser.steps.iter().map(|step| step.garbage_in).sum();
        let sent: u32 = winner.steps.iter().map(|step| step.garbage_out).sum();
        let end = loser.game_after(usize::MAX);
        let on_board = (0..end.board().stack_height()).filter(|&y| end.board().has_garbage(y));
        assert_eq!(risen, on_board.count() as u32 + loser.end.garbage_cleared);
        assert!(risen > 0 && risen <= sent);
    }

    #[test]
    fn a_game_copied_as_a_fumen_has_the_same_pieces_boards_and_lines() {
        let played = transcript_of(MATCH, PlayerId::SECOND);
        let copied = transcript_of(&played.fumen().unwrap(), PlayerId::FIRST);
        let moves = |transcript: &Transcript| -> Vec<_> {
            let steps = transcript.steps.iter();
            steps.map(|step| (step.before.stack.clone(), step.lock.placement.cells())).collect()
        };
        assert_eq!(moves(&copied), moves(&played));
        assert_eq!(copied.end.lines, played.end.lines);
        assert!(played.has_keys() && !copied.has_keys());
    }
}
