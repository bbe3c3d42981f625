//! The questions that the practice board puts to the worker, and their answers.

use super::odds::{OddsEdit, OddsForm, too_few};
use crate::bot::{Grade, Move, Situation, Stack, Style, Verdict};
use crate::formats::{Job, News, Report, Task};
use crate::play::practice::position_of;
use crate::play::{LiveGame, gaps};
use crate::rules::{Bag, Piece, Placement};
use crate::ui::Node;
use crate::ui::analyst::Analyst;
use crate::ui::out::Out;
use crate::ui::screens::walkthrough::{holds_for, needs_hold, reason_in_words, walk};
use crate::view::{Scene, Strings};

actions! {
    pub enum FinderAction {
        Hint = "hint",
        Solve = "solve",
        Odds = "odds",
        Cancel = "cancel",
        StepBack = "step-back",
        StepOn = "step-on",
        NextSolution = "solution",
    }
}

#[derive(Debug, Default)]
enum Finding {
    #[default]
    Nothing,
    Words(String),
    Hint(Placement),
    /// With the line on show, and how many of its pieces are down.
    Solutions {
        lines: Vec<Vec<Placement>>,
        shown: usize,
        step: usize,
    },
}

impl Finding {
    fn solutions(lines: Vec<Vec<Placement>>) -> Self {
        Self::Solutions { lines, shown: 0, step: 0 }
    }

    /// The solutions that pass a test, which may shorten them, from the one on show on.
    fn those_of(
        mut lines: Vec<Vec<Placement>>,
        shown: usize,
        test: impl FnMut(&mut Vec<Placement>) -> bool,
    ) -> Self {
        let earlier: Vec<_> = lines.drain(..shown).collect();
        lines.extend(earlier);
        lines.retain_mut(test);
        if lines.is_empty() { Self::Nothing } else { Self::solutions(lines) }
    }

    fn text(key: &str, strings: &Strings) -> Self {
        Self::Words(strings.get(key).to_owned())
    }
}

#[derive(Debug, Default)]
pub struct Finder {
    analyst: Analyst,
    finding: Finding,
    /// Whether the verdict that is awaited is on the player's own move.
    is_judging: bool,
    odds: OddsForm,
}

fn stack_of(live: &LiveGame) -> Stack {
    Stack::of(live.game().board()).unwrap_or_default()
}

impl Finder {
    pub fn stop(&mut self, out: &mut Out) {
        self.analyst.stop(out);
    }

    /// The position has changed.
    pub fn forget(&mut self, live: &LiveGame, out: &mut Out) {
        self.finding = Finding::Nothing;
        let odds_stand = self.odds.keep_if_for(&stack_of(live));
        if !(odds_stand && self.odds.is_running) {
            self.cancel(out);
        }
    }

    fn is_counting(&self) -> bool {
        self.odds.is_running && self.analyst.is_busy()
    }

    fn cancel(&mut self, out: &mut Out) {
        if self.is_counting() {
            self.odds.show_stopped();
        }
        self.analyst.cancel(out);
    }

    pub fn on_odds_edit(&mut self, edit: OddsEdit, out: &mut Out) {
        let changes_hold = matches!(edit, OddsEdit::CanHold(_));
        self.odds.on_edit(edit);
        if changes_hold {
            self.finding = Finding::Nothing;
        }
        if changes_hold || self.odds.is_running {
            self.cancel(out);
        }
    }

    /// A piece has gone into hold. What was found for the one that came out still holds.
    pub fn on_hold(&mut self, live: &LiveGame) {
        let is_playable = |placement: Placement| !needs_hold(live.game(), placement);
        self.finding = match std::mem::take(&mut self.finding) {
            Finding::Hint(placement) if is_playable(placement) => Finding::Hint(placement),
            Finding::Solutions { lines, shown, .. } if self.odds.can_hold => {
                Finding::those_of(lines, shown, |line| is_playable(line[0]))
            }
            _ => Finding::Nothing,
        };
    }

    /// A piece has locked. The solutions that begin with it still hold.
    pub fn on_lock(&mut self, played: Placement, live: &LiveGame, out: &mut Out) {
        let before = std::mem::take(&mut self.finding);
        self.forget(live, out);
        if let Finding::Solutions { lines, shown, .. } = before {
            let goes_on = |line: &mut Vec<Placement>| {
                line.remove(0).cells() == played.cells() && !line.is_empty()
            };
            self.finding = Finding::those_of(lines, shown, goes_on);
        }
    }

    /// There is one worker, so this ends any count that it is on.
    fn ask(&mut self, task: Task, out: &mut Out) {
        let is_count = matches!(task, Task::Job(Job::Odds(..)));
        if self.is_counting() && !is_count {
            self.odds.show_stopped();
            out.mention("odds.stopped");
        }
        self.finding = Finding::Nothing;
        self.odds.is_running = is_count;
        self.is_judging = matches!(task, Task::Job(Job::Judge(_, Some(_))) | Task::JudgeBy { .. });
        self.analyst.ask(task, out);
    }

    pub fn judge(&mut self, challenge: &str, played: Move, out: &mut Out) {
        if let Some(task) = Task::judging(challenge, played) {
            self.ask(task, out);
        }
    }

    fn hint(&mut self, live: &LiveGame, out: &mut Out) {
        if let Some(mut situation) = Situation::of(live.game(), Style::Duel) {
            situation.can_hold &= self.odds.can_hold;
            // The dealer's own bag would tell of pieces past the previews.
            situation.bag = Bag::FULL;
            self.ask(Task::Job(Job::Judge(situation, None)), out);
        }
    }

