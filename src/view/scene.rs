//! What is on show, before any back end decides where.

use super::figures;
use crate::engine::{Ending, Game, Goal};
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
        // Running figures change ten times a second, which is all that an eye can follow.
        let over = game.ending().is_some();
        let time_ms = if over { game.time_ms() } else { game.time_ms() / 100 * 100 };
        Self {
            board: game.board().clone(),
            active: game.falling().map(|falling| falling.placement),
            ghost: game.ghost(),
            has_hold: game.rule_set().hold,
            hold: game.hold(),
            can_hold: game.can_hold(),
            next: game.previews().to_vec(),
            goal: goal_readout(game),
            figures: figure_readouts(game, time_ms),
            in_danger: Self::is_dangerous(game),
            incoming: (game.incoming(), game.incoming_by(time_ms)),
            ending: game.ending(),
            marks: Vec::new(),
            has_figures: true,
        }
    }

    /// The game as a position to study, where time and score do not matter.
    pub fn diagram(game: &Game) -> Self {
        Self { has_figures: false, ..Self::of(game) }
    }

    /// Whether a game's stack is near the top, and it is not over yet.
    pub fn is_dangerous(game: &Game) -> bool {
        let height = game.board().height();
        let rising = game.incoming().min(game.rule_set().garbage.cap) as i32;
        game.ending().is_none()
            && game.board().stack_height() + rising >= height - height / DANGER_SHARE
    }
}

fn readout(label: &'static str, value: String) -> Readout {
    Readout { label, value }
}

fn goal_readout(game: &Game) -> Readout {
    match (game.objective().goal, game.lines_left()) {
        (_, Some(lines)) => readout("figure.linesLeft", figures::count(lines)),
        (Some(Goal::TimeMs(ms)), _) => {
            let left = ms.saturating_sub(game.time_ms()).next_multiple_of(1000);
            readout("figure.timeLeft", figures::time(left, 0))
        }
        _ if game.objective().is_match => {
            readout("figure.attack", figures::count(game.attack_made()))
        }
        _ => readout("figure.pieces", figures::count(game.pieces())),
    }
}

fn figure_readouts(game: &Game, time_ms: u32) -> [Readout; 5] {
    let first = if game.objective().is_match {
        readout("figure.attackRate", figures::per_minute(game.attack_made(), time_ms))
    } else {
        readout("figure.score", figures::count(game.score()))
    };
    [
        first,
        readout("figure.level", figures::count(game.level())),
        readout("figure.lines", figures::count(game.lines())),
        readout("figure.time", figures::time(time_ms, 1)),
        readout("figure.pace", figures::pace(game.pieces(), time_ms)),
    ]
}
