//! A transcript being watched: playing, seeking, stepping, and playing on from any moment.

use super::Transcript;
use crate::engine::{Event, Game, GameSetup, SetupError};
use crate::formats::GameOptions;
use crate::play::{LiveGame, Replayer};

/// How the present moment is found.
#[derive(Clone, Debug)]
enum Motion {
    /// By pressing the keys again, which shows each piece on its way.
    Keys(Box<Replayer>),
    /// By going from one piece's position to the next.
    Pieces { game: Box<Game>, time_ms: u32 },
}

#[derive(Clone, Debug)]
pub struct TranscriptPlayer {
    transcript: Transcript,
    motion: Motion,
}

impl TranscriptPlayer {
    /// At the game's start.
    pub fn new(transcript: Transcript) -> Self {
        let motion = match &transcript.keys {
            Some(replayer) => Motion::Keys(Box::new(replayer.clone())),
            None => Motion::Pieces { game: Box::new(transcript.game_after(0)), time_ms: 0 },
        };
        Self { transcript, motion }
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The game at the present moment.
    pub fn game(&self) -> &Game {
        match &self.motion {
            Motion::Keys(replayer) => replayer.game(),
            Motion::Pieces { game, .. } => game,
        }
    }

    /// Whether no time has passed since the last lock, or the start.
    pub fn is_at_lock(&self) -> bool {
        let time_ms = match &self.motion {
            Motion::Keys(replayer) => replayer.game().time_ms(),
            Motion::Pieces { time_ms, .. } => *time_ms,
        };
        let last = (self.game().pieces() as usize).checked_sub(1);
        last.is_none_or(|index| self.transcript.steps[index].lock.time_ms == time_ms)
    }

    /// Plays on through everything up to and including `time_ms`, reporting into `events`.
    pub fn play_to(&mut self, time_ms: u32, events: &mut Vec<Event>) {
        if let Motion::Keys(replayer) = &mut self.motion {
            return replayer.play_to(time_ms, events);
        }
        let known = self.game().pieces() as usize;
        self.seek(time_ms);
        let locked = self.transcript.steps.iter().take(self.game().pieces() as usize).skip(known);
        events.extend(locked.map(|step| Event::Locked(step.lock)));
    }

    /// Goes to just after everything up to and including `time_ms`.
    pub fn seek(&mut self, time_ms: u32) {
        if let Motion::Keys(replayer) = &mut self.motion {
            return replayer.seek(time_ms);
        }
        let pieces = self.transcript.steps.partition_point(|step| step.lock.time_ms <= time_ms);
        let game = Box::new(self.transcript.game_after(pieces));
        self.motion = Motion::Pieces { game, time_ms };
    }

    /// Goes to just after so many pieces have locked; past the last, to the end.
    pub fn seek_piece(&mut self, pieces: u32) {
        match &mut self.motion {
            Motion::Keys(replayer) => replayer.seek_piece(pieces),
            Motion::Pieces { .. } => self.seek(self.transcript.snapshot(pieces as usize).time_ms),
        }
    }

    /// The present moment as a practice game, with no key down.
    pub fn take_over(&self) -> Result<LiveGame, SetupError> {
        let mut live = match &self.motion {
            Motion::Keys(replayer) => replayer.play_on(true),
            Motion::Pieces { game, .. } => {
                let setup = &self.transcript.setup;
                let snapshot = self.transcript.snapshot(game.pieces() as usize);
                let position = snapshot.position(setup.rules.width);
                LiveGame::begin_practice(GameOptions::exactly(GameSetup {
                    position,
                    ..setup.clone()
                }))?
            }
        };
        live.release_all();
        Ok(live)
    }
}
