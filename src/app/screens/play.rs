//! A solo game, from its countdown to its result.

use super::hints::hints;
use super::result::{self, ButtonGuard};
use super::{Press, Screen};
use crate::app::context::Context;
use crate::app::input::Gestures;
use crate::app::settings::fields;
use crate::app::stage::Stage;
use crate::app::{Command, Device, Input, Message, Node, Route};
use crate::engine::{Event, Mode, Setup, SetupError};
use crate::formats::Options;
use crate::play::{Control, LiveGame};
use crate::view::sound::Sound;
use crate::view::{Picture, Scene};

/// A player who has placed this many pieces in a game that ended knows the keys.
const PIECES_TO_LEARN: u32 = 25;

/// Follows from the game, so that a script that drives `window.tetris` moves the screen too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// This many seconds are left.
    Countdown(u32),
    Playing,
    Paused,
    Result,
}

impl Phase {
    fn is_running(self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Playing)
    }
}

#[derive(Debug)]
pub struct PlayScreen {
    /// A standard mode, or the custom game.
    mode: Option<Mode>,
    /// What is left of the countdown; `None` once play has begun.
    countdown_ms: Option<f64>,
    restarts: u32,
    stage: Stage,
    gestures: Gestures,
    guard: ButtonGuard,
    /// The phase that the page last showed, and its second, for the screen reader's figures.
    shown: Option<(Phase, u32)>,
}

impl PlayScreen {
    pub fn start(
        mode: Option<Mode>,
        seed: Option<u32>,
        context: &mut Context,
    ) -> Result<Self, SetupError> {
        let mut options = Options::new(mode.unwrap_or_default(), seed);
        if mode.is_none() {
            options.setup = Setup { seed: options.setup.seed, ..context.settings.custom_game() };
        }
        options.setup.handling = context.settings.handling();
        context.live.replace(LiveGame::new(options)?);
        Ok(Self::counting_down(mode, context))
    }

    fn counting_down(mode: Option<Mode>, context: &Context) -> Self {
        Self {
            mode,
            countdown_ms: Some(f64::from(context.settings.number(&fields::COUNTDOWN) * 1000)),
            restarts: context.live.borrow().restarts(),
            stage: Stage::default(),
            gestures: Gestures::default(),
            guard: ButtonGuard::default(),
            shown: None,
        }
    }

    fn phase(&self, context: &Context) -> Phase {
        let live = context.live.borrow();
        match self.countdown_ms {
            _ if live.game().ending().is_some() => Phase::Result,
            _ if live.is_paused() => Phase::Paused,
            Some(ms) => Phase::Countdown((ms / 1000.0).ceil() as u32),
            None => Phase::Playing,
        }
    }

    /// Counts down afresh if the game was restarted, by a key or a script. Returns whether it was.
    fn follow_restart(&mut self, context: &Context) -> bool {
        let restarted = self.restarts != context.live.borrow().restarts();
        if restarted {
            *self = Self::counting_down(self.mode, context);
        }
        restarted
    }

    /// Runs the countdown for `dt`, and returns how much of that is left for the game.
    fn count_down(&mut self, dt: f64, context: &mut Context) -> f64 {
        let Some(ms) = self.countdown_ms else { return dt };
        self.countdown_ms = Some(ms - dt).filter(|&left| left > 0.0);
        if self.countdown_ms.is_some() {
            return 0.0;
        }
        context.held.carry_into(&mut context.live.borrow_mut(), context.now - (dt - ms));
        context.commands.push(Command::Play(Sound::Go.cue()));
        dt - ms
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        context.announcement.clear();
        match phase {
            Phase::Countdown(_) => context.commands.push(Command::Play(Sound::Count.cue())),
            Phase::Result => {
                self.guard = ButtonGuard::new(context.now);
                context.announcement = result::summary(context);
                let learnt = context.live.borrow().game().pieces() >= PIECES_TO_LEARN;
                if learnt && context.settings.own(&fields::HINTS).is_none() {
                    context.change_settings(|settings| {
                        settings.set(&fields::HINTS, Some(false.into()))
                    });
                }
            }
            Phase::Playing | Phase::Paused => {}
        }
    }

