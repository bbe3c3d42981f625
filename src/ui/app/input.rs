//! Keys, gamepad buttons and fingers: to the screen on show, or else to its menu.

use super::App;
use crate::play::Control;
use crate::ui::input::{HeldKeys, MenuKeys, Press};
use crate::ui::{Command, Device, FocusedControl, Input, Pad, Pointer};

impl App {
    pub(super) fn poll_pads(&mut self, pads: &[Pad]) {
        for (input, is_down) in self.pads.poll(pads, self.env.now) {
            if is_down { self.press(input, false) } else { self.release(&input) }
        }
        if self.is_playing() {
            self.menu_keys = MenuKeys::default();
        }
        if let Some(step) = self.menu_keys.repeat(self.env.now) {
            self.commands.push(Command::Navigate(step));
        }
    }

    pub(super) fn press(&mut self, input: Input, is_repeat: bool) {
        let control = match input.device {
            Device::Touch => Control::from_name(&input.code),
            _ => self.env.settings.bindings.control(&input.code),
        };
        // A phone's volume keys are no sign of a keyboard.
        if control.is_some() {
            self.use_device(input.device);
        }
        if let Some(Control::Play(action)) = control.filter(|_| !is_repeat) {
            self.env.held.press(input.source(), action, self.env.now);
        }
        let press = Press { input, control, is_repeat };
        let is_for_screen = self.chooser.is_none();
        let is_taken = (is_for_screen
            && self.with_screen(|screen, env, out| screen.on_press(&press, env, out)))
            || self.work_menu(&press);
        if is_taken && press.input.device == Device::Keyboard {
            self.commands.push(Command::ConsumeKey);
        }
    }

    /// Whether a key that is pressed in a form control is meant for the screen around it.
    pub fn claims_key(&self, focused: &FocusedControl, code: &str) -> bool {
        self.navigator.screen().claims_key(focused, code, &self.env)
    }

    /// Whether the keys for undo and redo mean anything now.
    pub fn has_undo(&self) -> bool {
        self.chooser.is_none() && self.navigator.screen().has_undo()
    }

    /// Returns whether the press is used up.
    fn work_menu(&mut self, press: &Press) -> bool {
        // A key held over from another screen must not press whatever has focus now.
        if press.is_repeat && matches!(press.input.code.as_str(), "Space" | "Enter" | "Escape") {
            return true;
        }
        let step = self.menu_keys.press(&press.input, self.env.now);
        let Some(step) = step.filter(|_| !self.is_playing()) else { return false };
        self.commands.push(Command::Navigate(step));
        true
    }

    pub(super) fn release(&mut self, input: &Input) {
        self.env.held.release(&input.source());
        self.menu_keys.release(input);
        self.navigator.screen_mut().on_release(input);
    }

    pub(super) fn release_all(&mut self) {
        self.env.held = HeldKeys::default();
        self.navigator.screen_mut().release_all();
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        if pointer.id != Pointer::MOUSE {
            self.use_device(Device::Touch);
        }
        self.with_screen(|screen, env, out| screen.on_pointer(pointer, env, out));
    }

    fn use_device(&mut self, device: Device) {
        self.page_changed |= self.env.device != device;
        self.env.device = device;
    }
}
