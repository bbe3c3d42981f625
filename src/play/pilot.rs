//! The bot as a player: it asks for moves, and presses the keys for them at its own pace.

use super::LiveGame;
use crate::bot::{Level, Move, Network, Search, Stroke, strokes};
use crate::engine::{Action, Command, Game};
use crate::formats::{Answer, Question};
use crate::rules::Placement;

/// A piece's keys take about this share of its time.
const KEYS_PER_PIECE: u32 = 8;
const LONGEST_KEY_GAP_MS: u32 = 90;
/// With the stack this close under the piece, it moves at once.
const HURRY_ROWS: i32 = 8;

/// Answers a question. The search keeps what it can from the one before.
pub fn answer(search: &mut Search, question: &Question) -> Answer {
    search.aim(&question.situation);
    // One who sees no preview does not count the bag either.
    search.ignores_bag = question.situation.queue.len() < 3;
    search.think(Network::trained(), question.budget as usize);
    Answer { number: question.number, moves: search.ranked_moves() }
}

/// The latest question, and how the game stood when it was asked.
#[derive(Clone, Copy, Debug)]
struct Asked {
    number: u32,
    pieces: u32,
    incoming: u32,
}

/// Plays one game by a level's rules.
#[derive(Clone, Debug)]
pub struct Pilot {
    level: Level,
    asked: Option<Asked>,
    /// The answer, best first, less the moves found to be out of reach.
    moves: Option<Vec<Move>>,
    /// The strokes still to make, last first, and where the piece must be for them.
    route: Option<(Placement, Vec<Stroke>)>,
    has_moved: bool,
    next_key_at: u32,
    drop_at: u32,
}

impl Pilot {
    /// A pilot at the start of a game.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            asked: None,
            moves: None,
            route: None,
            has_moved: false,
            next_key_at: 0,
            drop_at: 0,
        }
    }

    /// A question with this number, if the game has a new piece, or new garbage in time to matter.
    pub fn question(&mut self, game: &Game, number: u32) -> Option<Question> {
        let is_new_piece = self.asked.is_none_or(|asked| asked.pieces != game.pieces());
        let is_threatened = self.asked.is_some_and(|asked| asked.incoming < game.incoming());
        if !is_new_piece && (self.has_moved || !is_threatened) {
            return None;
        }
        let situation = self.level.situation(game)?;
        if is_new_piece {
            // A piece that locked early takes nothing off the next one's time.
            self.drop_at = self.drop_at.max(game.time_ms()).min(game.time_ms() + self.piece_ms())
                + self.piece_ms();
        }
        self.asked = Some(Asked { number, pieces: game.pieces(), incoming: game.incoming() });
        self.moves = None;
        self.route = None;
        self.has_moved = false;
        Some(Question { number, budget: self.level.budget, situation })
    }

    /// Takes an answer, if it is to the latest question.
    pub fn on_answer(&mut self, answer: &Answer) {
        if self.asked.is_some_and(|asked| asked.number == answer.number) {
            self.moves = Some(answer.moves.clone());
        }
    }

    /// Whether it has asked, and not been answered.
    pub fn is_waiting(&self) -> bool {
        self.asked.is_some() && self.moves.is_none()
    }

    fn piece_ms(&self) -> u32 {
        60_000 / self.level.pace
    }

    /// Presses the next key, if it is time to.
    pub fn steer(&mut self, live: &mut LiveGame) {
        let game = live.game();
        let gap = (self.piece_ms() / KEYS_PER_PIECE).min(LONGEST_KEY_GAP_MS);
        let is_current =
            self.moves.is_some() && self.asked.is_some_and(|asked| asked.pieces == game.pieces());
        let Some(from) =
            game.falling().filter(|_| is_current && game.time_ms() >= self.next_key_at)
        else {
            return;
        };
        let (now, from) = (game.time_ms(), from.placement);
        if now + KEYS_PER_PIECE * gap < self.drop_at
            && game.board().drop_distance(from) > HURRY_ROWS
        {
            return;
        }
        let (action, taps) = self.next_key(game, from);
        if action != Action::HardDrop || now >= self.drop_at {
            (self.has_moved, self.next_key_at) = (true, now + gap);
            for _ in 0..taps {
                live.apply(Command::Press(action));
                live.apply(Command::Release(action));
            }
        }
    }

    /// The key to tap next, and how many times.
    fn next_key(&mut self, game: &Game, from: Placement) -> (Action, i32) {
        // Gravity may have moved the piece since the route was found.
        if self.route.as_ref().is_none_or(|(expected, _)| *expected != from) {
            match self.find_route(game) {
                Some(route) => self.route = Some((from, route.into_iter().rev().collect())),
                None => return (Action::Hold, 1),
            }
        }
        let Some((expected, route)) = &mut self.route else { return (Action::HardDrop, 1) };
        let Some(mut stroke) = route.pop() else { return (Action::HardDrop, 1) };
        while let Some(further) =
            route.pop_if(|next| [stroke.action, next.action] == [Action::SoftDrop; 2])
        {
            stroke = further;
        }
        *expected = stroke.to.placement;
        (stroke.action, if stroke.action == Action::SoftDrop { from.y - expected.y } else { 1 })
    }

    /// The strokes for the best move that is still in reach, or `None` if that needs hold first.
    fn find_route(&mut self, game: &Game) -> Option<Vec<Stroke>> {
        let (falling, moves) = (game.falling()?, self.moves.as_mut()?);
        while let Some(&best) = moves.first() {
            if best.placement.piece == falling.placement.piece {
                let rotation = game.rule_set().rotation.kick_tables().unwrap_or_default();
                if let Some(route) = strokes(game.board(), rotation, falling, best) {
                    return Some(route);
                }
            } else if game.can_hold() {
                self.route = None;
                return None;
            }
            moves.remove(0);
        }
        Some(Vec::new())
    }
}
