//! Calling the libraries that read binary formats, which panic on some damaged files.

use std::cell::Cell;
use std::error::Error;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::error::invalid_data;

pub(super) type Attempted<T> = Result<T, Box<dyn Error>>;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `read`, and turns its error or its panic into an error about the file, which is a `noun`.
/// Only the panics that are caught here are kept from the program's panic hook.
pub(super) fn guarded<T>(noun: &str, read: impl FnOnce() -> Attempted<T>) -> io::Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                report(panic);
            }
        }));
    });
    IS_GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(read));
    IS_GUARDED.set(false);
    result
        .unwrap_or_else(|_| Err("it is damaged".into()))
        .map_err(|cause| invalid_data(format!("this {noun} cannot be read: {cause}")))
}
