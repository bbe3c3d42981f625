//! What solo games and matches share: the player's own game, its controls, and the pause.

use super::buttons::ButtonLayout;
use super::countdown::Countdown;
use super::guard::ButtonGuard;
use super::hints::hints;
use super::{Route, ScreenName};
use crate::engine::{Action, Event};
use crate::play::{Control, LiveGame};
use crate::ui::env::Env;
use crate::ui::input::{Gestures, Press};
use crate::ui::out::Out;
use crate::ui::settings::TouchControls;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Command, Device, Node, Pointer};
use crate::view::sound::Sound;
use crate::view::{Detail, Picture, Readout, Scene};

actions! {
    pub enum TableAction {
        Pause = "pause",
        Resume = "resume",
        Restart = "restart",
        /// Play on past the goal.
        GoOn = "continue",
        Quit = "quit",
    }
}

/// Follows from the game, so that a script that drives `window.tetris` moves the screen too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Countdown { seconds: u32 },
    Playing,
    Paused,
    Over,
}

impl Status {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown { .. } | Self::Playing)
    }

    pub fn screen_name(self) -> ScreenName {
        match self {
            Self::Countdown { .. } => ScreenName::Countdown,
            Self::Playing => ScreenName::Playing,
            Self::Paused => ScreenName::Paused,
            Self::Over => ScreenName::Result,
        }
    }
}

/// What a screen puts around its table.
#[derive(Default)]
pub struct Trimmings {
    pub title: String,
    /// One for each board, if there are several.
    pub captions: Vec<String>,
    /// The file of the picture that goes with each other board's caption.
    pub face: Option<String>,
    /// What to lay over the boards, in place of the countdown and the pause.
    pub overlay: Option<Node>,
    /// A button for another game.
    pub offer: Option<Node>,
}

/// The player's game, with what goes around it on screen.
#[derive(Debug)]
pub struct Table {
    pub live: LiveGame,
    pub countdown: Countdown,
    /// Whether two people sit at it.
    pub is_shared: bool,
    /// Whether the game is over, but the match is not.
    pub is_between_rounds: bool,
    pub stage: Stage,
    pub gestures: Gestures,
    /// The keys that were pressed in the countdown.
    tapped: Vec<Action>,
    restarts: u32,
    guard: ButtonGuard,
    shown_status: Option<Status>,
    /// The screen reader's figures follow the clock, a second at a time.
    shown_seconds: u32,
}

impl Table {
    pub fn new(live: LiveGame, countdown: Countdown) -> Self {
        Self {
            restarts: live.restarts(),
            live,
            countdown,
            is_shared: false,
            is_between_rounds: false,
            stage: Stage::default(),
            gestures: Gestures::default(),
            tapped: Vec::new(),
            guard: ButtonGuard::default(),
            shown_status: None,
            shown_seconds: 0,
        }
    }

    /// Starts afresh around the game that it now has.
    pub fn reset(&mut self, countdown: Countdown) {
        *self = Self { is_shared: self.is_shared, ..Self::new(self.live.clone(), countdown) };
    }

    /// Goes on with another state of the same game.
    pub fn swap_game(&mut self, live: LiveGame) {
        self.restarts = live.restarts();
        self.live = live;
    }

    pub fn status(&self) -> Status {
        match self.countdown.seconds_left() {
            _ if self.live.game().ending().is_some() => Status::Over,
            _ if self.live.is_paused() => Status::Paused,
            Some(seconds) => Status::Countdown { seconds },
            None => Status::Playing,
        }
    }

    /// Whether the game was restarted since, by a key or a script.
    pub fn is_restarted(&self) -> bool {
        self.restarts != self.live.restarts()
    }

    /// Gives `dt` to the countdown first, and returns how much of it is left for the game.
    pub fn count_down(&mut self, dt: f64, env: &Env, out: &mut Out) -> f64 {
        if self.countdown.seconds_left().is_none() {
            return dt;
        }
        let Some(ago_ms) = self.countdown.run(dt) else { return 0.0 };
        self.begin_play(ago_ms, env, out);
        ago_ms
    }

    /// Play began `ago_ms` before now.
    pub fn begin_play(&mut self, ago_ms: f64, env: &Env, out: &mut Out) {
        // Held keys are noted by a solo player's bindings, which two players do not use.
        if !self.is_shared {
            env.held.carry_into(&mut self.live, &self.tapped, env.now - ago_ms);
        }
        out.command(Command::Play(Sound::Go.cue()));
    }

    pub fn page(&self, trimmings: Trimmings, env: &Env) -> Node {
        let Trimmings { title, captions, face, overlay, offer } = trimmings;
        let settings = &env.settings;
        let is_running = self.status().is_running();
        let has_buttons = env.device == Device::Touch && settings.touch != TouchControls::Gestures;
        let rules = self.live.game().rule_set();
        let has_hints = is_running && (self.is_shared || settings.hints);
        let hints = if has_hints { self.hints(env) } else { Vec::new() };
        Node::new("play")
            .attribute("play", "data-two", captions.len() > 1)
            .attribute("play", "data-crowd", captions.len() > 2)
            .attribute("play", "data-shared", self.is_shared)
            .style("play", "--face", face.map_or("none".to_owned(), |file| format!("url({file})")))
            .children("boards", Canvas::nodes(&captions))
            .children("aside", [])
            .shown("pause", is_running || self.is_between_rounds)
            .shown("undo", is_running && self.live.game().objective().allows_undo)
            .children("buttons", has_buttons.then(|| ButtonLayout::of(env).node(rules, None, env)))
            .text("score", "")
            .shown("hints", !hints.is_empty())
            .children("hints", hints)
            .children("figures", self.spoken_figures(env))
            .children("offer", offer.clone().filter(|_| is_running))
            .children("overlay", overlay.or_else(|| self.own_overlay(title, offer, env)))
    }

