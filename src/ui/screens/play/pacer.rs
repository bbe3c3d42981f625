//! What a game against the clock is held to as it goes: the player's best, and clean finesse.

use crate::engine::{GameMode, Ranking};
use crate::formats::{GameKind, GameRecord};
use crate::play::LiveGame;
use crate::ui::Course;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::screens::table::{Status, Table};
use crate::ui::screens::walkthrough::keys_in_words;
use crate::view::{Detail, figures};

/// How the game stood at the last look.
#[derive(Debug, Default)]
pub struct Pacer {
    tens: u32,
    pieces: u32,
}

impl Pacer {
    pub fn new(live: &LiveGame) -> Self {
        Self { tens: 0, pieces: live.game().pieces() }
    }

    /// `id` is that of the game itself.
    pub fn follow(
        &mut self,
        table: &mut Table,
        kind: GameKind,
        id: &str,
        env: &Env,
        out: &mut Out,
    ) {
        let game = table.live.game();
        if game.objective().ranking != Ranking::Time || kind == GameKind::Practice {
            return;
        }
        let tens = game.goal_lines() / 10;
        if std::mem::replace(&mut self.tens, tens) != tens && kind != GameKind::Custom {
            let best = env.library.best(Course::of(game), id);
            table.stage.aside = best.and_then(|best| lead(&table.live, best));
            out.redraw();
        }
        let judged = std::mem::replace(&mut self.pieces, game.pieces()) as usize;
        if env.settings.strict_finesse
            && table.status() == Status::Playing
            && judged < self.pieces as usize
        {
            restart_on_fault(table, judged, env, out);
        }
    }
}

/// The time against the best's, at the latest ten lines.
fn lead(live: &LiveGame, best: &GameRecord) -> Option<Detail> {
    let tens = live.stats().tens();
    // The quarters of forty lines are its tens.
    let splits =
        (best.mode == GameMode::Sprint && best.goal_lines() / 10 == 4).then_some(&best.splits);
    let best_ms = *best.notes.tens.as_ref().or(splits)?.get(tens.len().checked_sub(1)?)?;
    let own_ms = *tens.last()?;
    let sign = if own_ms < best_ms { '−' } else { '+' };
    let gap = figures::ratio(own_ms.abs_diff(best_ms), 1000, 2);
    Some(Detail {
        label: "figure.lead",
        values: vec![format!("{sign}{gap}")],
        is_good: Some(own_ms <= best_ms),
    })
}

/// Looks at the pieces after the first `judged`. A drag is one touch, however far it goes.
fn restart_on_fault(table: &mut Table, judged: usize, env: &Env, out: &mut Out) {
    let free = std::mem::take(&mut table.gestures.free_shifts);
    let finesse = &table.live.stats().finesse;
    let extra = finesse.extras.iter().skip(judged).flatten().sum::<u32>().saturating_sub(free);
    let Some(lock) = table.live.game().last_lock().filter(|_| extra > 0) else { return };
    let keys = keys_in_words(&finesse.shortest(lock.placement), &env.strings);
    out.mention(env.strings.format("finesse.extra", &[("count", &extra), ("keys", &keys)]));
    table.live.restart();
}
