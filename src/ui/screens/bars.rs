//! A small bar chart with both axes labelled, a value under the pointer, and a sentence.

use crate::ui::Node;

/// The bars rise from `floor`. `ends` name the first and the last.
pub fn bars(
    values: &[u64],
    floor: u64,
    in_words: &dyn Fn(u64) -> String,
    ends: [String; 2],
    sentence: String,
) -> Node {
    let top = values.iter().copied().fold(floor.saturating_add(1), u64::max);
    let bar = |&value: &u64| {
        let per_cent =
            (100.0 * value.saturating_sub(floor) as f64 / (top - floor).max(1) as f64) as u32;
        Node::new("chart-bar").style("bar", "--share", per_cent).attribute(
            "bar",
            "data-value",
            in_words(value),
        )
    };
    let [first, last] = ends;
    Node::new("bars")
        .text("top", in_words(top))
        .text("bottom", in_words(floor))
        .children("bars", values.iter().map(bar))
        .text("first", first)
        .text("last", last)
        .text("sentence", sentence)
}
