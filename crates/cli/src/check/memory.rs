//! How much memory a run holds. Only what is resident counts, since a JVM or Node.js reserves
//! gigabytes of addresses that it never touches.

use super::family::Family;
use std::time::{Duration, Instant};
use sysinfo::{Process, ProcessRefreshKind};

/// A program can take some tens of megabytes in this time.
const BETWEEN_READINGS: Duration = Duration::from_millis(20);
/// Looking for new children costs more than a reading, and most runs are over before the first look.
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

pub struct Gauge {
    family: Family,
    most_bytes: u64,
    read_at: Instant,
    looked_at: Instant,
}

impl Gauge {
    pub fn start(process: u32, megabytes: u32) -> Self {
        let (family, now) = (Family::of(process), Instant::now());
        Self { family, most_bytes: u64::from(megabytes) << 20, read_at: now, looked_at: now }
    }

    pub fn is_over_the_limit(&mut self) -> bool {
        if self.read_at.elapsed() < BETWEEN_READINGS {
            return false;
        }
        if self.looked_at.elapsed() > BETWEEN_LOOKS {
            self.family.look_for_members();
            self.looked_at = Instant::now();
        }
        self.read_at = Instant::now();
        let members = self.family.read(ProcessRefreshKind::nothing().with_memory());
        members.map(Process::memory).sum::<u64>() > self.most_bytes
    }
}
