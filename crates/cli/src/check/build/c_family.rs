//! C++ and C, with GCC or Clang.

use super::workshop::compile_error;
use super::{Order, stack};
use crate::check::Halt;
use crate::check::program::Program;
use gridlatch_check::{Ending, Run};
use gridlatch_words::command_line::Preparation;
use std::env::consts::EXE_SUFFIX;

struct Dialect {
    /// The name under which the compiler gets the source.
    copy: &'static str,
    /// A judge offers several, so each is tried until one takes the source.
    standards: &'static [&'static str],
}

/// C++17 took names that programs give their globals, such as `visit` and `data`.
const CPP: Dialect =
    Dialect { copy: "solution.cpp", standards: &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"] };
const C: Dialect = Dialect { copy: "solution.c", standards: &["-std=gnu11"] };

/// Programs guard their `freopen` with `ONLINE_JUDGE`.
const JUDGES_OPTIONS: [&str; 2] = ["-O2", "-DONLINE_JUDGE"];
/// The names that `lenient.h` allows.
const LENIENCIES: [&str; 8] = ["gets", "scanf_s", "y0", "y1", "yn", "j0", "j1", "jn"];

pub fn build_cpp(order: &Order) -> Result<Program, Halt> {
    order.workshop.write("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;
    build(order, &CPP)
}

pub fn build_c(order: &Order) -> Result<Program, Halt> {
    build(order, &C)
}

fn build(order: &Order, dialect: &Dialect) -> Result<Program, Halt> {
    let Order { source, workshop, .. } = order;
    workshop.write(dialect.copy, &source.text)?;
    workshop.write("lenient.h", include_str!("lenient.h"))?;
    let (mut refusals, mut allowed) = (Vec::new(), Vec::new());
    for standard in dialect.standards {
        let mut run = compile(order, dialect, standard, !allowed.is_empty())?;
        if run.ending != Ending::Finished && allowed.is_empty() {
            allowed.extend(LENIENCIES.into_iter().filter(|name| is_faulted(name, &run, order)));
            if !allowed.is_empty() {
                run = compile(order, dialect, standard, true)?;
            }
        }
        if run.ending == Ending::Finished {
            return Ok(built(order, standard, allowed));
        }
        refusals.push(run);
    }
    // The standard that the source was written for finds the least fault with it. A compiler that
    // does not know a standard says nothing of the source at all.
    let faults = |run: &&Run| match run.errors.contains(dialect.copy) {
        true => run.errors.matches("error").count(),
        false => usize::MAX,
    };
    let fairest = refusals.iter().min_by_key(faults).expect("a dialect has a standard");
    Err(compile_error(fairest, dialect.copy, source))
}

fn compile(
    order: &Order,
    dialect: &Dialect,
    standard: &str,
    is_lenient: bool,
) -> Result<Run, Halt> {
    let mut command = order.tool.command(order.workshop.path(), &JUDGES_OPTIONS);
    // Warnings would bury the errors, and are not shown after a success.
    command.args([standard, "-w", "-idirafter", "fallback"]);
    if let Some(folder) = order.source.full_path.parent() {
        command.arg("-iquote").arg(folder);
    }
    if is_lenient {
        command.args(["-include", "lenient.h"]);
    }
    if cfg!(windows) {
        command.arg(format!("-Wl,--stack={}", stack::WANTED_BYTES));
    }
    command.args([dialect.copy, "-o", &binary_name(), "-lm"]);
    order.workshop.compile(command)
}

/// Whether the source has a name, and the compiler or the linker finds fault with it.
fn is_faulted(name: &str, run: &Run, order: &Order) -> bool {
    let has_name = |text: &str| {
        text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
    };
    let mut faults =
        run.errors.lines().filter(|it| it.contains("error") || it.contains("undefined"));
    has_name(&order.source.text) && faults.any(has_name)
}

fn built(order: &Order, standard: &str, allowed: Vec<&'static str>) -> Program {
    let Order { source, tool, workshop, console, .. } = order;
    let command = format!("{} {standard} {}", tool.name, JUDGES_OPTIONS.join(" "));
    console.tell(&Preparation::Compiled { file: source.name.clone(), command });
    if !allowed.is_empty() {
        console.tell(&Preparation::Allowed(allowed));
    }
    let binary = workshop.path().join(binary_name());
    Program::started_by(vec![binary.into()])
}

fn binary_name() -> String {
    format!("solution{EXE_SUFFIX}")
}
