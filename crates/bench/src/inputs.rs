//! The files that the command line and the browser are measured on.

use crate::{JUDGED_KINDS, maps, walks};
use anyhow::{Context, Result};
use fastrand::Rng;
use gridlatch_core::{Kind, Puzzle, Tile};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Writes them all into a folder beside this program. Those in `given` replace our own.
pub fn write(given: Option<&Path>) -> Result<PathBuf> {
    let folder = env::current_exe()?.with_file_name("bench-inputs");
    fs::create_dir_all(&folder)?;
    let rng = &mut Rng::with_seed(1);
    let mut hundred = |map: fn(&mut Rng) -> Puzzle| (0..100).map(|_| map(rng)).collect();
    let inputs: [(&str, Vec<Puzzle>); 11] = [
        ("keys", hundred(|rng| maps::random_keys(rng, 100))),
        ("jailbreak", hundred(|rng| maps::random_jailbreak(rng, 100, 2))),
        ("lights", vec![maps::random_lights(rng, 1000, 1_000_000)]),
        ("keys-100", vec![maps::random_keys(rng, 100)]),
        ("jailbreak-100", vec![maps::random_jailbreak(rng, 100, 2)]),
        ("lights-100", vec![maps::random_lights(rng, 100, 20_000)]),
        ("prisoners-8", vec![maps::random_jailbreak(rng, 100, 8)]),
        ("keys-1000", vec![maps::random_keys(rng, 1000)]),
        ("jailbreak-1000", vec![maps::random_jailbreak(rng, 1000, 2)]),
        ("spiral-1000", vec![maps::spiral(Kind::Jailbreak, 1000, Tile::JAIL_DOOR)]),
        ("chain-1000", vec![maps::switch_chain(1000)]),
    ];
    for (name, cases) in inputs {
        fs::write(file(&folder, name), gridlatch_core::write(&cases))?;
    }
    for side in [10, 30] {
        for (name, text) in [
            ("keys", gridlatch_core::write(&[maps::random_keys(rng, side)])),
            ("lights", gridlatch_core::write(&[maps::switch_chain(side)])),
            ("jailbreak", gridlatch_core::write(&[maps::random_jailbreak(rng, side, 2)])),
            ("maze", walks::three_key_hall(side)),
        ] {
            fs::write(file(&folder, &format!("watched-{name}-{side}")), text)?;
        }
    }
    fs::write(file(&folder, "maze-50"), walks::judge_sized_maze())?;
    fs::write(file(&folder, "vault-hard"), walks::vault(60, 4, 8))?;
    if let Some(given) = given {
        for name in JUDGED_KINDS.map(Kind::name) {
            let source = file(given, name);
            let text =
                fs::read(&source).with_context(|| format!("cannot read {}", source.display()))?;
            fs::write(file(&folder, name), text)?;
        }
    }
    Ok(folder)
}

pub fn file(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension("in")
}
