//! Bundling the static site.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::process::{Run, node_tool};
use crate::sizes;
use crate::wasm::{self, Profile};

pub const DIST: &str = "www/dist";

pub fn build(profile: Profile) -> Result<()> {
    wasm::build(profile)?;
    node_tool("vite/bin/vite.js")?.args(["build", "--manifest", "--logLevel", "warn"]).run()?;

    // The manifest is for us, not for the site's visitors.
    let folder = Path::new(DIST).join(".vite");
    let manifest = serde_json::from_slice(&fs::read(folder.join("manifest.json"))?)?;
    fs::remove_dir_all(folder)?;
    match profile {
        Profile::Quick => Ok(()),
        Profile::Release => sizes::report(DIST.as_ref(), &manifest),
    }
}
