//! The online screen's other half, which runs in a worker: the way in, the room, and their menus.

mod actions;
mod boards;
mod entrance;
mod keeping;
mod lobby;
mod online;
mod outbox;
mod result;
mod servers;
mod visit;

use crate::formats::room::PersonId;
use crate::formats::wire::{Happening, WireEvent};
use crate::ui::action::Action;
use crate::ui::env::Env;
use crate::ui::library::Library;
use crate::ui::out::Out;
use crate::ui::screens::online::clock::WallClock;
use crate::ui::screens::online::messages::Order;
use crate::ui::screens::screen::Dispatch;
use crate::ui::settings::Settings;
use crate::ui::{Browser, Route, TextFiles};
use crate::view::Locale;
use online::Online;

/// With nothing pressed, the menus are made again this often.
const SHOW_SPACING_MS: u32 = 100;

/// Takes the page's messages and the time, and gives messages for the page.
pub struct OnlineWorker {
    env: Env,
    /// Whether the page has sent all that comes first.
    is_open: bool,
    clock: Option<WallClock>,
    since_shown_ms: u32,
    is_show_due: bool,
    online: Online,
}

impl OnlineWorker {
    /// The worker of a page.
    pub fn new() -> Self {
        let online = Online::default();
        let env = Env::new(0.0, Browser::default(), TextFiles::default(), Library::default());
        Self { env, is_open: false, clock: None, since_shown_ms: 0, is_show_due: true, online }
    }

    /// One that runs inside a program, which names its own servers and so needs no consent to them.
    pub fn embedded() -> Self {
        let mut worker = Self::new();
        worker.online.is_embedded = true;
        worker
    }

    /// Takes a message from the page. What it leads to comes with the next [`Self::tick`].
    pub fn on_message(&mut self, message: &str) {
        if let Some(event) = WireEvent::read(message) {
            self.is_show_due |= event.kind != Happening::Received;
            self.online.on_event(&event, &self.env);
        } else if let Some(order) = Order::from_button(message) {
            self.is_show_due |= !matches!(order, Order::Report(_));
            self.on_order(order);
        }
        self.online.outbox.settle(&mut self.env);
    }

    fn on_order(&mut self, order: Order) {
        let Self { env, online, .. } = self;
        let mut out = Out::default();
        match order {
            Order::Address(address) => env.browser.address = address,
            Order::Person(number) => online.person = PersonId(number),
            Order::Settings(document) => env.settings = Settings::read(&document),
            Order::English(source) => env.text_files.english = Some(source),
            Order::Language(language) => {
                let (tag, source) = language.split_once('\n').unwrap_or_default();
                env.text_files.translation = Some((Locale::best_for([tag]), source.to_owned()));
                env.strings = env.text_files.strings();
            }
            Order::Open(Route::Online(venue)) => {
                online.venue = venue;
                self.is_open = true;
            }
            Order::Open(_) => {}
            Order::Button(text) => online.dispatch_button(&text, env, &mut out),
            Order::Edit(edit) => {
                let (name, value) = edit.split_once(':').unwrap_or_default();
                online.dispatch_edit(name, value, env, &mut out);
            }
            Order::Focus(id) => online.form.on_focus(&id, env),
            Order::Away(is_away) => online.set_away(is_away, &mut out),
            Order::Report(report) => {
                if let Some(contest) = online.visit().and_then(|visit| visit.room.contest_mut()) {
                    contest.on_report(report);
                }
            }
        }
        online.outbox.out.requests.extend(out.requests);
    }

    /// Brings it up to the time `now`, in milliseconds on any steady clock, and to a date.
    pub fn tick(&mut self, now: f64, date: u64) -> Vec<String> {
        self.env.now = now;
        self.env.date = date;
        if !self.is_open {
            return Vec::new();
        }
        let dt = self.clock.get_or_insert_with(|| WallClock::start(&self.env)).step(&self.env);
        self.online.advance(dt, &self.env);
        self.online.outbox.settle(&mut self.env);
        self.since_shown_ms = self.since_shown_ms.saturating_add(dt);
        self.is_show_due |=
            self.since_shown_ms >= SHOW_SPACING_MS || self.online.scene_has_changed();
        if std::mem::take(&mut self.is_show_due) {
            self.since_shown_ms = 0;
            self.online.show(&self.env);
        }
        std::mem::take(&mut self.online.outbox.messages)
    }
}

impl Default for OnlineWorker {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use crate::formats::room::Remark;
    use crate::play::meeting::Problem;
    use crate::play::room::Aim;
    use crate::view::Strings;

    #[test]
    fn every_problem_remark_and_aim_has_its_words() {
        let problems = Problem::VARIANTS.iter().map(|problem| ("meeting", problem.into()));
        let remarks = Remark::VARIANTS.iter().map(|remark| ("remark", remark.into()));
        let aims =
            Aim::STRATEGIES.iter().flat_map(|aim| [("aim", aim.into()), ("aimAbout", aim.into())]);
        let strings = Strings::english();
        for (group, name) in problems.chain(remarks).chain(aims) {
            assert_ne!(strings.of(group, name), format!("{group}.{name}"));
        }
    }
}
