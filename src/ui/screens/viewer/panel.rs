//! The viewer's title, timeline and controls.

use super::ViewerScreen;
use super::transport::{SPEEDS, Transport};
use crate::engine::{Action, Ending};
use crate::formats::Lineup;
use crate::play::{Finish, TranscriptPlayer, score_of};
use crate::rules::{PlayerId, Seats};
use crate::ui::env::Env;
use crate::ui::screens::{naming, result};
use crate::ui::stage::Canvas;
use crate::ui::{Course, Node};
use crate::view::{Strings, figures};

/// The width of the timeline's `viewBox`.
const TIMELINE_WIDTH: u64 = 500;

/// The clears of a round, as paths along the timeline.
#[derive(Debug)]
pub struct Marks {
    plain: String,
    /// Quads, spins and perfect clears, which stand taller.
    grand: String,
}

impl Marks {
    pub fn of(transport: &Transport) -> Self {
        let clears = transport.transcript().stats().clears;
        let end_ms = u64::from(transport.end_ms().max(1));
        let path = |is_grand: bool, top: u32| {
            let marks = clears.iter().filter(|mark| mark.is_grand == is_grand);
            let mut places: Vec<u64> =
                marks.map(|mark| u64::from(mark.time_ms) * TIMELINE_WIDTH / end_ms).collect();
            places.dedup();
            places.into_iter().map(|x| format!("M{x} {top}V9")).collect()
        };
        Self { plain: path(false, 4), grand: path(true, 0) }
    }
}

fn are_exact(games: &Seats<TranscriptPlayer>) -> bool {
    games.values().iter().all(|game| game.transcript().is_exact)
}

impl ViewerScreen {
    pub(super) fn panel(&self, env: &Env) -> Node {
        let strings = &env.strings;
        let transport = &self.transport;
        let names = self.source.lineup().map_or(&[][..], |lineup| lineup.names.values());
        let speeds =
            SPEEDS.iter().enumerate().map(|(index, speed)| Node::option(index, speed.label));
        let rounds = transport.rounds().iter().enumerate().map(|(round, games)| {
            let name = strings.format("match.round", &[("number", &(round + 1))]);
            let inexact = format!("{name} · {}", strings.get("bring.inexact"));
            Node::option(round, if are_exact(games) { name } else { inexact })
        });
        let players = names.iter().enumerate().map(|(seat, name)| Node::option(seat, name));
        let now = figures::time(transport.time_ms(), 3);
        let clock = format!("{now} / {}", figures::time(transport.end_ms(), 3));
        let (toggle_key, toggle_icon) = if transport.is_playing {
            ("control.pause", "#icon-pause")
        } else {
            ("home.play", "#icon-play")
        };
        let transcript = transport.transcript();
        let is_standard = transcript.has_standard_board();
        let actions =
            Action::ALL.into_iter().filter(|&action| transcript.setup.rules.allows(action));
        Node::new("viewer")
            .text("title", self.title(env))
            .attribute("viewer", "data-two", names.len() > 1)
            .attribute("viewer", "data-crowd", names.len() > 2)
            .children("boards", Canvas::nodes(names))
            .attribute("plain", "d", &self.marks.plain)
            .attribute("grand", "d", &self.marks.grand)
            .attribute("time", "max", transport.end_ms())
            .attribute("time", "aria-valuetext", &clock)
            .value("time", transport.time_ms())
            .text("clock", clock)
            .attribute("toggle", "aria-label", strings.get(toggle_key))
            .attribute("toggle-icon", "href", toggle_icon)
            .children("speed", speeds)
            .value("speed", transport.speed)
            .children("round", rounds)
            .value("round", transport.round)
            .shown("round", transport.rounds().len() > 1)
            .children("player", players)
            .value("player", transport.player.0)
            .shown("player", names.len() > 1)
            .shown("inexact", !are_exact(transport.games()))
            .shown("handling", self.source.origin().is_some())
            .shown("race", transcript.has_keys() && !transcript.setup.objective.is_match)
            .shown(
                "review",
                result::suits_review(transport.followed().game()) && !transcript.steps.is_empty(),
            )
            .shown("study", is_standard)
            .shown("fumen", is_standard)
            .shown("keys", transcript.has_keys())
            .children("keys", actions.map(|action| self.key(action, strings)))
            .children("share", self.share.node())
    }

    fn key(&self, action: Action, strings: &Strings) -> Node {
        Node::new("lit-key")
            .attribute("icon", "href", format!("#icon-{}", action.name()))
            .attribute("key", "data-down", self.is_lit(action))
            .attribute("key", "title", strings.of("control", action.name()))
    }

    fn title(&self, env: &Env) -> String {
        let course = Course::of(self.transport.followed().game());
        let title = match (self.source.lineup(), self.source.origin()) {
            (Some(lineup), _) => self.match_title(lineup, &env.strings),
            (None, Some(_)) => course.title(&env.strings),
            (None, None) => naming::title(
                course,
                naming::kind_of_transcript(self.transport.transcript(), env),
                &env.strings,
            ),
        };
        self.source.origin().map(|origin| format!("{title} · {}", origin.title())).unwrap_or(title)
    }

    fn match_title(&self, lineup: &Lineup, strings: &Strings) -> String {
        let wins = self.wins();
        let mut games = self.transport.rounds().iter().flat_map(Seats::values);
        // In another game's match, one round that was left ends nothing.
        let is_forfeit = self.source.origin().is_none()
            && games.any(|game| game.transcript().end.ending == Some(Ending::Forfeit));
        // A match that was left early has no winner.
        let winner = wins.players().find(|&player| wins[player] >= lineup.first_to);
        let (verdict, seat) = match winner {
            _ if is_forfeit => (strings.get("match.forfeit").to_owned(), PlayerId::FIRST),
            Some(winner) => {
                (strings.format("match.wins", &[("name", &lineup.names[winner])]), winner)
            }
            None => (strings.get("records.left").to_owned(), PlayerId::FIRST),
        };
        let (won, lost) = score_of(seat, &wins);
        format!("{verdict} {won} – {lost}")
    }

    /// The rounds that each player won.
    fn wins(&self) -> Seats<u32> {
        let mut wins = self.transport.games().map(|_| 0);
        for games in self.transport.rounds() {
            if let Some(winner) = Finish::winner(&games.map(|game| game.transcript().finish())) {
                wins[winner] += 1;
            }
        }
        wins
    }
}
