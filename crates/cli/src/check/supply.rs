//! Finds out which files a program needs, by trying it on one input with and without them.
//!
//! Files are served only to a program that needs them, since one that merely finds `input.txt`
//! may take that as a sign to print more.

use super::folder::{Folder, Laid};
use super::mentions::{Mentions, full_path};
use super::names::{self, Role};
use gridlatch_check::{Ending, Probe, Run};
use std::path::PathBuf;

const MOST_OWN_FILES: usize = 100;
const MOST_OWN_BYTES: u64 = 4 << 20;

/// The files that each run finds in its folder, beside the program.
#[derive(PartialEq)]
pub enum Supply {
    /// It prints its answers and writes no file, so its folder, which may be large, is not searched.
    Needless,
    Nothing,
    /// Copies of the user's own text files, which this program reads as something other than input.
    Own(Vec<(PathBuf, Vec<u8>)>),
    /// The input, under each of these names.
    Input(Vec<PathBuf>),
}

pub enum NoSupply {
    Interrupted,
    /// The program opens this file, which the scratch copy cannot stand in for.
    OutOfReach(PathBuf),
}

/// Runs the program with some files on some input. `None` if it is interrupted.
type Runner<'a> = &'a dyn Fn(&mut Folder, &Supply, &str) -> Option<Run>;

impl Supply {
    pub fn find(
        probe: &Probe,
        folder: &mut Folder,
        mentions: &Mentions,
        runner: Runner,
    ) -> Result<Self, NoSupply> {
        let (input, own_inputs) = (probe.text(), folder.inputs().to_vec());
        let (mut names, real) = (likely_inputs(folder, mentions), real_input(folder, mentions));
        let mut run =
            |supply: &Self, input: &str| runner(folder, supply, input).ok_or(NoSupply::Interrupted);
        let plain = run(&Self::Nothing, &input)?;
        if probe.is_answered_by(&plain) && plain.written.is_empty() {
            return Ok(Self::Needless);
        }
        if probe.is_answered_by(&plain) || plain.ending == Ending::NotStarted {
            return Ok(Self::Nothing);
        }
        let own = Self::own(&own_inputs);
        if !own_inputs.is_empty() && probe.is_answered_by(&run(&own, &input)?) {
            return Ok(own);
        }

        let missing = names::missed_by(&plain);
        names.splice(0..0, missing.clone());
        let served = run(&Self::Input(names.clone()), &input)?;
        if is_alike(&served, &plain) {
            // A full path or a link leads to the user's own file, whatever the input is.
            return match (missing, real.filter(|_| plain.ending == Ending::Finished)) {
                (Some(name), _) => Err(NoSupply::OutOfReach(name)),
                (_, Some(name)) if is_alike(&run(&Self::Nothing, "")?, &plain) => {
                    Err(NoSupply::OutOfReach(name))
                }
                _ => Ok(Self::Nothing),
            };
        }
        if let Some(name) = names::missed_by(&served) {
            return Err(NoSupply::OutOfReach(name));
        }
        let mut is_enough = |names: &[PathBuf]| {
            run(&Self::Input(names.into()), &input).map(|it| is_alike(&it, &served))
        };
        let mut suspects = &names[..];
        while suspects.len() > 1 {
            let (first, second) = suspects.split_at(suspects.len() / 2);
            suspects = if is_enough(first)? { first } else { second };
        }
        Ok(if is_enough(suspects)? {
            Self::Input(suspects.into())
        } else if probe.is_answered_by(&served) {
            Self::Input(names)
        } else {
            // It does something else each time, files or no files.
            Self::Nothing
        })
    }

    fn own(inputs: &[PathBuf]) -> Self {
        let read = |path: &PathBuf| (path.clone(), names::start_of(path, MOST_OWN_BYTES));
        Self::Own(inputs.iter().take(MOST_OWN_FILES).map(read).collect())
    }

    pub fn files<'a>(&'a self, input: &'a str) -> Vec<Laid<'a>> {
        match self {
            Self::Needless | Self::Nothing => Vec::new(),
            Self::Own(files) => files.iter().map(|(name, bytes)| (&**name, &**bytes)).collect(),
            Self::Input(names) => names.iter().map(|name| (&**name, input.as_bytes())).collect(),
        }
    }

    pub fn input_names(&self, folder: &Folder) -> Vec<String> {
        let Self::Input(names) = self else { return Vec::new() };
        let short = names.iter().map(|name| name.strip_prefix(folder.original()).unwrap_or(name));
        short.map(|name| name.display().to_string()).collect()
    }
}

/// The names in the program, from the current folder and beside each script; the usual ones; and
/// those of the user's own inputs.
pub fn likely_inputs(folder: &Folder, mentions: &Mentions) -> Vec<PathBuf> {
    let mut likely = Vec::new();
    for name in mentions.files.iter().filter(|name| names::is_input(name)) {
        // As in `__dirname + "/input.txt"`.
        let name = name.strip_prefix("/").unwrap_or(name);
        likely.extend(mentions.homes(folder.original()).map(|home| full_path(home, name)));
    }
    likely.extend(names::USUAL_INPUTS.map(PathBuf::from));
    likely.extend_from_slice(folder.inputs());
    likely
}

/// One of the user's own inputs that the program names.
fn real_input(folder: &Folder, mentions: &Mentions) -> Option<PathBuf> {
    let homes = mentions.homes(folder.original());
    let mut paths = homes.flat_map(|home| mentions.files.iter().map(|name| full_path(home, name)));
    paths.find(|path| names::role(path) == Role::Input)
}

/// Whether two runs did the same, but for timings, addresses and the like in their error text.
fn is_alike(a: &Run, b: &Run) -> bool {
    let words = |run: &Run| -> Vec<String> {
        let all = run.errors.split_whitespace();
        all.filter(|word| !word.contains(|c: char| c.is_ascii_digit())).map(String::from).collect()
    };
    let was_cut_off = matches!(a.ending, Ending::TimedOut | Ending::Flooded | Ending::OutOfMemory);
    a.ending == b.ending
        && (was_cut_off || (&a.output, &a.written, words(a)) == (&b.output, &b.written, words(b)))
}
