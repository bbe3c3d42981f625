//! The debug overlay: what the engine sees, drawn over the board.

use super::lettering::Pen;
use crate::engine::{Action, Falling, Game};
use crate::view::{Align, Layer, Layout, Rect, Shape, Strings, Theme, figures};

/// Collision cells, the piece's origin, the kick used, the lock timer, keys held and frame time.
pub fn debug_overlay(
    game: &Game,
    frame_ms: f64,
    theme: &Theme,
    strings: &Strings,
    layout: &Layout,
) -> Layer {
    let mut layer = game.falling().map_or_else(Vec::new, |piece| cells(game, piece, theme, layout));
    let lines = readings(game, frame_ms, strings);
    let (size, margin) = (layout.units(0.45), layout.units(0.2));
    let h = Pen::line_height(size) * lines.len() as i32 + 2 * margin;
    let panel = Rect { y: layout.field.y + 3 * layout.cell, h, ..layout.field };
    layer.push(Shape::Fill { rect: panel, radius: 0, color: theme.well, alpha: 0.6 });
    let mut pen = Pen { layer, ..Pen::new(panel.grown(-margin), Align::Left) };
    lines.iter().for_each(|line| pen.words(line, size, theme.text));
    pen.layer
}

/// Outlines the piece's cells and the solid cells that touch them, and marks its origin.
fn cells(game: &Game, Falling { placement, .. }: Falling, theme: &Theme, layout: &Layout) -> Layer {
    let width = layout.units(0.06);
    let outline =
        |cell, color| Shape::Outline { rect: layout.cell_rect(cell), radius: 0, width, color };
    let beside = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| placement.moved(dx, dy).cells());
    let blocking = beside.into_iter().flatten().filter(|&(x, y)| game.board().is_solid(x, y));
    let origin = layout.cell_rect((placement.x, placement.y)).grown(-layout.cell / 3);
    blocking
        .map(|cell| outline(cell, theme.danger))
        .chain(placement.cells().map(|cell| outline(cell, theme.text)))
        .chain([Shape::Fill { rect: origin, radius: origin.w / 2, color: theme.text, alpha: 1.0 }])
        .collect()
}

fn readings(game: &Game, frame_ms: f64, strings: &Strings) -> [String; 5] {
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let falling = game.falling();
    let origin = falling.map(|Falling { placement, .. }| {
        format!("{}, {} {}", placement.x, placement.y, placement.facing.name())
    });
    let kick = falling.and_then(|falling| falling.last_turn).map(|turned| turned.kick.to_string());
    let lock = game.lock_deadline().map(|at| at.saturating_sub(game.time_ms()).to_string());
    let resets =
        falling.map(|falling| format!("{}/{}", falling.resets, game.rule_set().lock.resets));
    let keys: Vec<_> =
        Action::ALL.into_iter().filter(|&key| game.is_down(key)).map(Action::name).collect();
    let frame_ms = figures::ratio((frame_ms * 10.0) as u64, 10, 1);
    [
        strings.format("debug.origin", &[("origin", &or_dash(origin))]),
        strings.format("debug.kick", &[("kick", &or_dash(kick))]),
        strings.format("debug.lock", &[("ms", &or_dash(lock)), ("resets", &or_dash(resets))]),
        strings.format("debug.keys", &[("keys", &keys.join(" "))]),
        strings.format("debug.frame", &[("ms", &frame_ms)]),
    ]
}
