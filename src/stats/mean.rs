//! A mean that is added up piece by piece.

use std::ops::AddAssign;

use serde::{Serialize, Serializer};

/// As JSON it is the mean, or `null` if nothing was counted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    pub total: f64,
    pub count: u64,
}

impl Mean {
    pub fn new(total: f64, count: u64) -> Mean {
        Mean { total, count }
    }

    pub fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.total / self.count as f64)
    }
}

impl AddAssign for Mean {
    fn add_assign(&mut self, other: Mean) {
        self.total += other.total;
        self.count += other.count;
    }
}

impl Serialize for Mean {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}
