//! The public shapes of data, apart from where their bytes come from or go.

mod backup;
mod bits;
mod codes;
mod config;
mod envelope;
mod invite;
mod json;
mod link;
mod log;
pub mod matchbox;
mod notation;
mod options;
pub mod peer;
mod question;
mod record;
mod recording;
mod replay;
mod state;
pub mod tbp;

pub use backup::{Backup, BackupError, LARGEST_FILE};
pub use config::{Config, IceServer};
pub use envelope::{HEAD as REPLAY_HEAD, LONGEST_REPLAY, ReplayError};
pub use invite::{Invite, InviteError};
pub use json::Json;
pub use link::{clean_link, file_text, link_part};
pub use notation::{board_rows, is_blank, parse_pieces};
pub use options::Options;
pub use question::{Answer, Question, WORKER_GREETING};
pub use record::{Occasion, Record};
pub use recording::{LONGEST_NAME, MatchReplay, Recording};
pub use replay::{Cursor, RULES_VERSION, Recorder, Replay};
pub use state::state;
