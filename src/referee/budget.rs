//! How much a search may do.

use std::cell::Cell;

/// Work is measured in rolls played. It is counted rather than timed, so that every machine finds the same.
pub(crate) struct Budget {
    limit: Cell<usize>,
    spent: Cell<usize>,
}

impl Budget {
    pub fn new(limit: usize) -> Budget {
        Budget { limit: Cell::new(limit), spent: Cell::new(0) }
    }

    pub fn spend(&self, work: usize) {
        self.spent.set(self.spent.get() + work);
    }

    /// It may be more than the limit, since a trial is never cut short.
    pub fn spent(&self) -> usize {
        self.spent.get()
    }

    pub fn left(&self) -> usize {
        self.limit.get().saturating_sub(self.spent())
    }

    pub fn set_left(&self, work: usize) {
        self.limit.set(self.spent() + work);
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }
}
