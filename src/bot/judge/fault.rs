//! What is wrong with a move. Each fault is true of it, and false of the better move.

use strum::IntoStaticStr;

use super::Reason;
use super::outlook::{Outlook, deep_gaps, hole_count, ready_well};
use super::plan::Planned;
use crate::rules::{Clear, Piece, Spin};

/// From this height on, a higher stack is a danger in itself.
pub(super) const HIGH: u32 = 13;
/// A surface is rougher to the eye by this many steps.
const ROUGHER: u32 = 2;

/// Columns count from 0. `pieces` is how many come between the better move and what it leads to,
/// with that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Fault {
    TopsOut,
    MissesPerfect {
        pieces: u32,
    },
    /// It cancels nothing, and this clear would cancel so many rows.
    MissesCancel {
        clear: Clear,
        rows: u32,
    },
    /// It shuts the hole of the highest garbage row.
    CoversGarbage {
        column: u32,
    },
    MakesHole {
        column: u32,
    },
    MissesSpin {
        clear: Clear,
    },
    /// It uses a T or an I that hold would have kept for this clear.
    SpendsPiece {
        piece: Piece,
        clear: Clear,
        pieces: u32,
    },
    BlocksSlot,
    BlocksWell {
        column: u32,
    },
    BreaksChain,
    /// It adds to what is over the hole of the highest garbage row.
    BuriesGarbage {
        column: u32,
    },
    BuriesHole {
        column: u32,
    },
    BreaksCombo,
    MissesClear {
        clear: Clear,
    },
    TooHigh {
        height: u32,
        better: u32,
    },
    /// It leaves a second gap that only an I fills.
    DeepGap {
        column: u32,
    },
    /// Its plan has no spin or quad, and the better one has this.
    LeadsNowhere {
        clear: Clear,
        pieces: u32,
    },
    /// Its plan attacks with fewer rows, digs out fewer, or ends higher or with more holes.
    AttacksLess {
        rows: u32,
        better: u32,
    },
    DigsLess {
        rows: u32,
        better: u32,
    },
    Rough,
    EndsWithHoles {
        holes: u32,
        better: u32,
    },
    EndsHigher {
        height: u32,
        better: u32,
    },
    /// Nothing shows yet, but the search finds less after it.
    Awkward,
}

/// Gives the fault that a move has, beside the best.
type Test = fn(&Outlook, &Outlook) -> Option<Fault>;

/// The gravest and plainest first.
const TESTS: [Test; 23] = [
    |own, _| own.gain.loses.then_some(Fault::TopsOut),
    misses_perfect,
    misses_cancel,
    covers_garbage,
    makes_hole,
    |own, best| ends_with_holes(own, best).filter(|_| own.has_lasting_hole(best)),
    misses_spin,
    spends_piece,
    blocks_slot,
    blocks_well,
    breaks_chain,
    buries_garbage,
    |own, _| own.buried_hole().map(|column| Fault::BuriesHole { column }),
    breaks_combo,
    |own, best| {
        (own.gain.clear.lines == 0 && best.gain.clear.lines > 0)
            .then_some(Fault::MissesClear { clear: best.gain.clear })
    },
    too_high,
    deep_gap,
    leads_nowhere,
    attacks_less,
    digs_less,
    |own, best| (own.after.roughness() >= best.after.roughness() + ROUGHER).then_some(Fault::Rough),
    ends_with_holes,
    ends_higher,
];

