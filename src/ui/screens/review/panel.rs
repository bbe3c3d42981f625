//! The review's figures, graph and words.

use super::{ReviewAction, ReviewScreen};
use crate::bot::{Grade, Verdict};
use crate::formats::GameKind;
use crate::ui::Course;
use crate::ui::env::Env;
use crate::ui::screens::walkthrough::{keys_in_words, needs_hold, reason_in_words};
use crate::ui::screens::{PlainPage, naming};
use crate::ui::{Node, Route, SoloGame};
use crate::view::{Strings, figures};

/// In a longer game a bar stands for the worst of several moves.
const MOST_BARS: usize = 150;
/// A full accuracy is 1,000, and even the best move gets a stub of a bar.
const GRAPH_HEIGHT: u32 = 1040;

fn piece_name(index: usize, strings: &Strings) -> String {
    strings.format("review.piece", &[("number", &(index + 1))])
}

impl ReviewScreen {
    pub(super) fn panel(&self, env: &Env) -> Node {
        let strings = &env.strings;
        let judged = self.review.verdicts().len();
        let pieces = self.review.steps().len();
        let moments: Vec<Node> =
            self.review.moments().into_iter().map(|index| self.moment(index, strings)).collect();
        let accuracy = match judged {
            0 => "…".to_owned(),
            _ => figures::ratio(self.review.accuracy().into(), 10, 1) + "%",
        };
        let progress = strings.format("review.progress", &[("done", &judged), ("count", &pieces)]);
        let work_key = if self.analyst.is_busy() { "button.cancel" } else { "review.goOn" };
        Node::new("review")
            .leads_to("watch", Route::Replay(self.replay.name.clone()))
            .leads_to("again", self.another_game(env))
            .children("which", self.game_chooser(strings))
            .text("accuracy", accuracy)
            .shown("working", judged < pieces)
            .text("progress", progress)
            .text("work", strings.get(work_key))
            .children("counts", self.counts(strings))
            .children("graph", [self.graph()])
            .children("move", [self.chosen_move(strings)])
            .shown("flawless", judged == pieces && moments.is_empty())
            .children("moments", moments)
    }

    fn another_game(&self, env: &Env) -> Route {
        let transcript = self.review.transcript();
        let objective = transcript.setup.objective;
        match naming::kind_of_transcript(transcript, env) {
            _ if objective.is_match => Route::Page(PlainPage::Versus),
            GameKind::Daily { .. } => Route::play(SoloGame::Daily),
            GameKind::Custom => Route::Page(PlainPage::Custom),
            _ => Route::play(SoloGame::Mode(Course::of(&transcript.game_after(0)))),
        }
    }

    fn counts(&self, strings: &Strings) -> impl Iterator<Item = Node> {
        let grades = Grade::ALL.map(|grade| {
            let count = figures::count(self.review.count(grade) as u64);
            Node::figure(strings.of("grade", grade.name()), count)
        });
        let keys = figures::count(self.review.extra_keys());
        grades.into_iter().chain([Node::figure(strings.get("figure.extraKeys"), keys)])
    }

    /// Of a match, the lists of its players and rounds.
    fn game_chooser(&self, strings: &Strings) -> Option<Node> {
        let names = self.source.lineup()?.names.iter();
        let rounds = self.source.round_count();
        let round =
            |number| Node::option(number, strings.format("match.round", &[("number", &number)]));
        let node = Node::new("which")
            .children("player", names.map(|(player, name)| Node::option(player.number(), name)))
            .value("player", self.focus.player)
            .children("round", (1..=rounds).map(round))
            .value("round", self.focus.round)
            .shown("round", rounds > 1);
        Some(node)
    }

    fn graph(&self) -> Node {
        let pieces = self.review.steps().len();
        let span = pieces.div_ceil(MOST_BARS);
        let groups = self.review.verdicts().chunks(span);
        let worst = groups.filter_map(|moves| moves.iter().max_by_key(|verdict| verdict.cost));
        let mut slight = String::new();
        let mut grave = String::new();
        for (x, verdict) in worst.enumerate() {
            let bars = if verdict.grade() >= Grade::Mistake { &mut grave } else { &mut slight };
            *bars += &format!("M{x}.1 {GRAPH_HEIGHT}h.8V{}h-.8z", verdict.accuracy());
        }
        Node::new("graph")
            .attribute("graph", "viewBox", format!("0 0 {} {GRAPH_HEIGHT}", pieces.div_ceil(span)))
            .attribute("slight", "d", slight)
            .attribute("grave", "d", grave)
            .attribute("cursor", "x", self.index / span)
            .attribute("piece", "max", pieces - 1)
            .value("piece", self.index)
    }

    fn moment(&self, index: usize, strings: &Strings) -> Node {
        let verdict = &self.review.verdicts()[index];
        Node::new("moment")
            .does("moment", ReviewAction::ShowPiece(index))
            .attribute("moment", "aria-pressed", index == self.index)
            .text("piece", piece_name(index, strings))
            .text("grade", strings.of("grade", verdict.grade().name()))
            .attribute("grade", "data-grade", verdict.grade().name())
            .text("reason", reason_in_words(verdict, strings))
    }

    fn chosen_move(&self, strings: &Strings) -> Node {
        let grade = self.verdict().map(Verdict::grade);
        let reason = match self.verdict() {
            Some(verdict) => reason_in_words(verdict, strings),
            None => strings.get("review.pending").to_owned(),
        };
        let line = self.better_line();
        let is_held = line.first().is_some_and(|&best| needs_hold(&self.game, best));
        let line_key = if self.line_step == 0 { "review.line" } else { "review.lineStep" };
        let line_label =
            strings.format(line_key, &[("number", &(self.line_step + 1)), ("count", &line.len())]);
        Node::new("move")
            .text("piece", piece_name(self.index, strings))
            .text("grade", grade.map(|grade| strings.of("grade", grade.name())).unwrap_or_default())
            .attribute("grade", "data-grade", grade.map_or("", Grade::name))
            .text("reason", reason)
            .shown("legend", grade > Some(Grade::Best))
            .text(
                "better",
                strings.get(if is_held { "review.betterHeld" } else { "review.better" }),
            )
            .attribute("legend", "data-faulty", grade > Some(Grade::Good))
            .text("finesse", self.finesse(strings))
            .attribute("line", "aria-disabled", line.len() < 2)
            .text("line", line_label)
    }

    fn finesse(&self, strings: &Strings) -> String {
        match self.review.finesse(self.index) {
            None => String::new(),
            Some((0, _)) => strings.get("finesse.clean").to_owned(),
            Some((extra, keys)) => strings.format(
                "finesse.extra",
                &[("count", &extra), ("keys", &keys_in_words(&keys, strings))],
            ),
        }
    }
}
