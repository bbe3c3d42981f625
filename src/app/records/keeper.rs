//! Sees that a solo game is never lost: saved at each piece, and put in the history at its end.

use super::{Receipt, Save};
use crate::app::context::Context;
use crate::app::{Command, Contest, Route};
use crate::engine::{Mode, Setup};
use crate::formats::{Occasion, Record, Recording};
use crate::play::LiveGame;

/// How many games can wait to be continued. Older ones go into the history.
const MOST_SAVES: usize = 5;

/// A name for a game that no other tab or browser will choose.
pub fn new_id(context: &Context) -> String {
    format!("{:x}-{:x}", context.date, getrandom::u32().unwrap_or(0))
}

#[derive(Debug)]
pub struct Keeper {
    id: String,
    route: Route,
    occasion: Occasion,
    /// The pieces, and whether it was paused and over, when it was last saved.
    saved: Option<(u32, bool, bool)>,
    /// The save that this game was resumed from, until its own takes that one's place.
    forerunner: Option<String>,
}

impl Keeper {
    /// For the game now in `context`.
    pub fn new(route: Route, context: &Context) -> Self {
        let live = context.live.borrow();
        let setup = live.setup();
        let standard = Setup { handling: setup.handling, ..Setup::new(setup.mode, setup.seed) };
        let occasion = match route {
            _ if live.is_practice() => Occasion::Practice,
            Route::Play(Contest::Daily, _) => Occasion::Daily(context.today()),
            _ if *setup == standard => Occasion::Standard,
            _ => Occasion::Custom,
        };
        Self { id: new_id(context), route, occasion, saved: None, forerunner: None }
    }

    /// Puts the game that the player came back for into `context`, paused, if it is saved.
    /// It gets a new id, because another tab may still be playing it.
    pub fn resume(route: &Route, context: &mut Context) -> Option<Self> {
        let is_wanted =
            |save: &Save| Some(&save.record.id) == context.resume.as_ref() && save.route == *route;
        let Record { id, occasion, .. } = context.saves.list().into_iter().find(is_wanted)?.record;
        let recording = context.saves.replay(&id).and_then(|text| Recording::parse(&text).ok());
        let Some(mut live) = recording
            .and_then(|recording| LiveGame::from_replay(recording.last_game(), u32::MAX).ok())
        else {
            context.set_save_aside(&id);
            return None;
        };
        live.release_all();
        live.set_paused(true);
        live.keep_seed(!matches!(route, Route::Play(Contest::Mode(_) | Contest::Custom, None)));
        context.live.replace(live);
        Some(Self { occasion, forerunner: Some(id), ..Self::new(route.clone(), context) })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn occasion(&self) -> Occasion {
        self.occasion
    }

    pub fn record(&self, live: &LiveGame, context: &Context) -> Record {
        let splits = live.stats().splits(live.setup(), live.game().time_ms());
        Record { splits, ..Record::of(live.game(), &self.id, context.date, self.occasion) }
    }

    /// Saves the game if it has moved on.
    pub fn follow(&mut self, live: &LiveGame, context: &mut Context) {
        let game = live.game();
        let state = Some((game.pieces(), live.is_paused(), game.ending().is_some()));
        // Another tab may have taken the save of a game that is still open here.
        let is_safe = game.ending().is_some() || context.saves.has(&self.id);
        if (self.saved == state && is_safe) || (game.pieces(), game.time_ms()) == (0, 0) {
            return;
        }
        let save = Save { record: self.record(live, context), route: self.route.clone() };
        let entries = context.saves.write(&save, &live.replay());
        let outdated = self.forerunner.take().map(|id| context.saves.remove(&id));
        context.commands.push(Command::Replace(entries, keys(&outdated.unwrap_or_default())));
        if std::mem::replace(&mut self.saved, state).is_none() {
            self.take_place(context);
        }
        if game.ending().is_some() {
            context.archive(&self.id);
        }
    }

    fn take_place(&self, context: &mut Context) {
        context.commands.push(Command::MarkEntry(self.id.clone()));
        let others = context.saves.list().into_iter().filter(|save| save.record.id != self.id);
        others.skip(MOST_SAVES - 1).for_each(|save| context.archive(&save.record.id));
    }

    /// The game has gone back. A save's parts never change, so a new one takes the old one's place.
    pub fn rewind(&mut self, context: &mut Context) {
        let old = std::mem::replace(&mut self.id, new_id(context));
        if context.live.borrow().game().pieces() == 0 {
            context.drop_save(&old);
        } else if self.saved.is_some() {
            self.forerunner = Some(old);
        }
        self.saved = None;
    }

    /// Puts a game that was restarted into the history, and turns to the new one.
    pub fn restart(&mut self, abandoned: Option<LiveGame>, context: &mut Context) {
        if let Some(live) = abandoned.filter(|live| live.game().ending().is_none()) {
            self.follow(&live, context);
            context.archive(&self.id);
        }
        (self.id, self.saved) = (new_id(context), None);
    }
}

fn keys(entries: &[(String, String)]) -> Vec<String> {
    entries.iter().map(|(key, _)| key.clone()).collect()
}

impl Context {
    /// Moves a saved game into the history. The save goes only once the history has it.
    pub(in crate::app) fn archive(&mut self, id: &str) {
        let save = self.saves.list().into_iter().find(|save| save.record.id == id);
        match save.zip(self.saves.replay(id)) {
            Some((Save { record, .. }, _)) if record.pieces == 0 && record.mode != Mode::Versus => {
                self.drop_save(id)
            }
            Some((Save { record, .. }, replay)) => self.keep(record, replay),
            None => self.set_save_aside(id),
        }
    }

