//! The columns beside the board: hold and the figures on the left, the queue and goal on the right.

use super::Composer;
use super::field::PLATE;
use super::lettering::Pen;
use crate::rules::{Cell, Piece};
use crate::view::{Align, Layer, Rect, Shape, Sprite};

// Font sizes, in the layout's units.
const LABEL: f64 = 0.46;
const FIGURE: f64 = 0.82;
const GOAL: f64 = 2.1;
const LISTED: f64 = 0.6;

impl Composer<'_> {
    pub(super) fn hold(&self) -> Layer {
        if !self.scene.has_hold {
            return Vec::new();
        }
        let (mut layer, tray) = self.tray("figure.hold", self.layout.left, Align::Right, 1);
        if let Some(piece) = self.scene.hold {
            let cell = if self.scene.can_hold { Cell::Piece(piece) } else { Cell::Garbage };
            layer.extend(self.small_piece(piece, cell, tray));
        }
        layer
    }

    pub(super) fn queue(&self) -> Layer {
        let count = self.scene.next.len() as i32;
        if count == 0 {
            return Vec::new();
        }
        let (mut layer, tray) = self.tray("figure.next", self.layout.right, Align::Left, count);
        let h = self.slot_height(count);
        let top = tray.y + (tray.h - h * count) / 2;
        for (index, &piece) in (0..).zip(&self.scene.next) {
            let slot = Rect { y: top + index * h, h, ..tray };
            layer.extend(self.small_piece(piece, Cell::Piece(piece), slot));
        }
        layer
    }

    /// Slots close up when there are many, to leave the goal its room.
    fn slot_height(&self, count: i32) -> i32 {
        (self.layout.small_cell * 3).min(self.layout.units(15.0) / count)
    }

    /// A labelled box at the top of a column, for `count` pieces.
    fn tray(&self, label: &str, column: Rect, side: Align, count: i32) -> (Layer, Rect) {
        let (layout, theme) = (&self.layout, &self.look.theme);
        let (margin, radius) = (layout.units(PLATE), layout.units(0.16));
        let mut pen = Pen::new(column, Align::Centre);
        pen.words(self.strings.get(label), layout.units(LABEL), theme.text);
        pen.skip(layout.units(0.12));
        let rect = Rect { h: self.slot_height(count) * count + layout.small_cell, ..pen.column };
        // It reaches under the board, so that the two make one shape.
        let reach = 2 * layout.cell;
        let x = if side == Align::Right { column.x } else { column.x - reach };
        let plate =
            Rect { x, w: column.w + reach, h: rect.bottom() - column.y, ..column }.grown(margin);
        pen.layer.insert(
            0,
            Shape::Fill { rect: plate, radius: 2 * radius, color: self.plate_color(), alpha: 1.0 },
        );
        pen.layer.push(Shape::Fill { rect, radius, color: theme.well, alpha: 1.0 });
        (pen.layer, rect)
    }

    fn small_piece(&self, piece: Piece, cell: Cell, slot: Rect) -> [Shape; 4] {
        let (size, shape) = (self.layout.small_cell, self.hud.shape(piece));
        let (left, right) =
            shape.iter().fold((0, 0), |(left, right), &(x, _)| (x.min(left), x.max(right)));
        let top = shape[3].1;
        let x0 = slot.x + (slot.w - (right - left + 1) * size) / 2;
        let y0 = slot.y + (slot.h - (top + 1) * size) / 2;
        shape.map(|(x, y)| Shape::Stamp {
            rect: Rect { x: x0 + (x - left) * size, y: y0 + (top - y) * size, w: size, h: size },
            sprite: Sprite::Solid(cell),
            alpha: 1.0,
        })
    }

    pub(super) fn figures(&self) -> Layer {
        let layout = &self.layout;
        let (size, gap) = (layout.units(FIGURE), layout.units(0.2));
        let each = gap + Pen::line_height(layout.units(LABEL)) + Pen::line_height(size);
        let mut pen = Pen::new(layout.word_columns().0, Align::Right);
        let shown = self.scene.figures.iter().filter(|readout| readout.is_shown());
        pen.skip(layout.left.h - each * shown.clone().count() as i32);
        for readout in shown {
            pen.skip(gap);
            self.label(&mut pen, readout.label);
            pen.figure(&readout.value, size, self.look.theme.text);
        }
        pen.layer
    }

    /// As many as fit between the queue and the goal.
    pub(super) fn details(&self) -> Layer {
        let (layout, theme) = (&self.layout, &self.look.theme);
        let count = (self.scene.next.len() as i32).max(1);
        let (_, tray) = self.tray("figure.next", layout.right, Align::Left, count);
        let mut pen = Pen::new(
            Rect { y: tray.bottom() + layout.units(PLATE), ..layout.word_columns().1 },
            Align::Left,
        );
        for detail in &self.hud.details {
            let size = layout.units(if detail.values.len() > 1 { LISTED } else { FIGURE });
            let height = Pen::line_height(layout.units(LABEL))
                + Pen::line_height(size) * detail.values.len() as i32;
            pen.skip(layout.units(0.2));
            if pen.column.y + height > self.goal_place().0 {
                break;
            }
            self.label(&mut pen, detail.label);
            let color = detail
                .is_good
                .map_or(theme.text, |is_good| if is_good { theme.accent } else { theme.danger });
            detail.values.iter().for_each(|value| pen.figure(value, size, color));
        }
        pen.layer
    }

    /// The top of the goal's label, and the size of its figure.
    fn goal_place(&self) -> (i32, i32) {
        let layout = &self.layout;
        let size = layout.units(GOAL).min(layout.right.w * 3 / 5);
        (
            layout.right.bottom() - Pen::line_height(layout.units(LABEL)) - Pen::line_height(size),
            size,
        )
    }

    pub(super) fn goal(&self) -> Layer {
        let (y, size) = self.goal_place();
        let mut pen = Pen::new(Rect { y, ..self.layout.word_columns().1 }, Align::Left);
        self.label(&mut pen, self.scene.goal.label);
        pen.figure(&self.scene.goal.value, size, self.look.theme.accent);
        pen.layer
    }

    fn label(&self, pen: &mut Pen, key: &str) {
        pen.words(self.strings.get(key), self.layout.units(LABEL), self.look.theme.muted);
    }
}
