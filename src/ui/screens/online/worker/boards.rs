//! What a match puts on the page of the player's table: names, aims, and whatever lies over the boards.

use super::actions::RoomAction;
use super::result::title;
use super::visit::Visit;
use crate::play::room::{Aim, Contest, LEAD_IN_MS, Round};
use crate::rules::PlayerId;
use crate::ui::Node;
use crate::ui::env::Env;
use crate::ui::screens::online::messages::Scene;
use crate::ui::screens::scoreboard::Scoreboard;
use crate::ui::screens::table::banner;
use crate::ui::stage::Canvas;
use crate::view::Strings;

/// A machine that has been silent for this long is said to be waited for.
const HUSH_MS: u32 = 1500;
/// In characters, under a small board.
const LONGEST_TARGET_NAME: usize = 8;

impl Visit {
    /// The changes to the table's own page, if a match is on show.
    pub(super) fn match_page(&self, env: &Env) -> Option<Node> {
        let contest = self.shown_contest()?;
        let round = contest.round.as_ref()?;
        let strings = &env.strings;
        let first = self.first_seat();
        let seats = [first].into_iter().chain(contest.standings.tallies.after(first));
        let captions = Scoreboard { standings: &contest.standings, own_seat: first }.captions();
        let boards = seats.zip(captions).enumerate().map(|(index, (seat, caption))| {
            self.seat(contest, round, seat, caption, strings).attribute(
                "canvas",
                "data-stage",
                Canvas::name(index),
            )
        });
        let mut page = Node::new("play")
            .children("boards", boards)
            .children("aside", self.aside(contest, round, strings))
            .shown("pause", contest.outcome.is_none());
        if round.page_seat().is_none() {
            page = page
                .shown("buttons", false)
                .shown("hints", false)
                .children("figures", [])
                .children("overlay", []);
        }
        Some(
            self.overlay(contest, round, env)
                .into_iter()
                .fold(page, |page, overlay| page.children("overlay", [overlay])),
        )
    }

    fn seat(
        &self,
        contest: &Contest,
        round: &Round,
        seat: PlayerId,
        caption: String,
        strings: &Strings,
    ) -> Node {
        let names = &contest.standings.lineup.names;
        let first = self.first_seat();
        let target_of = |seat| round.boards.seats[seat].target;
        let is_on = contest.outcome.is_none() && !contest.is_in_interval();
        let is_fighting = |seat| is_on && names.count() > 2 && round.is_standing(seat);
        let verb = if round.page_seat().is_some() { "online.aimAt" } else { "online.follow" };
        Node::new("seat")
            .attribute("seat", "data-out", is_on && names.count() > 2 && !round.is_standing(seat))
            .attribute("seat", "data-target", is_fighting(first) && target_of(first) == seat)
            .attribute("seat", "data-threat", is_fighting(seat) && target_of(seat) == first)
            .text("caption", self.with_link(caption, contest, seat, strings))
            .text("number", seat.number().to_string())
            .shown("aims", names.count() > 2)
            .shown("aiming", is_fighting(seat))
            .text("target", target_of(seat).number().to_string())
            .text("target-name", shortened(&names[target_of(seat)]))
            .shown(
                "pick",
                is_on && seat != first && (names.count() > 2 || round.page_seat().is_none()),
            )
            .attribute("pick", "aria-label", strings.format(verb, &[("name", &names[seat])]))
            .does("pick", RoomAction::Pick(seat.0))
    }

    /// A caption says if its player cannot be heard, and in a duel, how long the round trip is.
    fn with_link(
        &self,
        caption: String,
        contest: &Contest,
        seat: PlayerId,
        strings: &Strings,
    ) -> String {
        let machine = contest.terms.seats[seat.0].machine;
        let round_trip_ms = self.room.round_trip_ms(contest.terms.machines[machine].member);
        match round_trip_ms.filter(|_| contest.terms.seats.len() == 2) {
            _ if contest.outcome.is_some() => caption,
            _ if contest.round.as_ref().is_some_and(|round| is_hushed(round, seat)) => {
                strings.format("online.waiting", &[("name", &contest.standings.lineup.names[seat])])
            }
            Some(ms) => {
                format!("{caption} · {}", strings.format("online.roundTrip", &[("ms", &ms)]))
            }
            None => caption,
        }
    }

    /// The ways to aim, in a crowd; for a spectator, what comes next.
    fn aside(&self, contest: &Contest, round: &Round, strings: &Strings) -> Option<Node> {
        if round.page_seat().is_none() {
            let key = if self.is_seated() { "online.playsNext" } else { "online.spectating" };
            return Some(
                Node::new("spectating")
                    .text("words", if contest.outcome.is_none() { strings.get(key) } else { "" }),
            );
        }
        let choices = (1..).zip(Aim::STRATEGIES).map(|(number, aim)| {
            Node::new("aim")
                .does("aim", RoomAction::Aim(number))
                .attribute("aim", "aria-pressed", aim == self.room.aim)
                .attribute("aim", "title", strings.of("aimAbout", aim.into()))
                .text("key", number.to_string())
                .text("label", strings.of("aim", aim.into()))
        });
        (contest.terms.seats.len() > 2).then(|| Node::new("aims").children("choices", choices))
    }

    fn overlay(&self, contest: &Contest, round: &Round, env: &Env) -> Option<Node> {
        let strings = &env.strings;
        let scoreboard = Scoreboard { standings: &contest.standings, own_seat: self.first_seat() };
        let seconds_left = LEAD_IN_MS.saturating_sub(round.clock_ms).div_ceil(1000);
        match self.scene() {
            Scene::Result => Some(self.result(contest, env)),
            Scene::Menu => Some(Node::new("leaving")),
            Scene::Interval => Some(banner(title(contest, strings), scoreboard.score())),
            Scene::Watching if seconds_left > 0 => {
                Some(banner(strings.get("mode.versus"), seconds_left.to_string()))
            }
            Scene::Round if contest.is_held_up() => Some(banner(strings.get("online.heldUp"), "")),
            Scene::Round => {
                let is_out = round.page_seat().is_some_and(|seat| {
                    !round.is_standing(seat) && round.rivals_of(seat).count() > 1
                });
                is_out.then(|| banner(strings.get("online.out"), ""))
            }
            Scene::Watching | Scene::Lobby => None,
        }
    }
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(LONGEST_TARGET_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

fn is_hushed(round: &Round, seat: PlayerId) -> bool {
    round.is_standing(seat)
        && round.ballot.voters[round.boards.seats[seat].machine].silent_ms > HUSH_MS
}
