//! Doing what screens ask for: going elsewhere, changing the settings, keeping games.

use super::App;
use crate::ui::Command;
use crate::ui::chooser::Chooser;
use crate::ui::go::Go;
use crate::ui::notices::Notices;
use crate::ui::out::{Out, Request, Words};
use crate::ui::settings::Settings;
use crate::view::Locale;
use crate::view::sound::Cue;

impl App {
    /// Does each request in turn, with all that follows from it, before the next.
    pub(super) fn execute(&mut self, out: Out) {
        self.page_changed |= out.page_changed;
        self.picture_changed |= out.picture_changed;
        for request in out.requests {
            let mut sequel = Out::default();
            self.execute_one(request, &mut sequel);
            self.execute(sequel);
        }
    }

    fn execute_one(&mut self, request: Request, out: &mut Out) {
        match request {
            Request::Go(go) => {
                // What is left may yet mark its own entry of the history, so it catches up first.
                self.with_screen(|screen, env, out| screen.after_update(env, out));
                self.navigator.note_bookmark(&self.env);
                self.with_out(|app, out| app.navigator.trail.write(app.env.now, out));
                let here = self.navigator.route().clone();
                self.navigator.trail.push(Some(&here));
                self.commands.push(Command::PushRoute(go.route()));
                self.change_screen(go);
            }
            Request::Replace(go) => {
                self.commands.push(Command::ReplaceRoute(go.route()));
                self.change_screen(go);
            }
            Request::Choose(things) => {
                self.release_all();
                self.navigator.screen_mut().on_blur();
                self.chooser = Some(Chooser::new(things, &self.env.strings));
                out.redraw();
            }
            Request::SetAddress(route) => self.navigator.set_address(route, out),
            Request::ChangeSettings(settings) => {
                match settings.to_store() {
                    Some(entries) => out.command(Command::Store(entries)),
                    None => out.notify("notice.settingsNewer"),
                }
                self.use_settings(*settings, out);
            }
            Request::Library(request) => self.env.library.execute(*request, out),
            Request::Notice { words, stay } => {
                let text = match words {
                    Words::Key(key) => self.env.strings.get(key).to_owned(),
                    Words::Ready(text) => text,
                };
                self.notices.add(text, stay);
                out.redraw();
            }
            Request::ClearNotices => {
                self.notices = Notices::default();
                out.redraw();
            }
            Request::Announce(text) => {
                self.announcement = text;
                out.redraw();
            }
            // A slide to the wall is many shifts, but one sound.
            Request::Browser(Command::Play(cue)) if self.is_sounding(cue) => {}
            Request::Browser(command) => self.commands.push(command),
        }
    }

    fn is_sounding(&self, cue: Cue) -> bool {
        self.commands.iter().any(|command| matches!(command, Command::Play(own) if *own == cue))
    }

    /// The screen that is left has all its requests done before the next one reads the library.
    pub(super) fn change_screen(&mut self, go: Go) {
        let mut leaving = Out::default();
        self.navigator.leave_for(&go.route(), &self.env, &mut leaving);
        self.execute(leaving);
        self.announcement.clear();
        self.chooser = None;
        let mut arriving = Out { page_changed: true, ..Out::default() };
        self.navigator.arrive(go, &self.env, &mut arriving);
        self.execute(arriving);
    }

    pub(super) fn load_settings(&mut self, stored: Option<&str>, out: &mut Out) {
        let settings = Settings::stored(stored);
        if let Some(key) = settings.fault() {
            out.notify(key);
        }
        self.use_settings(settings, out);
    }

    fn use_settings(&mut self, settings: Settings, out: &mut Out) {
        let locale = self.env.browser.locale_for(&settings);
        self.env.look = settings.look();
        self.env.settings = settings;
        out.redraw();
        if std::mem::replace(&mut self.wanted_locale, locale) == locale {
            return;
        }
        if locale == Locale::ENGLISH {
            self.env.text_files.translation = None;
            self.use_text_files(out);
        } else {
            out.command(Command::FetchTranslation(locale));
        }
    }

    pub(super) fn on_translation(&mut self, locale: Locale, source: Option<String>, out: &mut Out) {
        // Even if it failed, since English can stand in.
        self.env.text_files.is_translation_cut &= locale != self.wanted_locale;
        match source {
            None if locale == Locale::ENGLISH => return self.navigator.give_up_on_texts(out),
            _ if locale == Locale::ENGLISH => self.env.text_files.english = source,
            _ if locale != self.wanted_locale => return,
            None => return out.notify("notice.translationFailed"),
            Some(source) => self.env.text_files.translation = Some((locale, source)),
        }
        self.use_text_files(out);
    }

    fn use_text_files(&mut self, out: &mut Out) {
        self.env.strings = self.env.text_files.strings();
        out.redraw();
    }
}
