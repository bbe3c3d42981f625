//! Messages at the edge of the page. They never take focus or block play.

use super::Node;

const SHOWN_MS: f64 = 8000.0;
const MOST_SHOWN: usize = 3;

#[derive(Debug)]
struct Notice {
    text: String,
    /// Whether its time runs only while a game does.
    waits: bool,
    shown_ms: f64,
}

#[derive(Debug, Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub fn add(&mut self, text: String, waits: bool) {
        self.0.retain(|notice| notice.text != text);
        self.0.insert(0, Notice { text, waits, shown_ms: 0.0 });
        self.0.truncate(MOST_SHOWN);
    }

    pub fn dismiss(&mut self, index: &str) {
        if let Some(index) = index.parse().ok().filter(|&index: &usize| index < self.0.len()) {
            self.0.remove(index);
        }
    }

    /// Lets time pass, and returns whether a notice went because of it.
    pub fn age(&mut self, dt: f64, is_playing: bool) -> bool {
        let before = self.0.len();
        self.0.retain_mut(|notice| {
            notice.shown_ms += if is_playing || !notice.waits { dt } else { 0.0 };
            notice.shown_ms < SHOWN_MS
        });
        self.0.len() < before
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.0.iter().enumerate().map(|(index, notice)| {
            Node::new("notice").text("text", &notice.text).does("dismiss", "dismiss", index)
        })
    }
}
