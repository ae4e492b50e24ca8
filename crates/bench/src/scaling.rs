//! Whether time and memory grow in step with the map, from text to answer, in this process.

use crate::{maps, table};
use anyhow::{Result, ensure};
use gridlatch_core::{Answer, Kind, Puzzle, Tile, answers, read, solve, write};
use peak_alloc::PeakAlloc;
use std::time::{Duration, Instant};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The second has ten times the cells.
const SIDES: [usize; 2] = [316, 1000];
const RUNS: usize = 15;

type MapMaker = fn(usize) -> Puzzle;
type Solver = fn(&str) -> Result<Answer>;

const SHAPES: [(&str, MapMaker); 7] = [
    ("Keys, open", |side| maps::open(Kind::Keys, side)),
    ("Keys, spiral", |side| maps::spiral(Kind::Keys, side, Tile::FLOOR)),
    ("Keys, chain of 26", maps::key_chain),
    ("Jailbreak, open", |side| maps::open(Kind::Jailbreak, side)),
    ("Jailbreak, spiral", |side| maps::spiral(Kind::Jailbreak, side, Tile::FLOOR)),
    ("Jailbreak, spiral of doors", |side| maps::spiral(Kind::Jailbreak, side, Tile::JAIL_DOOR)),
    ("Lights, chain through every room", maps::switch_chain),
];

const SOLVERS: [Solver; 2] = [
    |text| Ok(answers(text, None)?.answers[0]),
    |text| Ok(solve(&read(text, None)?.cases[0]).answer()),
];

pub fn run() -> Result<()> {
    table::start(
        "Ten times the cells (at most 15× the time and 12× the memory)",
        &["Map", "Answer: time", "Memory", "With its proof: time", "Memory"],
    );
    for (name, shape) in SHAPES {
        let texts = SIDES.map(|side| write(&[shape(side)]));
        ensure!(SOLVERS[0](&texts[1])? == SOLVERS[1](&texts[1])?, "the solvers differ on {name}");
        let [time, memory] = growth(SOLVERS[0], &texts)?;
        let [proof_time, proof_memory] = growth(SOLVERS[1], &texts)?;
        table::row(&[name, &time, &memory, &proof_time, &proof_memory]);
    }
    Ok(())
}

fn growth(solver: Solver, texts: &[String; 2]) -> Result<[String; 2]> {
    let (mut times, mut peaks) = ([Duration::MAX; 2], [0; 2]);
    for _ in 0..RUNS {
        for (index, text) in texts.iter().enumerate() {
            HEAP.reset_peak_usage();
            let (before, start) = (HEAP.current_usage(), Instant::now());
            std::hint::black_box(solver(text)?);
            times[index] = times[index].min(start.elapsed());
            peaks[index] = HEAP.peak_usage() - before;
        }
    }
    let time = table::ratio(times[1].div_duration_f64(times[0]), 15.0);
    let memory = table::ratio(peaks[1] as f64 / peaks[0] as f64, 12.0);
    Ok([
        format!("{time} to {}", table::time(times[1])),
        format!("{memory} to {}", table::memory(peaks[1])),
    ])
}
