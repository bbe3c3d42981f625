//! Trails, sparks, flashes, and attacks in flight.

use super::Composer;
use crate::rules::Cell;
use crate::view::{Color, Layer, Motion, Rect, Shape, Sprite};

/// A trail can follow every piece, so it stays too faint to count as a flash under WCAG.
const TRAIL_ALPHA_ON_DARK: f64 = 0.26;
const TRAIL_ALPHA_ON_LIGHT: f64 = 0.1;
const LONGEST_TRAIL: i32 = 12;
const BOLT_PARTS: u8 = 6;

impl Composer<'_> {
    pub(super) fn trail(&self) -> Layer {
        let Some(((landed, rows), progress)) = self.effects.trail.fading_at(self.effects.now)
        else {
            return Vec::new();
        };
        let on_light = self.look.theme.scheme == "light";
        let peak = if on_light { TRAIL_ALPHA_ON_LIGHT } else { TRAIL_ALPHA_ON_DARK };
        let (cells, h) = (landed.cells(), rows.min(LONGEST_TRAIL) * self.layout.cell);
        let tops = cells.into_iter().filter(|&(x, y)| rows > 0 && !cells.contains(&(x, y + 1)));
        let streak = |top| {
            let top = self.layout.cell_rect(top);
            let rect = Rect { y: top.y - h, h, ..top };
            Shape::Stamp {
                rect,
                sprite: Sprite::Trail(landed.piece),
                alpha: peak * (1.0 - progress),
            }
        };
        tops.map(streak).collect()
    }

    /// An attack leaves for the rival's side, and one from there comes in as that would arrive.
    pub(super) fn bolts(&self) -> Layer {
        let (effects, theme) = (self.effects, &self.look.theme);
        let mut layer = Vec::new();
        if let Some((rows, done)) = effects.sent.at(effects.now) {
            layer.extend(
                self.bolt(0.18 + 0.04 * f64::from(rows.min(8)), theme.accent, |lag| done - lag),
            );
        }
        if let Some(((), done)) = effects.received.at(effects.now) {
            layer.extend(self.bolt(0.3, theme.danger, |lag| 2.0 - 2.0 * done + lag));
        }
        layer
    }

    /// A head and its tail. `way_out` gives a part's share of the way from the board to the canvas's edge.
    fn bolt(
        &self,
        radius: f64,
        color: Color,
        way_out: impl Fn(f64) -> f64,
    ) -> impl Iterator<Item = Shape> {
        let (layout, field) = (&self.layout, self.layout.field);
        let from = field.x + field.w / 2;
        let to = if self.hud.faces_left { 0 } else { layout.canvas.w };
        (0..BOLT_PARTS).rev().filter_map(move |part| {
            let fade = 1.0 - f64::from(part) / f64::from(BOLT_PARTS);
            let out =
                Some(way_out(0.05 * f64::from(part))).filter(|out| (0.0..1.0).contains(out))?;
            let x = from + (f64::from(to - from) * out) as i32;
            let y = field.y + (f64::from(field.h) * (0.55 - 0.25 * out * (2.0 - out))) as i32;
            let radius = layout.cells(radius * fade).max(1);
            Some(Shape::Fill {
                rect: Rect { x, y, w: 0, h: 0 }.grown(radius),
                radius,
                color,
                alpha: fade,
            })
        })
    }

    pub(super) fn sparks(&self) -> Layer {
        let (layout, field) = (&self.layout, self.layout.field);
        let sparks = self.effects.particles.sparks(self.effects.now).map(|spark| {
            let centre = Rect {
                x: field.x + layout.cells(spark.x),
                y: field.bottom() - layout.cells(spark.y),
                w: 1,
                h: 1,
            };
            Shape::Stamp {
                rect: centre.grown(layout.cells(0.04 + 0.13 * spark.life)),
                sprite: Sprite::Solid(Cell::Piece(spark.piece)),
                alpha: (2.0 * spark.life).min(1.0),
            }
        });
        // Outside the board they would cover the figures.
        sparks.filter(|spark| field.grown(-layout.cells(0.15)).covers(spark.rect())).collect()
    }

    pub(super) fn flashes(&self) -> Layer {
        let (layout, effects) = (&self.layout, self.effects);
        let radius = layout.cells(0.12);
        let theme = &self.look.theme;
        let color = if theme.scheme == "light" { theme.accent } else { theme.text };
        let mut layer = Vec::new();
        if let Some((placement, progress)) = effects.lock_flash.fading_at(effects.now) {
            let alpha = 0.55 * (1.0 - progress);
            let flash = |cell| Shape::Fill { rect: layout.cell_rect(cell), radius, color, alpha };
            layer.extend(placement.cells().map(flash));
        }
        if let Some((rows, progress)) = effects.clear_flash.at(effects.now) {
            // The band thins to a line, so the rows that take its place show through at once.
            let inset = layout.cells(0.45 * progress.sqrt());
            let alpha = 0.6 * (1.0 - progress);
            layer.extend(rows.iter().map(|y| {
                let row = layout.cell_rect((0, y));
                let rect =
                    Rect { y: row.y + inset, w: layout.field.w, h: row.h - 2 * inset, ..row };
                Shape::Fill { rect, radius, color, alpha }
            }));
        }
        layer
    }

    /// How strongly the frame glows for a new level, from 0 to 1.
    pub(super) fn level_glow(&self) -> f64 {
        let running = self.effects.level_up.at(self.effects.now);
        running
            .filter(|_| self.effects.motion > Motion::Off)
            .map_or(0.0, |(_, done)| 1.0 - done * done)
    }
}
