//! The bot as a player: it asks for moves, and presses the keys for them at its own pace.

use super::LiveGame;
use super::fingers::Fingers;
use crate::bot::{Field, Grip, Hands, Level, Move, Press, Problem, Reach, Search};
use crate::engine::{Action, Game};
use crate::formats::{Answer, Inquiry, Question};
use crate::rules::{Placement, Random, Stream};

/// A piece's keys take about this share of its time.
const KEYS_PER_PIECE: u32 = 8;
const LONGEST_KEY_GAP_MS: u32 = 90;
/// With the stack this close under the piece, or a row as short as this, it moves at once.
const HURRY_ROWS: i32 = 8;
const HURRY_ROW_MICROS: u32 = 300_000;

/// Answers a question. The search keeps what it can from the one before.
pub fn answer(search: &mut Search, question: &Question) -> Answer {
    let moves = Problem::from_situation(&question.situation, question.budget).solve(search);
    Answer { number: question.number, moves }
}

/// The latest question, and how the game stood when it was asked.
#[derive(Clone, Copy, Debug)]
struct Asked {
    number: u32,
    turn: Turn,
    incoming: u32,
}

/// A piece's wait to enter, or its time in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    pieces: u32,
    is_in_play: bool,
}

impl Turn {
    fn of(game: &Game) -> Self {
        Self { pieces: game.pieces(), is_in_play: game.falling().is_some() }
    }
}

/// What to do next with the piece.
#[derive(Clone, Copy, Debug)]
enum Next {
    Key(Press),
    Drop,
}

/// Plays one game by a level's rules.
#[derive(Clone, Debug)]
pub struct Pilot {
    level: Level,
    fingers: Fingers,
    reach: Reach,
    asked: Option<Asked>,
    /// The answer, best first, less the moves found to be out of reach.
    moves: Option<Vec<Move>>,
    /// It is worked out afresh after each key, since gravity does not wait.
    next: Option<Next>,
    has_moved: bool,
    drop_at: u32,
}

