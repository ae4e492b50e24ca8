//! The subcommands that print a puzzle in another form.

use crate::console::{Console, Failure};
use crate::source::Source;
use gridlatch_core::formats::draft::draft_of;
use gridlatch_core::formats::link;
use gridlatch_core::formats::text::write_cases;
use gridlatch_words::Notice;

#[derive(clap::Args)]
pub struct Text {
    #[command(flatten)]
    source: Source,
}

impl Text {
    pub fn run(self, console: &Console) -> Result<(), Failure> {
        let text = write_cases(&self.source.read(console)?.cases);
        console.print(|output| output.write_all(text.as_bytes()))
    }
}

#[derive(clap::Args)]
pub struct Link {
    #[command(flatten)]
    source: Source,
    /// The address of a playground, to put before the #
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

impl Link {
    pub fn run(self, console: &Console) -> Result<(), Failure> {
        let input = self.source.read(console)?;
        // An address copied from a browser has a puzzle in it already.
        let base = self.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or("");
        let mut first_long = None;
        console.print(|output| {
            (1..).zip(&input.cases).try_for_each(|(number, case)| {
                let link = format!("{base}#{}", link::code_of(case, input.findings.view));
                if link.len() > link::SAFE_LENGTH {
                    first_long.get_or_insert(Notice::LongLink { case: number, length: link.len() });
                }
                writeln!(output, "{link}")
            })
        })?;
        if let Some(notice) = first_long {
            console.tell(&notice);
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Draft {
    #[command(flatten)]
    source: Source,
}

impl Draft {
    pub fn run(self, console: &Console) -> Result<(), Failure> {
        let input = self.source.read(console)?;
        let draft = draft_of(&input.cases, input.findings.shown);
        console.print(|output| output.write_all(draft.as_bytes()))
    }
}
