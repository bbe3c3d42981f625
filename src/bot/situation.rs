//! What a player can see when it is time to choose a move.

use super::{Stack, Style, Turns};
use crate::engine::Game;
use crate::rules::{Bag, Chain, Piece};

/// A question for the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    /// The locked cells.
    pub stack: Stack,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    /// What is left in the bag after the queue.
    pub bag: Bag,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Whether hold may be used.
    pub can_hold: bool,
    /// The combo and back-to-back so far.
    pub chain: Chain,
    /// Garbage rows waiting.
    pub incoming: u32,
    /// The turns allowed.
    pub turns: Turns,
    /// What to play for.
    pub style: Style,
}

impl Situation {
    /// The start of a game with this queue, and a full bag after it.
    pub fn new(queue: Vec<Piece>, style: Style) -> Self {
        Self {
            stack: Stack::default(),
            queue,
            bag: Bag::FULL,
            hold: None,
            can_hold: true,
            chain: Chain::default(),
            incoming: 0,
            turns: Turns::default(),
            style,
        }
    }

    /// What the player of a game can see, if it has a piece in play on a standard board.
    pub fn of(game: &Game, style: Style) -> Option<Self> {
        let current = game.falling()?.placement.piece;
        Some(Self {
            stack: Stack::of(game.board())?,
            queue: [current].into_iter().chain(game.previews().iter().copied()).collect(),
            bag: game.bag(),
            hold: game.hold(),
            can_hold: game.can_hold(),
            chain: game.chain(),
            incoming: game.incoming(),
            turns: Turns {
                rotation: game.rule_set().rotation.kick_tables().unwrap_or_default(),
                half_turns: game.rule_set().half_turns,
            },
            style,
        })
    }

    /// The same, to one who sees only so many pieces of the queue.
    pub fn seeing(mut self, pieces: usize) -> Self {
        while self.queue.len() > pieces
            && let Some(piece) = self.queue.pop()
        {
            self.bag = self.bag.before(piece);
        }
        self
    }
}
