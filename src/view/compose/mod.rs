//! A scene and its effects, laid out as a picture.

mod callouts;
mod columns;
mod debug;
mod field;
mod flourishes;
pub(super) mod lettering;

pub use debug::debug_overlay;

use super::{Effects, Hud, Layer, Layout, Picture, Scene, Strings, Theme};
use crate::engine::{Game, LevelRule};

/// A player's choices about how a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The colours.
    pub theme: Theme,
    /// Whether to show where the piece would land.
    pub ghost: bool,
    /// Whether to rule the board.
    pub grid: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { theme: Theme::DARK, ghost: true, grid: true }
    }
}

/// What every part of the picture is made from.
struct Composer<'a> {
    scene: &'a Scene,
    hud: &'a Hud,
    effects: &'a Effects,
    look: &'a Look,
    strings: &'a Strings,
    layout: Layout,
}

impl Look {
    /// The look that a game's rules give it now.
    pub(crate) fn for_game(self, game: &Game) -> Self {
        let theme = self.theme.with_accent_of(game.objective().emblem);
        let has_palettes = game.rule_set().levels == LevelRule::Classic;
        Self { theme: if has_palettes { theme.at_level(game.level()) } else { theme }, ..self }
    }
}

/// Draws a scene as shapes.
pub fn compose(
    scene: &Scene,
    effects: &Effects,
    look: &Look,
    strings: &Strings,
    mut layout: Layout,
) -> Picture {
    let (x, y) = effects.sway(&layout);
    layout.field.x += x;
    layout.field.y += y;
    compose_with(scene, &Hud::default(), effects, look, strings, layout)
}

/// The same, with what a scene has no room for, and with the board at rest.
pub(crate) fn compose_with(
    scene: &Scene,
    hud: &Hud,
    effects: &Effects,
    look: &Look,
    strings: &Strings,
    layout: Layout,
) -> Picture {
    let composer = Composer { scene, hud, effects, look, strings, layout };
    let beside =
        |layer: fn(&_) -> Layer| if layout.left.w > 0 { layer(&composer) } else { Vec::new() };
    let figures = |layer| if scene.has_figures { beside(layer) } else { Vec::new() };
    Picture {
        bounds: layout.canvas,
        palette: look.theme.palette,
        sprite_sizes: [layout.cell, layout.small_cell],
        // Trails and sparks go behind the stack, and the piece in front of everything.
        layers: vec![
            beside(Composer::hold),
            beside(Composer::queue),
            composer.well(),
            composer.meter(),
            composer.bolts(),
            figures(Composer::figures),
            figures(Composer::goal),
            composer.trail(),
            composer.sparks(),
            composer.stack(),
            composer.flashes(),
            composer.marks(),
            composer.ghost(),
            composer.active(),
            beside(Composer::callouts),
            figures(Composer::details),
        ],
    }
}
