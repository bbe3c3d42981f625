//! Messages at the edge of the page. They never take focus or block play.

use super::Node;
use super::screens::AnywhereAction;

const SHOWN_MS: f64 = 8000.0;
const MOST_SHOWN: usize = 3;

/// How long a notice is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stay {
    Briefly,
    /// Its time runs only while a game does.
    UntilPlayedPast,
}

#[derive(Debug)]
struct Notice {
    text: String,
    stay: Stay,
    shown_ms: f64,
}

#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn add(&mut self, text: String, stay: Stay) {
        self.0.retain(|notice| notice.text != text);
        self.0.insert(0, Notice { text, stay, shown_ms: 0.0 });
        self.0.truncate(MOST_SHOWN);
    }

    pub fn dismiss(&mut self, index: usize) {
        if index < self.0.len() {
            self.0.remove(index);
        }
    }

    /// Lets time pass, and returns whether a notice went because of it.
    pub fn age(&mut self, dt: f64, is_playing: bool) -> bool {
        let before = self.0.len();
        for notice in self.0.iter_mut().filter(|notice| is_playing || notice.stay == Stay::Briefly)
        {
            notice.shown_ms += dt;
        }
        self.0.retain(|notice| notice.shown_ms < SHOWN_MS);
        self.0.len() < before
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.0.iter().enumerate().map(|(index, notice)| {
            Node::new("notice")
                .text("text", &notice.text)
                .does("dismiss", AnywhereAction::Dismiss(index))
        })
    }
}
