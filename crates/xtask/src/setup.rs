//! Getting what a machine with only Rust and Node.js lacks. Each step says what it is getting,
//! and does nothing when that is already there.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::process::{Run, cargo, cargo_at, in_target, node_tool, program};
use crate::stamp::Stamp;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge has no wasm standard library for the Rust releases before this one.
const CONDA_RUST: &str = "1.96.0";

/// A Rust toolchain that can build for wasm.
pub enum Toolchain {
    Own,
    Conda { bin: PathBuf },
}

impl Toolchain {
    pub fn cargo(&self) -> Result<Command> {
        let Self::Conda { bin } = self else { return Ok(cargo()) };
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
        let mut command = cargo_at(bin.join("cargo"));
        command.env("PATH", path).env("RUSTC", bin.join("rustc")).env_remove("CARGO");
        // Rustup points this at its own libraries, and the two compilers share no artefacts.
        command.env_remove("LD_LIBRARY_PATH").env("CARGO_TARGET_DIR", self.target_dir()?);
        Ok(command)
    }

    pub fn rustc(&self) -> Command {
        match self {
            Self::Own => Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())),
            Self::Conda { bin } => Command::new(bin.join("rustc")),
        }
    }

    pub fn target_dir(&self) -> Result<PathBuf> {
        in_target(if matches!(self, Self::Own) { "" } else { "conda-build" })
    }

    fn builds_wasm(&self) -> bool {
        let query = ["--print", "target-libdir", "--target", WASM_TARGET];
        self.rustc().args(query).read().is_ok_and(|folder| Path::new(&folder).is_dir())
    }
}

pub fn wasm_toolchain() -> Result<Toolchain> {
    if Toolchain::Own.builds_wasm() {
        return Ok(Toolchain::Own);
    }
    let prefix = in_target("conda-rust")?;
    let bin = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    let conda = Toolchain::Conda { bin };
    if conda.builds_wasm() {
        return Ok(conda);
    }

    eprintln!("Getting Rust's {WASM_TARGET} target with rustup");
    match program("rustup").and_then(|mut it| it.args(["target", "add", WASM_TARGET]).run()) {
        Ok(()) if Toolchain::Own.builds_wasm() => return Ok(Toolchain::Own),
        Ok(()) => eprintln!("The rustc in use is not rustup's"),
        Err(error) => eprintln!("{error:#}"),
    }

    let advice = || format!("cannot get Rust's {WASM_TARGET} target: install it as you did Rust");
    let mut micromamba = program("micromamba").with_context(advice)?;
    eprintln!("Getting Rust {CONDA_RUST} for wasm from conda-forge, into {}", prefix.display());
    micromamba
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(&prefix)
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}")])
        .run()
        .with_context(advice)?;
    Ok(conda)
}

pub fn node_modules() -> Result<()> {
    let stamp = Stamp::new("www/node_modules/.xtask-stamp", "");
    if stamp.is_fresh() {
        return Ok(());
    }
    eprintln!("Getting the npm packages of www");
    let mut npm = program("npm").context("install Node.js 20.19 or newer")?;
    npm.args(["ci", "--no-audit", "--no-fund"]).current_dir("www").run()?;
    stamp.record(&["www/package-lock.json".into()])
}

/// The browser for Playwright: the setting, one on `PATH`, Playwright's own, or Debian's.
pub fn chromium() -> Result<PathBuf> {
    const SETTING: &str = "GRIDLATCH_CHROMIUM";
    const NAMES: [&str; 5] =
        ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
    if let Some(path) = browser_on_machine(SETTING, &NAMES)? {
        return Ok(path);
    }

    let locate = "require('@playwright/test').chromium.executablePath()";
    let downloaded: PathBuf =
        program("node")?.args(["--print", locate]).current_dir("www").read()?.into();
    if downloaded.is_file() {
        return Ok(downloaded);
    }
    eprintln!("Getting Chromium with Playwright");
    match node_tool("@playwright/test/cli.js")?.args(["install", "--no-shell", "chromium"]).run() {
        Ok(()) => return Ok(downloaded),
        Err(error) => eprintln!("{error:#}"),
    }

    debian_packages(&["chromium", "fonts-noto-cjk"])
        .with_context(|| format!("install Chromium or Chrome, or name one in {SETTING}"))?;
    Ok(which::which("chromium")?)
}

/// As [`chromium`], but Debian's headless shell is preferred. It builds no window around each
/// test's page, which is most of a short test.
pub fn test_chromium() -> Result<PathBuf> {
    const SHELL: &str = "chromium-headless-shell";
    if let Some(path) = browser_on_machine("GRIDLATCH_CHROMIUM", &[SHELL])? {
        return Ok(path);
    }
    match debian_packages(&[SHELL, "fonts-noto-cjk"]) {
        Ok(()) => Ok(which::which(SHELL)?),
        Err(_) => chromium(),
    }
}

pub fn firefox() -> Result<PathBuf> {
    const SETTING: &str = "GRIDLATCH_FIREFOX";
    if let Some(path) = browser_on_machine(SETTING, &["firefox", "firefox-esr"])? {
        return Ok(path);
    }
    debian_packages(&["firefox-esr"])
        .with_context(|| format!("install Firefox, or name it in {SETTING}"))?;
    Ok(which::which("firefox-esr")?)
}

pub fn webkit_driver() -> Result<PathBuf> {
    const SETTING: &str = "GRIDLATCH_WEBKIT";
    if let Some(path) = browser_on_machine(SETTING, &["WebKitWebDriver"])? {
        return Ok(path);
    }
    debian_packages(&["webkit2gtk-driver"])
        .with_context(|| format!("install WebKitGTK's WebKitWebDriver, or name it in {SETTING}"))?;
    Ok(which::which("WebKitWebDriver")?)
}

pub fn virtual_screen() -> Result<Command> {
    if ["xvfb-run", "xauth"].iter().any(|name| which::which(name).is_err()) {
        debian_packages(&["xvfb", "xauth"]).context("install Xvfb, with xvfb-run")?;
    }
    program("xvfb-run")
}

fn browser_on_machine(setting: &str, names: &[&str]) -> Result<Option<PathBuf>> {
    match env::var_os(setting).filter(|value| !value.is_empty()) {
        Some(value) => match which::which(&value) {
            Ok(path) => Ok(Some(path)),
            Err(_) => bail!("{setting} names {}, which is not a program", value.display()),
        },
        None => Ok(names.iter().find_map(|name| which::which(name).ok())),
    }
}

fn debian_packages(packages: &[&str]) -> Result<()> {
    let mut update = program("apt-get")?;
    if program("id")?.arg("-u").read()? != "0" {
        bail!("only root can run `apt-get install {}`", packages.join(" "));
    }
    eprintln!("Getting {} with apt-get", packages.join(" and "));
    update.args(["update", "-qq"]).run()?;
    program("apt-get")?
        .args(["install", "-qq", "--yes", "--no-install-recommends"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .read()
        .map(drop)
}
