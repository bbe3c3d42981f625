//! A game's state, and the commands that change it.

use super::auto_shift::AutoShift;
use super::garbage::Garbage;
use super::{
    Action, Command, Ending, Event, Falling, GameSetup, Goal, GoalLines, Handling, Lock,
    MAX_TIME_MS, Memo, Objective, Phase, RuleSet, SetupError,
};
use crate::rules::{Bag, Board, Chain, Dealer, Piece, Placement, Turn};

/// How many locks by themselves one key press vouches for.
const LOCKS_PER_PRESS: u32 = 4;

/// One player's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) objective: Objective,
    pub(super) rules: RuleSet,
    pub(super) handling: Handling,
    pub(super) time_ms: u32,
    pub(super) ending: Option<Ending>,

    pub(super) board: Board,
    pub(super) dealer: Dealer,
    pub(super) garbage: Garbage,
    pub(super) phase: Phase,
    pub(super) hold: Option<Piece>,
    pub(super) hold_used: bool,

    pub(super) down: [bool; Action::ALL.len()],
    pub(super) auto_shift: AutoShift,
    pub(super) drop_guard_until: u32,
    /// Pieces that have locked by themselves, less an allowance for each key press.
    pub(super) unattended_locks: u32,

    pub(super) score: u64,
    pub(super) level: u32,
    pub(super) first_level: u32,
    pub(super) lines: u32,
    pub(super) garbage_cleared: u32,
    pub(super) pieces: u32,
    pub(super) attack_made: u32,
    pub(super) chain: Chain,
    pub(super) last_lock: Option<Lock>,
    /// A bit for each recent piece that locked under a roof. The lowest is the latest.
    pub(super) tucks: u64,

    pub(crate) memo: Memo,
}

impl Game {
    /// A game at time 0 with its first piece in play, or the option that prevents one.
    pub fn start(setup: &GameSetup) -> Result<Self, SetupError> {
        let mut game = Self::before_first_piece(setup)?;
        let unheard = &mut Vec::new();
        game.refill_garbage(unheard);
        match setup.position.active {
            None => game.spawn_next(unheard),
            Some(placement) if game.board.fits(placement) => game.bring_into_play(placement),
            Some(_) => {
                return Err(SetupError::new("active", "must lie on empty cells of the board"));
            }
        }
        Ok(game)
    }

    pub(super) fn before_first_piece(setup: &GameSetup) -> Result<Self, SetupError> {
        Ok(Self {
            objective: setup.objective,
            rules: setup.rules.clone(),
            handling: setup.handling,
            time_ms: 0,
            ending: None,
            board: setup.checked_board()?,
            dealer: setup.rules.randomiser.dealer(setup.seed, &setup.position.queue),
            garbage: Garbage::new(setup.seed),
            phase: Phase::Entering { until_ms: 0 },
            hold: setup.position.hold,
            hold_used: false,
            down: Default::default(),
            auto_shift: AutoShift::default(),
            drop_guard_until: 0,
            unattended_locks: 0,
            score: 0,
            level: setup.level,
            first_level: setup.level,
            lines: 0,
            garbage_cleared: 0,
            pieces: 0,
            attack_made: 0,
            chain: Chain::default(),
            last_lock: None,
            tucks: 0,
            memo: Memo::default(),
        })
    }

    /// Applies a command now, reporting into `events`.
    /// Returns `false` if the game ignored it, and so is unchanged.
    pub fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> bool {
        match command {
            Command::Continue if self.can_continue() => self.go_on(events),
            _ if self.ending.is_some() => return false,
            Command::Press(action) if !self.is_down(action) => self.press(action, 0, events),
            Command::AlreadyHeld { action, for_ms }
                if action.repeats() && !self.is_down(action) =>
            {
                self.press(action, for_ms, events);
            }
            Command::Release(action) if self.is_down(action) => {
                self.release(action);
                return true;
            }
            Command::SetHandling(handling)
                if handling != self.handling && handling.check().is_ok() =>
            {
                self.handling = handling;
            }
            Command::Garbage(rows) if rows > 0 && Command::GARBAGE.check(rows).is_ok() => {
                self.receive(rows, events);
                return true;
            }
            Command::Win => {
                self.end(Ending::Won, events);
                return true;
            }
            Command::Forfeit => {
                self.end(Ending::Forfeit, events);
                return true;
            }
            _ => return false,
        }
        self.follow_held_keys(events);
        self.lock_if_due(events);
        true
    }

