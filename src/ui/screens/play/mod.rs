//! A solo game, from its countdown to its result.

mod log;
mod pacer;
mod race;
mod start;

pub use start::Start;

use super::autosave::report_damage;
use super::countdown::Countdown;
use super::share::{Share, ShareAction, Shared};
use super::table::{Status, Table, TableAction, Trimmings};
use super::{Actions, Route, Screen, ScreenName, Unopened, home, naming, result};
use crate::engine::Ending;
use crate::formats::{GameKind, GameRecord, StoredGame};
use crate::play::{LiveGame, Undo};
use crate::ui::action::Nothing;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::library::{result_text, route_of};
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;
use crate::ui::settings::fields;
use crate::ui::stage::Canvas;
use crate::ui::{Course, Device, Focus, Node, Pointer, SoloGame};
use crate::view::{Picture, Postcard, figures};
use log::SoloLog;
use pacer::Pacer;
use race::Race;
use start::new_game;

/// A player who has placed this many pieces in a game that ended knows the keys.
const PIECES_TO_LEARN: u32 = 25;

actions! {
    pub enum PlayAction {
        Undo = "undo",
        /// Gestures or buttons, by the setting's name for it.
        ChooseTouch(String) = "touch",
        ..Table(TableAction),
        ..Share(ShareAction),
    }
}

#[derive(Debug)]
pub struct PlayScreen {
    table: Table,
    log: SoloLog,
    race: Option<Race>,
    pacer: Pacer,
    undo: Undo,
    /// Whether this is a new game with no piece down, for which the player may have meant a saved one.
    offers_save: bool,
    /// Whether the countdown is to ask how a first-time player on a phone wants to play.
    asks_touch: bool,
    share: Share,
}

impl PlayScreen {
    pub fn open(start: Start, env: &Env, out: &mut Out) -> Result<Self, Unopened> {
        let route = Route::Play { game: start.game.clone(), seed: start.seed };
        let race = start.rival.as_deref().map(Race::new).transpose();
        let is_from_here = |saved: &&StoredGame| {
            saved.record.notes.resume.is_none() || route_of(&saved.record) == route
        };
        if let Some(StoredGame { record, replay }) = start.saved.as_ref().filter(is_from_here) {
            if let Some(live) = start.resume(replay) {
                let log = SoloLog::of(record, route, &live);
                // A saved race goes on alone if its rival came from a file that is no longer here.
                return Ok(Self::new(
                    Table::new(live, Countdown::default()),
                    log,
                    race.unwrap_or_default(),
                ));
            }
            report_damage(&record.id, out);
        }
        let race = race?;
        let (live, kind) = new_game(&start.game, start.seed, race.as_ref(), env)?;
        if let SoloGame::Mode(course) = start.game
            && course != Course::last_in(course.mode.objective().group, &env.settings)
        {
            out.change_settings(&env.settings, |settings| course.remember(settings));
        }
        let settings = &env.settings;
        let asks_touch = env.device == Device::Touch
            && settings.chosen(&fields::TOUCH).is_none()
            && settings.countdown > 0;
        let table = Table::new(
            live,
            if asks_touch { Countdown::asking(settings) } else { Countdown::start(settings) },
        );
        Ok(Self {
            offers_save: true,
            asks_touch,
            ..Self::new(table, SoloLog::new(route, kind, None, env), race)
        })
    }

    pub fn take_over(live: LiveGame, env: &Env) -> Self {
        let route = Route::play(SoloGame::Practice);
        let log = SoloLog::new(route, GameKind::Practice, Some(live.moment()), env);
        Self::new(Table::new(live, Countdown::start(&env.settings)), log, None)
    }

    fn new(table: Table, log: SoloLog, race: Option<Race>) -> Self {
        Self {
            pacer: Pacer::new(&table.live),
            table,
            log,
            race,
            undo: Undo::default(),
            offers_save: false,
            asks_touch: false,
            share: Share::default(),
        }
    }

    /// Counts down afresh if the game was restarted. Returns whether it was.
    fn follow_restart(&mut self, env: &Env, out: &mut Out) -> bool {
        if !self.table.is_restarted() {
            return false;
        }
        let abandoned = self.table.live.take_abandoned();
        let origin = self.log.taken_over.and_then(|moment| abandoned.as_ref()?.back_at(moment));
        self.log.restart(abandoned, env, out);
        if let Some(origin) = origin {
            self.table.live = origin;
        } else if let GameKind::Daily { .. } = self.log.kind
            && let Ok((todays, kind)) = new_game(&SoloGame::Daily, None, None, env)
        {
            self.table.live = todays;
            self.log.kind = kind;
        }
        self.table.reset(Countdown::restart(&env.settings));
        self.pacer = Pacer::new(&self.table.live);
        self.undo = Undo::default();
        self.offers_save = false;
        self.asks_touch = false;
        self.share = Share::default();
        true
    }

    /// A game that was taken over goes back as far as that moment.
    fn undo(&mut self) {
        let live = &self.table.live;
        let own_pieces = live.game().pieces().saturating_sub(self.log.first_piece());
        let before = match (own_pieces, self.log.taken_over) {
            (0, _) => None,
            (1, Some(moment)) => live.back_at(moment),
            _ => self.undo.one_piece(live),
        };
        if let Some(before) = before {
            self.table.swap_game(before);
        }
    }

