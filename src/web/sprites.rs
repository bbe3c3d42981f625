//! Cells, ghosts and trails, drawn once for each size and palette.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, OffscreenCanvas};

use super::JsResult;
use super::skins::{Coat, coats, corner, glint};
use crate::rules::{Cell, Piece};
use crate::view::{Color, Palette, Skin, Sprite};

/// Empty pixels between sprites, so that stretching one does not pick up its neighbour.
const GUTTER: i32 = 2;

/// A mark for each of I, O, T, S, Z, J and L: a line through points on a grid of quarters.
const PATTERNS: [&[(u8, u8)]; 7] = [
    &[(1, 2), (3, 2)],
    &[(1, 1), (3, 1), (3, 3), (1, 3), (1, 1)],
    &[(2, 1), (3, 3), (1, 3), (2, 1)],
    &[(1, 3), (3, 1)],
    &[(1, 1), (3, 3), (2, 2), (3, 1), (1, 3)],
    &[(2, 2), (2, 2)],
    &[(2, 1), (2, 3)],
];

/// Every sprite at one size.
pub(super) struct Sheet {
    size: i32,
    palette: Palette,
    skin: Skin,
    /// In a worker this is really an `OffscreenCanvas`, which draws alike.
    canvas: HtmlCanvasElement,
}

impl Sheet {
    pub fn new(size: i32, palette: Palette, skin: Skin) -> JsResult<Self> {
        let pitch = (size + GUTTER) as u32;
        let sheet = Self { size, palette, skin, canvas: new_canvas(8 * pitch, 3 * pitch)? };
        let context = context_of(&sheet.canvas)?;
        let of_piece =
            |piece| [Sprite::Solid(Cell::Piece(piece)), Sprite::Ghost(piece), Sprite::Trail(piece)];
        for sprite in
            Piece::ALL.into_iter().flat_map(of_piece).chain([Sprite::Solid(Cell::Garbage)])
        {
            let (x, y) = sheet.place(sprite);
            context.set_transform(1.0, 0.0, 0.0, 1.0, x, y)?;
            match sprite {
                Sprite::Solid(cell) => sheet.draw_solid(&context, cell)?,
                Sprite::Ghost(piece) => {
                    sheet.draw_ghost(&context, palette.color(Cell::Piece(piece)))?
                }
                Sprite::Trail(piece) => {
                    sheet.draw_trail(&context, palette.color(Cell::Piece(piece)))?
                }
            }
        }
        Ok(sheet)
    }

    pub fn key(&self) -> (i32, Palette, Skin) {
        (self.size, self.palette, self.skin)
    }

