//! A match between two machines, from the lobby to the rematch.

mod actions;
mod clock;
mod lobby;
mod standing;

use super::countdown::Countdown;
use super::form::Form;
use super::share::Share;
use super::table::{Status, Table, Trimmings};
use super::{Screen, ScreenName, Unopened};
use crate::engine::{GameMode, RuleSetName};
use crate::formats::peer::Cause;
use crate::formats::{GameOptions, StoredGame};
use crate::play::online::{Progress, SILENCE_MS, Session, tidy_name};
use crate::play::{Control, Detected, LiveGame};
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::library::{LibraryRequest, new_id};
use crate::ui::meeting::{Meeting, Problem, Step};
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Command, Course, NetCommand, NetEvent, Node, Pointer, Route, Venue};
use crate::view::Picture;
use clock::WallClock;
use standing::{Standing, farewell};

/// What the player chose before the opponent came.
#[derive(Debug)]
struct Wishes {
    first_to: u32,
    rules: RuleSetName,
    is_ready: bool,
}

/// How many rounds a session had at the last look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Rounds {
    begun: u32,
    scored: usize,
}

#[derive(Debug)]
pub struct OnlineScreen {
    meeting: Meeting,
    session: Option<Session>,
    clock: WallClock,
    wishes: Wishes,
    /// The name that the session was last given.
    name: String,
    /// What is wrong with the reply that was pasted.
    reply_problem: Option<Problem>,
    form: Form,
    /// What the names of this session's matches in the history begin with.
    id: String,
    rounds: Rounds,
    table: Table,
    rival_stage: Stage,
    is_menu_open: bool,
    share: Share,
}

impl OnlineScreen {
    pub fn new(venue: Venue, env: &Env, out: &mut Out) -> Result<Self, Unopened> {
        // The session deals a game of its own for each round.
        let mut options = GameOptions::new(GameMode::Versus, Some(0));
        options.setup.handling = env.settings.handling();
        let mut waiting_game = LiveGame::begin(options)?;
        waiting_game.set_paused(true);
        Ok(Self {
            meeting: Meeting::new(venue, &env.settings, out),
            session: None,
            clock: WallClock::start(env),
            wishes: Wishes {
                first_to: env.settings.first_to,
                rules: env.settings.match_rules,
                is_ready: false,
            },
            name: String::new(),
            reply_problem: None,
            form: Form::default(),
            id: String::new(),
            rounds: Rounds::default(),
            table: Table::new(waiting_game, Countdown::default()),
            rival_stage: Stage::default(),
            is_menu_open: false,
            share: Share::default(),
        })
    }

    fn progress(&self) -> Progress {
        self.session.as_ref().map_or(Progress::Lobby, Session::progress)
    }

