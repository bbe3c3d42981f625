//! A replay's envelope, written from `docs/formats.md`, so that tests can wrap any body.

use std::hash::Hasher;

pub fn seal(kind: char, body: &str) -> String {
    let sum = |text: &str| {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        hasher.finish()
    };
    let head = format!("FF{kind}{:07x}", body.len());
    format!("{head}{:02x}{body}{:08x}", sum(&head) as u8, sum(body) as u32)
}
