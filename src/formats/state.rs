//! The plain object that `state()` returns. `src/web/tetris.d.ts` documents each field.

use super::{Json, board_rows};
use crate::engine::{Ending, Game};
use crate::rules::{Clear, Piece, Placement};

/// A game as callers see it. The engine has no pause, so the caller says whether it is paused.
pub fn state(game: &Game, paused: bool) -> Json {
    let status = match game.ending() {
        Some(ending) if ending.is_loss() => "lost",
        Some(_) => "finished",
        None if paused => "paused",
        None => "playing",
    };
    Json::object(vec![
        ("status", status.into()),
        ("ending", game.ending().map(Ending::name).into()),
        ("timeMs", game.time_ms().into()),
        ("score", Json::Number(game.score() as f64)),
        ("level", game.level().into()),
        ("lines", game.lines().into()),
        ("linesLeft", game.lines_left().into()),
        ("pieces", game.pieces().into()),
        ("board", Json::List(board_rows(game.board()).into_iter().map(Json::Text).collect())),
        ("active", game.falling().map(|falling| active(falling.placement)).into()),
        ("ghost", game.ghost().map(cells).into()),
        ("hold", game.hold().map(Piece::letter).into()),
        ("next", Json::Text(game.previews().iter().map(|piece| piece.letter()).collect())),
        ("lastLock", game.last_lock().map(|lock| last_lock(lock.clear)).into()),
        ("incoming", game.incoming().into()),
        ("checksum", Json::Text(format!("{:016x}", game.checksum()))),
    ])
}

fn active(placement: Placement) -> Json {
    Json::object(vec![
        ("piece", placement.piece.letter().into()),
        ("facing", placement.facing.name().into()),
        ("cells", cells(placement)),
    ])
}

/// A placement as a list of `[x, y]`.
pub fn cells(placement: Placement) -> Json {
    let point =
        |(x, y): (i32, i32)| Json::List(vec![Json::Number(x.into()), Json::Number(y.into())]);
    Json::List(placement.cells().into_iter().map(point).collect())
}

fn last_lock(clear: Clear) -> Json {
    Json::object(vec![
        ("lines", clear.lines.into()),
        ("spin", clear.spin.name().into()),
        ("combo", clear.combo.into()),
        ("backToBack", clear.back_to_back.into()),
        ("perfect", clear.perfect.into()),
        ("attack", clear.attack().into()),
    ])
}
