//! Which keys are the board's, and which are left to the box or list that has the focus.

use super::finder::FinderAction;
use super::{BoardAction, BoardScreen, CANVAS_ID};
use crate::play::Control;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::out::Out;
use crate::ui::screens::Actions;
use crate::ui::{Command, Device, FocusedControl};

/// What the ids of the panel's form controls begin with.
const CONTROL_PREFIX: &str = "board-";
const PATTERN_ID: &str = "board-pattern";
const PANEL_ID: &str = "panel-title";

fn is_enter(code: &str) -> bool {
    matches!(code, "Enter" | "NumpadEnter")
}

impl BoardScreen {
    pub(super) fn wants_key(&self, focused: &FocusedControl, code: &str, env: &Env) -> bool {
        let plays = matches!(env.settings.bindings.control(code), Some(Control::Play(_)));
        // A queue has no use for these once it is typed, though any letter may be part of it.
        let is_no_letter = code == "Space" || code.starts_with("Arrow");
        match &*focused.name {
            "queue" => {
                is_enter(code) || (plays && is_no_letter && self.has_typed && focused.is_at_end)
            }
            "pattern" | "fumen" => is_enter(code),
            _ => plays && focused.was_clicked,
        }
    }

    /// Returns whether the press is used up.
    pub(super) fn take_key(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        let is_in_control = self.focused.starts_with(CONTROL_PREFIX);
        let is_pad = press.input.device == Device::Pad;
        let is_on_board = self.focused == CANVAS_ID;
        match (press.control, press.input.code.as_str()) {
            // A gamepad has no Tab, and the same buttons for pieces as for menus.
            (Some(Control::Pause), _) if is_pad => {
                out.command(Command::Focus(if is_on_board { PANEL_ID } else { CANVAS_ID }.into()));
            }
            _ if is_pad && !is_on_board => return false,
            (_, code) if is_enter(code) && self.focused == PATTERN_ID => {
                self.on_button(BoardAction::Finder(FinderAction::Odds), env, out);
            }
            (_, code) if is_enter(code) && is_in_control => focus_board(out),
            (Some(Control::Play(_) | Control::Restart), _) if press.is_repeat => return true,
            (Some(control @ (Control::Play(_) | Control::Restart)), _) => {
                if is_in_control {
                    focus_board(out);
                }
                self.play(&press.input.source(), control);
                return true;
            }
            (_, "PageUp") => self.on_button(BoardAction::PageBack, env, out),
            (_, "PageDown") => self.on_button(BoardAction::PageOn, env, out),
            (_, "Escape") if !is_on_board => focus_board(out),
            _ => return false,
        }
        out.redraw();
        true
    }

    fn play(&mut self, source: &str, control: Control) {
        match &self.challenge {
            Some(challenge) if control == Control::Restart && self.shelf.book().is_none() => {
                self.editor.set(challenge.position.clone());
            }
            _ => self.editor.live.press(source, control),
        }
    }
}

pub(super) fn focus_board(out: &mut Out) {
    out.command(Command::Focus(CANVAS_ID.to_owned()));
}
