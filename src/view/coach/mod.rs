//! A review in words, as a coach would put it. The worker and the program share these.

mod measure;

pub use measure::{Measure, habit};

use super::Strings;
use crate::bot::{Appraisal, Fault, Grade, Merit, Planned};
use crate::play::review::{Loss, PlayerReview};
use crate::rules::{Clear, Spin};

/// Such as "a T-spin double".
fn clear_name(clear: Clear, strings: &Strings) -> String {
    let kind = if clear.spin == Spin::None { "plain" } else { clear.spin.name() };
    strings.of("clearName", &format!("{kind}{}", clear.size().max(1)))
}

/// The particulars that a sentence may name.
#[derive(Default)]
struct Facts {
    column: u32,
    clear: Clear,
    /// Pieces, rows or a height.
    count: u32,
    other: u32,
    piece: char,
}

impl Facts {
    fn tell(self, group: &str, name: &str, strings: &Strings) -> String {
        strings.format(
            &format!("{group}.{name}"),
            &[
                ("column", &(self.column + 1)),
                ("clear", &clear_name(self.clear, strings)),
                ("count", &self.count),
                ("other", &self.other),
                ("piece", &self.piece),
            ],
        )
    }
}

fn fault(fault: Fault, strings: &Strings) -> String {
    use Fault::*;
    let none = Facts::default();
    let facts = match fault {
        CoversGarbage { column }
        | MakesHole { column }
        | BlocksWell { column }
        | BuriesGarbage { column }
        | BuriesHole { column }
        | DeepGap { column } => Facts { column, ..none },
        MissesSpin { clear } | MissesClear { clear } => Facts { clear, ..none },
        MissesCancel { clear, rows: count } | LeadsNowhere { clear, pieces: count } => {
            Facts { clear, count, ..none }
        }
        MissesPerfect { pieces } => Facts { count: pieces, ..none },
        SpendsPiece { piece, clear, pieces } => {
            Facts { piece: piece.letter(), clear, count: pieces, ..none }
        }
        TooHigh { height: count, better }
        | EndsHigher { height: count, better }
        | AttacksLess { rows: count, better }
        | DigsLess { rows: count, better }
        | EndsWithHoles { holes: count, better } => Facts { count, other: better, ..none },
        TopsOut | BlocksSlot | BreaksChain | BreaksCombo | Rough | Awkward => none,
    };
    facts.tell("advice", fault.name(), strings)
}

fn praise(merit: Merit, strings: &Strings) -> String {
    use Merit::*;
    let none = Facts::default();
    let facts = match merit {
        Perfect => none,
        Clears { clear } => Facts { clear, ..none },
        Cancels { clear, rows: count }
        | Donates { clear, pieces: count }
        | SetsUpSpin { clear, pieces: count } => Facts { clear, count, ..none },
        Combo { count }
        | SetsUpCombo { count }
        | SetsUpPerfect { pieces: count }
        | Digs { rows: count } => Facts { count, ..none },
        OpensGarbage { column } => Facts { column, ..none },
    };
    facts.tell("praise", merit.name(), strings)
}

/// A number to one decimal, or with none from ten on.
fn rough(amount: f64) -> String {
    if amount < 9.95 {
        super::figures::decimal(amount, 1)
    } else {
        super::figures::count(amount.round() as u64)
    }
}

/// In a sentence, and in a word or two.
pub fn loss(loss: Loss, strings: &Strings) -> (String, String) {
    let (unit, amount) = loss.parts();
    let tell = |group| strings.format(&format!("{group}.{unit}"), &[("amount", &rough(amount))]);
    (tell("loss"), tell("lossShort"))
}

/// What was wrong with a move, if anything was.
pub fn reason(appraisal: &Appraisal, strings: &Strings) -> String {
    let plain = || appraisal.verdict.reason.map(|reason| strings.of("reason", reason.name()));
    let reason = appraisal.fault.map(|own| fault(own, strings)).or_else(plain).unwrap_or_default();
    match appraisal.slip {
        Some(slip) => format!("{} {reason}", strings.of("slip", slip.name())),
        None => reason,
    }
}

/// All that there is to say of a piece that has been judged.
pub fn comment(review: PlayerReview, index: usize, strings: &Strings) -> String {
    let appraisal = &review.game.appraisals()[index];
    let grade = appraisal.grade();
    match (review.game.book(index), appraisal.merit) {
        (Some(name), _) => strings.format("review.book", &[("name", &name)]),
        (_, Some(merit)) => praise(merit, strings),
        _ if grade == Grade::Best => strings.get("review.best").to_owned(),
        _ if grade == Grade::Good => strings.get("review.good").to_owned(),
        _ => format!("{} {}", reason(appraisal, strings), loss(review.loss(index), strings).0),
    }
}

/// What a plan comes to, with the attack only if that is what the game is about.
pub fn outcome(plan: &[Planned], is_match: bool, strings: &Strings) -> String {
    let Some(last) = plan.last() else { return String::new() };
    if last.gain.loses {
        return strings.get("outcome.topsOut").to_owned();
    }
    let sum = |of: fn(&Planned) -> u32| plan.iter().map(of).sum::<u32>();
    let (key, count) = match is_match {
        true => ("outcome.attack", sum(|planned| planned.gain.attack)),
        false => ("outcome.lines", sum(|planned| planned.gain.clear.lines)),
    };
    let total = strings.format(
        key,
        &[("pieces", &plan.len()), ("count", &count), ("height", &last.after.field.top())],
    );
    let clears = plan.iter().map(|planned| planned.gain.clear);
    let notable = clears.filter(|clear| clear.is_difficult() || clear.perfect).map(|clear| {
        match clear.perfect {
            true => strings.get("clearName.perfect").to_owned(),
            false => clear_name(clear, strings),
        }
    });
    match notable.collect::<Vec<_>>().join(strings.get("finesse.then")) {
        clears if clears.is_empty() => total,
        clears => format!("{} {total}", strings.format("outcome.clears", &[("clears", &clears)])),
    }
}
