//! Shapes on whole device pixels, and which part of them has changed.

use std::borrow::Cow;

use super::{Color, Palette};
use crate::rules::{Cell, Piece};

/// A rectangle of device pixels; `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// Just past the right edge.
    pub fn right(self) -> i32 {
        self.x + self.w
    }

    /// Just past the bottom edge.
    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: i32) -> Self {
        Self {
            x: self.x - margin,
            y: self.y - margin,
            w: self.w + 2 * margin,
            h: self.h + 2 * margin,
        }
    }

    /// Whether the two share a pixel.
    pub fn meets(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Whether all of `other` is inside.
    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { x, y, w: right - x, h: bottom - y }
    }
}

/// An image that is made once and stamped many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    /// A bevelled cell.
    Solid(Cell),
    /// The outline of a cell.
    Ghost(Piece),
    /// A streak that fades upward.
    Trail(Piece),
}

/// Which part of its rectangle a text keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One thing to paint. It never touches a pixel outside its `rect`.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields' names say it")]
pub enum Shape {
    /// A filled rectangle.
    Fill { rect: Rect, radius: i32, color: Color, alpha: f64 },
    /// A line around the inside of a rectangle.
    Outline { rect: Rect, radius: i32, width: i32, color: Color },
    /// A sprite, stretched to the rectangle.
    Stamp { rect: Rect, sprite: Sprite, alpha: f64 },
    /// One line of bold text, squeezed if it is too wide. `size` is the font's, in pixels.
    Text { rect: Rect, text: String, size: i32, align: Align, color: Color, alpha: f64 },
}

impl Shape {
    /// The pixels that it may touch.
    pub fn rect(&self) -> Rect {
        let (Self::Fill { rect, .. }
        | Self::Outline { rect, .. }
        | Self::Stamp { rect, .. }
        | Self::Text { rect, .. }) = self;
        *rect
    }

    /// The cheapest shape that looks the same within `area`, if it shows there at all.
    pub fn within(&self, area: Rect) -> Option<Cow<'_, Self>> {
        let misses_corners = |rect: Rect, by| {
            Rect { x: rect.x + by, w: rect.w - 2 * by, ..rect }.covers(area)
                || Rect { y: rect.y + by, h: rect.h - 2 * by, ..rect }.covers(area)
        };
        match *self {
            _ if !self.rect().meets(area) => None,
            Self::Outline { rect, width, .. } if rect.grown(-2 * width).covers(area) => None,
            Self::Fill { rect, radius, color, alpha } if misses_corners(rect, radius) => {
                Some(Cow::Owned(Self::Fill { rect: area, radius: 0, color, alpha }))
            }
            _ => Some(Cow::Borrowed(self)),
        }
    }
}

/// Shapes that tend to change together.
pub type Layer = Vec<Shape>;

/// Everything on a canvas.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The whole canvas.
    pub bounds: Rect,
    /// The sprites' colours.
    pub palette: Palette,
    /// The sizes at which sprites must be sharp: the board's cells, and the previews'.
    pub sprite_sizes: [i32; 2],
    /// The shapes, back to front.
    pub layers: Vec<Layer>,
}

impl Picture {
    /// The parts of the canvas to repaint, if it shows `before`. Empty if nothing has changed.
    pub fn damage(&self, before: Option<&Self>) -> Vec<Rect> {
        let comparable = |before: &&Self| {
            (before.bounds, before.palette, before.layers.len())
                == (self.bounds, self.palette, self.layers.len())
        };
        let Some(before) = before.filter(comparable) else { return vec![self.bounds] };
        let mut damage: Vec<Rect> = Vec::new();
        for (old, new) in before.layers.iter().zip(&self.layers) {
            let Some(mut rect) = changed(old, new) else { continue };
            while let Some(index) = damage.iter().position(|other| other.meets(rect)) {
                rect = rect.union(damage.swap_remove(index));
            }
            damage.push(rect);
        }
        damage
    }
}

/// The bounds of all but the shapes with which both layers start and end.
fn changed(old: &[Shape], new: &[Shape]) -> Option<Rect> {
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let differing = old[..old.len() - end].iter().chain(&new[..new.len() - end]);
    differing.map(Shape::rect).reduce(Rect::union)
}
