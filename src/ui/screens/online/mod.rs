//! Online play. Its logic and its menus are much code, and must run on in a hidden tab, so they live
//! in a worker of their own. The page keeps what cannot wait: the player's game, and the drawing.
//!
//! ```text
//! OnlineScreen (page) --Orders--> OnlineWorker --WireCommands--> sockets and connections (page)
//!                     <--Errands--             <---WireEvents---
//! ```

mod clock;
mod errands;
mod messages;
mod worker;

pub use messages::Errand as OnlineErrand;
pub use worker::OnlineWorker;

use super::countdown::Countdown;
use super::screen::Dispatch;
use super::table::{Status, Table, Trimmings};
use super::{PlainPage, Screen, ScreenName, Unopened};
use crate::engine::GameMode;
use crate::formats::{GameOptions, StoredGame, json_text};
use crate::play::room::Arena;
use crate::play::{Control, Detected, LiveGame};
use crate::rules::PlayerId;
use crate::ui::action::Action;
use crate::ui::env::Env;
use crate::ui::go::Go;
use crate::ui::input::Press;
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;
use crate::ui::settings::Settings;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Command, Course, Node, Pointer, Route, SoloGame, Tree};
use crate::view::{Locale, Picture};
use clock::WallClock;
use messages::{Commitment, Errand, Order, Scene};

#[derive(Debug)]
pub struct OnlineScreen {
    route: Route,
    /// Who this tab is to a room, through reloads.
    person: u32,
    /// As the worker has them.
    settings: Settings,
    locale: Option<Locale>,
    has_failed: bool,
    is_away: bool,

    scene: Option<Scene>,
    commitment: Commitment,
    tree: Option<Tree>,
    awaits_reply: bool,
    if_left: Option<StoredGame>,

    clock: WallClock,
    arena: Arena,
    table: Table,
    /// One for each of the arena's shadows.
    stages: Vec<Stage>,
    first_seat: usize,
}

fn send(order: Order, out: &mut Out) {
    out.command(Command::AskOnline(order.to_string()));
}

impl OnlineScreen {
    pub fn open(
        route: Route,
        bookmark: Option<Bookmark>,
        env: &Env,
        out: &mut Out,
    ) -> Result<Self, Unopened> {
        // Each round deals a game in its place.
        let mut waiting_game = LiveGame::begin(GameOptions::new(GameMode::Versus, Some(0)))?;
        waiting_game.set_paused(true);
        let mut screen = Self {
            route: route.clone(),
            person: getrandom::u32().unwrap_or(0),
            settings: env.settings.clone(),
            locale: None,
            has_failed: false,
            is_away: false,
            scene: None,
            commitment: Commitment::None,
            tree: None,
            awaits_reply: false,
            if_left: None,
            clock: WallClock::start(env),
            arena: Arena::default(),
            table: Table::new(waiting_game, Countdown::default()),
            stages: Vec::new(),
            first_seat: 0,
        };
        if let Some(Bookmark::Room { person, is_in_match }) = bookmark {
            screen.person = person;
            if is_in_match {
                out.notify("online.youLeft");
            }
        }
        out.command(Command::StartOnline);
        send(Order::Address(env.browser.address.clone()), out);
        send(Order::Person(screen.person), out);
        send(Order::English(env.text_files.english.clone().unwrap_or_default()), out);
        screen.share_settings(env, out);
        send(Order::Open(route), out);
        Ok(screen)
    }

    fn share_settings(&mut self, env: &Env, out: &mut Out) {
        let locale = env.strings.locale();
        if self.locale.is_none() || self.settings != env.settings {
            self.settings = env.settings.clone();
            send(Order::Settings(json_text(&env.settings.document())), out);
        }
        if self.locale.replace(locale) != Some(locale) {
            let translation = env.text_files.translation.as_ref().map_or("", |(_, source)| source);
            send(Order::Language(format!("{}\n{translation}", locale.tag)), out);
        }
    }

    fn is_in_play(&self) -> bool {
        self.scene == Some(Scene::Round) && !self.arena.is_held_up()
    }

