//! One board on screen: its events turned into effects, sounds and vibration.

use super::context::Context;
use super::settings::fields;
use super::{Command, Device, Node};
use crate::engine::{Event, Game};
use crate::rules::Placement;
use crate::view::sound::Cue;
use crate::view::{Effects, Layout, Motion, Picture, Scene, compose, debug_overlay};

#[derive(Debug, Default)]
pub(super) struct Stage {
    effects: Effects,
    /// What changes with no event to say so: the piece's place, and the clock in tenths.
    glimpse: (Option<Placement>, u32),
}

impl Stage {
    /// The `data-stage` of the first board's canvas, and of the second's.
    pub const NAMES: [&str; 2] = ["main", "rival"];

    /// The canvas of one board, or of two with their captions.
    pub fn nodes(captions: Option<[String; 2]>) -> impl Iterator<Item = Node> {
        let captions = captions.map_or_else(|| vec![String::new()], Vec::from);
        Self::NAMES.into_iter().zip(captions).map(|(name, caption)| {
            Node::new("board").attribute("canvas", "data-stage", name).text("caption", caption)
        })
    }

    /// Brings the effects up to date with what has happened in `game`.
    pub fn show(&mut self, game: &Game, events: &[Event], context: &mut Context) {
        let most = if context.is_sparing() { Motion::Low } else { Motion::Full };
        self.animate(game, events, context.motion.min(most), context);
    }

    /// The same for a board beside the player's own. It stays calm: it would draw their eye, and
    /// double the cost of the heaviest frames.
    pub fn show_beside(&mut self, game: &Game, events: &[Event], context: &mut Context) {
        self.animate(game, events, context.motion.min(Motion::Low), context);
    }

    fn animate(&mut self, game: &Game, events: &[Event], motion: Motion, context: &mut Context) {
        let was_moving = self.effects.is_moving();
        self.effects.advance(context.now, motion, Scene::is_dangerous(game));
        events.iter().for_each(|&event| self.effects.observe(event, game));
        let glimpse = (game.falling().map(|falling| falling.placement), game.time_ms() / 100);
        context.picture_changed |= std::mem::replace(&mut self.glimpse, glimpse) != glimpse
            || !events.is_empty()
            || was_moving
            || self.effects.is_moving()
            || context.settings.is_on(&fields::DEBUG);
    }

    /// As [`Self::show`], for the board that the player also hears and feels.
    pub fn perform(&mut self, game: &Game, events: &[Event], context: &mut Context) {
        self.show(game, events, context);
        Self::sound(events, context);
        if context.device == Device::Touch && context.settings.is_on(&fields::HAPTICS) {
            context
                .commands
                .extend(events.iter().filter_map(vibration_ms).max().map(Command::Vibrate));
        }
    }

    pub fn sound(events: &[Event], context: &mut Context) {
        for cue in events.iter().copied().flat_map(Cue::of).map(Command::Play) {
            // A slide to the wall is many shifts, but one sound.
            if !context.commands.contains(&cue) {
                context.commands.push(cue);
            }
        }
    }

    pub fn picture(&self, game: &Game, size: (i32, i32), context: &Context) -> Picture {
        self.picture_of(&Scene::of(game), game, size, context)
    }

    /// The same, for a scene that was made from the game and then changed.
    pub fn picture_of(
        &self,
        scene: &Scene,
        game: &Game,
        (width, height): (i32, i32),
        context: &Context,
    ) -> Picture {
        let Context { look, strings, .. } = context;
        let layout = Layout::new(width, height, game.board());
        let mut picture = compose(scene, &self.effects, look, strings, layout);
        if context.settings.is_on(&fields::DEBUG) {
            picture.layers.push(debug_overlay(
                game,
                context.frames.mean_ms,
                &look.theme,
                strings,
                &layout,
            ));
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
