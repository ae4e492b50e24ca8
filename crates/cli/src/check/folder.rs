//! A scratch copy of the user's folder. A program runs there, so relative paths lead to its own
//! files as usual, while what it reads as input or writes as output is never one of the user's.
//!
//! The copy keeps the whole path from the top of the disk, so `..` leads where it always does. Only
//! what the program may use is copied. The rest is linked to.

use super::mentions::{Mentions, full_path};
use super::names::{self, Role};
use gridlatch_check::{OUTPUT_LIMIT, Written};
use std::collections::{HashMap, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;

/// Past these, what the program does not name is linked to and not copied.
const MOST_ENTRIES: usize = 5_000;
const MOST_BYTES: u64 = 16 << 20;
/// These are linked to as well, like all that is hidden: they are large, and belong to tools.
const TOOL_FOLDERS: [&str; 3] = ["node_modules", "target", "venv"];

/// A file to put in the folder for one run.
pub type Laid<'a> = (&'a Path, &'a [u8]);

pub struct Folder {
    /// Stands for `top`, the root of the disk that `original` is on.
    root: TempDir,
    top: PathBuf,
    original: PathBuf,
    path: PathBuf,
    /// The folders that are not links, and so the only ones where files are put or looked for.
    folders: Vec<PathBuf>,
    copies: HashMap<PathBuf, SystemTime>,
    /// The user's files that look like inputs. They are left out.
    inputs: Vec<PathBuf>,
    homes: Vec<PathBuf>,
}

impl Folder {
    pub fn copy_of(original: &Path, mentions: &Mentions) -> io::Result<Self> {
        let root = private_temporary_folder()?;
        let top = PathBuf::from(original.ancestors().last().unwrap_or(original));
        let path = root.path().join(original.strip_prefix(&top).unwrap_or(original));
        let homes = mentions.homes(original).map(PathBuf::from).collect();
        let (original, (folders, copies, inputs)) = (original.into(), Default::default());
        let mut folder = Self { root, top, original, path, folders, copies, inputs, homes };
        folder.fill(mentions)?;
        Ok(folder)
    }

    fn fill(&mut self, mentions: &Mentions) -> io::Result<()> {
        let homes = Vec::from_iter(self.homes.iter().map(PathBuf::as_path));
        let above = homes.iter().flat_map(|home| home.ancestors().skip(1));
        // Each with whether the program works there, or merely passes through.
        let mut waiting = VecDeque::new();
        for (real, is_used) in homes.iter().map(|&it| (it, true)).chain(above.map(|it| (it, false)))
        {
            if let Some(copy) = self.locate(real).filter(|copy| !self.folders.contains(copy)) {
                fs::create_dir_all(&copy)?;
                self.folders.push(copy.clone());
                waiting.push_back((real.to_owned(), copy, is_used));
            }
        }
        let (mut count, mut bytes) = (0, 0);
        while let Some((folder, its_copy, is_used)) = waiting.pop_front() {
            for name in entries(&folder) {
                let (real, copy) = (folder.join(&name), its_copy.join(&name));
                let Some(facts) = real.metadata().ok().filter(|_| !is_there(&copy)) else {
                    continue;
                };
                // `/dev/stdin` names no folder of the user's.
                let is_named = mentions.has_name(&name) && folder != self.top
                    || mentions.scripts.contains(&real);
                count += usize::from(is_used);
                let fits = is_used && count <= MOST_ENTRIES && !is_a_tools(&name);
                match names::role(&real) {
                    Role::Input if is_used => self.inputs.push(real),
                    Role::Input | Role::Output => {}
                    _ if facts.is_dir() && (is_named || fits) => {
                        fs::create_dir(&copy)?;
                        self.folders.push(copy.clone());
                        waiting.push_back((real, copy, true));
                    }
                    _ if facts.is_file()
                        && (is_named || fits && bytes + facts.len() <= MOST_BYTES) =>
                    {
                        bytes += facts.len();
                        self.copy_file(&real, copy, &facts)?;
                    }
                    _ => link(&real, &copy),
                }
            }
        }
        Ok(())
    }

    fn copy_file(&mut self, real: &Path, copy: PathBuf, facts: &Metadata) -> io::Result<()> {
        if fs::copy(real, &copy).is_ok() {
            // Build tools go by the time. A read-only copy may refuse it.
            let file = File::options().write(true).open(&copy);
            let _ = file.and_then(|file| file.set_modified(facts.modified()?));
            let modified = copy.metadata()?.modified()?;
            self.copies.insert(copy, modified);
        }
        Ok(())
    }

    /// Puts a text in the copy in place of one of the user's files, unless that leads out of the copy.
    pub fn rewrite(&mut self, real: &Path, text: &str) -> io::Result<()> {
        let is_ours = |copy: &PathBuf| self.folders.iter().any(|it| Some(&**it) == copy.parent());
        if let Some(copy) = self.locate(real).filter(is_ours) {
            // It may be read-only, or a link to the user's own.
            if is_there(&copy) {
                fs::remove_file(&copy)?;
            }
            fs::write(&copy, text)?;
            self.copies.insert(copy.clone(), copy.metadata()?.modified()?);
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn original(&self) -> &Path {
        &self.original
    }

    /// The full paths of the user's own files that look like inputs.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// `text` with the paths of the copy put back as the user knows them.
    pub fn with_real_paths(&self, text: &str) -> String {
        let root = format!("{}{MAIN_SEPARATOR}", self.root.path().display());
        text.replace(&root, &self.top.to_string_lossy())
    }

    /// The command, with its full paths led into the copy, and what that lacks from the original.
    pub fn adapt(&self, command: &[OsString]) -> Vec<OsString> {
        let adapt = |(index, word): (usize, &OsString)| {
            let real = self.original.join(word);
            let has_folder = word.to_string_lossy().contains(std::path::is_separator);
            let is_missing = || real.exists() && !self.locate(&real).is_some_and(|it| it.exists());
            match index {
                // Systems differ on where they look for a relative program, and some run none in /tmp.
                0 if (cfg!(windows) || has_folder) && real.is_file() => real.into(),
                0 => word.clone(),
                _ if is_missing() && names::role(&real) == Role::Other => real.into(),
                _ => self.with_copied_paths(word).unwrap_or(word.clone()),
            }
        };
        command.iter().enumerate().map(adapt).collect()
    }

    /// A word may be the full path of a script, or a line for a shell that changes to its folder.
    fn with_copied_paths(&self, word: &OsStr) -> Option<OsString> {
        let word = word.to_str()?;
        let homes =
            self.homes.iter().filter(|&home| *home != self.top).filter_map(|it| it.to_str());
        let home = homes.filter(|&home| word.contains(home)).min_by_key(|home| home.len())?;
        Some(word.replace(home, self.locate(home.as_ref())?.to_str()?).into())
    }

    /// Puts files in the folder, but none where that would lead out of the copy.
    pub fn lay(&mut self, files: &[Laid]) -> io::Result<()> {
        for (name, bytes) in files {
            let Some(path) = self.locate(name) else { continue };
            let mut missing: Vec<_> = path.ancestors().take_while(|it| !is_there(it)).collect();
            let base = path.ancestors().nth(missing.len());
            if missing.is_empty() || !self.folders.iter().any(|it| Some(&**it) == base) {
                continue;
            }
            for folder in missing.drain(1..).rev() {
                fs::create_dir(folder)?;
                self.folders.push(folder.into());
            }
            fs::write(&path, bytes)?;
        }
        Ok(())
    }

    /// The size of all that is new or changed.
    pub fn bytes_written(&self) -> u64 {
        self.changed().map(|(_, bytes)| bytes).sum()
    }

    /// Removes the files that were laid, and the text files that a run wrote. Gives the latter.
    pub fn clear(&mut self, laid: &[Laid]) -> io::Result<Vec<Written>> {
        let laid: HashMap<_, _> =
            laid.iter().filter_map(|&(name, bytes)| Some((self.locate(name)?, bytes))).collect();
        let mut written = Vec::new();
        for (path, length) in Vec::from_iter(self.changed()) {
            let mut bytes = Vec::new();
            File::open(&path)?.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
            let is_as_laid = laid
                .get(&path)
                .is_some_and(|it| it.len() as u64 == length && it.starts_with(&bytes));
            if !is_as_laid && bytes.contains(&0) {
                // What a command compiles is kept for its next run.
                self.copies.insert(path.clone(), path.metadata()?.modified()?);
                continue;
            }
            fs::remove_file(&path)?;
            if !is_as_laid {
                let name = path.strip_prefix(&self.path).ok().or(path.file_name().map(Path::new));
                let name = name.unwrap_or(&path).display().to_string();
                written.push(Written { name, text: String::from_utf8_lossy(&bytes).into() });
            }
        }
        written.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(written)
    }

    fn changed(&self) -> impl Iterator<Item = (PathBuf, u64)> {
        let all = self.folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let files = all.filter(|entry| entry.file_type().is_ok_and(|it| it.is_file()));
        files.filter_map(|file| {
            let (path, facts) = (file.path(), file.metadata().ok()?);
            (self.copies.get(&path) != Some(&facts.modified().ok()?)).then_some((path, facts.len()))
        })
    }

    /// What stands in the copy for a name, relative or full, unless that is on another disk.
    fn locate(&self, name: &Path) -> Option<PathBuf> {
        Some(self.root.path().join(full_path(&self.original, name).strip_prefix(&self.top).ok()?))
    }
}

/// Other users of the machine cannot look into it.
pub fn private_temporary_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(".gridlatch").tempdir()
}

/// In order, so that the same folder gives the same copy.
fn entries(folder: &Path) -> impl Iterator<Item = OsString> + use<> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = all.map(|entry| entry.file_name()).collect();
    names.sort();
    names.into_iter()
}

fn is_a_tools(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || TOOL_FOLDERS.iter().any(|&tool| name == tool)
}

fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Windows lets few users link. [`Folder::adapt`] makes up for that where the command names a file.
fn link(real: &Path, copy: &Path) {
    #[cfg(unix)]
    let _ = std::os::unix::fs::symlink(real, copy);
    #[cfg(windows)]
    let _ = match real.is_dir() {
        true => std::os::windows::fs::symlink_dir(real, copy),
        false => std::os::windows::fs::symlink_file(real, copy),
    };
}
