//! Work is counted, not timed, so that every device stops at the same point.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A unit takes about a nanosecond.
pub type Work = u64;

/// A search ran out of work.
#[derive(Debug)]
pub struct Exhausted;

/// The work that a search has left. `Work::MAX` never runs out, and only that is shared by threads.
#[derive(Default)]
pub struct Budget(AtomicU64);

impl Budget {
    pub fn of(work: Work) -> Self {
        Self(work.into())
    }

    pub fn left(&self) -> Work {
        self.0.load(Relaxed)
    }

    pub fn set(&self, work: Work) {
        self.0.store(work, Relaxed);
    }

    pub fn spend(&self, work: usize) -> Result<(), Exhausted> {
        match self.left() {
            Work::MAX => Ok(()),
            left => {
                self.set(left.saturating_sub(work as Work));
                if left > work as Work { Ok(()) } else { Err(Exhausted) }
            }
        }
    }
}
