//! Messages at the edge of the page. They never take focus or block play.

use super::Node;

/// How long a notice stays once a game is running under it.
const SHOWN_IN_PLAY_MS: f64 = 8000.0;
const MOST_SHOWN: usize = 3;

#[derive(Debug)]
struct Notice {
    text: String,
    played_under_ms: f64,
}

#[derive(Debug, Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub fn add(&mut self, text: String) {
        self.0.retain(|notice| notice.text != text);
        self.0.insert(0, Notice { text, played_under_ms: 0.0 });
        self.0.truncate(MOST_SHOWN);
    }

    pub fn dismiss(&mut self, index: &str) {
        if let Some(index) = index.parse().ok().filter(|&index: &usize| index < self.0.len()) {
            self.0.remove(index);
        }
    }

    /// Counts time spent playing, and returns whether a notice went because of it.
    pub fn play_under(&mut self, dt: f64) -> bool {
        let before = self.0.len();
        self.0.retain_mut(|notice| {
            notice.played_under_ms += dt;
            notice.played_under_ms < SHOWN_IN_PLAY_MS
        });
        self.0.len() < before
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.0.iter().enumerate().map(|(index, notice)| {
            Node::new("notice").text("text", &notice.text).does("dismiss", "dismiss", index)
        })
    }
}