    /// A button for the latest saved game of this kind.
    fn offer(&self, env: &Env) -> Option<Node> {
        let course = Course::of(self.table.live.game());
        let is_alike = |save: &&GameRecord| {
            save.kind == self.log.kind
                && (save.kind == GameKind::Custom || Course::of_record(save) == course)
        };
        let waiting = self.offers_save.then(|| env.library.waiting())?;
        waiting.into_iter().find(is_alike).map(|save| home::continuation(save, &env.strings))
    }

    fn finish(&self, env: &Env, out: &mut Out) {
        let game = self.table.live.game();
        out.announce(result::summary(game, &env.strings));
        if game.pieces() >= PIECES_TO_LEARN && env.settings.chosen(&fields::HINTS).is_none() {
            out.change_settings(&env.settings, |settings| {
                settings.set(&fields::HINTS, Some(false.into()));
            });
        }
    }

    /// What goes before the link when a finished daily challenge is shared.
    fn share_line(&self, env: &Env) -> Option<String> {
        let record = self.log.record(&self.table.live, env);
        let (GameKind::Daily { day }, Some(Ending::Goal)) = (record.kind, record.ending) else {
            return None;
        };
        Some(env.strings.format(
            "daily.share",
            &[
                ("date", &figures::date(day)),
                ("time", &result_text(&record, &env.strings)),
                ("days", &env.library.streak(env.today())),
            ],
        ))
    }
}

impl Screen for PlayScreen {
    fn name(&self) -> ScreenName {
        self.table.status().screen_name()
    }

    fn page(&self, env: &Env) -> Node {
        let live = &self.table.live;
        let title = naming::title(Course::of(live.game()), self.log.kind, &env.strings);
        let race = self.race.as_ref();
        let overlay = (self.table.status() == Status::Over).then(|| {
            result::page(title.clone(), live, &self.log.record(live, env), env)
                .text(
                    "race",
                    race.map(|race| race.summary(live.game(), &env.strings)).unwrap_or_default(),
                )
                .children("afterwards", [self.share.afterwards(result::can_review(live.game()))])
        });
        let question = match self.table.status() {
            Status::Countdown { seconds } if self.asks_touch => {
                let left = env.strings.format("gesture.starting", &[("seconds", &seconds)]);
                Some(Node::new("touch-choice").text("seconds", left))
            }
            _ => None,
        };
        let overlay = overlay.or(question);
        let captions =
            race.map(|race| race.captions(live.game(), &env.strings)).unwrap_or_default();
        self.table
            .page(Trimmings { title, captions, face: None, overlay, offer: self.offer(env) }, env)
    }

    fn bookmark(&self, env: &Env) -> Option<Bookmark> {
        self.log.autosave.is_written().then(|| self.log.autosave.bookmark(env))
    }

    fn postcard(&self, env: &Env) -> Option<Postcard> {
        let live = &self.table.live;
        Some(result::postcard(
            naming::title(Course::of(live.game()), self.log.kind, &env.strings),
            live,
            &env.strings,
        ))
    }

    fn has_undo(&self) -> bool {
        self.table.status() == Status::Playing && self.table.live.game().objective().allows_undo
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        Some(match &self.race {
            Some(race) if canvas.index > 0 => race.picture(canvas, env),
            _ => self.table.picture(canvas, env),
        })
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.table.live)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.table.live)
    }

    fn advance(&mut self, dt: f64, env: &Env, out: &mut Out) {
        if !self.follow_restart(env, out) && self.table.status().is_running() {
            let dt = self.table.count_down(dt, env, out);
            _ = self.table.live.tick(dt);
        }
    }

    fn on_press(&mut self, press: &Press, env: &Env, _: &mut Out) -> bool {
        self.table.on_press(press, press.control, env)
    }

    fn release_all(&mut self) {
        self.table.release_all();
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, _: &mut Out) {
        self.table.on_pointer(pointer, env);
    }

    fn on_blur(&mut self) {
        self.table.live.set_paused(true);
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        self.follow_restart(env, out);
        self.pacer.follow(&mut self.table, self.log.kind, self.log.autosave.id(), env, out);
        self.follow_restart(env, out);
        // A countdown of no length ends here, and is never drawn.
        self.advance(0.0, env, out);
        let new_status = self.table.after_update(env, out);
        self.log.follow(&self.table.live, env, out);
        if self.table.live.game().pieces() > 0 && std::mem::take(&mut self.offers_save) {
            out.redraw();
        }
        if let Some(race) = &mut self.race {
            race.follow(self.table.live.game(), env, out);
        }
        match new_status {
            Some(Status::Over) => self.finish(env, out),
            Some(_) => self.share = Share::default(),
            None => {}
        }
    }
}

impl Actions for PlayScreen {
    type Button = PlayAction;
    type Edit = Nothing;

    fn on_button(&mut self, button: PlayAction, env: &Env, out: &mut Out) {
        match button {
            PlayAction::Undo if self.has_undo() => self.undo(),
            PlayAction::Undo => {}
            PlayAction::ChooseTouch(name) => {
                out.change_settings(&env.settings, |settings| {
                    settings.set(&fields::TOUCH, Some(name.into()))
                });
                if std::mem::take(&mut self.asks_touch)
                    && self.table.countdown.seconds_left().is_some()
                {
                    self.table.countdown = Countdown::start(&env.settings);
                }
            }
            PlayAction::Table(action) => self.table.on_button(action, out),
            PlayAction::Share(action) => {
                let shared = Shared {
                    replay: self.table.live.replay(),
                    id: Some(self.log.autosave.id()),
                    words: self.share_line(env),
                    focus: Focus::default(),
                };
                self.share.on_button(action, shared, env, out);
            }
        }
    }
}
