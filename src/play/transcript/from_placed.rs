//! A game from another program as a transcript. It comes from a link, so each piece is checked.

use super::placing::place;
use super::{SourceError, Transcript};
use crate::engine::{Game, GameSetup, PackedRows, Snapshot};
use crate::formats::{PlacedGame, PlacedPiece, ReplayError};
use crate::rules::Piece;

impl Transcript {
    pub fn from_placed(game: PlacedGame) -> Result<Self, SourceError> {
        play_through(game).ok_or(ReplayError::Altered.into())
    }
}

fn play_through(game: PlacedGame) -> Option<Transcript> {
    let PlacedGame { setup, is_exact, hole_width, dealt, pieces, end_ms, ending, .. } = game;
    let start = Game::start(&setup).ok()?;
    let mut board = start.board().clone();
    let mut now = Snapshot { can_hold: setup.rules.hold, ending: None, ..start.snapshot() };
    let mut queue = dealt.as_slice();
    let mut steps = Vec::new();
    for piece in pieces {
        now.queue = shown(queue, &setup);
        now.incoming = piece.incoming;
        let hold =
            take_piece(&piece, now.hold, &mut queue).filter(|_| board.fits(piece.placement))?;
        let mut step =
            place(&mut now, &mut board, (piece.placement, piece.spin), piece.time_ms, &setup);
        now.hold = hold;
        now.attack_made += piece.attack;
        piece.holes.iter().for_each(|&hole| board.force_garbage(hole as i32, hole_width));
        step.garbage_in = piece.holes.len() as u32;
        step.garbage_out = piece.sent;
        step.presses = piece.presses;
        step.extra_presses = piece.extra_presses;
        step.way = piece.way;
        steps.push(step);
    }
    now.stack = PackedRows::of(&board);
    now.queue = Box::default();
    let end = Snapshot { time_ms: end_ms, ending, incoming: 0, ..now };
    Some(Transcript { setup, is_practice: false, is_exact, steps, end, keys: None })
}

/// The piece in play and the previews.
fn shown(queue: &[Piece], setup: &GameSetup) -> Box<[Piece]> {
    queue[..queue.len().min(1 + setup.rules.previews as usize)].into()
}

/// Takes a piece off the queue or out of hold, if it is there. Gives what is then held.
fn take_piece(
    piece: &PlacedPiece,
    hold: Option<Piece>,
    queue: &mut &[Piece],
) -> Option<Option<Piece>> {
    let placed = piece.placement.piece;
    let current = *queue.split_off_first()?;
    if !piece.has_held {
        return (placed == current).then_some(hold);
    }
    // Where hold is unlimited, the piece that went in can have come out again.
    let other = hold.or_else(|| queue.split_off_first().copied())?;
    [(other, current), (current, other)]
        .into_iter()
        .find(|&(own, _)| own == placed)
        .map(|(_, held)| Some(held))
}
