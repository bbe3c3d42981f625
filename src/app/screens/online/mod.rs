//! A match between two machines, from the lobby to the rematch.

mod lobby;
mod standing;

use super::countdown::Countdown;
use super::form::Form;
use super::share::Share;
use super::table::Table;
use super::{Press, Screen};
use crate::app::context::Context;
use crate::app::meeting::{Meeting, Step};
use crate::app::records::new_id;
use crate::app::settings::fields;
use crate::app::stage::Stage;
use crate::app::{Command, Input, Message, NetCommand, NetEvent, Node, Route, Venue};
use crate::formats::Invite;
use crate::formats::peer::Cause;
use crate::play::online::{Progress, SILENCE_MS, Session, tidy_name};
use crate::play::{Control, LiveGame};
use crate::view::Picture;

const PUBLIC_STUN: &str = "stun:stun.cloudflare.com:3478";
/// How far the date must run ahead of the page's clock to show that the device has slept.
const SLEEP_MS: u64 = 1000;

#[derive(Debug)]
pub struct OnlineScreen {
    meeting: Meeting,
    session: Option<Session>,
    /// The page's clock and the date when it opened, and the time that has been played out since.
    opened: (f64, u64),
    elapsed_ms: u64,
    /// What the player chose before the opponent came: the rounds, and whether they are ready.
    wishes: (u32, bool),
    /// The key of a text that says what is wrong with the reply that was pasted.
    reply_problem: Option<&'static str>,
    form: Form,
    /// What the names of this session's matches in the history begin with.
    id: String,
    /// The rounds begun and the rounds scored at the last look.
    seen: (u32, usize),
    table: Table,
    rival_stage: Stage,
    is_menu_open: bool,
    share: Share,
}

impl OnlineScreen {
    pub fn new(venue: Venue, context: &mut Context) -> Self {
        Self {
            meeting: Meeting::new(venue, context),
            session: None,
            opened: (context.now, context.date),
            elapsed_ms: 0,
            wishes: (context.settings.number(&fields::FIRST_TO), false),
            reply_problem: None,
            form: Form::default(),
            id: String::new(),
            seen: (0, 0),
            table: Table::default(),
            rival_stage: Stage::default(),
            is_menu_open: false,
            share: Share::default(),
        }
    }

    fn progress(&self) -> Progress {
        self.session.as_ref().map_or(Progress::Lobby, Session::progress)
    }

    fn with_session(&mut self, context: &Context, act: impl FnOnce(&mut Session, &mut LiveGame)) {
        if let Some(session) = &mut self.session {
            act(session, &mut context.live.borrow_mut());
        }
    }

