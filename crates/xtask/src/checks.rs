//! The tests and the linters.

use std::env;
use std::path::{self, PathBuf};
use std::process::Command;
use std::thread;

use anyhow::{Result, ensure};

use crate::process::{Run, cargo, node_tool};
use crate::setup::{self, Toolchain, WASM_TARGET};
use crate::site;
use crate::wasm::{self, MODULES, Profile};

// A Rust test that needs one of these is `#[ignore]`d, and its name begins as given here.
const OPTIONAL_DATA: [(&str, &str); 2] =
    [("GRIDLATCH_JUDGE_DATA", "with_judge_data_"), ("GRIDLATCH_WALKS", "with_walks_")];
const OPTIONAL_TOOLS: [(&str, &str); 3] =
    [("python3", "with_python_"), ("g++", "with_cpp_"), ("javac", "with_java_")];

pub fn test(profile: Profile) -> Result<()> {
    let mut lacking: Vec<_> = OPTIONAL_TOOLS.into_iter().filter(|(tool, _)| !works(tool)).collect();
    let mut folders = Vec::new();
    for (setting, prefix) in OPTIONAL_DATA {
        match data_folder(setting)? {
            Some(folder) => folders.push((setting, folder)),
            None => lacking.push((setting, prefix)),
        }
    }
    let run = |command: &mut Command| command.envs(folders.clone()).run();

    let skips = lacking.iter().flat_map(|&(_, prefix)| ["--skip", prefix]);
    run(cargo().args(["test", "--workspace", "--", "--include-ignored"]).args(skips))?;
    for (need, prefix) in lacking {
        name_skipped(need, prefix)?;
    }
    site::build(profile)?;
    run(node_tool("vitest/vitest.mjs")?.arg("run"))?;
    let chromium = setup::test_chromium()?;
    run(node_tool("@playwright/test/cli.js")?.arg("test").env("GRIDLATCH_CHROMIUM", chromium))
}

/// Being on `PATH` is not enough: macOS and Windows put stubs there.
fn works(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
}

/// Rust's own report only counts the tests that it was told to skip.
fn name_skipped(need: &str, prefix: &str) -> Result<()> {
    let list = ["test", "--workspace", "--tests", "--quiet", "--", "--list", prefix];
    for name in cargo().args(list).read()?.lines().filter_map(|line| line.strip_suffix(": test")) {
        println!("test {name} ... skipped, needs {need}");
    }
    Ok(())
}

pub fn test_in_firefox() -> Result<()> {
    node_tool("@playwright/test/cli.js")?
        .arg("test")
        .env("GRIDLATCH_SUITE", "firefox")
        .env("GRIDLATCH_FIREFOX", setup::firefox()?)
        .run()
}

/// WebKit has no headless mode, so it gets a screen of its own.
pub fn test_in_webkit() -> Result<()> {
    let driver = setup::webkit_driver()?;
    setup::virtual_screen()?
        .args(["--auto-servernum", "--server-args=-screen 0 1400x1000x24"])
        .args(["node", "node_modules/@playwright/test/cli.js", "test"])
        .current_dir("www")
        .env("GRIDLATCH_SUITE", "webkit")
        .env("GRIDLATCH_WEBKIT", driver)
        .run()
}

/// The setting as an absolute path, since each kind of test runs in a folder of its own.
fn data_folder(setting: &str) -> Result<Option<PathBuf>> {
    let Some(folder) = env::var_os(setting) else { return Ok(None) };
    let folder = path::absolute(folder)?;
    ensure!(folder.is_dir(), "{setting} names {}, which is not a folder", folder.display());
    Ok(Some(folder))
}

/// With `release`, the generated types come from the optimised wasm, and the Rust tests are compiled
/// while that is built. `test` then reuses both.
pub fn lint(release: bool) -> Result<()> {
    cargo().args(["fmt", "--all", "--check"]).run()?;
    let toolchain = setup::wasm_toolchain()?;
    let build = || if release { wasm::build(Profile::Release) } else { wasm::build_for_types() };
    // Side by side, since building the wasm leaves all cores but one idle for most of its time.
    thread::scope(|scope| {
        let building = scope.spawn(build);
        clippy(&toolchain)?;
        if release {
            cargo().args(["test", "--workspace", "--no-run"]).run()?;
        }
        building.join().expect("building the wasm panicked")
    })?;

    let mut biome = node_tool("@biomejs/biome/bin/biome")?;
    biome.args(["ci", "--error-on-warnings"]).current_dir(".").run()?;
    node_tool("typescript/bin/tsc")?.run()?;
    // Figures may call only what their smaller wasm has.
    node_tool("typescript/bin/tsc")?.args(["--project", "src/features/figure"]).run()
}

fn clippy(toolchain: &Toolchain) -> Result<()> {
    const DENY: [&str; 3] = ["--", "--deny", "warnings"];
    cargo().args(["clippy", "--workspace", "--all-targets"]).args(DENY).run()?;
    for module in &MODULES {
        toolchain
            .cargo()?
            .args(["clippy", "--package", module.package, "--target", WASM_TARGET])
            .args(["--no-default-features", "--features", module.features])
            .args(DENY)
            .run()?;
    }
    Ok(())
}
