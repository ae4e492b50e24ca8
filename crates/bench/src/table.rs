//! Results as Markdown, to be read in a terminal or pasted into the docs.

use std::time::Duration;

pub fn start(title: &str, columns: &[&str]) {
    println!("\n### {title}\n");
    row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        ms if ms < 1.0 => format!("{ms:.2} ms"),
        ms if ms < 100.0 => format!("{ms:.1} ms"),
        ms if ms < 1000.0 => format!("{ms:.0} ms"),
        ms => format!("{:.1} s", ms / 1e3),
    }
}

pub fn memory(bytes: usize) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

/// A figure, marked if it misses its target.
pub fn judged(figure: String, is_met: bool) -> String {
    if is_met { figure } else { format!("**{figure}, missed**") }
}

pub fn ratio(ratio: f64, target: f64) -> String {
    judged(
        if ratio < 2.0 { format!("{ratio:.2}×") } else { format!("{ratio:.1}×") },
        ratio <= target,
    )
}