    fn overlay(&self, context: &Context) -> Option<Node> {
        let title = context.strings.of("mode", self.mode.map_or("custom", Mode::name));
        match self.phase(context) {
            Phase::Playing => None,
            Phase::Countdown(seconds) => Some(
                Node::new("countdown").text("mode", title).text("seconds", seconds.to_string()),
            ),
            Phase::Paused => Some(
                Node::new("paused")
                    .text("mode", title)
                    .children("hints", hints(context))
                    .attribute("mute", "aria-pressed", context.settings.is_on(&fields::MUTE)),
            ),
            Phase::Result => Some(result::page(title, context)),
        }
    }
}

impl Screen for PlayScreen {
    fn name(&self, context: &Context) -> &'static str {
        match self.phase(context) {
            Phase::Countdown(_) => "countdown",
            Phase::Playing => "playing",
            Phase::Paused => "paused",
            Phase::Result => "result",
        }
    }

    fn page(&self, context: &Context) -> Node {
        let Context { settings, strings, .. } = context;
        let running = self.phase(context).is_running();
        let buttons =
            context.device == Device::Touch && settings.text(&fields::TOUCH) != "gestures";
        let Scene { goal, figures, .. } = Scene::of(context.live.borrow().game());
        let figures = [goal].into_iter().chain(figures);
        let hints =
            if running && settings.is_on(&fields::HINTS) { hints(context) } else { Vec::new() };
        Node::new("play")
            .attribute("play", "data-left-handed", settings.is_on(&fields::LEFT_HANDED))
            .shown("pause", running)
            .shown("buttons", buttons)
            .shown("hints", !hints.is_empty())
            .children("hints", hints)
            .children(
                "figures",
                figures.map(|figure| Node::figure(strings.get(figure.label), figure.value)),
            )
            .children("overlay", self.overlay(context))
    }

    fn picture(&self, _: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        Some(self.stage.picture(context.live.borrow().game(), size, context))
    }

    fn advance(&mut self, dt: f64, context: &mut Context) {
        if !self.follow_restart(context) && self.phase(context).is_running() {
            let dt = self.count_down(dt, context);
            _ = context.live.borrow_mut().tick(dt);
            context.page_changed |= context.notices.play_under(dt);
        }
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        let (phase, Some(control)) = (self.phase(context), press.control) else { return false };
        let acts = match (phase, control) {
            (Phase::Playing, _) | (_, Control::Restart) => true,
            (Phase::Countdown(_) | Phase::Paused, Control::Pause) => true,
            (Phase::Countdown(_), _) => false,
            (Phase::Paused, _) => return false,
            (Phase::Result, _) => return self.guard.stops(press, context.now),
        };
        if acts && !press.is_repeat {
            context.live.borrow_mut().press(&press.input.source(), control);
        }
        true
    }

    fn release(&mut self, input: &Input, context: &mut Context) {
        context.live.borrow_mut().release(&input.source());
    }

    fn release_all(&mut self, context: &mut Context) {
        self.gestures = Gestures::default();
        context.live.borrow_mut().release_all();
    }

    fn button(&mut self, verb: &str, _: &str, context: &mut Context) {
        match verb {
            "pause" => context.live.borrow_mut().set_paused(true),
            "resume" => context.live.borrow_mut().set_paused(false),
            "restart" => context.live.borrow_mut().restart(),
            "continue" => context.live.borrow_mut().go_on(),
            "quit" => context.go(Route::Home),
            _ => {}
        }
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        match *message {
            Message::Left => context.live.borrow_mut().set_paused(true),
            Message::Pointer(_) if self.phase(context) != Phase::Playing => {
                self.gestures = Gestures::default();
            }
            Message::Pointer(pointer) if context.settings.text(&fields::TOUCH) != "buttons" => {
                self.gestures.play(pointer, context.now, &mut context.live.borrow_mut());
            }
            _ => {}
        }
    }

    fn settle(&mut self, context: &mut Context) {
        self.follow_restart(context);
        // A countdown of no length ends here, and is never drawn.
        self.advance(0.0, context);
        let shared = context.live.clone();
        if context.page_changed {
            shared.borrow_mut().set_handling(context.settings.handling());
        }
        let events: Vec<Event> = shared.borrow_mut().drain_events().collect();
        let live = shared.borrow();
        self.stage.perform(live.game(), &events, context);

        let phase = self.phase(context);
        let shown = Some((phase, live.game().time_ms() / 1000));
        context.page_changed |= shown != self.shown;
        if std::mem::replace(&mut self.shown, shown).is_none_or(|(before, ..)| before != phase) {
            self.enter(phase, context);
        }
    }
}
