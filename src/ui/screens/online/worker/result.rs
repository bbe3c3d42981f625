//! How an online match ended, in words and figures.

use std::cmp::Reverse;

use super::lobby::remarks;
use super::visit::Visit;
use crate::formats::peer::Cause;
use crate::play::room::{Contest, Outcome, Stoppage};
use crate::play::{Finish, Tally};
use crate::rules::PlayerId;
use crate::ui::Node;
use crate::ui::env::Env;
use crate::ui::screens::scoreboard::Scoreboard;
use crate::view::{Strings, figures};

/// Who won the match, or while it is on, its latest round.
pub fn title(contest: &Contest, strings: &Strings) -> String {
    let winner = match contest.outcome {
        Some(Outcome::Decided(winner)) => winner,
        Some(_) => return strings.get("online.undecided").to_owned(),
        None => contest.standings.round_winner,
    };
    match winner {
        Some(seat) => {
            strings.format("match.wins", &[("name", &contest.standings.lineup.names[seat])])
        }
        None => strings.get("match.draw").to_owned(),
    }
}

/// What someone did. Of our own side, that is only what another's game says.
pub fn charge(name: Option<&str>, cause: Cause, is_ours: bool, strings: &Strings) -> String {
    let name = name.unwrap_or(strings.get("online.opponent"));
    let words = strings.format(&format!("parting.{}", cause.name()), &[("name", &name)]);
    if is_ours && cause != Cause::Version {
        strings.format("online.claim", &[("claim", &words)])
    } else {
        words
    }
}

impl Visit {
    pub(super) fn result(&self, contest: &Contest, env: &Env) -> Node {
        let strings = &env.strings;
        let standings = &contest.standings;
        let is_decided = matches!(contest.outcome, Some(Outcome::Decided(_)));
        let has_played = contest.own_seat().is_some();
        let next_key = match (self.room.is_ready(), has_played) {
            (true, _) => "online.unready",
            (false, true) => "match.rematch",
            (false, false) => "online.ready",
        };
        let can_play = self.is_seated() && self.room.charter().count(true) >= 2;
        let score = Scoreboard { standings, own_seat: self.first_seat() }.score();
        Node::new("room-result")
            .text("title", title(contest, strings))
            .shown("headline", is_decided && standings.tallies.count() == 2)
            .text("score", score)
            .text("note", self.notes(contest, strings).join(" "))
            .children(
                "ranks",
                ranking(contest)
                    .into_iter()
                    .map(|seat| rank(&standings.lineup.names[seat], standings.tallies[seat])),
            )
            .text("presence", if can_play { self.presence(strings) } else { String::new() })
            .shown("next", can_play)
            .text("next", strings.get(next_key))
            .attribute("lobby", "class", if can_play { "button" } else { "button primary" })
            .shown("review", standings.tallies[self.first_seat()].pieces > 0)
            .children("remarks", remarks(strings).filter(|_| self.room.company() > 0))
            .children("share", self.share.node())
    }

    /// Who left, or why nobody won.
    fn notes(&self, contest: &Contest, strings: &Strings) -> Vec<String> {
        let charge = |machine: usize, cause: Cause| {
            let seats = (0..contest.terms.seats.len())
                .filter(|&seat| contest.terms.seats[seat].machine == machine);
            let seat = seats.min_by_key(|&seat| contest.terms.seats[seat].bot_level());
            let is_ours = contest.terms.machines[machine].member == self.room.id();
            charge(
                seat.map(|seat| &*contest.standings.lineup.names[PlayerId(seat)]),
                cause,
                is_ours,
                strings,
            )
        };
        let departures = contest
            .departures
            .iter()
            .enumerate()
            .filter_map(|(machine, cause)| Some(charge(machine, (*cause)?)));
        let stoppage = match contest.outcome {
            Some(Outcome::Undecided(Stoppage { machine: Some(machine), cause }))
                if !cause.is_absence() =>
            {
                Some(charge(machine, cause))
            }
            Some(Outcome::Undecided(Stoppage { cause: Cause::Diverged, .. })) => {
                Some(strings.get("online.disagreed").to_owned())
            }
            Some(Outcome::Undecided(_)) => Some(strings.get("online.cutOff").to_owned()),
            _ => None,
        };
        let consequence =
            stoppage.as_ref().map(|_| strings.get("online.countsForNobody").to_owned());
        departures.chain(stoppage).chain(consequence).collect()
    }
}

/// The winner first, and the rest by their rounds, and then by how long they stood in the last.
fn ranking(contest: &Contest) -> Vec<PlayerId> {
    let mut seats: Vec<PlayerId> = contest.standings.tallies.players().collect();
    seats.sort_by_key(|&seat| {
        let finish = contest.last_games.as_ref().map(|games| Finish::of(games[seat].game()));
        Reverse((
            contest.outcome == Some(Outcome::Decided(Some(seat))),
            contest.standings.tallies[seat].wins,
            finish,
        ))
    });
    seats
}

fn rank(name: &str, tally: Tally) -> Node {
    Node::new("rank")
        .text("name", name)
        .text("rounds", figures::count(tally.wins))
        .text("attack", figures::per_minute(tally.attack, tally.time_ms))
        .text("pace", figures::pace(tally.pieces, tally.time_ms))
}
