//! A fumen whose pages place pieces, as a transcript. It has no keys and no clock.

use super::placing::place;
use super::{SourceError, Transcript};
use crate::engine::{Game, GameMode, GameSetup, PackedRows, Snapshot};
use crate::formats::fumen::Page;
use crate::rules::{Bag, Board, Piece, Placement, Spin, Turn, Turned};

/// The time that each piece is given.
const PIECE_MS: u32 = 1000;

impl Transcript {
    pub fn from_fumen(pages: &[Page]) -> Result<Self, SourceError> {
        let setup = GameSetup::new(GameMode::Zen, 0);
        let moves: Vec<(Board, Placement)> =
            pages.iter().filter_map(|page| locking_move(page, &setup)).collect();
        let pieces: Vec<Piece> = moves.iter().map(|(_, placement)| placement.piece).collect();
        let start = Game::start(&setup).ok().filter(|_| !moves.is_empty());
        let mut now = Snapshot { can_hold: false, ..start.ok_or(SourceError::NoMoves)?.snapshot() };
        let mut steps = Vec::new();
        for (index, (mut board, placement)) in moves.into_iter().enumerate() {
            let shown = pieces[index..].iter().take(1 + setup.rules.previews as usize);
            now.queue = shown.copied().collect();
            now.bag = Bag::FULL;
            let time_ms = now.time_ms + PIECE_MS;
            let spin = likely_spin(&board, placement);
            let mut step = place(&mut now, &mut board, (placement, spin), time_ms, &setup);
            step.garbage_out = setup.rules.attack.rows(step.lock.clear);
            now.attack_made += step.garbage_out;
            now.stack = PackedRows::of(&board);
            steps.push(step);
        }
        now.queue = Box::default();
        Ok(Self { setup, is_practice: true, is_exact: true, steps, end: now, keys: None })
    }
}

/// A page's board and its piece, if the piece locks on empty cells.
fn locking_move(page: &Page, setup: &GameSetup) -> Option<(Board, Placement)> {
    let placement = page.piece.filter(|_| !page.flags.no_lock)?;
    let mut board = Board::new(setup.rules.width, setup.rules.height);
    for (y, row) in (0..).zip(&page.field) {
        for (x, cell) in (0..).zip(row) {
            if let Some(cell) = *cell {
                board.fill(x, y, cell);
            }
        }
    }
    board.fits(placement).then_some((board, placement))
}

/// A piece that is under a roof must have been turned or slid there. A T is taken to have turned.
fn likely_spin(board: &Board, placement: Placement) -> Spin {
    if board.fits(placement.moved(0, 1)) {
        Spin::None
    } else {
        Spin::judge(board, Turned { placement, turn: Turn::Clockwise, kick: 0 })
    }
}
