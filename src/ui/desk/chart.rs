//! A chart with axes, and a slider over it that picks one of its points.

use crate::ui::Node;

/// The height of the drawing, in its own units. Each point is one wide.
const HEIGHT: f64 = 1000.0;
/// With more points, a bar stands for the tallest of several.
const MOST_BARS: usize = 300;

/// Heights run from 0 to 1.
#[derive(Debug, Default)]
pub struct Chart {
    pub title: String,
    pub points: usize,
    pub line: Vec<Option<f64>>,
    pub other_line: Vec<Option<f64>>,
    /// Each with whether it is grave.
    pub bars: Vec<(f64, bool)>,
    /// The first and last points of a stretch to pick out.
    pub band: Option<(usize, usize)>,
    pub chosen: usize,
    /// What the chosen point is.
    pub reading: String,
    /// From the top down.
    pub y_labels: [String; 3],
    pub x_labels: [String; 2],
    /// What to take from it.
    pub caption: String,
}

fn y_of(height: f64) -> u32 {
    (HEIGHT * (1.0 - height.clamp(0.0, 1.0))) as u32
}

/// Each point is also a line of no length, so that a lone one shows as a dot.
fn line(heights: &[Option<f64>]) -> String {
    let points = heights.iter().enumerate().step_by(heights.len().div_ceil(10 * MOST_BARS).max(1));
    let points: Vec<String> =
        points.filter_map(|(x, height)| Some(format!("{x}.5 {}h0", y_of((*height)?)))).collect();
    if points.is_empty() { String::new() } else { format!("M{}", points.join("L")) }
}

impl Chart {
    fn bars(&self, are_grave: bool) -> String {
        let span = self.points.div_ceil(MOST_BARS).max(1);
        let bar = |(index, bars): (usize, &[(f64, bool)])| {
            let &(height, is_grave) =
                bars.iter().max_by(|first, second| first.0.total_cmp(&second.0))?;
            (is_grave == are_grave).then(|| {
                format!("M{}.1 {HEIGHT}V{}h{}.8V{HEIGHT}z", index * span, y_of(height), span - 1)
            })
        };
        self.bars.chunks(span).enumerate().filter_map(bar).collect()
    }

    pub fn node(self) -> Node {
        let band =
            self.band.map(|(first, last)| format!("M{first} 0H{}V{HEIGHT}H{first}z", last + 1));
        let [top, middle, bottom] = &self.y_labels;
        Node::new("chart")
            .text("title", &self.title)
            .text("reading", &self.reading)
            .attribute("plot", "viewBox", format!("0 0 {} {HEIGHT}", self.points.max(1)))
            .attribute("band", "d", band.unwrap_or_default())
            .attribute("slight", "d", self.bars(false))
            .attribute("grave", "d", self.bars(true))
            .attribute("other", "d", line(&self.other_line))
            .attribute("line", "d", line(&self.line))
            .attribute("cursor", "d", format!("M{}.5 0V{HEIGHT}", self.chosen))
            .text("top", top)
            .text("middle", middle)
            .text("bottom", bottom)
            .text("first", &self.x_labels[0])
            .text("last", &self.x_labels[1])
            .attribute("point", "max", self.points.saturating_sub(1))
            .attribute("point", "aria-valuetext", &self.reading)
            .value("point", self.chosen)
            .text("caption", self.caption)
    }
}
