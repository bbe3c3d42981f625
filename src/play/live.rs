//! A game that someone is playing now. The `Tetris` class is a thin wrapper around it.

use super::tap::Pushing;
use super::{Control, Stats};
use crate::engine::{
    Action, Command, Event, Game, GameSetup, Habits, Handling, MAX_TIME_MS, Memo, OnEntry,
    SetupError,
};
use crate::formats::{GameOptions, Recorder, State, json_text};

/// Events kept for a front end. A caller that never collects them must not grow without end.
const MAX_WAITING_EVENTS: usize = 256;

/// A `dt` that is no length of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("dt must be a finite number of milliseconds, 0 or more")]
pub struct BadTick;

/// A [`Game`] with a pause, a restart, a clock that takes fractions, and named keys.
///
/// ```
/// use fourfall::{engine::GameMode, formats::GameOptions, play::LiveGame};
///
/// let mut live = LiveGame::begin(GameOptions::new(GameMode::Sprint, Some(7))).unwrap();
/// live.tick(16.7).unwrap();
/// live.input("Space");
/// assert_eq!((live.game().time_ms(), live.game().pieces()), (17, 1));
/// ```
#[derive(Clone, Debug)]
pub struct LiveGame {
    options: GameOptions,
    game: Game,
    stats: Stats,
    recorder: Recorder,
    is_practice: bool,
    /// The replay on show, while this only mirrors its playback.
    shown_replay: Option<String>,
    /// Rows of attack that no opponent has been given yet.
    unsent: Vec<u32>,
    /// Online only: the commands that the room has not been given yet.
    pub(crate) journal: Option<Vec<(u32, Command)>>,
    /// The sum of every `dt`, of which the game's clock is the nearest millisecond.
    elapsed_ms: f64,
    paused: bool,
    restarts: u32,
    abandoned: Option<Box<Self>>,
    /// Each key, button or finger that is down, by a name of the caller's choosing.
    held: Vec<(String, Control)>,
    pub(super) pushing: Option<Pushing>,
    events: Vec<Event>,
    pub(crate) memo: Memo,
}

impl LiveGame {
    /// Starts a game, drawing a seed unless the options give one.
    pub fn begin(options: GameOptions) -> Result<Self, SetupError> {
        Self::set_up(options, false)
    }

    /// As [`Self::begin`], for a game that sets no record.
    pub fn begin_practice(options: GameOptions) -> Result<Self, SetupError> {
        Self::set_up(options, true)
    }

    /// A game that stands for a replay before scripts: it [mirrors](Self::mirror) the viewer's, and
    /// its `replay` is `text`.
    pub(crate) fn stand_in(setup: &GameSetup, text: String) -> Result<Self, SetupError> {
        let live = Self::begin_practice(GameOptions::exactly(setup.clone()))?;
        Ok(Self { shown_replay: Some(text), ..live })
    }

    pub(super) fn set_up(mut options: GameOptions, is_practice: bool) -> Result<Self, SetupError> {
        if !options.is_seeded {
            options.setup.seed = getrandom::u32().map_err(|_| {
                SetupError::new("seed", "must be given, as this system has no random numbers")
            })?;
        }
        Ok(Self {
            game: Game::start(&options.setup)?,
            recorder: Recorder::begin(&options.setup, is_practice),
            stats: Stats::under(&options.setup.rules),
            options,
            is_practice,
            shown_replay: None,
            unsent: Vec::new(),
            journal: None,
            elapsed_ms: 0.0,
            paused: false,
            restarts: 0,
            abandoned: None,
            held: Vec::new(),
            pushing: None,
            events: Vec::new(),
            memo: Memo::default(),
        })
    }

    /// The game itself.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the game started from.
    pub fn game_setup(&self) -> &GameSetup {
        &self.options.setup
    }

    /// How it has gone so far.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The class's `state()`, as JSON text.
    pub fn state_json(&self) -> String {
        json_text(&State::of(&self.game, self.paused))
    }

