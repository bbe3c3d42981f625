//! A transcript being watched: playing, seeking, stepping, and playing on from any moment.

use super::Transcript;
use crate::engine::{Command, Event, Game, GameSetup, SetupError};
use crate::formats::GameOptions;
use crate::play::{LiveGame, Replayer};
use crate::rules::Piece;

/// A game that is taken over gets its real pieces for this long.
const MOST_DEALT_AGAIN: usize = 500;

/// How the present moment is found.
#[derive(Clone, Debug)]
enum Motion {
    /// By pressing the keys again, which shows each piece on its way.
    Keys(Box<Replayer>),
    /// By going from one piece's position to the next, along its way if that is known.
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
        for step in self.transcript.steps.iter().take(self.game().pieces() as usize).skip(known) {
            events.push(Event::Locked(step.lock));
            if step.garbage_in > 0 {
                events.push(Event::GarbageRose(step.garbage_in));
            }
        }
    }

    /// Goes to just after everything up to and including `time_ms`.
    pub fn seek(&mut self, time_ms: u32) {
        if let Motion::Keys(replayer) = &mut self.motion {
            return replayer.seek(time_ms);
        }
        self.show(self.transcript.pieces_by(time_ms), time_ms);
    }

    fn show(&mut self, pieces: usize, time_ms: u32) {
        let game = Box::new(self.transcript.game_during(pieces, time_ms));
        self.motion = Motion::Pieces { game, time_ms };
    }

    /// Goes to just after so many pieces have locked; past the last, to the end.
    pub fn seek_piece(&mut self, pieces: u32) {
        match &mut self.motion {
            Motion::Keys(replayer) => replayer.seek_piece(pieces),
            Motion::Pieces { .. } => {
                self.show(pieces as usize, self.transcript.snapshot(pieces as usize).time_ms)
            }
        }
    }

    /// The present moment as a practice game, with no key down.
    pub fn take_over(&self) -> Result<LiveGame, SetupError> {
        let mut live = match &self.motion {
            Motion::Keys(replayer) => replayer.play_on(true),
            Motion::Pieces { .. } => self.start_here(self.transcript.setup.clone())?,
        };
        live.release_all();
        Ok(live)
    }

    /// A new practice game that starts as the piece in play entered, with the pieces that really
    /// came next and the garbage that was waiting.
    pub fn start_here(&self, mut setup: GameSetup) -> Result<LiveGame, SetupError> {
        let pieces = self.game().pieces() as usize;
        let snapshot = self.transcript.snapshot(pieces);
        setup.position = snapshot.position(setup.rules.width);
        setup.position.queue = self.transcript.dealt_from(pieces);
        let mut live = LiveGame::begin_practice(GameOptions::exactly(setup))?;
        live.apply(Command::Garbage(snapshot.incoming));
        Ok(live)
    }
}

impl Transcript {
    /// The game at a moment of a piece's time in play.
    fn game_during(&self, pieces: usize, time_ms: u32) -> Game {
        let mut now = self.snapshot(pieces).clone();
        let Some(step) = self.steps.get(pieces) else { return self.game_of(&now) };
        let seen =
            step.way.iter().rfind(|point| point.time_ms < time_ms).map(|point| point.placement);
        now.time_ms = time_ms;
        let next = self.snapshot(pieces + 1);
        if let Some(placement) = seen.filter(|_| next.hold != now.hold) {
            now.queue = [&[placement.piece], &*next.queue].concat().into();
            now.hold = next.hold;
            now.can_hold = false;
        }
        let mut game = self.game_of(&now);
        if let Some(placement) = seen {
            game.show_piece_at(placement);
        }
        game
    }

    /// The pieces in the order that they were dealt, from one's entry on, as far as a game can take.
    fn dealt_from(&self, pieces: usize) -> Vec<Piece> {
        let first = self.snapshot(pieces).dealt();
        let mut dealt = Vec::new();
        for step in self.steps.iter().skip(pieces).take(MOST_DEALT_AGAIN) {
            dealt.truncate(step.before.dealt().saturating_sub(first));
            dealt.extend(&step.before.queue);
        }
        dealt
    }
}