    /// Goes on with the saved game that has this id.
    pub(in crate::app) fn continue_game(&mut self, id: &str) {
        if let Some(save) = self.saves.list().into_iter().find(|save| save.record.id == id) {
            self.resume = Some(save.record.id);
            self.go(save.route);
        }
    }

    /// Puts a game into the history.
    pub(in crate::app) fn keep(&mut self, record: Record, replay: String) {
        let receipt = Receipt::Game(record.id.clone());
        self.fetched.take_if(|(id, _)| *id == record.id);
        self.history.add(record.clone());
        self.commands.push(Command::Keep(vec![(record, replay)], receipt));
    }

    /// The same, while the page may be closing: the database is too slow for that, but a save of a
    /// game that has ended is put into the history at the next start.
    pub(in crate::app) fn keep_at_once(&mut self, record: Record, replay: String) {
        if record.ending.is_some() {
            let entries =
                self.saves.write(&Save { record: record.clone(), route: Route::Home }, &replay);
            self.commands.push(Command::Store(entries));
        }
        self.keep(record, replay);
    }

    pub(super) fn drop_save(&mut self, id: &str) {
        self.commands.push(Command::Replace(Vec::new(), keys(&self.saves.remove(id))));
    }

    /// Moves a damaged save to keys where it is kept, but not offered again.
    fn set_save_aside(&mut self, id: &str) {
        let entries = self.saves.remove(id);
        if !entries.is_empty() {
            let keys = keys(&entries);
            let moved =
                entries.into_iter().map(|(key, text)| (format!("fourfall.unread.{key}"), text));
            self.commands.push(Command::Replace(moved.collect(), keys));
            self.notify("notice.saveDamaged");
        }
    }

    /// Deals with the saves found at the start: those that ended, and those that cannot be read.
    pub(in crate::app) fn tidy_saves(&mut self) {
        for (id, is_newer) in self.saves.unreadable() {
            if is_newer { self.notify("notice.saveNewer") } else { self.set_save_aside(&id) }
        }
        for save in self.saves.list().into_iter().filter(|save| save.record.ending.is_some()) {
            self.archive(&save.record.id);
        }
    }
}
