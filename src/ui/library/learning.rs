//! Learn's progress in the browser's storage. The desk says what has changed, and the page merges
//! that in, so two tabs lose nothing of each other's.

use super::Entry;
use crate::formats::learn::{Progress, ProgressError};
use crate::ui::Command;
use crate::ui::out::Out;

/// Where Learn's progress is stored.
pub const PROGRESS_KEY: &str = "fourfall.learn";
const DAMAGED_KEY: &str = "fourfall.learn.damaged";

#[derive(Debug, Default)]
pub struct Learning {
    pub stored: Option<String>,
}

impl Learning {
    /// Merges in the text of some progress: a change, or that of a backup.
    pub fn add(&mut self, text: &str, out: &mut Out) {
        let news = match Progress::read(text) {
            Ok(news) => news,
            Err(ProgressError::Newer) => return out.notify("notice.progressNewer"),
            Err(ProgressError::Damaged) => return out.notify("notice.progressUnread"),
        };
        let mut entries = Vec::new();
        let mut progress = match self.stored.as_ref().map(|stored| (stored, Progress::read(stored)))
        {
            None => Progress::default(),
            Some((_, Ok(progress))) => progress,
            Some((_, Err(ProgressError::Newer))) => return out.notify("notice.progressNewer"),
            Some((stored, Err(ProgressError::Damaged))) => {
                out.notify("notice.progressDamaged");
                entries.push(Entry { key: DAMAGED_KEY.into(), text: stored.clone() });
                Progress::default()
            }
        };
        progress.merge(news);
        let text = progress.text();
        if !Progress::has_room_for(&text) {
            return out.notify("notice.progressFull");
        }
        self.stored = Some(text.clone());
        entries.push(Entry { key: PROGRESS_KEY.into(), text });
        out.command(Command::Store(entries));
    }
}
