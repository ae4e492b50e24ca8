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
    node_tool("vite/bin/vite.js")?.args(["build", "--logLevel", "warn"]).run()?;

    let manifests = Path::new(DIST).join(".vite");
    let sizes = match profile {
        Profile::Quick => Ok(()),
        Profile::Release => sizes::report(DIST.as_ref(), &manifests),
    };
    // They are for us, not for the site's visitors.
    fs::remove_dir_all(manifests)?;
    sizes
}