    fn is_in_match(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_in_match)
    }

    fn match_id(&self) -> String {
        let (matches, _) = self.session.as_ref().map(Session::begun).unwrap_or_default();
        format!("{}-{matches}", self.id)
    }

    fn with_session(&mut self, act: impl FnOnce(&mut Session, &mut LiveGame)) {
        if let Some(session) = &mut self.session {
            act(session, &mut self.table.live);
        }
    }

    fn own_name(&self, env: &Env) -> String {
        let name = tidy_name(&env.settings.name);
        let number: u32 = if self.meeting.is_host { 1 } else { 2 };
        if name.is_empty() {
            env.strings.format("match.player", &[("number", &number)])
        } else {
            name
        }
    }

    fn open_session(&mut self, env: &Env, out: &mut Out) {
        // An opponent who is back from a reload takes the result off the screen at once.
        if let Some(last) = &self.session {
            out.notify(farewell(last, &env.strings));
        }
        // The invite is used up, and a reload must not answer it again.
        if let Venue::Guest(_) = self.meeting.venue {
            out.set_address(Route::Online(Venue::Undecided));
        }
        let mut entropy = [0; 16];
        _ = getrandom::fill(&mut entropy);
        self.name = self.own_name(env);
        let mut session =
            Session::new(self.meeting.is_host, &self.name, self.wishes.first_to, entropy);
        session.set_habits(env.settings.habits());
        if self.meeting.is_host {
            session.propose_match(self.wishes.first_to, self.wishes.rules);
        }
        if std::mem::take(&mut self.wishes.is_ready) {
            session.ready();
        }
        self.session = Some(session);
        self.rounds = Rounds::default();
        self.id = new_id(env.date);
    }

    fn follow_settings(&mut self, env: &Env) {
        self.meeting.follow_settings(&env.settings);
        let name = self.own_name(env);
        if name != self.name {
            self.with_session(|session, _| session.rename(&name));
            self.name = name;
        }
    }

    fn send(&mut self, out: &mut Out) {
        self.with_session(|session, own| {
            for message in session.outgoing(own) {
                out.command(Command::Net(NetCommand::Send(message)));
            }
        });
    }

    /// Lays the table for a round that has begun, and keeps the match after one that has ended.
    fn follow_rounds(&mut self, env: &Env, out: &mut Out) {
        let Some(session) = &self.session else { return };
        let Some(standing) = Standing::of(session) else { return };
        let rounds =
            Rounds { begun: session.begun().1, scored: standing.scoreboard.standings.rounds.len() };
        let before = std::mem::replace(&mut self.rounds, rounds);
        if rounds.begun != before.begun {
            self.table.reset(Countdown::default());
            self.rival_stage = Stage::default();
            self.share = Share::default();
            out.clear_notices();
        }
        if rounds.scored > 0 && rounds != before && session.progress() != Progress::Round {
            self.is_menu_open = false;
            self.keep(&standing, env, out);
        }
        self.table.countdown = Countdown::at(session.countdown_ms());
    }

    /// Puts the match as it stands into the history, and tells screen readers.
    fn keep(&self, standing: &Standing, env: &Env, out: &mut Out) {
        let record = standing.record(self.table.live.game(), &self.match_id(), env.date);
        let replay = standing.scoreboard.standings.replay();
        // The page may be closing, and only a save is sure to be written before it does.
        let game = StoredGame { record, replay };
        if game.record.ending.is_some() {
            out.library(LibraryRequest::Save(game.clone()));
        }
        out.library(LibraryRequest::Keep(game));
        out.announce(format!("{} {}", standing.title(&env.strings), standing.scoreboard.score()));
    }

    fn follow_parting(&mut self, env: &Env, out: &mut Out) {
        let Some(session) = self.session.as_ref().filter(|_| self.meeting.step == Step::Connected)
        else {
            return;
        };
        let Some(parting) = session.parting() else { return };
        self.meeting.part(out);
        if session.progress() != Progress::Lobby {
            return;
        }
        out.notify(farewell(session, &env.strings));
        self.session = None;
        // Both may still be in the room, where only a newcomer is ever invited.
        if matches!(parting.cause, Cause::Away | Cause::Silent)
            && self.meeting.step == Step::Waiting
        {
            self.meeting.begin(out);
        }
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> ScreenName {
        match (self.progress(), self.table.status()) {
            (Progress::Lobby, _) => ScreenName::Lobby,
            (Progress::Result, _) => ScreenName::Result,
            _ if self.is_menu_open => ScreenName::Paused,
            (_, Status::Paused | Status::Over) => ScreenName::Interval,
            (_, status) => status.screen_name(),
        }
    }

    fn page(&self, env: &Env) -> Node {
        let Some(standing) = self.session.as_ref().and_then(Standing::of) else {
            return self.lobby(env);
        };
        let overlay = if self.is_menu_open {
            Some(Node::new("leaving"))
        } else {
            standing.overlay(self.table.live.game(), &self.share, &env.strings)
        };
        let title = Course::of(self.table.live.game()).title(&env.strings);
        let captions = standing.captions(&env.strings);
        self.table.page(Trimmings { title, captions, overlay, ..Trimmings::default() }, env)
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        if canvas.index == 0 {
            return Some(self.table.picture(canvas, env));
        }
        let (rival, _) = self.session.as_ref()?.rival()?;
        Some(self.rival_stage.picture(rival, canvas, env))
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.table.live)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.table.live)
    }

    fn advance(&mut self, _: f64, env: &Env, out: &mut Out) {
        let mut dt = self.clock.step(env);
        self.meeting.advance(dt, self.session.as_ref().map_or(0, Session::silent_ms), out);
        let Some(session) = &mut self.session else { return };
        let left_ms = session.countdown_ms();
        if (1..=dt).contains(&left_ms) && dt <= SILENCE_MS && session.is_in_match() {
            session.advance(left_ms, &mut self.table.live);
            dt -= left_ms;
            self.table.begin_play(dt.into(), env, out);
        }
        session.advance(dt, &mut self.table.live);
        if let Some((game, events)) = session.rival() {
            self.rival_stage.show_beside(game, events, env, out);
        }
        self.follow_rounds(env, out);
    }

    fn on_press(&mut self, press: &Press, env: &Env, out: &mut Out) -> bool {
        match (self.progress(), press.control) {
            (Progress::Lobby, _) | (Progress::Result, Some(Control::Restart)) => false,
            (Progress::Round | Progress::Interval(_), Some(Control::Pause)) => {
                self.is_menu_open ^= !press.is_repeat;
                out.redraw();
                true
            }
            _ => !self.is_menu_open && self.table.on_press(press, press.control, env),
        }
    }

    fn release_all(&mut self) {
        self.table.release_all();
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, _: &mut Out) {
        if self.progress() == Progress::Round {
            self.table.on_pointer(pointer, env);
        }
    }

    fn on_focus(&mut self, id: &str, env: &Env, _: &mut Out) {
        self.form.on_focus(id, env);
    }

    fn on_paste(&mut self, pasted: &Detected, _: &Env, out: &mut Out) -> bool {
        if !self.awaits_reply() {
            // A stray paste must not throw a match away.
            return self.is_in_match();
        }
        self.take_reply(pasted, out);
        true
    }

    fn on_net(&mut self, event: &NetEvent, env: &Env, out: &mut Out) {
        self.meeting.on_event(event, env, out);
        match event {
            NetEvent::Opened => self.open_session(env, out),
            NetEvent::Received(text) => {
                self.with_session(|session, own| session.on_message(text, own));
                out.page_changed |= !self.is_in_match();
            }
            NetEvent::Revived => self.with_session(|session, _| session.revive()),
            NetEvent::Closed => self.with_session(Session::lose_channel),
            NetEvent::Quitting => self.with_session(Session::leave),
            _ => {}
        }
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        if !self.is_in_match() {
            self.follow_settings(env);
        }
        self.send(out);
        self.follow_rounds(env, out);
        self.follow_parting(env, out);
        if self.progress() != Progress::Lobby {
            self.table.after_update(env, out);
        }
    }

    fn before_close(&mut self, env: &Env, out: &mut Out) {
        self.with_session(Session::leave);
        self.send(out);
        self.follow_rounds(env, out);
        out.command(Command::Net(NetCommand::Stop));
    }
}
