//! A solo game, from its countdown to its result.

use super::autosave::Autosave;
use super::countdown::Countdown;
use super::race::Race;
use super::share::{Share, ShareAction, Shared};
use super::table::{Status, Table, TableAction};
use super::{Actions, Route, Screen, ScreenName, Unopened, result};
use crate::engine::{Ending, GameMode};
use crate::formats::{GameKind, GameOptions};
use crate::play::LiveGame;
use crate::ui::action::Nothing;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::library::{daily_seed, result_text};
use crate::ui::out::Out;
use crate::ui::settings::fields;
use crate::ui::stage::Canvas;
use crate::ui::{Focus, Node, Pointer, SoloGame};
use crate::view::{Picture, figures};

/// A player who has placed this many pieces in a game that ended knows the keys.
const PIECES_TO_LEARN: u32 = 25;

actions! {
    pub enum PlayAction {
        Undo = "undo",
        ..Table(TableAction),
        ..Share(ShareAction),
    }
}

/// What the player came for.
pub struct Start {
    pub game: SoloGame,
    pub seed: Option<u32>,
    /// A save to go on from, if it is still there.
    pub save_id: Option<String>,
    /// In a race, the text of the rival's replay, if it was found.
    pub rival: Option<String>,
}

#[derive(Debug)]
pub struct PlayScreen {
    table: Table,
    autosave: Autosave,
    race: Option<Race>,
    /// The moment that was taken over, to which a restart goes back.
    origin: Option<LiveGame>,
    share: Share,
}

impl PlayScreen {
    pub fn open(start: Start, env: &Env, out: &mut Out) -> Result<Self, Unopened> {
        let route = Route::Play { game: start.game.clone(), seed: start.seed };
        let race = start.rival.as_deref().map(Race::new).transpose();
        let resumed = start.save_id.as_ref().and_then(|id| Autosave::resume(id, &route, env, out));
        if let Some((autosave, live)) = resumed {
            // A saved race goes on alone if its rival came from a file that is no longer open.
            let race = race.unwrap_or_default();
            return Ok(Self::new(Table::new(live, Countdown::default()), autosave, race));
        }
        let race = race?;
        let live = new_game(&start, race.as_ref(), env)?;
        let autosave = Autosave::new(route, &live, env);
        Ok(Self::new(Table::new(live, Countdown::start(&env.settings)), autosave, race))
    }

    pub fn take_over(live: LiveGame, env: &Env) -> Self {
        let autosave = Autosave::new(Route::play(SoloGame::Practice), &live, env);
        let table = Table::new(live.clone(), Countdown::start(&env.settings));
        Self { origin: Some(live), ..Self::new(table, autosave, None) }
    }

    fn new(table: Table, autosave: Autosave, race: Option<Race>) -> Self {
        Self { table, autosave, race, origin: None, share: Share::default() }
    }

    /// Counts down afresh if the game was restarted. Returns whether it was.
    fn follow_restart(&mut self, env: &Env, out: &mut Out) -> bool {
        if !self.table.is_restarted() {
            return false;
        }
        self.autosave.restart(self.table.live.take_abandoned(), env, out);
        if let Some(origin) = &self.origin {
            self.table.live = origin.clone();
        }
        self.table.reset(Countdown::restart(&env.settings));
        self.share = Share::default();
        true
    }

    fn undo(&mut self, env: &Env, out: &mut Out) {
        let can_undo = self.table.status() == Status::Playing
            && self.table.live.game().objective().allows_undo;
        if can_undo && let Some(before) = self.table.live.undone() {
            self.table.live = before;
            self.autosave.rewind(&self.table.live, env, out);
        }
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
        let record = self.autosave.record(&self.table.live, env);
        let (GameKind::Daily { day }, Some(Ending::Goal)) = (record.kind, record.ending) else {
            return None;
        };
        Some(env.strings.format(
            "daily.share",
            &[
                ("date", &figures::date(day)),
                ("time", &result_text(&record, &env.strings)),
                ("days", &env.library.history.streak(day)),
            ],
        ))
    }
}

fn new_game(start: &Start, race: Option<&Race>, env: &Env) -> Result<LiveGame, Unopened> {
    let mut options = match (&start.game, race) {
        (SoloGame::Mode(mode), _) => GameOptions::new(*mode, start.seed),
        (SoloGame::Daily, _) => GameOptions::new(GameMode::Sprint, Some(daily_seed(env.today()))),
        (SoloGame::Custom, _) => GameOptions {
            setup: env.settings.custom_game(start.seed.unwrap_or(0)),
            is_seeded: start.seed.is_some(),
        },
        (SoloGame::Race(_), Some(race)) => GameOptions::exactly(race.setup().clone()),
        (SoloGame::Race(_), None) => return Err(Unopened::Refused("problem.missing")),
        (SoloGame::Practice, _) => return Err(Unopened::Refused("problem.noPractice")),
    };
    options.setup.handling = env.settings.handling();
    Ok(LiveGame::begin(options)?)
}

impl Screen for PlayScreen {
    fn name(&self) -> ScreenName {
        self.table.status().screen_name()
    }

    fn page(&self, env: &Env) -> Node {
        let live = &self.table.live;
        let title = result::title(live.game().objective().mode, self.autosave.kind(), &env.strings);
        let result = (self.table.status() == Status::Over).then(|| {
            result::page(title.clone(), live, &self.autosave.record(live, env), env)
                .children("afterwards", [self.share.afterwards()])
        });
        let captions = self.race.as_ref().map(|race| race.captions(&env.strings));
        self.table.page(title, &captions.unwrap_or_default(), result, env)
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
        // A countdown of no length ends here, and is never drawn.
        self.advance(0.0, env, out);
        let new_status = self.table.after_update(env, out);
        self.autosave.follow(&self.table.live, env, out);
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
            PlayAction::Undo => self.undo(env, out),
            PlayAction::Table(action) => self.table.on_button(action, out),
            PlayAction::Share(action) => {
                let shared = Shared {
                    replay: self.table.live.replay(),
                    id: Some(self.autosave.id()),
                    words: self.share_line(env),
                    focus: Focus::default(),
                };
                self.share.on_button(action, shared, env, out);
            }
        }
    }
}
