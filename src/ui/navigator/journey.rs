//! The way to a screen, while the texts and replays that it needs are being found.

use super::Bookmark;
use crate::formats::StoredGame;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::library::Library;
use crate::ui::{ReplayName, RequestId};

pub struct Journey {
    pub go: Go,
    /// What storage has answered, by the ids that it was asked for.
    answers: Vec<(String, Option<String>)>,
    asked: Option<(RequestId, String)>,
    pub has_asked_for_texts: bool,
}

/// What holds a journey up.
pub enum Wait {
    /// For the history to be listed, or for an answer that has been asked for.
    Storage,
    /// The replay with this id must be fetched.
    Replay(String),
}

impl Journey {
    pub fn new(go: Go) -> Self {
        Self { go, answers: Vec::new(), asked: None, has_asked_for_texts: false }
    }

    pub fn ask(&mut self, request: RequestId, id: String) {
        self.asked = Some((request, id));
    }

    /// Takes storage's answer, unless it is to an earlier journey's request.
    pub fn on_replay(&mut self, request: RequestId, text: Option<String>) {
        if let Some((_, id)) = self.asked.take_if(|(own, _)| *own == request) {
            self.answers.push((id, text));
        }
    }

    fn stored_replay(&self, id: &str, library: &Library) -> Result<Option<String>, Wait> {
        match (library.saved_replay(id), self.answers.iter().find(|(own, _)| own == id)) {
            (Some(text), _) => Ok(Some(text)),
            (None, Some((_, text))) => Ok(text.clone()),
            (None, None) if self.asked.is_some() => Err(Wait::Storage),
            (None, None) => Err(Wait::Replay(id.to_owned())),
        }
    }

    /// The text of the replay that the address names, if this browser has it.
    pub fn replay(&self, known: &[NamedReplay], library: &Library) -> Result<Option<String>, Wait> {
        match (self.go.replay(), self.go.route().replay_name()) {
            (Some(replay), _) => Ok(Some(replay.text.clone())),
            (None, None) => Ok(None),
            (None, Some(ReplayName::Text(text))) => Ok(Some(text.clone())),
            (None, Some(ReplayName::Stored(id))) => {
                let known = known.iter().find(|replay| replay.id() == Some(id));
                Ok(self.stored_replay(id, library)?.or_else(|| Some(known?.text.clone())))
            }
        }
    }

    /// The game that the bookmark names, if it is still there.
    pub fn game(&self, library: &Library) -> Result<Option<StoredGame>, Wait> {
        let Some(Bookmark::Game { id, is_in_history }) = self.go.bookmark() else {
            return Ok(None);
        };
        if !library.history.is_loaded && (*is_in_history || !library.saves.has(id)) {
            return Err(Wait::Storage);
        }
        let Some(record) = library.latest(id) else { return Ok(None) };
        let replay = self.stored_replay(id, library)?.unwrap_or_default();
        Ok(Some(StoredGame { record: record.clone(), replay }))
    }
}
