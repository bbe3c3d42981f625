//! A result as one picture, in the size that chats and feeds show whole.

use super::compose::lettering::Pen;
use super::{Align, Picture, Rect, Shape, Theme};

const WHOLE: Rect = Rect { x: 0, y: 0, w: 1200, h: 630 };
const WORDS: Rect = Rect { x: 640, y: 50, w: 520, h: 530 };
const FIGURE_COLUMNS: usize = 3;
const MOST_FIGURES: usize = 6;

#[derive(Debug)]
pub struct Postcard {
    pub mode: String,
    pub title: String,
    pub headline: String,
    /// Each label and its value.
    pub figures: Vec<(String, String)>,
}

impl Postcard {
    /// The size of the board's picture, which stands at the left.
    pub const BOARD: (i32, i32) = (620, 610);

    pub fn around(&self, mut board: Picture, theme: &Theme, date: &str) -> Picture {
        let mut pen = Pen::new(WORDS, Align::Left);
        pen.words(&self.mode, 34, theme.muted);
        pen.words(&self.title, 44, theme.text);
        pen.figure(&self.headline, 104, theme.accent);
        let top = pen.column.y + 14;
        for (index, (label, value)) in self.figures.iter().take(MOST_FIGURES).enumerate() {
            let (column, row) = ((index % FIGURE_COLUMNS) as i32, (index / FIGURE_COLUMNS) as i32);
            pen.column = Rect { x: WORDS.x + 176 * column, y: top + 92 * row, w: 164, ..WORDS };
            pen.words(label, 20, theme.muted);
            pen.figure(value, 34, theme.text);
        }
        pen.column = Rect { y: WORDS.bottom() - 36, ..WORDS };
        pen.words(&format!("FOURFALL · {date}"), 30, theme.accent);
        let ground = Shape::Fill {
            rect: WHOLE,
            radius: 0,
            color: theme.ground.mixed(theme.accent, 0.06),
            alpha: 1.0,
        };
        board.layers.insert(0, vec![ground]);
        board.layers.push(pen.layer);
        Picture { bounds: WHOLE, ..board }
    }
}
