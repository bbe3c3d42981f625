//! The logs of a match, copied to every member over channels that lose, repeat and reorder.
//!
//! Each stream repeats what has not been confirmed, so a loss costs one stream's spacing, where a
//! reliable channel would hold everything up for a round trip or more.

use crate::formats::room::{Entry, MOST_IN_STREAM, MemberId, Run, Stream, Terms};

/// Headers cost about 100 bytes a message, so the spacing decides what a match costs.
const PLAYERS_SPACING_MS: u32 = 150;
const WATCHERS_SPACING_MS: u32 = 300;
const URGENT_SPACING_MS: u32 = 40;
/// A machine that is silent for this long has its log fetched through others.
const QUIET_MS: u32 = 800;
/// With nothing heard for this long, repeating would be of no use.
const HUSH_MS: u32 = 2500;
/// How many others are asked for such a log.
const GO_BETWEENS: usize = 2;
const MOST_IN_ALL_RUNS: usize = 300;
/// An hour of eight bots takes about 800,000.
const LONGEST_LOG: usize = 2_000_000;

/// A member with whom there is a link.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    pub member: MemberId,
    pub silent_ms: u32,
}

/// What a neighbour has of the logs.
#[derive(Debug)]
struct View {
    member: MemberId,
    has: Vec<u32>,
    wants: u32,
    since_sent_ms: u32,
    is_urgent: bool,
    /// What it had at some time in its game, until we have as much.
    awaited: Option<(Vec<u32>, u32)>,
    /// We know all that it knew at this time in the round.
    matched_ms: u32,
}

#[derive(Debug)]
pub struct Logs {
    /// By machine, as are the next two.
    authors: Vec<MemberId>,
    entries: Vec<Vec<Entry>>,
    /// How many entries have been read, and how many of those were seals.
    read: Vec<(usize, u32)>,
    own: Option<usize>,
    views: Vec<View>,
    /// How long it is since any log grew.
    pub idle_ms: u32,
}

impl Logs {
    pub fn new(terms: &Terms, own: Option<usize>) -> Self {
        let count = terms.machines.len();
        Self {
            authors: terms.machines.iter().map(|promise| promise.member).collect(),
            entries: vec![Vec::new(); count],
            read: vec![(0, 0); count],
            own,
            views: Vec::new(),
            idle_ms: 0,
        }
    }

    pub fn advance(&mut self, dt: u32) {
        self.idle_ms = self.idle_ms.saturating_add(dt);
        for view in &mut self.views {
            view.since_sent_ms = view.since_sent_ms.saturating_add(dt);
        }
    }

    /// Adds to our own log.
    pub fn write(&mut self, entry: Entry) {
        if !matches!(entry, Entry::Play(_)) {
            self.hurry();
        }
        if let Some(own) = self.own {
            self.entries[own].push(entry);
            self.idle_ms = 0;
        }
    }

    /// Our log has news that should not wait for the usual spacing.
    pub fn hurry(&mut self) {
        self.views.iter_mut().for_each(|view| view.is_urgent = true);
    }

    pub fn first_entries(&self) -> impl Iterator<Item = Option<&Entry>> {
        self.entries.iter().map(|log| log.first())
    }

    /// Hands over each unread entry of a round. A seal ends a log's round, and earlier ones are skipped.
    pub fn read_round(&mut self, round: u32, mut take: impl FnMut(usize, &Entry)) {
        for (machine, (log, (read, seals))) in self.entries.iter().zip(&mut self.read).enumerate() {
            while let Some(entry) = log.get(*read).filter(|_| *seals <= round) {
                if *seals == round {
                    take(machine, entry);
                }
                *read += 1;
                *seals += u32::from(matches!(entry, Entry::Seal(_)));
            }
        }
    }

    pub fn own_length(&self) -> u32 {
        self.own.map_or(0, |own| self.entries[own].len() as u32)
    }

    /// How many rounds our own log has sealed.
    pub fn own_seals(&self) -> u32 {
        self.own.map_or(0, |own| self.read[own].1)
    }

    /// The most of our own log that any neighbour has.
    pub fn delivered(&self) -> u32 {
        self.own.and_then(|own| self.views.iter().map(|view| view.has[own]).max()).unwrap_or(0)
    }

    /// The time in the round up to which we know all that a machine knew.
    pub fn matched_ms(&self, machine: usize) -> u32 {
        self.view(self.authors[machine]).map_or(0, |view| view.matched_ms)
    }

    pub fn on_new_round(&mut self) {
        for view in &mut self.views {
            view.awaited = None;
            view.matched_ms = 0;
        }
    }

    fn view(&self, member: MemberId) -> Option<&View> {
        self.views.iter().find(|view| view.member == member)
    }

