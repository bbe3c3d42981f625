//! What each skin's cell is made of. Lengths are shares of the cell's side.

use crate::view::Skin;

/// One fill of a cell, over those before it. Its tones run from -1, black, to 1, white.
pub(super) struct Coat {
    pub inset: f64,
    pub top: f64,
    pub bottom: f64,
}

const fn coat(inset: f64, top: f64, bottom: f64) -> Coat {
    Coat { inset, top, bottom }
}

pub(super) fn coats(skin: Skin) -> &'static [Coat] {
    match skin {
        Skin::Gem => const { &[coat(0.0, 0.5, -0.4), coat(0.08, -0.06, 0.1)] },
        Skin::Flat => const { &[coat(0.0, 0.0, 0.0)] },
        Skin::Neon => {
            const {
                &[
                    coat(0.0, 0.3, 0.1),
                    coat(0.09, -0.3, -0.3),
                    coat(0.16, -0.5, -0.5),
                    coat(0.24, -0.66, -0.62),
                ]
            }
        }
        Skin::Pixel => const { &[coat(0.0, -0.45, -0.45), coat(0.1, 0.0, 0.0)] },
        Skin::Soft => const { &[coat(0.02, 0.3, -0.16)] },
    }
}

pub(super) fn corner(skin: Skin) -> f64 {
    match skin {
        Skin::Gem | Skin::Neon => 0.14,
        Skin::Flat | Skin::Pixel => 0.0,
        Skin::Soft => 0.32,
    }
}

/// Where light catches the cell: its left, top, width and height.
pub(super) fn glint(skin: Skin) -> Option<[f64; 4]> {
    match skin {
        Skin::Gem => Some([0.16, 0.16, 0.7, 0.28]),
        Skin::Pixel => Some([0.22, 0.22, 0.18, 0.18]),
        _ => None,
    }
}
