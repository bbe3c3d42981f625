//! One board on screen: its events turned into effects, sounds and vibration.

use super::env::Env;
use super::out::Out;
use super::{Command, Device, Node};
use crate::engine::{Event, Game, Phase};
use crate::rules::Placement;
use crate::view::sound::Cue;
use crate::view::{
    Detail, Effects, Hud, Layout, Motion, Picture, Scene, compose_with, debug_overlay, is_unhurried,
};

/// With effects off, the clock waits this long for a move to be drawn with.
const CALM_CLOCK_MS: u32 = 200;

/// A canvas that is to be painted.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    /// Its place among the screen's boards. The player's own is the first.
    pub index: usize,
    /// In device pixels.
    pub size: (i32, i32),
    /// Whether it has room for the board alone.
    pub is_bare: bool,
}

impl Canvas {
    /// The canvas with this `data-stage`.
    pub fn named(stage: &str, size: (i32, i32)) -> Self {
        let index = stage.strip_prefix("rival").map_or(0, |number| number.parse().unwrap_or(1));
        Self { index, size, is_bare: false }
    }

    /// The `data-stage` of the canvas at an index.
    pub fn name(index: usize) -> String {
        match index {
            0 => "main".to_owned(),
            1 => "rival".to_owned(),
            _ => format!("rival{index}"),
        }
    }

    /// The same, among so many boards. In a crowd, all but the first are bare.
    pub fn among(self, boards: usize) -> Self {
        Self { is_bare: boards > 2 && self.index > 0, ..self }
    }

    /// A board for each caption, or with none, a lone board.
    pub fn nodes(captions: &[String]) -> impl Iterator<Item = Node> {
        (0..captions.len().max(1)).map(|index| {
            Node::new("board")
                .attribute("canvas", "data-stage", Self::name(index))
                .text("caption", captions.get(index).cloned().unwrap_or_default())
        })
    }
}

/// What changes in a picture with no event to say so.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Glimpse {
    piece: Option<Placement>,
    is_clearing: bool,
    effect_steps: [Option<f64>; 3],
}

#[derive(Debug, Default)]
pub struct Stage {
    effects: Effects,
    glimpse: Glimpse,
    /// The game's time when its picture last changed.
    changed_ms: u32,
    /// A figure to show that the game itself does not know.
    pub aside: Option<Detail>,
}

impl Stage {
    /// Brings the effects up to date with what has happened in `game`.
    pub fn show(&mut self, game: &Game, events: &[Event], env: &Env, out: &mut Out) {
        let most = if env.is_sparing() { Motion::Low } else { Motion::Full };
        out.picture_changed |= self.animate(game, events, env.motion().min(most), env);
    }

    /// The same for a board beside the player's own. It stays calm: it would draw their eye, and
    /// double the cost of the heaviest frames.
    pub fn show_beside(&mut self, game: &Game, events: &[Event], env: &Env, out: &mut Out) {
        out.picture_changed |= self.animate(game, events, env.motion().min(Motion::Low), env);
    }

    /// Returns whether the picture may have changed.
    fn animate(&mut self, game: &Game, events: &[Event], motion: Motion, env: &Env) -> bool {
        let was_gliding = self.effects.is_gliding();
        self.effects.advance(env.now, motion, Scene::is_dangerous(game));
        for &event in events {
            self.effects.observe(event, game);
        }
        let glimpse = Glimpse {
            piece: game.falling().map(|falling| falling.placement),
            is_clearing: matches!(game.phase(), Phase::Clearing { .. }),
            effect_steps: self.effects.steps(),
        };
        let has_moved = std::mem::replace(&mut self.glimpse, glimpse) != glimpse;
        let is_clock_due = match motion {
            _ if is_unhurried(game) && env.settings.figures().all(|chosen| chosen.is_none()) => {
                game.time_ms() / 1000 != self.changed_ms / 1000
            }
            Motion::Off => game.time_ms().abs_diff(self.changed_ms) >= CALM_CLOCK_MS,
            _ => game.time_ms() / 100 != self.changed_ms / 100,
        };
        let has_changed = has_moved
            || is_clock_due
            || !events.is_empty()
            || was_gliding
            || self.effects.is_gliding()
            || env.settings.debug;
        if has_changed {
            self.changed_ms = game.time_ms();
        }
        has_changed
    }

    /// As [`Self::show`], for the board that the player also hears and feels.
    pub fn perform(&mut self, game: &Game, events: &[Event], env: &Env, out: &mut Out) {
        self.show(game, events, env, out);
        Self::sound(events, out);
        if env.device == Device::Touch
            && env.settings.haptics
            && let Some(ms) = events.iter().filter_map(vibration_ms).max()
        {
            out.command(Command::Vibrate { ms });
        }
    }

    pub fn sound(events: &[Event], out: &mut Out) {
        for cue in events.iter().copied().flat_map(Cue::of) {
            out.command(Command::Play(cue));
        }
    }

    pub fn hud(&self, game: &Game) -> Hud {
        let mut hud = Hud::of(game);
        hud.details.extend(self.aside.clone());
        hud
    }

    pub fn picture(&self, game: &Game, canvas: Canvas, env: &Env) -> Picture {
        self.picture_of(&Scene::trimmed(game), game, canvas, env)
    }

    /// The same, for a scene that was made from the game and then changed.
    pub fn picture_of(&self, scene: &Scene, game: &Game, canvas: Canvas, env: &Env) -> Picture {
        let Env { look, strings, .. } = env;
        let lay_out = if canvas.is_bare { Layout::bare } else { Layout::new };
        let layout = lay_out(canvas.size.0, canvas.size.1, game.board());
        let mut hud = self.hud(game);
        hud.faces_left = canvas.index > 0;
        let mut picture =
            compose_with(scene, &hud, &self.effects, &look.for_game(game), strings, layout);
        // A nudge or a shake moves the canvas itself.
        (picture.bounds.x, picture.bounds.y) = self.effects.sway(&layout);
        if env.settings.debug {
            let overlay = debug_overlay(game, env.frames.mean_ms, &look.theme, strings, &layout);
            picture.layers.push(overlay);
        }
        picture
    }
}

fn vibration_ms(event: &Event) -> Option<u32> {
    match event {
        Event::Pressed(_) => Some(4),
        Event::GarbageRose(_) => Some(40),
        Event::Locked(lock) => Some(10 + 10 * lock.clear.lines.min(4)),
        Event::Ended(_) => Some(90),
        _ => None,
    }
}
