//! A puzzle as a real game: setting one up, playing a solution into it, and judging its replay.

use super::attempt::{Attempt, SEED, Standing};
use super::miss::{Miss, explain};
use super::mistake::origin_setup;
use super::search::{Found, is_solved_by, solve};
use crate::bot::{Finesse, Key, Move, Stroke, quarter_turn_strokes, strokes};
use crate::engine::{Action, Command, Event, Game, GameMode, GameSetup, RuleSet};
use crate::formats::GameReplay;
use crate::formats::learn::{Puzzle, Target};
use crate::play::LiveGame;
use crate::play::practice::{practice_game, seen_position};
use crate::rules::{Cell, Spin};

/// A piece that rests waits for its player, up to the most that a rule set allows.
const LOCK_DELAY_MS: u32 = 3_600_000;
const LOCK_RESETS: u32 = 10_000;
/// The rows under the top that a piece turns in.
const TURNING_ROWS: i32 = 3;
/// The pace of a solution, which is for watching.
const THINK_MS: u32 = 600;
const KEY_MS: u32 = 220;
const ROW_MS: u32 = 30;

/// The puzzle's game, with no gravity.
pub fn exercise(puzzle: &Puzzle) -> Option<LiveGame> {
    let mut position = puzzle.position.clone();
    // Holding the last piece must not bring in one that the puzzle does not have.
    position.queue.extend(position.queue.last().copied());
    let GameSetup { rules, handling, .. } = setup(puzzle)?;
    let mut live = practice_game(position, rules, SEED, handling).ok()?;
    if puzzle.incoming > 0 {
        live.apply(Command::Garbage(puzzle.incoming));
    }
    Some(live)
}

fn setup(puzzle: &Puzzle) -> Option<GameSetup> {
    if let Target::Better(origin) = &puzzle.goal {
        return origin_setup(origin);
    }
    let mut setup = GameSetup::new(GameMode::Sprint, SEED);
    let rules = &mut setup.rules;
    rules.hold = !puzzle.limits.no_hold;
    rules.garbage.travel_ms = 0;
    rules.lock.delay_ms = LOCK_DELAY_MS;
    rules.lock.resets = LOCK_RESETS;
    Some(setup)
}

/// The rows, floor first and in their colours, once some moves are played.
pub fn board_after(puzzle: &Puzzle, moves: &[Move]) -> Option<Vec<Vec<Option<Cell>>>> {
    Some(seen_position(perform(puzzle, moves)?.game()).board)
}

/// The keys that play a move with the piece in play, less the hard drop. Soft drop is to the floor
/// if it is `to_wall`.
pub fn keys_for(game: &Game, step: Move) -> Option<Vec<Key>> {
    let (board, falling) = (game.board(), game.falling()?);
    let is_open = |(x, y): (i32, i32)| (y..board.height()).all(|y| !board.is_solid(x, y));
    let is_plain_drop = step.spin == Spin::None && step.placement.cells().into_iter().all(is_open);
    let has_headroom = board.stack_height() + TURNING_ROWS < board.height();
    if is_plain_drop && has_headroom {
        return Some(Finesse::under(game.rule_set()).shortest(step.placement));
    }
    let rotation = game.rule_set().rotation.kick_tables()?;
    let path = quarter_turn_strokes(board, rotation, falling, step)
        .or_else(|| strokes(board, rotation, falling, step))?;
    let key = |stroke: &Stroke| Key {
        action: stroke.action,
        to_wall: stroke.action == Action::SoftDrop && board.drop_distance(stroke.to.placement) == 0,
    };
    Some(path.iter().map(key).collect())
}

/// Plays moves at a pace that can be followed. The game is won if they solve the puzzle.
pub fn perform(puzzle: &Puzzle, moves: &[Move]) -> Option<LiveGame> {
    let mut live = exercise(puzzle)?;
    for &step in moves {
        wait(&mut live, THINK_MS);
        if live.game().falling()?.placement.piece != step.placement.piece {
            press(&mut live, Key { action: Action::Hold, to_wall: false });
        }
        for key in keys_for(live.game(), step)? {
            press(&mut live, key);
        }
        live.input(Action::HardDrop.name());
    }
    if is_solved_by(puzzle, &Attempt::start(puzzle), moves) {
        live.apply(Command::Win);
    }
    Some(live)
}

