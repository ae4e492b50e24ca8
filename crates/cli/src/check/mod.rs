//! `gridlatch check`: feeds the search's inputs to a program, several runs at a time.

mod build;
mod clock;
mod family;
mod folder;
mod memory;
mod mentions;
mod names;
mod process;
mod program;
mod recognise;
mod report;
mod supply;

use crate::console::{Console, Failure, harmless};
use crate::options;
use folder::Folder;
use gridlatch_check::{Options, Probe, Search, Served, Verdict};
use gridlatch_core::Problem;
use gridlatch_words::command_line::{Expected, Preparation};
use gridlatch_words::{CheckLabel, Finding, Say};
use indicatif::{ProgressBar, ProgressStyle};
use mentions::Mentions;
use process::Limits;
use program::Program;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, fs, io, thread};
use supply::{NoSupply, Supply};

pub use build::is_source_file;

/// Several times what a judge allows: unless it is asked for, the limit only stops a runaway.
const MEGABYTES_FOR_A_SOURCE: u32 = 1024;
/// A JVM that is told of no limit lets a gigabyte of garbage pile up on a large machine.
const MEGABYTES_FOR_A_COMMAND: u32 = 2048;
/// What a shell reports for a command ended by Ctrl-C.
const EXIT_INTERRUPTED: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(override_usage = "gridlatch check [OPTIONS] <SOURCE>
       gridlatch check [OPTIONS] -- <PROGRAM>...")]
pub struct Check {
    /// A source file in C++, C, Python, JavaScript or Java, to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The puzzle that the program solves [default: found by trying samples]
    #[arg(long, value_parser = options::judged_kind(), ignore_case = true)]
    kind: Option<Problem>,
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// CPU time for each run [default: 2, or 4 for a Java source, and more for heavy inputs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory in use for each run [default: 1024, or 2048 for a program after --]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u32>,
    /// How many random maps to try; the inputs after them grow in step [default: 1000, or 350 for
    /// a Java source]
    #[arg(long, value_name = "N")]
    runs: Option<u32>,
    /// How many runs at a time [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Leave out the known traps
    #[arg(long)]
    no_traps: bool,
    /// The address of a playground, to put before the # of the link
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// In place of a source file: a program and its arguments, which no shell sees
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

/// Why no search began.
enum Halt {
    Interrupted,
    Failed(Failure),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Check {
    pub fn run(self, console: &Console) -> Result<ExitCode, Failure> {
        // Runs have process groups of their own, so a terminal's Ctrl-C does not reach them.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).map_err(cannot_run)?;
        match self.examine(console) {
            Ok((program, search)) => self.conclude(&program, &search, console),
            Err(Halt::Failed(failure)) => Err(failure),
            Err(Halt::Interrupted) => {
                print_result(&[Finding::Stopped.say(console.voice)], console)?;
                Ok(ExitCode::from(EXIT_INTERRUPTED))
            }
        }
    }

    /// Builds the program, finds its problem and its files, and searches.
    fn examine(&self, console: &Console) -> Result<(Program, Search), Halt> {
        let original = env::current_dir().map_err(cannot_run)?;
        let program = match self.source_file() {
            Some(path) => build::program(path, &original, self.megabytes(), console)?,
            None => Program::started_by(self.command.clone()),
        };
        let mentions = Mentions::of(&program, &original);
        let mut folders = self.folders(&program, &original, &mentions).map_err(cannot_run)?;
        let problem = match self.kind {
            Some(problem) => problem,
            None => {
                let limits = self.limits(&program, 1);
                let problem = recognise::problem(&program, &mut folders, &mentions, limits)?;
                console.tell(&Preparation::Recognised(problem));
                problem
            }
        };
        let supply = self.supply(&program, problem, &mut folders[0], &mentions)?;
        let mut search = Search::new(&Options {
            runs: self.runs.map_or(program.pace.runs, |runs| runs as usize),
            traps: !self.no_traps,
            ..Options::new(problem, self.seed)
        });
        self.drive(&program, &mut search, folders, &supply, console);
        Ok((program, search))
    }

    /// After `--` too, if it stands alone and could not be started as it is.
    fn source_file(&self) -> Option<&Path> {
        match &self.command[..] {
            [word] if is_source_file(word.as_ref()) && which::which(word).is_err() => {
                Some(word.as_ref())
            }
            _ => self.source.as_deref(),
        }
    }

    fn conclude(
        &self,
        program: &Program,
        search: &Search,
        console: &Console,
    ) -> Result<ExitCode, Failure> {
        let (voice, is_stopped) = (console.voice, is_interrupted());
        let (mut lines, status) = match search.verdict() {
            Verdict::NotStarted(errors) | Verdict::Unsupported(_, errors) => {
                return Err(Failure::refused(report::NoStart(errors)));
            }
            Verdict::Passed if is_stopped => {
                (vec![Finding::Stopped.say(voice), search.tally().say(voice)], EXIT_INTERRUPTED)
            }
            Verdict::Passed => {
                let sentences: [&dyn Say; 3] =
                    [&Finding::NoFailure, search.tally(), &Finding::NoProof];
                (sentences.map(|sentence| sentence.say(voice)).into(), 0)
            }
            Verdict::Failed(found) => (self.describe(program, &found, search.tally(), voice), 1),
        };
        if *search.served() != Served::default() {
            // With the other sentences, above the sections.
            let at = lines.iter().take_while(|line| !line.starts_with('\n')).count();
            lines.insert(at, harmless(&search.served().say(voice)));
        }
        let saved = self.save_input(&search.verdict(), console);
        print_result(&lines, console).and(saved).map(|()| ExitCode::from(status))
    }

    /// `patience` is how many times the usual time an input needs.
    fn limits(&self, program: &Program, patience: u32) -> Limits {
        let cpu_time = self.time_limit.unwrap_or(program.pace.time_limit * patience);
        Limits { cpu_time, megabytes: self.megabytes() }
    }

    fn megabytes(&self) -> u32 {
        self.memory_limit.unwrap_or_else(|| match self.source_file() {
            Some(_) => MEGABYTES_FOR_A_SOURCE,
            None => MEGABYTES_FOR_A_COMMAND,
        })
    }

    /// One for each run at a time.
    fn folders(
        &self,
        program: &Program,
        original: &Path,
        mentions: &Mentions,
    ) -> io::Result<Vec<Folder>> {
        let width = self.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let copy = |_| {
            let mut folder = Folder::copy_of(original, mentions)?;
            if let (Some(script), Some((_, text))) = (&program.recoded_script, &program.source) {
                folder.rewrite(script, text)?;
            }
            Ok(folder)
        };
        (0..width).map(copy).collect()
    }

    /// The files that the program needs in its folder.
    fn supply(
        &self,
        program: &Program,
        problem: Problem,
        folder: &mut Folder,
        mentions: &Mentions,
    ) -> Result<Supply, Failure> {
        let run = |folder: &mut Folder, supply: &Supply, input: &str| {
            process::run(program, folder, supply, input, self.limits(program, 1), is_interrupted)
        };
        match Supply::find(&Probe::new(problem), folder, mentions, &run) {
            Ok(supply) => Ok(supply),
            Err(NoSupply::Interrupted) => Ok(Supply::Nothing),
            Err(NoSupply::OutOfReach(path)) => Err(out_of_reach(&path)),
        }
    }

    /// Returns at the end of the search, or on Ctrl-C, with no run left alive.
    fn drive(
        &self,
        program: &Program,
        search: &mut Search,
        mut free: Vec<Folder>,
        supply: &Supply,
        console: &Console,
    ) {
        let style = ProgressStyle::with_template("{bar:24} {wide_msg}").expect("a valid template");
        let bar = ProgressBar::new(100).with_style(style);
        let (sender, results) = mpsc::channel();
        let mut running = BTreeMap::<u32, Arc<AtomicBool>>::new();
        thread::scope(|scope| {
            loop {
                while !free.is_empty()
                    && !is_interrupted()
                    && let Some(job) = search.next_job()
                    && let Some(mut folder) = free.pop()
                {
                    let (sender, is_stale) = (sender.clone(), Arc::new(AtomicBool::new(false)));
                    running.insert(job.number, is_stale.clone());
                    scope.spawn(move || {
                        let is_unwanted = || is_stale.load(Relaxed) || is_interrupted();
                        let (input, limits) = (&job.text, self.limits(program, job.patience));
                        let run =
                            process::run(program, &mut folder, supply, input, limits, is_unwanted);
                        let _ = sender.send((job.number, run, folder));
                    });
                }
                let progress = search.progress();
                bar.set_position(progress.percent as u64);
                bar.set_message(progress.say(console.voice));
                if running.is_empty() {
                    break;
                }
                let (number, run, folder) = results.recv().expect("a sender is still here");
                free.push(folder);
                running.remove(&number);
                if let Some(run) = run {
                    search.report(number, run);
                }
                for (&number, is_stale) in &running {
                    is_stale.store(!search.awaits(number), Relaxed);
                }
            }
        });
        bar.finish_and_clear();
    }

    fn save_input(&self, verdict: &Verdict, console: &Console) -> Result<(), Failure> {
        if let (Some(path), Verdict::Failed(found)) = (&self.save, verdict) {
            let file = path.display().to_string();
            if let Err(error) = fs::write(path, &found.text) {
                return Err(Failure::refused(CheckLabel::CannotSave {
                    file,
                    cause: error.to_string(),
                }));
            }
            console.tell(&CheckLabel::Saved { file });
        }
        Ok(())
    }
}

fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// A reader that has stopped must not change the exit status, which is the verdict.
fn print_result(lines: &[String], console: &Console) -> Result<(), Failure> {
    match console.print(|output| writeln!(output, "{}", lines.join("\n"))) {
        Err(Failure::PipeClosed) => Ok(()),
        printed => printed,
    }
}

fn out_of_reach(file: &Path) -> Failure {
    Failure::refused(CheckLabel::OutOfReach { file: file.display().to_string() })
}

fn cannot_run(error: impl ToString) -> Failure {
    Failure::refused(CheckLabel::CannotRun { cause: error.to_string() })
}

fn seconds(text: &str) -> Result<Duration, Expected> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or(Expected::Seconds)
}

fn megabytes(text: &str) -> Result<u32, Expected> {
    text.parse().ok().filter(|&megabytes| megabytes > 0).ok_or(Expected::Megabytes)
}
