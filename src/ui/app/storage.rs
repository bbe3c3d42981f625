//! What storage answers, and what other tabs do to it.

use super::App;
use crate::ui::library::Saves;
use crate::ui::out::Out;
use crate::ui::{Command, Entry, Receipt};

impl App {
    pub(super) fn on_save_changed(&mut self, key: &str, text: Option<String>, out: &mut Out) {
        let saves = &mut self.env.library.saves;
        let before = saves.list().len();
        saves.set(key, text);
        // Another tab drops a save when it has put the game into the history.
        if saves.list().len() < before {
            out.command(Command::LoadRecords);
        }
        out.redraw();
    }

    pub(super) fn on_saves_read(&mut self, entries: Vec<Entry>, out: &mut Out) {
        self.env.library.saves = Saves::new(entries);
        out.command(Command::LoadRecords);
    }

    pub(super) fn on_store_failed(&mut self, out: &mut Out) {
        self.has_failed_to_store = true;
        out.notify("notice.storeFailed");
    }

    pub(super) fn on_save_failed(&mut self, out: &mut Out) {
        let is_in_history = self.env.library.on_save_failed(out);
        if is_in_history && !self.env.browser.denies_storage && !self.has_failed_to_save {
            self.has_failed_to_save = true;
            out.notify("notice.saveMoved");
        }
    }

    pub(super) fn on_kept(&mut self, receipt: Receipt, worked: bool, out: &mut Out) {
        let is_playing = self.is_playing();
        let env = &mut self.env;
        match receipt {
            Receipt::Game { id } if worked => {
                env.library.on_kept(&id, out);
                self.warn_of_risk(out);
            }
            // A game that waits in the history is kept at every piece, and once is enough to say.
            Receipt::Game { .. } if is_playing && self.has_failed_to_keep => {}
            Receipt::Game { .. } => {
                self.has_failed_to_keep = true;
                out.notify("notice.keepFailed");
            }
            Receipt::Import { records, settings } if worked => {
                env.library.on_imported(records, &settings, &env.settings, &env.strings, out);
            }
            Receipt::Import { .. } => out.notify("import.failed"),
        }
    }

    /// Says, at most once a visit and never in play, that the browser may clear the player's games.
    pub(super) fn warn_of_risk(&mut self, out: &mut Out) {
        let is_result = self.screen_name() == crate::ui::ScreenName::Result;
        if is_result && !self.has_warned_of_risk && self.env.library.is_warning_due() {
            self.has_warned_of_risk = true;
            out.mention("notice.atRisk");
        }
    }

    /// Whether storage may lack the settings in force.
    pub fn has_failed_to_store(&self) -> bool {
        self.has_failed_to_store
    }
}
