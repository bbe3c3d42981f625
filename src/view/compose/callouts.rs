//! Words beside the board for quads, spins, combos, perfect clears and new levels.

use super::Composer;
use super::lettering::Pen;
use crate::rules::{Cell, Clear, Piece, Spin};
use crate::view::effects::{WORDS_IN, WORDS_OUT};
use crate::view::{Align, Layer, Motion};

// In the layout's units.
const BELOW_HOLD: f64 = 4.7;
const LARGE: f64 = 0.95;
const SMALL: f64 = 0.6;

impl Composer<'_> {
    pub(super) fn callouts(&self) -> Layer {
        let effects = self.effects;
        let mut pen = Pen::new(self.layout.word_columns().0, Align::Right);
        pen.skip(self.layout.units(BELOW_HOLD));
        if let Some((clear, progress)) = effects.callout.at(effects.now) {
            self.animate(&mut pen, progress);
            self.describe(&mut pen, clear);
        }
        if let Some((level, progress)) = effects.level_up.at(effects.now) {
            self.animate(&mut pen, progress);
            let text = self.strings.format("callout.level", &[("level", &level)]);
            pen.words(&text, self.layout.units(LARGE), self.look.theme.accent);
        }
        pen.layer
    }

    /// Words slide in from the side, hold, and fade.
    fn animate(&self, pen: &mut Pen, progress: f64) {
        if self.effects.motion > Motion::Off {
            pen.alpha = ((1.0 - progress) / (1.0 - WORDS_OUT)).min(1.0);
        }
        if self.effects.motion == Motion::Full {
            let to_go = (1.0 - progress / WORDS_IN).max(0.0);
            pen.column.x = (self.layout.left.x - self.layout.cells(0.6 * to_go * to_go)).max(0);
        }
    }

    fn describe(&self, pen: &mut Pen, clear: Clear) {
        let (strings, theme) = (self.strings, &self.look.theme);
        let (large, small) = (self.layout.units(LARGE), self.layout.units(SMALL));
        let tint = |piece| theme.palette.color(Cell::Piece(piece)).mixed(theme.text, 0.25);
        if clear.back_to_back {
            pen.words(strings.get("callout.backToBack"), small, tint(Piece::O));
        }
        if clear.spin != Spin::None {
            pen.words(&strings.of("callout", clear.spin.name()), large, tint(Piece::T));
        }
        if clear.is_difficult() {
            let color = if clear.spin == Spin::None { tint(Piece::I) } else { theme.text };
            pen.words(&strings.of("clear", &clear.size().to_string()), large, color);
        }
        if clear.combo > 0 {
            let text = strings.format("callout.combo", &[("count", &clear.combo)]);
            pen.words(&text, small, theme.text);
        }
        if clear.perfect {
            for word in strings.get("callout.perfect").split(' ') {
                pen.words(word, large, theme.accent);
            }
        }
    }
}