    fn solve(&mut self, live: &LiveGame, strings: &Strings, out: &mut Out) {
        let stack = stack_of(live);
        let position = position_of(live);
        let can_hold = self.odds.can_hold && live.game().rule_set().hold;
        let held = position.hold.filter(|_| can_hold);
        let queue: Vec<Piece> = held.into_iter().chain(position.queue).collect();
        match gaps(&stack).next().map(|(_, gap)| gap.pieces()) {
            None => self.finding = Finding::text("finder.noGap", strings),
            Some(needed) if needed > queue.len() => {
                self.finding = Finding::Words(too_few(needed, queue.len(), strings));
            }
            Some(_) if can_hold => self.ask(Task::Job(Job::Solve(stack, queue)), out),
            Some(_) => self.ask(Task::SolveInOrder { stack, queue }, out),
        }
    }

    pub fn on_button(
        &mut self,
        action: FinderAction,
        live: &LiveGame,
        strings: &Strings,
        out: &mut Out,
    ) {
        match (action, &mut self.finding) {
            (FinderAction::Hint, _) => self.hint(live, out),
            (FinderAction::Solve, _) => self.solve(live, strings, out),
            (FinderAction::Odds, _) => {
                if let Some(job) = self.odds.begin(stack_of(live), strings) {
                    self.ask(Task::Job(job), out);
                }
            }
            (FinderAction::Cancel, _) => self.cancel(out),
            (FinderAction::StepBack, Finding::Solutions { step, .. }) => {
                *step = step.saturating_sub(1)
            }
            (FinderAction::StepOn, Finding::Solutions { lines, shown, step }) => {
                *step = (*step + 1).min(lines[*shown].len() - 1);
            }
            (FinderAction::NextSolution, Finding::Solutions { lines, shown, step }) => {
                *shown = (*shown + 1) % lines.len();
                *step = 0;
            }
            _ => {}
        }
    }

    pub fn on_worker(&mut self, said: Option<&str>, strings: &Strings, out: &mut Out) {
        out.redraw();
        let report = match self.analyst.on_message(said, out) {
            Some(News::Report(report)) => report,
            Some(News::TooLarge(queue)) => return self.odds.show_too_large(queue, strings),
            None => return,
        };
        self.finding = match report {
            Report::Progress(done, all) => return self.odds.show_progress(done, all, strings),
            Report::Odds(good, all, failing) => {
                return self.odds.show_result(good, all, failing, strings);
            }
            Report::TooLarge => Finding::text("finder.tooLarge", strings),
            Report::Solutions(lines) if lines.is_empty() => Finding::text("finder.none", strings),
            Report::Solutions(lines) => Finding::solutions(lines),
            Report::Verdict(verdict) if self.is_judging => {
                Finding::Words(in_words(&verdict, strings))
            }
            Report::Verdict(verdict) => match verdict.line.first() {
                Some(&placement) => Finding::Hint(placement),
                None => Finding::text("board.blocked", strings),
            },
        };
    }

    /// Draws what was found into a scene. Returns whether there was anything to draw.
    pub fn illustrate(&self, scene: &mut Scene) -> bool {
        match &self.finding {
            Finding::Hint(placement) => walk(scene, &[*placement], 0),
            Finding::Solutions { lines, shown, step } => walk(scene, &lines[*shown], *step),
            Finding::Nothing | Finding::Words(_) => return false,
        }
        true
    }

    pub fn odds_node(&self, live: &LiveGame, strings: &Strings) -> Node {
        self.odds.node(&stack_of(live), self.analyst.is_busy(), strings)
    }

    /// What was found, or else `otherwise`.
    pub fn node(&self, otherwise: String, live: &LiveGame, strings: &Strings) -> Node {
        let is_working = self.analyst.is_busy() && !self.odds.is_running;
        let words = match &self.finding {
            _ if is_working => strings.get("finder.working").to_owned(),
            Finding::Nothing => otherwise,
            Finding::Words(words) => words.clone(),
            Finding::Hint(placement) => {
                let is_held = needs_hold(live.game(), *placement);
                let key = if is_held { "finder.hintHeld" } else { "finder.hint" };
                strings.format(key, &[("piece", &placement.piece.letter())])
            }
            Finding::Solutions { lines, shown, step } => {
                let line = &lines[*shown];
                let place = strings.format(
                    "finder.solution",
                    &[
                        ("solution", &(shown + 1)),
                        ("solutions", &lines.len()),
                        ("piece", &(step + 1)),
                        ("pieces", &line.len()),
                    ],
                );
                let is_held = holds_for(&line[..=*step], position_of(live));
                let key = if is_held { "finder.stepHeld" } else { "finder.step" };
                format!(
                    "{place} {}",
                    strings.format(key, &[("piece", &line[*step].piece.letter())])
                )
            }
        };
        Node::new("finding")
            .attribute("finding", "data-empty", words.is_empty())
            .text("words", words)
            .shown("cancel", is_working)
            .shown("steps", matches!(self.finding, Finding::Solutions { .. }))
    }
}

fn in_words(verdict: &Verdict, strings: &Strings) -> String {
    let key = if verdict.grade() <= Grade::Good { "board.found" } else { "board.notFound" };
    let grade = strings.of("grade", verdict.grade().name());
    strings.format(key, &[("grade", &grade), ("reason", &reason_in_words(verdict, strings))])
}