    fn own_name(&self, context: &Context) -> String {
        let number = if self.meeting.is_host { "1" } else { "2" };
        let name =
            Some(tidy_name(context.settings.text(&fields::NAME))).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| context.strings.fill("match.player", &[number]))
    }

    fn open_session(&mut self, context: &mut Context) {
        // An opponent who is back from a reload takes the result off the screen at once.
        if let Some(last) = &self.session {
            context.notices.add(standing::farewell(last, &context.strings), false);
        }
        // The invite is used up, and a reload must not answer it again.
        if let Venue::Guest(_) = self.meeting.venue {
            context.new_address = Some(Route::Online(Venue::Undecided));
        }
        let mut entropy = [0; 16];
        _ = getrandom::fill(&mut entropy);
        let mut session =
            Session::new(self.meeting.is_host, &self.own_name(context), self.wishes.0, entropy);
        if std::mem::take(&mut self.wishes.1) {
            session.ready();
        }
        (self.session, self.seen, self.id) = (Some(session), (0, 0), new_id(context));
    }

    fn hear_net(&mut self, event: &NetEvent, context: &mut Context) {
        self.meeting.hear(event, context);
        match event {
            NetEvent::Opened => self.open_session(context),
            NetEvent::Received(text) => {
                self.with_session(context, |session, own| session.hear(text, own));
                context.page_changed |= !self.session.as_ref().is_some_and(Session::is_in_match);
            }
            NetEvent::Revived => self.with_session(context, |session, _| session.revive()),
            NetEvent::Closed => self.with_session(context, Session::lose_channel),
            NetEvent::Quitting => self.with_session(context, Session::leave),
            _ => {}
        }
    }

    fn edit(&mut self, name: &str, text: &str, context: &mut Context) {
        context.page_changed = true;
        match (name, text.parse()) {
            ("reply", _) if text.trim().is_empty() => self.reply_problem = None,
            ("reply", _) => {
                self.reply_problem = self.meeting.take_reply(Invite::parse(text), context).err()
            }
            ("rounds", Ok(first_to)) if !self.wishes.1 => {
                self.wishes.0 = first_to;
                self.with_session(context, |session, _| session.propose(first_to));
            }
            _ if name == fields::NAME.name => {
                let name = self.own_name(context);
                self.with_session(context, |session, _| session.rename(&name));
            }
            _ => {}
        }
    }

    /// Meets afresh, with whatever servers are set now.
    fn start_over(&mut self, context: &mut Context) {
        match self.meeting.venue {
            // The invite that this page answered is used up.
            Venue::Guest(_) if self.meeting.step == Step::Over => {
                context.go(Route::Online(Venue::Undecided))
            }
            _ if self.meeting.step == Step::Loading => {}
            _ => {
                (self.session, self.reply_problem) = (None, None);
                self.meeting.begin(context);
            }
        }
    }

    fn send(&mut self, context: &mut Context) {
        let Some(session) = &mut self.session else { return };
        let messages = session.outgoing(&mut context.live.borrow_mut());
        context.commands.extend(messages.into_iter().map(NetCommand::Send).map(Command::Net));
    }

    /// Lays the table for a round that has begun, and keeps the match after one that has ended.
    fn follow_rounds(&mut self, context: &mut Context) {
        let Some(session) = &self.session else { return };
        let Some((score, _)) = session.score() else { return };
        let seen = (session.begun().1, score.replay.rounds.len());
        let before = std::mem::replace(&mut self.seen, seen);
        if seen.0 != before.0 {
            (self.table, self.rival_stage, self.share, context.notices) = Default::default();
            context.page_changed = true;
        }
        if seen.1 > 0 && seen != before && session.progress() != Progress::Round {
            self.is_menu_open = false;
            standing::keep(session, &match_id(&self.id, session), context);
        }
        self.table.countdown = Countdown::at(session.countdown_ms());
    }

    fn follow_parting(&mut self, context: &mut Context) {
        let Some(session) = self.session.as_ref().filter(|session| session.parting().is_some())
        else {
            return;
        };
        if self.meeting.step == Step::Connected {
            self.meeting.part(context);
            if session.progress() == Progress::Lobby {
                context.notices.add(standing::farewell(session, &context.strings), false);
                let was_absent = session
                    .parting()
                    .is_some_and(|parting| matches!(parting.cause, Cause::Away | Cause::Silent));
                self.session = None;
                // Both may still be in the room, where only a newcomer is ever invited.
                if was_absent && self.meeting.step == Step::Waiting {
                    self.meeting.begin(context);
                }
            }
        }
    }
}

fn match_id(id: &str, session: &Session) -> String {
    format!("{id}-{}", session.begun().0)
}

