//! A line of moves shown step by step, and keys and reasons put in words.

use crate::bot::{Key, Verdict};
use crate::engine::{Action, Game, Position};
use crate::rules::{Board, Placement};
use crate::view::{Marking, Scene, Strings};

fn place(board: &mut Board, placement: Placement) {
    board.place(placement);
    board.remove_rows(board.full_rows());
}

/// Plays the first `step` moves of a line in a scene, and marks the next.
pub fn walk(scene: &mut Scene, line: &[Placement], step: usize) {
    let (done, rest) = line.split_at(step.min(line.len()));
    done.iter().for_each(|&placement| place(&mut scene.board, placement));
    scene.marks.extend(rest.first().map(|&placement| (placement, Marking::Suggested)));
    if step > 0 {
        scene.active = None;
        scene.ghost = None;
        scene.hold = None;
        scene.next =
            rest.iter().skip(1).take(scene.next.len()).map(|placement| placement.piece).collect();
    }
}

pub fn needs_hold(game: &Game, placement: Placement) -> bool {
    game.falling().is_some_and(|falling| falling.placement.piece != placement.piece)
}

/// Whether the last move of a line from a position takes a hold.
pub fn holds_for(line: &[Placement], Position { mut hold, queue, .. }: Position) -> bool {
    let mut queue = queue.into_iter();
    let mut is_held = false;
    for placement in line {
        let current = queue.next();
        is_held = current != Some(placement.piece);
        if is_held && std::mem::replace(&mut hold, current).is_none() {
            queue.next();
        }
    }
    is_held
}

/// Some keys and the hard drop after them.
pub fn keys_in_words(keys: &[Key], strings: &Strings) -> String {
    let keys = [keys, &[Key { action: Action::HardDrop, to_wall: false }]].concat();
    let words = keys.chunk_by(Key::eq).map(|run| {
        let name = strings.of("control", run[0].action.name());
        let how =
            if run[0].action == Action::SoftDrop { "finesse.toFloor" } else { "finesse.toWall" };
        match run {
            [Key { to_wall: true, .. }, ..] => strings.format(how, &[("key", &name)]),
            [_] => name,
            [_, _] => format!("{name}{}{name}", strings.get("finesse.then")),
            _ => format!("{name} ×{}", run.len()),
        }
    });
    words.collect::<Vec<_>>().join(strings.get("finesse.then"))
}

/// Why a move was not the best, if it was not.
pub fn reason_in_words(verdict: &Verdict, strings: &Strings) -> String {
    verdict.reason.map(|reason| strings.of("reason", reason.name())).unwrap_or_default()
}
