//! `gridlatch check`: feeds the search's inputs to a program, several runs at a time.

mod clock;
mod folder;
mod mentions;
mod names;
mod process;
mod report;
mod supply;

use crate::console::{Console, Failure, harmless};
use crate::options;
use folder::Folder;
use gridlatch_check::{Options, Probe, Search, Served, Verdict};
use gridlatch_core::Problem;
use gridlatch_words::{CheckLabel, Finding, Say};
use indicatif::{ProgressBar, ProgressStyle};
use mentions::Mentions;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, fs, io, thread};
use supply::{NoSupply, Supply};

/// For small inputs. A job says how many times this the large ones get.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);
/// What a shell reports for a command ended by Ctrl-C.
const EXIT_INTERRUPTED: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Check {
    /// The puzzle that the program solves
    #[arg(long, value_parser = options::judged_kind(), ignore_case = true)]
    kind: Problem,
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// CPU time for each run [default: 2, and more for heavy inputs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many random maps to try; the inputs after them grow in step
    #[arg(long, value_name = "N", default_value_t = Options::RUNS as u32)]
    runs: u32,
    /// How many runs at a time [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Leave out the known traps
    #[arg(long)]
    no_traps: bool,
    /// The address of a playground, to put before the # of the link
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// The program and its arguments, which no shell sees
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

impl Check {
    pub fn run(self, console: &Console) -> Result<ExitCode, Failure> {
        // Runs have process groups of their own, so a terminal's Ctrl-C does not reach them.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).map_err(cannot_run)?;
        let (folders, supply) = self.prepare()?;
        let mut search = Search::new(&Options {
            runs: self.runs as usize,
            traps: !self.no_traps,
            ..Options::new(self.kind, self.seed)
        });
        self.drive(&mut search, folders, &supply, console);

        let (voice, is_stopped) = (console.voice, INTERRUPTED.load(Relaxed));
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
            Verdict::Failed(found) => (self.describe(&found, search.tally(), voice), 1),
        };
        if *search.served() != Served::default() {
            // With the other sentences, above the sections.
            let at = lines.iter().take_while(|line| !line.starts_with('\n')).count();
            lines.insert(at, harmless(&search.served().say(voice)));
        }
        let saved = self.save_input(&search.verdict(), console);
        match console.print(|output| writeln!(output, "{}", lines.join("\n"))) {
            Ok(()) | Err(Failure::PipeClosed) => saved.map(|()| ExitCode::from(status)),
            Err(failure) => Err(failure),
        }
    }

    fn time_limit(&self, patience: u32) -> Duration {
        self.time_limit.unwrap_or(USUAL_TIME_LIMIT * patience)
    }

    /// A folder for each run at a time, and the files that the program needs there.
    fn prepare(&self) -> Result<(Vec<Folder>, Supply), Failure> {
        let width = self.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let original = env::current_dir().map_err(cannot_run)?;
        let mentions = Mentions::of(&self.command, &original);
        let copies = (0..width).map(|_| Folder::copy_of(&original, &mentions));
        let mut folders = copies.collect::<io::Result<Vec<_>>>().map_err(cannot_run)?;
        let run = |folder: &mut Folder, supply: &Supply, input: &str| {
            let limit = self.time_limit(1);
            process::run(&self.command, folder, supply, input, limit, || INTERRUPTED.load(Relaxed))
        };
        match Supply::find(&Probe::new(self.kind), &mut folders[0], &mentions, &run) {
            Ok(supply) => Ok((folders, supply)),
            Err(NoSupply::Interrupted) => Ok((folders, Supply::Nothing)),
            Err(NoSupply::OutOfReach(path)) => {
                Err(Failure::refused(CheckLabel::OutOfReach { file: path.display().to_string() }))
            }
        }
    }

    /// Returns at the end of the search, or on Ctrl-C, with no run left alive.
    fn drive(
        &self,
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
                    && !INTERRUPTED.load(Relaxed)
                    && let Some(job) = search.next_job()
                    && let Some(mut folder) = free.pop()
                {
                    let (sender, is_stale) = (sender.clone(), Arc::new(AtomicBool::new(false)));
                    running.insert(job.number, is_stale.clone());
                    scope.spawn(move || {
                        let is_unwanted = || is_stale.load(Relaxed) || INTERRUPTED.load(Relaxed);
                        let limit = self.time_limit(job.patience);
                        let (command, input) = (&self.command, &job.text);
                        let run =
                            process::run(command, &mut folder, supply, input, limit, is_unwanted);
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

fn cannot_run(error: impl ToString) -> Failure {
    Failure::refused(CheckLabel::CannotRun { cause: error.to_string() })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a number of seconds above 0")
}
