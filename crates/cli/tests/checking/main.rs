//! `gridlatch check` on real programs, and `gridlatch generate`.

#[cfg(unix)]
mod children;
mod generating;
mod help;
mod memory;
mod named_files;
mod options;
mod recognising;
mod sources;
mod support;
mod verdicts;
