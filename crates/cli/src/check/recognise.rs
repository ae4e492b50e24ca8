//! Runs a program on the samples of every problem, to find out which one it solves.

use super::folder::Folder;
use super::mentions::Mentions;
use super::process::{self, Limits};
use super::program::Program;
use super::report::NoStart;
use super::supply::{Supply, likely_inputs};
use super::{Halt, is_interrupted, names, out_of_reach};
use crate::console::Failure;
use gridlatch_check::{Audition, Recognition, TIME_MARGIN};
use gridlatch_core::Problem;
use gridlatch_words::command_line::Obstacle;
use std::path::PathBuf;
use std::thread;

/// Far more than any sample needs, so that a runaway ends soon. A tighter `--memory-limit` is left
/// for the search to report.
const MEGABYTES: u32 = 512;

/// `usual` are the limits of a small input in the search.
pub fn problem(
    program: &Program,
    folders: &mut [Folder],
    mentions: &Mentions,
    usual: Limits,
) -> Result<Problem, Halt> {
    // Another problem's input may well hang a program, so it is stopped where others would be late.
    let cpu_time = program.pace.time_limit / TIME_MARGIN;
    let limits = Limits { cpu_time, megabytes: MEGABYTES.max(usual.megabytes / 2) };
    let mut auditions = Vec::from_iter(Problem::judged().map(Audition::new));
    let share = auditions.len().div_ceil(folders.len());
    let mut unserved = None;
    thread::scope(|scope| {
        let workers = auditions.chunks_mut(share).zip(folders).map(|(auditions, folder)| {
            scope.spawn(move || hold(auditions, program, folder, mentions, limits))
        });
        for worker in Vec::from_iter(workers) {
            unserved = worker.join().expect("a run does not panic").or(unserved.take());
        }
    });
    if is_interrupted() {
        return Err(Halt::Interrupted);
    }
    Err(Halt::Failed(match (Recognition::of(&auditions), unserved) {
        (Recognition::Solves(problem), _) => return Ok(problem),
        (Recognition::NotStarted(errors), _) => Failure::refused(NoStart(errors)),
        (Recognition::Unclear { .. }, Some(file)) => out_of_reach(&file),
        (Recognition::Unclear { errors }, None) => Failure::refused(Obstacle::NoProblem { errors }),
        (Recognition::Several(problems), _) => {
            Failure::refused(Obstacle::SeveralProblems(problems))
        }
    }))
}

/// Each sample is served on standard input and under every likely name at once, which spares the
/// runs that would tell where the program reads. Gives a file that it opens and cannot be served.
fn hold(
    auditions: &mut [Audition],
    program: &Program,
    folder: &mut Folder,
    mentions: &Mentions,
    limits: Limits,
) -> Option<PathBuf> {
    let mut served = likely_inputs(folder, mentions);
    let (mut has_added_a_name, mut unserved) = (false, None);
    for audition in auditions {
        while let Some(sample) = audition.next_sample() {
            let supply = Supply::Input(served.clone());
            let run = process::run(program, folder, &supply, &sample, limits, is_interrupted)?;
            match names::missed_by(&run) {
                Some(name) if !has_added_a_name => {
                    served.push(name);
                    has_added_a_name = true;
                }
                missed => {
                    unserved = missed.or(unserved);
                    audition.report(&run);
                }
            }
        }
    }
    unserved
}
