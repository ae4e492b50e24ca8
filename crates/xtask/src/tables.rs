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

/// Writes `tables.ts` into the folder that has the wasm modules.
pub fn write(folder: &str) -> Result<()> {
    let mut node = Command::new("node");
    node.args(["--input-type=module", "--eval", ASK]).current_dir(folder);
    let tables: Map<String, Value> = serde_json::from_str(&node.read()?)?;
    let mut source = String::from("// Generated from crates/wasm/src/tools/tables.rs.\n");
    for (name, table) in tables {
        // Both halves of a dictionary must have one type, so its words are plain strings.
        let exact = if table.get("en").is_some() { "" } else { " as const" };
        source += &format!("\nexport const {name} = {table:#}{exact};\n");
    }
    Ok(fs::write(format!("{folder}/tables.ts"), source)?)
}
