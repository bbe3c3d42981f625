//! A replay's keys, pressed again: playing, seeking, stepping, and playing on from any moment.

use super::{LiveGame, Stats, Undo};
use crate::engine::{Event, Game};
use crate::formats::{Cursor, GameOptions, GameReplay, Moment, ReplayError, ReplayFile};

/// In any real game, a seek starts from a checkpoint at most this many pieces and commands back.
const CHECKPOINT_PIECES: u32 = 250;
const CHECKPOINT_COMMANDS: u32 = 4000;
/// With this many, every other one goes, so that no replay can fill the memory with them.
const MOST_CHECKPOINTS: usize = 2048;

#[derive(Clone, Debug)]
struct Checkpoint {
    game: Game,
    /// The first command that has yet to be applied.
    cursor: Cursor,
}

/// A replay that gives the result it claims, at some moment.
#[derive(Clone, Debug)]
pub struct Replayer {
    replay: GameReplay,
    checkpoints: Vec<Checkpoint>,
    stats: Stats,
    outcome: Game,
    now: Checkpoint,
}

impl Replayer {
    /// Checks a replay by playing it through, and goes to before its first command.
    pub fn new(replay: GameReplay) -> Result<Self, ReplayError> {
        let mut checkpoints = Vec::<Checkpoint>::new();
        let mut stats = Stats::under(&replay.setup.rules);
        let mut commands = 0;
        let mut spacing = 1;
        let outcome = replay.verify(|game, cursor, events| {
            stats.follow(game, events);
            commands += 1;
            let is_near = |last: &Checkpoint| {
                game.pieces() - last.game.pieces() < spacing * CHECKPOINT_PIECES
            };
            if commands > spacing * CHECKPOINT_COMMANDS || !checkpoints.last().is_some_and(is_near)
            {
                checkpoints.push(Checkpoint { game: game.clone(), cursor });
                commands = 0;
            }
            if checkpoints.len() == MOST_CHECKPOINTS {
                checkpoints = std::mem::take(&mut checkpoints).into_iter().step_by(2).collect();
                spacing *= 2;
            }
        })?;
        Ok(Self { now: checkpoints[0].clone(), replay, checkpoints, stats, outcome })
    }

    /// The replay.
    pub fn replay(&self) -> &GameReplay {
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

    /// Plays on until one more piece has locked, reporting into `events`.
    pub fn play_piece(&mut self, events: &mut Vec<Event>) {
        self.run_to_lock(self.game().pieces() + 1, events);
    }

    /// Goes to just after everything up to and including `time_ms`.
    pub fn seek(&mut self, time_ms: u32) {
        self.rewind(|game| game.time_ms() <= time_ms);
        self.play_to(time_ms, &mut Vec::new());
    }

    /// Goes to just after so many pieces have locked; past the last, to the end.
    pub fn seek_piece(&mut self, pieces: u32) {
        self.rewind(|game| game.pieces() < pieces);
        self.run_to_lock(pieces, &mut Vec::new());
    }

    fn run_to_lock(&mut self, pieces: u32, events: &mut Vec<Event>) {
        if let Some(index) = pieces.checked_sub(1) {
            let time_ms = self.stats.lock_times_ms.get(index as usize).copied().unwrap_or(u32::MAX);
            self.run(time_ms, pieces, events);
        }
    }

    fn rewind(&mut self, is_before: impl Fn(&Game) -> bool) {
        let after = self.checkpoints.partition_point(|checkpoint| is_before(&checkpoint.game));
        self.now = self.checkpoints[after.saturating_sub(1)].clone();
    }

    /// Runs to a time, but applies no command once so many pieces have locked.
    fn run(&mut self, time_ms: u32, pieces: u32, events: &mut Vec<Event>) {
        let Checkpoint { game, cursor } = &mut self.now;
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
        let mut live = LiveGame::before(&self.replay, as_practice);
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
}

impl LiveGame {
    /// The game of a replay that has been checked, before its first command.
    pub(super) fn before(replay: &GameReplay, as_practice: bool) -> Self {
        let options = GameOptions::exactly(replay.setup.clone());
        Self::set_up(options, as_practice || replay.is_practice)
            .unwrap_or_else(|_| unreachable!("it started once already"))
    }

    /// The game as it was before its last piece was moved, with the same handling as now.
    pub fn undone(&self) -> Option<Self> {
        Undo::default().one_piece(self)
    }

    /// The present moment of its own replay.
    pub(crate) fn moment(&self) -> Moment {
        let commands =
            self.game_replay().map_or(0, |replay| replay.commands(replay.start()).count());
        let game = self.game();
        Moment { time_ms: game.time_ms(), commands: commands as u32, pieces: game.pieces() }
    }

    /// The game as it was at an earlier moment, to be played on.
    pub(crate) fn back_at(&self, moment: Moment) -> Option<Self> {
        let replay = self.game_replay()?;
        let mut live = Self::before(&replay, false);
        for (at, command, _) in replay.commands(replay.start()).take(moment.commands as usize) {
            live.advance_to(at);
            live.apply(command);
        }
        live.advance_to(moment.time_ms.min(replay.end_ms));
        live.take_up();
        Some(live)
    }

    /// Its replay so far, ready to play back.
    pub(crate) fn game_replay(&self) -> Option<GameReplay> {
        Some(ReplayFile::parse(&self.replay()).ok()?.last_game().clone())
    }

    /// A recorded game after everything up to and including `time_ms`, to be played on.
    pub fn resume(replay: &GameReplay, time_ms: u32) -> Result<Self, ReplayError> {
        let mut replayer = Replayer::new(replay.clone())?;
        replayer.seek(time_ms);
        Ok(replayer.play_on(false))
    }
}