    /// The game so far, as URL-safe text.
    pub fn replay(&self) -> String {
        self.shown_replay.clone().unwrap_or_else(|| self.recorder.text(&self.game))
    }

    /// Whether it sets no record.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// Says whether a restart keeps the seed.
    pub fn keep_seed(&mut self, keep: bool) {
        self.options.is_seeded = keep;
    }

    /// Hands over the attacks made since the last call.
    pub fn take_attacks(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.unsent)
    }

    /// Hands over the game that the last restart ended, so that it can be kept.
    pub fn take_abandoned(&mut self) -> Option<Self> {
        self.abandoned.take().map(|game| *game)
    }

    /// Whether time stands still.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How often it has been restarted, by which a front end can tell one game from the next.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }

    /// Hands over the latest events that have not been collected.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    /// Lets `dt` milliseconds pass, unless the game is paused or over.
    pub fn tick(&mut self, dt: f64) -> Result<(), BadTick> {
        if !dt.is_finite() || dt < 0.0 {
            return Err(BadTick);
        }
        if !self.paused && self.game.ending().is_none() {
            self.elapsed_ms = (self.elapsed_ms + dt).min(MAX_TIME_MS.into());
            let time_ms = self.elapsed_ms.round() as u32;
            self.push_towards(time_ms);
            self.run_clock(time_ms);
        }
        Ok(())
    }

    /// Taps a key, named as for [`Self::press_key`].
    pub fn input(&mut self, key: &str) -> bool {
        Control::from_key(key).map(|(source, control)| self.tap(source, control)).is_some()
    }

    /// Presses a control by its name, or a default key by its code or character.
    /// Returns whether `key` means anything.
    pub fn press_key(&mut self, key: &str) -> bool {
        Control::from_key(key).map(|(source, control)| self.press(source, control)).is_some()
    }

    /// Releases a key, named as for [`Self::press_key`].
    pub fn release_key(&mut self, key: &str) -> bool {
        Control::from_key(key).map(|(source, _)| self.release(source)).is_some()
    }

    /// A key, button or finger goes down. Nothing happens if that source is down already.
    pub fn press(&mut self, source: &str, control: Control) {
        let ignored = self.paused && matches!(control, Control::Play(_));
        if ignored || !self.note_down(source, control) {
            return;
        }
        match control {
            Control::Play(action) => self.press_action(action),
            Control::Pause => self.set_paused(!self.paused),
            Control::Restart => self.restart(),
            Control::Continue => self.go_on(),
        }
    }

    /// A source went down `for_ms` before play began, and is down still.
    pub fn already_held(&mut self, source: &str, action: Action, for_ms: u32) {
        if self.note_down(source, Control::Play(action)) {
            // The first piece is in play already, so a key that acts on entry acts now.
            let acts_now = self.game.on_entry(action) == OnEntry::Hold;
            self.apply(if acts_now {
                Command::Press(action)
            } else {
                Command::AlreadyHeld { action, for_ms }
            });
        }
    }

    /// A source comes up. Its action stays held while another source holds it.
    pub fn release(&mut self, source: &str) {
        let Some(index) = self.held.iter().position(|(name, _)| name == source) else { return };
        let (_, control) = self.held.remove(index);
        if let Control::Play(action) = control
            && self.held.iter().all(|&(_, other)| other != control)
        {
            self.apply(Command::Release(action));
        }
    }

    /// Lets go of everything, as when the window loses focus.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.pushing = None;
        for action in Action::ALL {
            self.apply(Command::Release(action));
        }
    }

    /// Stops or starts time. A game that is over, or online, cannot be paused.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.game.ending().is_none() && self.journal.is_none();
    }

    /// Changes the handling from now on, and for restarts.
    pub fn set_handling(&mut self, handling: Handling) {
        self.options.setup.handling = handling;
        self.memo.forget();
        self.apply(Command::SetHandling(handling));
    }

    /// Changes the habits for restarts.
    pub fn set_habits(&mut self, habits: Habits) {
        self.options.setup.habits = habits;
    }

    /// Starts again: with the same seed if one was given, and otherwise with a new one.
    /// An online game does not.
    pub fn restart(&mut self) {
        if self.journal.is_some() {
            return;
        }
        // A given first piece can overlap the garbage of a new seed; the old seed is known to work.
        let same_seed = GameOptions::exactly(self.options.setup.clone());
        let start = |options| Self::set_up(options, self.is_practice);
        let Ok(mut fresh) = start(self.options.clone()).or_else(|_| start(same_seed)) else {
            return;
        };
        fresh.options.is_seeded = self.options.is_seeded;
        fresh.restarts = self.restarts + 1;
        self.held.retain(|(_, control)| !matches!(control, Control::Play(_)));
        fresh.held = std::mem::take(&mut self.held);
        let old = std::mem::replace(self, fresh);
        self.abandoned = Some(Box::new(Self { abandoned: None, ..old }));
    }

    /// Goes on past the goal, if the objective allows.
    pub fn go_on(&mut self) {
        if self.game.can_continue() {
            // The last tick may have run past the finish.
            self.elapsed_ms = self.game.time_ms().into();
            self.apply(Command::Continue);
        }
    }

    fn note_down(&mut self, source: &str, control: Control) -> bool {
        let is_new = self.held.iter().all(|(name, _)| name != source);
        if is_new {
            self.held.push((source.to_owned(), control));
        }
        is_new
    }

    fn press_action(&mut self, action: Action) {
        // A second key for a turn turns again; a second key for a shift must not restart its DAS.
        if !action.repeats() {
            self.apply(Command::Release(action));
        }
        self.apply(Command::Press(action));
    }

    /// Applies a command now, and records it if it did anything.
    pub fn apply(&mut self, command: Command) {
        let mut acted = false;
        self.run(|game, events| acted = game.apply(command, events));
        if acted {
            self.recorder.record(self.game.time_ms(), command);
            if let Some(journal) = &mut self.journal {
                journal.push((self.game.time_ms(), command));
            }
        }
    }

    /// Runs the clock to a time, paused or not.
    pub(crate) fn advance_to(&mut self, time_ms: u32) {
        self.run_clock(time_ms);
        self.elapsed_ms = self.game.time_ms().into();
    }

    pub(super) fn run_clock(&mut self, time_ms: u32) {
        self.run(|game, events| game.advance_to(time_ms, events));
    }

    /// Shows another game in place of its own, as a viewer does.
    pub(crate) fn mirror(&mut self, game: &Game) {
        self.game.clone_from(game);
        self.elapsed_ms = game.time_ms().into();
    }

    /// Takes the place of another game in the same sitting.
    pub(super) fn inherit(&mut self, other: &Self) {
        self.options.is_seeded = other.options.is_seeded;
        self.restarts = other.restarts;
        self.set_handling(other.options.setup.handling);
    }

    /// Takes up a recorded game: its held keys become the default ones, and its past is forgotten.
    pub(super) fn take_up(&mut self) {
        for action in Action::ALL {
            if let Some((source, control)) = Control::from_key(action.name())
                && action.repeats()
                && self.game.is_down(action)
            {
                self.note_down(source, control);
            }
        }
        self.options.setup.handling = self.game.handling();
        self.memo.forget();
        self.events.clear();
        self.unsent.clear();
    }

    fn run(&mut self, step: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let known = self.events.len();
        step(&mut self.game, &mut self.events);
        self.stats.follow(&self.game, &self.events[known..]);
        for event in &self.events[known..] {
            if let Event::Attacked(rows) = *event
                && self.unsent.len() < MAX_WAITING_EVENTS
            {
                self.unsent.push(rows);
            }
        }
        if self.events.len() > MAX_WAITING_EVENTS {
            self.events.drain(..self.events.len() - MAX_WAITING_EVENTS / 2);
        }
    }
}
