//! A game's state, and the commands that change it.

use super::auto_shift::AutoShift;
use super::frames::Frames;
use super::garbage::Garbage;
use super::levels::Climb;
use super::{
    Action, Command, Counts, Demand, Ending, Event, Falling, GameSetup, Habits, Handling, Lock,
    Memo, Objective, Phase, RuleSet, SetupError,
};
use crate::rules::{Board, Cell, Chain, Dealer, Piece, Turn};

/// How many locks by themselves one key press vouches for.
const LOCKS_PER_PRESS: u32 = 4;

/// One player's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) objective: Objective,
    pub(super) rules: RuleSet,
    pub(super) handling: Handling,
    pub(super) habits: Habits,
    pub(super) time_ms: u32,
    pub(super) ending: Option<Ending>,

    pub(super) board: Board,
    pub(super) dealer: Dealer,
    pub(super) garbage: Garbage,
    pub(super) phase: Phase,
    pub(super) hold: Option<Piece>,
    pub(super) hold_used: bool,

    pub(super) down: [bool; Action::ALL.len()],
    /// The keys that have been pressed while no piece was in play.
    pub(super) tapped: [bool; Action::ALL.len()],
    pub(super) auto_shift: AutoShift,
    pub(super) frames: Frames,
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
    pub(super) last_attack: u32,
    pub(super) chain: Chain,
    pub(super) back_to_back_count: u32,
    pub(super) climb: Climb,
    pub(super) counts: Counts,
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
        if game.objective.demand == Demand::Combo && setup.position.board.is_empty() {
            // Three cells are what every clear of a four-wide combo leaves.
            (0..3).for_each(|x| game.board.fill(x, 0, Cell::Garbage));
        }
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
            habits: setup.habits,
            time_ms: 0,
            ending: None,
            board: setup.checked_board()?,
            dealer: Dealer::using(
                setup.rules.randomiser,
                setup.seed,
                &setup.position.queue,
                setup.rules.previews,
            ),
            garbage: Garbage::new(setup.seed, setup.objective.rise_ms),
            phase: Phase::Entering { until_ms: 0 },
            hold: setup.position.hold,
            hold_used: false,
            down: Default::default(),
            tapped: Default::default(),
            auto_shift: AutoShift::default(),
            frames: Frames::START,
            drop_guard_until: 0,
            unattended_locks: 0,
            score: 0,
            level: setup.level,
            first_level: setup.level,
            lines: 0,
            garbage_cleared: 0,
            pieces: 0,
            attack_made: 0,
            last_attack: 0,
            chain: Chain::default(),
            back_to_back_count: 0,
            climb: Climb::default(),
            counts: Counts::default(),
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
        if self.rules.clock.has_frames() {
            self.frames.is_busy = true;
        } else {
            self.follow_held_keys(events);
            self.lock_if_due(events);
        }
        true
    }

    fn press(&mut self, action: Action, held_ms: u32, events: &mut Vec<Event>) {
        self.down[action as usize] = true;
        self.unattended_locks = self.unattended_locks.saturating_sub(LOCKS_PER_PRESS);
        events.push(Event::Pressed(action));
        self.tapped[action as usize] |= self.phase.falling().is_none();
        match action {
            _ if !self.rules.allows(action) => {}
            _ if self.rules.clock.has_frames() => self.frames.press(action),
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
        self.frames.is_busy = true;
        // Never now, so that letting go of a key does not move a piece by itself.
        let wait_ms = if self.habits.cancels_das { self.handling.das_ms.max(1) } else { 1 };
        match action {
            Action::Left => self.auto_shift.release(-1, self.time_ms + wait_ms),
            Action::Right => self.auto_shift.release(1, self.time_ms + wait_ms),
            _ => {}
        }
    }

    /// The piece in play, as of the last step.
    pub(super) fn in_play(&self) -> Option<Falling> {
        self.phase.falling().filter(|_| self.ending.is_none())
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
