//! A board as a small picture in a menu.

use super::Node;
use crate::rules::Cell;

/// The rows run from the floor up. The picture is at least `least_rows` high.
pub fn thumbnail(rows: &[Vec<Option<Cell>>], least_rows: usize) -> Node {
    let width = rows.first().map_or(10, Vec::len);
    let height = rows.len().max(least_rows);
    let mut path = String::new();
    for (y, row) in rows.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x].is_some()) {
            path += &format!("M{x} {}h.9v.9h-.9z", height - 1 - y);
        }
    }
    Node::new("thumbnail")
        .attribute("frame", "viewBox", format!("0 0 {width} {height}"))
        .attribute("cells", "d", path)
}
