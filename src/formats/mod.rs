//! The public shapes of data, apart from where their bytes come from or go.

mod json;
mod link;
mod notation;
mod options;
mod state;

pub use json::Json;
pub use link::clean_link;
pub use notation::board_rows;
pub use options::Options;
pub use state::state;
