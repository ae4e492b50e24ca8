//! What each page loads before its first answer, gzipped, against a budget.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Deserialize;

/// Pages, and the most bytes that each may load.
const BUDGETS: [(&str, usize); 2] = [("index.html", 220_000), ("embed.html", 150_000)];

/// Vite's manifest: every chunk, under the name by which others import it.
type Manifest = BTreeMap<String, Chunk>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chunk {
    file: String,
    imports: Vec<String>,
    css: Vec<String>,
    assets: Vec<String>,
}

pub fn report(dist: &Path, manifests: &Path) -> Result<()> {
    for (page, budget) in BUDGETS {
        let manifest = serde_json::from_slice(&fs::read(manifests.join(format!("{page}.json")))?)?;
        println!("{page}, gzipped");
        let mut total = 0;
        for file in first_load(&manifest, page) {
            let size = gzipped_size(&fs::read(dist.join(file))?)?;
            println!("{:>9.1} kB  {file}", kilobytes(size));
            total += size;
        }
        println!("{:>9.1} kB  in all, of {} kB allowed", kilobytes(total), kilobytes(budget));
        ensure!(total <= budget, "{page} loads too much before its first answer");
    }
    Ok(())
}

/// The page, and all that it reaches without a dynamic `import()`.
fn first_load<'a>(manifest: &'a Manifest, page: &'a str) -> BTreeSet<&'a str> {
    let mut files = BTreeSet::from([page]);
    let mut waiting = vec![&manifest[page]];
    while let Some(chunk) = waiting.pop() {
        if files.insert(&chunk.file) {
            files.extend(chunk.css.iter().chain(&chunk.assets).map(String::as_str));
            waiting.extend(chunk.imports.iter().map(|name| &manifest[name]));
        }
    }
    files
}

/// At gzip's default level, as static hosts serve it.
fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_static_imports_once_and_dynamic_ones_not_at_all() {
        let manifest = r#"{
            "index.html": {"file": "a.js", "imports": ["b"], "css": ["a.css"], "dynamicImports": ["c"]},
            "b": {"file": "b.js", "imports": ["index.html"], "assets": ["page.wasm"]},
            "c": {"file": "c.js", "assets": ["tools.wasm"]}
        }"#;
        let manifest = serde_json::from_str(manifest).unwrap();
        let files = Vec::from_iter(first_load(&manifest, "index.html"));
        assert_eq!(files, ["a.css", "a.js", "b.js", "index.html", "page.wasm"]);
    }
}
