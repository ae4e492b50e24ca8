//! Python and JavaScript. A script runs where it lies, in the scratch copy of its folder, so that it
//! finds the modules and files beside it.

use super::{Order, SourceFile};
use crate::check::Halt;
use crate::check::program::Program;
use gridlatch_words::command_line::Preparation;
use std::ffi::OsString;
use std::path::Path;

/// It fails in Python 2, whose output has no `buffer`.
pub const PRINT_PYTHONS_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
/// Node.js takes ever longer to overflow a larger stack.
const MOST_NODE_STACK_BYTES: u64 = 64 << 20;

pub fn prepare_python(order: &Order) -> Result<Program, Halt> {
    // With `-B` an import leaves no `__pycache__`.
    let program = interpreted(order, "-B");
    let recoded_script = program.recoded_script.filter(|_| !declares_its_encoding(order.source));
    Ok(Program { recoded_script, ..program })
}

pub fn prepare_node(order: &Order) -> Result<Program, Halt> {
    // Short of the real stack, so that an overflow is an exception and not a signal.
    let kilobytes = (order.stack / 4 * 3).min(MOST_NODE_STACK_BYTES) >> 10;
    Ok(interpreted(order, &format!("--stack-size={kilobytes}")))
}

fn interpreted(&Order { source, tool, console, .. }: &Order, option: &str) -> Program {
    // The interpreter has told where it is. A version manager's wrapper takes longer than a run.
    let told = Path::new(tool.answer.trim());
    let interpreter = if told.is_absolute() && told.is_file() { told } else { &tool.path };
    console.tell(&Preparation::Interpreted {
        file: source.name.clone(),
        command: format!("{} {option}", interpreter.display()),
    });
    let command: [OsString; 3] = [interpreter.into(), option.into(), (&source.full_path).into()];
    let is_recoded = source.bytes != source.text.as_bytes();
    let recoded_script = is_recoded.then(|| (source.full_path.clone(), source.text.clone()));
    Program { recoded_script, ..Program::started_by(command.into()) }
}

/// As by `# coding: cp949`, with which Python reads the file as it is saved and in no other way.
fn declares_its_encoding(source: &SourceFile) -> bool {
    let start = String::from_utf8_lossy(&source.bytes).to_ascii_lowercase();
    start.lines().take(2).any(|line| {
        let declares = line.contains("coding:") || line.contains("coding=");
        line.starts_with('#') && declares && !line.contains("utf")
    })
}
