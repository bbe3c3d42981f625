//! Fumen, the format in which players share boards. It reads v115 and v110, and writes v115.
//!
//! ```
//! use fourfall::formats::fumen;
//!
//! let pages = fumen::decode("https://example.org/?v115@bhI8KeAgH").unwrap();
//! assert_eq!(pages[0].rows().len(), 1);
//! assert_eq!(fumen::encode(&pages), "v115@bhI8KeAgH");
//! ```

mod action;
mod comment;
mod decode;
mod encode;
mod find;
mod page;
mod quiz;

pub use decode::{Fault, FumenError, decode, find, is_named};
pub use encode::encode;
pub(crate) use find::{Found, find_all};
pub use page::{Flags, Page, ROWS, Row};

/// The longest fumen, in characters. A page of a game takes three to sixty.
pub const LONGEST: usize = 2_000_000;
/// The most pages in one.
pub const MOST_PAGES: usize = 20_000;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A change of nothing to a cell's value is written as this.
const UNCHANGED: usize = 8;
