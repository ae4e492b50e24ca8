//! The `gridlatch` command. It holds no puzzle logic: each subcommand reads, calls and prints.

mod arguments;
mod check;
mod console;
mod convert;
mod generate;
mod korean;
mod options;
mod render;
mod solve;
mod source;

use clap::{Parser, Subcommand};
use console::{Console, Failure};
use gridlatch_words::Language;
use std::process::ExitCode;

/// Solves, draws and shares grid puzzles of keys, doors and switches.
#[derive(Parser)]
#[command(name = "gridlatch", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = options::language())]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the answers, one a line, as the judge expects them
    Solve(solve::Solve),
    /// Print the clean judge text
    Text(convert::Text),
    /// Print the input as a draft, with its titles and notes
    Draft(convert::Draft),
    /// Print a link for each case
    Link(convert::Link),
    /// Print the first case as SVG, with its notes and its solution or one step of a playback
    Render(render::Render),
    /// Print a seeded random map as a judge input
    Generate(generate::Generate),
    /// Search for a small input on which a program fails
    Check(check::Check),
}

fn main() -> ExitCode {
    let arguments = arguments::parse();
    let console = Console::new(arguments.lang);
    run(arguments.command, &console).unwrap_or_else(|failure| console.fail(failure))
}

fn run(command: Command, console: &Console) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve(solve) => solve.run(console)?,
        Command::Text(text) => text.run(console)?,
        Command::Draft(draft) => draft.run(console)?,
        Command::Link(link) => link.run(console)?,
        Command::Render(render) => render.run(console)?,
        Command::Generate(generate) => generate.run(console)?,
        Command::Check(check) => return check.run(console),
    }
    Ok(ExitCode::SUCCESS)
}
