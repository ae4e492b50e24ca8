//! C++ in the page, against g++ and `gridlatch check`.

use crate::{browser, check, inputs, table};
use anyhow::{Context, Result, ensure};
use gridlatch_core::Problem;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const COMPILE_TARGET: f64 = 1.5;
const SEARCH_TARGET: f64 = 3.0;

/// In milliseconds.
#[derive(Deserialize)]
struct InPage {
    /// From the first click in a new browser to its result.
    first: f64,
    programs: BTreeMap<String, Times>,
}

#[derive(Deserialize)]
struct Times {
    compile: f64,
    search: f64,
}

pub fn run(folder: &Path) -> Result<()> {
    let source = |problem: Problem| format!("crates/bench/programs/{}.cpp", problem.name());
    for problem in Problem::judged() {
        fs::copy(source(problem), inputs::file(folder, &format!("cpp-{}", problem.name())))?;
    }
    let page: InPage = browser::measure("cpp", folder)?;

    let columns =
        ["Program", "`g++ -O2`", "Compiling again (1.5×)", "`gridlatch check`", "The search (3×)"];
    table::start("C++ in the page", &columns);
    let program = folder.join("cpp-program").display().to_string();
    for problem in Problem::judged() {
        let compile = median(|| build(&source(problem), &program))?;
        let search = median(|| check::time(problem, std::slice::from_ref(&program), 0))?;
        let ours = &page.programs[problem.name()];
        let against = |ms, native: Duration, target| {
            let time = browser::milliseconds(ms);
            format!(
                "{}, {}",
                table::time(time),
                table::ratio(time.div_duration_f64(native), target)
            )
        };
        table::row(&[
            problem.name(),
            &table::time(compile),
            &against(ours.compile, compile, COMPILE_TARGET),
            &table::time(search),
            &against(ours.search, search, SEARCH_TARGET),
        ]);
    }
    println!(
        "\nThe first run in a new browser takes {}.",
        table::time(browser::milliseconds(page.first))
    );
    Ok(())
}

fn build(source: &str, program: &str) -> Result<Duration> {
    let start = Instant::now();
    let status = Command::new("g++").args(["-O2", "-w", source, "-o", program]).status();
    ensure!(status.context("cannot start g++")?.success(), "cannot build {source}");
    Ok(start.elapsed())
}

fn median(measure: impl Fn() -> Result<Duration>) -> Result<Duration> {
    let mut times = [measure()?, measure()?, measure()?];
    times.sort();
    Ok(times[1])
}