impl Screen for OnlineScreen {
    fn name(&self, context: &Context) -> &'static str {
        match (self.progress(), self.table.phase(context)) {
            (Progress::Lobby, _) => "lobby",
            (Progress::Result, _) => "result",
            _ if self.is_menu_open => "paused",
            (_, phase) if phase.is_running() => phase.name(),
            _ => "interval",
        }
    }

    fn page(&self, context: &Context) -> Node {
        let Some(session) = self.session.as_ref().filter(|session| session.score().is_some())
        else {
            return self.lobby(context);
        };
        let overlay = match self.is_menu_open {
            true => Some(Node::new("leaving")),
            false => standing::overlay(session, &self.share, context),
        };
        let captions = standing::captions(session, &context.strings);
        self.table.page(context.strings.of("mode", "versus"), captions, overlay, context)
    }

    fn picture(&self, stage: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        Some(match stage == Stage::NAMES[1] {
            true => self.rival_stage.picture(self.session.as_ref()?.rival()?.0, size, context),
            false => self.table.picture(size, context),
        })
    }

    /// The page's clock stops while the device sleeps, but the opponent's does not.
    fn advance(&mut self, _: f64, context: &mut Context) {
        let by_date = context.date.saturating_sub(self.opened.1 + SLEEP_MS);
        let elapsed_ms = self.elapsed_ms.max((context.now - self.opened.0) as u64).max(by_date);
        let dt = (elapsed_ms - std::mem::replace(&mut self.elapsed_ms, elapsed_ms))
            .min(u32::MAX as u64 / 2) as u32;
        self.meeting.advance(dt, self.session.as_ref().map_or(0, Session::silent_ms), context);
        let Some(session) = &mut self.session else { return };
        let left = Some(session.countdown_ms())
            .filter(|left| (1..=dt).contains(left) && dt <= SILENCE_MS && session.is_in_match());
        if let Some(left) = left {
            session.advance(left, &mut context.live.borrow_mut());
            Countdown::go((dt - left).into(), context);
        }
        session.advance(dt - left.unwrap_or(0), &mut context.live.borrow_mut());
        if let Some((game, events)) = session.rival() {
            self.rival_stage.show_beside(game, events, context);
        }
        self.follow_rounds(context);
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        match (self.progress(), press.control) {
            (Progress::Lobby, _) => false,
            (Progress::Result, Some(Control::Restart)) => false,
            (Progress::Round | Progress::Interval(_), Some(Control::Pause)) => {
                self.is_menu_open ^= !press.is_repeat;
                context.page_changed = true;
                true
            }
            _ => !self.is_menu_open && self.table.press(press, press.control, context),
        }
    }

    fn release(&mut self, input: &Input, context: &mut Context) {
        context.live.borrow_mut().release(&input.source());
    }

    fn release_all(&mut self, context: &mut Context) {
        self.table.release_all(context);
    }

    fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        match (verb, &mut self.session) {
            ("ready", Some(session)) => session.ready(),
            ("ready", None) => self.wishes.1 = true,
            ("pause" | "resume", _) => self.is_menu_open = verb == "pause",
            ("quit", _) => context.go(Route::Home),
            ("copy", _) => context.commands.extend(self.meeting.code(context).map(Command::Copy)),
            ("room", _) => context
                .go(Route::Online(Venue::Room(format!("{:x}", getrandom::u64().unwrap_or(0))))),
            ("fresh", _) => self.start_over(context),
            ("reset", _) => self.form.reset(argument, context),
            ("stun", _) => {
                context.change_settings(|settings| {
                    settings.set(&fields::ICE_SERVERS, Some(PUBLIC_STUN.into()))
                });
                self.start_over(context);
            }
            (_, Some(session)) => {
                if let (Some((score, _)), Progress::Result) = (session.score(), session.progress())
                {
                    self.share.focus.player = session.side() as u32 + 1;
                    self.share.button(
                        verb,
                        score.replay.text(),
                        Some(&match_id(&self.id, session)),
                        "",
                        context,
                    );
                }
            }
            _ => {}
        }
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> bool {
        let is_awaited = self.awaits_reply();
        if is_awaited {
            self.edit("reply", text, context);
        }
        // A stray paste must not throw a match away.
        is_awaited || self.session.as_ref().is_some_and(Session::is_in_match)
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        self.form.hear(message, context);
        match message {
            Message::Net(event) => self.hear_net(event, context),
            Message::Edited { name, text } => self.edit(name, text, context),
            _ if self.progress() == Progress::Round => self.table.hear(message, context),
            _ => {}
        }
    }

    fn settle(&mut self, context: &mut Context) {
        self.send(context);
        self.follow_rounds(context);
        self.follow_parting(context);
        if self.progress() != Progress::Lobby {
            self.table.settle(context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.with_session(context, Session::leave);
        self.send(context);
        self.follow_rounds(context);
        context.commands.push(Command::Net(NetCommand::Stop));
    }
}
