//! What the buttons and boxes of online play do.

use std::fmt;
use std::str::FromStr;

use super::online::{Activity, Online, entropy};
use super::visit::Visit;
use crate::engine::RuleSetName;
use crate::formats::Invite;
use crate::formats::room::{Remark, RoomCode};
use crate::play::meeting::Meeting;
use crate::play::room::{Aim, Ruling};
use crate::rules::PlayerId;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::screens::Actions;
use crate::ui::screens::form::{FieldEdit, FormAction};
use crate::ui::screens::share::{ShareAction, Shared};
use crate::ui::settings::fields;
use crate::ui::{Command, Focus, Route, Venue};

const PUBLIC_STUN: &str = "stun:stun.cloudflare.com:3478";

actions! {
    pub enum OnlineAction {
        Agree = "connect",
        /// Take back the agreement to the site's servers.
        Withdraw = "withdraw",
        UsePublicStun = "stun",
        CreateRoom = "room",
        JoinByCode = "join",
        QuickMatch = "quick",
        StopSeeking = "stop",
        /// Meet again from the start.
        Afresh = "fresh",
        CopyCode = "copy",
        Quit = "quit",
        ..Room(RoomAction),
        ..Form(FormAction),
    }
}

actions! {
    pub enum RoomAction {
        ToggleReady = "ready",
        Start = "start",
        AddBot = "bot",
        /// By the number of a place.
        Remove(u32) = "remove",
        Say(Remark) = "say",
        /// A player opens or closes the question whether to leave. A spectator goes to the lobby.
        Pause = "pause",
        CloseMenu = "resume",
        ToLobby = "lobby",
        ToMatch = "match",
        /// By a strategy's number, from 1.
        Aim(usize) = "aim",
        /// Aim at a seat, or as a spectator, follow it.
        Pick(usize) = "pick",
        ..Share(ShareAction),
    }
}

actions! {
    pub enum OnlineEdit {
        Code(String) = "code",
        Reply(String) = "reply",
        ..Room(RoomEdit),
        ..Field(FieldEdit),
    }
}

actions! {
    pub enum RoomEdit {
        Rounds(u32) = "rounds",
        Rules(RuleSetName) = "rules",
        Lock(bool) = "lock",
        Watching(bool) = "watching",
        BotLevel(u32) = "bot-level",
        Handicap(Handicap) = "handicap",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    pub place: u32,
    pub rows: u32,
}

impl fmt::Display for Handicap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}+{}", self.place, self.rows)
    }
}

impl FromStr for Handicap {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (place, rows) = text.split_once('+').ok_or(())?;
        Ok(Self { place: place.parse().or(Err(()))?, rows: rows.parse().or(Err(()))? })
    }
}

impl Actions for Online {
    type Button = OnlineAction;
    type Edit = OnlineEdit;

    fn on_button(&mut self, button: OnlineAction, env: &Env, out: &mut Out) {
        match button {
            OnlineAction::Agree => self.agree(env, out),
            OnlineAction::Withdraw => {
                out.change_settings(&env.settings, |settings| {
                    settings.set(&fields::AGREED_HOSTS, None)
                });
                self.start_over();
            }
            OnlineAction::UsePublicStun => {
                out.change_settings(&env.settings, |settings| {
                    settings.set(&fields::ICE_SERVERS, Some(PUBLIC_STUN.into()))
                });
                self.start_over_if_alone();
            }
            OnlineAction::CreateRoom => {
                self.enter_room(RoomCode::new(u64::from_le_bytes(entropy())).to_string(), true)
            }
            OnlineAction::JoinByCode => match room_named_by(&self.typed_code) {
                Some(name) => self.enter_room(name, false),
                None => self.typing_problem = Some(env.strings.get("online.badCode").to_owned()),
            },
            OnlineAction::QuickMatch | OnlineAction::StopSeeking => {
                self.wants_quick_match = matches!(button, OnlineAction::QuickMatch);
                self.stop();
                self.move_to(Venue::Undecided);
            }
            OnlineAction::Afresh => self.start_over(),
            OnlineAction::CopyCode => {
                if let Some(code) = self.code_to_pass(env) {
                    out.command(Command::Copy(code));
                }
            }
            OnlineAction::Quit => out.go(Route::HOME),
            OnlineAction::Room(action) => {
                if let Some(visit) = self.visit() {
                    visit.on_button(&action, env, out);
                }
            }
            OnlineAction::Form(action) => self.form.on_button(action, env, out),
        }
    }

    fn on_edit(&mut self, edit: OnlineEdit, env: &Env, out: &mut Out) {
        match edit {
            OnlineEdit::Code(text) => {
                self.typing_problem = None;
                self.typed_code = text;
            }
            OnlineEdit::Reply(text) if text.trim().is_empty() => self.typing_problem = None,
            OnlineEdit::Reply(text) => self.take_reply(&text, env),
            OnlineEdit::Room(edit) => {
                if let Some(visit) = self.visit() {
                    visit.on_edit(&edit);
                }
            }
            OnlineEdit::Field(edit) => self.form.on_edit(&edit, env, out),
        }
    }
}

