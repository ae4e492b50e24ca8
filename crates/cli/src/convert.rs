//! The subcommands that print a puzzle in another form.

use crate::console::{Console, Failure};
use crate::source::Source;
use gridlatch_core::write;

#[derive(clap::Args)]
pub struct Text {
    #[command(flatten)]
    source: Source,
}

impl Text {
    pub fn run(self, console: &Console) -> Result<(), Failure> {
        let input = self.source.read(console)?;
        console.print(|output| output.write_all(write(&input.cases).as_bytes()))
    }
}
