//! How an online match stands, in words and in the history.

use super::actions::OnlineAction;
use crate::engine::Game;
use crate::formats::{GameKind, GameRecord};
use crate::play::online::{Parting, Progress, Session};
use crate::ui::Node;
use crate::ui::screens::scoreboard::{Footer, Scoreboard};
use crate::ui::screens::share::Share;
use crate::ui::screens::table::banner;
use crate::view::Strings;

/// A session in which a match has begun.
pub struct Standing<'a> {
    session: &'a Session,
    pub scoreboard: Scoreboard<'a>,
}

/// Why the players parted, naming the one on whose side it was.
pub fn farewell(session: &Session, strings: &Strings) -> String {
    let Some(Parting { cause, is_ours, .. }) = session.parting() else { return String::new() };
    let [own_name, rival_name] = &session.lobby().names;
    let name = if is_ours { own_name } else { rival_name };
    let name = if name.is_empty() { strings.get("online.opponent") } else { name };
    let words = strings.format(&format!("parting.{}", cause.name()), &[("name", &name)]);
    if is_ours && cause.is_accusation() {
        strings.format("online.claim", &[("claim", &words)])
    } else {
        words
    }
}

impl<'a> Standing<'a> {
    pub fn of(session: &'a Session) -> Option<Self> {
        let scoreboard = Scoreboard { standings: session.standings()?, own_seat: session.seat() };
        Some(Self { session, scoreboard })
    }

    /// The parting that cut the match short, if one did.
    fn break_off(&self) -> Option<Parting> {
        self.session.parting().filter(|parting| parting.broke_match)
    }

    fn about_rival(&self, key: &str, strings: &Strings) -> String {
        let [_, rival_name] = &self.session.lobby().names;
        strings.format(key, &[("name", rival_name)])
    }

    /// The player's own name first, and the opponent's with the round trip.
    pub fn captions(&self, strings: &Strings) -> Vec<String> {
        let mut captions = self.scoreboard.captions();
        if let (None, Some(rival)) = (self.session.parting(), captions.last_mut()) {
            *rival = match self.session.round_trip_ms().filter(|_| !self.session.is_hushed()) {
                Some(ms) => {
                    format!("{rival} · {}", strings.format("online.roundTrip", &[("ms", &ms)]))
                }
                None => self.about_rival("online.waiting", strings),
            };
        }
        captions
    }

    pub fn overlay(&self, own: &Game, share: &Share, strings: &Strings) -> Option<Node> {
        match self.session.progress() {
            Progress::Interval(_) => Some(self.scoreboard.interval(strings)),
            Progress::Result => Some(self.scoreboard.result(
                self.title(strings),
                &self.footer(strings),
                share,
                strings,
            )),
            // A top-out is no result until the opponent's game is known to have outlasted it.
            _ => own.ending().map(|_| banner(self.about_rival("online.waiting", strings), "")),
        }
    }

    pub fn title(&self, strings: &Strings) -> String {
        match self.break_off() {
            Some(parting) if parting.cause.is_absence() => strings.get("online.lost").to_owned(),
            Some(_) => strings.get("online.stopped").to_owned(),
            None => self.scoreboard.verdict(strings),
        }
    }

    fn footer(&self, strings: &Strings) -> Footer {
        if self.session.parting().is_some() {
            let mut note = farewell(self.session, strings);
            if self.break_off().is_some_and(|parting| parting.cause.is_absence()) {
                note = format!("{note} {}", strings.get("online.unconfirmed"));
            }
            let action = OnlineAction::Afresh.to_string();
            return Footer { note, action, label_key: "online.again", is_enabled: true };
        }
        let [is_ready, is_wanted] = self.session.lobby().readiness();
        let warning = strings.get("online.parts");
        let note = match (is_ready, is_wanted) {
            (true, _) => format!("{} {warning}", self.about_rival("online.waiting", strings)),
            (false, true) => {
                format!("{} {warning}", self.about_rival("online.wantsRematch", strings))
            }
            (false, false) => warning.to_owned(),
        };
        let action = OnlineAction::Ready.to_string();
        Footer { note, action, label_key: "match.rematch", is_enabled: !is_ready }
    }

    /// The match as it stands, for the history.
    pub fn record(&self, own: &Game, id: &str, date: u64) -> GameRecord {
        let record = self.scoreboard.record(own, id, date);
        match (self.break_off(), record.kind) {
            (Some(parting), GameKind::Match { won, lost }) if parting.cause.is_absence() => {
                GameRecord {
                    kind: GameKind::Disconnected { won, lost },
                    ending: own.ending(),
                    ..record
                }
            }
            (Some(_), _) => GameRecord { ending: None, ..record },
            (None, _) => record,
        }
    }
}
