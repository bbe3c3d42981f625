//! A plain greedy player, good enough to finish any mode. Tests and benchmarks share it.

use fourfall::engine::{Action, Command, Game};
use fourfall::rules::{Board, Placement};

/// The taps that put the piece in play somewhere tidy, hard drop included.
pub fn tidy_taps(game: &Game) -> Vec<Action> {
    let turns = [None, Some(Action::Clockwise), Some(Action::Flip), Some(Action::Anticlockwise)];
    let reach = game.board().width() / 2;
    let plans = turns.into_iter().flat_map(|turn| {
        (-reach..=reach).map(move |dx| {
            let shift = if dx < 0 { Action::Left } else { Action::Right };
            let shifts = std::iter::repeat_n(shift, dx.unsigned_abs() as usize);
            turn.into_iter().chain(shifts).collect::<Vec<_>>()
        })
    });
    let mut best = plans.min_by_key(|taps| (mess_after(game, taps), taps.len())).unwrap();
    best.push(Action::HardDrop);
    best
}

fn mess_after(game: &Game, taps: &[Action]) -> i32 {
    let (mut game, mut events) = (game.clone(), Vec::new());
    for &action in taps {
        game.apply(Command::Press(action), &mut events);
        game.apply(Command::Release(action), &mut events);
    }
    game.landing().map_or(i32::MAX, |landing| mess(game.board().clone(), landing))
}

/// Penalises a high landing, ragged rows, covered holes and narrow wells.
fn mess(mut board: Board, landing: Placement) -> i32 {
    board.place(landing);
    board.remove_rows(board.full_rows());
    let mut mess = landing.cells().iter().map(|&(_, y)| y).sum::<i32>();
    for y in 0..board.height() {
        for x in 0..=board.width() {
            let solid = board.is_solid(x, y);
            mess += 4 * i32::from(solid != board.is_solid(x - 1, y));
            if !solid && board.is_solid(x, y + 1) {
                mess += 50;
            } else if !solid && board.is_solid(x - 1, y) && board.is_solid(x + 1, y) {
                mess += 3;
            }
        }
    }
    mess
}

/// Plays up to `pieces` tidy pieces at a tap every 60 ms, and returns the timed commands.
pub fn tidy_commands(mut game: Game, pieces: u32) -> Vec<(u32, Command)> {
    if game.rule_set().clock.has_frames() {
        return frame_commands(game, pieces);
    }
    let (mut commands, mut events) = (Vec::new(), Vec::new());
    while game.ending().is_none() && game.pieces() < pieces {
        for action in tidy_taps(&game) {
            for command in [Command::Press(action), Command::Release(action)] {
                game.advance_to(game.time_ms() + 30, &mut events);
                game.apply(command, &mut events);
                commands.push((game.time_ms(), command));
            }
        }
        events.clear();
    }
    commands
}

/// The same under a clock of frames: a tap a frame, and then soft drop until the piece locks.
fn frame_commands(mut game: Game, pieces: u32) -> Vec<(u32, Command)> {
    use Action::{Anticlockwise, Clockwise, Left, Right};
    let mut commands = Vec::new();
    while game.ending().is_none() && game.pieces() < pieces {
        if game.falling().is_none() {
            next_frame(&mut game);
            continue;
        }
        let turns: [&[Action]; 4] = [&[], &[Clockwise], &[Anticlockwise], &[Clockwise; 2]];
        let shifts = (0..=5).flat_map(|count| [vec![Left; count], vec![Right; count]]);
        let plans = shifts.flat_map(|shifts| turns.map(|turns| [turns, &shifts].concat()));
        let mess_after = |taps: &Vec<Action>| {
            let mut tried = game.clone();
            tap_each_frame(&mut tried, taps, &mut Vec::new());
            tried.landing().map_or(i32::MAX, |landing| mess(tried.board().clone(), landing))
        };
        let taps = plans.min_by_key(mess_after).unwrap();
        tap_each_frame(&mut game, &taps, &mut commands);
        give(&mut game, Command::Press(Action::SoftDrop), &mut commands);
        while game.falling().is_some() {
            next_frame(&mut game);
        }
        give(&mut game, Command::Release(Action::SoftDrop), &mut commands);
    }
    commands
}

fn tap_each_frame(game: &mut Game, taps: &[Action], commands: &mut Vec<(u32, Command)>) {
    for &action in taps {
        give(game, Command::Press(action), commands);
        give(game, Command::Release(action), commands);
        next_frame(game);
    }
}

fn give(game: &mut Game, command: Command, commands: &mut Vec<(u32, Command)>) {
    if game.apply(command, &mut Vec::new()) {
        commands.push((game.time_ms(), command));
    }
}

fn next_frame(game: &mut Game) {
    let clock = game.rule_set().clock;
    game.advance_to(clock.time_of(clock.step_at(game.time_ms()) + 1), &mut Vec::new());
}
