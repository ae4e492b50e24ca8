//! How long a run has taken, in CPU time as on a judge, so that a busy machine fails no program.

use super::family::Family;
use gridlatch_check::TIME_MARGIN;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind};

/// Asking the system takes milliseconds.
const BETWEEN_READINGS: Duration = Duration::from_millis(50);
/// A busy machine may keep a process waiting for a while, but not for this long.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Waits after which a run is stopped even if it uses the CPU now and then.
const MOST_WAITS: u32 = 10;

pub struct Clock {
    started: Instant,
    processes: Processes,
    account: Account,
}

impl Clock {
    pub fn start(process: u32, limit: Duration) -> Self {
        let (processes, account) = (Processes::under(process), Account::new(limit));
        Self { started: Instant::now(), processes, account }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn read(&mut self) -> &Account {
        // Within the limit no run is late, so most never need a reading.
        if self.elapsed() > self.account.read_at.saturating_add(BETWEEN_READINGS) {
            self.account.enter(self.elapsed(), self.processes.cpu_time());
        }
        &self.account
    }
}

/// What the readings so far mean.
pub struct Account {
    limit: Duration,
    cpu_time: Duration,
    /// When, since the start, the CPU time was last read and last seen to grow.
    read_at: Duration,
    grew_at: Duration,
}

impl Account {
    fn new(limit: Duration) -> Self {
        Self { limit, cpu_time: Duration::ZERO, read_at: limit, grew_at: limit }
    }

    fn enter(&mut self, elapsed: Duration, cpu_time: Duration) {
        if cpu_time > self.cpu_time {
            (self.cpu_time, self.grew_at) = (cpu_time, elapsed);
        }
        self.read_at = elapsed;
    }

    /// A runtime's helper threads, which run beside the program, are not held against it.
    fn spent(&self) -> Duration {
        self.cpu_time.min(self.read_at)
    }

    pub fn is_late(&self) -> bool {
        self.spent() > self.limit
    }

    pub fn is_far_too_late(&self) -> bool {
        self.spent() > self.limit.saturating_mul(TIME_MARGIN)
    }

    /// Whether the run waits for something that does not come.
    pub fn is_stuck(&self) -> bool {
        let wait = self.limit.saturating_mul(TIME_MARGIN).max(LONGEST_WAIT);
        self.read_at - self.grew_at > wait || self.read_at > wait.saturating_mul(MOST_WAITS)
    }
}

/// The milliseconds of each process of a run, including those that have ended.
struct Processes {
    family: Family,
    used: HashMap<Pid, u64>,
}

impl Processes {
    fn under(root: u32) -> Self {
        Self { family: Family::of(root), used: HashMap::new() }
    }

    /// Where the system does not tell, a run seems to wait, and is stopped for that.
    fn cpu_time(&mut self) -> Duration {
        self.family.look_for_members();
        for process in self.family.read(ProcessRefreshKind::nothing().with_cpu()) {
            let used = self.used.entry(process.pid()).or_default();
            *used = process.accumulated_cpu_time().max(*used);
        }
        Duration::from_millis(self.used.values().sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which a run with a limit of 2 s is late, far too late and stuck.
    fn course(cpu_time_at: fn(f64) -> f64) -> [Option<u64>; 3] {
        [Account::is_late, Account::is_far_too_late, Account::is_stuck].map(|holds| {
            let mut account = Account::new(Duration::from_secs(2));
            (3..30).find(|&second| {
                let cpu_time = Duration::from_secs_f64(cpu_time_at(second as f64));
                account.enter(Duration::from_secs(second), cpu_time);
                holds(&account)
            })
        })
    }

    #[test]
    fn only_the_programs_own_work_counts() {
        assert_eq!(course(|second| second), [Some(3), Some(5), None]);
        assert_eq!(course(|second| second * 4.0), [Some(3), Some(5), None]);
        assert_eq!(course(|second| second / 4.0), [Some(9), Some(17), None]);
        assert_eq!(course(|_| 0.1), [None, None, Some(8)]);
    }

    #[cfg(unix)]
    #[test]
    fn a_childs_work_counts_and_a_strangers_does_not() {
        use std::process::{Command, Stdio};
        let spawn = |script| Command::new("sh").args(["-c", script]).stdin(Stdio::piped()).spawn();
        let mut idle = spawn("read line").unwrap();
        let mut busy = spawn("(while kill -0 $$ 2>/dev/null; do :; done) & read line").unwrap();
        let (enough, mut processes) = (Duration::from_millis(200), Processes::under(busy.id()));
        let has_worked = (0..2000).any(|_| {
            std::thread::sleep(BETWEEN_READINGS);
            processes.cpu_time() > enough
        });
        let idle_time = Processes::under(idle.id()).cpu_time();
        // Waiting closes their input.
        idle.wait().and(busy.wait()).unwrap();
        assert!(has_worked && idle_time < enough / 2, "{idle_time:?}");
    }
}
