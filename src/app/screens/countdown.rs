//! The seconds before a game, and the phases that follow from them.

use crate::app::Command;
use crate::app::context::Context;
use crate::app::settings::fields;
use crate::view::sound::Sound;

/// Follows from the game, so that a script that drives `window.tetris` moves the screen too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// This many seconds are left.
    Countdown(u32),
    Playing,
    Paused,
    Result,
}

impl Phase {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Playing)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Countdown(_) => "countdown",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Result => "result",
        }
    }
}

/// The milliseconds that are left; `None` once play has begun.
#[derive(Debug, Default)]
pub(super) struct Countdown(Option<f64>);

impl Countdown {
    pub fn start(context: &Context) -> Self {
        Self(Some(f64::from(context.settings.number(&fields::COUNTDOWN) * 1000)))
    }

    /// A player who restarts has their hands on the keys already.
    pub fn restart(context: &Context) -> Self {
        Self(Self::start(context).0.map(|ms| ms.min(1000.0)))
    }

    /// One that something else keeps.
    pub fn at(left_ms: u32) -> Self {
        Self((left_ms > 0).then_some(left_ms.into()))
    }

    pub fn phase(&self, context: &Context) -> Phase {
        let live = context.live.borrow();
        match self.0 {
            _ if live.game().ending().is_some() => Phase::Result,
            _ if live.is_paused() => Phase::Paused,
            Some(ms) => Phase::Countdown((ms / 1000.0).ceil() as u32),
            None => Phase::Playing,
        }
    }

    /// Runs for `dt`, and returns how much of that is left for the game.
    pub fn run(&mut self, dt: f64, context: &mut Context) -> f64 {
        let Some(ms) = self.0 else { return dt };
        self.0 = Some(ms - dt).filter(|&left| left > 0.0);
        if self.0.is_some() {
            return 0.0;
        }
        Self::go(dt - ms, context);
        dt - ms
    }

    /// Play began `ago_ms` before now.
    pub fn go(ago_ms: f64, context: &mut Context) {
        context.held.carry_into(&mut context.live.borrow_mut(), context.now - ago_ms);
        context.commands.push(Command::Play(Sound::Go.cue()));
    }
}
