//! The review's figures, graph and words.

use super::ReviewScreen;
use crate::app::screens::walkthrough::{keys_in_words, needs_hold};
use crate::app::{Contest, Node, Route};
use crate::bot::{Grade, Verdict};
use crate::view::{Strings, figures};

/// In a longer game a bar stands for the worst of several moves.
const MOST_BARS: usize = 150;

fn reason(verdict: &Verdict, strings: &Strings) -> String {
    verdict.reason.map(|reason| strings.of("reason", reason.name())).unwrap_or_default()
}

fn piece(index: usize, strings: &Strings) -> String {
    strings.fill("review.piece", &[&figures::count(index as u32 + 1)])
}

impl ReviewScreen {
    pub(super) fn panel(&self, strings: &Strings) -> Node {
        let (verdicts, all) = (self.review.verdicts(), self.review.locks().len());
        let is_done = verdicts.len() == all;
        let counts = Grade::ALL.map(|grade| {
            let count = verdicts.iter().filter(|verdict| verdict.grade() == grade).count();
            Node::figure(strings.of("grade", grade.name()), figures::count(count as u32))
        });
        let keys =
            Node::figure(strings.get("figure.extraKeys"), figures::count(self.review.extra_keys()));
        let moments: Vec<Node> =
            self.review.moments().into_iter().map(|index| self.moment(index, strings)).collect();
        let accuracy = if verdicts.is_empty() {
            "…".to_owned()
        } else {
            figures::ratio(self.review.accuracy().into(), 10, 1) + "%"
        };
        let progress = [verdicts.len(), all].map(|count| figures::count(count as u32));
        Node::new("review")
            .does("back", "go", &self.back)
            .does("watch", "go", Route::Replay(self.name.clone()))
            .does(
                "again",
                "go",
                if self.contest.is_some() {
                    Route::Versus
                } else {
                    Route::Play(Contest::Mode(self.review.mode()), None)
                },
            )
            .children("which", self.which(strings))
            .text("accuracy", accuracy)
            .shown("working", !is_done)
            .text("progress", strings.fill("review.progress", &[&progress[0], &progress[1]]))
            .text(
                "work",
                strings.get(if self.analyst.is_busy() { "button.cancel" } else { "review.goOn" }),
            )
            .children("counts", counts.into_iter().chain([keys]))
            .children("graph", [self.graph()])
            .children("move", [self.chosen_move(strings)])
            .shown("flawless", is_done && moments.is_empty())
            .children("moments", moments)
    }

    fn which(&self, strings: &Strings) -> Option<Node> {
        let (names, rounds) = self.contest.as_ref()?;
        let round =
            |round: u32| Node::option(round, strings.fill("match.round", &[&round.to_string()]));
        let node = Node::new("which")
            .children("player", (1..).zip(names).map(|(player, name)| Node::option(player, name)))
            .value("player", self.focus.player)
            .children("round", (1..=*rounds).map(round))
            .value("round", self.focus.round);
        Some(node.shown("round", *rounds > 1))
    }

    fn graph(&self) -> Node {
        let all = self.review.locks().len();
        let span = all.div_ceil(MOST_BARS);
        let worst = self
            .review
            .verdicts()
            .chunks(span)
            .filter_map(|moves| moves.iter().max_by_key(|verdict| verdict.cost));
        let bars = |is_grave: bool| -> String {
            let own = worst
                .clone()
                .enumerate()
                .filter(|(_, verdict)| (verdict.grade() >= Grade::Mistake) == is_grave);
            own.map(|(x, verdict)| format!("M{x}.1 1040h.8V{}h-.8z", verdict.accuracy())).collect()
        };
        Node::new("graph")
            .attribute("graph", "viewBox", format!("0 0 {} 1040", all.div_ceil(span)))
            .attribute("slight", "d", bars(false))
            .attribute("grave", "d", bars(true))
            .attribute("cursor", "x", self.index / span)
            .attribute("piece", "max", all - 1)
            .value("piece", self.index)
    }

    fn moment(&self, index: usize, strings: &Strings) -> Node {
        let verdict = &self.review.verdicts()[index];
        Node::new("moment")
            .does("moment", "moment", index)
            .attribute("moment", "aria-pressed", index == self.index)
            .text("piece", piece(index, strings))
            .text("grade", strings.of("grade", verdict.grade().name()))
            .attribute("grade", "data-grade", verdict.grade().name())
            .text("reason", reason(verdict, strings))
    }

    fn chosen_move(&self, strings: &Strings) -> Node {
        let verdict = self.review.verdicts().get(self.index);
        let grade = verdict.map(Verdict::grade);
        let finesse = match self.review.finesse(self.index) {
            None => String::new(),
            Some((0, _)) => strings.get("finesse.clean").to_owned(),
            Some((extra, keys)) => {
                strings.fill("finesse.extra", &[&extra.to_string(), &keys_in_words(&keys, strings)])
            }
        };
        let steps = [self.step + 1, self.line().len()].map(|count| count.to_string());
        Node::new("move")
            .text("piece", piece(self.index, strings))
            .text("grade", grade.map(|grade| strings.of("grade", grade.name())).unwrap_or_default())
            .attribute("grade", "data-grade", grade.map_or("", Grade::name))
            .text(
                "reason",
                verdict.map_or_else(
                    || strings.get("review.pending").to_owned(),
                    |verdict| reason(verdict, strings),
                ),
            )
            .shown("legend", grade > Some(Grade::Best))
            .text(
                "better",
                strings.get(
                    if self.line().first().is_some_and(|&best| needs_hold(&self.game, best)) {
                        "review.betterHeld"
                    } else {
                        "review.better"
                    },
                ),
            )
            .attribute("legend", "data-faulty", grade > Some(Grade::Good))
            .text("finesse", finesse)
            .attribute("line", "aria-disabled", self.line().len() < 2)
            .text(
                "line",
                strings.fill(
                    if self.step == 0 { "review.line" } else { "review.lineStep" },
                    &[&steps[0], &steps[1]],
                ),
            )
    }
}
