//! The review as a whole: whose game it is, how far it has got, and its lessons.

use super::{ReviewAction, Sitting};
use crate::bot::Grade;
use crate::engine::Ending;
use crate::ui::desk::Surroundings;
use crate::ui::{Course, Focus, Node, PlainPage, Route, SoloGame};
use crate::view::{Strings, coach, figures};

pub fn piece_name(index: usize, strings: &Strings) -> String {
    strings.format("review.piece", &[("number", &(index + 1))])
}

fn percent(tenths: u32) -> String {
    figures::ratio(tenths.into(), 10, 1) + "%"
}

impl Sitting {
    pub(super) fn panel(&self, around: &Surroundings) -> Node {
        let strings = &around.strings;
        let game = self.game();
        let moments = self.review().moments();
        let accuracy =
            if game.appraisals().is_empty() { "…".to_owned() } else { percent(game.accuracy()) };
        let has_pieces = !game.steps().is_empty();
        Node::new("review")
            .children("which", self.game_chooser(strings))
            .text("accuracy", accuracy)
            .shown("inexact", !game.transcript().is_exact)
            .shown("flawless", has_pieces && game.is_done() && moments.is_empty())
            .children("moments", moments.into_iter().map(|index| self.moment(index, strings)))
            .shown("mine", self.own_seat.is_none() && !self.is_own(around))
            .shown("empty", !has_pieces)
            .children("move", has_pieces.then(|| self.chosen_move(around)))
            .children("graph", has_pieces.then(|| self.graph(strings).node()))
            .children("counts", self.counts(strings))
            .children("progress", self.progress(strings))
            .leads_to("watch", Route::Replay(self.replay.clone()))
            .leads_to(
                "report",
                Route::Report {
                    replay: self.replay.clone(),
                    focus: Focus { round: 0, piece: 0, ..self.focus() },
                },
            )
            .leads_to("again", self.another_game())
    }

    fn progress(&self, strings: &Strings) -> Option<Node> {
        let game = self.game();
        let (key, (done, count)) = match game.is_done() {
            false => ("review.progress", (game.appraisals().len(), game.steps().len())),
            true => ("review.matchProgress", self.whole.progress()),
        };
        let words = strings.format(key, &[("done", &done), ("count", &count)]);
        (done < count).then(|| progress_node(words, (done, count), self.is_stopped, strings))
    }

    fn another_game(&self) -> Route {
        let transcript = self.game().transcript();
        if transcript.setup.objective.is_match {
            return Route::Page(PlainPage::Versus);
        }
        Route::play(SoloGame::Mode(Course::of(&transcript.game_after(0))))
    }

    fn counts(&self, strings: &Strings) -> impl Iterator<Item = Node> {
        let count = |grade: Grade| {
            Node::figure(
                strings.of("grade", grade.name()),
                figures::count(self.game().count(grade) as u64),
            )
        };
        let keys =
            Node::figure(strings.get("figure.extraKeys"), figures::count(self.game().extra_keys()));
        Grade::ALL.map(count).into_iter().chain([keys])
    }

    /// Of a match, the lists of its players and rounds.
    fn game_chooser(&self, strings: &Strings) -> Option<Node> {
        let names = self.whole.source.lineup()?.names.iter();
        let rounds = (0..self.whole.rounds.len())
            .map(|round| Node::option(round, self.round_name(round, strings)));
        let node = Node::new("which")
            .children("player", names.map(|(player, name)| Node::option(player.0, name)))
            .value("player", self.player.0)
            .children("round", rounds)
            .value("round", self.round)
            .shown("round", self.whole.rounds.len() > 1);
        Some(node)
    }

    fn round_name(&self, round: usize, strings: &Strings) -> String {
        let game = &self.whole.rounds[round][self.player];
        let mut parts = vec![strings.format("match.round", &[("number", &(round + 1))])];
        let result = |ending| {
            strings.get(if ending == Ending::Won { "records.won" } else { "records.lost" })
        };
        parts.extend(game.transcript().end.ending.map(|ending| result(ending).to_owned()));
        if !game.transcript().is_exact {
            parts.push(strings.get("bring.inexact").to_owned());
        } else if game.is_done() && !game.steps().is_empty() {
            parts.push(percent(game.accuracy()));
        }
        parts.join(" · ")
    }

    fn moment(&self, index: usize, strings: &Strings) -> Node {
        let appraisal = &self.game().appraisals()[index];
        let grade = appraisal.grade().name();
        Node::new("moment")
            .does("moment", ReviewAction::ShowPiece(index))
            .attribute("moment", "aria-pressed", index == self.index)
            .text("piece", piece_name(index, strings))
            .text("grade", strings.of("grade", grade))
            .attribute("grade", "data-grade", grade)
            .text("loss", coach::loss(self.review().loss(index), strings).1)
            .text("reason", coach::reason(appraisal, strings))
    }
}

/// How far the judging has got, with the button that stops it or goes on.
pub fn progress_node(
    words: String,
    (done, count): (usize, usize),
    is_stopped: bool,
    strings: &Strings,
) -> Node {
    Node::new("progress")
        .text("words", words)
        .attribute("bar", "value", done)
        .attribute("bar", "max", count)
        .text("work", strings.get(if is_stopped { "review.goOn" } else { "button.cancel" }))
}
