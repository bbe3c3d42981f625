//! The entry points of the two page modules, which are now one.

#[deprecated(note = "use `start`")]
pub fn start_first() {
    crate::web::page::start();
}

#[deprecated(note = "use `start`")]
pub fn start_full() {
    crate::web::page::start();
}
