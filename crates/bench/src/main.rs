//! The benchmarks. `cargo xtask bench` builds what they measure, and starts them in the workspace.

mod browser;
mod check;
mod command_line;
mod cpp;
mod inputs;
mod maps;
mod nonsense;
mod scaling;
mod table;
mod walks;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use gridlatch_core::Kind;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

/// Measures Gridlatch against its targets, and prints the figures as Markdown.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// A program to compare with, which reads a judge input. `{kind}` stands for `keys`,
    /// `jailbreak` or `lights`
    #[arg(long, value_name = "PROGRAM [ARG…]", num_args = 1..)]
    baseline: Vec<String>,
    /// A folder with keys.in, jailbreak.in and lights.in [default: generated ones]
    #[arg(long, value_name = "FOLDER")]
    inputs: Option<PathBuf>,
    /// A folder with inputs and answers of Maze and Vault, in `maze` and `vault`
    #[arg(long, value_name = "FOLDER")]
    walks: Option<PathBuf>,
    /// A program to compare with on those of Vault; see `crates/bench/src/walks.rs`
    #[arg(long, value_name = "PROGRAM", requires = "walks")]
    vault_peer: Option<PathBuf>,
    /// Run only some parts
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<Part>,

    /// How this program starts itself; see `command_line::peak_memory_of`.
    #[arg(long, hide = true, value_name = "INPUT")]
    print_peak_memory: Option<PathBuf>,
    /// How this program starts itself; see `check::act_as`.
    #[arg(long, hide = true, value_name = "ALGORITHM")]
    act_as: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// `gridlatch solve` and `answers()` against the baseline
    Solve,
    /// Growth with the size of the map, and peak memory
    Scaling,
    /// Maze and Vault against their peers, and on their hardest maps
    Walks,
    /// Refusing 64 MiB of nonsense
    Nonsense,
    /// Drawing, panning and seeking on the page
    Page,
    /// Recording a user's program, and seeking in its run
    Watching,
    /// The page's memory as Share is opened again and again
    Sharing,
    /// `gridlatch check`
    Check,
    /// Compiling and searching in the page, against g++ and `gridlatch check`
    Cpp,
}

const JUDGED_KINDS: [Kind; 3] = [Kind::Keys, Kind::Jailbreak, Kind::Lights];

impl Options {
    fn wants(&self, part: Part) -> bool {
        self.only.is_empty() || self.only.contains(&part)
    }

    fn baseline(&self, kind: Kind) -> Option<Vec<String>> {
        let words = self.baseline.iter().map(|word| word.replace("{kind}", kind.name()));
        (!self.baseline.is_empty()).then(|| words.collect())
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(input) = &options.print_peak_memory {
        return command_line::print_peak_memory(input);
    }
    if let Some(algorithm) = &options.act_as {
        return check::act_as(algorithm);
    }

    describe_machine()?;
    let inputs = inputs::write(options.inputs.as_deref())?;
    if options.wants(Part::Solve) {
        command_line::compare(&options, &inputs)?;
    }
    if options.wants(Part::Scaling) {
        scaling::run()?;
        command_line::peak_memory(&inputs)?;
    }
    if options.wants(Part::Walks) {
        if let Some(data) = &options.walks {
            walks::compare(data, options.vault_peer.as_deref(), &inputs)?;
        }
        walks::hardest(&inputs)?;
    }
    if options.wants(Part::Nonsense) {
        nonsense::run(&inputs)?;
    }
    if options.wants(Part::Page) {
        browser::page(&inputs)?;
    }
    if options.wants(Part::Watching) {
        browser::watching(&inputs)?;
    }
    if options.wants(Part::Sharing) {
        browser::sharing(&inputs)?;
    }
    if options.wants(Part::Check) {
        check::run(&options)?;
    }
    if options.wants(Part::Cpp) {
        cpp::run(&inputs)?;
    }
    Ok(())
}

fn describe_machine() -> Result<()> {
    let cpus = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split(": ").nth(1));
    let (cores, system) = (thread::available_parallelism()?, env::consts::OS);
    println!("\n{}, {cores} cores, {system}.", model.unwrap_or(env::consts::ARCH));
    Ok(())
}

/// The release build of the command line, which lies beside this program.
fn gridlatch() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("gridlatch").with_extension(env::consts::EXE_EXTENSION))
}

fn command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}
