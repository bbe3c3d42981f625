//! The part of the lobby that is about the room: its people, its match, and its scores.

use std::cmp::Reverse;

use strum::VariantArray;

use super::actions::{Handicap, RoomAction};
use super::visit::Visit;
use crate::bot::Level;
use crate::engine::RuleSetName;
use crate::formats::peer::MOST_WINS;
use crate::formats::room::{MOST_HANDICAP, MemberId, Occupant, Place, Remark, Score, Scorer};
use crate::play::online::tidy_name;
use crate::rules::MOST_SEATS;
use crate::ui::Node;
use crate::ui::env::Env;
use crate::ui::screens::form::Form;
use crate::ui::screens::ladder;
use crate::ui::settings::fields;
use crate::view::{Strings, figures};

/// A member who has been silent for this long is shown as such.
const QUIET_MS: u32 = 3500;

pub fn remarks(strings: &Strings) -> impl Iterator<Item = Node> {
    Remark::VARIANTS
        .iter()
        .map(|&remark| Node::pill(strings.of("remark", remark.into()), RoomAction::Say(remark)))
}

impl Visit {
    pub(super) fn room_cards(&self, form: &Form, env: &Env) -> Node {
        let strings = &env.strings;
        let cards = Node::new("room")
            .children("name", [form.row(&fields::NAME, env)])
            .children("remarks", remarks(strings));
        self.with_scores(
            self.with_match(
                self.with_readiness(self.with_places(cards, strings), strings),
                strings,
            ),
        )
    }

    pub(super) fn is_seated(&self) -> bool {
        self.room.charter().place_of(self.room.id()).is_some_and(|place| place.is_seated)
    }

    fn with_places(&self, cards: Node, strings: &Strings) -> Node {
        let charter = self.room.charter();
        let names = self.room.names();
        let rows = |is_seated| {
            let places = charter
                .places
                .iter()
                .zip(&names)
                .filter(move |(place, _)| place.is_seated == is_seated);
            places.map(|(place, name)| self.place_row(place, name, strings))
        };
        let levels = (1..=Level::ALL.len() as u32)
            .map(|level| Node::option(level, ladder::title(level, strings)));
        cards
            .text("seats", format!("{} / {MOST_SEATS}", charter.count(true)))
            .children("players", rows(true))
            .shown("watchers-title", charter.count(false) > 0)
            .children("watchers", rows(false))
            .shown("add-bot", self.room.is_host() && charter.count(true) < MOST_SEATS)
            .children("bot-level", levels)
            .value("bot-level", self.bot_level)
            .value("watching", self.room.own_card().wants_to_watch)
    }

    fn place_row(&self, place: &Place, name: &str, strings: &Strings) -> Node {
        let (face, about, state) = match place.occupant {
            Occupant::Bot(level) => {
                let about = vec![strings.format("online.botLevel", &[("level", &level)])];
                (Some(ladder::face(ladder::level(level))), about, "")
            }
            Occupant::Member(member) => {
                (None, self.about(member, strings), self.state_key(member, place))
            }
        };
        let handicap = |rows| strings.format("online.handicapRows", &[("count", &rows)]);
        let can_handicap = self.room.is_host() && place.is_seated;
        let told_handicap = (place.handicap > 0 && !can_handicap).then(|| handicap(place.handicap));
        let choice = |rows| Handicap { place: place.number, rows };
        let choices = (0..=MOST_HANDICAP)
            .filter(|_| can_handicap)
            .map(|rows| Node::option(choice(rows), handicap(rows)));
        Node::new("member")
            .attribute("member", "data-ready", state == "online.ready")
            .text(
                "face",
                if face.is_some() { String::new() } else { name.chars().take(1).collect() },
            )
            .style("face", "--face", face.map_or("none".to_owned(), |file| format!("url({file})")))
            .text("name", name)
            .text("about", about.into_iter().chain(told_handicap).collect::<Vec<_>>().join(" · "))
            .text("state", if state.is_empty() { "" } else { strings.get(state) })
            .shown("handicap", can_handicap)
            .attribute(
                "handicap",
                "aria-label",
                strings.format("online.handicapOf", &[("name", &name)]),
            )
            .children("handicap", choices)
            .value("handicap", choice(place.handicap))
            .shown("remove", self.room.is_host() && self.room.can_remove(place))
            .attribute("remove", "aria-label", strings.format("online.remove", &[("name", &name)]))
            .does("remove", RoomAction::Remove(place.number))
    }