    fn view_mut(&mut self, member: MemberId) -> &mut View {
        let index = self.views.iter().position(|view| view.member == member).unwrap_or_else(|| {
            let has = vec![0; self.authors.len()];
            self.views.push(View {
                member,
                has,
                wants: 0,
                since_sent_ms: u32::MAX,
                is_urgent: false,
                awaited: None,
                matched_ms: 0,
            });
            self.views.len() - 1
        });
        &mut self.views[index]
    }

    fn is_quiet(&self, machine: usize, neighbours: &[Neighbour]) -> bool {
        let is_heard = |neighbour: &Neighbour| {
            neighbour.member == self.authors[machine] && neighbour.silent_ms < QUIET_MS
        };
        self.own != Some(machine) && !neighbours.iter().any(is_heard)
    }

    /// `round` is the one that we are at.
    pub fn on_stream(
        &mut self,
        sender: MemberId,
        stream: Stream,
        round: u32,
        neighbours: &[Neighbour],
    ) {
        if stream.has.len() != self.authors.len() {
            return;
        }
        for run in stream.runs {
            let is_heeded = self
                .authors
                .get(run.machine)
                .is_some_and(|&author| author == sender || self.is_quiet(run.machine, neighbours));
            if is_heeded {
                self.append(run);
            }
        }
        let view = self.view_mut(sender);
        view.wants = stream.wants;
        view.has.iter_mut().zip(&stream.has).for_each(|(known, &has)| *known = has.max(*known));
        if stream.round == round {
            view.awaited.get_or_insert((stream.has, stream.reached_ms));
        }
        self.match_views();
    }

    fn append(&mut self, run: Run) {
        let log = &mut self.entries[run.machine];
        let before = log.len();
        if let Some(known) = before.checked_sub(run.first as usize).filter(|_| before < LONGEST_LOG)
        {
            log.extend(run.entries.into_iter().skip(known));
        }
        if log.len() > before {
            self.idle_ms = 0;
        }
    }

    fn match_views(&mut self) {
        let is_held = |has: &[u32]| {
            has.iter().zip(&self.entries).all(|(&length, log)| length as usize <= log.len())
        };
        for view in &mut self.views {
            if let Some((_, reached_ms)) = view.awaited.take_if(|(has, _)| is_held(has)) {
                view.matched_ms = view.matched_ms.max(reached_ms);
            }
        }
    }

    /// Fills in the logs' part of a stream for a neighbour, if one is due.
    pub fn fill(
        &mut self,
        head: Stream,
        receiver: MemberId,
        neighbours: &[Neighbour],
    ) -> Option<Stream> {
        let are_both_playing = self.own.is_some() && self.authors.contains(&receiver);
        let view = self.view_mut(receiver);
        let spacing_ms = match (are_both_playing, view.is_urgent) {
            (true, true) => URGENT_SPACING_MS,
            (true, false) => PLAYERS_SPACING_MS,
            (false, _) => WATCHERS_SPACING_MS,
        };
        if view.since_sent_ms < spacing_ms {
            return None;
        }
        view.since_sent_ms = 0;
        view.is_urgent = false;
        self.views
            .retain(|view| neighbours.iter().any(|neighbour| neighbour.member == view.member));

        let is_listening = neighbours
            .iter()
            .any(|neighbour| neighbour.member == receiver && neighbour.silent_ms < HUSH_MS);
        let wanted = (0..self.authors.len())
            .filter(|&machine| self.is_go_between(receiver, machine, neighbours));
        Some(Stream {
            has: self.entries.iter().map(|log| log.len() as u32).collect(),
            wants: wanted.map(|machine| 1 << machine).sum(),
            runs: if is_listening { self.runs_for(self.view(receiver)?) } else { Vec::new() },
            ..head
        })
    }

    /// Whether a neighbour is one of those who have most of a quiet machine's log.
    fn is_go_between(&self, member: MemberId, machine: usize, neighbours: &[Neighbour]) -> bool {
        if !self.is_quiet(machine, neighbours) {
            return false;
        }
        let merit = |member| (self.view(member).map_or(0, |view| view.has[machine]), member);
        let heard = neighbours.iter().filter(|neighbour| neighbour.silent_ms < QUIET_MS);
        heard.filter(|other| merit(other.member) > merit(member)).count() < GO_BETWEENS
    }

    fn runs_for(&self, view: &View) -> Vec<Run> {
        let is_due = |&machine: &usize| {
            let is_wanted = self.own == Some(machine) || view.wants >> machine & 1 == 1;
            is_wanted && (view.has[machine] as usize) < self.entries[machine].len()
        };
        let machines: Vec<usize> = (0..self.authors.len()).filter(is_due).collect();
        let most = MOST_IN_STREAM.min(MOST_IN_ALL_RUNS / machines.len().max(1));
        let run = |&machine: &usize| {
            let first = view.has[machine];
            let entries =
                self.entries[machine][first as usize..].iter().take(most).cloned().collect();
            Run { machine, first, entries }
        };
        machines.iter().map(run).collect()
    }
}
