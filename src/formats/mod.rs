//! The shapes of data that leave the game or come into it, apart from where their bytes go.

mod backup;
pub(crate) mod bits;
mod codes;
mod config;
pub(crate) mod envelope;
pub mod fumen;
mod invite;
mod job;
mod json;
pub(crate) mod learn;
mod link;
pub mod matchbox;
pub(crate) mod nostr;
mod notation;
mod options;
mod pattern;
pub mod peer;
mod question;
mod record;
mod replay;
pub(crate) mod room;
pub(crate) mod signal;
mod state;
mod task;
pub mod tbp;
pub(crate) mod wire;

pub(crate) use backup::{BackupEntry, BackupFile, BackupWriter, StoredGame, clean_replay};
pub use backup::{BackupError, LARGEST_FILE};
pub use config::{Config, IceServer};
pub(crate) use config::{SiteConfig, host_of};
pub use envelope::{HEAD as REPLAY_HEAD, LONGEST_REPLAY, ReplayError};
pub use invite::{Invite, InviteError};
pub use job::{Job, Report};
pub(crate) use json::{json_number, json_object, json_text, object, optional_object, read_json};
pub use link::{clean_link, file_text, link_part};
pub(crate) use link::{half_width, spaced_words};
pub(crate) use notation::FieldText;
pub use notation::{board_rows, is_blank, parse_board, parse_pieces};
pub use options::GameOptions;
pub use pattern::{MOST_QUEUES, Pattern, PatternError, Queue};
pub(crate) use question::Inquiry;
pub use question::{Answer, Question, WORKER_GREETING};
pub(crate) use record::{GameKind, GameRecord, MatchNames, Notes, RecordError};
pub use replay::{Cursor, GameReplay, LONGEST_NAME, RULES_VERSION, Recorder, ReplayFile};
pub(crate) use replay::{
    IMPORTED, ImportedFile, Lineup, MATCH, MOST_ROUNDS, MOST_WAYPOINTS, Moment, Origin, PlacedGame,
    PlacedPiece, Waypoint,
};
pub(crate) use state::State;
pub(crate) use task::{News, Task};

pub use crate::compat::formats::*;

/// The most things in one pasted text that the player is offered to choose from.
pub(crate) const MOST_FOUND: usize = 20;
