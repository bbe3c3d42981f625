//! A replay's stream of actions.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::play::import::{ImportError, MOST_HOURS};
use crate::rules::Turn;

/// Times are 12 bits, and start again after this long.
const PERIOD_MS: u32 = 4094;
const END: u32 = 4095;
const MOST_ACTIONS: usize = 1_000_000;
/// The bits that follow each kind of the last action, none of which moves a piece.
const EXTRA_BITS: [u32; 6] = [16, 5, 9, 6, 9, 13];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// One column, by a key press.
    Tap(i32),
    /// One column, by a held key.
    Repeat(i32),
    ToWall(i32),
    Turn(Turn),
    HardDrop,
    ToggleSoftDrop,
    Fall,
    Hold,
    Garbage {
        rows: u32,
        hole: u32,
    },
    Nothing,
}

struct Bits<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: u32) -> Result<u32, ImportError> {
        let mut number = 0;
        for _ in 0..count {
            let byte = self.bytes.get(self.read / 8).ok_or(ImportError::Cut)?;
            number = number << 1 | u32::from(byte >> (7 - self.read % 8) & 1);
            self.read += 1;
        }
        Ok(number)
    }

    fn act(&mut self) -> Result<Act, ImportError> {
        Ok(match self.take(4)? {
            0 => Act::Tap(-1),
            1 => Act::Tap(1),
            2 => Act::ToWall(-1),
            3 => Act::ToWall(1),
            4 => Act::Turn(Turn::Anticlockwise),
            5 => Act::Turn(Turn::Clockwise),
            6 => Act::Turn(Turn::Half),
            7 => Act::HardDrop,
            8 => Act::ToggleSoftDrop,
            9 => Act::Fall,
            10 => Act::Hold,
            11 => Act::Garbage { rows: self.take(5)?, hole: self.take(4)? },
            12 => return Err(ImportError::Unsupported("solid garbage".into())),
            13 => self.take(5).map(|_| Act::Nothing)?,
            14 => Act::Repeat(if self.take(1)? == 0 { -1 } else { 1 }),
            _ => self.other_act()?,
        })
    }

    fn other_act(&mut self) -> Result<Act, ImportError> {
        let kind = self.take(4)?;
        let unknown = || ImportError::Unsupported(format!("Jstris action 15, kind {kind}"));
        self.take(*EXTRA_BITS.get(kind as usize).ok_or_else(unknown)?).map(|_| Act::Nothing)
    }
}

/// Each action with its time in milliseconds.
pub fn read(base64: &str) -> Result<Vec<(u32, Act)>, ImportError> {
    let bytes = STANDARD_NO_PAD
        .decode(base64.trim_end_matches('='))
        .map_err(|error| ImportError::Damaged(format!("its actions are not base64 ({error})")))?;
    let mut bits = Bits { bytes: &bytes, read: 0 };
    let mut actions = Vec::new();
    let mut period_start_ms = 0;
    let mut last = 0;
    // A stream that fills its last byte has no end mark.
    while let Some(time) = bits.take(12).ok().filter(|&time| time != END) {
        period_start_ms += if time < last { PERIOD_MS } else { 0 };
        last = time;
        if period_start_ms > MOST_HOURS * 3_600_000 || actions.len() == MOST_ACTIONS {
            return Err(ImportError::TooLong);
        }
        actions.push((period_start_ms + time, bits.act()?));
    }
    Ok(actions)
}
