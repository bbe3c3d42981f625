//! The short name of a room, which is also its secret.

use std::fmt;

use crate::formats::half_width;

/// Crockford's: none of them looks like another.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 9;
const GROUP: usize = 3;

/// 45 bits, written as `K7Q-M2X-W9P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// The code that some random bits spell.
    pub fn new(bits: u64) -> Self {
        Self(std::array::from_fn(|index| ALPHABET[(bits >> (5 * index)) as usize % ALPHABET.len()]))
    }

    /// Reads a code however it was typed: in any case or width, and with any marks between.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = text.chars().map(half_width).filter(|letter| letter.is_alphanumeric());
        let read = |letter: char| match letter.to_ascii_uppercase() {
            'O' => Some(b'0'),
            'I' | 'L' => Some(b'1'),
            other => u8::try_from(other).ok().filter(|byte| ALPHABET.contains(byte)),
        };
        let bytes: Vec<u8> = letters.take(LENGTH + 1).map(read).collect::<Option<_>>()?;
        bytes.try_into().ok().map(Self)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(GROUP).map(String::from_utf8_lossy).collect();
        formatter.write_str(&groups.join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_the_same_however_it_is_typed() {
        let code = RoomCode::parse("K01-M2X-W9P").unwrap();
        assert_eq!(code.to_string(), "K01-M2X-W9P");
        for typed in ["k01m2xw9p", " “kOl m2x–w9p”.\r\n", "\u{feff}ＫＯＩ－Ｍ２Ｘ－Ｗ９Ｐ"]
        {
            assert_eq!(RoomCode::parse(typed), Some(code), "{typed}");
        }
        for typed in ["", "K01-M2X-W9", "K01-M2X-W9PP", "K01-M2X-W9U", "K01-M2X-W9大"] {
            assert_eq!(RoomCode::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn each_of_45_bits_changes_the_code() {
        let blank = RoomCode::new(0);
        assert!((0..45).all(|bit| RoomCode::new(1 << bit) != blank));
        assert_eq!(
            RoomCode::parse(&RoomCode::new(u64::MAX).to_string()),
            Some(RoomCode::new(u64::MAX))
        );
    }
}
