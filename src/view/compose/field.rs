//! The board: its frame and grid, the stack, the ghost and the piece in play.

use super::Composer;
use crate::rules::{Cell, Piece, Placement, RowSet};
use crate::view::{Color, Layer, Marking, Rect, Shape, Sprite};

/// The plate's margin around the board, in the layout's units.
pub(super) const PLATE: f64 = 0.26;
const LONGEST_STREAK: u32 = 5;

impl Composer<'_> {
    pub(super) fn well(&self) -> Layer {
        let (theme, field) = (&self.look.theme, self.layout.field);
        let (width, radius) = (self.layout.units(0.07), self.layout.units(0.12));
        let (plate, frame) = (field.grown(self.layout.units(PLATE)), field.grown(width));
        let mut layer = vec![
            Shape::Fill { rect: plate, radius: 3 * radius, color: self.plate_color(), alpha: 1.0 },
            Shape::Fill { rect: frame, radius, color: theme.well, alpha: 1.0 },
        ];
        if self.look.grid {
            layer.extend(self.grid());
        }
        // A run of back-to-back clears thickens the frame, a step at a time.
        let charge = width * self.hud.streak.min(LONGEST_STREAK) as i32 / 2;
        let (rect, width) = (frame.grown(charge), width + charge);
        layer.push(Shape::Outline { rect, radius, width, color: self.frame_color() });
        // The well is open at the top, where pieces come in.
        let top = plate.y.min(rect.y);
        let mouth = Rect { y: top, h: field.y - top, ..field };
        layer.push(Shape::Fill { rect: mouth, radius: 0, color: theme.well, alpha: 1.0 });
        layer
    }

    /// Of the one plate that the board, the hold and the queue are set in.
    pub(super) fn plate_color(&self) -> Color {
        let theme = &self.look.theme;
        theme.surface.mixed(theme.line, 0.55).mixed(theme.accent, 0.14)
    }

    fn grid(&self) -> impl Iterator<Item = Shape> {
        let (field, cell, theme) = (self.layout.field, self.layout.cell, &self.look.theme);
        let line = (cell / 40).max(1);
        let columns =
            (1..field.w / cell).map(move |x| Rect { x: field.x + x * cell, w: line, ..field });
        let rows =
            (1..field.h / cell).map(move |y| Rect { y: field.y + y * cell, h: line, ..field });
        let color = theme.well.mixed(theme.line, 0.28);
        columns.chain(rows).map(move |rect| Shape::Fill { rect, radius: 0, color, alpha: 1.0 })
    }

    fn frame_color(&self) -> Color {
        let (theme, effects) = (&self.look.theme, self.effects);
        match self.scene.ending {
            Some(ending) if ending.is_loss() => theme.danger,
            Some(_) => theme.accent,
            None => {
                let glow = self.level_glow();
                let gold = theme.palette.color(Cell::Piece(Piece::O));
                let calm =
                    if self.hud.streak > 0 { gold } else { theme.line.mixed(theme.accent, 0.45) };
                calm.mixed(theme.danger, effects.danger).mixed(theme.accent, glow)
            }
        }
    }

    pub(super) fn stack(&self) -> Layer {
        let board = &self.scene.board;
        let (settling, greyed) = (self.settling(), self.greyed_rows());
        let mut layer = Vec::new();
        for y in 0..board.stack_height() {
            let lift = settling
                .map_or(0, |(rows, left)| self.layout.cells(f64::from(fallen_by(rows, y)) * left));
            for (x, cell) in (0..).zip(board.row(y)) {
                let Some(cell) = *cell else { continue };
                let mut rect = self.layout.cell_rect((x, y));
                rect.y -= lift;
                let sprite = Sprite::Solid(if y < greyed { Cell::Garbage } else { cell });
                layer.push(Shape::Stamp { rect, sprite, alpha: 1.0 });
            }
        }
        layer
    }

    /// The rows just cleared, and the share of their height that the stack has yet to fall.
    /// The stack drops at once if the piece in play is where it would be drawn.
    fn settling(&self) -> Option<(RowSet, f64)> {
        let (rows, progress) = self.effects.settling.at(self.effects.now)?;
        let reach = self.scene.board.stack_height() + rows.count() as i32;
        let is_clear = self.scene.active.is_none_or(|active| active.bottom() >= reach);
        is_clear.then_some((rows, 1.0 - progress * progress))
    }

    /// A lost stack turns grey from the floor up.
    fn greyed_rows(&self) -> i32 {
        if !self.scene.ending.is_some_and(|ending| ending.is_loss()) {
            return 0;
        }
        let progress = self.effects.game_over.at(self.effects.now).map_or(1.0, |((), done)| done);
        (progress * f64::from(self.scene.board.stack_height())) as i32
    }

    /// Waiting garbage, as a bar up the board's left edge. What is ready to rise is at its foot.
    pub(super) fn meter(&self) -> Layer {
        let (layout, theme, (waiting, ready)) =
            (&self.layout, &self.look.theme, self.scene.incoming);
        let (w, most) = (layout.units(0.24), self.scene.board.height() as u32);
        let warning = theme.palette.color(Cell::Piece(Piece::O));
        let segment = |y: u32| {
            let row = layout.cell_rect((0, y as i32));
            let rect =
                Rect { x: row.x - w - layout.units(0.12), y: row.y + 1, w, h: (row.h - 2).max(1) };
            Shape::Fill {
                rect,
                radius: 0,
                color: if y < ready { theme.danger } else { warning },
                alpha: 1.0,
            }
        };
        (0..waiting.min(most)).map(segment).collect()
    }

    pub(super) fn marks(&self) -> Layer {
        let theme = &self.look.theme;
        let mut layer = Vec::new();
        for &(placement, marking) in &self.scene.marks {
            let cell = Cell::Piece(placement.piece);
            let (alpha, color) = match marking {
                Marking::Played => (1.0, theme.text),
                Marking::Faulty => (0.5, theme.danger),
                Marking::Suggested => (0.3, theme.palette.color(cell).mixed(theme.text, 0.3)),
            };
            let rects = placement.cells().map(|cell| self.layout.cell_rect(cell));
            layer.extend(rects.map(|rect| Shape::Stamp {
                rect,
                sprite: Sprite::Solid(cell),
                alpha,
            }));
            layer.extend(self.rim(placement).map(|rect| Shape::Fill {
                rect,
                radius: 0,
                color,
                alpha: 1.0,
            }));
        }
        layer
    }

    /// A line around a whole piece, which tells it from its neighbours and from the ghost.
    fn rim(&self, placement: Placement) -> impl Iterator<Item = Rect> {
        let (cells, width) = (placement.cells(), self.layout.cells(0.11).max(2));
        cells.into_iter().flat_map(move |(x, y)| {
            let rect = self.layout.cell_rect((x, y));
            let sides = [
                ((x, y + 1), Rect { h: width, ..rect }),
                ((x, y - 1), Rect { y: rect.bottom() - width, h: width, ..rect }),
                ((x - 1, y), Rect { w: width, ..rect }),
                ((x + 1, y), Rect { x: rect.right() - width, w: width, ..rect }),
            ];
            sides
                .into_iter()
                .filter(move |(beside, _)| !cells.contains(beside))
                .map(|(_, side)| side)
        })
    }

    pub(super) fn ghost(&self) -> Layer {
        let ghost = self.scene.ghost.filter(|_| self.look.ghost);
        ghost.map_or_else(Vec::new, |ghost| self.piece(ghost, Sprite::Ghost(ghost.piece)))
    }

    pub(super) fn active(&self) -> Layer {
        let solid =
            |active: Placement| self.piece(active, Sprite::Solid(Cell::Piece(active.piece)));
        self.scene.active.map_or_else(Vec::new, solid)
    }

    fn piece(&self, placement: Placement, sprite: Sprite) -> Layer {
        let stamp = |cell| Shape::Stamp { rect: self.layout.cell_rect(cell), sprite, alpha: 1.0 };
        placement.cells().map(stamp).into()
    }
}

/// How many rows the row now at `y` came down when `cleared` were removed.
fn fallen_by(cleared: RowSet, y: i32) -> i32 {
    cleared.iter().fold(0, |fallen, row| fallen + i32::from(row <= y + fallen))
}
