//! Numbers as players read them.

use std::cell::Cell;

use super::Locale;
use crate::rules::Piece;

thread_local! {
    /// A page or a worker speaks one language at a time, and figures are made in too many places to hand it to each.
    static LOCALE: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// From now on, this thread writes its figures as a language does.
pub(crate) fn write_as(locale: Locale) {
    LOCALE.set(locale);
}

/// A time as `m:ss`, with hours if it has any, cut to `decimals` (0 to 3) places of a second.
///
/// ```
/// use fourfall::view::figures::time;
///
/// assert_eq!([time(83_459, 3), time(83_459, 1), time(3_605_000, 0)], ["1:23.459", "1:23.4", "1:00:05"]);
/// ```
pub fn time(ms: u32, decimals: usize) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    let whole = match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let fraction = ms % 1000 / 10_u32.pow(3 - decimals as u32);
    let point = LOCALE.get().notation.decimal;
    if decimals == 0 { whole } else { format!("{whole}{point}{fraction:0decimals$}") }
}

/// A count with its thousands apart.
///
/// ```
/// assert_eq!(fourfall::view::figures::count(1_204_050_u32), "1,204,050");
/// ```
pub fn count(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => {
            format!("{}{}{:03}", count(large / 1000), LOCALE.get().notation.thousands, large % 1000)
        }
    }
}

/// `amount / per`, rounded to `decimals` places; 0 when `per` is 0.
///
/// ```
/// assert_eq!(fourfall::view::figures::ratio(2, 3, 2), "0.67");
/// ```
pub fn ratio(amount: u64, per: u64, decimals: usize) -> String {
    ratio_with(LOCALE.get().notation.decimal, amount, per, decimals)
}

/// A fraction with the language's own decimal mark. Formatting a float is too much code for the page, so it is the desk's.
pub(crate) fn decimal(value: f64, decimals: usize) -> String {
    format!("{value:.decimals$}").replace('.', &LOCALE.get().notation.decimal.to_string())
}

/// As [`ratio`], with a decimal point in any language, for a box that reads it back.
pub(crate) fn typed_ratio(amount: u64, per: u64, decimals: usize) -> String {
    ratio_with('.', amount, per, decimals)
}

fn ratio_with(point: char, amount: u64, per: u64, decimals: usize) -> String {
    let scale = 10_u64.pow(decimals as u32);
    let scaled = (amount * scale + per / 2).checked_div(per).unwrap_or(0);
    format!("{}{point}{:0decimals$}", scaled / scale, scaled % scale)
}

/// Pieces a second.
pub fn pace(pieces: u32, time_ms: u32) -> String {
    ratio(u64::from(pieces) * 1000, time_ms.into(), 2)
}

/// A count as a rate a minute.
pub fn per_minute(count: u32, time_ms: u32) -> String {
    ratio(u64::from(count) * 60_000, time_ms.into(), 1)
}

/// A day, counted from 1 January 1970, as its date.
///
/// ```
/// use fourfall::view::figures::date;
///
/// assert_eq!([date(0), date(19_782), date(20_812)], ["1970-01-01", "2024-02-29", "2026-12-25"]);
/// ```
pub fn date(mut day: u32) -> String {
    let (mut year, mut month) = (1970_u32, 1);
    loop {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < days {
            return format!("{year}-{month:02}-{:02}", day + 1);
        }
        (day, year, month) = (day - days, year + month / 12, month % 12 + 1);
    }
}

/// The same as the language in force writes it.
pub(crate) fn local_date(day: u32) -> String {
    let iso = date(day);
    let part = |letter: char| match "YMD".find(letter) {
        Some(index) => iso.split('-').nth(index).unwrap_or_default().to_owned(),
        None => letter.to_string(),
    };
    LOCALE.get().notation.date.chars().map(part).collect()
}

/// A queue as its letters.
pub fn letters(pieces: impl IntoIterator<Item = Piece>) -> String {
    pieces.into_iter().map(Piece::letter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_numbers_and_dates() {
        for (tag, written) in [
            ("de-AT", "1.204.050 0,67 1:23,4 25.12.2026"),
            ("fr-CA", "1\u{a0}204\u{a0}050 0,67 1:23,4 25/12/2026"),
            ("ko", "1,204,050 0.67 1:23.4 2026. 12. 25."),
            ("en", "1,204,050 0.67 1:23.4 2026-12-25"),
        ] {
            write_as(Locale::best_for([tag]));
            let figures =
                [count(1_204_050_u32), ratio(2, 3, 2), time(83_459, 1), local_date(20_812)];
            assert_eq!((figures.join(" "), typed_ratio(1, 2, 1)), (written.into(), "0.5".into()));
        }
    }
}
