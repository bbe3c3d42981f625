//! A group's modes, each with its lengths or levels, and the switch that hides the stack.

use strum::VariantArray;

use super::{Actions, Route, Screen, ScreenName};
use crate::engine::{GameMode, ModeGroup};
use crate::ui::action::Nothing;
use crate::ui::emblem::with_emblem;
use crate::ui::env::Env;
use crate::ui::library::result_text;
use crate::ui::out::Out;
use crate::ui::{Course, Node, SoloGame};

actions! {
    pub enum ModesAction {
        Show(ModeGroup) = "group",
        ToggleInvisible = "invisible",
    }
}

#[derive(Debug)]
pub struct ModesScreen {
    group: ModeGroup,
    is_invisible: bool,
}

impl ModesScreen {
    pub fn new(group: ModeGroup, env: &Env) -> Self {
        Self { group, is_invisible: Course::last_in(group, &env.settings).is_invisible }
    }

    fn tab(&self, group: ModeGroup, env: &Env) -> Node {
        Node::pill(env.strings.of("group", group.into()), ModesAction::Show(group)).attribute(
            "pill",
            "aria-pressed",
            group == self.group,
        )
    }

    fn card(&self, mode: GameMode, env: &Env) -> Node {
        let Env { library, strings, .. } = env;
        let last = Course::last_in(self.group, &env.settings);
        let mut course = Course::from(mode);
        course.is_invisible = self.is_invisible;
        let buttons = course.choices(strings).into_iter().map(|(course, label)| {
            let best = library.best(course, "").map(|best| result_text(best, strings));
            Node::new("course")
                .leads_to("course", Route::play(SoloGame::Mode(course)))
                .attribute("course", "aria-current", course == last)
                .attribute("course", "aria-describedby", format!("mode-{mode}"))
                .text("label", label)
                .text("best", best.unwrap_or_default())
        });
        with_emblem(Node::new("mode"), mode.objective().emblem, &env.look.theme.palette)
            .attribute("name", "id", format!("mode-{mode}"))
            .text("name", strings.of("mode", mode.name()))
            .text("about", strings.of("rules", mode.name()))
            .children("courses", buttons)
    }
}

impl Screen for ModesScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Modes
    }

    fn page(&self, env: &Env) -> Node {
        let groups = ModeGroup::VARIANTS.iter().filter(|&&group| group != ModeGroup::Versus);
        Node::new("modes")
            .children("tabs", groups.map(|&group| self.tab(group, env)))
            .children("modes", self.group.modes().map(|mode| self.card(mode, env)))
            .attribute("invisible", "aria-pressed", self.is_invisible)
    }
}

impl Actions for ModesScreen {
    type Button = ModesAction;
    type Edit = Nothing;

    fn on_button(&mut self, button: ModesAction, env: &Env, out: &mut Out) {
        match button {
            ModesAction::Show(group) => {
                *self = Self::new(group, env);
                out.set_address(Route::Modes(group));
            }
            ModesAction::ToggleInvisible => self.is_invisible = !self.is_invisible,
        }
    }
}
