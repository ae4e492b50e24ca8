//! The files of a trip, and the commands that run a program on them.
//!
//! The user's own command is an argument of the scripts and never a part of them, so an archive
//! serves any language.

use super::Trip;
use super::transcript::{EXIT_MARK, input_mark};
use serde::Deserialize;

/// Processor time after which a run on Unix is killed. Windows has no plain way to do that.
pub const CPU_SECONDS: u32 = 20;

const UNIX_SCRIPT: &str = include_str!("run.sh");
const WINDOWS_SCRIPT: &str = include_str!("run.bat");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shell {
    Unix,
    /// Both cmd and PowerShell.
    Windows,
}

impl Trip {
    /// Whether the trip comes as an archive. One input comes as it is, unless `program` has
    /// characters that would not survive being quoted.
    pub fn needs_archive(&self, program: &str) -> bool {
        let is_plain = |symbol: char| symbol.is_alphanumeric() || " ./\\:=+,_-".contains(symbol);
        self.inputs.len() > 1 || !program.chars().all(is_plain)
    }

    pub fn download_name(&self, program: &str) -> String {
        if self.needs_archive(program) {
            format!("{}.zip", self.folder())
        } else {
            self.file_name("input")
        }
    }

    pub fn output_name(&self) -> String {
        self.file_name("output")
    }

    /// The path and the text of each file in its archive.
    pub fn archive(&self) -> Vec<(String, String)> {
        let filled = |script: &str| {
            script
                .replace("\r\n", "\n")
                .replace("{input mark}", &input_mark(&self.stamp))
                .replace("{exit mark}", EXIT_MARK)
                .replace("{inputs}", &self.inputs.len().to_string())
                .replace("{seconds}", &CPU_SECONDS.to_string())
                .replace("{output}", &self.output_name())
        };
        let scripts = [
            ("run.sh".into(), filled(UNIX_SCRIPT)),
            ("run.bat".into(), filled(WINDOWS_SCRIPT).replace('\n', "\r\n")),
        ];
        let inputs = (1..).zip(&self.texts).map(|(at, text)| (format!("{at}.txt"), text.clone()));
        let in_folder = |(name, text): (String, _)| (format!("{}/{name}", self.folder()), text);
        scripts.into_iter().chain(inputs).map(in_folder).collect()
    }

    /// The lines that run `program` on the download, in the folder that holds both.
    pub fn commands(&self, shell: Shell, program: &str) -> Vec<String> {
        let (download, folder) = (self.download_name(program), self.folder());
        let (mark, output, errors) =
            (input_mark(&self.stamp), self.output_name(), self.file_name("errors"));
        let run = format!("{program} < {download} 2> {errors}");
        match (shell, self.needs_archive(program)) {
            (Shell::Unix, true) => {
                vec![format!("unzip -oq {download}"), format!("sh {folder}/run.sh {program}")]
            }
            (Shell::Windows, true) => {
                vec![format!("tar -xf {download}"), format!(".\\{folder}\\run.bat {program}")]
            }
            (Shell::Unix, false) => vec![format!(
                "(ulimit -t {CPU_SECONDS}; echo {mark} 1; {run}; echo {EXIT_MARK} $?; \
                 cat {errors}) > {output}"
            )],
            // PowerShell has no `<`, so the line is handed to cmd from either.
            (Shell::Windows, false) => vec![format!(
                "cmd /v:on /c \"echo {mark} 1 > {output} & {run} >> {output} & \
                 echo {EXIT_MARK} !errorlevel! >> {output} & type {errors} >> {output}\""
            )],
        }
    }

    /// With the stamp, or a browser would save it under another name beside an older trip.
    fn folder(&self) -> String {
        format!("{}-trip{}-{}", self.problem.name(), self.number, &self.stamp[..4])
    }

    fn file_name(&self, role: &str) -> String {
        format!("{}-{role}.txt", self.problem.name())
    }
}
