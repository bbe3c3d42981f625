//! One of our own replays as a transcript.

use super::{MOST_PIECES, SourceError, Step, Transcript};
use crate::engine::{Event, Game, GameSetup, Lock, PackedRows, Snapshot};
use crate::formats::GameReplay;
use crate::play::Replayer;

impl Transcript {
    /// Checks a replay by playing it through.
    pub fn from_replay(replay: GameReplay) -> Result<Self, SourceError> {
        let mut replayer = Replayer::new(replay)?;
        if replayer.outcome().pieces() > MOST_PIECES {
            return Err(SourceError::TooManyPieces);
        }
        let mut steps = Vec::new();
        while replayer.game().pieces() < replayer.outcome().pieces() {
            let before = replayer.game().snapshot();
            let mut events = Vec::new();
            replayer.play_piece(&mut events);
            add_steps(&mut steps, before, &events, &replayer.replay().setup);
        }
        for (step, &extra) in steps.iter_mut().zip(&replayer.stats().finesse.extras) {
            step.extra_presses = extra;
        }
        replayer.seek_piece(0);
        Ok(Self {
            setup: replayer.replay().setup.clone(),
            is_practice: replayer.replay().is_practice,
            is_exact: true,
            steps,
            end: replayer.outcome().snapshot(),
            keys: Some(replayer),
        })
    }
}

/// Adds a step for each lock among some events. With no lock delay, two can share a millisecond.
fn add_steps(steps: &mut Vec<Step>, before: Snapshot, events: &[Event], setup: &GameSetup) {
    let mut seen = Some(before);
    let mut presses = 0;
    for event in events {
        match (*event, steps.last_mut()) {
            (Event::Pressed(_), _) => presses += 1,
            (Event::GarbageRose(rows), Some(step)) => step.garbage_in += rows,
            (Event::Attacked(rows), Some(step)) => step.garbage_out += rows,
            (Event::Locked(lock), last) => {
                let Some(before) = seen.take().or_else(|| left_by(last?, setup)) else { continue };
                let step = Step::new(showing_piece(before, lock), lock);
                steps.push(Step { presses: std::mem::take(&mut presses), ..step });
            }
            _ => {}
        }
    }
}

/// The position that a step's own lock left, for a piece that was never seen to enter.
fn left_by(step: &Step, setup: &GameSetup) -> Option<Snapshot> {
    let mut board = Game::restore(setup, &step.before).ok()?.board().clone();
    board.place(step.lock.placement);
    board.remove_rows(step.lock.rows);
    Some(Snapshot {
        time_ms: step.lock.time_ms,
        stack: PackedRows::of(&board),
        queue: Box::default(),
        pieces: step.before.pieces + 1,
        ..step.before.clone()
    })
}

/// A game that stood finished before it went on showed no piece, so the one that locked is put in.
fn showing_piece(before: Snapshot, lock: Lock) -> Snapshot {
    if before.queue.is_empty() {
        Snapshot { queue: [lock.placement.piece].into(), can_hold: false, ending: None, ..before }
    } else {
        before
    }
}
