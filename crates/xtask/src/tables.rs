//! Writes the problems' tables as TypeScript, so that the page restates none of them.

use std::fs;
use std::process::Command;

use anyhow::Result;
use serde_json::{Map, Value};

use crate::process::Run;

/// Asks the tools' wasm, which is built already. A native program would be one more build.
const ASK: &str = "import { readFileSync } from 'node:fs';
import { initSync, tables } from './tools.js';
initSync({ module: readFileSync('tools_bg.wasm') });
console.log(JSON.stringify(tables()));";

const HEAD: &str = "// Generated from crates/wasm/src/tools/tables.rs.\n";

/// Writes `tables.ts` into the folder that has the wasm modules. The algorithms and the rules each
/// get a file, since a bundler loads a module whole and the first answer needs neither.
pub fn write(folder: &str) -> Result<()> {
    let mut node = Command::new("node");
    node.args(["--input-type=module", "--eval", ASK]).current_dir(folder);
    let tables: Map<String, Value> = serde_json::from_str(&node.read()?)?;
    let [mut early, mut algorithms, mut rules] = [HEAD; 3].map(String::from);
    for (name, table) in tables {
        // Both halves of a dictionary must have one type, so its words are plain strings.
        let exact = if table.get("en").is_some() { "" } else { " as const" };
        let source = match name.as_str() {
            "ALGORITHMS" => &mut algorithms,
            "RULES" => &mut rules,
            _ => &mut early,
        };
        *source += &format!("\nexport const {name} = {table:#}{exact};\n");
    }
    fs::write(format!("{folder}/algorithms.ts"), algorithms)?;
    fs::write(format!("{folder}/rules.ts"), rules)?;
    Ok(fs::write(format!("{folder}/tables.ts"), early)?)
}