fn press(live: &mut LiveGame, Key { action, to_wall }: Key) {
    let rows_above_floor =
        |game: &Game| game.falling().map_or(0, |piece| game.board().drop_distance(piece.placement));
    match (action, to_wall) {
        (Action::SoftDrop, true) => {
            for _ in 0..rows_above_floor(live.game()) {
                live.input(action.name());
                wait(live, ROW_MS);
            }
        }
        (_, true) => {
            live.apply(Command::Press(action));
            wait(live, THINK_MS);
            live.apply(Command::Release(action));
        }
        (_, false) => _ = live.input(action.name()),
    }
    wait(live, KEY_MS);
}

fn wait(live: &mut LiveGame, ms: u32) {
    live.advance_to(live.game().time_ms() + ms);
}

/// Whether moving sideways counts towards finesse. A drag has no taps to save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shifts {
    Counted,
    Free,
}

#[derive(Clone, Debug)]
pub struct Judged {
    pub attempt: Attempt,
    pub standing: Standing,
    /// Up to the one that decided it.
    pub moves: Vec<Move>,
}

/// Where a replay of the puzzle's game stands. It is a miss as soon as the goal is proved out of reach.
pub fn judge(puzzle: &Puzzle, replay: &GameReplay, shifts: Shifts) -> Option<Judged> {
    let mut events = Vec::new();
    replay.verify(|_, _, new| events.extend_from_slice(new)).ok()?;
    let mut judged =
        Judged { attempt: Attempt::start(puzzle), standing: Standing::Going, moves: Vec::new() };
    for events in events.split_inclusive(|event| matches!(event, Event::Locked(_))) {
        if let (Some(Event::Locked(lock)), Standing::Going) = (events.last(), judged.standing) {
            judged.follow(puzzle, Move { placement: lock.placement, spin: lock.clear.spin });
            let extra = extra_keys(&replay.setup.rules, events, shifts);
            if puzzle.limits.finesse && extra > 0 && !matches!(judged.standing, Standing::Missed(_))
            {
                judged.standing = Standing::Missed(Miss::ExtraKeys(extra));
            }
        }
    }
    if judged.standing == Standing::Going {
        judged.look_for_dead_end(puzzle);
    }
    Some(judged)
}

impl Judged {
    fn follow(&mut self, puzzle: &Puzzle, step: Move) {
        let outcome = self.attempt.after(puzzle, step);
        self.standing = match outcome.standing {
            Standing::Missed(miss) => {
                Standing::Missed(explain(puzzle, &self.attempt, step, &outcome, miss))
            }
            standing => standing,
        };
        self.attempt = outcome.attempt;
        self.moves.push(step);
    }

    fn look_for_dead_end(&mut self, puzzle: &Puzzle) {
        let Some((&last, earlier)) = self.moves.split_last() else { return };
        if solve(puzzle, &self.attempt) == Found::Impossible {
            let play = |attempt: Attempt, &step: &Move| attempt.after(puzzle, step).attempt;
            let before = earlier.iter().fold(Attempt::start(puzzle), play);
            let outcome = before.after(puzzle, last);
            self.standing =
                Standing::Missed(explain(puzzle, &before, last, &outcome, Miss::DeadEnd));
        }
    }
}

/// How many more keys one piece's events have than its placement takes.
fn extra_keys(rules: &RuleSet, events: &[Event], shifts: Shifts) -> u32 {
    let Some(Event::Locked(lock)) = events.last() else { return 0 };
    let weight = |action| match action {
        Action::Left | Action::Right => u32::from(shifts == Shifts::Counted),
        Action::Clockwise | Action::Anticlockwise => 1,
        Action::Flip => 2,
        _ => 0,
    };
    let since_hold = events.iter().rev().take_while(|event| !matches!(event, Event::Held));
    let pressed =
        |event: &Event| if let Event::Pressed(action) = *event { weight(action) } else { 0 };
    let shortest = Finesse::under(rules).shortest(lock.placement);
    let needed = shortest.iter().map(|key| weight(key.action)).sum();
    since_hold.map(pressed).sum::<u32>().saturating_sub(needed)
}
