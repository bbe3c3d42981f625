//! The practice board: a position that can be edited and played, with every step kept for undo.

use super::{LiveGame, Replayer};
use crate::engine::{
    Action, Game, GameMode, GameSetup, Gravity, Handling, Position, RuleSet, SetupError, SpeedCurve,
};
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
    setup.rules = RuleSet { curve: SpeedCurve::Table, gravity: Gravity::none(), ..rules };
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
    let cell = |cell| {
        if let Some(Cell::Piece(piece)) = cell { Some(Cell::Piece(piece.twin())) } else { cell }
    };
    Position {
        board: board.into_iter().map(|row| row.into_iter().rev().map(cell).collect()).collect(),
        hold: hold.map(Piece::twin),
        queue: queue.into_iter().map(Piece::twin).collect(),
        active: None,
    }
}

/// Every state that a practice board has been in. Each edit begins a sitting, whose replay holds
/// all the pieces played in it, so a step takes only a few bytes.
#[derive(Clone, Debug, Default)]
pub struct Steps {
    sittings: Vec<Sitting>,
    steps: Vec<Step>,
    /// How many steps lead up to the present, which is the last of them.
    taken: usize,
}

#[derive(Clone, Debug)]
struct Sitting {
    replay: String,
    bookmark: usize,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    sitting: usize,
    /// How many pieces into it.
    pieces: u32,
    /// Whether the next one has gone into hold.
    has_held: bool,
}

impl Steps {
    fn present(&self) -> Option<Step> {
        self.steps.get(self.taken.checked_sub(1)?).copied()
    }

    /// Records a game that has just been set up. What could have been redone is dropped.
    pub fn begin(&mut self, live: &LiveGame, bookmark: usize) {
        self.sittings.truncate(self.present().map_or(0, |step| step.sitting + 1));
        self.push(Step { sitting: self.sittings.len(), pieces: 0, has_held: false });
        self.sittings.push(Sitting { replay: live.replay(), bookmark });
    }

    /// Records any locks and any hold since. Returns whether a piece has locked.
    pub fn follow(&mut self, live: &LiveGame) -> bool {
        let Some(known) = self.present() else { return false };
        let game = live.game();
        for pieces in known.pieces + 1..=game.pieces() {
            self.push(Step { pieces, has_held: false, ..known });
        }
        let has_locked = game.pieces() > known.pieces;
        if has_locked {
            self.sittings[known.sitting].replay = live.replay();
        }
        let has_held = game.rule_set().hold && !game.can_hold();
        if has_held && (has_locked || !known.has_held) {
            self.push(Step { pieces: game.pieces(), has_held, ..known });
        }
        has_locked
    }

    fn push(&mut self, step: Step) {
        self.steps.truncate(self.taken);
        self.steps.push(step);
        self.taken = self.steps.len();
    }

    /// The number that the present sitting began with, such as a page of a fumen.
    pub fn bookmark(&self) -> usize {
        self.present().map_or(0, |step| self.sittings[step.sitting].bookmark)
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
        let step = self.present()?;
        let replay = ReplayFile::parse(&self.sittings[step.sitting].replay).ok()?;
        let mut live = Replayer::new(replay.last_game().clone()).ok()?.resume_at(step.pieces);
        if step.has_held {
            live.input(Action::Hold.name());
            live.take_up();
        }
        Some(live)
    }
}
