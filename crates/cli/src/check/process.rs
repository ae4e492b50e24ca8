//! One run of the user's program. Whatever it does, it is ended with all that it started.

use super::clock::Clock;
use super::folder::Folder;
use super::memory::Gauge;
use super::program::Program;
use super::supply::Supply;
use gridlatch_check::{Ending, OUTPUT_LIMIT, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// How often a quiet program is looked at.
const POLL: Duration = Duration::from_millis(10);
/// How long to wait for the last output, should a process that left the group hold a pipe open.
const GRACE: Duration = Duration::from_secs(1);
/// Bytes kept from each end of standard error.
const ERROR_BYTES: usize = 32 << 10;
/// Bytes of files after which a run is ended, long before it fills the disk.
const MOST_FILE_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    pub megabytes: u32,
}

/// Runs `program` on `input` in `folder`. `None` if the run became unwanted before its end.
pub fn run(
    program: &Program,
    folder: &mut Folder,
    supply: &Supply,
    input: &str,
    limits: Limits,
    is_unwanted: impl Fn() -> bool,
) -> Option<Run> {
    let files = supply.files(input);
    let attempt = folder.lay(&files).and_then(|()| {
        let command = command_in(folder.path(), &folder.adapt(&program.command));
        let fills_the_disk = || folder.bytes_written() > MOST_FILE_BYTES;
        let run = supervise(command, input, limits, fills_the_disk, is_unwanted)?;
        let written =
            if *supply == Supply::Needless { Vec::new() } else { folder.clear(&files)? };
        Ok(run.map(|run| {
            let ending =
                if program.has_used_up_its_heap(&run) { Ending::OutOfMemory } else { run.ending };
            let (errors, read) = (folder.with_real_paths(&run.errors), supply.input_names(folder));
            Run { ending, errors, read, written, ..run }
        }))
    });
    attempt.unwrap_or_else(|error| Some(not_started(&program.command[0], &error)))
}

pub fn command_in(folder: &Path, words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).env("PWD", folder);
    command
}

pub fn not_started(program: &OsStr, error: &io::Error) -> Run {
    let errors = format!("{}: {error}", program.display());
    Run { ending: Ending::NotStarted, errors, ..Run::default() }
}

/// Runs any command within limits. `None` if the run became unwanted before its end.
pub fn supervise(
    command: Command,
    input: &str,
    limits: Limits,
    fills_the_disk: impl Fn() -> bool,
    is_unwanted: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    let mut child = spawn(command, input)?;
    let mut clock = Clock::start(child.id(), limits.cpu_time);
    let gauge = Gauge::start(child.id(), limits.megabytes);
    let mut pipes = Pipes::of(child.as_mut());
    let end = watch(child.as_mut(), &mut pipes, &mut clock, gauge, fills_the_disk, is_unwanted);
    let is_late = clock.read().is_late();
    // Even after a clean exit, which may have left children behind. It fails if none is left.
    let _ = child.start_kill();
    child.wait()?;
    Ok(end?.map(|(ending, last_line)| Run { is_late, ..pipes.into_run(ending, &last_line) }))
}

fn spawn(mut command: Command, input: &str) -> io::Result<Box<dyn ChildWrapper>> {
    // A file, as on a judge: fast readers map it or ask for its size, and nobody has to read it.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut wrapped = CommandWrap::from(command);
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}

/// Waits until the run is over, and tells how it ended and what to add to its error text.
fn watch(
    child: &mut dyn ChildWrapper,
    pipes: &mut Pipes,
    clock: &mut Clock,
    mut gauge: Gauge,
    fills_the_disk: impl Fn() -> bool,
    is_unwanted: impl Fn() -> bool,
) -> io::Result<Option<(Ending, String)>> {
    let mut looked_at_files = Instant::now();
    let mut writes_too_much = || {
        let is_due = looked_at_files.elapsed() > 20 * POLL;
        if is_due {
            looked_at_files = Instant::now();
        }
        is_due && fills_the_disk()
    };
    loop {
        if pipes.read(POLL) == Err(RecvTimeoutError::Disconnected) {
            // Closed pipes nearly always mean an exit within microseconds.
            thread::sleep((clock.elapsed() / 20).min(POLL));
        }
        let (ending, last_line) = match child.try_wait()? {
            _ if is_unwanted() => return Ok(None),
            Some(status) if status.success() => (Ending::Finished, String::new()),
            Some(status) => (Ending::Crashed, format!("({status})")),
            None if pipes.is_flooded() || writes_too_much() => (Ending::Flooded, String::new()),
            None if gauge.is_over_the_limit() => (Ending::OutOfMemory, String::new()),
            None if clock.read().is_far_too_late() => (Ending::TimedOut, String::new()),
            None if clock.read().is_stuck() => (Ending::TimedOut, "(stopped while waiting)".into()),
            None => continue,
        };
        return Ok(Some((ending, last_line)));
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Both pipes of a child, each drained by a thread so that neither can block it.
struct Pipes {
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Pipes {
    fn of(child: &mut dyn ChildWrapper) -> Self {
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(child.stdout().take(), Chunk::Output, sender.clone());
        forward(child.stderr().take(), Chunk::Errors, sender);
        Self { chunks, output: Vec::new(), errors: Vec::new() }
    }

    fn read(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(patience)? {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                if self.errors.len() > 2 * ERROR_BYTES {
                    self.errors.drain(ERROR_BYTES..self.errors.len() - ERROR_BYTES);
                }
            }
        }
        Ok(())
    }

    fn is_flooded(&self) -> bool {
        self.output.len() > OUTPUT_LIMIT
    }

    fn into_run(mut self, ending: Ending, last_line: &str) -> Run {
        let since = Instant::now();
        while !self.is_flooded() && since.elapsed() < GRACE && self.read(GRACE).is_ok() {}
        let errors = format!("{}\n{last_line}", String::from_utf8_lossy(&self.errors).trim_end());
        Run {
            ending: if self.is_flooded() { Ending::Flooded } else { ending },
            output: String::from_utf8_lossy(&self.output).into(),
            errors: errors.trim_matches('\n').into(),
            ..Run::default()
        }
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send(wrap(buffer[..count].to_vec())).is_ok()
        {}
    });
}
