//! A stay in one room: it runs the room and its meeting, and tells the page what follows from them.

use std::cell::RefCell;

use super::keeping::Keeping;
use super::outbox::Outbox;
use super::result::charge;
use crate::formats::room::{MemberId, Remark, RoomCode};
use crate::formats::wire::{Happening, Verb, Wire, WireCommand, WireEvent};
use crate::play::meeting::{Meeting, Problem};
use crate::play::room::{Contest, Fault, Room};
use crate::rules::PlayerId;
use crate::ui::bot_link::BotLink;
use crate::ui::env::Env;
use crate::ui::screens::online::messages::{Errand, Scene};
use crate::ui::screens::share::Share;
use crate::ui::{Command, Node};
use crate::view::Strings;

/// How long someone who opened a link looks for its room, before taking it to be empty.
const JOINING_MS: u32 = 3000;
/// Longer than a failed connection takes, so that the player hears why.
const STRANGER_PATIENCE_MS: u32 = 14_000;
/// A member's remarks are shown no more often than this.
const REMARK_SPACING_MS: u32 = 1000;

#[derive(Debug)]
struct HeardRemark {
    member: MemberId,
    remark: Option<(Remark, u32)>,
    at_ms: u32,
}

pub struct Visit {
    pub room: Room,
    pub meeting: Meeting,
    /// The room's code, until the other side of a quick match has come.
    pub awaited_stranger: Option<RoomCode>,
    /// The match that the player has left for the lobby.
    pub dismissed: Option<u32>,
    pub is_menu_open: bool,
    /// The seat that a spectator follows.
    pub followed: PlayerId,
    pub bot_level: u32,
    pub share: Share,
    pub keeping: Keeping,
    pub bots: Option<BotLink>,
    /// The text last shown as a QR code, and that code.
    pub qr: RefCell<Option<(String, Node)>>,
    age_ms: u32,
    last_words: String,
    is_guarded: bool,
    is_awaited: bool,
    remarks: Vec<HeardRemark>,
}

impl Visit {
    pub fn new(room: Room, meeting: Meeting, env: &Env) -> Self {
        Self {
            room,
            meeting,
            awaited_stranger: None,
            dismissed: None,
            is_menu_open: false,
            followed: PlayerId::FIRST,
            bot_level: env.settings.bot_level,
            share: Share::default(),
            keeping: Keeping::default(),
            bots: None,
            qr: Default::default(),
            age_ms: 0,
            last_words: String::new(),
            is_guarded: false,
            is_awaited: false,
            remarks: Vec::new(),
        }
    }

    pub fn on_event(&mut self, event: &WireEvent, outbox: &mut Outbox) {
        let said = match event.kind {
            Happening::BotSaid => Some(&*event.text),
            Happening::BotFailed => None,
            _ => return self.meeting.on_event(event, &mut self.room),
        };
        if let Some(answer) =
            self.bots.as_mut().and_then(|bots| bots.on_message(said, &mut outbox.out))
        {
            self.room
                .contest_mut()
                .into_iter()
                .flat_map(Contest::pilots)
                .for_each(|(pilot, _)| pilot.on_answer(&answer));
        }
    }

    pub fn advance(&mut self, dt: u32, env: &Env, outbox: &mut Outbox) {
        self.age_ms = self.age_ms.saturating_add(dt);
        self.room.rename(&env.settings.name);
        self.room.habits = env.settings.habits();
        env.strings.get("match.human").clone_into(&mut self.room.nameless);
        self.room.advance(dt);
        self.meeting.advance(dt, env.date, &mut self.room);
        self.run_bots(dt, outbox);
        self.prepare_to_leave(outbox);
        outbox.wire.append(&mut self.room.commands);
        self.tell_news(&env.strings, outbox);
        if let Some(contest) = self.room.contest_mut() {
            contest.cues.drain(..).for_each(|cue| outbox.send(Errand::Cue(cue)));
            if self.keeping.follow(dt, contest, env, outbox) {
                self.share = Share::default();
                self.is_menu_open = false;
            }
        }
    }

    /// The bot's worker runs for as long as this machine has a bot, or may be asked to play one.
    fn run_bots(&mut self, dt: u32, outbox: &mut Outbox) {
        let out = &mut outbox.out;
        let has_pilots =
            self.room.contest_mut().is_some_and(|contest| contest.pilots().next().is_some());
        if has_pilots || (self.room.is_host() && self.room.charter().has_bots()) {
            let bots = self.bots.get_or_insert_with(|| BotLink::start(out));
            bots.advance(dt.into(), out);
            self.room
                .contest_mut()
                .into_iter()
                .flat_map(Contest::pilots)
                .for_each(|(pilot, game)| bots.ask(pilot, game, out));
        } else if self.bots.take().is_some() {
            out.command(Command::StopWorker);
        }
        self.room.can_run_bots =
            self.bots.as_ref().is_some_and(BotLink::is_ready) && !self.room.own_card().is_away;
    }

