//! Maze and Vault against their peers, and on the maps that are hardest for them.

use crate::command_line::{peak_memory_of, timed};
use crate::{gridlatch, inputs, table};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gridlatch_core::Problem;
use gridlatch_core::formats::answer_cases;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, iter};

const ROUNDS: usize = 10;
const REPEATS: usize = 10;

/// `data` holds `maze` and `vault`, each with inputs `NAME.in` and their answers `NAME.out`.
///
/// A peer answers the input on its standard input. Given a number, it does so that often and prints
/// the least time in seconds, since starting a process takes longer than most of these inputs.
pub fn compare(data: &Path, vault_peer: Option<&Path>, folder: &Path) -> Result<()> {
    let maze_peer = folder.join("maze-peer");
    let source = "crates/bench/baselines/maze.cpp";
    let built = Command::new("g++").args(["-O2", source, "-o"]).arg(&maze_peer).status();
    ensure!(built.context("cannot start g++")?.success(), "cannot build {source}");

    let columns = ["Input", "Peer", "Gridlatch", "Peer's process", "`gridlatch solve`"];
    table::start("Shortest walks, from text to answers (at most 0.5× the peer)", &columns);
    for (problem, peer) in [(Problem::Maze, Some(&*maze_peer)), (Problem::Vault, vault_peer)] {
        let Some(peer) = peer else { continue };
        for input in inputs_in(&data.join(problem.name()))? {
            race(&input, peer)?;
        }
    }
    Ok(())
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let files =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut inputs: Vec<_> = files.flatten().map(|file| file.path()).collect();
    inputs.retain(|path| path.extension().is_some_and(|it| it == "in"));
    inputs.sort();
    Ok(inputs)
}

/// Runs take turns, and the fastest of each counts.
fn race(input: &Path, peer: &Path) -> Result<()> {
    let (text, expected) =
        (fs::read_to_string(input)?, fs::read_to_string(input.with_extension("out"))?);
    let whole = |command: &mut Command| {
        let (time, output) = timed(command, input)?;
        let is_right = output.split_whitespace().eq(expected.split_whitespace());
        ensure!(is_right, "{command:?} is wrong on {}", input.display());
        Ok(time)
    };
    let mut least = [Duration::MAX; 4];
    for _ in 0..ROUNDS {
        let seconds = timed(Command::new(peer).arg(REPEATS.to_string()), input)?.1;
        let once = || {
            let start = Instant::now();
            answer_cases(&text, None).map(|_| start.elapsed())
        };
        let times = [
            Duration::from_secs_f64(seconds.trim().parse()?),
            iter::repeat_with(once)
                .take(REPEATS)
                .try_fold(Duration::MAX, |least, time| time.map(|it| it.min(least)))?,
            whole(&mut Command::new(peer))?,
            whole(Command::new(gridlatch()?).arg("solve"))?,
        ];
        least = std::array::from_fn(|index| least[index].min(times[index]));
    }
    let [theirs, ours, their_process, our_process] = least;
    table::row(&[
        &input.file_stem().unwrap_or_default().to_string_lossy(),
        &table::time(theirs),
        &format!("{}, {}", table::time(ours), table::ratio(ours.div_duration_f64(theirs), 0.5)),
        &table::time(their_process),
        &format!(
            "{}, {:.2}×",
            table::time(our_process),
            our_process.div_duration_f64(their_process)
        ),
    ]);
    Ok(())
}

/// Floor, with a wall in so many percent of the cells, and `items` at random.
fn strewn(side: usize, walls: u8, items: impl Iterator<Item = char>) -> String {
    let rng = &mut Rng::with_seed(1);
    let mut cells: Vec<_> = items.collect();
    cells.resize_with(side * side, || if rng.u8(..100) < walls { '#' } else { '.' });
    rng.shuffle(&mut cells);
    cells.chunks(side).map(|row| String::from_iter(row) + "\n").collect()
}

/// Open ground with so many `copies` of each of the 26 keys.
pub fn vault(side: usize, walkers: usize, copies: usize) -> String {
    strewn(side, 5, iter::repeat_n('@', walkers).chain(('a'..='z').cycle().take(26 * copies)))
}

/// The exit lies behind all six doors, so the search meets every set of keys. These lie at the top
/// and the bottom, where strokes do not paint over them.
pub fn judge_sized_maze() -> String {
    let spread = |items: &str| format!("{:.<50}\n", items.replace("", "........"));
    let middle = &strewn(50, 10, iter::empty())[..46 * 51];
    let (top, bottom) = (spread("ab0c"), spread("def"));
    format!("50 50\n{top}{middle}{bottom}{:.<50}\n{:.<50}\n", "#######", "1ABCDEF")
}

/// An open hall whose exit lies behind three doors, so that all of it is searched with eight sets of keys.
pub fn three_key_hall(side: usize) -> String {
    let row = |start: &str| format!("{start:.<side$}\n");
    let hall = row("").repeat(side - 4);
    format!("{side} {side}\n{}{}{hall}{}{}", row("a0b"), row(".c"), row("####"), row("1ABC"))
}

/// Maps that no peer takes. The last two are past the budget.
pub fn hardest(folder: &Path) -> Result<()> {
    let maze = "01".chars().chain("abcdefABCDEF".chars().cycle().take(120_000));
    table::start("The hardest walks (under 500 MB)", &["Map", "Answer", "Time", "Resident"]);
    for (name, text) in [
        ("Maze, 1,000×1,000, six letters", format!("1000 1000\n{}", strewn(1000, 20, maze))),
        ("Vault, 40×40 of open ground, 26 keys", vault(40, 1, 1)),
        ("The same at 1,000×1,000", vault(1000, 1, 1)),
        ("Vault, 60×60, four walkers, 208 keys", vault(60, 4, 8)),
        ("The same at 1,000×1,000", vault(1000, 4, 8)),
    ] {
        let input = inputs::file(folder, "hard-walk");
        fs::write(&input, &text)?;
        let start = Instant::now();
        let answer = answer_cases(&text, None).map(|(answers, it)| it.problem.printed(answers[0]));
        let (time, bytes) = (start.elapsed(), peak_memory_of(&input)?);
        let memory = table::judged(table::memory(bytes), bytes < 500_000_000);
        table::row(&[name, answer.as_deref().unwrap_or("given up"), &table::time(time), &memory]);
    }
    Ok(())
}
