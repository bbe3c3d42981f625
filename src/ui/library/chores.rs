//! Long work on every game, done a slice at a time so that the page never stands still.

use std::collections::VecDeque;

use super::Library;
use super::export::Export;
use super::import::Import;
use crate::formats::GameRecord;
use crate::ui::Command;
use crate::ui::out::Out;
use crate::view::Strings;

/// About how many bytes of records and replays one slice reads.
const SLICE_BYTES: usize = 100_000;

#[derive(Debug)]
pub(super) enum Chore {
    Listing(Listing),
    Import(Import),
    Export(Export),
}

#[derive(Debug, Default)]
pub(super) struct Chores {
    queue: VecDeque<Chore>,
    /// Whether a [`Command::WakeSoon`] has yet to be answered.
    is_asleep: bool,
}

/// The database's lines, as they are being read.
#[derive(Debug, Default)]
pub(super) struct Listing {
    lines: String,
    at: usize,
    records: Vec<GameRecord>,
    unread: Vec<String>,
}

impl Listing {
    fn step(&mut self) -> Option<usize> {
        let line = self.lines.get(self.at..)?.split_inclusive('\n').next()?;
        self.at += line.len();
        match GameRecord::parse(line.trim_end()) {
            Ok(record) => self.records.push(record),
            Err(_) => self.unread.push(line.trim_end().to_owned()),
        }
        Some(line.len())
    }
}

impl Library {
    /// Takes the lines of every record, or `None` if they could not be read.
    pub fn on_records(&mut self, lines: Option<String>, is_denied: bool, out: &mut Out) {
        let Some(lines) = lines else {
            if !self.history.is_loaded && !is_denied {
                out.notify("notice.recordsFailed");
            }
            self.history.is_loaded = true;
            return out.redraw();
        };
        self.chores.queue.retain(|chore| !matches!(chore, Chore::Listing(_)));
        self.chores.queue.push_front(Chore::Listing(Listing { lines, ..Listing::default() }));
    }

    pub(super) fn begin(&mut self, chore: Chore) {
        self.chores.queue.push_back(chore);
    }

    pub fn on_woken(&mut self) {
        self.chores.is_asleep = false;
    }

    /// Does a slice of any work that waits. Only a listing can begin before the history is known.
    pub fn work(&mut self, strings: &Strings, out: &mut Out) {
        let mut bytes = 0;
        while !self.chores.is_asleep
            && let Some(chore) = self.chores.queue.front_mut()
        {
            let read = match chore {
                Chore::Listing(listing) => listing.step(),
                _ if !self.history.is_loaded => return,
                Chore::Import(import) => import.step(),
                Chore::Export(export) => export.step(),
            };
            match read {
                Some(read) => bytes += read,
                None => self.finish_chore(strings, out),
            }
            if bytes > SLICE_BYTES {
                self.chores.is_asleep = true;
                out.command(Command::WakeSoon);
            }
        }
    }

    fn finish_chore(&mut self, strings: &Strings, out: &mut Out) {
        match self.chores.queue.pop_front() {
            Some(Chore::Listing(listing)) => self.finish_listing(listing, out),
            Some(Chore::Import(import)) => self.finish_import(import, strings, out),
            Some(Chore::Export(export)) => export.finish(strings, out),
            None => {}
        }
        out.redraw();
    }

    fn finish_listing(&mut self, Listing { mut records, unread, .. }: Listing, out: &mut Out) {
        if !self.history.is_loaded && !unread.is_empty() {
            out.notify("notice.recordsDamaged");
        }
        records.retain(|record| !self.is_being_deleted(&record.id));
        self.history.replace(records);
        self.history.unread = unread;
        self.history.is_loaded = true;
        self.drop_finished_saves(out);
    }

    /// Whether a backup is being read or written.
    pub fn is_busy(&self) -> bool {
        self.chores.queue.iter().any(|chore| !matches!(chore, Chore::Listing(_)))
    }
}
