//! How long `gridlatch check` takes to pass a right program, and to catch the usual mistakes.

use crate::{Options, gridlatch, table};
use anyhow::{Context, Result, ensure};
use gridlatch_core::formats::read_cases;
use gridlatch_core::trace::Algorithm;
use gridlatch_core::{Direction, Kind, Problem};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io};

pub fn run(options: &Options) -> Result<()> {
    table::start(
        "`gridlatch check`",
        &["Kind", "A right program (under 20 s)", "The slowest usual mistake to find (under 5 s)"],
    );
    let this = env::current_exe()?.display().to_string();
    let acting =
        |algorithm: &Algorithm| vec![this.clone(), "--act-as".into(), algorithm.name.into()];
    for kind in Problem::judged() {
        let algorithms = kind.algorithms();
        let best = algorithms.first().context("every kind has an algorithm")?;
        let baseline = Kind::from_name(kind.name()).and_then(|kind| options.baseline(kind));
        let right = time(kind, &baseline.unwrap_or_else(|| acting(best)), 0)?;
        let mut wrong = Duration::ZERO;
        for mistake in algorithms.iter().filter(|algorithm| algorithm.is_mistake) {
            wrong = wrong.max(time(kind, &acting(mistake), 1)?);
        }
        let cell = |time: Duration, limit| table::judged(table::time(time), time.as_secs() < limit);
        table::row(&[kind.name(), &cell(right, 20), &cell(wrong, 5)]);
    }
    Ok(())
}

pub fn time(kind: Problem, program: &[String], expected_exit: i32) -> Result<Duration> {
    let mut command = Command::new(gridlatch()?);
    command.args(["check", "--kind", kind.name(), "--seed", "1", "--"]).args(program);
    let start = Instant::now();
    let status = command.output()?.status;
    ensure!(status.code() == Some(expected_exit), "{command:?} ended with {status}");
    Ok(start.elapsed())
}

/// Stands in for a student's compiled program.
pub fn act_as(name: &str) -> Result<()> {
    let algorithm =
        Algorithm::all().find(|algorithm| algorithm.name == name).context("no such algorithm")?;
    let problem = Problem::ALL.iter().copied().find(|it| it.algorithms().contains(&algorithm));
    for case in read_cases(&io::read_to_string(io::stdin())?, problem)?.cases {
        println!("{}", algorithm.outcome(&case.puzzle, Direction::ALL).answer.unwrap_or(-1));
    }
    Ok(())
}