    fn press(&mut self, action: Action, held_ms: u32, events: &mut Vec<Event>) {
        self.down[action as usize] = true;
        self.unattended_locks = self.unattended_locks.saturating_sub(LOCKS_PER_PRESS);
        events.push(Event::Pressed(action));
        match action {
            Action::Left => self.start_shifting(-1, held_ms, events),
            Action::Right => self.start_shifting(1, held_ms, events),
            Action::SoftDrop => self.start_soft_drop(events),
            Action::HardDrop => self.hard_drop(events),
            Action::Clockwise => self.turn(Turn::Clockwise, events),
            Action::Anticlockwise => self.turn(Turn::Anticlockwise, events),
            Action::Flip => self.turn(Turn::Half, events),
            Action::Hold => self.swap_hold(events),
        }
    }

    fn release(&mut self, action: Action) {
        self.down[action as usize] = false;
        match action {
            Action::Left => self.auto_shift.release(-1, self.time_ms),
            Action::Right => self.auto_shift.release(1, self.time_ms),
            _ => {}
        }
    }

    fn go_on(&mut self, events: &mut Vec<Event>) {
        self.objective.goal = None;
        self.memo.forget();
        self.ending = None;
        self.end_due_delays(events);
    }

    pub(super) fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.ending = Some(ending);
        // A finished game hears no releases, and must not continue with a key stuck down.
        self.down = Default::default();
        self.auto_shift = AutoShift::default();
        events.push(Event::Ended(ending));
    }
}

/// What can be seen of a game.
impl Game {
    /// What its mode asks.
    pub fn objective(&self) -> &Objective {
        &self.objective
    }

    /// The rules in force.
    pub fn rule_set(&self) -> &RuleSet {
        &self.rules
    }

    /// Whether a piece is in play, or which delay comes before the next.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The handling in force.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// The game's clock. It stops when the game ends.
    pub fn time_ms(&self) -> u32 {
        self.time_ms
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether [`Command::Continue`] would go on.
    pub fn can_continue(&self) -> bool {
        self.objective.can_go_on && self.ending == Some(Ending::Goal) && self.time_ms < MAX_TIME_MS
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play; `None` between pieces, and once the game is over.
    pub fn falling(&self) -> Option<Falling> {
        self.phase.falling().filter(|_| self.ending.is_none())
    }

    /// Where a hard drop would land.
    pub fn ghost(&self) -> Option<Placement> {
        let placement = self.falling()?.placement;
        Some(placement.moved(0, -self.board.drop_distance(placement)))
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether the piece in play may go into hold.
    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_used
    }

    /// The pieces that the player is shown, soonest first.
    pub fn previews(&self) -> &[Piece] {
        &self.dealer.upcoming()[..self.rules.previews as usize]
    }

    /// What is left in the bag after the previews.
    pub fn bag(&self) -> Bag {
        self.previews().iter().fold(self.dealer.bag(), |bag, &piece| bag.after(piece))
    }

    /// The combo and back-to-back so far.
    pub fn chain(&self) -> Chain {
        self.chain
    }

    /// Whether an action's key is down.
    pub fn is_down(&self, action: Action) -> bool {
        self.down[action as usize]
    }

    /// Points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The present level.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Lines cleared, garbage included.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The lines that count towards a goal.
    pub fn goal_lines(&self) -> u32 {
        match self.objective.goal_lines {
            GoalLines::All => self.lines,
            GoalLines::Garbage => self.garbage_cleared,
        }
    }

    /// Lines still to clear, if the goal is in lines.
    pub fn lines_left(&self) -> Option<u32> {
        match self.objective.goal? {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.goal_lines())),
            Goal::TimeMs(_) => None,
        }
    }

    /// Pieces locked.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// Rows of attack so far, those that cancelled garbage included.
    pub fn attack_made(&self) -> u32 {
        self.attack_made
    }

    /// Whether the piece with this index locked under a roof. Only the last 64 are known.
    pub(crate) fn was_tucked(&self, index: u32) -> bool {
        let age = self.pieces.checked_sub(index + 1);
        age.and_then(|age| self.tucks.checked_shr(age)).is_some_and(|tucks| tucks & 1 == 1)
    }

    /// The latest lock.
    pub fn last_lock(&self) -> Option<Lock> {
        self.last_lock
    }
}
