//! The parts of a search that helpers may work on.

use std::sync::{Arc, Mutex, Weak};

use crate::engine::{Helper, lock};

/// Work whose next step is the same, whoever takes it.
pub(super) trait SharedPart: Send {
    fn is_due(&self) -> bool;

    /// Takes the step that is due. False if none was.
    fn step(&mut self) -> bool;
}

type Parts = Vec<Weak<Mutex<dyn SharedPart>>>;

/// Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Offer(Arc<Mutex<Parts>>);

impl Offer {
    /// The one that is needed soonest comes first.
    pub(super) fn set(&self, parts: Parts) {
        *lock(&self.0) = parts;
    }

    pub(crate) fn helper(&self) -> Option<Helper> {
        let has_work = self.any_free(|it| it.is_due());
        has_work.then(|| -> Helper {
            let offer = self.clone();
            Box::new(move || offer.step_any())
        })
    }

    /// Takes the step of a part that nobody is working on. False if none is due.
    pub(super) fn step_any(&self) -> bool {
        self.any_free(|it| it.step())
    }

    fn any_free(&self, test: impl Fn(&mut dyn SharedPart) -> bool) -> bool {
        let mut parts = (0..).map_while(|index: usize| lock(&self.0).get(index)?.upgrade());
        parts.any(|it| it.try_lock().is_ok_and(|mut it| test(&mut *it)))
    }
}
