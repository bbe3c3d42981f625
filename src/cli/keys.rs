//! A terminal's keys, by the names that the game knows them by.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};

use crate::engine::RuleSet;
use crate::play::LiveGame;

/// A terminal reports letters, not keys. These are what each of ours types on the Russian, Greek,
/// Hebrew and Arabic layouts.
const SAME_KEYS: [(char, &str); 8] = [
    ('q', "йض"),
    ('r', "кρרق"),
    ('p', "зπפح"),
    ('a', "фαשش"),
    ('d', "вδגي"),
    ('z', "яζזئ"),
    ('x', "чχסء"),
    ('c', "сψבؤ"),
];

/// What a key asks of the program, and not of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Quit,
    Suspend,
}

pub(super) fn help(rules: &RuleSet) -> String {
    let drop = if rules.hard_drop { "Space drop" } else { "Down drop" };
    format!("{drop}  Z X turn  {}P pause  Q quit", if rules.hold { "C hold  " } else { "" })
}

fn latin(letter: char) -> char {
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    SAME_KEYS.iter().find(|(_, others)| others.contains(letter)).map_or(letter, |&(own, _)| own)
}

pub(super) fn order(key: KeyEvent) -> Option<Order> {
    let (KeyCode::Char(letter), KeyEventKind::Press) = (key.code, key.kind) else { return None };
    match (latin(letter), key.modifiers.contains(KeyModifiers::CONTROL)) {
        ('q', _) | ('c' | 'd' | '\\', true) => Some(Order::Quit),
        ('z', true) => Some(Order::Suspend),
        _ => None,
    }
}

/// Without releases every key is a tap, and the terminal's own repeat stands in for auto-shift.
pub(super) fn apply(key: KeyEvent, reports_releases: bool, live: &mut LiveGame) {
    let name = match key.code {
        KeyCode::Left => "ArrowLeft".to_owned(),
        KeyCode::Right => "ArrowRight".to_owned(),
        KeyCode::Up => "ArrowUp".to_owned(),
        KeyCode::Down => "ArrowDown".to_owned(),
        KeyCode::Esc => "Escape".to_owned(),
        KeyCode::Enter => "continue".to_owned(),
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => {
            "Shift".to_owned()
        }
        KeyCode::Char(letter) => latin(letter).into(),
        _ => return,
    };
    let is_shortcut = !key.modifiers.difference(KeyModifiers::SHIFT).is_empty();
    match key.kind {
        KeyEventKind::Press if is_shortcut => false,
        KeyEventKind::Press if reports_releases => live.press_key(&name),
        KeyEventKind::Press => live.input(&name),
        KeyEventKind::Release => live.release_key(&name),
        KeyEventKind::Repeat => false,
    };
}