    pub fn stamp(&self, context: &Context, sprite: Sprite, [x, y, w, h]: [f64; 4]) -> JsResult {
        let ((from_x, from_y), size) = (self.place(sprite), self.size.into());
        context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.canvas,
            from_x,
            from_y,
            size,
            size,
            x,
            y,
            w,
            h,
        )
    }

    fn place(&self, sprite: Sprite) -> (f64, f64) {
        let (column, row) = match sprite {
            Sprite::Solid(Cell::Garbage) => (7, 0),
            Sprite::Solid(Cell::Piece(piece)) => (piece as i32, 0),
            Sprite::Ghost(piece) => (piece as i32, 1),
            Sprite::Trail(piece) => (piece as i32, 2),
        };
        ((column * (self.size + GUTTER)).into(), (row * (self.size + GUTTER)).into())
    }

    /// Traces the cell, `inset` pixels inside its face. The face leaves a seam for the grid line.
    fn trace(&self, context: &Context, inset: f64) -> JsResult {
        let (size, seam) = (f64::from(self.size), f64::from((self.size / 40).max(1)));
        let (start, side) = (seam + inset, size - seam - 2.0 * inset);
        rounded_path(context, [start, start, side, side], size * corner(self.skin) - inset / 2.0)
    }

    fn shade(&self, context: &Context, top: &str, bottom: &str) -> JsResult {
        let gradient = context.create_linear_gradient(0.0, 0.0, 0.0, self.size.into());
        gradient.add_color_stop(0.0, top)?;
        gradient.add_color_stop(1.0, bottom)?;
        context.set_fill_style_canvas_gradient(&gradient);
        Ok(())
    }

    fn draw_solid(&self, context: &Context, cell: Cell) -> JsResult {
        let (color, size) = (self.palette.color(cell), f64::from(self.size));
        let toned = |tone: f64| {
            color.mixed(if tone > 0.0 { Color::WHITE } else { Color::BLACK }, tone.abs())
        };
        for &Coat { inset, top, bottom } in coats(self.skin) {
            self.shade(context, &toned(top).to_string(), &toned(bottom).to_string())?;
            self.trace(context, (size * inset).round())?;
            context.fill();
        }
        if let Some([x, y, w, h]) = glint(self.skin).filter(|_| cell != Cell::Garbage) {
            context.set_fill_style_str(if self.skin == Skin::Pixel {
                "#fffc"
            } else {
                "#ffffff38"
            });
            rounded_path(
                context,
                [x, y, w, h].map(|share| (size * share).round()),
                size * corner(self.skin) / 2.0,
            )?;
            context.fill();
        }
        if let (Cell::Piece(piece), true) = (cell, self.palette.patterned) {
            self.draw_pattern(
                context,
                piece,
                if self.skin == Skin::Neon { toned(0.5) } else { toned(-0.8) },
            );
        }
        Ok(())
    }

    fn draw_pattern(&self, context: &Context, piece: Piece, ink: Color) {
        let (size, points) = (f64::from(self.size), PATTERNS[piece as usize]);
        let at = |quarter: u8| size * (0.52 + (f64::from(quarter) - 2.0) * 0.19);
        context.begin_path();
        // The nudge keeps a dot from being dropped as a line of no length.
        for (nudge, &(x, y)) in (0..).zip(points) {
            context.line_to(at(x) + f64::from(nudge) / 100.0, at(y));
        }
        let is_dot = points.iter().all(|point| *point == points[0]);
        context.set_line_width(size * if is_dot { 0.36 } else { 0.11 });
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_stroke_style_str(&ink.to_string());
        context.stroke();
    }

    fn draw_ghost(&self, context: &Context, color: Color) -> JsResult {
        let width = (f64::from(self.size) * 0.06).round().max(1.0);
        self.trace(context, width / 2.0)?;
        context.set_fill_style_str(&format!("{color}24"));
        context.fill();
        context.set_line_width(width);
        context.set_stroke_style_str(&format!("{color}d0"));
        context.stroke();
        Ok(())
    }

    fn draw_trail(&self, context: &Context, color: Color) -> JsResult {
        self.shade(context, &format!("{color}00"), &color.to_string())?;
        context.fill_rect(0.0, 0.0, self.size.into(), self.size.into());
        Ok(())
    }
}

/// Begins a path around a rectangle with rounded corners.
pub(super) fn rounded_path(context: &Context, [x, y, w, h]: [f64; 4], radius: f64) -> JsResult {
    context.begin_path();
    context.round_rect_with_f64(x, y, w, h, radius.max(0.0))
}

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> JsResult<Context> {
    let context = canvas.get_context("2d")?.ok_or_else(|| JsError::new("no 2D canvas"))?;
    Ok(context.unchecked_into())
}

pub(super) fn new_canvas(width: u32, height: u32) -> JsResult<HtmlCanvasElement> {
    let document = Reflect::get(&js_sys::global(), &"document".into())?;
    if document.is_undefined() {
        return Ok(OffscreenCanvas::new(width, height)?.unchecked_into());
    }
    let canvas: HtmlCanvasElement =
        document.unchecked_into::<web_sys::Document>().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas)
}
