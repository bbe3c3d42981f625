//! The game that a Tetris Bot Protocol host has described, kept in step with its messages.

use crate::bot::{Move, Situation, Stack, Style, Turns};
use crate::formats::tbp::Start;
use crate::rules::{Board, Piece};

/// With no garbage in this many pieces from the start, nobody is attacking. In a duel of equals,
/// attacks often cancel for 30 or 40, and one who then stacks to the top for a combo is lost.
const CALM_PIECES: u32 = 50;
/// The latest pieces over which the garbage is judged.
const RECENT: u32 = (1 << 16) - 1;
/// Single rows this often among them are a stream to dig through, not an opponent.
const STREAM_ROWS: u32 = 3;

/// How garbage has come. The protocol has no message for it, but a host that starts again with
/// the same queue and more cells has added some.
#[derive(Clone, Copy, Debug, Default)]
struct Weather {
    pieces: u32,
    has_garbage_come: bool,
    /// A bit for each recent piece after which one row rose, and after which more did.
    single_rows: u32,
    attacks: u32,
}

#[derive(Debug)]
pub(super) struct HostGame {
    game: Start,
    weather: Weather,
}

impl HostGame {
    pub fn new(game: Start, before: Option<&Self>) -> Self {
        let risen = before.and_then(|before| {
            Some((before.weather.after_piece(), rows_risen(&before.game, &game)?))
        });
        let weather = match risen {
            None => Weather::default(),
            Some((weather, 0)) => weather,
            Some((weather, 1)) => {
                Weather { has_garbage_come: true, single_rows: weather.single_rows | 1, ..weather }
            }
            Some((weather, _)) => {
                Weather { has_garbage_come: true, attacks: weather.attacks | 1, ..weather }
            }
        };
        Self { game, weather }
    }

    pub fn reveal(&mut self, piece: Piece) {
        self.game.queue.push(piece);
        self.game.bag = self.game.bag.after(piece);
    }

    /// Makes a move, or says why it cannot be made.
    pub fn play(&mut self, Move { placement, spin }: Move) -> Result<(), &'static str> {
        let Start { board, queue, hold, chain, .. } = &mut self.game;
        if !board.fits(placement) || board.drop_distance(placement) > 0 {
            return Err("the move does not rest on the stack");
        }
        match (*hold, queue.as_slice()) {
            (_, [current, ..]) if *current == placement.piece => {}
            (Some(held), [current, ..]) if held == placement.piece => *hold = Some(*current),
            (None, [_, next, ..]) if *next == placement.piece => *hold = Some(queue.remove(0)),
            _ => return Err("the move's piece is not the one in play, nor the one from hold"),
        }
        queue.remove(0);
        board.place(placement);
        let rows = board.full_rows();
        board.remove_rows(rows);
        chain.extend(rows.count(), spin, board.stack_height() == 0);
        self.weather = self.weather.after_piece();
        Ok(())
    }

    pub fn situation(&self) -> Option<Situation> {
        let Start { ref board, ref queue, hold, chain, bag } = self.game;
        let (stack, queue, style) = (Stack::of(board)?, queue.clone(), self.weather.style());
        Some(Situation {
            stack,
            queue,
            bag,
            hold,
            can_hold: true,
            chain,
            incoming: 0,
            turns: Turns::default(),
            style,
        })
    }
}

impl Weather {
    fn after_piece(self) -> Self {
        Self {
            pieces: self.pieces.saturating_add(1),
            single_rows: self.single_rows << 1,
            attacks: self.attacks << 1,
            ..self
        }
    }

    fn style(self) -> Style {
        if !self.has_garbage_come && self.pieces >= CALM_PIECES {
            Style::Solo
        } else if self.attacks & RECENT == 0
            && (self.single_rows & RECENT).count_ones() >= STREAM_ROWS
        {
            Style::Dig
        } else {
            Style::Duel
        }
    }
}

/// The garbage rows that came between two descriptions of one game, or `None` if they are of two.
/// The host need not have told of the move that came between, which may have cleared lines.
fn rows_risen(old: &Start, new: &Start) -> Option<i32> {
    let follows = |used: &usize| {
        old.queue.get(*used..).is_some_and(|rest| !rest.is_empty() && new.queue.starts_with(rest))
    };
    let placed = if (0..=2).find(follows)? > 0 { 4 } else { 0 };
    let added = cells(&new.board) - cells(&old.board) - placed;
    // A garbage row adds nine cells, and a clear takes ten.
    (0..=4)
        .map(|lines| added + 10 * lines)
        .find(|added| *added >= 0 && added % 9 == 0)
        .map(|added| added / 9)
}

fn cells(board: &Board) -> i32 {
    (0..board.stack_height()).flat_map(|y| board.row(y)).flatten().count() as i32
}