/// The room that a typed or pasted text names, by its link or by its code.
fn room_named_by(text: &str) -> Option<String> {
    let fragment = text.find("#/").and_then(|start| text[start..].split_whitespace().next());
    match fragment
        .and_then(|fragment| fragment.trim_end_matches(['.', ',', '!', '?', ')']).parse().ok())
    {
        Some(Route::Online(Venue::Room(name))) => Some(name),
        _ => RoomCode::parse(text).map(|code| code.to_string()),
    }
}

impl Online {
    fn agree(&mut self, env: &Env, out: &mut Out) {
        let Some(servers) = self.servers(env) else { return };
        let earlier = servers.agreed_hosts().map(str::to_owned);
        let hosts: Vec<String> =
            earlier.chain(servers.unagreed_relays()).chain(servers.unagreed_ice()).collect();
        out.change_settings(&env.settings, |settings| {
            settings.set(&fields::AGREED_HOSTS, Some(hosts.join(" ").into()))
        });
        self.start_over_if_alone();
    }

    fn enter_room(&mut self, name: String, is_creator: bool) {
        self.stop();
        self.is_creator = is_creator;
        self.wants_quick_match = false;
        self.move_to(Venue::Room(name));
    }

    fn start_over(&mut self) {
        // A newer room must not take the place of the one that has gone on meanwhile.
        self.is_creator &= self.visit().is_none_or(|visit| visit.room.company() == 0);
        self.stop();
    }

    /// With company, new servers wait for the next connection.
    fn start_over_if_alone(&mut self) {
        if self.visit().is_none_or(|visit| visit.room.company() == 0) {
            self.stop();
        }
    }

    /// Of several codes, such as a reply under the invite that it quotes, only one can be the answer.
    fn take_reply(&mut self, text: &str, env: &Env) {
        let Activity::Visiting(visit) = &mut self.activity else { return };
        let Meeting::ByHand(by_hand) = &mut visit.meeting else { return };
        for reply in Invite::parse_all(text) {
            let problem = by_hand.take_reply(reply, &mut visit.room).err();
            self.typing_problem = problem.map(|problem| env.strings.of("meeting", problem.into()));
            if problem.is_none() {
                break;
            }
        }
    }
}

impl Visit {
    fn on_button(&mut self, action: &RoomAction, env: &Env, out: &mut Out) {
        let room = &mut self.room;
        let contest = room.contest().map(|contest| contest.terms.id);
        match *action {
            RoomAction::ToggleReady => room.set_ready(!room.is_ready()),
            RoomAction::Start => room.rule(Ruling::Start),
            RoomAction::AddBot => room.rule(Ruling::AddBot { level: self.bot_level }),
            RoomAction::Remove(place) => room.rule(Ruling::Remove { place }),
            RoomAction::Say(remark) => room.remark(remark),
            RoomAction::Pause if room.is_playing() => self.is_menu_open ^= true,
            RoomAction::ToLobby if room.is_playing() => {}
            RoomAction::Pause | RoomAction::ToLobby => self.dismissed = contest,
            RoomAction::CloseMenu => self.is_menu_open = false,
            RoomAction::ToMatch => self.dismissed = None,
            RoomAction::Aim(number) => {
                room.aim = *Aim::STRATEGIES.get(number.wrapping_sub(1)).unwrap_or(&room.aim)
            }
            RoomAction::Pick(seat)
                if room
                    .contest()
                    .is_some_and(|contest| contest.is_ours() && contest.own_seat().is_some()) =>
            {
                room.aim = Aim::Chosen(PlayerId(seat));
            }
            RoomAction::Pick(seat) => self.followed = PlayerId(seat),
            RoomAction::Share(action) => self.share_match(action, env, out),
        }
    }

    fn on_edit(&mut self, edit: &RoomEdit) {
        match *edit {
            RoomEdit::Rounds(first_to) => self.room.rule(Ruling::FirstTo(first_to)),
            RoomEdit::Rules(rules) => self.room.rule(Ruling::Rules(rules)),
            RoomEdit::Lock(is_locked) => self.room.rule(Ruling::Lock(is_locked)),
            RoomEdit::Watching(wants_to_watch) => self.room.set_watching(wants_to_watch),
            RoomEdit::BotLevel(level) => self.bot_level = level,
            RoomEdit::Handicap(Handicap { place, rows }) => {
                self.room.rule(Ruling::Handicap { place, rows })
            }
        }
    }

    fn share_match(&mut self, action: ShareAction, env: &Env, out: &mut Out) {
        let Some(contest) = self
            .room
            .contest()
            .filter(|contest| contest.outcome.is_some() && contest.last_games.is_some())
        else {
            return;
        };
        let shared = Shared {
            replay: contest.standings.replay(),
            id: contest.own_seat().map(|_| &*self.keeping.id),
            words: None,
            focus: Focus { player: self.first_seat().number() as u32, ..Focus::default() },
        };
        self.share.on_button(action, shared, env, out);
    }
}
