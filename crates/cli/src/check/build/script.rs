//! Python and JavaScript. A script runs where it lies, in the scratch copy of its folder, so that it
//! finds the modules and files beside it.

use super::{Order, SourceFile};
use crate::check::Halt;
use crate::check::program::Program;
use gridlatch_words::command_line::Preparation;
use std::path::Path;

/// It fails in Python 2, whose output has no `buffer`.
pub const PRINT_PYTHONS_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
/// Node.js takes ever longer to overflow a larger stack.
const MOST_NODE_STACK_BYTES: u32 = 64 << 20;

pub fn prepare_python(order: &Order) -> Result<Program, Halt> {
    let (source, script) = (order.source, &order.source.full_path);
    let is_readable = source.is_plain_utf8() || declares_its_encoding(source);
    // With `-B` an import leaves no `__pycache__`.
    Ok(interpreted(order, "-B", script, is_readable))
}

pub fn prepare_node(order: &Order) -> Result<Program, Halt> {
    // Short of the real stack, so that an overflow is an exception and not a signal.
    let kilobytes = (order.stack / 4 * 3).min(MOST_NODE_STACK_BYTES) >> 10;
    // It tells a module by its ending, in lowercase only.
    let path = &order.source.full_path;
    let script = path.with_extension(path.extension().unwrap_or_default().to_ascii_lowercase());
    let is_readable = order.source.is_plain_utf8() && script == *path;
    Ok(interpreted(order, &format!("--stack-size={kilobytes}"), &script, is_readable))
}

/// Unless the file `is_readable` as it is saved, its text is put at `script` in the scratch copy.
fn interpreted(order: &Order, option: &str, script: &Path, is_readable: bool) -> Program {
    let Order { source, tool, console, .. } = order;
    // The interpreter has told where it is. A version manager's wrapper takes longer than a run.
    let told = Path::new(tool.answer.trim());
    let interpreter = if told.is_absolute() && told.is_file() { told } else { &tool.path };
    console.tell(&Preparation::Interpreted {
        file: source.name.clone(),
        command: format!("{} {option}", interpreter.display()),
    });
    let command = vec![interpreter.into(), option.into(), script.into()];
    Program {
        recoded_script: (!is_readable).then(|| script.into()),
        ..Program::started_by(command)
    }
}

/// As by `# coding: cp949`, with which Python reads the file as it is saved and in no other way.
fn declares_its_encoding(source: &SourceFile) -> bool {
    let start = String::from_utf8_lossy(&source.bytes).to_ascii_lowercase();
    start.lines().take(2).any(|line| {
        let declares = line.contains("coding:") || line.contains("coding=");
        line.starts_with('#') && declares && !line.contains("utf")
    })
}
