//! Lines of text that fit their column.

use crate::view::{Align, Color, Layer, Rect, Shape};

/// Words that are too long are narrowed to this share of their width, and only then made smaller.
const NARROWEST: f64 = 0.7;

/// Writes lines down a column, from its top.
pub(in crate::view) struct Pen {
    /// What is left of the column.
    pub column: Rect,
    pub align: Align,
    pub alpha: f64,
    pub layer: Layer,
}

impl Pen {
    pub fn new(column: Rect, align: Align) -> Self {
        Self { column, align, alpha: 1.0, layer: Vec::new() }
    }

    /// The height of a line whose font has this size.
    pub fn line_height(size: i32) -> i32 {
        size * 13 / 10 + 1
    }

    pub fn skip(&mut self, pixels: i32) {
        self.column.y += pixels;
    }

    /// Writes words at up to `size` pixels.
    pub fn words(&mut self, text: &str, size: i32, color: Color) {
        let (rect, size) = self.take_line(text, size, NARROWEST);
        let (align, alpha) = (self.align, self.alpha);
        self.layer.push(Shape::Text { rect, text: text.to_owned(), size, align, color, alpha });
    }

    /// Writes a number a digit at a time, because a canvas has no tabular figures, and a running
    /// clock would otherwise jitter. Only the digits that change get repainted, too.
    pub fn figure(&mut self, text: &str, size: i32, color: Color) {
        let (line, size) = self.take_line(text, size, 1.0);
        let advance = |letter| (width_in_ems(letter) * f64::from(size)) as i32;
        let width: i32 = text.chars().map(advance).sum();
        let mut x = if self.align == Align::Right { line.right() - width } else { line.x };
        for letter in text.chars() {
            let rect = Rect { x, w: advance(letter), ..line };
            let (align, alpha) = (Align::Centre, self.alpha);
            self.layer.push(Shape::Text { rect, text: letter.into(), size, align, color, alpha });
            x += rect.w;
        }
    }

    /// The next line's place, and the largest size up to `size` at which `text` fits in it, once narrowed.
    fn take_line(&mut self, text: &str, size: i32, narrowed: f64) -> (Rect, i32) {
        let line = Rect { h: Self::line_height(size), ..self.column };
        self.skip(line.h);
        let ems: f64 = text.chars().map(width_in_ems).sum();
        (line, size.min((f64::from(line.w) / (ems * narrowed)) as i32).max(1))
    }
}

/// A fair guess for the game's typeface; the painter squeezes what still does not fit.
fn width_in_ems(letter: char) -> f64 {
    match letter {
        '.' | ',' | ':' | ' ' | '/' | '-' => 0.36,
        '\u{2e80}'.. => 1.0,
        _ => 0.64,
    }
}
