//! A custom game's speed table, as people type it or paste it from a list or a sheet.

use super::parse_decimal;
use crate::engine::Gravity;
use crate::formats::{half_width, is_blank};
use crate::view::figures;

const LONGEST: usize = 4000;
/// What people put between the thousands of a number, and the rest of it.
const THOUSANDS_MARKS: &str = ", '’_\u{a0}\u{202f}\u{2009}";

/// Milliseconds a row for each level, parted by commas, semicolons or spaces.
pub fn parse_speeds(text: &str) -> Option<Gravity> {
    if text.len() > LONGEST {
        return None;
    }
    let text: String = text.chars().map(half_width).collect();
    let text = join_thousands(text.trim_matches(is_blank));
    let parts = text.split(|letter: char| is_blank(letter) || ",;、[]".contains(letter));
    Gravity::from_ms(
        parts.filter(|part| !part.is_empty()).map(parse_decimal).collect::<Option<_>>()?,
    )
}

/// Each level's milliseconds, in the fewest digits.
pub fn speed_texts(Gravity(micros): &Gravity) -> Vec<String> {
    let in_ms = |&micros: &u32| {
        figures::typed_ratio(micros.into(), 1000, 3)
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned()
    };
    micros.iter().map(in_ms).collect()
}

/// Takes the mark out of `1,000` or `1 500`, but not out of `800,600`. Three digits are part of the
/// number before them if they begin with a zero, or if that is one digit: no table gets so much slower.
fn join_thousands(text: &str) -> String {
    let mut joined = String::new();
    for (at, letter) in text.char_indices() {
        let earlier =
            joined.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let before = &joined[earlier.len()..];
        let after =
            text[at + letter.len_utf8()..].split(|letter: char| !letter.is_ascii_digit()).next();
        let after = after.unwrap_or_default();
        let is_whole = !before.is_empty() && !before.starts_with('0') && !before.contains('.');
        let is_mark = match letter {
            // A sheet writes `7.000` for seven, but no table begins so fast.
            '.' => before == joined && before.len() == 1 && after == "000",
            _ => {
                THOUSANDS_MARKS.contains(letter)
                    && after.len() == 3
                    && (after.starts_with('0') || before.len() == 1)
            }
        };
        if !(is_whole && is_mark) {
            joined.push(letter);
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_told_from_a_list() {
        for (text, micros) in [
            ("1,000", &[1_000_000][..]),
            ("1 000", &[1_000_000]),
            ("1\u{202f}000", &[1_000_000]),
            ("1.000", &[1_000_000]),
            ("１，０００", &[1_000_000]),
            ("1,500, 1,200, 900", &[1_500_000, 1_200_000, 900_000]),
            ("1,000,800", &[1_000_000, 800_000]),
            ("800,600 400", &[800_000, 600_000, 400_000]),
            ("[1000.000; 7.000]", &[1_000_000, 7000]),
            ("0.5,100", &[500, 100_000]),
            ("0,100", &[0, 100_000]),
        ] {
            assert_eq!(parse_speeds(text), Some(Gravity(micros.to_vec())), "{text}");
        }
    }
}
