//! How a match stands after a round, and at its end, as the player in one seat sees it.

use super::share::Share;
use super::table::banner;
use crate::engine::Game;
use crate::formats::{GameKind, GameRecord, Notes};
use crate::play::{Standings, score_of};
use crate::rules::PlayerId;
use crate::ui::library::match_names;
use crate::ui::{Course, Node};
use crate::view::{Postcard, Strings, figures};

pub struct Scoreboard<'a> {
    pub standings: &'a Standings,
    pub own_seat: PlayerId,
}

/// The foot of a match's result.
pub struct Footer {
    pub note: String,
    /// The first button's `data-do`.
    pub action: String,
    pub label_key: &'static str,
    pub is_enabled: bool,
}

impl Scoreboard<'_> {
    /// Who won the latest round.
    pub fn verdict(&self, strings: &Strings) -> String {
        match self.standings.round_winner {
            Some(winner) => {
                strings.format("match.wins", &[("name", &self.standings.lineup.names[winner])])
            }
            None => strings.get("match.draw").to_owned(),
        }
    }

    fn won_and_lost(&self) -> (u32, u32) {
        score_of(self.own_seat, &self.standings.tallies.map(|tally| tally.wins))
    }

    /// With the player's own wins first, as their board is.
    pub fn score(&self) -> String {
        let (won, lost) = self.won_and_lost();
        format!("{won} – {lost}")
    }

    /// Everyone, in the order of their boards.
    fn players(&self) -> impl Iterator<Item = PlayerId> {
        [self.own_seat].into_iter().chain(self.standings.tallies.after(self.own_seat))
    }

    /// The names over the boards.
    pub fn captions(&self) -> Vec<String> {
        let Standings { lineup, tallies, .. } = self.standings;
        let caption = |player| match lineup.first_to {
            1 => lineup.names[player].clone(),
            goal => format!("{} · {}/{goal}", lineup.names[player], tallies[player].wins),
        };
        self.players().map(caption).collect()
    }

    /// The match in the history of the player, whose latest game is `own`.
    pub fn record(&self, own: &Game, id: &str, date: u64) -> GameRecord {
        let tally = self.standings.tallies[self.own_seat];
        let (won, lost) = self.won_and_lost();
        let players = Some(match_names(&self.standings.lineup, None));
        GameRecord {
            notes: Notes { players, course: Course::of(own).note(), ..Notes::default() },
            ending: self.standings.winner().and(own.ending()),
            time_ms: tally.time_ms,
            pieces: tally.pieces,
            ..GameRecord::of(own, id, date, GameKind::Match { won, lost })
        }
    }

    pub fn interval(&self, strings: &Strings) -> Node {
        banner(self.verdict(strings), self.score())
    }

    pub fn result(&self, title: String, footer: &Footer, share: &Share, strings: &Strings) -> Node {
        Node::new("match-result")
            .text("title", title)
            .text("headline", self.score())
            .text("note", &footer.note)
            .children("tallies", self.players().map(|player| self.row(player)))
            .attribute("next", "data-do", &footer.action)
            .attribute("next", "aria-disabled", !footer.is_enabled)
            .text("next", strings.get(footer.label_key))
            .children(
                "afterwards",
                [share.afterwards(self.standings.tallies[self.own_seat].pieces > 0)],
            )
    }

    pub fn postcard(&self, strings: &Strings) -> Postcard {
        let tally = self.standings.tallies[self.own_seat];
        let figures = [
            ("figure.attackRate", figures::per_minute(tally.attack, tally.time_ms)),
            ("figure.pace", figures::pace(tally.pieces, tally.time_ms)),
        ];
        Postcard {
            mode: self.standings.lineup.names.values().join(" · "),
            title: self.verdict(strings),
            headline: self.score(),
            figures: figures.map(|(label, value)| (strings.get(label).to_owned(), value)).into(),
        }
    }

    fn row(&self, player: PlayerId) -> Node {
        let tally = self.standings.tallies[player];
        Node::new("tally")
            .text("name", &self.standings.lineup.names[player])
            .text("attack", figures::per_minute(tally.attack, tally.time_ms))
            .text("pace", figures::pace(tally.pieces, tally.time_ms))
    }
}