impl Fault {
    pub(super) fn find(own: &Outlook, best: &Outlook) -> Self {
        let tells_apart = |test: &Test| test(own, best).filter(|_| test(best, best).is_none());
        TESTS.iter().find_map(tells_apart).unwrap_or(Self::Awkward)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn reason(self) -> Reason {
        match self {
            Self::TopsOut => Reason::TopsOut,
            Self::MissesPerfect { .. } => Reason::MissesPerfect,
            Self::CoversGarbage { .. } | Self::MakesHole { .. } => Reason::CoversHole,
            Self::MissesSpin { .. } => Reason::MissesSpin,
            Self::SpendsPiece { .. } => Reason::WastesPiece,
            Self::BlocksSlot => Reason::BlocksSlot,
            Self::BreaksChain => Reason::BreaksChain,
            Self::BuriesGarbage { .. } | Self::BuriesHole { .. } => Reason::BuriesHole,
            Self::MissesCancel { .. } | Self::BreaksCombo | Self::MissesClear { .. } => {
                Reason::MissesClear
            }
            Self::TooHigh { .. } => Reason::TooHigh,
            Self::Rough => Reason::Rough,
            Self::BlocksWell { .. }
            | Self::DeepGap { .. }
            | Self::LeadsNowhere { .. }
            | Self::AttacksLess { .. }
            | Self::DigsLess { .. }
            | Self::EndsWithHoles { .. }
            | Self::EndsHigher { .. }
            | Self::Awkward => Reason::Awkward,
        }
    }
}

/// A full spin that clears, or a quad.
pub(super) fn is_grand(planned: &Planned) -> bool {
    let Clear { lines, spin, .. } = planned.gain.clear;
    lines >= 4 || (lines > 0 && spin == Spin::Full)
}

fn misses_perfect(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let is_perfect = |planned: &Planned| planned.gain.clear.perfect;
    let (earlier, _) = best.first_that(is_perfect)?;
    (own.is_for_attack() && own.first_that(is_perfect).is_none())
        .then_some(Fault::MissesPerfect { pieces: earlier + 1 })
}

fn misses_cancel(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let rows = best.cancelled();
    (rows > 0 && own.gain.clear.lines == 0)
        .then_some(Fault::MissesCancel { clear: best.gain.clear, rows })
}

fn covers_garbage(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let (column, 0, 1..) = own.over_garbage_hole()? else { return None };
    has_needless_hole(own, best).then_some(Fault::CoversGarbage { column })
}

fn makes_hole(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let column = own.new_hole()?;
    has_needless_hole(own, best).then_some(Fault::MakesHole { column })
}

/// An overhang that its own plan uses is not what is wrong.
fn has_needless_hole(own: &Outlook, best: &Outlook) -> bool {
    let covers = hole_count(&own.after) > hole_count(&own.before);
    covers && best.new_hole().is_none() && !own.is_for_its_plan()
}

fn misses_spin(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let is_spin = |clear: Clear| clear.lines > 0 && clear.spin == Spin::Full;
    let clear = best.gain.clear;
    // One who keeps the slot has only put the spin off.
    let is_kept = own.first_that(|planned| is_spin(planned.gain.clear)).is_some();
    (own.has_spins() && is_spin(clear) && !is_kept).then_some(Fault::MissesSpin { clear })
}

fn spends_piece(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let piece = own.placement.piece;
    let (pieces, used) = best.first_that(|planned| planned.step.placement.piece == piece)?;
    let is_spent = own.is_for_attack() && !is_grand(own.plan.first());
    (is_spent && pieces > 0 && is_grand(used)).then_some(Fault::SpendsPiece {
        piece,
        clear: used.gain.clear,
        pieces,
    })
}

fn blocks_slot(own: &Outlook, _: &Outlook) -> Option<Fault> {
    let is_unused = own.has_spins() && own.gain.clear.spin != Spin::Full;
    (is_unused && own.has_slot(&own.before) && !own.has_slot(&own.after))
        .then_some(Fault::BlocksSlot)
}

fn blocks_well(own: &Outlook, _: &Outlook) -> Option<Fault> {
    let column =
        ready_well(&own.before).filter(|_| own.is_for_attack() && own.gain.clear.lines == 0)?;
    ready_well(&own.after).is_none().then_some(Fault::BlocksWell { column })
}

fn breaks_chain(own: &Outlook, _: &Outlook) -> Option<Fault> {
    let is_broken = own.problem.seen.streak > 0 && own.plan.first().after.streak == 0;
    (own.has_spins() && is_broken).then_some(Fault::BreaksChain)
}

fn buries_garbage(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let (column, before @ 1.., after) = own.over_garbage_hole()? else { return None };
    (after > before && best.buried_hole().is_none()).then_some(Fault::BuriesGarbage { column })
}

fn breaks_combo(own: &Outlook, best: &Outlook) -> Option<Fault> {
    (own.is_for_attack() && own.gain.clear.lines == 0 && best.gain.clear.combo >= 2)
        .then_some(Fault::BreaksCombo)
}

fn too_high(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let (height, better) = (own.after.top(), best.after.top());
    (height >= HIGH && height > better.max(own.before.top()))
        .then_some(Fault::TooHigh { height, better })
}

fn deep_gap(own: &Outlook, _: &Outlook) -> Option<Fault> {
    let gaps = deep_gaps(&own.after);
    let new = gaps & !deep_gaps(&own.before);
    (new != 0 && gaps.count_ones() >= 2).then(|| Fault::DeepGap { column: new.trailing_zeros() })
}

fn leads_nowhere(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let (earlier, grand) = best.first_that(is_grand)?;
    let fault = Fault::LeadsNowhere { clear: grand.gain.clear, pieces: earlier + 1 };
    (own.is_for_attack() && own.first_that(is_grand).is_none()).then_some(fault)
}

fn attacks_less(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let [rows, better] = [own, best].map(|side| side.total(|gain| gain.attack));
    (own.is_fight() && rows < better).then_some(Fault::AttacksLess { rows, better })
}

fn digs_less(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let [rows, better] = [own, best].map(|side| side.total(|gain| gain.dug));
    (rows < better).then_some(Fault::DigsLess { rows, better })
}

/// Garbage that has yet to rise would bring holes of its own.
fn ends_with_holes(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let [holes, better] = [own, best].map(|side| hole_count(&side.last_stack()));
    (holes > better && own.problem.seen.incoming == 0)
        .then_some(Fault::EndsWithHoles { holes, better })
}

fn ends_higher(own: &Outlook, best: &Outlook) -> Option<Fault> {
    let [height, better] = [own, best].map(|side| side.last_stack().top());
    (height >= better + 2).then_some(Fault::EndsHigher { height, better })
}
