//! Colour schemes. The canvas reads them directly, and the menus through CSS variables.

use serde::Deserialize;
use strum::VariantNames;

use super::Color;
use crate::rules::{Cell, Piece};

/// How cells are coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// One colour for each of I, O, T, S, Z, J and L.
    pub pieces: [Color; 7],
    /// The colour of garbage, and of a lost stack.
    pub garbage: Color,
    /// Whether each piece also carries a pattern of its own.
    pub patterned: bool,
}

impl Palette {
    /// The colour of a cell.
    pub fn color(&self, cell: Cell) -> Color {
        match cell {
            Cell::Piece(piece) => self.pieces[piece as usize],
            Cell::Garbage => self.garbage,
        }
    }
}

/// How a cell is drawn, whatever its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Skin {
    #[default]
    Gem,
    /// One plain fill: the quickest to read, and to paint.
    Flat,
    Neon,
    Pixel,
    Soft,
}

/// One colour scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Its name in the settings.
    pub name: &'static str,
    /// Whether the browser's own controls should be light or dark.
    pub scheme: &'static str,
    /// Behind everything.
    pub ground: Color,
    /// Cards and dialogs.
    pub surface: Color,
    /// Inside the board.
    pub well: Color,
    /// Frames and borders.
    pub line: Color,
    /// Figures and prose.
    pub text: Color,
    /// Labels.
    pub muted: Color,
    /// The one colour that draws the eye.
    pub accent: Color,
    /// Warnings, and a stack near the top.
    pub danger: Color,
    /// The cells.
    pub palette: Palette,
}

const fn palette([i, o, t, s, z, j, l]: [u32; 7], garbage: u32) -> Palette {
    let pieces = [Color(i), Color(o), Color(t), Color(s), Color(z), Color(j), Color(l)];
    Palette { pieces, garbage: Color(garbage), patterned: false }
}

impl Theme {
    /// The default.
    pub const DARK: Self = Self {
        name: "dark",
        scheme: "dark",
        ground: Color(0x0a0e1c),
        surface: Color(0x151b31),
        well: Color(0x060913),
        line: Color(0x2f3960),
        text: Color(0xf0f3fc),
        muted: Color(0x9ba6c8),
        accent: Color(0x5cf0c3),
        danger: Color(0xff6b81),
        palette: palette(
            [0x2fcdee, 0xffcf3d, 0xb066f5, 0x52d66a, 0xf94f67, 0x4b7dff, 0xff9236],
            0x68718f,
        ),
    };

    const LIGHT: Self = Self {
        name: "light",
        scheme: "light",
        ground: Color(0xedf0f8),
        surface: Color(0xffffff),
        well: Color(0xfbfcff),
        line: Color(0xb9c2db),
        text: Color(0x131a30),
        muted: Color(0x505b7c),
        accent: Color(0x006f56),
        danger: Color(0xc01835),
        palette: palette(
            [0x0aaed4, 0xe8ac00, 0x9a48e8, 0x27ad49, 0xe83550, 0x3463ea, 0xf57c14],
            0x8790aa,
        ),
    };

    const HIGH_CONTRAST: Self = Self {
        name: "contrast",
        scheme: "dark",
        ground: Color::BLACK,
        surface: Color::BLACK,
        well: Color::BLACK,
        line: Color::WHITE,
        text: Color::WHITE,
        muted: Color(0xe6e6e6),
        accent: Color(0xffee00),
        danger: Color(0xff7070),
        palette: palette(
            [0x00f0ff, 0xffee00, 0xea70ff, 0x33ff55, 0xff4545, 0x6b93ff, 0xff9d00],
            0xb3b3b3,
        ),
    };

    /// Hues after Okabe and Ito's colour-universal set, with a pattern for each piece.
    const COLOUR_BLIND: Self = Self {
        name: "colourBlind",
        accent: Color(0x8fd3ff),
        danger: Color(0xffa347),
        palette: Palette {
            patterned: true,
            ..palette(
                [0x56b4e9, 0xf0e442, 0xcc79a7, 0x009e73, 0xd55e00, 0x1f83c9, 0xe69f00],
                0x68718f,
            )
        },
        ..Self::DARK
    };

    /// Every theme, the default first.
    pub const ALL: [Self; 4] = [Self::DARK, Self::LIGHT, Self::HIGH_CONTRAST, Self::COLOUR_BLIND];

    /// The theme with the accent of a mode's emblem. Red stays for danger, and only the default
    /// theme has the contrast to spare.
    pub(crate) fn with_accent_of(mut self, emblem: Piece) -> Self {
        if self.name == Self::DARK.name && emblem != Piece::Z {
            self.accent = Self::DARK.palette.color(Cell::Piece(emblem)).mixed(Color::WHITE, 0.3);
        }
        self
    }

    /// The theme with a level's own colours, unless its palette is there to be told apart by.
    pub(crate) fn at_level(mut self, level: u32) -> Self {
        const HUES: [u32; 10] = [
            0x4b7dff, 0x52d66a, 0xe85fd0, 0xff9236, 0x2fcdee, 0xf94f67, 0xa8d92e, 0xb066f5,
            0xffcf3d, 0x1fc7a4,
        ];
        // How far along that list the second colour is. Each ten levels take the next step.
        const PARTNERS: [u32; 5] = [1, 9, 3, 7, 4];
        if self.palette.patterned || self.name == Self::HIGH_CONTRAST.name {
            return self;
        }
        let hue = |index: u32| Color(HUES[index as usize % HUES.len()]);
        let tens = level / HUES.len() as u32;
        let place = level + 3 * tens;
        let first = hue(place);
        let second = hue(place + PARTNERS[tens as usize % PARTNERS.len()]);
        let pale = first.mixed(self.text, 0.68);
        self.palette.pieces = [pale, pale, pale, first, second, first, second];
        self
    }

    /// The colours that the style sheets use, by variable name.
    pub fn variables(&self) -> [(&'static str, Color); 8] {
        [
            ("--ground", self.ground),
            ("--surface", self.surface),
            ("--well", self.well),
            ("--line", self.line),
            ("--text", self.text),
            ("--muted", self.muted),
            ("--accent", self.accent),
            ("--danger", self.danger),
        ]
    }
}
