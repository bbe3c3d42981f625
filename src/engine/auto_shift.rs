//! When held direction keys repeat: DAS, ARR and DCD.

/// One held direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Held {
    dx: i32,
    /// The earliest time of its next repeat. Against a wall this passes and the key stays charged.
    ready_at: u32,
}

/// The held direction keys. Only the newer one repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    newer: Option<Held>,
    older: Option<Held>,
    waits_until: u32,
}

impl AutoShift {
    pub fn press(&mut self, dx: i32, first_repeat_at: u32) {
        self.older = self.newer.replace(Held { dx, ready_at: first_repeat_at });
    }

    /// The older key resumes with its charge, but not before `resume_at`.
    pub fn release(&mut self, dx: i32, resume_at: u32) {
        let older = self.older.take();
        if self.newer.is_some_and(|held| held.dx == dx) {
            self.newer = older.map(|held| Held { ready_at: held.ready_at.max(resume_at), ..held });
        }
    }

    /// Holds back every repeat until `time`; keys go on charging meanwhile.
    pub fn wait_until(&mut self, time: u32) {
        self.waits_until = time;
    }

    /// The direction and earliest time of the next repeat.
    pub fn next_repeat(&self) -> Option<(i32, u32)> {
        self.newer.map(|held| (held.dx, held.ready_at.max(self.waits_until)))
    }

    pub fn repeat_again_at(&mut self, time: u32) {
        if let Some(held) = &mut self.newer {
            held.ready_at = time;
        }
    }
}
