//! The screen on which touch buttons are dragged into place and resized.

mod layout;

pub use layout::ButtonLayout;

use super::{Actions, Screen, ScreenName};
use crate::engine::{Action, RuleSetName};
use crate::play::Control;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::out::Out;
use crate::ui::settings::fields;
use crate::ui::{Device, Node, Phase, Pointer};
use layout::GROWN;

actions! {
    pub enum ButtonsAction {
        Reset = "reset-buttons",
    }
}

actions! {
    pub enum ButtonsEdit {
        /// In per cent.
        Size(i32) = "size",
    }
}

#[derive(Debug)]
pub struct ButtonsScreen {
    layout: ButtonLayout,
    chosen: Action,
    /// Where the drag began, in thousandths of the screen, less the button's offset then.
    grip: Option<[i32; 2]>,
}

impl ButtonsScreen {
    pub fn new(env: &Env) -> Self {
        Self { layout: ButtonLayout::of(env), chosen: Action::HardDrop, grip: None }
    }

    fn save(&self, env: &Env, out: &mut Out) {
        out.change_settings(&env.settings, |settings| {
            settings.set(&fields::BUTTON_LAYOUT, Some(self.layout.text().into()))
        });
    }
}

impl Screen for ButtonsScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Buttons
    }

    fn page(&self, env: &Env) -> Node {
        Node::new("buttons")
            .text(
                "chosen",
                env.strings.format(
                    "buttons.size",
                    &[("name", &env.strings.of("control", self.chosen.name()))],
                ),
            )
            .attribute("size", "min", 100 + GROWN.start())
            .attribute("size", "max", 100 + GROWN.end())
            .value("size", 100 + *self.layout.clone().grown(self.chosen))
            .children(
                "buttons",
                [self.layout.node(&RuleSetName::Standard.rules(), Some(self.chosen), env)],
            )
    }

    fn on_press(&mut self, press: &Press, _: &Env, out: &mut Out) -> bool {
        let (Device::Touch, Some(Control::Play(action))) = (press.input.device, press.control)
        else {
            return false;
        };
        self.chosen = action;
        out.redraw();
        true
    }

    fn on_pointer(
        &mut self,
        Pointer { phase, at, canvas: (width, height), .. }: Pointer,
        env: &Env,
        out: &mut Out,
    ) {
        // The button stays under the finger, and so on the screen.
        let share =
            |pixels: f64, whole: i32| ((1000.0 * pixels / f64::from(whole)) as i32).clamp(30, 970);
        let finger = [share(at.0, width), share(at.1, height)];
        let offset = self.layout.offset(self.chosen, width > height);
        match (phase, self.grip) {
            (Phase::Down, _) => self.grip = Some([0, 1].map(|axis| finger[axis] - offset[axis])),
            (Phase::Move, Some(grip)) => {
                offset.copy_from_slice(&[0, 1].map(|axis| finger[axis] - grip[axis]));
                out.redraw();
            }
            (_, Some(_)) => {
                self.grip = None;
                self.save(env, out);
            }
            _ => {}
        }
    }
}

impl Actions for ButtonsScreen {
    type Button = ButtonsAction;
    type Edit = ButtonsEdit;

    fn on_button(&mut self, ButtonsAction::Reset: ButtonsAction, env: &Env, out: &mut Out) {
        self.layout = ButtonLayout::default();
        self.save(env, out);
    }

    fn on_edit(&mut self, ButtonsEdit::Size(size): ButtonsEdit, env: &Env, out: &mut Out) {
        *self.layout.grown(self.chosen) =
            size.saturating_sub(100).clamp(*GROWN.start(), *GROWN.end());
        self.save(env, out);
    }
}
