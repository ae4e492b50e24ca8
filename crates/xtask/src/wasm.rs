//! Building the wasm modules, so that nobody loads more than they use: one for each sort of figure, one
//! for the playground, three that it loads on demand, and one for `gridlatch.js`.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{Run, node_tool};
use crate::setup::{self, Toolchain, WASM_TARGET};
use crate::short_names;
use crate::stamp::Stamp;
use crate::tables;

const OUT: &str = "www/src/engine/wasm";

pub struct Module {
    /// The stem of its files.
    pub name: &'static str,
    pub package: &'static str,
    pub features: &'static str,
    aim: Aim,
    /// It is part of a first load that `sizes` holds to a budget.
    has_budget: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// A page waits for it.
    Size,
    /// Also solves large maps between frames, so its core gives up less speed for size.
    Balance,
    Speed,
}

impl Aim {
    /// Changes to the `wasm` profile. With a profile each, all macros would be compiled anew.
    fn settings(self) -> &'static [&'static str] {
        match self {
            Self::Size => &[],
            Self::Balance => &[
                "profile.wasm.package.gridlatch-core.opt-level='s'",
                // Or every `#[inline]` function of the standard library is copied, large ones too.
                "target.wasm32-unknown-unknown.rustflags=['-Cllvm-args=-inlinehint-threshold=30']",
            ],
            Self::Speed => &[
                "profile.wasm.opt-level=3",
                "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128']",
            ],
        }
    }
}

impl Module {
    /// `crates/wasm`, with the feature of that name.
    const fn bindings(name: &'static str, aim: Aim) -> Self {
        Self { name, package: "gridlatch-wasm", features: name, aim, has_budget: false }
    }
}

pub const MODULES: [Module; 7] = [
    Module { has_budget: true, ..Module::bindings("embed", Aim::Size) },
    Module::bindings("element", Aim::Size),
    Module { has_budget: true, ..Module::bindings("page", Aim::Balance) },
    Module::bindings("explore", Aim::Balance),
    Module::bindings("watch", Aim::Balance),
    Module::bindings("tools", Aim::Balance),
    Module {
        package: "gridlatch-library",
        features: "",
        ..Module::bindings("library", Aim::Speed)
    },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Quick,
    Release,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Quick => "wasm-quick",
            Self::Release => "wasm",
        }
    }
}

pub fn build(profile: Profile) -> Result<()> {
    let toolchain = setup::wasm_toolchain()?;
    setup::node_modules()?;
    for module in &MODULES {
        let stamp = stamp(&toolchain, profile, module)?;
        if stamp.is_fresh() {
            continue;
        }
        eprintln!("Building the {} wasm", module.name);
        stamp.clear();
        let compiled = compile(&toolchain, profile, module)?;
        let inputs = inputs(&compiled)?;
        bind(&compiled, profile, module)?;
        if profile == Profile::Release {
            optimise(module)?;
        }
        if module.name == "tools" {
            tables::write(OUT)?;
        }
        stamp.record(&inputs)?;
    }
    Ok(())
}

/// Brings the generated TypeScript types up to date. They are the same in either profile.
pub fn build_for_types() -> Result<()> {
    let toolchain = setup::wasm_toolchain()?;
    let released = stamp(&toolchain, Profile::Release, &MODULES[0])?.is_fresh();
    build(if released { Profile::Release } else { Profile::Quick })
}

/// Cargo gives every module the same file, so left to itself it would rebuild each every time.
fn stamp(toolchain: &Toolchain, profile: Profile, module: &Module) -> Result<Stamp> {
    let settings = format!("{} {}", profile.name(), toolchain.rustc().arg("--version").read()?);
    Ok(Stamp::new(format!("{OUT}/{}.stamp", module.name), settings))
}

fn compile(toolchain: &Toolchain, profile: Profile, module: &Module) -> Result<PathBuf> {
    let mut cargo = toolchain.cargo()?;
    cargo
        .args(["build", "--package", module.package, "--target", WASM_TARGET])
        .args(["--profile", profile.name(), "--no-default-features", "--features", module.features])
        .args(["--config", &hide_machine_paths(toolchain)?]);
    if profile == Profile::Release {
        cargo.args(module.aim.settings().iter().flat_map(|setting| ["--config", setting]));
    }
    cargo.run()?;
    let folder = toolchain.target_dir()?.join(WASM_TARGET).join(profile.name());
    Ok(folder.join(module.package.replace('-', "_")).with_extension("wasm"))
}

/// Panic messages name source files, and those of dependencies lie in somebody's home folder.
fn hide_machine_paths(toolchain: &Toolchain) -> Result<String> {
    let sysroot = PathBuf::from(toolchain.rustc().args(["--print", "sysroot"]).read()?);
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let folders = registries.into_iter().flatten().flatten().map(|entry| entry.path());
    let flags: Vec<_> = folders
        .chain([sysroot])
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .collect();
    Ok(format!("target.{WASM_TARGET}.rustflags={}", serde_json::to_string(&flags)?))
}

fn bind(compiled: &Path, profile: Profile, module: &Module) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .out_name(module.name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(profile == Profile::Release)
        .remove_producers_section(true)
        .generate_output()
        .context("wasm-bindgen failed")?;
    let changes = short_names::rename(&mut output);
    output.emit(OUT)?;
    let script = format!("{OUT}/{}.js", module.name);
    Ok(fs::write(&script, short_names::apply(changes, fs::read_to_string(&script)?))?)
}

fn optimise(module: &Module) -> Result<()> {
    let file = std::path::absolute(format!("{OUT}/{}_bg.wasm", module.name))?;
    let passes: &[&str] = match module.aim {
        Aim::Speed => &["-O2"],
        // Rebuilding the control flow is slow, and saves under one percent in its two rounds.
        _ if module.has_budget => {
            &["--flatten", "--rereloop", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"]
        }
        _ => &["-Oz"],
    };
    // The lowest addresses are the far end of Rust's stack.
    let flags = passes.iter().chain(&["--low-memory-unused"]);
    node_tool("binaryen/bin/wasm-opt")?.args(flags).arg(&file).arg("-o").arg(&file).run()
}

/// Every file that went into a build: the sources that Cargo lists, and what configures them.
fn inputs(compiled: &Path) -> Result<Vec<PathBuf>> {
    let root = env::current_dir()?;
    let sources = prerequisites(&fs::read_to_string(compiled.with_extension("d"))?);
    let mut inputs: Vec<PathBuf> =
        sources.iter().map(|path| path.strip_prefix(&root).unwrap_or(path).into()).collect();
    for entry in fs::read_dir("crates")? {
        inputs.push(entry?.path().join("Cargo.toml"));
    }
    inputs.extend(["Cargo.toml", "Cargo.lock", ".cargo/config.toml", file!()].map(PathBuf::from));
    inputs.extend(["short_names.rs", "tables.rs"].map(|it| Path::new("crates/xtask/src").join(it)));
    Ok(inputs)
}

/// Reads a Makefile rule, `output: input input`, in which a space inside a path is `\ `.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let rule = rule.trim_end().replace("\\ ", "\0");
    rule.split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_paths_with_spaces_and_drive_letters() {
        let rule = "C:\\My\\ Code\\a.wasm: C:\\My\\ Code\\lib.rs /src/b.rs\n";
        assert_eq!(prerequisites(rule), ["C:\\My Code\\lib.rs", "/src/b.rs"].map(PathBuf::from));
    }
}
