//! A process and all that it started, as the system reports them.

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Family {
    root: Pid,
    members: Vec<Pid>,
    /// `None` until it is needed, and where the system does not tell.
    system: Option<System>,
}

impl Family {
    pub fn of(root: u32) -> Self {
        let root = Pid::from_u32(root);
        Self { root, members: vec![root], system: None }
    }

    /// Goes through every process of the machine, which takes milliseconds.
    pub fn look_for_members(&mut self) {
        let Ok(mut system) = System::new() else { return };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        let all = system.processes();
        let is_member = |&id: &Pid| {
            // Where ids are used again, parents can seem to form a ring.
            let line = std::iter::successors(Some(id), |id| all.get(id)?.parent());
            line.take(all.len()).any(|it| it == self.root) || group_leader(id) == Some(self.root)
        };
        self.members = all.keys().copied().filter(is_member).collect();
    }

    /// The members found so far that still live, with what is `wanted` of them up to date.
    pub fn read(&mut self, wanted: ProcessRefreshKind) -> impl Iterator<Item = &Process> {
        self.system = self.system.take().or_else(|| System::new().ok());
        if let Some(system) = &mut self.system {
            let members = ProcessesToUpdate::Some(&self.members);
            system.refresh_processes_specifics(members, true, wanted.without_tasks());
        }
        self.members.iter().filter_map(|&id| self.system.as_ref()?.process(id))
    }
}

/// A process whose parent has ended gets another parent, but stays in its group.
#[cfg(unix)]
fn group_leader(id: Pid) -> Option<Pid> {
    use nix::unistd::{self, getpgid};
    let group = getpgid(Some(unistd::Pid::from_raw(id.as_u32().try_into().ok()?))).ok()?;
    Some(Pid::from_u32(group.as_raw().try_into().ok()?))
}

#[cfg(not(unix))]
fn group_leader(_: Pid) -> Option<Pid> {
    None
}
