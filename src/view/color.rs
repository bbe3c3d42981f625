//! Colours.

use std::fmt;

/// An opaque sRGB colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    /// Pure white.
    pub const WHITE: Self = Self(0xff_ffff);
    /// Pure black.
    pub const BLACK: Self = Self(0);

    /// Reads `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?;
        let valid = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| valid).map(Self)
    }

    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// This colour with `amount`, from 0 to 1, of another laid over it.
    pub fn mixed(self, other: Self, amount: f64) -> Self {
        let pairs = self.channels().into_iter().zip(other.channels());
        Self(pairs.fold(0, |rgb, (own, other)| {
            rgb << 8 | (f64::from(own) * (1.0 - amount) + f64::from(other) * amount).round() as u32
        }))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}
