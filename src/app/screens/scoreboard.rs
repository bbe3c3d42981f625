//! How a match stands after a round, and at its end.

use super::share::Share;
use crate::app::Node;
use crate::engine::Game;
use crate::formats::{Occasion, Record};
use crate::play::Match;
use crate::view::{Strings, figures};

pub(super) fn verdict(score: &Match, round_winner: Option<usize>, strings: &Strings) -> String {
    match round_winner {
        Some(side) => strings.fill("match.wins", &[&score.replay.names[side]]),
        None => strings.get("match.draw").to_owned(),
    }
}

/// With the wins of the player on `side` first, as their board is.
pub(super) fn standing(score: &Match, side: usize) -> String {
    format!("{} – {}", score.tallies[side].wins, score.tallies[1 - side].wins)
}

/// A player's name over their board.
pub(super) fn caption(Match { replay, tallies }: &Match, side: usize) -> String {
    match replay.first_to {
        1 => replay.names[side].clone(),
        goal => format!("{} · {}/{goal}", replay.names[side], tallies[side].wins),
    }
}

/// The match in the history of the player on `side`, whose latest game is `own`.
pub(super) fn record(score: &Match, side: usize, own: &Game, id: &str, date: u64) -> Record {
    let (tally, other) = (score.tallies[side], score.tallies[1 - side]);
    Record {
        ending: score.winner().and(own.ending()),
        time_ms: tally.time_ms,
        pieces: tally.pieces,
        ..Record::of(own, id, date, Occasion::Match(tally.wins, other.wins))
    }
}

/// For screen readers.
pub(super) fn summary(score: &Match, round_winner: Option<usize>, strings: &Strings) -> String {
    format!("{} {}", verdict(score, round_winner, strings), standing(score, 0))
}

pub(super) fn page(
    score: &Match,
    round_winner: Option<usize>,
    share: &Share,
    strings: &Strings,
) -> Node {
    let verdict = verdict(score, round_winner, strings);
    match score.winner() {
        None => interval(score, 0, verdict),
        Some(_) => result(score, 0, verdict, &Footer::default(), share, strings),
    }
}

pub(super) fn interval(score: &Match, side: usize, verdict: String) -> Node {
    Node::new("countdown").text("mode", verdict).text("seconds", standing(score, side))
}

/// What an online match adds to its result.
pub(super) struct Footer {
    pub note: String,
    /// The verb of the first button, the key of its text, and whether it can be pressed.
    pub next: (&'static str, &'static str, bool),
}

impl Default for Footer {
    fn default() -> Self {
        Self { note: String::new(), next: ("restart", "match.rematch", true) }
    }
}

pub(super) fn result(
    score: &Match,
    side: usize,
    title: String,
    footer: &Footer,
    share: &Share,
    strings: &Strings,
) -> Node {
    let rows = [side, 1 - side].map(|side| {
        let (name, tally) = (&score.replay.names[side], score.tallies[side]);
        Node::new("tally")
            .text("name", name)
            .text("attack", figures::per_minute(tally.attack, tally.time_ms))
            .text("pace", figures::pace(tally.pieces, tally.time_ms))
    });
    let (verb, label, is_enabled) = footer.next;
    Node::new("match-result")
        .text("title", title)
        .text("headline", standing(score, side))
        .text("note", &footer.note)
        .children("tallies", rows)
        .attribute("next", "data-do", verb)
        .attribute("next", "aria-disabled", !is_enabled)
        .text("next", strings.get(label))
        .children("afterwards", [share.afterwards()])
}
