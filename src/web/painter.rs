//! Paints a picture on Canvas2D.

use web_sys::CanvasRenderingContext2d as Context;

use super::JsResult;
use super::sprites::{Sheet, rounded_path};
use crate::view::{Align, Color, Picture, Rect, Shape, Skin};

const FONTS: &str = r#"Tektur, system-ui, "Segoe UI", Roboto, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif"#;

/// Holds the sprites for one canvas.
#[derive(Default)]
pub struct Painter {
    sheets: Vec<Sheet>,
    pub(super) skin: Skin,
}

impl Painter {
    /// Repaints one area, over `backdrop` or else over nothing. The context is left as it was.
    pub fn paint(
        &mut self,
        context: &Context,
        picture: &Picture,
        area: Rect,
        backdrop: Option<Color>,
    ) -> JsResult {
        while self.prepare(picture)? {}
        context.save();
        let mut brush =
            Brush { context, sheets: &self.sheets, alpha: None, color: None, font: None };
        let painted = brush.paint(picture, area, backdrop);
        context.restore();
        painted
    }

    /// Draws one sheet of sprites that the picture needs. Returns whether any was missing.
    pub(super) fn prepare(&mut self, picture: &Picture) -> JsResult<bool> {
        let wanted = picture.sprite_sizes.map(|size| (size, picture.palette, self.skin));
        let ready = self
            .sheets
            .iter()
            .map(Sheet::key)
            .zip(wanted)
            .take_while(|(own, wanted)| own == wanted)
            .count();
        let Some(&(size, palette, skin)) = wanted.get(ready) else { return Ok(false) };
        self.sheets.truncate(ready);
        self.sheets.push(Sheet::new(size, palette, skin)?);
        Ok(true)
    }
}

/// A context that remembers its style, because setting one costs more than most shapes do.
struct Brush<'a> {
    context: &'a Context,
    sheets: &'a [Sheet],
    alpha: Option<f64>,
    color: Option<Color>,
    font: Option<(i32, Align)>,
}

impl Brush<'_> {
    fn paint(&mut self, picture: &Picture, area: Rect, backdrop: Option<Color>) -> JsResult {
        let (context, [x, y, w, h]) = (self.context, edges(area));
        context.reset_transform()?;
        // Cells are stamped at their own size, and smoothing would only slow down trails and sparks.
        context.set_image_smoothing_enabled(false);
        context.begin_path();
        context.rect(x, y, w, h);
        context.clip();
        context.clear_rect(x, y, w, h);
        let backdrop =
            backdrop.map(|color| Shape::Fill { rect: area, radius: 0, color, alpha: 1.0 });
        let shapes = backdrop.iter().chain(picture.layers.iter().flatten());
        shapes.filter_map(|shape| shape.within(area)).try_for_each(|shape| self.shape(&shape))
    }

    fn shape(&mut self, shape: &Shape) -> JsResult {
        let (context, [x, y, w, h]) = (self.context, edges(shape.rect()));
        match *shape {
            Shape::Fill { radius: 0, color, alpha, .. } => {
                self.dip(color, alpha);
                context.fill_rect(x, y, w, h);
            }
            Shape::Fill { radius, color, alpha, .. } => {
                self.dip(color, alpha);
                rounded_path(context, [x, y, w, h], radius.into())?;
                context.fill();
            }
            Shape::Outline { radius, width, color, .. } => {
                let width = f64::from(width);
                self.fade(1.0);
                context.set_stroke_style_str(&color.to_string());
                context.set_line_width(width);
                let inside = [x + width / 2.0, y + width / 2.0, w - width, h - width];
                rounded_path(context, inside, radius.into())?;
                context.stroke();
            }
            Shape::Stamp { rect, sprite, alpha } => {
                self.fade(alpha);
                let exact = self.sheets.iter().find(|sheet| sheet.key().0 == rect.w);
                if let Some(sheet) = exact.or(self.sheets.first()) {
                    sheet.stamp(context, sprite, [x, y, w, h])?;
                }
            }
            Shape::Text { ref text, size, align, color, alpha, .. } => {
                self.dip(color, alpha);
                let anchor = self.letter(size, align);
                // A glyph's soft edge can reach just past its advance.
                let room = (w - 2.0).max(1.0);
                context.fill_text_with_max_width(
                    text,
                    x + 1.0 + room * anchor,
                    y + (h / 2.0).ceil(),
                    room,
                )?;
            }
        }
        Ok(())
    }

    fn fade(&mut self, alpha: f64) {
        if self.alpha.replace(alpha) != Some(alpha) {
            self.context.set_global_alpha(alpha);
        }
    }

    fn dip(&mut self, color: Color, alpha: f64) {
        self.fade(alpha);
        if self.color.replace(color) != Some(color) {
            self.context.set_fill_style_str(&color.to_string());
        }
    }

    /// Sets the font, and returns how far across its rectangle the text is anchored.
    fn letter(&mut self, size: i32, align: Align) -> f64 {
        let (name, anchor) = match align {
            Align::Left => ("left", 0.0),
            Align::Centre => ("center", 0.5),
            Align::Right => ("right", 1.0),
        };
        if self.font.replace((size, align)) != Some((size, align)) {
            self.context.set_font(&format!("600 {size}px {FONTS}"));
            self.context.set_text_align(name);
            self.context.set_text_baseline("middle");
        }
        anchor
    }
}

fn edges(rect: Rect) -> [f64; 4] {
    [rect.x, rect.y, rect.w, rect.h].map(f64::from)
}
