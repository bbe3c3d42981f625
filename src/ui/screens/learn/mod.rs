//! The page's side of Learn: the desk's pages, and a table for its exercises.

mod sitting;

use super::hints::taught;
use super::hosted::HostedScreen;
use super::screen::Dispatch;
use super::table::{Status, TableAction, Trimmings};
use super::{Route, Screen, ScreenName};
use crate::play::{Control, Detected, LiveGame};
use crate::ui::action::Action;
use crate::ui::desk::{ExerciseAction, RushAction, TableErrand};
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::out::Out;
use crate::ui::stage::Canvas;
use crate::ui::{Device, Node, Pointer};
use crate::view::{Picture, figures};
use sitting::Sitting;

/// It asks for a hint, unless the player has given it another use.
const HINT_KEY: &str = "KeyH";

#[derive(Debug)]
pub struct LearnScreen {
    hosted: HostedScreen,
    sitting: Option<Sitting>,
    /// The names of the actions to show the keys of.
    taught: String,
    go_on_in_ms: Option<f64>,
    clock_ms: Option<f64>,
}

/// Runs a timer down, and gives whether it has just run out.
fn runs_out(timer: &mut Option<f64>, dt: f64) -> bool {
    *timer = timer.map(|ms| ms - dt);
    timer.take_if(|ms| *ms <= 0.0).is_some()
}

impl LearnScreen {
    pub fn open(route: Route, env: &Env, out: &mut Out) -> Self {
        let hosted = HostedScreen::open(route, Vec::new(), None, env, out);
        Self { hosted, sitting: None, taught: String::new(), go_on_in_ms: None, clock_ms: None }
    }

    fn tell_desk(&mut self, action: impl ToString, env: &Env, out: &mut Out) {
        self.hosted.dispatch_button(&action.to_string(), env, out);
    }

    fn run(&mut self, errand: TableErrand) {
        match errand {
            TableErrand::Deal(dealt) => self.sit(Sitting::playing(dealt)),
            TableErrand::Demonstrate(dealt) => self.sit(Sitting::watching(dealt)),
            TableErrand::GoOnAfter(ms) => self.go_on_in_ms = Some(ms.into()),
            TableErrand::StartClock(ms) => self.clock_ms = Some(ms.into()),
            TableErrand::StopClock => {
                self.clock_ms = None;
                self.run(TableErrand::End(false));
            }
            TableErrand::Teach(names) => self.taught = names,
            of_sitting => self.sitting.iter_mut().for_each(|sitting| sitting.run(&of_sitting)),
        }
    }

    fn sit(&mut self, sitting: Option<Sitting>) {
        self.sitting = sitting;
        self.go_on_in_ms = None;
    }

    /// None once the desk has failed.
    fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref().filter(|_| self.hosted.name() == ScreenName::Learn)
    }

    /// The digits 1 to 4 answer the quiz.
    fn on_quiz_key(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        let digits = ["Digit1", "Digit2", "Digit3", "Digit4"];
        let choice = digits.iter().position(|&code| press.input.code == code);
        let choice = choice.filter(|_| self.hosted.page(env).template() == "quiz");
        choice.map(|index| self.tell_desk(format!("pick:{index}"), env, out)).is_some()
    }

    fn clock_seconds(&self) -> Option<u32> {
        self.clock_ms.map(|ms| (ms / 1000.0).ceil() as u32)
    }

    fn card(&self, env: &Env) -> Node {
        let clock = self.clock_seconds().map(|seconds| figures::time(1000 * seconds, 0));
        let own = Node::new("exercise")
            .text("clock", clock.unwrap_or_default())
            .children("controls", taught(&self.taught, env));
        self.hosted.page(env).changed_by(&own.finish())
    }
}

impl Screen for LearnScreen {
    fn name(&self) -> ScreenName {
        self.sitting().map_or_else(|| self.hosted.name(), Sitting::screen_name)
    }

