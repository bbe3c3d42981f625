//! The questions that the practice board puts to the worker, and their answers.

use super::odds::{OddsForm, too_few};
use crate::app::Node;
use crate::app::analyst::Analyst;
use crate::app::context::Context;
use crate::app::screens::walkthrough::{needs_hold, walk};
use crate::bot::{Grade, Move, Situation, Stack, Style, Verdict};
use crate::formats::{Job, Report};
use crate::play::gaps;
use crate::play::practice::position_of;
use crate::rules::{Piece, Placement};
use crate::view::{Scene, Strings, figures};

#[derive(Debug, Default)]
enum Finding {
    #[default]
    Nothing,
    Words(String),
    Hint(Placement),
    /// With the one on show, and how many of its pieces are down.
    Solutions(Vec<Vec<Placement>>, usize, usize),
}

#[derive(Debug, Default)]
pub(super) struct Finder {
    analyst: Analyst,
    finding: Finding,
    /// Whether the verdict that is awaited is on the player's own move.
    is_judging: bool,
    pub odds: OddsForm,
}

fn stack(context: &Context) -> Stack {
    Stack::of(context.live.borrow().game().board()).unwrap_or_default()
}

impl Finder {
    pub fn stop(&mut self, context: &mut Context) {
        self.analyst.stop(context);
    }

    /// The position has changed.
    pub fn forget(&mut self, context: &mut Context) {
        self.finding = Finding::Nothing;
        let odds_stand = self.odds.stack == Some(stack(context));
        if !odds_stand {
            (self.odds.stack, self.odds.status, self.odds.failing) = Default::default();
        }
        if !(odds_stand && self.odds.is_running) {
            self.analyst.cancel(context);
        }
    }

    /// A piece has locked. The solutions that begin with it still hold.
    pub fn follow(&mut self, played: Placement, context: &mut Context) {
        let before = std::mem::take(&mut self.finding);
        self.forget(context);
        if let Finding::Solutions(mut lines, shown, _) = before {
            lines.rotate_left(shown);
            lines.retain_mut(|line| line.remove(0).cells() == played.cells() && !line.is_empty());
            self.finding =
                if lines.is_empty() { Finding::Nothing } else { Finding::Solutions(lines, 0, 0) };
        }
    }

    fn ask(&mut self, job: &Job, context: &mut Context) {
        (self.finding, self.odds.is_running) = (Finding::Nothing, matches!(job, Job::Odds(..)));
        self.is_judging = matches!(job, Job::Judge(_, Some(_)));
        self.analyst.ask(job, context);
    }

    pub fn judge(&mut self, situation: Situation, played: Option<Move>, context: &mut Context) {
        self.ask(&Job::Judge(situation, played), context);
    }

    fn solve(&mut self, context: &mut Context) {
        let (stack, position) = (stack(context), position_of(&context.live.borrow()));
        let queue: Vec<Piece> = position.hold.into_iter().chain(position.queue).collect();
        match gaps(&stack).next().map(|(_, gap)| gap.pieces()) {
            Some(needed) if needed <= queue.len() => self.ask(&Job::Solve(stack, queue), context),
            Some(needed) => {
                self.finding = Finding::Words(too_few(needed, queue.len(), &context.strings))
            }
            None => self.finding = Finding::Words(context.strings.get("finder.noGap").to_owned()),
        }
    }

    fn find_odds(&mut self, context: &mut Context) {
        (self.odds.stack, self.odds.status, self.odds.failing) =
            (Some(stack(context)), String::new(), Vec::new());
        match self.odds.job(stack(context), &context.strings) {
            Ok(job) => self.ask(&job, context),
            Err(problem) => self.odds.status = problem,
        }
    }

