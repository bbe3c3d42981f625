//! Room in a value for another view of it, made on first use.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

/// Some released getters return a reference to a type that their owner no longer holds. They build
/// that value here when they are called. It is no part of its owner: a clone starts empty, and all
/// memos are equal.
#[derive(Debug, Default)]
pub struct Memo(OnceLock<Box<dyn Any + Send + Sync>>);

impl Memo {
    /// The value, which is of one type for each owner.
    pub fn get_or_make<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        let value = self.0.get_or_init(|| Box::new(make()));
        value.downcast_ref().expect("an owner keeps one type in its memo")
    }

    /// To be called when what the value was made from changes.
    pub fn forget(&mut self) {
        self.0.take();
    }
}

impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Memo {}

// A value is set whole or not at all, and never changed.
impl UnwindSafe for Memo {}
impl RefUnwindSafe for Memo {}
