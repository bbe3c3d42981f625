//! The public shapes of data, apart from where their bytes come from or go.

mod backup;
mod bits;
mod codes;
mod envelope;
mod json;
mod link;
mod log;
mod notation;
mod options;
mod question;
mod record;
mod recording;
mod replay;
mod state;
pub mod tbp;

pub use backup::{Backup, BackupError, LARGEST_FILE};
pub use envelope::{HEAD as REPLAY_HEAD, LONGEST_REPLAY, ReplayError};
pub use json::Json;
pub use link::{clean_link, file_text};
pub use notation::{board_rows, parse_pieces};
pub use options::Options;
pub use question::{Answer, Question, WORKER_GREETING};
pub use record::{Occasion, Record};
pub use recording::{LONGEST_NAME, MatchReplay, Recording};
pub use replay::{Cursor, RULES_VERSION, Recorder, Replay};
pub use state::state;
