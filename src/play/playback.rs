//! A replay being watched: playing, seeking, stepping, and playing on from any moment.

use super::{LiveGame, Stats};
use crate::engine::{Event, Game};
use crate::formats::{Cursor, Options, Recording, Replay, ReplayError};

/// In any real game, a seek starts from a snapshot at most this many pieces and commands back.
const SNAPSHOT_PIECES: u32 = 250;
const SNAPSHOT_COMMANDS: u32 = 4000;
/// With this many, every other one goes, so that no replay can fill the memory with them.
const MOST_SNAPSHOTS: usize = 2048;

#[derive(Clone, Debug)]
struct Moment {
    game: Game,
    /// The first command that has yet to be applied.
    cursor: Cursor,
}

/// A replay that gives the result it claims, at some moment.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    snapshots: Vec<Moment>,
    stats: Stats,
    outcome: Game,
    now: Moment,
}

impl Playback {
    /// Checks a replay by playing it through, and goes to before its first command.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let (mut snapshots, mut stats) = (Vec::<Moment>::new(), Stats::new(&replay.setup.rules));
        let (mut commands, mut spacing) = (0, 1);
        let outcome = replay.verify(|game, cursor, events| {
            events.iter().for_each(|event| stats.count(event));
            commands += 1;
            let is_near =
                |last: &Moment| game.pieces() - last.game.pieces() < spacing * SNAPSHOT_PIECES;
            if commands > spacing * SNAPSHOT_COMMANDS || !snapshots.last().is_some_and(is_near) {
                snapshots.push(Moment { game: game.clone(), cursor });
                commands = 0;
            }
            if snapshots.len() == MOST_SNAPSHOTS {
                snapshots = std::mem::take(&mut snapshots).into_iter().step_by(2).collect();
                spacing *= 2;
            }
        })?;
        Ok(Self { now: snapshots[0].clone(), replay, snapshots, stats, outcome })
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the present moment.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// The game at its end.
    pub fn outcome(&self) -> &Game {
        &self.outcome
    }

    /// How the whole game went.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Plays on through everything up to and including `time_ms`, reporting into `events`.
    pub fn play_to(&mut self, time_ms: u32, events: &mut Vec<Event>) {
        self.run(time_ms, u32::MAX, events);
    }

    /// Goes to just after everything up to and including `time_ms`.
    pub fn seek(&mut self, time_ms: u32) {
        self.rewind(|game| game.time_ms() <= time_ms);
        self.play_to(time_ms, &mut Vec::new());
    }

    /// Goes to just after so many pieces have locked; past the last, to the end.
    pub fn seek_piece(&mut self, pieces: u32) {
        self.rewind(|game| game.pieces() < pieces);
        if let Some(index) = pieces.checked_sub(1) {
            let time_ms = self.stats.lock_times_ms.get(index as usize).copied().unwrap_or(u32::MAX);
            self.run(time_ms, pieces, &mut Vec::new());
        }
    }

    fn rewind(&mut self, is_before: impl Fn(&Game) -> bool) {
        let after = self.snapshots.partition_point(|snapshot| is_before(&snapshot.game));
        self.now = self.snapshots[after.saturating_sub(1)].clone();
    }

    /// Runs to a time, but applies no command once so many pieces have locked.
    fn run(&mut self, time_ms: u32, pieces: u32, events: &mut Vec<Event>) {
        let Moment { game, cursor } = &mut self.now;
        while let Some((at, command, next)) =
            self.replay.command_at(*cursor).filter(|&(at, ..)| at <= time_ms)
        {
            game.advance_to(at, events);
            if game.pieces() >= pieces {
                return;
            }
            game.apply(command, events);
            *cursor = next;
        }
        game.advance_to(time_ms.min(self.replay.end_ms), events);
    }

    /// The game at the present moment, to be played on. Its replay goes on from this one.
    pub fn play_on(&self, as_practice: bool) -> LiveGame {
        let mut live = self.fresh_game(as_practice);
        let mut cursor = self.replay.start();
        while let Some((at, command, next)) =
            self.replay.command_at(cursor).filter(|_| cursor != self.now.cursor)
        {
            live.advance_to(at);
            live.apply(command);
            cursor = next;
        }
        live.advance_to(self.game().time_ms());
        live.take_up();
        live
    }

    /// The game just after so many pieces had locked, with no key down, to be played on.
    pub fn resume_at(&mut self, pieces: u32) -> LiveGame {
        self.seek_piece(pieces);
        let mut live = self.play_on(false);
        live.release_all();
        live
    }

    /// A game that stands for this playback before scripts. Its `replay` is `text`.
    pub fn stand_in(&self, text: String) -> LiveGame {
        let mut live = self.fresh_game(true);
        live.shown_replay = Some(text);
        live
    }

    /// Brings a stand-in to the present moment.
    pub fn show_in(&self, stand_in: &mut LiveGame) {
        stand_in.mirror(self.game());
    }

    fn fresh_game(&self, as_practice: bool) -> LiveGame {
        let options = Options { setup: self.replay.setup.clone(), seeded: true };
        LiveGame::start(options, as_practice || self.replay.is_practice)
            .expect("it started once already")
    }
}

impl LiveGame {
    /// The game as it was before its last piece was moved, with the same handling as now.
    pub fn undone(&self) -> Option<Self> {
        let mut playback = Playback::new(self.recorded()?).ok()?;
        let mut before = playback.resume_at(self.game().pieces().checked_sub(1)?);
        before.inherit(self);
        Some(before)
    }

    /// Its replay so far, ready to play back.
    pub fn recorded(&self) -> Option<Replay> {
        Some(Recording::parse(&self.replay()).ok()?.last_game().clone())
    }

    /// A recorded game after everything up to and including `time_ms`, to be played on.
    pub fn from_replay(replay: &Replay, time_ms: u32) -> Result<Self, ReplayError> {
        let mut playback = Playback::new(replay.clone())?;
        playback.seek(time_ms);
        Ok(playback.play_on(false))
    }
}
