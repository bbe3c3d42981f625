//! A report on a player, for one match or for all in the history: beside the opponents, and over time.

use strum::VariantArray;

use super::chart::Chart;
use super::review::progress_node;
use super::{Errand, Given, Page, Shelf, Surroundings, problem};
use crate::play::review::{Dossier, GameReview, MatchReview, Profile, Stretch};
use crate::ui::action::Action;
use crate::ui::env::DAY_MS;
use crate::ui::{Focus, Node, ReplayName, Route};
use crate::view::coach::{self, Measure};
use crate::view::{Strings, figures};

const PIECES_BETWEEN_UPDATES: usize = 40;

actions! {
    pub enum ReportAction {
        ShowPlayer(String) = "player",
        ShowMeasure(Measure) = "measure",
        ShowStretch(usize) = "point",
        StopOrGoOn = "work",
    }
}

pub struct Report {
    /// The one match that it is on, if it is not on the history.
    replay: Option<ReplayName>,
    dossier: Dossier,
    /// What the address of each match in that calls it.
    replays: Vec<ReplayName>,
    /// The seat that the address asks for, from 1.
    seat: usize,
    /// The player who was chosen. If none was, it is on the one who played most.
    name: Option<String>,
    measure: Measure,
    /// The round or match that the chart reads out, if not the last.
    point: usize,
    is_stopped: bool,
    judged: usize,
    refusal: Option<String>,
}

impl Report {
    pub fn new(replay: Option<ReplayName>, focus: Focus) -> Self {
        Self {
            replay,
            dossier: Dossier::default(),
            replays: Vec::new(),
            seat: focus.player as usize,
            name: None,
            measure: Measure::AttackPerPiece,
            point: usize::MAX,
            is_stopped: false,
            judged: 0,
            refusal: None,
        }
    }

    fn name(&self) -> String {
        let usual =
            || self.dossier.names().get(self.seat.saturating_sub(1)).map(|&name| name.to_owned());
        self.name.clone().or_else(usual).unwrap_or_default()
    }

    fn row(&self, measure: Measure, total: &Stretch, strings: &Strings) -> Node {
        let (own, others) = (measure.of(&total.own), measure.of(&total.others));
        let differs =
            own.is_some() && others.is_some() && measure.text(own) != measure.text(others);
        Node::new("measure")
            .does("label", ReportAction::ShowMeasure(measure))
            .attribute("label", "aria-pressed", measure == self.measure)
            .text("label", measure.label(strings))
            .text("own", measure.text(own))
            .attribute("own", "data-leads", differs && own > others)
            .text("others", measure.text(others))
            .attribute("others", "data-leads", differs && others > own)
    }

    fn chart(&self, stretches: &[Stretch], strings: &Strings) -> Option<Chart> {
        let measure = self.measure;
        let values = |side: fn(&Stretch) -> &Profile| -> Vec<Option<f64>> {
            stretches.iter().map(|stretch| measure.of(side(stretch))).collect()
        };
        let (own, others) = (values(|stretch| &stretch.own), values(|stretch| &stretch.others));
        let top = own.iter().chain(&others).flatten().copied().fold(0.0, f64::max);
        let least = own.iter().chain(&others).flatten().copied().fold(top, f64::min);
        // From zero, the changes of a steady player would be too small to see.
        let bottom = (least - (top - least) / 4.0 - top / 100.0).max(0.0);
        let scaled = |values: &[Option<f64>]| {
            values
                .iter()
                .map(|value| Some(((*value)? - bottom) / (top - bottom).max(1e-9)))
                .collect()
        };
        let chosen = self.point.min(stretches.len().checked_sub(1)?);
        Some(Chart {
            title: measure.label(strings),
            points: stretches.len(),
            line: scaled(&own),
            other_line: scaled(&others),
            chosen,
            reading: format!(
                "{}: {} / {}",
                when(&stretches[chosen], strings),
                measure.text(own[chosen]),
                measure.text(others[chosen])
            ),
            y_labels: [top, (top + bottom) / 2.0, bottom].map(|value| measure.text(Some(value))),
            x_labels: [0, stretches.len() - 1].map(|index| when(&stretches[index], strings)),
            caption: format!(
                "{} {}",
                measure.about(strings),
                strings.format("report.lines", &[("name", &self.name())])
            ),
            ..Chart::default()
        })
    }