    /// The game with the figures that the player has chosen.
    fn scene(&self, env: &Env) -> Scene {
        let mut scene = Scene::trimmed(self.live.game());
        for (readout, chosen) in scene.figures.iter_mut().zip(env.settings.figures()) {
            if let Some(figure) = chosen {
                *readout = figure.readout(self.live.game(), Some(self.live.stats()));
            }
        }
        scene
    }

    /// What the canvas shows, for screen readers.
    fn spoken_figures(&self, env: &Env) -> Vec<Node> {
        let Scene { goal, figures, .. } = self.scene(env);
        let mut all = vec![Detail::from(goal)];
        all.extend(figures.into_iter().filter(Readout::is_shown).map(Detail::from));
        all.append(&mut self.stage.hud(self.live.game()).details);
        all.iter()
            .map(|detail| Node::figure(env.strings.get(detail.label), detail.values.join(", ")))
            .collect()
    }

    fn hints(&self, env: &Env) -> Vec<Node> {
        hints(self.is_shared, self.live.game().rule_set(), env)
    }

    fn own_overlay(&self, title: String, offer: Option<Node>, env: &Env) -> Option<Node> {
        match self.status() {
            Status::Playing | Status::Over => None,
            Status::Countdown { seconds } => Some(banner(title, seconds.to_string())),
            Status::Paused => Some(
                Node::new("paused")
                    .text("mode", title)
                    .children("offer", offer)
                    .children("hints", self.hints(env))
                    .attribute("mute", "aria-pressed", env.settings.mute),
            ),
        }
    }

    pub fn picture(&self, canvas: Canvas, env: &Env) -> Picture {
        self.stage.picture_of(&self.scene(env), self.live.game(), canvas, env)
    }

    /// Plays a press as `control`, if the status allows. Returns whether the press is used up.
    pub fn on_press(&mut self, press: &Press, control: Option<Control>, env: &Env) -> bool {
        let Some(control) = control else { return false };
        let acts = match (self.status(), control) {
            (Status::Playing, _) | (_, Control::Restart) => true,
            (Status::Countdown { .. } | Status::Paused, Control::Pause) => true,
            (Status::Countdown { .. }, Control::Play(action)) if !press.is_repeat => {
                self.tapped.push(action);
                false
            }
            (Status::Countdown { .. }, _) => false,
            (Status::Paused, _) => return false,
            (Status::Over, _) => return self.guard.stops(press, control, env.now),
        };
        if acts && !press.is_repeat {
            self.live.press(&press.input.source(), control);
        }
        true
    }

    pub fn release_all(&mut self) {
        self.gestures = Gestures::default();
        self.live.release_all();
    }

    pub fn on_button(&mut self, action: TableAction, out: &mut Out) {
        match action {
            TableAction::Pause => self.live.set_paused(true),
            TableAction::Resume => self.live.set_paused(false),
            TableAction::Restart => self.live.restart(),
            TableAction::GoOn => self.live.go_on(),
            TableAction::Quit => out.go(Route::HOME),
        }
    }

    pub fn on_pointer(&mut self, pointer: Pointer, env: &Env) {
        if self.status() != Status::Playing {
            self.gestures = Gestures::default();
        } else if env.settings.touch != TouchControls::Buttons {
            self.gestures.play(pointer, env, &mut self.live);
        }
    }

    /// Catches up with the game. Returns its status if that is new.
    pub fn after_update(&mut self, env: &Env, out: &mut Out) -> Option<Status> {
        follow_handling(&mut self.live, env);
        let events: Vec<Event> = self.live.drain_events().collect();
        self.stage.perform(self.live.game(), &events, env, out);

        let seconds = self.live.game().time_ms() / 1000;
        out.page_changed |= std::mem::replace(&mut self.shown_seconds, seconds) != seconds;
        let status = self.status();
        if self.shown_status.replace(status) == Some(status) {
            return None;
        }
        out.announce(String::new());
        match status {
            Status::Countdown { seconds } if seconds > env.settings.countdown.max(3) => {}
            Status::Countdown { .. } => out.command(Command::Play(Sound::Count.cue())),
            Status::Over => self.guard = ButtonGuard::new(env.now),
            Status::Playing | Status::Paused => {}
        }
        Some(status)
    }
}

/// Gives a person's game the handling that the settings have now, and their next one the habits.
pub fn follow_handling(live: &mut LiveGame, env: &Env) {
    live.set_habits(env.settings.habits());
    let handling = env.settings.handling();
    let is_live = live.game().ending().is_none();
    if live.game_setup().handling != handling || (is_live && live.game().handling() != handling) {
        live.set_handling(handling);
    }
}

/// A line of words over a large figure.
pub fn banner(words: impl Into<String>, figure: impl Into<String>) -> Node {
    Node::new("countdown").text("mode", words).text("seconds", figure)
}
