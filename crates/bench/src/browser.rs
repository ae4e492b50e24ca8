//! The figures that only a browser can give. Playwright runs `tests/browser/bench`, and each file
//! there leaves its results as JSON beside the inputs.

use crate::table;
use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

#[derive(Deserialize)]
pub struct Solved {
    ms: f64,
    /// As a judge expects it.
    pub output: String,
}

impl Solved {
    pub fn time(&self) -> Duration {
        milliseconds(self.ms)
    }
}

/// The library's `answers()`, by the name of the kind.
pub fn answers(folder: &Path) -> Result<BTreeMap<String, Solved>> {
    measure("library", folder)
}

pub fn page(folder: &Path) -> Result<()> {
    times("page", "On the page", folder)
}

pub fn watching(folder: &Path) -> Result<()> {
    times("watching", "Watching a program", folder)
}

fn times(name: &str, title: &str, folder: &Path) -> Result<()> {
    #[derive(Deserialize)]
    struct Row {
        what: String,
        /// Nothing if it was too short for the browser to report.
        ms: Option<f64>,
        limit: f64,
    }

    let rows: Vec<Row> = measure(name, folder)?;
    table::start(title, &["What", "Time", "Limit"]);
    for Row { what, ms, limit } in rows {
        let judged = |ms| table::judged(table::time(milliseconds(ms)), ms <= limit);
        let time = ms.map_or("under 50 ms".into(), judged);
        table::row(&[&what, &time, &table::time(milliseconds(limit))]);
    }
    Ok(())
}

pub fn sharing(folder: &Path) -> Result<()> {
    #[derive(Deserialize)]
    struct Row {
        what: String,
        bytes: [usize; 3],
    }

    let rows: Vec<Row> = measure("sharing", folder)?;
    table::start(
        "Memory after opening Share",
        &["For", "10 times", "90 times", "Once garbage is collected"],
    );
    for Row { what, bytes } in rows {
        let [few, many, collected] = bytes.map(table::memory);
        table::row(&[&what, &few, &many, &collected]);
    }
    Ok(())
}

pub fn measure<T: DeserializeOwned>(name: &str, folder: &Path) -> Result<T> {
    let status = Command::new("node")
        .args(["node_modules/@playwright/test/cli.js", "test", "--workers=1", "--reporter=dot"])
        .arg(format!("{name}.bench.ts"))
        .env("GRIDLATCH_SUITE", "bench")
        .env("GRIDLATCH_BENCH", folder)
        .current_dir("www")
        .stdout(io::stderr())
        .status()?;
    ensure!(status.success(), "the {name} benchmark failed");
    Ok(serde_json::from_slice(&fs::read(folder.join(name).with_extension("json"))?)?)
}

pub fn milliseconds(ms: f64) -> Duration {
    Duration::from_secs_f64(ms / 1e3)
}