    fn stretch_row(&self, stretch: &Stretch, strings: &Strings) -> Node {
        let round = stretch.round.map_or(0, |round| round as u32 + 1);
        let focus = Focus { round, player: stretch.seat.number() as u32, piece: 0 };
        let mut about = stretch.opponents.clone();
        if stretch.own.inexact_games + stretch.others.inexact_games > 0 {
            about.push(strings.get("bring.inexact").to_owned());
        }
        let figure = |measure: Measure| {
            format!("{} {}", measure.label(strings), measure.text(measure.of(&stretch.own)))
        };
        Node::new("stretch")
            .leads_to(
                "review",
                Route::Review { replay: self.replays[stretch.entry].clone(), focus },
            )
            .text("when", when(stretch, strings))
            .text(
                "score",
                if stretch.opponents.is_empty() { String::new() } else { score(stretch) },
            )
            .text("about", about.join(" · "))
            .text("figure", figure(self.measure))
    }
}

fn when(stretch: &Stretch, strings: &Strings) -> String {
    match stretch.round {
        Some(round) => strings.format("match.round", &[("number", &(round + 1))]),
        None => figures::local_date((stretch.date / DAY_MS) as u32),
    }
}

fn score(stretch: &Stretch) -> String {
    format!("{} – {}", stretch.own.wins.part, stretch.others.wins.part)
}

impl Page for Report {
    /// From the history, the label is a record's date, a space, and its id.
    fn on_given(
        &mut self,
        Given { label, text }: Given,
        shelf: &mut Shelf,
        around: &mut Surroundings,
    ) {
        let (date, id) = label.split_once(' ').unwrap_or_default();
        match shelf.open(text) {
            Ok(review) => {
                self.dossier.add(review, date.parse().unwrap_or(around.date));
                self.replays
                    .push(self.replay.clone().unwrap_or_else(|| ReplayName::Stored(id.to_owned())));
            }
            Err(error) => {
                self.refusal =
                    self.replay.is_some().then(|| problem::in_words(&error, &around.strings))
            }
        }
    }

    fn node(&mut self, Surroundings { strings, .. }: &Surroundings) -> Node {
        if let Some(cause) = &self.refusal {
            return problem::node(cause.clone(), strings);
        }
        self.dossier.catch_up();
        let name = self.name();
        let stretches = self.dossier.stretches(&name);
        let total = Stretch::total(&stretches);
        let shown = |name: &str| {
            if name.is_empty() { strings.get("match.human").to_owned() } else { name.to_owned() }
        };
        let others = match &total.opponents[..] {
            [only] => shown(only),
            _ => strings.get("report.opponents").to_owned(),
        };
        let (done, count) = self.dossier.progress(&name);
        let words = strings.format("review.progress", &[("done", &done), ("count", &count)]);
        let (habit, extent) = coach::habit(&total.own, strings)
            .unwrap_or_else(|| (strings.get("report.noHabit").to_owned(), String::new()));
        let inexact = total.own.inexact_games + total.others.inexact_games;
        Node::new("report")
            .shown("none", self.dossier.match_count() == 0)
            .shown("body", self.dossier.match_count() > 0)
            .shown("player", self.dossier.match_count() > 0)
            .children(
                "player",
                self.dossier.names().into_iter().map(|name| Node::option(name, shown(name))),
            )
            .value("player", &name)
            .text("inexact", strings.format("bring.inexactCount", &[("count", &inexact)]))
            .shown("inexact", inexact > 0)
            .children(
                "progress",
                (done < count)
                    .then(|| progress_node(words, (done, count), self.is_stopped, strings)),
            )
            .text("habit", habit)
            .text("extent", extent)
            .text("score", strings.format("report.rounds", &[("score", &score(&total))]))
            .text("own", shown(&name))
            .text("others", others)
            .children(
                "measures",
                Measure::VARIANTS.iter().map(|&measure| self.row(measure, &total, strings)),
            )
            .children("chart", self.chart(&stretches, strings).map(Chart::node))
            .children(
                "stretches",
                stretches.iter().map(|stretch| self.stretch_row(stretch, strings)),
            )
    }

    fn on_action(&mut self, verb: &str, argument: &str, _: &mut Surroundings, _: &mut Vec<Errand>) {
        match ReportAction::parse(verb, argument) {
            Some(ReportAction::ShowPlayer(name)) => self.name = Some(name),
            Some(ReportAction::ShowMeasure(measure)) => self.measure = measure,
            Some(ReportAction::ShowStretch(point)) => self.point = point,
            Some(ReportAction::StopOrGoOn) => self.is_stopped ^= true,
            None => {}
        }
    }

    fn next_game(&mut self) -> Option<&mut GameReview> {
        let name = Some(self.name()).filter(|_| !self.is_stopped)?;
        self.dossier.next_game(&name)
    }

    fn on_judged(&mut self, _around: &mut Surroundings) -> bool {
        self.judged += 1;
        self.judged.is_multiple_of(PIECES_BETWEEN_UPDATES)
    }

    fn into_review(self: Box<Self>) -> Option<MatchReview> {
        self.dossier.into_review()
    }
}