impl Pilot {
    /// A pilot at the start of a game.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            fingers: Fingers::default(),
            reach: Reach::default(),
            asked: None,
            moves: None,
            next: None,
            has_moved: false,
            drop_at: 0,
        }
    }

    /// Makes it press at most so many keys a second, whatever its pace.
    pub(crate) fn limit_taps(&mut self, per_second: u32) {
        self.fingers.least_gap_ms = Some(1000_u32.div_ceil(per_second.max(1)));
    }

    /// A question with this number, if the game has a new piece, or new garbage in time to matter.
    /// It tells only of the standard rules and board; a [`Bot`](super::Bot) plays by any.
    pub fn question(&mut self, game: &Game, number: u32) -> Option<Question> {
        game.falling()?;
        let inquiry = self.inquire(game, number)?;
        inquiry.problem.brief.has_standard_size().then(|| inquiry.question())
    }

    /// The same by the game's own rules, and also before a piece that can be turned as it enters.
    pub(crate) fn inquire(&mut self, game: &Game, number: u32) -> Option<Inquiry> {
        let turn = Turn::of(game);
        let is_new_turn = self.asked.is_none_or(|asked| asked.turn != turn);
        let is_threatened = self.asked.is_some_and(|asked| asked.incoming < game.incoming());
        if game.ending().is_some() || (!is_new_turn && (self.has_moved || !is_threatened)) {
            return None;
        }
        let hands = self.hands(game);
        if !turn.is_in_play && !hands.turns_on_entry {
            return None;
        }
        if is_new_turn {
            // A piece that locked early takes nothing off the next one's time.
            let (now, piece_ms) = (game.time_ms(), self.piece_ms(game));
            self.drop_at = self.drop_at.clamp(now, now + piece_ms) + piece_ms;
        }
        self.asked = Some(Asked { number, turn, incoming: game.incoming() });
        self.moves = None;
        self.next = None;
        self.has_moved = false;
        let problem = self.level.problem(game, hands, self.grip(game));
        Some(Inquiry { number, rules: game.rule_set().name, problem })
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

    fn piece_ms(&self, game: &Game) -> u32 {
        60_000 / self.level.for_piece(game).pace
    }

    fn key_ms(&self, game: &Game) -> u32 {
        let own = (self.piece_ms(game) / KEYS_PER_PIECE).min(LONGEST_KEY_GAP_MS);
        self.fingers.least_gap_ms.unwrap_or(own)
    }

    fn hands(&self, game: &Game) -> Hands {
        Hands::of(game, self.key_ms(game))
    }

    fn grip(&self, game: &Game) -> Option<Grip> {
        Grip::of(game, self.hands(game), self.fingers.wait_ms(game))
    }

    /// Presses the next key, if it is time to.
    pub fn steer(&mut self, live: &mut LiveGame) {
        self.fingers.let_go_if_due(live);
        let game = live.game();
        let is_current = self.asked.is_some_and(|asked| asked.turn == Turn::of(game));
        if !is_current || self.moves.is_none() || !self.fingers.are_free(game) {
            return;
        }
        self.fingers.gap_ms = self.key_ms(game);
        match game.falling() {
            None => self.turn_on_entry(live),
            Some(falling) if self.can_dawdle(game, falling.placement) => {}
            Some(falling) => self.move_piece(live, falling.placement),
        }
    }

    fn can_dawdle(&self, game: &Game, at: Placement) -> bool {
        game.time_ms() + KEYS_PER_PIECE * self.fingers.gap_ms < self.drop_at
            && game.board().drop_distance(at) > HURRY_ROWS
            && !(1..HURRY_ROW_MICROS).contains(&game.row_micros())
    }

    fn turn_on_entry(&mut self, live: &mut LiveGame) {
        let game = live.game();
        let Some(best) = self.moves.replace(Vec::new()).and_then(|moves| moves.first().copied())
        else {
            return;
        };
        let brief = self.level.brief(game, self.hands(game));
        self.reach.explore_entry(&brief, &Field::of(game.board()), best.placement.piece);
        if let Some([Press { action, row: Press::ON_ENTRY }, ..]) =
            self.reach.route(best).as_deref()
        {
            self.fingers.hold_until_entry(live, *action);
        }
    }

    fn move_piece(&mut self, live: &mut LiveGame, at: Placement) {
        let is_missed = matches!(self.next, Some(Next::Key(press)) if at.y < press.row);
        let next = match self.next.filter(|_| !is_missed) {
            Some(next) => next,
            None => self.plan(live.game(), at),
        };
        self.next = Some(next);
        match next {
            Next::Key(Press { row, .. }) if at.y > row => self.fingers.lower_to(live, at, row),
            Next::Key(Press { action, .. }) => {
                self.fingers.tap(live, action);
                self.next = None;
            }
            Next::Drop
                if live.game().time_ms() < self.drop_at && live.game().rule_set().hard_drop =>
            {
                return;
            }
            Next::Drop => self.drop_piece(live),
        }
        self.has_moved = true;
    }

    /// The first key for the best move that is still in reach.
    fn plan(&mut self, game: &Game, at: Placement) -> Next {
        let brief = self.level.brief(game, self.hands(game));
        if let Some(grip) = self.grip(game) {
            self.reach.explore_grip(&brief, &Field::of(game.board()), grip);
        }
        let moves = self.moves.get_or_insert_default();
        while let Some(&best) = moves.first() {
            if best.placement.piece != at.piece && game.can_hold() {
                return Next::Key(Press { action: Action::Hold, row: at.y });
            }
            match self.reach.route(best) {
                Some(route) => return route.first().map_or(Next::Drop, |&press| Next::Key(press)),
                None => _ = moves.remove(0),
            }
        }
        Next::Drop
    }

    /// Now and then a shift too many comes first, as it does to a person.
    fn drop_piece(&mut self, live: &mut LiveGame) {
        let game = live.game();
        let seed =
            live.game_setup().seed ^ game.pieces().wrapping_mul(0x9e37_79b9) ^ self.level.misdrops;
        let mut random = Random::new(seed, Stream::Garbage);
        let is_planned = self.moves.replace(Vec::new()).is_some_and(|moves| !moves.is_empty());
        if is_planned && random.below(1000) < self.level.for_piece(game).misdrops {
            self.fingers.tap(live, [Action::Left, Action::Right][random.below(2) as usize]);
        } else {
            self.fingers.drop_piece(live);
        }
    }
}
