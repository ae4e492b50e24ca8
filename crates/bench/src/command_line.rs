//! Whole runs of `gridlatch solve`, from the start of the process to its end.

use crate::{JUDGED_KINDS, Options, browser, command, gridlatch, inputs, table};
use anyhow::{Context, Result, ensure};
use gridlatch_core::Kind;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io};
use wait4::Wait4;

const RUNS: usize = 20;

/// Runs take turns, and the fastest of each counts: noise only ever adds time.
pub fn compare(options: &Options, folder: &Path) -> Result<()> {
    let in_browser = browser::answers(folder)?;
    table::start(
        "From text to answers",
        &["Input", "Baseline", "`gridlatch solve`", "Target", "`answers()` in Chromium", "Target"],
    );
    for kind in JUDGED_KINDS {
        let input = inputs::file(folder, kind.name());
        let in_browser = &in_browser[kind.name()];
        let run = |command: &mut Command| -> Result<Duration> {
            let (time, output) = timed(command, &input)?;
            let agrees = output.split_whitespace().eq(in_browser.output.split_whitespace());
            ensure!(agrees, "{command:?} and the browser differ on {}", input.display());
            Ok(time)
        };
        let (mut ours, mut theirs) = (Duration::MAX, None);
        for _ in 0..RUNS {
            ours = ours.min(run(Command::new(gridlatch()?).arg("solve"))?);
            if let Some(baseline) = options.baseline(kind) {
                theirs = Some(run(&mut command(&baseline))?.min(theirs.unwrap_or(Duration::MAX)));
            }
        }

        let cells = |time: Duration, target: f64| {
            let ratio = theirs.map(|theirs| table::ratio(time.div_duration_f64(theirs), target));
            let ratio = ratio.map(|ratio| format!(", {ratio}")).unwrap_or_default();
            [table::time(time) + &ratio, format!("{target:.1}×")]
        };
        let (native_target, browser_target) =
            if kind == Kind::Lights { (1.0, 1.5) } else { (0.5, 1.0) };
        let [native, native_target] = cells(ours, native_target);
        let [browser, browser_target] = cells(in_browser.time(), browser_target);
        let name = format!("{}, {}", kind.name(), table::memory(input.metadata()?.len() as usize));
        let theirs = theirs.map_or("none given".into(), table::time);
        table::row(&[&name, &theirs, &native, &native_target, &browser, &browser_target]);
    }
    Ok(())
}

pub fn timed(command: &mut Command, input: &Path) -> Result<(Duration, String)> {
    command.stdin(File::open(input)?);
    let start = Instant::now();
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    let time = start.elapsed();
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed ({}): {complaint}", output.status);
    Ok((time, String::from_utf8(output.stdout)?))
}

pub fn peak_memory(folder: &Path) -> Result<()> {
    table::start("Peak memory of `gridlatch solve` (under 100 MB)", &["1,000×1,000", "Resident"]);
    for (name, file) in [
        ("Lights, a million switches", "lights"),
        ("Lights, chain through every room", "chain-1000"),
        ("Keys", "keys-1000"),
        ("Jailbreak, spiral of doors", "spiral-1000"),
    ] {
        let bytes = peak_memory_of(&inputs::file(folder, file))?;
        table::row(&[name, &table::judged(table::memory(bytes), bytes < 100_000_000)]);
    }
    Ok(())
}

/// Linux counts a parent's peak into its child's, so a fresh copy of this program is the parent.
pub fn peak_memory_of(input: &Path) -> Result<usize> {
    let mut parent = Command::new(env::current_exe()?);
    Ok(timed(parent.arg("--print-peak-memory").arg(input), input)?.1.trim().parse()?)
}

pub fn print_peak_memory(input: &Path) -> Result<()> {
    let mut solve = Command::new(gridlatch()?);
    solve.arg("solve").arg(input).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = solve.spawn()?;
    let complaint = io::read_to_string(child.stderr.take().context("no standard error")?)?;
    let ended = child.wait4()?;
    let is_over_budget = complaint.contains("states");
    ensure!(ended.status.success() || is_over_budget, "{solve:?} failed: {complaint}");
    println!("{}", ended.rusage.maxrss);
    Ok(())
}
