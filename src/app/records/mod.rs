//! What is kept of a player's games: the one in progress, the history, and backups.

mod exchange;
mod history;
mod keeper;
mod saves;

pub use exchange::Receipt;
pub(super) use history::{History, daily_seed, measured, result_text};
pub(super) use keeper::{Keeper, new_id};
pub use saves::SAVE_PREFIX;
pub(super) use saves::{Save, Saves};