    /// A member's part in the room, and how it is reached.
    fn about(&self, member: MemberId, strings: &Strings) -> Vec<String> {
        let room = &self.room;
        let role = (member == room.own_card().host).then(|| strings.get("online.host").to_owned());
        let way = match room.round_trip_ms(member) {
            _ if member == room.id() => strings.get("online.you").to_owned(),
            _ if room.silent_ms(member) > Some(QUIET_MS) => strings.get("online.quiet").to_owned(),
            Some(ms) => strings.format("online.roundTrip", &[("ms", &ms)]),
            None if room.is_linked(member) => return role.into_iter().collect(),
            None => strings.get("online.throughOthers").to_owned(),
        };
        role.into_iter().chain([way]).collect()
    }

    fn state_key(&self, member: MemberId, place: &Place) -> &'static str {
        let is_playing = self
            .room
            .charter()
            .playing
            .as_ref()
            .is_some_and(|terms| terms.machine_of(member).is_some());
        match self.room.card(member) {
            _ if is_playing => "online.playing",
            Some(card) if card.is_away => "online.away",
            Some(card) if card.ready.is_some() && place.is_seated => "online.ready",
            _ => "",
        }
    }

    fn with_readiness(&self, cards: Node, strings: &Strings) -> Node {
        let is_ready = self.room.is_ready();
        let contest = self.room.contest().filter(|contest| contest.round.is_some());
        let is_on = contest.is_some_and(|contest| contest.outcome.is_none());
        cards
            .text("presence", self.presence(strings))
            .shown(
                "ready",
                self.is_seated() || self.room.charter().place_of(self.room.id()).is_none(),
            )
            .attribute("ready", "class", if is_ready { "button unready" } else { "button primary" })
            .text("ready", strings.get(if is_ready { "online.unready" } else { "online.ready" }))
            .shown("start", self.room.can_start())
            .shown("match", contest.is_some())
            .text(
                "match",
                strings.get(if is_on { "online.watchMatch" } else { "online.lastMatch" }),
            )
    }

    /// What the next match is waiting for.
    pub(super) fn presence(&self, strings: &Strings) -> String {
        let room = &self.room;
        let charter = room.charter();
        let is_unready = |&member: &MemberId| {
            charter.place_of(member).is_some_and(|place| place.is_seated)
                && room.card(member).is_some_and(|card| card.ready.is_none())
        };
        let unready: Vec<String> = charter
            .members()
            .filter(is_unready)
            .filter_map(|member| room.name_of(member))
            .collect();
        let key = match unready.len() {
            _ if charter.playing.is_some()
                && room.contest().is_none_or(|contest| contest.outcome.is_none()) =>
            {
                "online.matchOn"
            }
            _ if charter.count(true) < 2 => "online.needsTwo",
            0 if charter.has_bots() => "match.loading",
            0 => "online.preparing",
            _ if room.is_only_one_unready() => "online.othersReady",
            _ if room.is_ready() || !self.is_seated() => {
                return strings.format("online.waiting", &[("name", &unready.join(", "))]);
            }
            _ => "online.pressReady",
        };
        strings.get(key).to_owned()
    }

    /// Only the host can change these. The others see one choice in each.
    fn with_match(&self, cards: Node, strings: &Strings) -> Node {
        let charter = self.room.charter();
        let is_host = self.room.is_host();
        let rounds = (1..=MOST_WINS).filter(|&wins| is_host || wins == charter.first_to);
        let sets = RuleSetName::FOR_MATCHES.iter().filter(|&&set| is_host || set == charter.rules);
        cards
            .children("rules", sets.map(|set| Node::option(set, strings.of("option", set.name()))))
            .value("rules", charter.rules)
            .children("rounds", rounds.map(|wins| Node::option(wins, wins.to_string())))
            .value("rounds", charter.first_to)
            .shown("locking", is_host)
            .value("lock", charter.is_locked)
            .shown("host-picks", !is_host)
    }

    fn with_scores(&self, cards: Node) -> Node {
        let mut scores: Vec<&Score> = self.room.charter().scores.iter().collect();
        scores.sort_by_key(|score| Reverse((score.wins, score.rounds, score.attack)));
        cards
            .shown("evening", !scores.is_empty())
            .children("scores", scores.into_iter().map(|score| self.score_row(score)))
    }

    fn score_row(&self, score: &Score) -> Node {
        let room = &self.room;
        let is_scorer = |&member: &MemberId| {
            room.card(member).is_some_and(|card| Scorer::Person(card.person) == score.scorer)
        };
        let present_name =
            room.charter().members().find(is_scorer).and_then(|member| room.name_of(member));
        Node::new("score")
            .text("name", present_name.unwrap_or_else(|| tidy_name(&score.name)))
            .text("wins", figures::count(score.wins))
            .text("matches", figures::count(score.matches))
            .text("rounds", figures::count(score.rounds))
            .text("attack", figures::count(score.attack))
    }
}
