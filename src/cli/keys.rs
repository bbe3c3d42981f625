//! A terminal's keys, by the names that the game knows them by.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};

use crate::play::LiveGame;

pub(super) const HELP: &str = "Space drop  Z X turn  C hold  P pause  Q quit";

pub(super) fn is_quit(key: KeyEvent) -> bool {
    let is_interrupt = key.modifiers.contains(KeyModifiers::CONTROL)
        && matches!(key.code, KeyCode::Char('c' | 'd' | '\\'));
    key.kind == KeyEventKind::Press
        && (is_interrupt || matches!(key.code, KeyCode::Char('q' | 'Q')))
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
        KeyCode::Char(letter) => letter.into(),
        _ => return,
    };
    match key.kind {
        KeyEventKind::Press if reports_releases => live.press_key(&name),
        KeyEventKind::Press => live.input(&name),
        KeyEventKind::Release => live.release_key(&name),
        KeyEventKind::Repeat => false,
    };
}
