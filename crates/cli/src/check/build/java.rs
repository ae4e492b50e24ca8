//! Java, with `javac` and the `java` that belongs to it.

use super::Order;
use super::java_outline::Outline;
use super::workshop::compile_error;
use crate::check::Halt;
use crate::check::program::Program;
use gridlatch_check::Ending;
use gridlatch_words::command_line::Preparation;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A JVM starts sooner with these, and leaves nothing in the system's temporary folder.
const LEAN_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// A JVM takes seconds to overflow a larger stack, so endless recursion would pass for a time-out.
const STACK: &str = "-Xss64m";
/// A JVM does not start with much less.
const LEAST_HEAP_MEGABYTES: u32 = 8;

pub fn build(order: &Order) -> Result<Program, Halt> {
    let Order { source, tool, workshop, console, .. } = order;
    let outline = Outline::of(&source.text);
    let copy = format!("{}.java", outline.file_stem);
    workshop.write(&copy, &source.text)?;
    let options =
        ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."];
    let mut command = tool.command(workshop.path(), &options);
    command.args(LEAN_JVM.map(|option| format!("-J{option}"))).arg(&copy);
    let run = workshop.compile(command)?;
    if run.ending != Ending::Finished {
        return Err(compile_error(&run, &copy, source));
    }
    console.tell(&Preparation::Compiled { file: source.name.clone(), command: tool.name.clone() });

    // Told the limit, a JVM collects its garbage before that counts against the program.
    let heap = format!("-Xmx{}m", order.megabytes.max(LEAST_HEAP_MEGABYTES));
    let options = [STACK, &heap, "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp"];
    let mut command = vec![launcher(&tool.path).into()];
    command.extend(LEAN_JVM.into_iter().chain(options).map(OsString::from));
    command.extend([workshop.path().into(), outline.main_class.into()]);
    Ok(Program {
        full_heap_sign: Some("java.lang.OutOfMemoryError"),
        ..Program::started_by(command)
    })
}

/// The `java` on the `PATH` may be too old for what `javac` makes, so the one beside it comes first.
fn launcher(javac: &Path) -> PathBuf {
    // On Windows a resolved path begins with `\\?\`, from which a JVM does not find its library.
    let resolved = javac.canonicalize().ok().filter(|_| cfg!(unix));
    let places = resolved.as_deref().into_iter().chain([javac]);
    let mut beside = places.flat_map(|javac| which::which(javac.with_file_name("java")));
    beside.next().unwrap_or("java".into())
}
