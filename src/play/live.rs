//! A game that someone is playing now. The `Tetris` class is a thin wrapper around it.

use super::{Control, Stats};
use crate::engine::{Action, Command, Event, Game, Handling, MAX_TIME_MS, Setup, SetupError};
use crate::formats::{Json, Options, state};

/// Events kept for a front end. A caller that never collects them must not grow without end.
const MAX_WAITING_EVENTS: usize = 256;

/// A `dt` that is no length of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("dt must be a finite number of milliseconds, 0 or more")]
pub struct BadTick;

/// A [`Game`] with a pause, a restart, a clock that takes fractions, and named keys.
///
/// ```
/// use fourfall::{engine::Mode, formats::Options, play::LiveGame};
///
/// let mut live = LiveGame::new(Options::new(Mode::Sprint, Some(7))).unwrap();
/// live.tick(16.7).unwrap();
/// live.input("Space");
/// assert_eq!((live.game().time_ms(), live.game().pieces()), (17, 1));
/// ```
#[derive(Clone, Debug)]
pub struct LiveGame {
    options: Options,
    game: Game,
    stats: Stats,
    /// The sum of every `dt`, of which the game's clock is the nearest millisecond.
    elapsed_ms: f64,
    paused: bool,
    restarts: u32,
    /// Each key, button or finger that is down, by a name of the caller's choosing.
    held: Vec<(String, Control)>,
    events: Vec<Event>,
}

impl LiveGame {
    /// Starts a game, drawing a seed unless the options give one.
    pub fn new(mut options: Options) -> Result<Self, SetupError> {
        if !options.seeded {
            options.setup.seed = getrandom::u32().map_err(|_| {
                SetupError::new("seed", "must be given, as this system has no random numbers")
            })?;
        }
        Ok(Self {
            game: Game::new(&options.setup)?,
            options,
            stats: Stats::default(),
            elapsed_ms: 0.0,
            paused: false,
            restarts: 0,
            held: Vec::new(),
            events: Vec::new(),
        })
    }

    /// The game itself.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.options.setup
    }

    /// How it has gone so far.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The game as the public `state()` describes it.
    pub fn state(&self) -> Json {
        state(&self.game, self.paused)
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
            self.run(|game, events| game.advance_to(time_ms, events));
        }
        Ok(())
    }

    /// Taps a key, named as for [`Self::press_key`].
    pub fn input(&mut self, key: &str) -> bool {
        self.press_key(key) && self.release_key(key)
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
            self.apply(Command::AlreadyHeld { action, for_ms });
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
        for action in Action::ALL {
            self.apply(Command::Release(action));
        }
    }

    /// Stops or starts time. A game that is over cannot be paused.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.game.ending().is_none();
    }

    /// Changes the handling from now on, and for restarts.
    pub fn set_handling(&mut self, handling: Handling) {
        self.options.setup.handling = handling;
        self.apply(Command::SetHandling(handling));
    }

    /// Starts again: with the same seed if one was given, and otherwise with a new one.
    pub fn restart(&mut self) {
        // A given first piece can overlap the garbage of a new seed; the old seed is known to work.
        let same_seed = Options { seeded: true, ..self.options.clone() };
        let Ok(mut fresh) = Self::new(self.options.clone()).or_else(|_| Self::new(same_seed))
        else {
            return;
        };
        fresh.options.seeded = self.options.seeded;
        fresh.restarts = self.restarts + 1;
        self.held.retain(|(_, control)| !matches!(control, Control::Play(_)));
        fresh.held = std::mem::take(&mut self.held);
        *self = fresh;
    }

    /// Goes on from a finished Marathon.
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

    fn apply(&mut self, command: Command) {
        self.run(|game, events| _ = game.apply(command, events));
    }

    fn run(&mut self, step: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let known = self.events.len();
        step(&mut self.game, &mut self.events);
        self.events[known..].iter().for_each(|event| self.stats.count(event));
        if self.events.len() > MAX_WAITING_EVENTS {
            self.events.drain(..self.events.len() - MAX_WAITING_EVENTS / 2);
        }
    }
}
