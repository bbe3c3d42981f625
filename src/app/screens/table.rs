//! What solo games and matches share: the player's board, its controls, and the pause.

use super::Press;
use super::countdown::{Countdown, Phase};
use super::hints::hints;
use super::result::ButtonGuard;
use crate::app::context::Context;
use crate::app::input::Gestures;
use crate::app::settings::fields;
use crate::app::stage::Stage;
use crate::app::{Command, Device, Message, Node, Route};
use crate::engine::{Event, Mode};
use crate::play::Control;
use crate::view::sound::Sound;
use crate::view::{Picture, Scene};

/// One sitting at the game in `context`.
#[derive(Debug, Default)]
pub(super) struct Table {
    pub countdown: Countdown,
    /// Whether two people sit at it.
    pub is_shared: bool,
    restarts: u32,
    pub stage: Stage,
    gestures: Gestures,
    guard: ButtonGuard,
    /// The phase that the page last showed, and its second, for the screen reader's figures.
    shown: Option<(Phase, u32)>,
}

impl Table {
    pub fn new(countdown: Countdown, context: &Context) -> Self {
        Self { countdown, restarts: context.live.borrow().restarts(), ..Self::default() }
    }

    pub fn phase(&self, context: &Context) -> Phase {
        self.countdown.phase(context)
    }

    /// Whether the game was restarted since, by a key or a script.
    pub fn is_restarted(&self, context: &Context) -> bool {
        self.restarts != context.live.borrow().restarts()
    }

    /// The page, with the captions of the two boards if there is a rival's, and any result.
    pub fn page(
        &self,
        title: String,
        captions: Option<[String; 2]>,
        result: Option<Node>,
        context: &Context,
    ) -> Node {
        let Context { settings, strings, .. } = context;
        let running = self.phase(context).is_running();
        let buttons =
            context.device == Device::Touch && settings.text(&fields::TOUCH) != "gestures";
        let Scene { goal, figures, .. } = Scene::of(context.live.borrow().game());
        let figures = [goal]
            .into_iter()
            .chain(figures)
            .map(|figure| Node::figure(strings.get(figure.label), figure.value));
        let hints = if running && (self.is_shared || settings.is_on(&fields::HINTS)) {
            hints(self.is_shared, context)
        } else {
            Vec::new()
        };
        Node::new("play")
            .attribute("play", "data-left-handed", settings.is_on(&fields::LEFT_HANDED))
            .attribute("play", "data-two", captions.is_some())
            .attribute("play", "data-shared", self.is_shared)
            .children("boards", Stage::nodes(captions))
            .shown("pause", running)
            .shown("undo", running && context.live.borrow().game().mode() == Mode::Zen)
            .shown("buttons", buttons)
            .shown("hints", !hints.is_empty())
            .children("hints", hints)
            .children("figures", figures)
            .children("overlay", result.or_else(|| self.overlay(title, context)))
    }

    fn overlay(&self, title: String, context: &Context) -> Option<Node> {
        match self.phase(context) {
            Phase::Playing | Phase::Result => None,
            Phase::Countdown(seconds) => Some(
                Node::new("countdown").text("mode", title).text("seconds", seconds.to_string()),
            ),
            Phase::Paused => Some(
                Node::new("paused")
                    .text("mode", title)
                    .children("hints", hints(self.is_shared, context))
                    .attribute("mute", "aria-pressed", context.settings.is_on(&fields::MUTE)),
            ),
        }
    }

    pub fn picture(&self, size: (i32, i32), context: &Context) -> Picture {
        self.stage.picture(context.live.borrow().game(), size, context)
    }

    /// Plays a press as `control`, if the phase allows. Returns whether the press is used up.
    pub fn press(
        &mut self,
        press: &Press,
        control: Option<Control>,
        context: &mut Context,
    ) -> bool {
        let (phase, Some(control)) = (self.phase(context), control) else { return false };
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

    pub fn release_all(&mut self, context: &Context) {
        self.gestures = Gestures::default();
        context.live.borrow_mut().release_all();
    }

    pub fn button(verb: &str, context: &mut Context) {
        match verb {
            "pause" => context.live.borrow_mut().set_paused(true),
            "resume" => context.live.borrow_mut().set_paused(false),
            "restart" => context.live.borrow_mut().restart(),
            "continue" => context.live.borrow_mut().go_on(),
            "quit" => context.go(Route::Home),
            _ => {}
        }
    }

    pub fn hear(&mut self, message: &Message, context: &Context) {
        match *message {
            Message::Left => context.live.borrow_mut().set_paused(true),
            Message::Pointer(_) if self.phase(context) != Phase::Playing => {
                self.gestures = Gestures::default()
            }
            Message::Pointer(pointer) if context.settings.text(&fields::TOUCH) != "buttons" => {
                self.gestures.play(pointer, context.now, &mut context.live.borrow_mut());
            }
            _ => {}
        }
    }

    /// Catches up with the game. Returns its phase if that is new.
    pub fn settle(&mut self, context: &mut Context) -> Option<Phase> {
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
        if std::mem::replace(&mut self.shown, shown).is_some_and(|(before, _)| before == phase) {
            return None;
        }
        context.announcement.clear();
        match phase {
            Phase::Countdown(_) => context.commands.push(Command::Play(Sound::Count.cue())),
            Phase::Result => self.guard = ButtonGuard::new(context.now),
            Phase::Playing | Phase::Paused => {}
        }
        Some(phase)
    }
}
