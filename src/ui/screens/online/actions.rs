//! What the buttons and boxes of an online match do.

use super::OnlineScreen;
use super::standing::Standing;
use crate::engine::RuleSetName;
use crate::formats::InviteError;
use crate::play::online::Progress;
use crate::play::{Detected, detect};
use crate::ui::env::Env;
use crate::ui::meeting::Step;
use crate::ui::out::Out;
use crate::ui::screens::Actions;
use crate::ui::screens::form::{FieldEdit, FormAction};
use crate::ui::screens::share::{ShareAction, Shared};
use crate::ui::settings::fields;
use crate::ui::{Command, Focus, Route, Venue};

const PUBLIC_STUN: &str = "stun:stun.cloudflare.com:3478";

actions! {
    pub enum OnlineAction {
        Ready = "ready",
        OpenMenu = "pause",
        CloseMenu = "resume",
        Quit = "quit",
        CopyCode = "copy",
        OpenRoom = "room",
        /// Meet again from the start.
        Afresh = "fresh",
        UsePublicStun = "stun",
        ..Form(FormAction),
        ..Share(ShareAction),
    }
}

actions! {
    pub enum OnlineEdit {
        Reply(String) = "reply",
        Rounds(u32) = "rounds",
        Rules(RuleSetName) = "rules",
        ..Field(FieldEdit),
    }
}

impl Actions for OnlineScreen {
    type Button = OnlineAction;
    type Edit = OnlineEdit;

    fn on_button(&mut self, button: OnlineAction, env: &Env, out: &mut Out) {
        match button {
            OnlineAction::Ready => match &mut self.session {
                Some(session) => session.ready(),
                None => self.wishes.is_ready = true,
            },
            OnlineAction::OpenMenu => self.is_menu_open = true,
            OnlineAction::CloseMenu => self.is_menu_open = false,
            OnlineAction::Quit => out.go(Route::HOME),
            OnlineAction::CopyCode => {
                if let Some(code) = self.meeting.code(env) {
                    out.command(Command::Copy(code));
                }
            }
            OnlineAction::OpenRoom => {
                out.go(Route::Online(Venue::Room(format!("{:x}", getrandom::u64().unwrap_or(0)))));
            }
            OnlineAction::Afresh => self.start_over(out),
            OnlineAction::UsePublicStun => {
                out.change_settings(&env.settings, |settings| {
                    settings.set(&fields::ICE_SERVERS, Some(PUBLIC_STUN.into()));
                    self.meeting.follow_settings(settings);
                });
                self.start_over(out);
            }
            OnlineAction::Form(action) => self.form.on_button(action, env, out),
            OnlineAction::Share(action) => self.share_match(action, env, out),
        }
    }

    fn on_edit(&mut self, edit: OnlineEdit, env: &Env, out: &mut Out) {
        match edit {
            OnlineEdit::Reply(text) if text.trim().is_empty() => self.reply_problem = None,
            OnlineEdit::Reply(text) => self.take_reply(&detect(text.as_bytes()), out),
            OnlineEdit::Rounds(_) | OnlineEdit::Rules(_) if self.wishes.is_ready => {}
            OnlineEdit::Rounds(first_to) => {
                self.wishes.first_to = first_to;
                if let Some(session) = &mut self.session {
                    session.propose(first_to);
                }
            }
            OnlineEdit::Rules(rules) => {
                self.wishes.rules = rules;
                if let Some(session) = &mut self.session {
                    session.propose_match(session.lobby().first_to, rules);
                }
            }
            OnlineEdit::Field(edit) => self.form.on_edit(&edit, env, out),
        }
    }
}

impl OnlineScreen {
    /// Of several things, such as a reply under the invite that it quotes, only one can be the answer.
    pub(super) fn take_reply(&mut self, pasted: &Detected, out: &mut Out) {
        let things = if let Detected::Several(things) = pasted {
            things
        } else {
            std::slice::from_ref(pasted)
        };
        for thing in things {
            let reply = match thing {
                Detected::Invite(reply) => reply.clone(),
                Detected::Games(Err(_)) => Err(InviteError::Damaged),
                _ => Err(InviteError::Foreign),
            };
            self.reply_problem = self.meeting.take_reply(reply, out).err();
            if self.reply_problem.is_none() {
                break;
            }
        }
        out.redraw();
    }

    fn start_over(&mut self, out: &mut Out) {
        match (&self.meeting.venue, &self.meeting.step) {
            // The invite that this page answered is used up.
            (Venue::Guest(_), Step::Over) => out.go(Route::Online(Venue::Undecided)),
            (_, Step::Loading) => {}
            _ => {
                self.session = None;
                self.reply_problem = None;
                self.meeting.begin(out);
            }
        }
    }

    fn share_match(&mut self, action: ShareAction, env: &Env, out: &mut Out) {
        let finished =
            self.session.as_ref().filter(|session| session.progress() == Progress::Result);
        let Some(Standing { scoreboard, .. }) = finished.and_then(Standing::of) else { return };
        let shared = Shared {
            replay: scoreboard.standings.replay(),
            id: Some(&self.match_id()),
            words: None,
            focus: Focus { player: scoreboard.own_seat.number() as u32, ..Focus::default() },
        };
        self.share.on_button(action, shared, env, out);
    }
}
