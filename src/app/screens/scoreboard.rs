//! How a match stands after a round, and at its end.

use super::share::Share;
use crate::app::Node;
use crate::play::Match;
use crate::view::{Strings, figures};

fn verdict(score: &Match, round_winner: Option<usize>, strings: &Strings) -> String {
    match round_winner {
        Some(side) => strings.fill("match.wins", &[&score.replay.names[side]]),
        None => strings.get("match.draw").to_owned(),
    }
}

fn standing(score: &Match) -> String {
    format!("{} – {}", score.tallies[0].wins, score.tallies[1].wins)
}

/// For screen readers.
pub(super) fn summary(score: &Match, round_winner: Option<usize>, strings: &Strings) -> String {
    format!("{} {}", verdict(score, round_winner, strings), standing(score))
}

pub(super) fn page(
    score: &Match,
    round_winner: Option<usize>,
    share: &Share,
    strings: &Strings,
) -> Node {
    let verdict = verdict(score, round_winner, strings);
    if score.winner().is_none() {
        return Node::new("countdown").text("mode", verdict).text("seconds", standing(score));
    }
    let rows = score.replay.names.iter().zip(score.tallies).map(|(name, tally)| {
        Node::new("tally")
            .text("name", name)
            .text("attack", figures::per_minute(tally.attack, tally.time_ms))
            .text("pace", figures::pace(tally.pieces, tally.time_ms))
    });
    Node::new("match-result")
        .text("title", verdict)
        .text("headline", standing(score))
        .children("tallies", rows)
        .children("share", share.node())
}
