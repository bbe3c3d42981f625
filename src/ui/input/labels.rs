//! What to call a key. Keys are bound by position, and labelled by the player's layout.

use crate::view::Strings;

/// Labels that no layout changes.
const SYMBOLS: [(&str, &str); 16] = [
    ("Left", "←"),
    ("Right", "→"),
    ("Up", "↑"),
    ("Down", "↓"),
    ("Escape", "Esc"),
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
];

#[derive(Debug, Default)]
pub struct KeyLabels(Vec<(String, String)>);

impl KeyLabels {
    /// Notes what a key types. Returns whether that is news.
    pub fn learn(&mut self, code: String, typed: &str) -> bool {
        let printable = typed.chars().count() == 1 && !typed.trim().is_empty();
        let entry = (code, typed.to_ascii_uppercase());
        let is_news = printable && !entry.0.starts_with("Numpad") && !self.0.contains(&entry);
        if is_news {
            self.0.retain(|(code, _)| *code != entry.0);
            self.0.push(entry);
        }
        is_news
    }

    pub fn label(&self, code: &str, strings: &Strings) -> String {
        if let Some((_, label)) = self.0.iter().find(|(known, _)| known == code) {
            return label.clone();
        }
        if let Some(axis) = code.strip_prefix("PadAxis") {
            let axis = axis.replace("Minus", "−").replace("Plus", "+");
            return strings.format("key.axis", &[("key", &axis)]);
        }
        for (prefix, key) in
            [("PadStick", "key.stick"), ("Pad", "key.pad"), ("Numpad", "key.numpad")]
        {
            if let Some(name) = code.strip_prefix(prefix) {
                return strings.format(key, &[("key", &symbol(name))]);
            }
        }
        let name =
            ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| code.strip_prefix(prefix));
        match (symbol(name.unwrap_or(code)), code.strip_suffix("Left"), code.strip_suffix("Right"))
        {
            ("Space", ..) => strings.get("key.space").to_owned(),
            (label, ..) if label != code => label.to_owned(),
            (_, Some(modifier), _) => strings.format("key.left", &[("key", &modifier)]),
            (_, _, Some(modifier)) => strings.format("key.right", &[("key", &modifier)]),
            (label, ..) => label.to_owned(),
        }
    }
}

fn symbol(name: &str) -> &str {
    SYMBOLS.iter().find(|&&(known, _)| known == name).map_or(name, |&(_, symbol)| symbol)
}
