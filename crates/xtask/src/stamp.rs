//! Skipping a step whose inputs have not changed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

/// A file that lists what a step read, under a digest of those files and of the step's settings.
pub struct Stamp {
    file: PathBuf,
    settings: String,
    begun: SystemTime,
}

impl Stamp {
    pub fn new(file: impl Into<PathBuf>, settings: impl Into<String>) -> Self {
        Self { file: file.into(), settings: settings.into(), begun: SystemTime::now() }
    }

    pub fn is_fresh(&self) -> bool {
        let text = fs::read_to_string(&self.file).unwrap_or_default();
        let mut lines = text.lines();
        lines.next().is_some_and(|digest| digest == self.digest(lines.map(Path::new)))
    }

    /// Call before the step, so that one which is cut short counts as not done.
    pub fn clear(&self) {
        fs::remove_file(&self.file).ok();
    }

    /// Records nothing if an input was saved while the step ran, as the step may have missed that.
    pub fn record(&self, inputs: &[PathBuf]) -> Result<()> {
        let mut saved = inputs.iter().flat_map(fs::metadata).flat_map(|input| input.modified());
        if saved.any(|time| time > self.begun) {
            return Ok(());
        }
        let mut lines = vec![self.digest(inputs.iter().map(PathBuf::as_path))];
        lines.extend(inputs.iter().map(|input| input.display().to_string()));
        fs::write(&self.file, lines.join("\n"))
            .with_context(|| format!("cannot write {}", self.file.display()))
    }

    fn digest<'a>(&self, inputs: impl Iterator<Item = &'a Path>) -> String {
        let mut hasher = DefaultHasher::new();
        self.settings.hash(&mut hasher);
        inputs.for_each(|input| fs::read(input).ok().hash(&mut hasher));
        format!("{:016x}", hasher.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goes_stale_when_an_input_or_a_setting_changes() {
        let folder = tempfile::tempdir().unwrap();
        let (file, input) = (folder.path().join("stamp"), folder.path().join("an input"));
        fs::write(&input, "one").unwrap();
        let stamp = Stamp::new(&file, "quick");
        assert!(!stamp.is_fresh());

        stamp.record(std::slice::from_ref(&input)).unwrap();
        assert!(stamp.is_fresh());
        assert!(!Stamp::new(&file, "release").is_fresh());

        fs::write(&input, "two").unwrap();
        assert!(!stamp.is_fresh());
        fs::write(&input, "one").unwrap();
        assert!(stamp.is_fresh());
        fs::remove_file(&input).unwrap();
        assert!(!stamp.is_fresh());
    }
}