    pub fn button(&mut self, verb: &str, context: &mut Context) {
        match (verb, &mut self.finding) {
            ("hint", _) => {
                let situation = Situation::of(context.live.borrow().game(), Style::Duel);
                situation.into_iter().for_each(|situation| self.judge(situation, None, context));
            }
            ("solve", _) => self.solve(context),
            ("odds", _) => self.find_odds(context),
            ("cancel", _) => self.analyst.cancel(context),
            ("step-back", Finding::Solutions(.., step)) => *step = step.saturating_sub(1),
            ("step-on", Finding::Solutions(lines, shown, step)) => {
                *step = (*step + 1).min(lines[*shown].len() - 1)
            }
            ("solution", Finding::Solutions(lines, shown, step)) => {
                (*shown, *step) = ((*shown + 1) % lines.len(), 0)
            }
            _ => {}
        }
    }

    pub fn hear(&mut self, said: Option<&str>, context: &mut Context) {
        let Some(report) = self.analyst.hear(said, context) else { return };
        let strings = &context.strings;
        let words = |key| Finding::Words(strings.get(key).to_owned());
        match report {
            Report::Progress(done, all) => {
                self.odds.status =
                    strings.fill("finder.progress", &[&figures::count(done), &figures::count(all)])
            }
            Report::Odds(good, all, failing) => {
                let percent = figures::ratio(100 * u64::from(good), all.into(), 2);
                (self.odds.status, self.odds.failing) = (
                    strings.fill("odds.result", &[&good.to_string(), &all.to_string(), &percent]),
                    failing,
                );
            }
            Report::TooLarge if self.odds.is_running => {
                self.odds.status = strings.get("finder.tooLarge").to_owned()
            }
            Report::TooLarge => self.finding = words("finder.tooLarge"),
            Report::Solutions(lines) if lines.is_empty() => self.finding = words("finder.none"),
            Report::Solutions(lines) => self.finding = Finding::Solutions(lines, 0, 0),
            Report::Verdict(verdict) if self.is_judging => {
                self.finding = Finding::Words(in_words(&verdict, strings))
            }
            Report::Verdict(verdict) => {
                self.finding =
                    verdict.line.first().copied().map_or(words("board.blocked"), Finding::Hint)
            }
        }
        context.page_changed = true;
    }

    /// Draws what was found into a scene. Returns whether there was anything to draw.
    pub fn illustrate(&self, scene: &mut Scene) -> bool {
        match &self.finding {
            Finding::Hint(placement) => walk(scene, &[*placement], 0),
            Finding::Solutions(lines, shown, step) => walk(scene, &lines[*shown], *step),
            Finding::Nothing | Finding::Words(_) => return false,
        }
        true
    }

    pub fn odds_node(&self, context: &Context) -> Node {
        self.odds.node(&stack(context), self.analyst.is_busy(), &context.strings)
    }

    /// What was found, or else `otherwise`.
    pub fn node(&self, otherwise: &str, Context { strings, live, .. }: &Context) -> Node {
        let is_working = self.analyst.is_busy() && !self.odds.is_running;
        let words = match &self.finding {
            _ if is_working => strings.get("finder.working").to_owned(),
            Finding::Nothing => otherwise.to_owned(),
            Finding::Words(words) => words.clone(),
            Finding::Hint(placement) => {
                let key = if needs_hold(live.borrow().game(), *placement) {
                    "finder.hintHeld"
                } else {
                    "finder.hint"
                };
                strings.fill(key, &[&placement.piece.letter().to_string()])
            }
            Finding::Solutions(lines, shown, step) => {
                let numbers = [shown + 1, lines.len(), step + 1, lines[*shown].len()]
                    .map(|number| number.to_string());
                strings.fill("finder.solution", &numbers.each_ref().map(String::as_str))
            }
        };
        Node::new("finding")
            .attribute("finding", "data-empty", words.is_empty())
            .text("words", words)
            .shown("cancel", is_working)
            .shown("steps", matches!(self.finding, Finding::Solutions(..)))
    }
}

fn in_words(verdict: &Verdict, strings: &Strings) -> String {
    let key = if verdict.grade() <= Grade::Good { "board.found" } else { "board.notFound" };
    let reason =
        verdict.reason.map(|reason| strings.of("reason", reason.name())).unwrap_or_default();
    strings.fill(key, &[&strings.of("grade", verdict.grade().name()), &reason])
}
