//! `cargo xtask`: everything that is done to the project, with no shell and on any system.

mod checks;
mod package;
mod process;
mod serve;
mod setup;
mod short_names;
mod site;
mod sizes;
mod stamp;
mod tables;
mod wasm;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Parser};

use crate::process::{Run, cargo, node_tool};
use crate::wasm::Profile;

/// Builds, serves and tests Gridlatch, and first gets whatever that needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site into www/dist and the command line into target/release
    Build(Speed),
    /// Build the site and serve it to this machine
    Serve {
        #[command(flatten)]
        speed: Speed,
        /// Listen on this port [default: 8080, or the next that is free]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run the Rust, TypeScript and browser tests
    Test {
        #[command(flatten)]
        speed: Speed,
        /// Instead of those, run the page's main path and its languages in Firefox
        #[arg(long)]
        firefox: bool,
        /// Likewise in WebKit, the engine of Safari
        #[arg(long)]
        webkit: bool,
    },
    /// Run rustfmt, clippy, Biome and tsc
    Lint {
        /// Build the optimised wasm for its types, and the Rust tests beside it, for a `test` to reuse
        #[arg(long)]
        release: bool,
    },
    /// Measure speed and memory against the targets (`bench --help` has the options)
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
    /// Remake the pictures of the sample post and of the READMEs, by using the page
    Pictures,
    /// Write the site's archive and the npm package into target/package
    Package,
    /// Build only the site
    Site(Speed),
    /// Build only the wasm modules and their bindings, into www/src/engine/wasm
    Wasm(Speed),
    /// Get everything that the other tasks need, and build nothing
    Setup,
}

#[derive(Args)]
struct Speed {
    /// For the edit loop: barely optimised wasm, and no release build of the command line
    #[arg(long)]
    quick: bool,
}

impl Speed {
    fn profile(&self) -> Profile {
        if self.quick { Profile::Quick } else { Profile::Release }
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    enter_workspace()?;
    match task {
        Task::Build(speed) => build(speed.profile()),
        Task::Serve { speed, port } => {
            site::build(speed.profile())?;
            serve::forever(port)
        }
        Task::Test { speed, firefox: false, webkit: false } => checks::test(speed.profile()),
        Task::Test { speed, firefox, webkit } => {
            site::build(speed.profile())?;
            if firefox {
                checks::test_in_firefox()?;
            }
            if webkit {
                checks::test_in_webkit()?;
            }
            Ok(())
        }
        Task::Lint { release } => checks::lint(release),
        Task::Bench { options } => bench(&options),
        Task::Pictures => pictures(),
        Task::Package => package::write(),
        Task::Site(speed) => site::build(speed.profile()),
        Task::Wasm(speed) => wasm::build(speed.profile()),
        Task::Setup => {
            setup::wasm_toolchain()?;
            setup::node_modules()?;
            setup::test_chromium().map(drop)
        }
    }
}

fn build(profile: Profile) -> Result<()> {
    site::build(profile)?;
    if profile == Profile::Release {
        cargo().args(["build", "--release", "--package", "gridlatch"]).run()?;
    }
    Ok(())
}

fn bench(options: &[OsString]) -> Result<()> {
    let mut bench = cargo();
    bench.args(["run", "--release", "--package", "gridlatch-bench", "--"]).args(options);
    if !options.iter().any(|option| option == "--help" || option == "-h") {
        build(Profile::Release)?;
        bench.env("GRIDLATCH_CHROMIUM", setup::chromium()?);
    }
    bench.run()
}

fn pictures() -> Result<()> {
    site::build(Profile::Release)?;
    node_tool("@playwright/test/cli.js")?
        .arg("test")
        .env("GRIDLATCH_SUITE", "pictures")
        .env("GRIDLATCH_CHROMIUM", setup::test_chromium()?)
        .run()?;
    // Once more, so that the site has them.
    site::build(Profile::Release)
}

/// Makes the workspace the current folder: every path in this crate is relative to it.
fn enter_workspace() -> Result<()> {
    let here = env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("crates/xtask").is_dir());
    Ok(env::set_current_dir(root.context("run this inside a Gridlatch checkout")?)?)
}