    fn page(&self, env: &Env) -> Node {
        let Some(Sitting { table, .. }) = self.sitting() else { return self.hosted.page(env) };
        // A gamepad reaches the card's buttons only between tries.
        let has_hint = table.status() == Status::Paused && self.clock_ms.is_none();
        let key = if env.device == Device::Keyboard { " (H)" } else { "" };
        let hint = format!("{}{key}", env.strings.get("learn.hint"));
        let offer = has_hint.then(|| Node::pill(hint, ExerciseAction::Hint));
        let title = env.strings.get("button.learn").to_owned();
        let card = Node::new("play").children("aside", [self.card(env)]);
        table
            .page(Trimmings { title, offer, ..Trimmings::default() }, env)
            .changed_by(&card.finish())
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        Some(self.sitting()?.picture(canvas, env))
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.sitting.as_ref()?.table.live)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.sitting.as_mut()?.table.live)
    }

    fn advance(&mut self, dt: f64, env: &Env, out: &mut Out) {
        if self.name() == ScreenName::Paused {
            return;
        }
        let shown = self.clock_seconds();
        if runs_out(&mut self.clock_ms, dt) {
            self.tell_desk(RushAction::TimeUp, env, out);
        }
        out.page_changed |= self.clock_seconds() != shown;
        if runs_out(&mut self.go_on_in_ms, dt) {
            self.tell_desk(ExerciseAction::Next, env, out);
        }
        if let Some(action) =
            self.sitting.as_mut().and_then(|sitting| sitting.advance(dt, env, out))
        {
            self.tell_desk(action, env, out);
        }
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        let Some(sitting) = &mut self.sitting else { return self.on_quiz_key(press, env, out) };
        let action = match press.control {
            None if press.input.code == HINT_KEY => ExerciseAction::Hint,
            Some(Control::Restart) => ExerciseAction::Again,
            Some(Control::Play(_)) if sitting.is_watching() => ExerciseAction::Again,
            _ => return sitting.on_press(press, env),
        };
        if !press.is_repeat {
            self.tell_desk(action, env, out);
        }
        true
    }

    fn release_all(&mut self) {
        self.sitting.iter_mut().for_each(|sitting| sitting.table.release_all());
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, _: &mut Out) {
        self.sitting.iter_mut().for_each(|sitting| sitting.on_pointer(pointer, env));
    }

    fn on_paste(&mut self, pasted: &Detected, env: &Env, out: &mut Out) -> bool {
        let is_for_openers = self.hosted.page(env).template() == "openers";
        let (Detected::Fumen(found), true) = (pasted, is_for_openers) else { return false };
        self.hosted.dispatch_edit("fumen", &found.code(), env, out);
        true
    }

    fn on_desk(&mut self, said: Option<&str>, env: &Env, out: &mut Out) {
        self.hosted.on_desk(said, env, out);
        for errand in std::mem::take(&mut self.hosted.for_table) {
            self.run(errand);
        }
    }

    fn on_return(&mut self, env: &Env, out: &mut Out) {
        self.hosted.on_return(env, out);
    }

    fn on_content(&mut self, given: String, out: &mut Out) {
        self.hosted.on_content(given, out);
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        if let Some(action) =
            self.sitting.as_mut().and_then(|sitting| sitting.after_update(env, out))
        {
            self.tell_desk(action, env, out);
        }
    }
}

impl Dispatch for LearnScreen {
    fn dispatch_button(&mut self, text: &str, env: &Env, out: &mut Out) {
        if let Some(sitting) = &mut self.sitting {
            sitting
                .table
                .live
                .set_paused(matches!(TableAction::from_button(text), Some(TableAction::Pause)));
        }
        match TableAction::from_button(text) {
            Some(TableAction::Restart) => self.tell_desk(ExerciseAction::Again, env, out),
            Some(TableAction::Quit) => out.go(Route::LEARN),
            Some(_) => {}
            None => self.hosted.dispatch_button(text, env, out),
        }
    }

    fn dispatch_edit(&mut self, name: &str, value: &str, env: &Env, out: &mut Out) {
        self.hosted.dispatch_edit(name, value, env, out);
    }
}
