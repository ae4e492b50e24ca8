//! What is handed to people who have no Rust: the site as an archive, and the npm package.

use std::fs::{self, File};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use tar::HeaderMode;

use crate::process::{Run, in_target, program};
use crate::site::{self, DIST};
use crate::wasm::Profile;

pub fn write() -> Result<()> {
    site::build(Profile::Release)?;
    let folder = in_target("package")?;
    fs::create_dir_all(&folder)?;

    let archive = folder.join(concat!("gridlatch-site-", env!("CARGO_PKG_VERSION"), ".tar.gz"));
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(&archive)?, Compression::best()));
    tar.mode(HeaderMode::Deterministic);
    tar.append_dir_all("gridlatch", DIST)?;
    tar.into_inner()?.finish()?;

    // Its one script would only build the site again.
    let tarball = program("npm")?
        .args(["pack", "--silent", "--ignore-scripts", "--pack-destination"])
        .arg(&folder)
        .current_dir("www")
        .read()?;
    println!("{}\n{}", archive.display(), folder.join(tarball).display());
    Ok(())
}
