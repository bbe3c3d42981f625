//! What is on show, before any back end decides where.

use super::hud::{calm, goal_readout, is_unhurried, shown_time_ms, usual_figures};
use crate::engine::{Ending, Game, Phase, Ranking};
use crate::rules::{Board, Piece, Placement};

/// The stack is in danger within this share of the top.
const DANGER_SHARE: i32 = 5;

/// A labelled figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readout {
    /// The key of its label's text.
    pub label: &'static str,
    /// The figure.
    pub value: String,
}

impl Readout {
    const NONE: Self = Self { label: "", value: String::new() };

    pub(crate) fn is_shown(&self) -> bool {
        !self.label.is_empty()
    }
}

/// How a placement is picked out on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// A move that was made.
    Played,
    /// A bad move that was made.
    Faulty,
    /// A move to make.
    Suggested,
}

/// One moment of a game, as a player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The stack.
    pub board: Board,
    /// The piece in play.
    pub active: Option<Placement>,
    /// Where it would land.
    pub ghost: Option<Placement>,
    /// Whether the game has a hold at all.
    pub has_hold: bool,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Whether hold can be used now.
    pub can_hold: bool,
    /// The previews.
    pub next: Vec<Piece>,
    /// The figure that the mode is about.
    pub goal: Readout,
    /// The other figures.
    pub figures: [Readout; 5],
    /// Garbage rows waiting, and how many of them the next lock would let in.
    pub incoming: (u32, u32),
    /// Whether the stack is near the top.
    pub in_danger: bool,
    /// Why the game is over, if it is.
    pub ending: Option<Ending>,
    /// Placements that are picked out, back to front.
    pub marks: Vec<(Placement, Marking)>,
    /// Whether the goal and the figures are drawn.
    pub has_figures: bool,
}

impl Scene {
    /// The game as it stands.
    pub fn of(game: &Game) -> Self {
        Self {
            board: seen_board(game),
            active: game.falling().map(|falling| falling.placement),
            ghost: game.ghost(),
            has_hold: game.rule_set().hold,
            hold: game.hold(),
            can_hold: game.can_hold(),
            next: game.previews().to_vec(),
            goal: goal_readout(game),
            figures: usual_figures(game),
            in_danger: Self::is_dangerous(game),
            incoming: (game.incoming(), game.incoming_by(shown_time_ms(game))),
            ending: game.ending(),
            marks: Vec::new(),
            has_figures: true,
        }
    }

    /// The game as a position to study, where time and score do not matter.
    pub fn diagram(game: &Game) -> Self {
        Self { board: game.board().clone(), has_figures: false, ..Self::of(game) }
    }

    /// Without the figures that a game's mode is not about: a race has no score, and like a match no level.
    /// Where time decides nothing, the figures change less often.
    pub(crate) fn trimmed(game: &Game) -> Self {
        let mut scene = Self::of(game);
        let is_unscored = game.objective().ranking == Ranking::Time || game.objective().is_match;
        let is_idle = |readout: &&mut Readout| {
            is_unscored && ["figure.score", "figure.level"].contains(&readout.label)
        };
        scene.figures.iter_mut().filter(is_idle).for_each(|readout| *readout = Readout::NONE);
        if is_unhurried(game) {
            scene.figures.iter_mut().for_each(|readout| calm(readout, game));
        }
        scene
    }

    /// Whether a game's stack is near the top, and it is not over yet.
    pub fn is_dangerous(game: &Game) -> bool {
        let height = game.board().height();
        let rising = game.incoming().min(game.rule_set().garbage.cap) as i32;
        game.ending().is_none()
            && game.board().stack_height() + rising >= height - height / DANGER_SHARE
    }
}

/// Cleared rows stay open through the clear delay, and an invisible stack shows only at the end.
fn seen_board(game: &Game) -> Board {
    let mut board = game.board().clone();
    if let (Phase::Clearing { .. }, Some(lock)) = (game.phase(), game.last_lock()) {
        board.reopen_rows(lock.rows);
    }
    if game.objective().is_invisible && game.ending().is_none() {
        board.keep_only_garbage();
    }
    board
}