    /// The page must have these before it sends the seal that they speak of.
    fn prepare_to_leave(&mut self, outbox: &mut Outbox) {
        let last_words = self.room.last_words();
        if self.last_words != last_words {
            outbox.wire.push(Wire::new(Verb::LastWords, 0, &last_words));
            self.last_words = last_words;
        }
        let is_playing = self.room.is_playing();
        if std::mem::replace(&mut self.is_guarded, is_playing) != is_playing {
            outbox.wire.push(Wire::bare(Verb::Guard, is_playing.into()));
        }
    }

    /// What ends the visit, beside closing the wire.
    pub fn farewell(&self) -> Option<WireCommand> {
        self.bots.as_ref().map(|_| Wire::bare(Verb::StopBot, 0))
    }

    fn tell_news(&mut self, strings: &Strings, outbox: &mut Outbox) {
        for Fault { name, cause, is_ours } in std::mem::take(&mut self.room.faults) {
            let name = if is_ours { self.room.name_of(self.room.id()) } else { name };
            outbox.out.notify(charge(name.as_deref(), cause, is_ours, strings));
        }
        for member in self.room.charter().members().collect::<Vec<_>>() {
            if let (Some(remark), Some(name)) = (self.new_remark(member), self.room.name_of(member))
            {
                let words = strings.of("remark", remark.into());
                outbox
                    .out
                    .mention(strings.format("online.says", &[("name", &name), ("words", &words)]));
            }
        }
        self.remarks.retain(|heard| self.room.card(heard.member).is_some());

        let is_awaited = self.room.own_card().is_away && self.room.is_only_one_unready();
        if !std::mem::replace(&mut self.is_awaited, is_awaited) && is_awaited {
            outbox.out.mention("online.awaited");
        }
    }

    /// What was said before a member was first seen is not news.
    fn new_remark(&mut self, member: MemberId) -> Option<Remark> {
        let remark = self.room.card(member)?.remark;
        let Some(heard) = self.remarks.iter_mut().find(|heard| heard.member == member) else {
            self.remarks.push(HeardRemark { member, remark, at_ms: 0 });
            return None;
        };
        if heard.remark == remark || self.age_ms < heard.at_ms + REMARK_SPACING_MS {
            return None;
        }
        *heard = HeardRemark { member, remark, at_ms: self.age_ms };
        Some(remark?.0)
    }

    pub fn problem(&self) -> Option<Problem> {
        self.room.refusal().map(Problem::from).or(self.meeting.problem(&self.room))
    }

    pub fn is_stood_up(&self) -> bool {
        self.awaited_stranger.is_some() && self.age_ms > STRANGER_PATIENCE_MS
    }

    /// Whether it is too early to say that the room is empty.
    pub fn is_joining(&self) -> bool {
        let is_early = self.age_ms < JOINING_MS || self.meeting.is_connecting();
        self.room.company() == 0
            && !self.room.charter().is_original
            && is_early
            && self.problem().is_none()
    }

    pub fn awaits_reply(&self) -> bool {
        matches!(&self.meeting, Meeting::ByHand(by_hand) if by_hand.awaits_reply())
    }

    /// The match on show, if one is.
    pub fn shown_contest(&self) -> Option<&Contest> {
        self.room
            .contest()
            .filter(|contest| contest.round.is_some() && self.dismissed != Some(contest.terms.id))
    }

    pub fn scene(&self) -> Scene {
        match self.shown_contest() {
            None => Scene::Lobby,
            Some(contest) if contest.outcome.is_some() => Scene::Result,
            Some(contest) if self.is_menu_open && contest.is_ours() => Scene::Menu,
            Some(contest) if contest.is_in_interval() => Scene::Interval,
            Some(contest) if contest.is_ours() && contest.own_seat().is_some() => Scene::Round,
            Some(_) => Scene::Watching,
        }
    }

    /// The seat whose board is the large one.
    pub fn first_seat(&self) -> PlayerId {
        let Some(contest) = self.room.contest() else { return PlayerId::FIRST };
        let own = contest.round.as_ref().and_then(|round| round.page_seat());
        own.unwrap_or(PlayerId(self.followed.0 % contest.terms.seats.len()))
    }
}
