//! The practice board: a position that can be edited and played, with every step kept for undo.

use super::{LiveGame, Playback};
use crate::engine::{Game, Gravity, Handling, Mode, Position, Rules, Setup, SetupError};
use crate::formats::{Options, Recording};
use crate::rules::{Cell, Piece};

/// A game with no gravity and no goal. Unlike Zen's, its board stays as it is at a top-out.
pub fn still_game(
    position: Position,
    rules: Rules,
    seed: u32,
    handling: Handling,
) -> Result<LiveGame, SetupError> {
    let rules = Rules { gravity: Gravity::none(), goal: None, ..rules };
    let setup = Setup { rules, handling, position, ..Setup::new(Mode::Sprint, seed) };
    LiveGame::start(Options { setup, seeded: true }, true)
}

/// What the player of a game can see: its board, its hold, and the piece in play with the previews.
pub fn seen_position(game: &Game) -> Position {
    let (board, current) = (game.board(), game.falling().map(|falling| falling.placement.piece));
    Position {
        board: (0..board.stack_height()).map(|y| board.row(y).to_vec()).collect(),
        hold: game.hold(),
        queue: current.into_iter().chain(game.previews().iter().copied()).collect(),
        active: None,
    }
}

/// The same, but while a queue that the game was given lasts, with the rest of that queue.
pub fn position_of(live: &LiveGame) -> Position {
    let (game, given, mut position) =
        (live.game(), &live.setup().position, seen_position(live.game()));
    let is_in_play = usize::from(game.falling().is_some());
    let dealt = game.pieces() as usize
        + is_in_play
        + usize::from(given.hold.is_none() && game.hold().is_some());
    if let Some(rest) = given.queue.get(dealt..) {
        position.queue.truncate(is_in_play);
        position.queue.extend(rest);
    }
    position
}

/// The position to edit. A queue that nobody chose stays unchosen, until it is played from.
pub fn draft_of(live: &LiveGame) -> Position {
    let (given, position) = (&live.setup().position, position_of(live));
    let is_unchosen =
        given.queue.is_empty() && (live.game().pieces(), position.hold) == (0, given.hold);
    if is_unchosen { Position { queue: Vec::new(), ..position } } else { position }
}

/// A position from the other side, where S is Z and J is L.
pub fn mirrored(Position { board, hold, queue, .. }: Position) -> Position {
    let twin = |piece| match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        _ => piece,
    };
    let cell = |cell| {
        if let Some(Cell::Piece(piece)) = cell { Some(Cell::Piece(twin(piece))) } else { cell }
    };
    Position {
        board: board.into_iter().map(|row| row.into_iter().rev().map(cell).collect()).collect(),
        hold: hold.map(twin),
        queue: queue.into_iter().map(twin).collect(),
        active: None,
    }
}

/// Every state that a practice board has been in. Each edit begins a sitting, whose replay holds
/// all the pieces played in it, so a step takes only a few bytes.
#[derive(Clone, Debug, Default)]
pub struct Steps {
    /// Each one's replay, and the caller's bookmark.
    sittings: Vec<(String, usize)>,
    /// A sitting, and how many pieces into it.
    steps: Vec<(usize, u32)>,
    /// How many steps lead up to the present, which is the last of them.
    taken: usize,
}

impl Steps {
    fn present(&self) -> Option<(usize, u32)> {
        self.steps.get(self.taken.checked_sub(1)?).copied()
    }

    /// Records a game that has just been set up. What could have been redone is dropped.
    pub fn begin(&mut self, live: &LiveGame, bookmark: usize) {
        self.sittings.truncate(self.present().map_or(0, |(sitting, _)| sitting + 1));
        self.sittings.push((live.replay(), bookmark));
        self.push([(self.sittings.len() - 1, 0)]);
    }

    /// Records any pieces that have locked since. Returns whether there were any.
    pub fn follow(&mut self, live: &LiveGame) -> bool {
        let Some((sitting, known)) =
            self.present().filter(|&(_, known)| live.game().pieces() > known)
        else {
            return false;
        };
        self.sittings[sitting].0 = live.replay();
        self.push((known + 1..=live.game().pieces()).map(|pieces| (sitting, pieces)));
        true
    }

    fn push(&mut self, steps: impl IntoIterator<Item = (usize, u32)>) {
        self.steps.truncate(self.taken);
        self.steps.extend(steps);
        self.taken = self.steps.len();
    }

    /// The number that the present sitting began with, such as a page of a fumen.
    pub fn bookmark(&self) -> usize {
        self.present().map_or(0, |(sitting, _)| self.sittings[sitting].1)
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn ways(&self) -> [bool; 2] {
        [self.taken > 1, self.taken < self.steps.len()]
    }

    /// Goes one step on, or back, and gives the game there.
    pub fn travel(&mut self, forward: bool) -> Option<LiveGame> {
        self.ways()[usize::from(forward)].then_some(())?;
        self.taken = if forward { self.taken + 1 } else { self.taken - 1 };
        let (sitting, pieces) = self.present()?;
        let replay = Recording::parse(&self.sittings[sitting].0).ok()?.last_game().clone();
        Some(Playback::new(replay).ok()?.resume_at(pieces))
    }
}
