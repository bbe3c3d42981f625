//! A game from piece to piece: the chance of winning a match, or else what each move cost.

use super::Sitting;
use super::panel::piece_name;
use crate::bot::{Appraisal, Grade};
use crate::play::review::{Chances, Moment};
use crate::ui::desk::chart::Chart;
use crate::view::{Strings, figures};

/// Under the line of chances, the bars take this share of the height.
const BARS_UNDER_LINE: f64 = 0.2;

fn percent(moment: Moment) -> u32 {
    (100.0 * moment.chance()).round() as u32
}

impl Sitting {
    pub(super) fn graph(&self, strings: &Strings) -> Chart {
        let points = self.game().steps().len();
        let chart = Chart {
            points,
            chosen: self.index,
            x_labels: [0, points - 1].map(|index| piece_name(index, strings)),
            y_labels: ["100%", "50%", "0%"].map(str::to_owned),
            ..Chart::default()
        };
        match &self.chances {
            Some(chances) => self.with_chances(chart, chances, strings),
            None => self.with_accuracy(chart, strings),
        }
    }

    /// The accuracy that each move lost.
    fn bars(&self, scale: f64, least: Grade) -> Vec<(f64, bool)> {
        let bar = |appraisal: &Appraisal| {
            let lost =
                if appraisal.grade() >= least { 1000 - appraisal.verdict.accuracy() } else { 0 };
            (scale * f64::from(lost) / 1000.0, appraisal.grade() >= Grade::Mistake)
        };
        self.game().appraisals().iter().map(bar).collect()
    }

    fn with_accuracy(&self, chart: Chart, strings: &Strings) -> Chart {
        let lost = self
            .game()
            .appraisals()
            .get(self.index)
            .map(|appraisal| (1000 - appraisal.verdict.accuracy()) / 10);
        Chart {
            title: strings.get("review.graph").to_owned(),
            bars: self.bars(1.0, Grade::Best),
            reading: lost
                .map(|lost| format!("{}: {lost}%", piece_name(self.index, strings)))
                .unwrap_or_default(),
            caption: strings.get("review.graphAbout").to_owned(),
            ..chart
        }
    }

    fn with_chances(&self, chart: Chart, chances: &Chances, strings: &Strings) -> Chart {
        let transcript = self.game().transcript();
        let at = |index: usize| chances.at(transcript.steps[index].before.time_ms);
        let piece_at = |moment: Moment| transcript.pieces_by(moment.time_ms).min(chart.points - 1);
        let turn = self.review().turning_point();
        let tell = |(from, to): (Moment, Moment)| {
            let time = figures::time(from.time_ms, 0);
            let piece = piece_at(from) + 1;
            strings.format(
                "review.turningPoint",
                &[
                    ("time", &time),
                    ("piece", &piece),
                    ("from", &percent(from)),
                    ("to", &percent(to)),
                ],
            )
        };
        Chart {
            title: strings.get("review.chances").to_owned(),
            line: (0..chart.points).map(|index| Some(at(index).chance())).collect(),
            bars: self.bars(BARS_UNDER_LINE, Grade::Mistake),
            band: turn.map(|(from, to)| (piece_at(from), piece_at(to))),
            reading: format!("{}: {}%", piece_name(self.index, strings), percent(at(self.index))),
            caption: turn.map_or_else(|| strings.get("review.noTurningPoint").to_owned(), tell),
            ..chart
        }
    }
}
