//! The practice board: a position that can be edited and played, with every step kept for undo.

use super::{LiveGame, Replayer};
use crate::engine::{Game, GameMode, GameSetup, Gravity, Handling, Position, RuleSet, SetupError};
use crate::formats::{GameOptions, ReplayFile};
use crate::rules::{Cell, Piece};

pub use crate::compat::practice::*;

/// A game with no gravity and no goal. Unlike Zen's, its board stays as it is at a top-out.
pub(crate) fn practice_game(
    position: Position,
    rules: RuleSet,
    seed: u32,
    handling: Handling,
) -> Result<LiveGame, SetupError> {
    let mut setup = GameSetup { handling, position, ..GameSetup::new(GameMode::Sprint, seed) };
    setup.rules = RuleSet { gravity: Gravity::none(), ..rules };
    setup.objective.goal = None;
    LiveGame::begin_practice(GameOptions::exactly(setup))
}

/// What the player of a game can see: its board, its hold, and the piece in play with the previews.
pub fn seen_position(game: &Game) -> Position {
    let board = game.board();
    let current = game.falling().map(|falling| falling.placement.piece);
    Position {
        board: (0..board.stack_height()).map(|y| board.row(y).to_vec()).collect(),
        hold: game.hold(),
        queue: current.into_iter().chain(game.previews().iter().copied()).collect(),
        active: None,
    }
}

/// The same, but while a queue that the game was given lasts, with the rest of that queue.
pub fn position_of(live: &LiveGame) -> Position {
    let game = live.game();
    let given = &live.game_setup().position;
    let mut position = seen_position(game);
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
    let given = &live.game_setup().position;
    let position = position_of(live);
    let is_unchosen =
        given.queue.is_empty() && live.game().pieces() == 0 && position.hold == given.hold;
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

    /// Whether there is a step to go back over.
    pub fn can_undo(&self) -> bool {
        self.taken > 1
    }

    /// Whether a step that was undone can be taken again.
    pub fn can_redo(&self) -> bool {
        self.taken < self.steps.len()
    }

    /// Goes one step back, and gives the game there.
    pub fn undo(&mut self) -> Option<LiveGame> {
        if self.can_undo() { self.go_to(self.taken - 1) } else { None }
    }

    /// Goes one step on, and gives the game there.
    pub fn redo(&mut self) -> Option<LiveGame> {
        if self.can_redo() { self.go_to(self.taken + 1) } else { None }
    }

    fn go_to(&mut self, taken: usize) -> Option<LiveGame> {
        self.taken = taken;
        let (sitting, pieces) = self.present()?;
        let replay = ReplayFile::parse(&self.sittings[sitting].0).ok()?.last_game().clone();
        Some(Replayer::new(replay).ok()?.resume_at(pieces))
    }
}