    fn table_page(&self, changes: &Tree, env: &Env) -> Node {
        let title = Course::of(self.table.live.game()).title(&env.strings);
        let captions = vec![String::new(); self.stages.len()];
        self.table
            .page(Trimmings { title, captions, ..Trimmings::default() }, env)
            .changed_by(changes)
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> ScreenName {
        match (self.scene, self.table.status()) {
            _ if self.has_failed => ScreenName::Problem,
            (None, _) => ScreenName::Loading,
            (Some(Scene::Lobby), _) => ScreenName::Lobby,
            (Some(Scene::Watching), _) => ScreenName::Watching,
            (Some(Scene::Menu), _) => ScreenName::Paused,
            (Some(Scene::Result), _) => ScreenName::Result,
            (Some(Scene::Interval), _) | (_, Status::Paused | Status::Over) => ScreenName::Interval,
            (_, status) => status.screen_name(),
        }
    }

    fn page(&self, env: &Env) -> Node {
        match &self.tree {
            _ if self.has_failed => {
                Node::new("desk-failed").text("cause", env.strings.get("online.failed"))
            }
            None => Unopened::Loading.node(&env.strings),
            Some(tree) if tree.template == "play" => self.table_page(tree, env),
            Some(tree) => tree.clone().into(),
        }
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        let canvas = canvas.among(self.stages.len());
        let seat = (self.first_seat + canvas.index).checked_rem(self.stages.len())?;
        if self.arena.own_seat() == Some(PlayerId(seat)) {
            return Some(self.table.picture(canvas, env));
        }
        Some(self.stages[seat].picture(&self.arena.shadows.get(seat)?.game, canvas, env))
    }

    fn bookmark(&self, _: &Env) -> Option<Bookmark> {
        Some(Bookmark::Room { person: self.person, is_in_match: self.if_left.is_some() })
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.table.live)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.table.live)
    }

    fn advance(&mut self, _: f64, env: &Env, out: &mut Out) {
        let mut dt = self.clock.step(env);
        let lead_in_ms = self.arena.lead_in_ms();
        if (1..=dt).contains(&lead_in_ms) {
            self.arena.advance(lead_in_ms, &mut self.table.live);
            dt -= lead_in_ms;
            self.table.begin_play(dt.into(), env, out);
        }
        self.arena.advance(dt, &mut self.table.live);
        for (stage, shadow) in self.stages.iter_mut().zip(&self.arena.shadows) {
            stage.show_beside(&shadow.game, &shadow.events, env, out);
        }
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        let aim = press.input.code.strip_prefix("Digit");
        let button = match (self.scene, press.control, aim) {
            (None | Some(Scene::Lobby), ..) | (Some(Scene::Result), Some(Control::Restart), _) => {
                return false;
            }
            (Some(Scene::Result), ..) => return self.table.on_press(press, press.control, env),
            (_, Some(Control::Pause), _) => "pause".to_owned(),
            (Some(Scene::Menu), ..) => return false,
            (Some(Scene::Round), None, Some(number)) => format!("aim:{number}"),
            _ if self.is_in_play() => return self.table.on_press(press, press.control, env),
            _ => return press.control.is_some(),
        };
        if !press.is_repeat {
            send(Order::Button(button), out);
        }
        true
    }

    fn release_all(&mut self) {
        self.table.release_all();
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, _: &mut Out) {
        if self.is_in_play() {
            self.table.on_pointer(pointer, env);
        }
    }

    fn on_focus(&mut self, id: &str, _: &Env, out: &mut Out) {
        send(Order::Focus(id.to_owned()), out);
    }

    fn on_paste(&mut self, pasted: &Detected, env: &Env, out: &mut Out) -> bool {
        if self.awaits_reply {
            self.dispatch_edit("reply", &codes_in(pasted), env, out);
        }
        // A stray paste must not throw a match away.
        self.awaits_reply || self.commitment == Commitment::Playing
    }

    fn on_online(&mut self, said: Option<&str>, env: &Env, out: &mut Out) {
        match said.and_then(Errand::from_button) {
            Some(errand) => _ = self.run(errand, env, out),
            None => {
                self.has_failed = true;
                self.before_close(env, out);
                out.redraw();
            }
        }
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        if self.commitment != Commitment::Playing {
            self.share_settings(env, out);
        }
        if self.arena.own_seat().is_some() {
            self.table.countdown = Countdown::at(self.arena.lead_in_ms());
            self.table.after_update(env, out);
        }
        if let Some(report) = self.arena.report(&mut self.table.live) {
            send(Order::Report(report), out);
        }
    }

    fn asks_before_leaving(&mut self, out: &mut Out) -> bool {
        let asks = self.commitment == Commitment::Playing && self.scene != Some(Scene::Menu);
        if asks {
            send(Order::Button("pause".to_owned()), out);
        }
        asks
    }

    fn address_while_at(&self, route: &Route) -> Option<&Route> {
        let is_errand = matches!(
            route,
            Route::Replay(_)
                | Route::Review { .. }
                | Route::Report { .. }
                | Route::Board { .. }
                | Route::Match { .. }
                | Route::Play { game: SoloGame::Practice | SoloGame::Race(_), .. }
                | Route::Page(PlainPage::Settings)
        );
        let is_back = self.is_away && *route == self.route;
        (is_back || (is_errand && self.commitment == Commitment::Present)).then_some(&self.route)
    }

    fn set_away(&mut self, is_away: bool, out: &mut Out) {
        self.is_away = is_away;
        send(Order::Away(is_away), out);
    }

    fn before_close(&mut self, _: &Env, out: &mut Out) {
        if self.keep_loss(out) {
            out.notify("online.youLeft");
        }
        self.commitment = Commitment::None;
        out.command(Command::StopOnline);
    }
}

/// The invites and replies in something pasted, a line each, as if they had been typed.
fn codes_in(pasted: &Detected) -> String {
    const CUT_SHORT_REPLY: &str = "FFR";
    const NO_CODE: &str = "?";
    match pasted {
        Detected::Invite(Ok(code)) => code.text(),
        Detected::Invite(Err(_)) | Detected::Games(Err(_)) => CUT_SHORT_REPLY.to_owned(),
        Detected::Several(things) => things.iter().map(|thing| codes_in(thing) + "\n").collect(),
        _ => NO_CODE.to_owned(),
    }
}

/// The worker reads its own actions.
impl Dispatch for OnlineScreen {
    fn dispatch_button(&mut self, text: &str, _: &Env, out: &mut Out) {
        if self.has_failed {
            let bookmark = Bookmark::Room { person: self.person, is_in_match: false };
            return out.go_in_place(Go::Revisit { route: self.route.clone(), bookmark });
        }
        send(Order::Button(text.to_owned()), out);
    }

    fn dispatch_edit(&mut self, name: &str, value: &str, _: &Env, out: &mut Out) {
        send(Order::Edit(format!("{name}:{value}")), out);
    }
}
