//! A comment's text, escaped as by JavaScript's `escape`.

/// In escaped characters.
pub(super) const LONGEST_COMMENT: usize = 4095;
/// Characters go four to a group of five digits, each as its code less a space's, in this base.
pub(super) const BASE: usize = 96;

/// A text that is too long is cut between two characters.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        let part: String = match letter {
            _ if letter.is_ascii_alphanumeric() || "@*_+-./".contains(letter) => letter.into(),
            ..='\u{ff}' => format!("%{:02X}", letter as u32),
            _ => letter
                .encode_utf16(&mut [0; 2])
                .iter()
                .map(|unit| format!("%u{unit:04X}"))
                .collect(),
        };
        if escaped.len() + part.len() > LONGEST_COMMENT {
            break;
        }
        escaped += &part;
    }
    escaped
}

/// A `%` that begins no escape stands for itself.
pub(super) fn unescape(mut text: &[u8]) -> String {
    let hex = |digits: &[u8]| {
        digits
            .iter()
            .try_fold(0, |unit, &digit| Some(unit << 4 | char::from(digit).to_digit(16)? as u16))
    };
    let mut units = Vec::new();
    while let Some(&first) = text.first() {
        let escape = match *text {
            [b'%', b'u', a, b, c, d, ..] => hex(&[a, b, c, d]).zip(Some(6)),
            [b'%', a, b, ..] => hex(&[a, b]).zip(Some(3)),
            _ => None,
        };
        let (unit, length) = escape.unwrap_or((first.into(), 1));
        units.push(unit);
        text = &text[length..];
    }
    String::from_utf16_lossy(&units)
}
